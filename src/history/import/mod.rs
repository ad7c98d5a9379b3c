//! Brings in files, pasted text or a replay link, without freezing the page.

mod importer;
mod page;
mod reading;
mod report;
mod several;

pub use self::importer::Importer;
pub use self::page::page;
