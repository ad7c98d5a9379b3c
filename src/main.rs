//! Mounts the page.

/// Smaller than the standard allocator, and quicker.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
fn main() {
    page::shell::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This game runs in a browser: start it with scripts/run.");
    std::process::exit(2);
}
