//! Every way into a feature, and the download that it comes in.
//!
//! The release build cuts the page's module into the three parts below. Each builds on those before
//! it, and a function travels in the first part that reaches it. So a part calls nothing of a later
//! one: it sends a [`Request`].

use game::frame::View;
use game::{Status, Turn};
use leptos::prelude::*;
use records::formats::game_text::GameTextError;
use records::formats::link::{Analysis, LinkError};
use records::player::Player;
use study::work::{KeepsPath, KeepsProgress};

use crate::contests::{challenge::Challenges, daily::Daily, race::Races};
use crate::history::import::Importer;
use crate::learn::{autoplay::Autoplay, hint::Hints, review::Reviewer, watch::OwnGame};
use crate::play::{blocks::Blocks, feedback::Feedback, gamepad::Gamepads, replay::Replay};
use crate::settings::language::{self, Language};
use crate::shell::context::{Feature, is_attaching, need};
use crate::shell::loader::features;
use crate::shell::notices::{Notices, Topic};
use crate::shell::{
    archive::Archive, back_button, dialog::Dialog, frame, preferences::Preferences,
    requests::Requests,
};
use crate::text::{self, Label, causes, more};
use crate::{analysis, contests, history, learn, menu, play, settings};

features! {
    menu: Menu(attach_menu) {
        pages {
            Home(text::MENU) => menu::home::page,
            ThisGame(more::THIS_GAME) => menu::home::this_game,
            Settings(more::MENU_SETTINGS) => settings::page::settings,
            Help(more::HOW_TO_PLAY) => menu::help::page,
            Language(more::LANGUAGE) => settings::page::languages,
        }
        Open(page: Page), Awaited => need::<Dialog>().open(page),
        Speak(tag: String), Standing => need::<Language>().switch_to(tag),
        ChooseLanguage(tag: String), Standing => need::<Language>().choose(tag),
        Frame, Quiet => frame::show_cue_and_link(),
        ExplainLink(cause: LinkError), Quiet => need::<Notices>().reword(Topic::Refusal, move || causes::refused_link(&cause)),
        ExplainLanguage(tag: String), Quiet => language::explain_unknown(tag),
    }
    play: Play(attach_play) {
        pages {
            Boards(more::OTHER_BOARDS) => contests::boards::page,
        }
        /// The card of a win or the end, and the strip below the board, come with the part.
        Outcome, Standing => {},
        Strip, Standing => {},
        OutcomeIsNear, Passing => {},
        Hint, ForBoard => need::<Hints>().request(),
        Daily, ForBoard => need::<Daily>().play_today(),
        DailyLink(day: u32), Standing => need::<Daily>().play(day),
        Archive, Quiet => need::<Archive>().take_in_shelved(),
        TakeBack, Awaited => need::<Archive>().take_back(),
        ExplainSave(cause: GameTextError), Quiet => need::<Archive>().explain_damage(cause),
        Installed, Quiet => play::safekeeping::ask_to_persist(),
        FollowSettings, Standing => follow_settings(),
        Gamepad, Standing => need::<Gamepads>().connected(),
        /// For a move, or with `None` for a refused one.
        Feedback(turn: Option<Turn>, status: Status), Passing => need::<Feedback>().moved(turn.as_ref(), status),
    }
    study: Study(attach_study) {
        pages {
            Practice(more::MENU_LEARN) => learn::path::page,
            MyGames(more::MENU_MY_GAMES) => history::past_games::page,
            Statistics(more::STATISTICS) => history::statistics::page,
            Import(more::IMPORT_AND_BACKUP) => history::import::page,
            Share(more::SHARE) => history::share::page,
            Calendar(more::CALENDAR) => contests::daily::calendar,
        }
        MenuIsOpen, Passing => {},
        Watch, ForBoard => need::<Replay>().open_current(),
        Review, ForBoard => need::<Reviewer>().review_current(),
        Autoplay, ForBoard => need::<Autoplay>().start(),
        PuzzleLink(number: u64), Standing => learn::puzzle::open_link(number),
        Coach, Standing => _ = need::<OwnGame>(),
        AnalysePosition, ForBoard => analysis::open_shown(),
        AnalysisBoard, ForBoard => analysis::open(analysis::Opening::Last),
        AnalysisLink(position: Option<Analysis>), Standing => analysis::open(analysis::Opening::Link(position)),
        ReplayLink(value: String, view: Option<View>, moves: Option<u64>), Standing => need::<Importer>().open_replay_link(&value, view, moves),
        SaveBackup, Awaited => history::saving::save_backup(),
        ImportFiles(files: js_sys::Array), Awaited => need::<Importer>().open_files(&files),
        ImportText(text: String), Awaited => need::<Importer>().open_text(text),
    }
}

fn attach_menu() {
    mount_to_body(|| view! { <div class="unseen" inner_html=include_str!("menu/icons.svg") /> });
    language::word_the_head();
    back_button::follow();
    learn::practice::mend(Player::mend_progress);
}

fn attach_play() {
    _ = (
        need::<Hints>(),
        need::<Feedback>(),
        need::<Races>(),
        need::<Challenges>(),
        need::<Daily>(),
    );
    play::outcome::show_cards(contests::amend);
    contests::strip::show();
    play::safekeeping::follow();
    learn::practice::offer_lessons();
}

fn follow_settings() {
    need::<Blocks>().follow_settings();
    if need::<Preferences>().get().coach {
        need::<Requests>().send(Request::Coach);
    }
}

fn attach_study() {
    learn::practice::mend(Player::mend_path);
    play::actor::frame_takes();
    play::screen_on::follow();
    learn::review::show_with_replays();
}

/// Does some work once the features' messages are there, and no feature is half made.
pub fn when_ready(work: Box<dyn FnOnce()>) {
    match is_attaching() {
        true => leptos::task::spawn_local(async move { when_ready(work) }),
        false => need::<Language>().when_loaded(work),
    }
}
