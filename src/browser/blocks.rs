//! Loads the 3D board's own wasm module.

use std::cell::{Cell, RefCell};

use futures::future;
use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::download::{self, DownloadError};

#[wasm_bindgen(module = "/src/web/load-scene.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadScene)]
    async fn load_scene(url: &str, wasm: &Uint8Array) -> Result<JsValue, JsValue>;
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

const SCRIPT: &str = "scene.js";

thread_local! {
    static LOADED: RefCell<Option<SceneModule>> = const { RefCell::new(None) };
    static IMPORTS: Cell<u32> = const { Cell::new(0) };
}

/// The module, ready to make scenes.
#[derive(Clone)]
pub struct SceneModule(Function);

impl SceneModule {
    /// Fetches it once.
    pub async fn load() -> Result<Self, DownloadError> {
        if let Some(module) = LOADED.with_borrow(Clone::clone) {
            return Ok(module);
        }
        // The script is downloaded first so that it is checked, and a bad copy in a cache replaced.
        let (_, wasm) = future::try_join(
            download::fetch_array(SCRIPT),
            download::fetch_array("scene_bg.wasm"),
        )
        .await?;
        // The browser remembers a failed import by its address, so a retry needs another.
        let url = match IMPORTS.replace(IMPORTS.get() + 1) {
            0 => download::address(SCRIPT),
            earlier => format!("{}?retry={earlier}", download::address(SCRIPT)),
        };
        let class = download::unless_stalled(load_scene(&url, &wasm)).await?;
        let module = Self(class.map_err(|_| DownloadError::Failed)?.unchecked_into());
        LOADED.set(Some(module.clone()));
        Ok(module)
    }

    /// Fills a container with a 3D board, unless the browser has no WebGL2 to give.
    pub fn create(
        &self,
        container: &HtmlElement,
        on_lost: impl FnMut() + 'static,
    ) -> Option<Scene> {
        let on_lost = Closure::<dyn FnMut()>::new(on_lost);
        let made = Reflect::construct(&self.0, &Array::of2(container, on_lost.as_ref()));
        Some(Scene {
            exported: made.ok()?.unchecked_into(),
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
