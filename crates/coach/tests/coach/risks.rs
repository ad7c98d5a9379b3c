//! The tutor's estimates never contradict the exact risk, whatever they come from.

use coach::risk::risks;
use coach::tutor::{Draft, Level, Played, Rating, Skill, Viewpoint};
use coach::{Band, RISK_TURNS};
use game::Direction::{Down, Left, Right, Up};
use game::{Board, Direction, Game, Position, Size, tile_value};

use crate::support::{
    Player, code, crowded, cycling, every_size, odds_of_losing, played, size, tutor,
};

/// The last few moves of a careless game.
fn ending(size: Size, seed: u64) -> Game {
    let mut board = crowded(size, seed);
    if size.area() <= 16 {
        let mut game = Player::Random.play(size, seed, usize::MAX);
        game.seek(game.cursor().saturating_sub(4));
        board = *game.board();
    }
    let mut game = Game::from_position(Position { board, score: 0 }, seed).unwrap();
    for way in [Left, Down, Right, Up].into_iter().cycle().take(8) {
        game.play(way, game::MoveTime::UNKNOWN);
    }
    game
}

fn assert_chances_are_possible(board: &Board, viewpoint: Viewpoint) {
    let outlook = tutor().outlook(board, viewpoint);
    // A goal that is made before the end is made all the same.
    if board.sum() + 4 * RISK_TURNS as u64 >= tile_value(outlook.goal)
        && board.highest() + RISK_TURNS as u8 + 1 >= outlook.goal
    {
        return;
    }
    for (way, it) in outlook.legal() {
        let left = 1.0 - risks(board)[way.index()].unwrap();
        assert!(it.chance.unwrap_or(0.0) <= left + 1e-6, "{board:?} {way:?}");
    }
}

/// Gives the number of avoidable risks that ended the game.
fn assert_fatal_risks_are_marked(game: &Game, skill: Skill) -> usize {
    if game.board().can_move() {
        return 0;
    }
    let (mut tutor, moves) = (tutor(), Played::all_of(game));
    let judgements = Vec::from_iter(moves.iter().map(|it| tutor.judge(it, skill).unwrap()));
    let report = Draft::new(game, Rating::of(game, &[]), skill, &judgements)
        .unwrap()
        .finish(&[]);
    let last = moves.into_iter().enumerate().rev().take(RISK_TURNS);
    let avoidable = last.filter(|(_, it)| {
        let risks = risks(&it.board);
        risks
            .iter()
            .flatten()
            .any(|other| Some(other + 1e-5) < risks[it.direction.index()])
    });
    let marks = avoidable.map(|(index, it)| {
        report
            .marks
            .iter()
            .find(|mark| mark.index == index)
            .ok_or(it)
            .unwrap()
    });
    marks
        .inspect(|mark| assert_ne!(mark.better, mark.played))
        .count()
}

/// Each size that has chances many times over, and each other size once.
fn endings() -> impl Iterator<Item = (Game, Skill)> {
    every_size().flat_map(|size| {
        let seeds = if coach::values_moves_on(size) {
            0..20
        } else {
            0..1
        };
        seeds.map(move |seed| (ending(size, seed), Skill((seed * 37 % 101) as u8)))
    })
}

#[test]
fn no_chance_exceeds_what_the_risk_leaves() {
    for (game, skill) in endings() {
        let boards = Played::all_of(&game).into_iter().map(|it| it.board);
        let looks = if coach::values_moves_on(game.size()) {
            4
        } else {
            1
        };
        for (board, viewpoint) in boards
            .zip([skill.into(), Viewpoint::Engine].repeat(2))
            .take(looks)
        {
            assert_chances_are_possible(&board, viewpoint);
        }
    }
}

#[test]
fn an_avoidable_risk_that_ended_the_game_is_marked() {
    let found: usize = endings()
        .map(|(game, skill)| assert_fatal_risks_are_marked(&game, skill))
        .sum();
    assert!(found >= 30, "only {found} risks put it to the test");
}

#[test]
fn a_risk_of_nine_in_ten_leaves_a_tenth() {
    let game = cycling(Game::new(size("3x3"), 3), [Left, Down, Right, Up]);
    let Played {
        board, direction, ..
    } = Played::all_of(&game)[21];
    for level in Level::ALL {
        let verdict = tutor()
            .outlook(&board, Skill::from(level).into())
            .of(direction)
            .unwrap();
        assert!((verdict.risk - 0.9).abs() < 0.01 && verdict.chance.unwrap() <= 1.0 - verdict.risk);
    }
}

#[test]
fn a_goal_that_is_made_first_outlasts_the_risk() {
    let verdict = tutor()
        .outlook(&code("aa98/1234/5671/1234"), Skill::default().into())
        .of(Left)
        .unwrap();
    assert_eq!((verdict.chance, verdict.risk > 0.5), (Some(1.0), true));
}

#[test]
fn a_small_risk_that_ends_the_game_is_a_complaint() {
    let board = code("1211/2342/3562/5854");
    let mut game = Game::from_position(Position { board, score: 0 }, 8).unwrap();
    game.play(Down, game::MoveTime::UNKNOWN);
    assert_eq!(assert_fatal_risks_are_marked(&game, Skill::default()), 1);
}

#[test]
fn a_board_with_no_network_is_judged_by_risk_alone() {
    let (mut tutor, mut marked) = (tutor(), 0);
    let open = Player::Random.play(size("5x5"), 1, 12);
    let open = open.positions().map(|position| position.board);
    for board in open.chain((0..40).map(|seed| crowded(size("5x5"), seed))) {
        let outlook = tutor.outlook(&board, Skill::default().into());
        let safest = outlook.legal().map(|(_, it)| it.risk).fold(1.0, f32::min);
        for (way, it) in outlook.legal() {
            let is_marked = tutor
                .judge(&played(board, way), Skill::default())
                .unwrap()
                .outlook
                .is_some();
            assert_eq!(
                is_marked,
                (it.risk - safest) / (1.0 - safest).max(0.4) >= 0.1,
                "{board:?}"
            );
            marked += usize::from(is_marked);
        }
    }
    assert!(marked >= 3, "only {marked} moves ran a needless risk");
}

/// A blunder by the rules alone: at least even odds of losing at once, where another move is sure
/// to last three turns.
#[test]
fn planted_blunders_are_found() {
    let (mut tutor, mut planted) = (tutor(), 0);
    for seed in 1..=100 {
        let mut game = Player::Corner.play(Size::CLASSIC, seed, usize::MAX);
        game.undo();
        let odds = |way, turns| odds_of_losing(game.board(), way, turns);
        let mut ways = Direction::ALL.into_iter();
        let blunder = ways.clone().find(|&way| odds(way, 1) >= Some(0.5));
        if let Some(blunder) = blunder.filter(|_| ways.any(|way| odds(way, 3) == Some(0.0))) {
            let verdict = tutor
                .outlook(game.board(), Viewpoint::Engine)
                .of(blunder)
                .unwrap();
            assert_eq!(verdict.band, Band::Blunder, "{:?}", game.board());
            planted += 1;
        }
    }
    assert!(planted >= 10);
}
