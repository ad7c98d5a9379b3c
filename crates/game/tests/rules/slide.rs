use game::Direction::{self, Down, Left, Right, Up};
use game::board_code;
use game::{Board, Cell, MAX_RANK, Size, slide_line, tile_value};
use proptest::prelude::*;
use testkit::{any_board, any_direction, board, cases, sample};

fn tile_sum(board: &Board) -> u64 {
    board.ranks().map(tile_value).sum()
}

fn turned_clockwise(board: &Board) -> Board {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let mut turned = Board::empty(Size::new(cols, rows).unwrap());
    for (cell, rank) in board.tiles() {
        let (row, col) = (cell.col, rows - 1 - cell.row);
        turned.set(Cell { row, col }, rank);
    }
    turned
}

#[test]
fn a_tile_merges_once_from_the_leading_edge() {
    let rank = |value: u64| value.checked_ilog2().unwrap_or(0) as u8;
    for (before, after, points) in [
        ([2, 2, 2, 2], [4, 4, 0, 0], 8),
        ([2, 2, 4, 0], [4, 4, 0, 0], 4),
        ([4, 2, 2, 0], [4, 4, 0, 0], 4),
        ([2, 2, 4, 4], [4, 8, 0, 0], 12),
        ([2, 2, 2, 0], [4, 2, 0, 0], 4),
        ([2, 0, 0, 2], [4, 0, 0, 0], 4),
        ([2, 4, 2, 0], [2, 4, 2, 0], 0),
        ([0, 131_072, 0, 131_072], [262_144, 0, 0, 0], 262_144),
    ] {
        let mut line = before.map(rank);
        assert_eq!(slide_line(&mut line, |_, _, _| {}), points, "{before:?}");
        assert_eq!(line.map(tile_value), after, "{before:?}");
    }
}

#[test]
fn the_largest_tile_merges_no_further() {
    assert_eq!(
        board("yy 00").slide(Left),
        Some((board("z0 00"), 1 << MAX_RANK))
    );
    assert_eq!(board("zz 00").slide(Left), None);
}

#[test]
#[cfg_attr(not(has_samples), ignore = "needs ../shared/samples")]
fn every_slide_of_the_original_game_is_matched() {
    let table = String::from_utf8(sample("slides.tsv")).unwrap();
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_eq!(rows.len(), 500);
    for row in rows {
        let [before, name, after, points] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row} has not four fields");
        };
        let [before, after] = [before, after].map(|code| board_code::read(code, None).unwrap());
        let direction = Direction::ALL.into_iter().find(|way| way.name() == name);
        let expected = (after != before).then(|| (after, points.parse().unwrap()));
        assert_eq!(before.slide(direction.unwrap()), expected, "{row}");
    }
}

#[test]
fn a_full_board_can_move_only_with_equal_neighbours() {
    assert!(!board("123 456").can_move());
    assert!(!board("12 21").can_move());
    assert!(board("123 455").can_move());
    assert!(board("123 453").can_move());
    assert!(board("123 450").can_move());
}

#[test]
fn sizes_run_from_2x2_to_8x8() {
    assert_eq!("2x8".parse().ok(), Size::new(2, 8));
    assert_eq!(Size::new(3, 5).unwrap().to_string(), "3x5");
    assert_eq!("4X4".parse(), Ok(Size::CLASSIC));
    for text in ["1x4", "4x9", "0x0", "4", "4x", "44x4", "4x4 ", ""] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
}

#[test]
fn every_size_has_a_goal_that_fits_it() {
    assert_eq!(tile_value(Size::CLASSIC.goal()), 2048);
    for (rows, cols) in (2..=8).flat_map(|rows| (2..=8).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        assert!((4..=size.area()).contains(&size.goal().into()), "{size}");
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn the_tile_sum_is_conserved(before in any_board(), direction in any_direction()) {
        if let Some((after, _)) = before.slide(direction) {
            prop_assert_ne!(after, before);
            prop_assert_eq!(tile_sum(&after), tile_sum(&before));
        }
    }

    #[test]
    fn the_four_directions_agree_under_rotation(board in any_board()) {
        for (way, turned_way) in [(Up, Right), (Right, Down), (Down, Left), (Left, Up)] {
            let expected = board.slide(way).map(|(slid, points)| (turned_clockwise(&slid), points));
            prop_assert_eq!(turned_clockwise(&board).slide(turned_way), expected);
        }
    }

    #[test]
    fn the_motions_explain_the_board_and_the_points(
        before in any_board(),
        direction in any_direction(),
    ) {
        let mut motions = Vec::new();
        if let Some(slid) = before.slide_with(direction, |motion| motions.push(motion)) {
            let (mut left, mut rebuilt, mut points) = (before, Board::empty(before.size()), 0);
            for motion in motions {
                prop_assert_eq!(left.get(motion.from), motion.rank);
                left.set(motion.from, 0);
                let met = if motion.absorbed { motion.rank } else { 0 };
                prop_assert_eq!(rebuilt.get(motion.to), met);
                rebuilt.set(motion.to, motion.rank + u8::from(motion.absorbed));
                points += 2 * tile_value(met);
            }
            prop_assert_eq!(left.tiles().count(), 0);
            prop_assert_eq!((rebuilt, points), slid);
        }
    }
}
