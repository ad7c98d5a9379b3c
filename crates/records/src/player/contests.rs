//! Races, challenges, and the day on which a daily game is begun.

use game::{Contest, Flaw, Game, Origin, Rank, Session, Size};

use super::{Kind, Player};

impl Player {
    /// Goes to a race against the clock, unless the tile is none of the [`Contest::race_tiles`].
    /// With a chosen seed it sets no record.
    pub fn start_race(&mut self, size: Size, tile: Rank, seed: Option<u64>) {
        if Contest::race_tiles(size).contains(&tile) {
            self.resume_or_begin(self.race(size, tile, seed), seed.is_some());
        }
    }

    /// Goes to a side game from a seed, with a score to beat.
    pub fn start_challenge(&mut self, size: Size, seed: u64, score: u64, had_help: bool) {
        self.resume_or_begin(
            self.contest(size, seed, Contest::Challenge { score, had_help }),
            true,
        );
    }

    /// The player cannot see the game, so a race that is under way sets no record.
    ///
    /// Nothing is written until its next move. A tab that has just opened the race has not seen it
    /// either, so a crash or a reload needs no write to count.
    pub fn look_away(&mut self) {
        self.has_watched = false;
    }

    /// Why the race on the board sets no record, if it is a race and sets none.
    pub fn race_flaw(&self) -> Option<Flaw> {
        match self.session().contest()? {
            _ if self.is_race_interrupted() => Some(Flaw::Interrupted),
            Contest::Race { flaw, .. } => flaw,
            _ => None,
        }
    }

    /// What the next move stores: that a race was interrupted, or when a daily game was begun.
    pub(super) fn contest_after_move(&self) -> Option<Contest> {
        let session = self.session();
        if self.is_race_interrupted() {
            let (tile, flaw) = (session.goal(), Some(Flaw::Interrupted));
            Some(Contest::Race { tile, flaw })
        } else if self.kind() == Kind::Daily && !session.has_moves() {
            Some(Contest::Daily {
                begun: self.today(),
            })
        } else {
            session.contest()
        }
    }

    fn is_race_interrupted(&self) -> bool {
        let session = self.session();
        !self.has_watched && session.has_moves() && session.is_racing_for_record()
    }

    /// Runs the race on the board again: with new tiles, unless its seed was chosen.
    pub(super) fn race_again(&mut self, tile: Rank, flaw: Option<Flaw>) {
        let (game, is_finished) = (&self.session().game, self.session().has_goal());
        let seed = (flaw == Some(Flaw::KnownSeed)).then_some(game.record().seed);
        self.begin(self.race(game.size(), tile, seed));
        if is_finished {
            self.forget_departure();
        }
    }

    fn race(&self, size: Size, tile: Rank, seed: Option<u64>) -> Session {
        let flaw = seed.map(|_| Flaw::KnownSeed);
        self.contest(
            size,
            seed.unwrap_or_else(self.random),
            Contest::Race { tile, flaw },
        )
    }

    fn contest(&self, size: Size, seed: u64, contest: Contest) -> Session {
        let mut game = Game::new(size, seed);
        game.contest = Some(contest);
        self.session_of(game, Origin::Practice)
    }
}
