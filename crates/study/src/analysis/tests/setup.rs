use game::{Cell, Direction, Size, tile_value};

use super::board;
use crate::analysis::setup::{Typed, following, mirrored, neighbour, resized, turned};

#[test]
fn a_board_turns_mirrors_and_changes_size() {
    let wide = board("123/456");
    assert_eq!(turned(&wide), board("41/52/63"));
    assert_eq!(mirrored(&wide), board("321/654"));
    assert_eq!(resized(&wide, Size::new(3, 2).unwrap()), board("12/45/00"));
}

#[test]
fn arrows_stop_at_the_edge_and_space_goes_round() {
    let (size, last) = (Size::new(2, 3).unwrap(), Cell { row: 1, col: 2 });
    assert_eq!(neighbour(last, Direction::Right, size), last);
    assert_eq!(
        neighbour(last, Direction::Up, size),
        Cell { row: 0, col: 2 }
    );
    assert_eq!(
        following(Cell { row: 0, col: 2 }, size),
        Cell { row: 1, col: 0 }
    );
    assert_eq!(following(last, size), Cell::default());
}

#[test]
fn typing_any_tile_gives_that_tile() {
    let typed = |digits: &str| {
        let mut typed = Typed::default();
        assert!(typed.is_empty());
        digits.chars().filter_map(|digit| typed.push(digit)).last()
    };
    for rank in 0..=35 {
        assert_eq!(typed(&tile_value(rank).to_string()), Some(rank));
    }
    assert_eq!(
        ["1", "10", "27", "24", "7"].map(typed),
        [Some(4), Some(10), Some(1), Some(2), None]
    );
}
