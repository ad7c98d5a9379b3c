//! What can be wrong with a catalogue.

use std::collections::BTreeSet;

use catalogues::{Condition, Message, Piece};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each as a line that begins with the message's id.
pub fn faults(tag: &str, messages: &[Message], english: &[Message]) -> Vec<String> {
    let Some(needed) = plural_categories(tag) else {
        return vec![format!("the plural rules of “{tag}” are not known")];
    };
    let mut faults = Vec::new();
    for message in messages
        .iter()
        .filter(|it| english.iter().all(|known| known.id != it.id))
    {
        faults.push(format!("{}: English has no such message", message.id));
    }
    for original in english {
        let found: Vec<_> = messages.iter().filter(|it| it.id == original.id).collect();
        let mut report = |fault: String| faults.push(format!("{}: {fault}", original.id));
        let [message] = found[..] else {
            report(
                if found.is_empty() {
                    "it is missing"
                } else {
                    "it is there twice"
                }
                .to_owned(),
            );
            continue;
        };
        for name in message.variables().difference(&original.variables()) {
            report(format!("${name} is not one of its placeholders"));
        }
        for name in shown(original).difference(&shown(message)) {
            report(format!("it does not show ${name}"));
        }
        for name in message.variables().union(&original.variables()) {
            choices(name, message, original, &needed)
                .into_iter()
                .for_each(&mut report);
        }
    }
    faults
}

/// The categories that whole numbers fall in.
fn plural_categories(tag: &str) -> Option<BTreeSet<String>> {
    let language: LanguageIdentifier = tag.split('-').next()?.parse().ok()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let category = |number: u32| Some(format!("{:?}", rules.select(number).ok()?).to_lowercase());
    (0..200).map(category).collect()
}

fn shown(message: &Message) -> BTreeSet<&str> {
    let pieces = message.variants.iter().flat_map(|it| &it.pieces);
    let names = pieces.filter_map(|piece| match piece {
        Piece::Variable(name) => Some(name.as_str()),
        Piece::Text(_) => None,
    });
    names.collect()
}

/// The keys of each selector on a variable. Selectors differ in the conditions that lead to them.
fn selectors<'a>(name: &str, message: &'a Message) -> Vec<BTreeSet<&'a str>> {
    let mut selectors: Vec<(&[Condition], BTreeSet<&str>)> = Vec::new();
    for conditions in message.variants.iter().map(|it| &it.conditions) {
        for (index, it) in conditions
            .iter()
            .enumerate()
            .filter(|(_, it)| it.variable == name)
        {
            match selectors
                .iter_mut()
                .find(|(before, _)| **before == conditions[..index])
            {
                Some((_, keys)) => _ = keys.insert(&it.key),
                None => selectors.push((&conditions[..index], BTreeSet::from([it.key.as_str()]))),
            }
        }
    }
    selectors.into_iter().map(|(_, keys)| keys).collect()
}

/// Where English chooses by a variable, a translation has every form that its language needs.
fn choices(
    name: &str,
    message: &Message,
    original: &Message,
    plurals: &BTreeSet<String>,
) -> BTreeSet<String> {
    let english: BTreeSet<_> = selectors(name, original).into_iter().flatten().collect();
    let mut ours = selectors(name, message);
    let is_plural = english.is_empty() || english.contains("other");
    let (needed, known) = match is_plural {
        true => (
            plurals.iter().map(String::as_str).collect(),
            BTreeSet::from(CATEGORIES),
        ),
        false => (english.clone(), english.clone()),
    };
    if ours.is_empty() && !english.is_empty() {
        ours.push(BTreeSet::from_iter(is_plural.then_some("other")));
    }
    let mut faults = BTreeSet::new();
    for keys in ours {
        faults.extend(
            needed
                .difference(&keys)
                .map(|key| format!("${name} lacks the form [{key}]")),
        );
        let unknown = keys
            .difference(&known)
            .filter(|key| key.parse::<u32>().is_err());
        faults.extend(unknown.map(|key| format!("${name} is never [{key}]")));
    }
    faults
}

#[cfg(test)]
mod tests {
    use catalogues::parse;

    const ENGLISH: &str =
        "moves = { $count ->\n [one] { $count } move\n *[other] { $count } moves\n}\n";

    fn faults(tag: &str, source: &str) -> Vec<String> {
        super::faults(tag, &parse(source).unwrap(), &parse(ENGLISH).unwrap())
    }

    #[test]
    fn a_language_needs_its_own_plural_forms() {
        assert_eq!(faults("ja", "moves = { $count }手"), [""; 0]);
        assert_eq!(
            faults("de", "moves = { $count } Züge"),
            ["moves: $count lacks the form [one]"]
        );
        assert_eq!(
            faults("ru", ENGLISH),
            [
                "moves: $count lacks the form [few]",
                "moves: $count lacks the form [many]"
            ]
        );
        assert_eq!(
            faults("ja", &ENGLISH.replace("[one]", "[won]")),
            ["moves: $count is never [won]"]
        );
    }

    #[test]
    fn keys_and_placeholders_must_be_the_english_ones() {
        assert_eq!(
            faults("ja", "steps = 手"),
            ["steps: English has no such message", "moves: it is missing"]
        );
        let wrong = [
            "moves: $total is not one of its placeholders",
            "moves: it does not show $count",
        ];
        assert_eq!(faults("ja", "moves = { $total }手"), wrong);
    }

    #[test]
    fn selectors_compile_to_whole_wordings_with_the_default_last() {
        let source = "it = { $b ->\n *[other] { $b } x\n [one] y\n [0] z\n} of { $a }";
        let message = &parse(source).unwrap()[0];
        let compiled = "\u{2}0\u{1f}z of \u{1}\u{1e}\u{2}one\u{1f}y of \u{1}\u{1e}\u{2} x of \u{1}";
        assert_eq!(message.compile(message), compiled);
    }
}
