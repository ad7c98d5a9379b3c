//! A [`Path`] as text, one entry a line: `puzzle 12 alone 1798175500000`.

use std::fmt;

use game::untrusted::number;

use super::{Entry, Grade, Item, Path};
use crate::practice::Lesson;
use crate::puzzle;
use crate::stage::Stage;

const GRADES: [(Grade, &str); 3] = [
    (Grade::Failed, "failed"),
    (Grade::Helped, "helped"),
    (Grade::Alone, "alone"),
];

impl Path {
    /// A damaged line costs only itself, and the second value counts such lines.
    pub fn read(text: &str) -> (Self, usize) {
        let (mut path, mut damaged) = (Self::default(), 0);
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            match read_entry(line) {
                Some(entry) => path.add(entry),
                None => damaged += 1,
            }
        }
        (path, damaged)
    }
}

fn read_entry(line: &str) -> Option<Entry> {
    let [kind, name, grade, at] = Vec::from_iter(line.split_ascii_whitespace())[..] else {
        return None;
    };
    let item = match kind {
        "lesson" => Item::Lesson(Lesson::named(name)?),
        "puzzle" => Item::Puzzle(
            number(name).filter(|it| (1..=puzzle::COUNT as u64).contains(it))? as usize,
        ),
        "stage" => Item::Stage(Stage::ALL.into_iter().find(|it| it.name == name)?),
        _ => return None,
    };
    let (grade, _) = GRADES.into_iter().find(|it| it.1 == grade)?;
    Some(Entry {
        at: number(at)?,
        item,
        grade,
    })
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &Entry { at, item, grade } in &self.0 {
            match item {
                Item::Lesson(lesson) => write!(f, "lesson {}", lesson.name())?,
                Item::Puzzle(number) => write!(f, "puzzle {number}")?,
                Item::Stage(stage) => write!(f, "stage {}", stage.name)?,
            }
            writeln!(f, " {} {at}", GRADES[grade as usize].1)?;
        }
        Ok(())
    }
}
