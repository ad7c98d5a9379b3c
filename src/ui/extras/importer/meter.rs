use crate::ui::notices::Notices;

/// Shows progress in tenths, since a screen reader speaks every change.
pub struct Meter {
    notices: Notices,
    tenths: Option<u8>,
}

impl Meter {
    pub fn new(notices: Notices) -> Self {
        Self {
            notices,
            tenths: None,
        }
    }

    pub fn show(&mut self, doing: &str, share: f32) {
        let tenths = (share * 10.0) as u8;
        if self.tenths.replace(tenths) != Some(tenths) {
            self.notices
                .inform(format!("{doing}… {}%", tenths * 10), None);
        }
    }

    pub fn clear(&self) {
        if self.tenths.is_some() {
            self.notices.clear_info();
        }
    }
}
