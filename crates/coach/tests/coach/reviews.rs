//! What a review tells a player. `benches/tutor` measures how true it is over many games.

use coach::Budget;
use coach::simulated::{Habits, Simulated};
use coach::tutor::{Draft, Level, Luck, Played, Rating, RatingBasis, Report, Skill};
use game::Direction::{Down, Left, Right};
use game::{Direction, Game, MoveTime, Size};
use records::formats::import::{Opened, Opening};

use crate::support::{Player, cycling, size, tutor};

fn rating(game: &Game) -> u8 {
    let mut tutor = tutor();
    let harms = Played::all_of(game)
        .into_iter()
        .map(|it| tutor.weigh(&it).unwrap());
    Rating::of(game, &Vec::from_iter(harms)).value
}

fn simulated(habits: Habits, seed: u64) -> Game {
    Simulated::new(habits, Size::CLASSIC, seed)
        .unwrap()
        .play(seed)
}

fn sample(name: &str) -> Game {
    match Opening::begin(testkit::sample(name), 0).and_then(Opening::finish) {
        Ok(Opened::Game(opened)) => opened.session.game,
        other => panic!("not a game: {other:?}"),
    }
}

#[test]
fn random_play_gets_a_low_rating_and_turning_points_that_can_be_played_on_from() {
    let mut game = Player::Random.play(Size::CLASSIC, 1, usize::MAX);
    let report = tutor().review(&game, None);
    assert!(report.rating.value <= 15 && report.rating.basis == RatingBasis::Full);
    assert_eq!(report.skill.level(), Level::Beginner);
    assert!((1..=3).contains(&report.turning_points.len()) && report.habit().is_some());
    assert!(
        report
            .turning_points
            .is_sorted_by(|a, b| a.index + 10 <= b.index)
    );
    for point in &report.turning_points {
        game.seek(point.index);
        assert_eq!(*game.board(), point.board);
        assert_eq!(
            tutor().outlook(&point.board, report.skill.into()).best,
            Some(point.better)
        );
        assert!(point.cost() >= 0.05 && report.marks.contains(point));
    }
}

#[test]
fn a_sloppy_game_opens_on_its_costliest_move_and_its_graph_falls_before_the_end() {
    let game = cycling(Game::new(Size::CLASSIC, 13), [Left, Down, Right, Down]);
    let report = tutor().review(&game, None);
    let costliest = report.costliest().unwrap().cost();
    assert!(
        costliest >= 0.1
            && report
                .turning_points
                .iter()
                .all(|it| it.cost() <= costliest)
    );
    let chances = Vec::from_iter(report.chances.iter().flatten().copied());
    let lowest = chances[..chances.len() - 10]
        .iter()
        .fold(1.0_f32, |a, &b| a.min(b));
    assert!(lowest < chances[0] / 2.0);
}

#[test]
fn the_rating_follows_skill_and_a_sound_corner_player_is_seldom_marked() {
    // Several games, since one rating varies widely.
    let mean = |habits| {
        (1..=8)
            .map(|seed| u32::from(rating(&simulated(habits, seed))))
            .sum::<u32>()
            / 8
    };
    let means = [Habits::BEGINNER, Habits::CASUAL, Habits::STEADY].map(mean);
    assert!(means.is_sorted() && means[0] + 20 < means[2], "{means:?}");
    let sound = Habits {
        haste: 0.0,
        slips: 0.0,
        ..Habits::STEADY
    };
    let reports =
        [101, 102].map(|seed| tutor().review(&simulated(sound, seed), Some(Level::Steady.into())));
    let marks: usize = reports.iter().map(|it| it.marks.len()).sum();
    let moves: usize = reports.iter().map(|it| it.chances.len()).sum();
    assert!(1000 * marks <= 15 * moves, "{marks} marks in {moves} moves");
}

#[test]
fn the_engine_is_rated_an_expert_though_it_needs_no_corner() {
    let (mut engine, mut game) = (tutor().engine, Game::new(Size::CLASSIC, 1));
    for _ in 0..1_000 {
        game.play(
            engine.choose(game.board(), Budget::AUTOPLAY).unwrap(),
            MoveTime::UNKNOWN,
        );
    }
    assert!(rating(&game) >= 80, "{}", rating(&game));
}

#[test]
#[cfg_attr(not(has_samples), ignore = "reads ../shared/samples")]
fn real_games_of_experts_are_rated_strong_or_better() {
    let ratings = [
        "verse-2x4.vrs",
        "verse-4x4-opening.vrs",
        "verse-legacy-opening.txt",
    ]
    .map(|it| rating(&sample(it)));
    assert!(ratings.iter().all(|&it| it >= 60), "{ratings:?}");
}

#[test]
#[cfg_attr(not(has_samples), ignore = "reads ../shared/samples")]
fn the_optimal_moves_of_a_real_game_are_not_marked() {
    let moves = Played::all_of(&sample("verse-2x4.vrs"));
    for number in [210, 218, 265, 326, 334] {
        let Played {
            board, direction, ..
        } = moves[number - 1];
        let verdict = tutor()
            .outlook(&board, Skill::default().into())
            .of(direction)
            .unwrap();
        assert!(
            verdict.given_up < 1e-5 && verdict.is_nearly_best(),
            "move {number}"
        );
    }
}

#[test]
fn a_size_with_no_network_is_rated_for_safety_alone() {
    let report = tutor().review(&Player::Random.play(size("5x5"), 1, 60), None);
    assert_eq!(
        (report.rating.basis, report.rating.level()),
        (RatingBasis::RiskOnly, None)
    );
    assert!(report.chances.iter().all(Option::is_none) && report.luck.is_none());
}

/// Of a game that is played by hints alone, until it makes this tile.
fn review_by_hints(size: Size, seed: u64, until: u8) -> (Game, Report) {
    let (mut tutor, mut game) = (tutor(), Game::new(size, seed));
    let mut hint = |game: &Game| -> Option<Direction> {
        tutor.outlook(game.board(), Skill::ENGINE.into()).best
    };
    while let Some(best) = hint(&game).filter(|_| game.board().highest() < until) {
        game.play(best, MoveTime::UNKNOWN);
    }
    let report = tutor.review(&game, Some(Skill::ENGINE));
    assert!(report.marks.iter().all(|it| it.is_fair_gamble()) && report.habit().is_none());
    assert!(report.turning_points.is_empty() && report.rating.value == 100);
    (game, report)
}

#[test]
fn a_game_played_by_hints_is_never_blamed() {
    for name in ["2x3", "3x2", "2x4", "4x2"] {
        assert!(review_by_hints(size(name), 3, u8::MAX).0.cursor() > 5);
    }
}

#[test]
fn luck_follows_the_new_tiles_and_not_the_moves() {
    // Played by hints alone, a game of 2x2 is won or lost by its tiles.
    let mut lucks = (1..=100).map(|seed| {
        let (game, report) = review_by_hints(size("2x2"), seed, 5);
        (game.board().highest(), report.luck.unwrap())
    });
    assert_eq!(lucks.find(|it| it.0 == 5).unwrap().1, Luck::Kind);
    assert_eq!(lucks.find(|it| it.0 < 4).unwrap().1, Luck::Unkind);
}

#[test]
fn a_turning_point_needs_playing_out_and_shows_what_came_of_it() {
    let (mut tutor, skill) = (tutor(), Skill(5));
    let game = Player::Random.play(Size::CLASSIC, 2, usize::MAX);
    let judgements = Vec::from_iter(
        Played::all_of(&game)
            .iter()
            .map(|it| tutor.judge(it, skill).unwrap()),
    );
    let draft = |judgements| Draft::new(&game, Rating::of(&game, &[]), skill, judgements);
    assert!(draft(&judgements[1..]).is_none());
    let turning_points = |chances| {
        draft(&judgements)
            .unwrap()
            .finish(&[Some(chances); 10])
            .turning_points
    };
    assert!(turning_points([0.5, 0.46]).is_empty());
    assert_eq!(turning_points([0.5, 0.25])[0].chances(), Some([0.5, 0.25]));
}

#[test]
fn moves_are_judged_up_to_the_cursor_on_the_board_before_them() {
    let mut game = Player::Corner.play(Size::CLASSIC, 1, 10);
    game.seek(4);
    let (moves, undone) = (Played::all_of(&game), game.undo().unwrap());
    assert_eq!(
        (moves.len(), moves[3].board, moves[3].direction),
        (4, *game.board(), undone.direction)
    );
}
