use game::Direction::{Down, Left, Right};
use game::frame::Snapshot;
use game::{Details, Game, MoveTime, Origin, Session, Size, Status};
use testkit::{game_from, play_on, session};

const TIME: MoveTime = MoveTime::UNKNOWN;

fn just_won() -> Session {
    let mut session = session(game_from("aa00 aa00 0000 0000"));
    assert_eq!(session.status(), Status::Playing);
    session.play(Left, TIME).unwrap();
    session
}

#[test]
fn the_first_2048_wins_and_holds_moves_until_answered() {
    let mut session = just_won();
    assert_eq!(session.status(), Status::Won);
    assert_eq!(session.play(Right, TIME), None);
    assert_eq!(session, just_won());

    session.details.keep_going = true;
    assert_eq!(session.status(), Status::Playing);
    assert!(session.play(Right, TIME).is_some());
}

#[test]
fn a_game_is_won_only_once() {
    let mut session = just_won();
    session.details.keep_going = true;
    session.undo().unwrap();
    session.play(Right, TIME).unwrap();
    assert_eq!(
        (session.has_goal(), session.status()),
        (true, Status::Playing)
    );
    session.play(Down, TIME).unwrap();
    assert_eq!(session.game.board().highest(), 12);
    assert_eq!(session.status(), Status::Playing);
}

#[test]
fn redo_waits_for_the_answer_to_a_win() {
    let mut session = just_won();
    session.game.play(Right, TIME).unwrap();
    session.undo().unwrap();
    assert_eq!(session.redo(), None);
    session.details.keep_going = true;
    assert!(session.redo().is_some());
}

#[test]
fn winning_on_the_last_possible_move_is_a_win_and_then_the_end() {
    let mut session = session(game_from("aa34 5678 3456 7893"));
    session.play(Left, TIME).unwrap();
    assert_eq!(session.status(), Status::Won);
    session.details.keep_going = true;
    assert_eq!(session.status(), Status::Over);
}

#[test]
fn a_loaded_position_is_over_only_if_no_move_is_left() {
    let status = |rows| session(game_from(rows)).status();
    assert_eq!(status("1212 2121 1212 2121"), Status::Over);
    assert_eq!(status("1212 2121 1212 2133"), Status::Playing);
    assert_eq!(status("b212 2121 1212 2121"), Status::Over);
}

#[test]
fn a_loaded_position_with_the_goal_is_already_won() {
    let session = session(game_from("b000 0000 0000 0000"));
    assert!(session.details.keep_going);
    assert_eq!(session.status(), Status::Playing);
}

#[test]
fn undo_works_after_losing_and_marks_the_game_assisted() {
    let mut session = session(game_from("034 567 345"));
    assert_eq!(session.undo(), None);
    session.play(Left, TIME).unwrap();
    assert_eq!(
        (session.status(), session.details.assisted),
        (Status::Over, false)
    );
    session.undo().unwrap();
    assert_eq!(
        (session.status(), session.details.assisted),
        (Status::Playing, true)
    );
}

#[test]
fn only_a_players_own_games_set_records() {
    let sets_records = |origin, autoplayed| {
        Details {
            origin,
            autoplayed,
            ..Details::default()
        }
        .sets_records()
    };
    assert!(sets_records(Origin::Fresh, false));
    assert!(sets_records(Origin::Daily(1), false));
    assert!(!sets_records(Origin::Fresh, true));
    assert!(!sets_records(Origin::Practice, false));
    assert!(!sets_records(Origin::Imported, false));
}

#[test]
fn a_result_is_a_record_only_while_it_is_the_best_that_it_raised() {
    let mut session = session(play_on(Game::new(Size::CLASSIC, 1), 20));
    let score = session.game.score();
    assert!(!Snapshot::of(&session, score).is_record);
    session.details.raised_best = true;
    assert!(Snapshot::of(&session, score).is_record);
    assert!(!Snapshot::of(&session, score + 4).is_record);
    session.details.origin = Origin::Practice;
    assert!(!Snapshot::of(&session, score).is_record);
}

#[test]
fn a_move_or_an_imported_save_is_worth_keeping() {
    let mut session = session(Game::new(Size::CLASSIC, 1));
    assert!(!session.is_worth_keeping());
    assert!(Session::new(session.game.clone(), Origin::Imported, 1, 0).is_worth_keeping());
    session.game = play_on(session.game, 1);
    session.undo().unwrap();
    assert!(session.is_worth_keeping());
}
