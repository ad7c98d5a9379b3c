//! Turns the Fluent catalogues into what the page reads, so that the page needs no Fluent parser.
//!
//! The build script and the `catalogues` program both include this module.
//!
//! A compiled message is one line: its variants, the most specific first, between U+001E. A variant
//! is its conditions, each followed by U+001F, then its text. A condition is a placeholder and the
//! value or plural category that it must have. Placeholders are U+0001 and up, in the alphabetical
//! order of the English message's variables.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

/// Where the catalogues are.
pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/messages");

/// Who needs a message, and so which file carries it. In English a `###` comment begins each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Scripts,
    FirstScreen,
    More,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: String,
    pub part: Part,
    pub variants: Vec<Variant>,
}

/// One whole wording of a message.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    pub conditions: Vec<Condition>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub variable: String,
    pub key: String,
    pub is_default: bool,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    Variable(String),
}

/// Reads a language's catalogue in `folder`, then its catalogue in each feature's folder below that.
/// The error names the file.
pub fn read(folder: &Path, tag: &str) -> Result<Vec<Message>, String> {
    let read_in = |folder: &Path| {
        let path = folder.join(format!("{tag}.ftl"));
        let source = fs::read_to_string(&path).map_err(|cause| cause.to_string());
        let messages = source.and_then(|source| parse(&source));
        messages.map_err(|cause| format!("{}: {cause}", path.display()))
    };
    let mut messages = read_in(folder)?;
    for feature in entries(folder).filter(|path| path.is_dir()) {
        let part = Part::More;
        let more = read_in(&feature)?.into_iter();
        messages.extend(more.map(|message| Message { part, ..message }));
    }
    Ok(messages)
}

/// The tag of each language that has a catalogue in `folder`, in order.
pub fn tags(folder: &Path) -> Vec<String> {
    let tag = |path: PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".ftl")?.to_owned());
    entries(folder).filter_map(tag).collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    BTreeSet::from_iter(entries.map(|entry| entry.path())).into_iter()
}

/// Reads a catalogue. The error names the line or the message.
pub fn parse(source: &str) -> Result<Vec<Message>, String> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("line {line}: {}", errors[0])
    })?;
    let (mut messages, mut part) = (Vec::new(), Part::Scripts);
    for entry in resource.body {
        match entry {
            Entry::ResourceComment(comment) => match comment.content[0] {
                title if title.starts_with("First screen") => part = Part::FirstScreen,
                title if title.starts_with("More") => part = Part::More,
                _ => {}
            },
            Entry::Message(message) => {
                let id = message.id.name.to_owned();
                let value = message.value.filter(|_| message.attributes.is_empty());
                let variants = value.and_then(|value| spell_out(&value, vec![Variant::default()]));
                let variants = variants.ok_or(format!(
                    "{id}: only text, variables and selectors are supported"
                ))?;
                messages.push(Message { id, part, variants });
            }
            Entry::Term(term) => return Err(format!("-{}: terms are not supported", term.id.name)),
            _ => {}
        }
    }
    Ok(messages)
}

/// Continues each variant with a pattern, in every way that its selectors allow.
fn spell_out(pattern: &Pattern<&str>, mut variants: Vec<Variant>) -> Option<Vec<Variant>> {
    for element in &pattern.elements {
        let piece = match element {
            PatternElement::TextElement { value } => Piece::Text(value.replace('\n', " ")),
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => Piece::Variable(variable(inline)?),
                Expression::Select {
                    selector,
                    variants: choices,
                } => {
                    let mut choices: Vec<_> = choices.iter().collect();
                    choices.sort_by_key(|it| {
                        (it.default, matches!(it.key, VariantKey::Identifier { .. }))
                    });
                    let before = std::mem::take(&mut variants);
                    for (start, choice) in before
                        .iter()
                        .flat_map(|start| choices.iter().map(move |it| (start, it)))
                    {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = choice.key;
                        let mut start = start.clone();
                        start.conditions.push(Condition {
                            variable: variable(selector)?,
                            key: key.to_owned(),
                            is_default: choice.default,
                        });
                        variants.extend(spell_out(&choice.value, vec![start])?);
                    }
                    continue;
                }
            },
        };
        variants
            .iter_mut()
            .for_each(|it| it.pieces.push(piece.clone()));
    }
    Some(variants)
}

fn variable(expression: &InlineExpression<&str>) -> Option<String> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    }
}

impl Message {
    /// Those that it shows or chooses by, in alphabetical order.
    pub fn variables(&self) -> BTreeSet<&str> {
        let mut names = BTreeSet::new();
        for variant in &self.variants {
            names.extend(variant.conditions.iter().map(|it| it.variable.as_str()));
            names.extend(variant.pieces.iter().filter_map(|piece| match piece {
                Piece::Variable(name) => Some(name.as_str()),
                Piece::Text(_) => None,
            }));
        }
        names
    }

    /// As one line. It must have no variable that the `english` message lacks.
    pub fn compile(&self, english: &Self) -> String {
        let variables = english.variables();
        let placeholder = |name: &str| {
            char::from(1 + variables.iter().take_while(|&&it| it != name).count() as u8)
        };
        let variants = self.variants.iter().map(|variant| {
            let mut text = String::new();
            for it in variant.conditions.iter().filter(|it| !it.is_default) {
                text += &format!("{}{}\u{1f}", placeholder(&it.variable), it.key);
            }
            for piece in &variant.pieces {
                match piece {
                    Piece::Text(words) => text += words,
                    Piece::Variable(name) => text.push(placeholder(name)),
                }
            }
            text
        });
        variants.collect::<Vec<_>>().join("\u{1e}")
    }
}
