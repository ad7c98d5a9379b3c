//! Whether a review means something. `--nocapture` shows the figures.

use coach::{Band, Effort, Review, moves_to_grade};
use game::{Direction, Game, Size};

use crate::support::{Player, engine, odds_of_losing};

fn review(game: &Game) -> Review {
    let verdicts = moves_to_grade(game).map(|(board, way)| engine().grade(&board, way).unwrap());
    Review::new(game, &verdicts.collect::<Vec<_>>()).unwrap()
}

fn assert_players_rank_in_order(size: Size, games: u64, moves: usize) {
    let accuracy = |player: Player, games: u64| {
        let reviews = (1..=games).map(|seed| review(&player.play(size, seed, moves)));
        reviews.map(|r| r.accuracy.unwrap()).sum::<f32>() / games as f32
    };
    let random = accuracy(Player::Random, games);
    let corner = accuracy(Player::Corner, games);
    let engine = accuracy(Player::Engine, 1);
    println!("{size} accuracy: random {random:.1}, corner {corner:.1}, engine {engine:.1}");
    assert!(random < corner && corner < engine && engine > 98.0);
}

#[test]
fn the_network_ranks_random_then_corner_then_engine() {
    assert_players_rank_in_order(Size::CLASSIC, 3, 150);
}

#[test]
fn the_heuristic_ranks_random_then_corner_then_engine() {
    assert_players_rank_in_order(Size::new(3, 3).unwrap(), 3, 60);
}

#[test]
fn a_deeper_search_upholds_the_costliest_moves() {
    let mut game = Player::Random.play(Size::CLASSIC, 5, usize::MAX);
    let costliest = review(&game).costliest;
    assert_eq!(costliest.len(), 5);
    for graded in costliest {
        game.seek(graded.index);
        let deeper = engine().advise(game.board(), Effort::Hint);
        let band = deeper.moves[graded.played.index()].unwrap().band;
        assert!(band.is_flagged(), "{:?}", game.board());
    }
}

/// A blunder by the rules alone: at least even odds of losing at once, where another move is sure
/// to last three turns.
#[test]
fn planted_blunders_are_found() {
    let mut planted = 0;
    for seed in 1..=100 {
        let mut game = Player::Corner.play(Size::CLASSIC, seed, usize::MAX);
        game.undo();
        let board = *game.board();
        let odds = |way, turns| odds_of_losing(&board, way, turns);
        let mut ways = Direction::ALL.into_iter();
        let Some(blunder) = ways.clone().find(|&way| odds(way, 1) >= Some(0.5)) else {
            continue;
        };
        if ways.any(|way| odds(way, 3) == Some(0.0)) {
            let verdict = engine().grade(&board, blunder).unwrap();
            assert_eq!(verdict.band, Band::Blunder, "{board:?}");
            assert!(verdict.risk >= 0.5 && verdict.safest_risk == 0.0);
            planted += 1;
        }
    }
    println!("{planted} planted blunders, all found");
    assert!(planted >= 10);
}
