//! Loads the 3D board's own wasm module.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{address, page};

#[wasm_bindgen(module = "/src/web/load-scene.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadScene)]
    async fn load_scene(url: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// The `Scene` that `src/bin/scene.rs` exports.
    type Exported;
    #[wasm_bindgen(method, catch)]
    fn show(this: &Exported, frame: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn free(this: &Exported) -> Result<(), JsValue>;
}

thread_local! {
    static LOADED: RefCell<Option<SceneModule>> = const { RefCell::new(None) };
    static FAILURES: Cell<u32> = const { Cell::new(0) };
}

/// The module, ready to make scenes.
#[derive(Clone)]
pub struct SceneModule(Function);

impl SceneModule {
    /// Fetches it once. `None` if the download failed.
    pub async fn load() -> Option<Self> {
        if LOADED.with_borrow(Option::is_none) {
            // The browser remembers a failed import by its address, so a retry needs another.
            let name = match FAILURES.get() {
                0 => "scene.js".to_owned(),
                failures => format!("scene.js?retry={failures}"),
            };
            match load_scene(&address::asset(&name)).await {
                Ok(class) => LOADED.set(Some(Self(class.unchecked_into()))),
                Err(_) => FAILURES.set(FAILURES.get() + 1),
            }
        }
        LOADED.with_borrow(Clone::clone)
    }

    /// Fills a container with a 3D board, or says why it cannot.
    pub fn create(
        &self,
        container: &HtmlElement,
        on_lost: impl FnMut() + 'static,
    ) -> Result<Scene, String> {
        let on_lost = Closure::<dyn FnMut()>::new(on_lost);
        let made = Reflect::construct(&self.0, &Array::of2(container, on_lost.as_ref()));
        Ok(Scene {
            exported: made
                .map_err(|thrown| page::error_message(&thrown))?
                .unchecked_into(),
            _on_lost: on_lost,
        })
    }
}

/// A 3D board. Dropping it frees all that it holds.
pub struct Scene {
    exported: Exported,
    _on_lost: Closure<dyn FnMut()>,
}

impl Scene {
    /// Shows an encoded frame, and says whether that worked.
    pub fn show(&self, frame: &[u8]) -> bool {
        self.exported.show(frame).is_ok()
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        _ = self.exported.free();
    }
}
