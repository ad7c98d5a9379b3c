//! The components, mounted in a browser over a store in memory.
#![cfg(target_arch = "wasm32")]

use std::any::Any;

use game::Direction::{Down, Left, Right};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use page::input::Command::{self, KeepGoing, Move, NewGame, Undo};
use page::shell::{App, Controller};
use records::save::MemoryStore;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement};

wasm_bindgen_test_configure!(run_in_browser);

/// The app in a container of its own. It stays mounted, since its timers may outlast a test.
struct Page {
    root: HtmlElement,
    controller: Controller,
    store: MemoryStore,
}

impl Page {
    async fn open(link: &str) -> Self {
        Self::over(MemoryStore::default(), link).await
    }

    async fn over(store: MemoryStore, link: &str) -> Self {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let controller = Controller::new(Box::new(store.clone()));
        controller.follow_link(link);
        let mounted: Box<dyn Any> = Box::new(leptos::mount::mount_to(
            root.clone(),
            move || view! { <App controller /> },
        ));
        std::mem::forget(mounted);
        TimeoutFuture::new(0).await;
        Self {
            root,
            controller,
            store,
        }
    }

    /// Gives commands in one task, and waits for the render but not for the slide.
    async fn run(&self, commands: &[Command]) {
        commands
            .iter()
            .for_each(|&command| self.controller.run(command));
        TimeoutFuture::new(0).await;
    }

    async fn until(&self, selector: &str) -> Element {
        for _ in 0..500 {
            if let Some(found) = self.find(selector) {
                return found;
            }
            TimeoutFuture::new(10).await;
        }
        panic!("{selector} never appeared in {}", self.root.inner_html());
    }

    fn find(&self, selector: &str) -> Option<Element> {
        self.root.query_selector(selector).unwrap()
    }

    fn text(&self, selector: &str) -> String {
        self.find(selector).unwrap().text_content().unwrap()
    }

    fn attribute(&self, selector: &str, name: &str) -> String {
        self.find(selector).unwrap().get_attribute(name).unwrap()
    }
}

const CORNER: &str = ".tile[data-row='0'][data-col='0']:not(.ghost)";
const AT_REST: &str = ".tiles:not(:has(.ghost))";

#[wasm_bindgen_test]
async fn a_merge_keeps_the_leading_node_and_shows_its_number_when_they_meet() {
    let page = Page::open("board=0303000000000000&seed=1").await;
    let leading = page.find(".tile[data-col='1']").unwrap();
    page.run(&[Move(Left)]).await;
    assert_eq!(page.find(CORNER).unwrap(), leading);
    assert_eq!(page.attribute(CORNER, "data-value"), "16");
    assert_eq!(page.attribute(".ghost", "data-col"), "0");
    assert_eq!(
        (page.text(CORNER), page.text("#score")),
        ("8".into(), "16".into())
    );
    page.until(AT_REST).await;
    assert_eq!(page.text(CORNER), "16");
}

#[wasm_bindgen_test]
async fn the_screen_is_at_most_one_turn_behind_and_catches_up() {
    let page = Page::open("seed=42").await;
    page.run(&[Move(Left), Move(Down), Move(Right), Move(Left)])
        .await;
    assert_eq!(page.attribute("#board", "data-moves"), "3");
    page.until("#board[data-moves='4']").await;
}

#[wasm_bindgen_test]
async fn a_restart_in_mid_slide_leaves_nothing_of_the_old_game() {
    let page = Page::open("board=5555666600000000").await;
    page.run(&[Move(Left), Move(Right), NewGame]).await;
    TimeoutFuture::new(250).await;
    assert_eq!(page.find(".tiles").unwrap().child_element_count(), 2);
    assert!(
        page.find(".tile:not([data-value='2'], [data-value='4'])")
            .is_none()
    );
    assert_eq!(page.text("#score"), "0");
}

#[wasm_bindgen_test]
async fn undo_slides_the_leading_tile_back() {
    let page = Page::open("board=0303000000000000&seed=1").await;
    let leading = page.find(".tile[data-col='1']").unwrap();
    page.run(&[Move(Left), Undo]).await;
    assert_eq!(
        page.until(".tile[data-col='1'][data-value='8']").await,
        leading
    );
    assert_eq!(page.find(".tiles").unwrap().child_element_count(), 2);
}

#[wasm_bindgen_test]
async fn the_win_holds_moves_until_it_is_answered_and_is_remembered() {
    let page = Page::open("board=0aa0000000000000&seed=1").await;
    page.run(&[Move(Left), Move(Right)]).await;
    assert_eq!(page.text(".outcome h2"), "You win!");
    assert_eq!(page.attribute("#board", "data-moves"), "1");
    page.run(&[KeepGoing]).await;
    assert!(page.find(".outcome").is_none());

    let reloaded = Page::over(page.store.clone(), "").await;
    assert_eq!(reloaded.attribute("#board", "data-status"), "playing");
    assert_eq!(reloaded.attribute(CORNER, "data-value"), "2048");
}

#[wasm_bindgen_test]
async fn the_table_holds_every_cell() {
    let page = Page::open("size=2x3&board=b00012").await;
    assert_eq!(page.text("tbody"), "2048emptyemptyempty24");
    assert_eq!(page.text("tr:last-of-type td:last-of-type"), "4");
}

#[wasm_bindgen_test]
async fn text_from_a_link_stays_text() {
    let page = Page::open("seed=<img src=x>1").await;
    let alert = page.text("[role=alert]");
    assert!(alert.contains("“<img src=x>1”"), "{alert}");
    assert!(page.find("img").is_none());
}
