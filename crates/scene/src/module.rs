//! The 3D board's wasm module. The page imports it on demand and talks to it through `Scene`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::Function;
    use scene::{render::Mounted, wire};
    use wasm_bindgen::prelude::*;
    use web_sys::HtmlElement;

    /// A 3D board. `free()` removes it and releases all that it holds.
    #[wasm_bindgen]
    pub struct Scene(Mounted);

    #[wasm_bindgen]
    impl Scene {
        /// Fills `container` with a canvas, or throws and leaves it as it was.
        /// `on_lost` is called if the browser takes the WebGL context away.
        #[wasm_bindgen(constructor)]
        pub fn new(container: &HtmlElement, on_lost: &Function) -> Result<Self, JsError> {
            Mounted::new(container, on_lost)
                .map(Self)
                .map_err(JsError::new)
        }

        /// Shows a frame packed by `wire::encode`. Other bytes throw and change nothing.
        pub fn show(&self, bytes: &[u8]) -> Result<(), JsError> {
            let update = wire::decode(bytes).ok_or_else(|| JsError::new("That is not a frame."))?;
            self.0.show(&update);
            Ok(())
        }
    }
}

fn main() {}
