use coach::solver::Progress;
use coach::tutor::{Tutor, Viewpoint};

use super::{board, study};
use crate::analysis::agenda::{Agenda, Finding, Job, Problem, Sources, Wanted};
use crate::analysis::exact::Exact;
use crate::analysis::spawns::{Measure, SpawnMap};

const EVEN: Option<Exact> = Some(Exact([Some(0.5); 4]));

fn problem(code: &str) -> Problem {
    let study = study(code);
    (study.board(), study.target())
}

fn show(agenda: &mut Agenda, problem: Problem, slid: Option<Problem>) {
    let positions = vec![problem];
    agenda.wanted = Wanted { positions, slid };
}

/// Any outlook will do.
fn answer_outlook(agenda: &mut Agenda, (shown, _): Problem) {
    assert_eq!(agenda.next_job(), Some(Job::Outlook(shown)));
    let outlook = Tutor::default().outlook(&board("12/00"), Viewpoint::Engine);
    agenda.file(Finding::Outlook(shown, Box::new(outlook)));
}

fn begins(agenda: &mut Agenda, problem: Problem) -> bool {
    matches!(agenda.next_job(), Some(Job::Solve(begun, _)) if begun == problem)
}

#[test]
fn a_small_question_is_solved_unasked_and_what_follows_is_looked_up() {
    let (mut agenda, first, next) = (Agenda::default(), problem("120/000"), problem("012/100"));
    show(&mut agenda, first, None);
    answer_outlook(&mut agenda, first);
    assert!(begins(&mut agenda, first));
    assert_eq!(agenda.progress(), None);
    agenda.file(Finding::Solved);
    show(&mut agenda, next, None);
    assert_eq!(agenda.next_job(), Some(Job::LookUp(next)));
    agenda.file(Finding::Values(next, EVEN));
    answer_outlook(&mut agenda, next);
    assert_eq!((agenda.next_job(), agenda.take_answer()), (None, None));
    assert!(agenda.exact(next) == EVEN && agenda.outlook(next).is_some());
}

#[test]
fn a_long_solve_lets_the_board_go_first_and_can_be_cancelled() {
    let (mut agenda, first, next) = (
        Agenda::default(),
        problem("100/000/001"),
        problem("100/010/100"),
    );
    agenda.solve(first);
    assert!(begins(&mut agenda, first));
    agenda.file(Finding::Working(Progress::default()));
    show(&mut agenda, next, Some(next));
    answer_outlook(&mut agenda, next);
    let (solution, estimates) = (false, true);
    assert_eq!(
        agenda.next_job(),
        Some(Job::Map(
            next,
            Sources {
                solution,
                estimates
            }
        ))
    );
    agenda.file(Finding::Map(
        next,
        SpawnMap::new(&next.0, next.1, None).unwrap(),
    ));
    assert_eq!(agenda.next_job(), Some(Job::Continue));
    agenda.cancel();
    agenda.file(Finding::TooLarge);
    assert_eq!(agenda.next_job(), Some(Job::Forget));
    agenda.file(Finding::Nothing);
    assert_eq!(
        (agenda.next_job(), agenda.progress(), agenda.take_answer()),
        (None, None, None)
    );
}

#[test]
fn a_solution_that_was_asked_for_lasts_until_another_analysis_opens() {
    let (mut agenda, asked, earlier) = (Agenda::default(), problem("123/450"), problem("120/000"));
    agenda.solve(asked);
    assert!(begins(&mut agenda, asked));
    agenda.file(Finding::Solved);
    assert_eq!(agenda.take_answer(), Some((asked.1, true)));
    show(&mut agenda, earlier, None);
    assert_eq!(agenda.next_job(), Some(Job::LookUp(earlier)));
    agenda.file(Finding::Values(earlier, None));
    answer_outlook(&mut agenda, earlier);
    assert_eq!(agenda.next_job(), None);
    agenda.release();
    assert!(begins(&mut agenda, earlier));
    agenda.forget();
    agenda.file(Finding::Solved);
    assert_eq!(
        [agenda.next_job(), agenda.next_job()],
        [Some(Job::Forget), None]
    );
}

#[test]
fn a_missing_network_leaves_the_solver_and_a_missing_worker_the_rules() {
    let (mut agenda, shown) = (Agenda::default(), problem("120/000"));
    show(&mut agenda, shown, Some(shown));
    let outlook = agenda.next_job().unwrap();
    assert!(agenda.fail(outlook, true) && agenda.has_failed());
    let solve = agenda.next_job().unwrap();
    assert!(matches!(solve, Job::Solve(..)) && agenda.map(shown).is_none());
    agenda.fail(solve, true);
    assert_eq!(
        (agenda.next_job(), agenda.map(shown).unwrap().measure),
        (None, Measure::Risk)
    );
    agenda.retry();
    assert_eq!(agenda.next_job(), Some(outlook));
}
