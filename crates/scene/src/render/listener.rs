//! An event listener that is removed when it is dropped.

use js_sys::Function;
use web_sys::EventTarget;

pub struct Listener {
    target: EventTarget,
    event: &'static str,
    callback: Function,
}

impl Listener {
    pub fn new(target: &EventTarget, event: &'static str, callback: &Function) -> Option<Self> {
        target
            .add_event_listener_with_callback(event, callback)
            .ok()?;
        Some(Self {
            target: target.clone(),
            event,
            callback: callback.clone(),
        })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // Removal throws only for a callback that adding would have refused.
        let _ = self
            .target
            .remove_event_listener_with_callback(self.event, &self.callback);
    }
}
