//! What the first screen asks of the features, whose code it must not name.

use std::rc::Rc;

use game::frame::View;
use game::{Status, Turn};
use leptos::prelude::*;
use records::formats::game_text::GameTextError;
use records::formats::page_link::PageLinkError;

/// The downloads that the features come in. Each needs all those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Its first page, the settings and the help.
    Menu,
    /// The hint, the 3D board, sound and gamepads.
    Aids,
    /// The result card, the archive, the clock and the contests.
    Result,
    /// Replays, reviews and autoplay.
    Replay,
    /// Lessons and missed positions.
    Exercise,
    /// The menu's other pages, and import.
    Pages,
    Analysis,
}

pub enum Request {
    /// Only attach this part, for which a page of the dialog or a mailbox waits.
    Load(Part),
    /// This part may be needed soon, and should not have to be waited for.
    Prepare(Part),
    Result,
    /// The game needs the strip below the board: its clock, day or score to beat.
    Strip,
    /// Speak the language with this tag.
    Language(String),
    Hint,
    Daily,
    /// Open the replay of the game on the board.
    Watch,
    Review,
    Autoplay,
    FirstLesson,
    AnalysePosition,
    AnalysisBoard,
    Share,
    Menu,
    Help,
    /// Open the value of a `replay=` link, in the view that came with it.
    Replay(String, Option<View>),
    /// Open the analysis board for this fragment, which is as it came, `#` and `lang=` included.
    Analyse(String),
    ImportFiles(js_sys::Array),
    ImportText(String),
    /// Name the cause in the message about a link or a save.
    ExplainLink(PageLinkError),
    ExplainLanguage(String),
    ExplainSave(GameTextError),
    /// Move shelved games to the archive.
    Archive,
    /// Fetch the displaced game from there.
    TakeBack,
    /// The site was installed, so the browser may now agree to keep its data.
    Installed,
    /// Start or stop the 3D board.
    FollowSettings,
    Gamepad,
    /// Sound or vibrate for a move, or with `None` for a refused one.
    Feedback(Option<Turn>, Status),
}

impl Request {
    /// The last part that it needs.
    pub const fn part(&self) -> Part {
        use Request::*;
        match self {
            Load(part) | Prepare(part) => *part,
            Menu | Help | Share | Language(_) | ExplainLink(_) | ExplainLanguage(_) => Part::Menu,
            Hint | FollowSettings | Gamepad | Feedback(..) => Part::Aids,
            Result | Strip | Daily => Part::Result,
            Archive | TakeBack | Installed | ExplainSave(_) => Part::Result,
            Watch | Review | Autoplay => Part::Replay,
            FirstLesson => Part::Exercise,
            Replay(..) | ImportFiles(_) | ImportText(_) => Part::Pages,
            Analyse(_) | AnalysePosition | AnalysisBoard => Part::Analysis,
        }
    }

    /// Whether it is still wanted long after it failed. A link has left the address by then, and the
    /// others are sent only when their cause changes.
    pub const fn is_standing(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Replay(..) | Analyse(_) | Result | Strip | Language(_) | FollowSettings | Gamepad
        )
    }

    /// Whether it puts something else on the board, at the press of a button.
    pub const fn takes_the_board(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Daily | Watch | Review | Autoplay | FirstLesson | AnalysePosition | AnalysisBoard
        )
    }

    /// Whether the player is waiting for it, and so should hear of its download.
    pub const fn is_awaited(&self) -> bool {
        use Request::*;
        !matches!(
            self,
            Archive
                | ExplainLanguage(_)
                | ExplainLink(_)
                | ExplainSave(_)
                | Feedback(..)
                | Installed
                | Prepare(_)
        )
    }
}

type Handler = Rc<dyn Fn(Request)>;

/// Requests wait here until there is a handler.
#[derive(Clone, Copy)]
pub struct Requests(StoredValue<(Vec<Request>, Option<Handler>), LocalStorage>);

impl Requests {
    pub fn new() -> Self {
        Self(StoredValue::new_local((Vec::new(), None)))
    }

    pub fn send(self, request: Request) {
        let handler = self.0.read_value().1.clone();
        match handler {
            Some(handler) => handler(request),
            None => self.0.write_value().0.push(request),
        }
    }

    pub fn set_handler(self, handler: Handler) {
        let (waiting, _) =
            std::mem::replace(&mut *self.0.write_value(), (Vec::new(), Some(handler)));
        for request in waiting {
            self.send(request);
        }
    }
}
