//! Values and elements of the first screen, which last as long as the page.
//!
//! Leptos's `StoredValue`, `NodeRef` and `on:click` can also be disposed of, replaced and removed.
//! None of that is needed here, and for each type its code would be in the first load.

use std::cell::{Ref, RefCell, RefMut};
use std::sync::Arc;

use leptos::html::Button;
use leptos::prelude::{Notify, Track, Trigger};
use leptos::tachys::html::node_ref::{NodeRefAttr, NodeRefContainer, node_ref};
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::browser::page;

/// A handle to a value that is never dropped.
pub struct Lasting<T: 'static>(&'static SendWrapper<RefCell<T>>);

impl<T> Lasting<T> {
    pub fn new(value: T) -> Self {
        Self(Box::leak(Box::new(SendWrapper::new(RefCell::new(value)))))
    }

    pub fn read_value(self) -> Ref<'static, T> {
        self.0.borrow()
    }

    pub fn write_value(self) -> RefMut<'static, T> {
        self.0.borrow_mut()
    }
}

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}

/// A lasting value whose changes can be tracked.
pub struct Watched<T: 'static>(Lasting<T>, Trigger);

impl<T: Clone> Watched<T> {
    pub fn new(value: T) -> Self {
        Self(Lasting::new(value), Trigger::new())
    }

    pub fn get(self) -> T {
        self.1.track();
        self.get_untracked()
    }

    pub fn get_untracked(self) -> T {
        self.0.read_value().clone()
    }

    pub fn set(self, value: T) {
        *self.0.write_value() = value;
        self.1.notify();
    }
}

impl<T> Clone for Watched<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Watched<T> {}

#[derive(Clone)]
pub struct OnBuild(Arc<dyn Fn(&HtmlElement) + Send + Sync>);

impl NodeRefContainer<Button> for OnBuild {
    fn load(self, element: &Element) {
        (self.0)(element.unchecked_ref());
    }
}

/// An attribute for any element that is built once: `<div {..on_build(keep)}>`.
pub fn on_build(
    take: impl Fn(&HtmlElement) + Send + Sync + 'static,
) -> NodeRefAttr<Button, OnBuild> {
    node_ref(OnBuild(Arc::new(take)))
}

pub fn on_click(
    handler: impl Fn(MouseEvent) + Send + Sync + 'static,
) -> NodeRefAttr<Button, OnBuild> {
    listening(Arc::new(handler))
}

// Not generic, so that every button shares one copy.
fn listening(handler: Arc<dyn Fn(MouseEvent) + Send + Sync>) -> NodeRefAttr<Button, OnBuild> {
    on_build(move |element| {
        let handler = Arc::clone(&handler);
        page::listen(element, "click", move |event| handler(event));
    })
}
