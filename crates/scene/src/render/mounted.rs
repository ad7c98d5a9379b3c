//! Puts the board in the page and decides when a frame is drawn.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, Performance, ResizeObserver, Window};

use super::canvas::Canvas;
use super::listener::Listener;
use super::renderer::Renderer;
use super::{Failure, NO_WEBGL, SET_UP_FAILED};
use crate::timeline::Timeline;
use crate::update::Update;

/// A 3D board in a container. Dropping it leaves nothing behind.
pub struct Mounted {
    observer: ResizeObserver,
    // Fields drop in order: the listeners go before the context, whose release would look like a loss.
    _listeners: [Listener; 3],
    _on_page_change: Closure<dyn Fn()>,
    painter: Rc<Painter>,
}

/// What the browser's callbacks share.
struct Painter {
    window: Window,
    document: Document,
    clock: Performance,
    timeline: RefCell<Option<Timeline>>,
    pixels: Cell<[u32; 2]>,
    /// Whether the canvas is behind the timeline or the page.
    is_stale: Cell<bool>,
    requested_frame: Cell<Option<i32>>,
    on_frame: Closure<dyn Fn()>,
    renderer: RefCell<Renderer>,
    canvas: Canvas,
}

impl Mounted {
    /// Adds a canvas to `container`. `on_lost` is called if the browser takes its context away.
    pub fn new(container: &HtmlElement, on_lost: &Function) -> Result<Self, Failure> {
        let document = container.owner_document().ok_or(SET_UP_FAILED)?;
        let canvas = Canvas::new(&document).ok_or(NO_WEBGL)?;
        Painter::new(document, canvas)
            .and_then(|painter| Self::mount(painter, container, on_lost))
            .ok_or(SET_UP_FAILED)
    }

    /// Starts whatever animation leads to this update.
    pub fn show(&self, update: &Update) {
        match &mut *self.painter.timeline.borrow_mut() {
            Some(timeline) => timeline.follow(update, self.painter.clock.now()),
            first => *first = Some(Timeline::new(update)),
        }
        self.painter.is_stale.set(true);
        self.painter.request_frame();
    }

    fn mount(painter: Rc<Painter>, container: &HtmlElement, on_lost: &Function) -> Option<Self> {
        let canvas = &painter.canvas.element;
        container.append_child(canvas).ok()?;
        let on_page_change = callback(Rc::downgrade(&painter), Painter::refit);
        let refit = on_page_change.as_ref().unchecked_ref();
        let listeners = [
            Listener::new(canvas, "webglcontextlost", on_lost)?,
            Listener::new(&painter.document, "visibilitychange", refit)?,
            // Zooming changes the pixel density, and may leave the container's size as it was.
            Listener::new(&painter.window, "resize", refit)?,
        ];
        let observer = ResizeObserver::new(refit).ok()?;
        observer.observe(container);
        painter.refit();
        Some(Self {
            observer,
            _listeners: listeners,
            _on_page_change: on_page_change,
            painter,
        })
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Painter {
    fn new(document: Document, canvas: Canvas) -> Option<Rc<Self>> {
        let window = document.default_view()?;
        let clock = window.performance()?;
        let renderer = Renderer::new(&canvas.gl, &document)?;
        Some(Rc::new_cyclic(|painter| Self {
            window,
            document,
            clock,
            timeline: RefCell::new(None),
            pixels: Cell::new([0; 2]),
            is_stale: Cell::new(false),
            requested_frame: Cell::new(None),
            on_frame: callback(painter.clone(), Self::paint),
            renderer: RefCell::new(renderer),
            canvas,
        }))
    }

    fn refit(&self) {
        let pixels = self.canvas.measure(self.window.device_pixel_ratio());
        if self.pixels.replace(pixels) != pixels {
            self.is_stale.set(true);
        }
        self.request_frame();
    }

    fn can_be_seen(&self) -> bool {
        let has_area = !self.pixels.get().contains(&0);
        has_area && !self.document.hidden() && !self.canvas.gl.is_context_lost()
    }

    fn request_frame(&self) {
        if self.is_stale.get() && self.requested_frame.get().is_none() && self.can_be_seen() {
            let on_frame = self.on_frame.as_ref().unchecked_ref();
            let request = self.window.request_animation_frame(on_frame);
            self.requested_frame.set(request.ok());
        }
    }

    fn paint(&self) {
        self.requested_frame.set(None);
        let timeline = self.timeline.borrow();
        let Some(timeline) = timeline.as_ref().filter(|_| self.can_be_seen()) else {
            return;
        };
        // Not the frame's own timestamp, which can be earlier than the update that asked for it.
        let now = self.clock.now();
        self.canvas.resize(self.pixels.get());
        let mut renderer = self.renderer.borrow_mut();
        renderer.draw(&timeline.pose(now), self.pixels.get());
        self.is_stale.set(timeline.is_moving(now));
        self.request_frame();
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        if let Some(request) = self.requested_frame.get() {
            // Cancelling never throws.
            let _ = self.window.cancel_animation_frame(request);
        }
    }
}

/// Holds the painter weakly, so that no cycle outlives the board.
fn callback(painter: Weak<Painter>, method: fn(&Painter)) -> Closure<dyn Fn()> {
    Closure::new(move || {
        if let Some(painter) = painter.upgrade() {
            method(&painter);
        }
    })
}
