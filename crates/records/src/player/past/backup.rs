//! All of a player's games into a backup.

use std::collections::BTreeSet;

use super::listing::Gathered;
use super::{Archive, ArchiveError, PastGames};
use crate::formats::{backup, game_text};
use crate::player::Player;
use crate::save::{Settings, Work};

/// How the language is named among a backup's settings.
pub(super) const LANGUAGE: &str = "lang=";

/// Games replayed between two waits: few enough that the page stays responsive.
const CHECKED_AT_ONCE: usize = 40;

/// Everything that a player has.
#[derive(Clone, Debug)]
pub struct Backup {
    /// One text, or several if one would be too large to restore.
    pub files: Vec<String>,
    /// Why games are missing from it, if any are.
    pub fault: Option<ArchiveError>,
}

impl<A: Archive> PastGames<A> {
    /// Writes every sound game, the best scores, the settings and all other work.
    ///
    /// `work` gives as much of a text as concerns the games with these ids.
    pub async fn back_up(&self, work: fn(&Player, Work, &BTreeSet<u64>) -> String) -> Backup {
        let Gathered {
            local,
            archived,
            mut fault,
        } = self.gather().await;
        let ids: Vec<u64> = archived.iter().map(|it| it.details.id).collect();
        let local_ids = local.iter().map(|it| it.session.details.id);
        let all_ids = local_ids.chain(ids.iter().copied()).collect();
        let empty = {
            let player = self.player.read();
            let mut writer = backup::Writer::new(&player.saves.bests())
                .with(backup::SETTINGS, &player.settings_as_words())
                .with(backup::SHOWING, &player.saves.place().to_string());
            for game in local.iter().filter(|it| it.place.is_some()) {
                writer = writer.with(backup::PLAYING, &game.session.details.id.to_string());
            }
            let add = |writer: backup::Writer, it: Work| {
                writer.with(it.name(), &work(&player, it, &all_ids))
            };
            Work::ALL.into_iter().fold(writer, add)
        };
        let (mut files, mut writer) = (Vec::new(), empty.clone());
        let mut add = |text: &str| {
            if writer.push(text).is_err() {
                files.push(std::mem::replace(&mut writer, empty.clone()).finish());
                // The longest game is far smaller than an empty backup's room.
                _ = writer.push(text);
            }
        };
        local
            .iter()
            .for_each(|it| add(&game_text::write(&it.session)));

        let mut damaged = 0;
        for batch in ids.chunks(CHECKED_AT_ONCE) {
            match self.archive.texts(batch).await {
                Ok(texts) => {
                    for text in texts {
                        match text.filter(|text| game_text::read(text).is_ok()) {
                            Some(text) => add(&text),
                            None => damaged += 1,
                        }
                    }
                }
                Err(cause) => fault = Some(cause),
            }
        }
        files.push(writer.finish());
        let fault = match fault {
            Some(ArchiveError::Unreadable(more)) => Some(ArchiveError::Unreadable(damaged + more)),
            None if damaged > 0 => Some(ArchiveError::Unreadable(damaged)),
            fault => fault,
        };
        Backup { files, fault }
    }
}

impl Player {
    fn settings_as_words(&self) -> String {
        let language = self.language().map(|tag| format!("{LANGUAGE}{tag}"));
        self.saves
            .settings()
            .map(Settings::write)
            .unwrap_or_default()
            + &language.unwrap_or_default()
    }
}
