//! Clicks on the first screen, whose elements last as long as the page.
//!
//! Leptos's `on:click` can delegate, replace and remove its listener. None of that is needed here,
//! and its code would be in the first load.

use std::sync::Arc;

use leptos::html::Button;
use leptos::tachys::html::node_ref::{NodeRefAttr, NodeRefContainer, node_ref};
use web_sys::{Element, MouseEvent};

use crate::browser::page;

#[derive(Clone)]
pub struct OnClick(Arc<dyn Fn(MouseEvent) + Send + Sync>);

/// An attribute for any element that is built once: `<button {..on_click(press)}>`.
pub fn on_click(
    handler: impl Fn(MouseEvent) + Send + Sync + 'static,
) -> NodeRefAttr<Button, OnClick> {
    node_ref(OnClick(Arc::new(handler)))
}

impl NodeRefContainer<Button> for OnClick {
    fn load(self, element: &Element) {
        page::listen(element, "click", move |event| (self.0)(event));
    }
}
