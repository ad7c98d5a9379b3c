use std::sync::LazyLock;

use game::Direction::{self, Down, Left, Right};
use game::{Cell, Game, MAX_MOVES, Move, MoveTime, Position, Record, ReplayError, Spawn};
use proptest::prelude::*;
use testkit::{any_direction, any_game, board, cases, game_from, play_on, size};

/// Long enough for three checkpoints.
static LONG: LazyLock<Game> = LazyLock::new(|| play_on(Game::new(size("6x6"), 7), 800));

/// Every position of a record, worked out without a cursor or a checkpoint.
fn plain_replay(record: &Record) -> Vec<Position> {
    let mut positions = vec![record.start];
    for (index, &played) in record.moves.iter().enumerate() {
        positions.push(positions[index].after(played, index + 1).unwrap());
    }
    positions
}

fn recorded(direction: Direction, row: u8, col: u8) -> Move {
    let cell = Cell { row, col };
    Move {
        direction,
        spawn: Spawn { cell, four: false },
        time: MoveTime::UNKNOWN,
    }
}

#[derive(Clone, Debug)]
enum Action {
    Play(Direction),
    Undo,
    Redo,
    Seek(usize),
}

fn any_action() -> impl Strategy<Value = Action> {
    let near_checkpoint = (1..=3_usize, 0..5_usize).prop_map(|(n, offset)| n * 256 + offset - 2);
    prop_oneof![
        any_direction().prop_map(Action::Play),
        Just(Action::Undo),
        Just(Action::Redo),
        prop_oneof![near_checkpoint, 0..900_usize].prop_map(Action::Seek),
    ]
}

#[test]
fn undo_and_redo_go_all_the_way() {
    let expected = plain_replay(LONG.record());
    assert!(LONG.positions().eq(expected.iter().copied()));

    let mut game = play_on(Game::new(size("6x6"), 7), 300);
    let mut undone = Vec::new();
    while let Some(turn) = game.undo() {
        assert_eq!(game.position(), expected[game.cursor()]);
        undone.push(turn);
    }
    assert_eq!((game.cursor(), undone.len()), (0, 300));
    while let Some(turn) = game.redo() {
        assert_eq!(game.position(), expected[game.cursor()]);
        assert_eq!(Some(turn), undone.pop());
    }
    assert_eq!(game.cursor(), 300);
}

#[test]
fn another_move_after_an_undo_replaces_the_checkpoints_beyond() {
    let mut game = LONG.clone();
    game.seek(250);
    let recorded = game.record().moves[250].direction;
    let mut others = Direction::ALL.into_iter().filter(|&way| way != recorded);
    assert!(others.any(|way| game.play(way, MoveTime::UNKNOWN).is_some()));
    assert_eq!(game.record().moves.len(), 251);
    let game = play_on(game, 300);
    assert_eq!(Game::replay(game.record()), Ok(game));
}

#[test]
fn repeating_an_undone_move_keeps_a_spawn_that_the_seed_would_not_give() {
    for col in 0..3 {
        let mut game = game_from("1000 0000");
        game.extend(&[recorded(Right, 1, col)]).unwrap();
        game.undo();
        let turn = game.play(Right, MoveTime::UNKNOWN).unwrap();
        assert_eq!(turn.spawn.cell, Cell { row: 1, col });
    }
}

#[test]
fn an_illegal_record_is_refused_with_its_place() {
    let replay = |rows, moves| {
        let board = board(rows);
        let start = Position { board, score: 0 };
        Game::replay(&Record {
            start,
            seed: 1,
            moves,
        })
        .unwrap_err()
        .to_string()
    };
    let second = |played| replay("100 000", vec![recorded(Down, 0, 0), played]);
    assert_eq!(second(recorded(Left, 1, 1)), "move 2 slides nothing");
    assert_eq!(
        second(recorded(Right, 2, 0)),
        "move 2 puts its new tile off the board"
    );
    assert_eq!(
        second(recorded(Right, 1, 2)),
        "move 2 puts its new tile on another"
    );
    assert_eq!(replay("00 00", Vec::new()), "the board has no tiles");
}

#[test]
fn a_record_beyond_the_limit_is_refused_before_its_first_move() {
    let moves = vec![recorded(Left, 0, 0); MAX_MOVES + 1];
    let mut game = game_from("10 00");
    assert_eq!(game.extend(&moves), Err(ReplayError::TooLong));
    assert_eq!(game.extend(&moves[1..]), Err(ReplayError::SlidesNothing(1)));
}

#[test]
fn times_are_exact_to_16_seconds_and_never_become_unknown() {
    let kept = |millis| MoveTime::from_millis(millis).millis();
    assert_eq!(kept(0), Some(0));
    assert_eq!(kept(16_383), Some(16_383));
    assert_eq!(kept(16_384 + 127), Some(16_384 + 64));
    assert_eq!(kept(1_064_999), Some(1_064_832));
    assert_eq!(kept(1_500_999), Some(1_500_000));
    assert_eq!(kept(u32::MAX), Some(32_767_000));
    assert_eq!(MoveTime::UNKNOWN.millis(), None);
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn any_wandering_agrees_with_a_plain_replay(
        actions in prop::collection::vec(any_action(), 1..40),
    ) {
        let mut game = LONG.clone();
        let (mut positions, mut cursor) = (plain_replay(game.record()), game.cursor());
        let mut directions: Vec<_> = game.played().iter().map(|m| m.direction).collect();
        for action in actions {
            match action {
                Action::Undo => {
                    prop_assert_eq!(game.undo().is_some(), cursor > 0);
                    cursor = cursor.saturating_sub(1);
                }
                Action::Redo => {
                    prop_assert_eq!(game.redo().is_some(), cursor < directions.len());
                    cursor = directions.len().min(cursor + 1);
                }
                Action::Seek(target) => {
                    game.seek(target);
                    cursor = directions.len().min(target);
                }
                Action::Play(direction) => {
                    if game.play(direction, MoveTime::UNKNOWN).is_none() {
                        continue;
                    }
                    if directions.get(cursor) != Some(&direction) {
                        let after = positions[cursor].after(game.played()[cursor], cursor + 1)?;
                        positions.splice(cursor + 1.., [after]);
                        directions.splice(cursor.., [direction]);
                    }
                    cursor += 1;
                }
            }
            prop_assert_eq!((game.cursor(), game.position()), (cursor, positions[cursor]));
            prop_assert_eq!(game.record().moves.len(), directions.len());
        }
    }

    #[test]
    fn undo_cannot_reroll_a_spawn(mut game in any_game()) {
        let try_each = |game: &mut Game| Direction::ALL.map(|way| {
            let turn = game.play(way, MoveTime::UNKNOWN)?;
            assert_eq!(game.undo().as_ref(), Some(&turn));
            game.forget_redo();
            Some(turn)
        });
        let first = try_each(&mut game);
        prop_assert_eq!(try_each(&mut game), first);
    }
}
