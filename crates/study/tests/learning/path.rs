use game::{Direction, Moment, Position, Size};
use study::path::{Activity, Grade, Item, Path, Standing, Tally};
use study::practice::{Lesson, Mistake, RatedGame};
use study::puzzle::Puzzle;
use study::stage::Stage;

const STORED: &str = include_str!("../../../../tests/fixtures/path-v1.txt");
const TODAY: Moment = Moment::new(1_800_000_000_000, 0);

/// Presses Next so many times, and names what came.
fn walk(standing: &mut Standing, steps: usize, grade: Grade) -> String {
    let step = |_| {
        let Activity::Item(item) = standing.next(TODAY) else {
            panic!("nothing is due");
        };
        standing.path.note(item, grade, TODAY.unix_millis);
        match item {
            Item::Lesson(lesson) => lesson.name(),
            Item::Puzzle(_) => "?",
            Item::Stage(stage) => stage.name,
        }
    };
    Vec::from_iter((0..steps).map(step)).join(" ")
}

fn puzzles(standing: &mut Standing, count: usize, grade: Grade) -> Vec<Puzzle> {
    Vec::from_iter((0..count).map(|_| {
        let number = standing.puzzle();
        standing.path.note(Item::Puzzle(number), grade, 0);
        Puzzle::numbered(number).unwrap()
    }))
}

#[test]
fn version_1_is_read_and_written_and_damage_costs_only_its_line() {
    let (path, damaged) = Path::read(STORED);
    assert_eq!((path.to_string(), damaged), (STORED.to_owned(), 0));
    assert_eq!(
        path.tally(Item::Stage(Stage::ALL[1])),
        Tally {
            tries: 1,
            passed: 1,
            alone: 0
        }
    );
    let spoiled =
        format!("puzzle 0 alone 1\npuzzle 1201 alone 1\nstage 3 alone 1\n{STORED}lesson corner al");
    assert_eq!(Path::read(&spoiled), (path, 4));
}

#[test]
fn copies_merge_to_the_same_in_any_order_and_any_number_of_times() {
    let [mut ours, mut theirs] = [(); 2].map(|()| Path::read(STORED).0);
    ours.note(Item::Puzzle(1), Grade::Alone, 5);
    theirs.note(Item::Puzzle(2), Grade::Failed, TODAY.unix_millis);
    ours.merge(theirs.clone());
    theirs.merge(ours.clone());
    assert_eq!((ours.to_string().lines().count(), &ours), (7, &theirs));
}

#[test]
fn next_goes_round_a_lesson_three_puzzles_and_a_stage() {
    let mut standing = Standing::default();
    assert_eq!(
        walk(&mut standing, 11, Grade::Helped),
        "corner ? ? ? 256 row ? ? ? 512 chain"
    );
    assert_eq!(
        walk(&mut standing, 14, Grade::Helped),
        "? ? ? 1024 direction ? ? ? 2048 rescue ? ? ? 256"
    );

    let mut winner = Standing {
        largest: 11,
        ..Standing::default()
    };
    assert_eq!(
        walk(&mut winner, 11, Grade::Alone),
        "second-row ? ? ? 2048 turn ? ? ? 4096 recovery"
    );
    assert_eq!(walk(&mut winner, 8, Grade::Alone), "? ? ? 8192 ? ? ? 442");
    assert_eq!(
        winner
            .path
            .tally(Item::Puzzle(Puzzle::number_on(TODAY.day())))
            .tries,
        1
    );
}

#[test]
fn a_due_mistake_comes_first_and_earlier_lessons_carry_over() {
    let mut standing = Standing::default();
    standing.progress.finish(Lesson::Corner);
    assert_eq!(
        standing.next(TODAY),
        Activity::Item(Item::Lesson(Lesson::FullRow))
    );
    let mistake = Mistake::new(Position::opening(Size::CLASSIC, 42), 0, Direction::Up);
    standing.progress.miss(mistake, Moment::new(0, 0));
    assert_eq!(standing.next(TODAY), Activity::Mistakes);
}

#[test]
fn puzzles_follow_the_rating_which_only_first_tries_change() {
    let (mut strong, mut weak) = (Standing::default(), Standing::default());
    let start = strong.path.puzzle_rating();
    let (solved, missed) = (
        puzzles(&mut strong, 12, Grade::Alone),
        puzzles(&mut weak, 12, Grade::Failed),
    );
    assert!(weak.path.puzzle_rating() < start && start + 200 < strong.path.puzzle_rating());
    assert!(solved[11].difficulty > missed[11].difficulty + 150);

    let before = weak.path.puzzle_rating();
    weak.path
        .note(Item::Puzzle(missed[0].number), Grade::Alone, 0);
    assert_eq!(weak.path.puzzle_rating(), before);
    assert!(
        missed
            .iter()
            .skip(1)
            .all(|it| weak.path.tally(Item::Puzzle(it.number)).tries == 1)
    );
}

#[test]
fn puzzles_lean_to_the_commonest_fault() {
    let about_the_row = |faults: Vec<(String, u32)>| {
        let mut standing = Standing::default();
        let rating = Some(30);
        standing.trend.games.push(RatedGame {
            id: 1,
            size: Size::CLASSIC,
            moves: 300,
            played_at: 0,
            rating,
            faults,
        });
        puzzles(&mut standing, 16, Grade::Alone)
            .iter()
            .filter(|it| it.theme == Lesson::FullRow)
            .count()
    };
    assert!(about_the_row(vec![("opened-row".into(), 3)]) >= about_the_row(Vec::new()).max(4) + 3);
}
