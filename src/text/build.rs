//! The build script. It makes a Rust item of each English message, so that the compiler finds a
//! missing or unused message and a wrong placeholder.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use catalogues::{FOLDER, Message, Part};

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    // The splitter follows relocations to tell which code only a later part reaches.
    if env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }

    let english = catalogues::read(Path::new(FOLDER), "en");
    let english = english.unwrap_or_else(|cause| panic!("{cause}"));
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    let write = |name: &str, code: String| {
        fs::write(Path::new(&out).join(name), code).expect("it is writable")
    };
    write(
        "first_screen.rs",
        items(&english, Part::FirstScreen) + &languages(),
    );
    write("more.rs", items(&english, Part::More));
}

/// A constant for each message without variables, and a struct for each with.
fn items(english: &[Message], part: Part) -> String {
    let mut code = String::new();
    for (index, message) in english.iter().enumerate().filter(|(_, it)| it.part == part) {
        let label = format!(
            "Label {{ index: {index}, english: {:?} }}",
            message.compile(message)
        );
        let variables = message.variables();
        if variables.is_empty() {
            let name = message.id.to_uppercase().replace('-', "_");
            _ = writeln!(code, "pub const {name}: Label = {label};");
            continue;
        }
        let words = message.id.split('-');
        let name: String = words.map(|it| it[..1].to_uppercase() + &it[1..]).collect();
        let fields: String = variables
            .iter()
            .map(|it| format!("pub {it}: Value<'a>,"))
            .collect();
        let values: String = variables.iter().map(|it| format!("self.{it},")).collect();
        _ = writeln!(
            code,
            "pub struct {name}<'a> {{ {fields} }}
            impl {name}<'_> {{ pub fn text(self) -> String {{ {label}.with(&[{values}]) }} }}"
        );
    }
    code
}

/// The tag of each catalogue, and its language's name for itself.
fn languages() -> String {
    let tags = catalogues::tags(Path::new(FOLDER));
    // The `catalogues` program reports a translation that cannot be read.
    let name = |tag: &String| {
        let source = fs::read_to_string(format!("{FOLDER}/{tag}.ftl")).unwrap_or_default();
        let mut messages = catalogues::parse(&source).into_iter().flatten();
        let message = messages.find(|it| it.id == "language-name");
        message.map_or_else(|| tag.clone(), |it| it.compile(&it))
    };
    let named: Vec<_> = tags.iter().map(|tag| (tag, name(tag))).collect();
    format!(
        "pub const TAGS: &str = \"{} en-XA\";\npub const NAMES: &[(&str, &str)] = &{named:?};\n",
        tags.join(" ")
    )
}
