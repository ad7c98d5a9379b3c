//! Picks the reader for a file.

use super::failure::Failure;
use super::first_bytes::Content;
use super::found::Found;
use super::marker::{self, Kind, Marker};
use super::meter::Meter;
use super::own_files::{self, OnDamage};
use super::{
    ImportError, Opened, andstatus, boards, json, links, local_storage, quoting, replays, rpl1,
};

/// How one file is to be read.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub now: u64,
    pub on_damage: OnDamage,
    pub meter: &'a Meter,
}

impl Reading<'_> {
    pub async fn read(self, bytes: Vec<u8>, content: Content) -> Result<Opened, Failure> {
        let Content::Text(encoding) = content else {
            return self.game(rpl1::read(&bytes, self.meter).await?).await;
        };
        let mut text = encoding.decode(bytes, self.meter).await;
        if let Some(content) = quoting::unescaped(without_blank_start(&text), self.meter).await {
            text = content;
        }
        let text = without_blank_start(&text);
        if text.trim_start().is_empty() {
            return Err(ImportError::Empty.into());
        }
        match marker::find(text) {
            Some(marker) if marker.is_sure => self.marked(text, marker).await,
            doubtful => match (self.unmarked(text).await, doubtful) {
                (Err(_), Some(marker)) => self.marked(text, marker).await,
                (result, _) => result,
            },
        }
    }

    async fn marked(self, whole: &str, Marker { kind, at, .. }: Marker) -> Result<Opened, Failure> {
        let meter = self.meter;
        let unquoted = quoting::without_margin(whole, at, meter).await;
        let text = unquoted.as_deref().unwrap_or(&whole[at..]);
        let found = match kind {
            Kind::GameFile if !own_files::ends_as_backup(text) => {
                own_files::game_file(text, meter).await?
            }
            Kind::Backup | Kind::GameFile => {
                return Ok(Opened::Backup(
                    own_files::backup(text, self.on_damage, meter).await?,
                ));
            }
            Kind::Andstatus => andstatus::read(text, meter).await?,
            Kind::ReplayLink => return self.unmarked(whole).await,
            Kind::Verse | Kind::OlderVerse | Kind::Rpl1 => {
                replays::read(kind, &whole[..at], text, meter).await?
            }
        };
        self.game(found).await
    }

    /// Reads the formats that have no mark, from the most certain to the least.
    async fn unmarked(self, text: &str) -> Result<Opened, Failure> {
        let is_short = text.len() <= json::LONGEST_OBJECT;
        let save = is_short.then(|| local_storage::read(text)).flatten();
        let found = match save {
            // Other programs call an array of values a grid too.
            Some(Err(failure)) if !text.contains("cells") => boards::read(text).or(Err(failure))?,
            Some(result) => result?,
            None => match links::read(text, self.meter).await? {
                Some(found) => found,
                None => boards::read(text).map_err(|failure| links::explain(text, failure))?,
            },
        };
        self.game(found).await
    }

    async fn game(self, found: Found) -> Result<Opened, Failure> {
        Ok(Opened::Game(found.open(self.now, self.meter).await))
    }
}

/// Keeps the first line's indent, and rows of tabs, which are a spreadsheet's empty cells.
fn without_blank_start(text: &str) -> &str {
    let blank = &text[..text.len() - text.trim_start_matches([' ', '\n']).len()];
    &text[blank.rfind('\n').map_or(0, |end| end + 1)..]
}
