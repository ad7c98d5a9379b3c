//! Fills in a compiled message. The `catalogues` crate describes its form.

use super::{intl, language};

/// A message without variables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label {
    /// Its line in a compiled catalogue.
    pub(super) index: u16,
    /// In the module itself, so that English needs no download.
    pub(super) english: &'static str,
}

/// What stands for a variable.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// Written and counted as the language does.
    Number(u64),
    Text(&'a str),
}

impl Label {
    /// In the language of the moment. Tracked.
    pub fn text(self) -> String {
        self.with(&[])
    }

    pub(super) fn with(self, values: &[Value<'_>]) -> String {
        let translated = language::message(self.index.into());
        let value = |placeholder: u8| values.get(usize::from(placeholder).wrapping_sub(1));
        let holds = |condition: &str| {
            let (placeholder, key) = condition.split_at_checked(1)?;
            Some(value(placeholder.as_bytes()[0])?.matches(key))
        };
        for variant in translated
            .as_deref()
            .unwrap_or(self.english)
            .split('\u{1e}')
        {
            let mut fields = variant.split('\u{1f}');
            let pattern = fields
                .find(|field| holds(field) != Some(true))
                .unwrap_or_default();
            if fields.next().is_none() {
                let mut text = String::new();
                for found in pattern.chars() {
                    match u8::try_from(found).ok().and_then(value) {
                        Some(value) => value.write(&mut text),
                        None => text.push(found),
                    }
                }
                return text;
            }
        }
        String::new()
    }
}

impl Value<'_> {
    fn matches(self, key: &str) -> bool {
        match self {
            Self::Number(number) => key == number.to_string() || key == intl::plural(number),
            Self::Text(text) => key == text,
        }
    }

    fn write(self, text: &mut String) {
        match self {
            Self::Number(number) => *text += &intl::number(number),
            // Isolated, so that a size or a file name does not turn the words around it.
            Self::Text(words) if language::is_right_to_left() => {
                *text += &format!("\u{2068}{words}\u{2069}")
            }
            Self::Text(words) => *text += words,
        }
    }
}

impl<'a> From<&'a String> for Value<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&&'a str> for Value<'a> {
    fn from(text: &&'a str) -> Self {
        Self::Text(text)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<&$number> for Value<'_> {
            fn from(&number: &$number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}

from_numbers!(u8, u32, u64, usize);
