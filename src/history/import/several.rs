//! Several files at once, which go among the past games and leave the board alone.

use game::Origin;
use game::untrusted::excerpt;
use records::formats::import::Opened;
use records::player::past::Adder;
use web_sys::File;

use super::importer::Importer;
use super::reading::{self, Failure};
use super::report::NAMED;
use crate::browser::database::Database;
use crate::features::Page;
use crate::text::{more, sentences, text};

#[derive(Default)]
struct Tally {
    added: usize,
    known: usize,
    /// A sentence for each file that did not come whole.
    faults: Vec<String>,
}

impl Importer {
    pub(super) async fn add_several(self, files: &[File]) {
        let mut tally = Tally::default();
        let past = self.archive.past();
        let mut adder = past.adder();
        for (index, file) in files.iter().enumerate() {
            self.show_progress(Some(text!(more::ReadingFile {
                number: index + 1,
                total: files.len()
            })));
            if let Err(failure) = self.add(file, &mut adder, &mut tally).await {
                tally.faults.push(text!(more::FileRefused {
                    name: excerpt(&file.name()),
                    cause: failure.cause()
                }));
            }
        }
        self.show_progress(None);
        self.dialog.open(Page::MyGames);
        self.dialog.tell(tally.text());
    }

    async fn add(
        self,
        file: &File,
        adder: &mut Adder<'_, Database>,
        tally: &mut Tally,
    ) -> Result<(), Failure> {
        match reading::file(file, &|_| {}).await? {
            Opened::Game(game) if game.session.details.origin != Origin::Imported => {
                return Err(Failure::OnlyPosition);
            }
            Opened::Game(game) => {
                match adder.add(&game.session).await.map_err(Failure::NotStored)? {
                    true => tally.added += 1,
                    false => tally.known += 1,
                }
            }
            Opened::Link(_) => return Err(Failure::OnlyPosition),
            Opened::Backup(backup) => {
                let restore = self.restore(backup, &|_| {}).await;
                adder.forget_ids();
                tally.added += restore.restored.games;
                tally.known += restore.restored.known;
                tally
                    .faults
                    .extend((!restore.is_whole()).then(|| restore.losses()));
            }
        }
        Ok(())
    }
}

impl Tally {
    fn text(&self) -> String {
        let mut all = vec![text!(more::GamesAdded { count: self.added })];
        all.extend((self.known > 0).then(|| text!(more::GamesKnown { count: self.known })));
        all.extend(self.faults.iter().take(NAMED).cloned());
        if let Some(count @ 1..) = self.faults.len().checked_sub(NAMED) {
            all.push(text!(more::MoreFilesRefused { count }));
        }
        sentences(&all)
    }
}
