//! `twenty48 convert`.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use game::Session;
use records::formats::{game_text, replay_link, verse};
use serde_json::json;

use crate::input::{self, Contents};
use crate::output::Output;
use crate::words::counted;

/// Write a game as a link, a .vrs or a game file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// A game or a backup in any format that the page imports, or - for standard input
    file: PathBuf,
    /// What to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    /// The file to write, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The page's address, to put before the # of a link
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Which game of a backup, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

const EXAMPLES: &str = "\
Examples:
  twenty48 convert game.vrs --to link --site https://example.org/2048/
  twenty48 convert backup.txt --game 3 --to vrs --output game.vrs";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A link that opens the replay
    Link,
    /// A 2048verse replay
    Vrs,
    /// The page's own game file
    Game,
}

impl Convert {
    pub fn run(&self, output: &mut Output) -> Result<()> {
        let bytes = match self.read().and_then(|session| self.write(&session)) {
            Ok(bytes) => bytes,
            Err(error) => return output.failure(&self.file.display().to_string(), &error),
        };
        let format = self
            .to
            .to_possible_value()
            .map(|it| it.get_name().to_owned());
        if let Some(path) = &self.output {
            let name = path.display().to_string();
            fs::write(path, &bytes).with_context(|| format!("cannot write {name}"))?;
            return output.raw(&[], json!({ "format": format, "output": name }));
        }
        let text = match self.to {
            // A .vrs is in Latin-1.
            Format::Vrs => bytes.iter().copied().map(char::from).collect(),
            Format::Link => String::from_utf8_lossy(&bytes).trim_end().to_owned(),
            Format::Game => String::from_utf8_lossy(&bytes).into_owned(),
        };
        output.raw(&bytes, json!({ "format": format, "text": text }))
    }

    fn read(&self) -> Result<Session> {
        let number = self.game.map(NonZeroUsize::get);
        match (input::file(&self.file)?, number) {
            (Contents::Game(session), None | Some(1)) => Ok(*session),
            (Contents::Game(_), _) => bail!("it holds only one game"),
            (Contents::Backup { games, .. }, _) => {
                let number = number.or((games.len() == 1).then_some(1));
                let chosen = number.and_then(|number| games.get(number - 1));
                let count = counted(games.len(), "game");
                let advice = format!("it is a backup of {count}: choose one of them with --game");
                input::backed_up(chosen.context(advice)?)
            }
        }
    }

    fn write(&self, session: &Session) -> Result<Vec<u8>> {
        Ok(match self.to {
            Format::Link => {
                let fragment = replay_link::fragment(&session.game);
                let fragment = fragment.context("the game is too long for a link")?;
                let site = self.site.as_deref().and_then(|site| site.split('#').next());
                format!("{}#{fragment}\n", site.unwrap_or_default()).into()
            }
            Format::Vrs => verse::write(&session.game)?,
            Format::Game => game_text::write(session).into(),
        })
    }
}
