//! The review never marks the move that a hint recommends.

use coach::{Band, Effort, Engine, network_file};
use game::{Board, Direction, Game, MoveTime, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{Player, full_engine, size};

/// Grades the hint's move and one other. True if the other is marked.
fn assert_agrees(engine: &mut Engine, board: &Board) -> bool {
    let advice = engine.advise(board, Effort::Hint);
    let hint = advice.best().unwrap();
    assert!(
        !engine.grade(board, hint).unwrap().band.is_flagged(),
        "{board:?}"
    );
    let (worst, _) = advice
        .legal()
        .min_by(|a, b| a.1.value.total_cmp(&b.1.value))
        .unwrap();
    let verdict = engine.grade(board, worst).unwrap();
    assert!(
        !verdict.band.is_flagged() || verdict.best == hint,
        "{board:?}"
    );
    verdict.band.is_flagged()
}

/// Nearly stuck, which is where a review has most to say.
pub fn crowded(size: Size, seed: u64) -> Board {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = Board::empty(size);
    for cell in size.cells() {
        // Odd and even ranks alternate, so no neighbours are equal.
        board.set(
            cell,
            1 + (cell.row + cell.col) % 2 + 2 * (random.next_u32() % 3) as u8,
        );
    }
    let hole = size.cells().nth(random.next_u32() as usize % size.area());
    board.set(hole.unwrap(), 0);
    board
}

#[test]
fn on_every_size() {
    let mut engine = full_engine();
    let mut marked = 0;
    for (rows, cols) in (2..=8).flat_map(|rows| (2..=8).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        let boards: Vec<_> = if size.area() <= 8 || network_file(size).is_some() {
            let game = Player::Random.play(size, 1, usize::MAX);
            let boards: Vec<_> = game.positions().map(|position| position.board).collect();
            boards
                .into_iter()
                .rev()
                .skip(1)
                .step_by(3)
                .take(6)
                .collect()
        } else {
            vec![crowded(size, u64::from(8 * rows + cols))]
        };
        marked += boards
            .iter()
            .filter(|board| assert_agrees(&mut engine, board))
            .count();
    }
    assert!(marked >= 30, "only {marked} boards had a move to mark");
}

#[test]
fn through_whole_games_played_by_hints() {
    let mut engine = full_engine();
    for board in ["2x2", "2x3", "3x2", "2x4", "4x2"] {
        let mut game = Game::new(size(board), 3);
        while let Some(hint) = engine.advise(game.board(), Effort::Hint).best() {
            assert_eq!(engine.grade(game.board(), hint).unwrap().band, Band::Best);
            game.play(hint, MoveTime::UNKNOWN).unwrap();
        }
        assert!(game.cursor() > 5);
    }
}

#[test]
fn a_board_with_no_network_is_judged_by_risk_alone() {
    let mut engine = Engine::default();
    let open = Player::Random.play(size("5x5"), 1, 12);
    let open = open.positions().map(|position| position.board);
    let mut marked = 0;
    for board in open.chain((0..20).map(|seed| crowded(size("5x5"), seed))) {
        for verdict in Direction::ALL
            .map(|way| engine.grade(&board, way))
            .into_iter()
            .flatten()
        {
            let needless =
                (verdict.risk - verdict.safest_risk) / (1.0 - verdict.safest_risk).max(0.1);
            assert_eq!(verdict.band.is_flagged(), needless >= 0.02, "{board:?}");
            marked += usize::from(verdict.band.is_flagged());
        }
    }
    assert!(marked >= 3, "only {marked} moves ran a needless risk");
}
