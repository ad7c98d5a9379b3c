//! Checks every catalogue against the English one, and writes the files that the page downloads.
//!
//! Usage: `catalogues OUT`. For each language `OUT/TAG.txt` has the first screen's messages, and
//! `OUT/TAG-more.txt` the rest.

mod check;
mod pseudo;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use catalogues::{FOLDER, Message, Part};

fn main() -> ExitCode {
    let Some(out) = env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("Usage: catalogues OUT");
        return ExitCode::from(2);
    };
    match compile_all(&out) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn compile_all(out: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(out)?;
    let folder = Path::new(FOLDER);
    let english = catalogues::read(folder, "en")?;
    write(out, pseudo::TAG, &pseudo::translate(&english), &english)?;
    let mut faults = Vec::new();
    for tag in catalogues::tags(folder) {
        match catalogues::read(folder, &tag) {
            Ok(messages) => {
                let found = check::faults(&tag, &messages, &english);
                faults.extend(found.iter().map(|fault| format!("{tag}: {fault}")));
                write(out, &tag, &messages, &english)?;
            }
            Err(cause) => faults.push(cause),
        }
    }
    match faults.is_empty() {
        true => Ok(()),
        false => Err(faults.join("\n").into()),
    }
}

/// One message a line, in the order of the English ones.
fn write(out: &Path, tag: &str, messages: &[Message], english: &[Message]) -> std::io::Result<()> {
    let (mut first, mut more) = (String::new(), String::new());
    for original in english {
        let file = if original.part == Part::More {
            &mut more
        } else {
            &mut first
        };
        let message = messages
            .iter()
            .find(|it| it.id == original.id)
            .unwrap_or(original);
        *file += &(message.compile(original) + "\n");
    }
    fs::write(out.join(format!("{tag}.txt")), first)?;
    fs::write(out.join(format!("{tag}-more.txt")), more)
}
