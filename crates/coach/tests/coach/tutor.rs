//! What the page tells a player. `benches/tutor` measures how true it is over many games.

use coach::tutor::{
    Draft, Fault, Luck, RatingBasis, Report, Tutor, TutorRequest, TutorResponse, file_for,
};
use coach::{Band, Engine, Failure, Request, Service, WeightsError, moves_to_grade};
use game::Direction::{Down, Left, Right, Up};
use game::{Direction, Game, MoveTime, Size};

use crate::bots::{Bot, Style};
use crate::opinion::crowded;
use crate::support::{ODDS, Player, SMALL_NETWORKS, code, size, tutor};

#[test]
fn random_play_gets_a_low_rating_and_turning_points_that_can_be_played_on_from() {
    let mut game = Player::Random.play(Size::CLASSIC, 1, usize::MAX);
    let report = tutor().review(&game);
    assert!(report.rating.value <= 15 && report.rating.basis == RatingBasis::Full);
    assert!((1..=3).contains(&report.turning_points.len()) && report.habit.is_some());
    assert!(
        report
            .turning_points
            .windows(2)
            .all(|two| two[0].index + 10 <= two[1].index)
    );
    for point in &report.turning_points {
        game.seek(point.index);
        assert_eq!(*game.board(), point.board);
        assert_eq!(tutor().outlook(&point.board).best, Some(point.better));
        let [better, played] = point.chances().unwrap();
        assert!(better >= 0.06 && better > played && report.marks.contains(point));
    }
}

#[test]
fn a_move_is_no_mistake_if_the_chances_that_are_shown_are_close() {
    // Before their correction, the chances here are far enough apart for a mistake.
    let outlook = tutor().outlook(&code("1511/3472/3641/2125"));
    let [left, right] = [Left, Right].map(|way| outlook.of(way).unwrap());
    assert!(right.loss > 0.2 && right.chance > left.chance.map(|it| 0.9 * it));
    assert_eq!([left.band, right.band], [Band::Best, Band::Inaccuracy]);
}

#[test]
fn a_sound_corner_player_is_rated_above_a_sloppy_engine_and_seldom_marked() {
    // Whole games, and more than one: a single rating varies widely.
    let [corner, sloppy] = [Bot(Style::Snake(1), 0.0), Bot(Style::Engine, 0.2)].map(|bot| {
        [101, 102].map(|seed| {
            let mut tutor = tutor();
            let game = bot.play(&mut tutor, Size::CLASSIC, seed, 11);
            tutor.review(&game)
        })
    });
    let total =
        |reports: &[Report; 2], of: fn(&Report) -> usize| reports.iter().map(of).sum::<usize>();
    let ratings = [&corner, &sloppy].map(|it| total(it, |report| report.rating.value.into()));
    assert!(ratings[0] > ratings[1] + 20, "{ratings:?}");
    let (marks, moves) = (
        total(&corner, |it| it.marks.len()),
        total(&corner, |it| it.chances.len()),
    );
    assert!(1000 * marks <= 15 * moves, "{marks} marks in {moves} moves");
}

#[test]
fn the_hint_is_never_marked_on_any_size() {
    let (mut tutor, mut marked) = (tutor(), 0);
    for (rows, cols) in (2..=8).flat_map(|rows| (2..=8).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        let mut board = crowded(size, u64::from(8 * rows + cols));
        if size.area() <= 16 {
            let mut game = Player::Random.play(size, 1, usize::MAX);
            game.seek(game.cursor().saturating_sub(3));
            board = *game.board();
        }
        let outlook = tutor.outlook(&board);
        let (worst, _) = outlook
            .legal()
            .max_by(|a, b| a.1.loss.total_cmp(&b.1.loss))
            .unwrap();
        assert_eq!(
            tutor.judge(&board, outlook.best.unwrap()).unwrap().outlook,
            None
        );
        if let Some(shown) = tutor.judge(&board, worst).unwrap().outlook {
            assert_eq!(*shown, outlook);
            marked += 1;
        }
    }
    assert!(marked >= 10, "only {marked} boards had a move to mark");
}

#[test]
fn a_small_board_keeps_its_exact_hint_when_no_goal_is_left() {
    let outlook = tutor().outlook(&code("1233/1679"));
    let bands = Direction::ALL.map(|way| outlook.of(way).unwrap().band);
    assert_eq!(
        bands,
        [Band::Good, Band::Mistake, Band::Blunder, Band::Best]
    );
    assert_eq!(outlook.of(Right).unwrap().chance, None);
    assert!((outlook.of(Down).unwrap().given_up - (1.0 - 117.28 / 193.08)).abs() < 1e-3);
}

#[test]
fn a_hint_keeps_the_corner_and_says_so() {
    let outlook = tutor().outlook(&code("0010/2100/5320/9870"));
    let best = outlook.of(outlook.best.unwrap()).unwrap();
    let wrong = outlook.of(Right).unwrap();
    assert_eq!(
        wrong.reason.map(|it| (it.fault, it.tile)),
        Some((Fault::LeftCorner, 9))
    );
    assert!(outlook.best != Some(Right) && best.reason.is_some() && best.chance > wrong.chance);
}

#[test]
fn a_hint_does_not_pass_up_the_goal_for_a_corner() {
    let best = tutor().outlook(&code("0000/aa12/0000/0000")).best;
    assert!(matches!(best, Some(Left | Right)));
}

#[test]
fn a_hint_makes_the_goal_in_the_corner() {
    for tile in ["a", "b"] {
        let best = |row: &str| {
            tutor()
                .outlook(&code(&format!("0000/0000/0012/{}", row.replace('x', tile))))
                .best
        };
        assert_eq!([best("34xx"), best("xx43")], [Some(Right), Some(Left)]);
    }
}

#[test]
fn the_best_move_gives_up_nothing_even_when_all_is_lost() {
    let outlook = tutor().outlook(&code("40/56"));
    assert_eq!(outlook.of(outlook.best.unwrap()).unwrap().given_up, 0.0);
}

#[test]
fn log_odds_are_for_4x4_alone() {
    let mut file = SMALL_NETWORKS[0].1.to_vec();
    file[4] = 3;
    assert_eq!(Tutor::default().load(&file), Err(WeightsError::NotWeights));
}

#[test]
fn the_goal_moves_on_and_only_late_goals_need_the_large_network() {
    let goal_and_file = |text| (tutor().outlook(&code(text)).goal, file_for(&code(text)));
    assert_eq!(goal_and_file("0000/0000/0010/a200"), (11, Some("odds.bin")));
    assert_eq!(goal_and_file("0000/0000/0010/b200"), (12, Some("odds.bin")));
    assert_eq!(
        goal_and_file("0000/0000/0010/c200"),
        (13, Some("weights.bin"))
    );
    assert_eq!(goal_and_file("0010/7200"), (8, None));
}

#[test]
fn only_making_the_goal_is_certain() {
    let (mut tutor, board) = (tutor(), code("0000/0100/0010/aa20"));
    let chances = [Left, Down].map(|way| tutor.outlook(&board).of(way).unwrap().chance.unwrap());
    assert!(chances[0] == 1.0 && (0.9..1.0).contains(&chances[1]));
    assert_eq!(tutor.chance(&board, 10), Some(1.0));
    assert_eq!(tutor.chance(&board, 12), None);
    assert_eq!(tutor.chance(&code("1212/2121/1212/2121"), 11), Some(0.0));
}

#[test]
fn a_size_with_no_network_is_rated_for_safety_alone() {
    let report = tutor().review(&Player::Random.play(size("5x5"), 1, 60));
    assert_eq!(
        (report.rating.basis, report.rating.level()),
        (RatingBasis::RiskOnly, None)
    );
    assert!(report.chances.iter().all(Option::is_none) && report.luck.is_none());
}

#[test]
fn luck_follows_the_new_tiles_and_not_the_moves() {
    // Played by hints alone, a game of 2x2 is won or lost by its tiles.
    let mut tutor = tutor();
    let mut lucks = (1..=100).map(|seed| {
        let mut game = Game::new(size("2x2"), seed);
        while let Some(best) = tutor
            .outlook(game.board())
            .best
            .filter(|_| game.board().highest() < 5)
        {
            game.play(best, MoveTime::UNKNOWN);
        }
        let report = tutor.review(&game);
        assert!(report.marks.is_empty() && report.rating.value == 100);
        (game.board().highest(), report.luck.unwrap())
    });
    assert_eq!(lucks.find(|it| it.0 == 5).unwrap().1, Luck::Kind);
    assert_eq!(lucks.find(|it| it.0 < 4).unwrap().1, Luck::Unkind);
}

#[test]
fn a_turning_point_needs_confirming_and_a_position_that_was_not_lost() {
    let mut tutor = tutor();
    let game = Player::Random.play(Size::CLASSIC, 2, usize::MAX);
    let judgements = moves_to_grade(&game).map(|(board, way)| tutor.judge(&board, way).unwrap());
    let judgements = Vec::from_iter(judgements);
    assert!(Draft::new(&game, &judgements[1..]).is_none());
    let draft = Draft::new(&game, &judgements).unwrap();
    let candidates = draft.to_confirm();
    for (board, _) in &candidates {
        let outlook = tutor.outlook(board);
        assert!(outlook.legal().any(|(_, it)| it.chance >= Some(0.06)));
    }
    let report = draft.finish(&vec![false; candidates.len()]);
    assert!(!candidates.is_empty() && report.turning_points.is_empty());
}

#[test]
fn the_worker_answers_as_the_tutor_does_once_it_has_the_network() {
    let (mut service, board) = (Service::default(), code("1000/2100/5320/9870"));
    let ask = |service: &mut Service, request: TutorRequest| {
        TutorResponse::from_bytes(&service.respond(&request.to_bytes(7)))
            .unwrap()
            .1
    };
    let refusal = ask(&mut service, TutorRequest::Outlook(board));
    assert_eq!(refusal, TutorResponse::Failed(Failure::NotReady));
    service.respond(&Request::Weights(ODDS.to_vec()).to_bytes(1));
    let mut tutor = Tutor::default();
    tutor.load(ODDS).unwrap();
    assert_eq!(
        ask(&mut service, TutorRequest::Judge(vec![(board, Up)])),
        TutorResponse::Judgements(vec![tutor.judge(&board, Up).unwrap()])
    );
    let blocked = ask(&mut service, TutorRequest::Judge(vec![(board, Left)]));
    assert_eq!(blocked, TutorResponse::Failed(Failure::IllegalMove));
    assert_eq!(Engine::new(ODDS).err(), Some(WeightsError::NotWeights));
}
