//! The build script of each crate whose tests read real games of other programs.

/// They are not ours to ship.
const SAMPLES: &str = "../../../shared/samples";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_samples)");
    println!("cargo::rerun-if-changed=Cargo.toml");
    if std::path::Path::new(SAMPLES).is_dir() {
        println!("cargo::rerun-if-changed={SAMPLES}");
        println!("cargo::rustc-cfg=has_samples");
    }
}
