mod engines;
mod flow;
mod sentences;

use std::sync::LazyLock;

use coach::tutor::Tutor;

use super::lessons::steps_of;
use super::steps::Step;
use crate::practice::Lesson;

fn all_steps() -> impl Iterator<Item = &'static Step> + Clone {
    Lesson::ALL.iter().flat_map(|&lesson| steps_of(lesson))
}

fn tutor() -> Tutor {
    static LOADED: LazyLock<std::sync::Mutex<Tutor>> = LazyLock::new(|| {
        let mut tutor = Tutor::default();
        tutor
            .load(include_bytes!("../../../../../../public/coach/odds.bin"))
            .unwrap();
        tutor.into()
    });
    LOADED.lock().unwrap().clone()
}
