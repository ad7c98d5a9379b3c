//! What comes of believing the hints, on 4x4.

use coach::simulated::Habits;
use coach::tutor::{Played, Skill, Tutor};
use game::{Board, Cell, Direction, Game, MoveTime, Size};

use crate::percent;
use crate::players::Known;

fn corner(board: &Board) -> Option<Cell> {
    let corners = [(0, 0), (0, 3), (3, 0), (3, 3)].map(|(row, col)| Cell { row, col });
    corners
        .into_iter()
        .find(|&it| board.get(it) == board.highest())
}

/// Plays until 2048 is made or no move is left.
fn play(seed: u64, mut choose: impl FnMut(&Board) -> Option<Direction>) -> Game {
    let mut game = Game::new(Size::CLASSIC, seed);
    while game.board().highest() < 11
        && let Some(way) = choose(game.board())
    {
        game.play(way, MoveTime::UNKNOWN);
    }
    game
}

/// The casual player, with a hint whenever at most one cell is empty.
pub fn lift(tutor: &mut Tutor, games: u64) {
    let mut known = Known::new(Habits::CASUAL, Size::CLASSIC);
    let (viewpoint, mut hints) = (known.skill().into(), 0);
    let wins = (1..=games).filter(|&seed| {
        let game = play(seed, |board| match board.empty_cells().count() {
            2.. => known.player.choose(board),
            _ => {
                hints += 1;
                tutor.outlook(board, viewpoint).best
            }
        });
        game.board().highest() == 11
    });
    println!("wins: {}", percent(wins.count(), games as usize));
    println!("hints a game: {}", hints / games);
}

pub fn following_all(tutor: &mut Tutor, games: u64) {
    let ([mut wins, mut turns, mut out, mut early, mut early_out], mut worst) = ([0; 5], 0);
    for seed in 1..=games {
        let game = play(seed, |board| {
            tutor.outlook(board, Skill::default().into()).best
        });
        wins += usize::from(game.board().highest() == 11);
        let count = |moves: usize| {
            let boards = game
                .positions()
                .take(moves)
                .map(|it| it.board)
                .filter(|it| it.highest() >= 6);
            boards.fold((0, 0), |(all, out), it| {
                (all + 1, out + usize::from(corner(&it).is_none()))
            })
        };
        let (whole, opening) = (count(usize::MAX), count(200));
        (turns, out, early, early_out) = (
            turns + whole.0,
            out + whole.1,
            early + opening.0,
            early_out + opening.1,
        );
        worst = worst.max(100 * opening.1 / opening.0);
    }
    println!("wins: {}", percent(wins, games as usize));
    println!(
        "turns from a 64 on with the largest tile in no corner: {}",
        percent(out, turns)
    );
    println!(
        "the same in the first 200 moves: {}, and {worst}% in the worst game",
        percent(early_out, early)
    );
}

/// Moves that take a 128 or more from a corner where the casual player kept it.
pub fn leaving_the_corner(tutor: &mut Tutor, games: u64) {
    const TRIALS: u64 = 200;
    let mut known = Known::new(Habits::CASUAL, Size::CLASSIC);
    let (mut leaving, mut good, mut cost) = (0, 0, 0.0);
    for seed in 1..=games {
        let (game, skill) = known.play(seed);
        for Played {
            board, direction, ..
        } in Played::all_of(&game).into_iter().step_by(15)
        {
            let Some(own) = corner(&board).filter(|_| (7..11).contains(&board.highest())) else {
                continue;
            };
            let slid = |way| board.slide(way).expect("the move is legal").0;
            let keeps = |way| slid(way).get(own) == slid(way).highest();
            let outlook = tutor.outlook(&board, skill.into());
            for (way, verdict) in outlook
                .legal()
                .filter(|it| keeps(direction) && !keeps(it.0))
            {
                leaving += 1;
                if verdict.is_nearly_best() {
                    good += 1;
                    cost += known.real_chance(slid(direction), 11, TRIALS)
                        - known.real_chance(slid(way), 11, TRIALS);
                }
            }
        }
    }
    println!("called good or best: {}", percent(good, leaving));
    println!(
        "those cost {:.1} points beside the player's own move",
        100.0 * cost / good as f32
    );
}
