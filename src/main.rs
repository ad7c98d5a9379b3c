//! Mounts the page.

#[cfg(target_arch = "wasm32")]
fn main() {
    twenty48::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This game runs in a browser: start it with scripts/run.");
    std::process::exit(2);
}
