//! The canvas and its WebGL context, both given up when it is dropped.

use wasm_bindgen::JsCast;
use web_sys::{Document, HtmlCanvasElement, WebGl2RenderingContext, WebglLoseContext};

const MAX_DENSITY: f64 = 2.0;
/// Size containment keeps the drawing buffer's size from feeding back into the layout.
const STYLE: [(&str, &str); 4] = [
    ("display", "block"),
    ("width", "100%"),
    ("height", "100%"),
    ("contain", "size"),
];

pub struct Canvas {
    pub element: HtmlCanvasElement,
    pub gl: WebGl2RenderingContext,
}

impl Canvas {
    /// One that is not yet in the page. `None` without WebGL2.
    pub fn new(document: &Document) -> Option<Self> {
        let element = create_element(document)?;
        element.set_attribute("aria-hidden", "true").ok()?;
        for (property, value) in STYLE {
            element.style().set_property(property, value).ok()?;
        }
        // The defaults are the ones wanted: antialiasing, depth and premultiplied alpha.
        let gl = element.get_context("webgl2").ok()??.unchecked_into();
        Some(Self { element, gl })
    }

    /// The width and height in pixels that its place in the page calls for. This forces a layout.
    pub fn measure(&self, density: f64) -> [u32; 2] {
        [self.element.client_width(), self.element.client_height()]
            .map(|side| (f64::from(side) * density.min(MAX_DENSITY)).round() as u32)
    }

    /// Sizes the drawing buffer. That blanks it, so a frame must follow in the same task.
    pub fn resize(&self, [width, height]: [u32; 2]) {
        if [self.element.width(), self.element.height()] != [width, height] {
            self.element.set_width(width);
            self.element.set_height(height);
        }
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        // Browsers allow only a few live contexts, and would count this one until it is collected.
        if let Ok(Some(extension)) = self.gl.get_extension("WEBGL_lose_context") {
            extension
                .unchecked_into::<WebglLoseContext>()
                .lose_context();
        }
        self.element.remove();
    }
}

pub fn create_element(document: &Document) -> Option<HtmlCanvasElement> {
    Some(document.create_element("canvas").ok()?.unchecked_into())
}
