//! What lessons, mistakes, puzzles and stages share: each has the board while the game being played waits.

mod dock;

use game::frame::Snapshot;
use game::{Direction, Position, Status, Turn};
use records::player::Player;
use study::path::{Grade, Item};
use study::work::KeepsPath;

pub use self::dock::{Choice, Sheet, add_dock};
use super::highlight::Highlights;
use crate::board::{Screen, Step, Way};
use crate::input::Command;
use crate::play::actor::Actor;
use crate::play::feedback::Feedback;
use crate::shell::announcer::Announcer;
use crate::shell::context::{Feature, need};
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::text::{self as first, intl, more, sentences, speech, text};

/// The name of each such mode.
pub const MODE: &str = "exercise";

#[derive(Clone, Copy)]
pub struct Classroom {
    pub games: Games,
    pub screen: Screen,
    pub modes: Modes,
    pub highlights: Highlights,
    pub actor: Actor,
    announcer: Announcer,
    feedback: Feedback,
}

impl Feature for Classroom {
    fn attach() -> Self {
        Self {
            games: need(),
            screen: need(),
            modes: need(),
            highlights: need(),
            actor: need(),
            announcer: need(),
            feedback: need(),
        }
    }
}

impl Classroom {
    pub fn snapshot(self, Position { board, score }: Position, moves: usize) -> Snapshot {
        Snapshot {
            board,
            score,
            best: self.games.read(|player| player.best_at(board.size())),
            moves,
            // Whatever the board holds, this is no game to win or lose.
            status: Status::Playing,
            is_record: false,
            can_redo: false,
        }
    }

    /// Puts a new position on the board, and reads it out with what is asked.
    pub fn pose(self, now: Snapshot, sheet: Option<Sheet>) {
        self.screen.cut(now);
        let names = sheet
            .iter()
            .flat_map(|it| [it.title.clone(), it.place.clone()]);
        let title = intl::list(&Vec::from_iter(names.filter(|it| !it.is_empty())));
        let lead = [
            text!(more::ExerciseBegins { title }),
            speech::reading(&now, None),
        ];
        self.speak(sentences(&lead), sheet);
    }

    /// Says `lead`, and then what the dock says.
    pub fn speak(self, lead: String, sheet: Option<Sheet>) {
        let (verdict, text) = sheet.map(|it| (it.verdict, it.text)).unwrap_or_default();
        self.announcer.say(sentences(&[lead, verdict, text]));
    }

    /// Shows a move, and gives its words.
    pub fn advance(self, turn: Turn, after: Snapshot) -> String {
        let spoken = speech::turn(&turn, &after);
        self.feedback.moved(Some(&turn), after.status);
        self.screen.play(Step {
            turn,
            way: Way::Forward,
            after,
            is_live: true,
        });
        spoken
    }

    pub fn rewind(self, turn: Turn, after: Snapshot) {
        self.screen.play(Step {
            turn,
            way: Way::Back,
            after,
            is_live: false,
        });
    }

    pub fn refuse(self, direction: Direction) {
        self.screen.nudge(direction);
        self.feedback.moved(None, Status::Playing);
        self.announcer.say_refusal(text!(first::NothingMoves {
            direction: direction.name()
        }));
    }

    pub fn keep(self, item: Item, grade: Grade) {
        self.games.act(|player| player.note_result(item, grade));
    }

    /// Deals with a command that a mode has no use for, and says whether it has.
    pub fn intercept(self, command: Command, now: Option<Snapshot>) -> bool {
        if let (Command::Read(row), Some(now)) = (command, now) {
            self.announcer.say(speech::reading(&now, row));
        }
        // The rest would change a game that the player cannot see.
        !matches!(command, Command::Menu | Command::Help)
    }

    pub fn close(self) {
        self.modes.leave();
        self.announcer.say(more::EXERCISE_CLOSED.text());
    }

    /// Gives the board back to the game being played.
    pub fn clear(self) {
        self.actor.stop();
        self.highlights.show(None);
        self.screen.focus();
        self.screen.cut(self.games.read(Player::snapshot));
    }
}
