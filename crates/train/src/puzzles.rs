//! Finds puzzles in the games of simulated corner players, where a tempting move fails.

use std::collections::HashSet;

use coach::simulated::{Dice, Habits, Layout, Simulated};
use game::{Board, Cell, Direction, Size};
use study::practice::Lesson;
use study::puzzle::{Aim, CORNER, COUNT, Problem, Puzzle};
use study::stage::Corner;

const QUOTAS: [(Lesson, usize); 5] = [
    (Lesson::Chain, COUNT * 6 / 20),
    (Lesson::Corner, COUNT * 3 / 20),
    (Lesson::FullRow, COUNT * 3 / 20),
    (Lesson::DirectionToAvoid, COUNT * 4 / 20),
    (Lesson::Rescue, COUNT * 4 / 20),
];

/// Puzzles from one game are at least this many moves apart.
const APART: usize = 30;

/// With more empty cells than this, there are too many new tiles for a person to think through.
const MOST_EMPTY: usize = 5;

/// A wrong move is tempting if simulated players make it this often.
const TEMPTING: f32 = 0.12;

/// How often each player of the panel tries each position.
const TRIES: usize = 8;

pub fn mine(seed: u64) -> Vec<Puzzle> {
    let mut dice = Dice::new(seed);
    let mut player = |habits| {
        Simulated::new(habits, Size::CLASSIC, dice.below(1 << 30) as u64).expect("4x4 fits")
    };
    let mut players = [Habits::BEGINNER, Habits::CASUAL, Habits::STEADY].map(&mut player);
    let mut panel = Panel(panel_habits().map(player).collect());
    let (mut puzzles, mut seen) = (Vec::<Puzzle>::new(), HashSet::new());
    for round in 0.. {
        let game = players[round % players.len()].play(dice.below(1 << 30) as u64);
        let mut boards = game.positions().map(|it| Corner::default().turn(&it.board));
        while let Some(board) = boards.next() {
            let has_room = |theme| {
                let count = puzzles.iter().filter(|it| it.theme == theme).count();
                QUOTAS.iter().any(|it| it.0 == theme && count < it.1)
            };
            let found = problems(board).find_map(|it| panel.judge(it, has_room));
            if let Some(puzzle) = found.filter(|_| seen.insert(board)) {
                // Shuffled, so that the days' puzzles vary.
                puzzles.insert(dice.below(puzzles.len() + 1), puzzle);
                boards.nth(APART);
            }
        }
        if puzzles.len() == COUNT {
            break;
        }
    }
    puzzles
}

/// Those with exactly one first move, in the fewest moves for which that holds.
fn problems(board: Board) -> impl Iterator<Item = Problem> {
    let (highest, empty) = (board.highest(), board.empty_cells().count());
    let is_fit = highest >= 6 && board.get(CORNER) == highest && empty <= MOST_EMPTY;
    let goals = (6..=highest + 1)
        .rev()
        .filter(move |&goal| board.ranks().all(|it| it != goal));
    let aims = goals
        .map(Aim::Make)
        .chain([Aim::KeepCorner])
        .filter(move |_| is_fit);
    aims.filter_map(move |aim| {
        let mut lengths = (1..=4).map(|moves| Problem { board, aim, moves });
        let shortest = match aim {
            Aim::Make(_) => lengths.find(|it| it.is_solvable()),
            // On an open board a fourth move takes long to prove, and is seldom in doubt.
            Aim::KeepCorner if empty <= 3 => lengths
                .take(if empty == 0 { 4 } else { 3 })
                .find(|it| it.solutions().nth(1).is_none()),
            Aim::KeepCorner => None,
        };
        shortest.filter(|it| it.moves > 1 && it.solutions().count() == 1)
    })
}

fn panel_habits() -> impl Iterator<Item = Habits> {
    [Layout::Snake, Layout::Rows, Layout::Wedge]
        .into_iter()
        .flat_map(|layout| {
            let styles = [
                (1.2, 1, 0.7, 0.1),
                (1.45, 1, 0.3, 0.05),
                (2.0, 1, 0.3, 0.05),
                (1.6, 1, 0.05, 0.02),
            ];
            styles.map(|(steepness, sight, haste, slips)| Habits {
                layout,
                steepness,
                sight,
                minds_fours: true,
                haste,
                slips,
            })
        })
}

/// Simulated players of many styles and skills.
struct Panel(Vec<Simulated>);

impl Panel {
    /// `None` unless a wrong move is tempting, and the solution leaves the corner in order.
    fn judge(&mut self, problem: Problem, has_room: impl Fn(Lesson) -> bool) -> Option<Puzzle> {
        let right = problem.solutions().next()?;
        let shares = self.shares(&problem.board);
        let holds = |&way: &Direction| problem.after(way).is_some_and(|(_, it)| it.has_corner());
        let wrong = Direction::ALL
            .into_iter()
            .filter(|&way| way != right && shares[way.index()] >= TEMPTING);
        let tempting = wrong
            .filter(holds)
            .max_by(|a, b| shares[a.index()].total_cmp(&shares[b.index()]))?;
        let theme = Some(theme(problem, right, tempting)).filter(|&it| has_room(it))?;

        let (mut now, mut found) = (problem, 1.0);
        while !now.is_solved() {
            let shares = self.shares(&now.board);
            found *= now
                .solutions()
                .map(|way| shares[way.index()])
                .sum::<f32>()
                .clamp(0.03, 0.97);
            let likeliest = now
                .solutions()
                .max_by(|a, b| shares[a.index()].total_cmp(&shares[b.index()]))?;
            (_, now) = now.after(likeliest)?;
        }
        // The panel has a rating of 1,000.
        let difficulty = (1_000.0 + 400.0 * ((1.0 - found) / found).log10()) as u32 / 10 * 10;
        now.has_corner().then_some(Puzzle {
            number: 0,
            problem,
            theme,
            difficulty,
        })
    }

    /// How often each move is made.
    fn shares(&mut self, board: &Board) -> [f32; 4] {
        let (mut shares, each) = ([0.0; 4], 1.0 / (TRIES * self.0.len()) as f32);
        for player in &mut self.0 {
            for way in (0..TRIES).filter_map(|_| player.choose(board)) {
                shares[way.index()] += each;
            }
        }
        shares
    }
}

fn theme(problem: Problem, right: Direction, tempting: Direction) -> Lesson {
    let is_firm = |board: &Board| {
        let row = [0, 1, 2, 3].map(|col| board.get(Cell { col, ..CORNER }));
        !row.contains(&0) && row.windows(2).all(|pair| pair[0] != pair[1])
    };
    match problem.aim {
        Aim::Make(goal) if goal > problem.board.highest() => Lesson::Corner,
        // Only a full row makes that push safe.
        Aim::Make(_) if right == Direction::Right && is_firm(&problem.board) => Lesson::FullRow,
        Aim::Make(_) => Lesson::Chain,
        Aim::KeepCorner if problem.refutation(tempting).1.has_corner() => Lesson::Rescue,
        Aim::KeepCorner => Lesson::DirectionToAvoid,
    }
}
