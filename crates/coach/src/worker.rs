//! The coach's Web Worker: carries bytes between `postMessage` and a `Service`.

#[cfg(target_arch = "wasm32")]
fn main() {
    use coach::{Response, Service, UNNUMBERED};
    use js_sys::Uint8Array;
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    fn post(bytes: &[u8]) {
        let posted = scope().post_message(&Uint8Array::from(bytes));
        posted.expect_throw("a byte array can be cloned");
    }

    let mut service = Service::default();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        // Anything but bytes is answered as an empty message is: as unreadable.
        let bytes = event.data().dyn_into::<Uint8Array>();
        post(&service.respond(&bytes.map(|bytes| bytes.to_vec()).unwrap_or_default()));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Response::Ready.to_bytes(UNNUMBERED));
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("the coach is a Web Worker: build it for wasm32-unknown-unknown");
    std::process::ExitCode::FAILURE
}
