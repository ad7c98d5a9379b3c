//! A language for tests: English with no plain letter, and 40% longer. Text that is left in the code
//! stands out in it, and so does a label that has too little room.

use catalogues::{Message, Piece};

pub const TAG: &str = "en-XA";

const LOWER: &str = "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúʋŵẋýž";
const UPPER: &str = "ÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚƲŴẊÝŽ";

pub fn translate(english: &[Message]) -> Vec<Message> {
    let mut messages = english.to_vec();
    for message in messages
        .iter_mut()
        .filter(|it| it.id != "language-direction")
    {
        for piece in message.variants.iter_mut().flat_map(|it| &mut it.pieces) {
            if let Piece::Text(text) = piece {
                *text = disguise(text);
            }
        }
    }
    messages
}

/// Two letters in five are doubled, so that words grow as they do in translation.
fn disguise(text: &str) -> String {
    let mut disguised = String::new();
    let mut owed = 0;
    for found in text.chars() {
        let accented = match found {
            'a'..='z' => LOWER.chars().nth(found as usize - 'a' as usize),
            'A'..='Z' => UPPER.chars().nth(found as usize - 'A' as usize),
            _ => None,
        };
        disguised.push(accented.unwrap_or(found));
        owed += 2;
        if let Some(accented) = accented.filter(|_| owed > 2) {
            disguised.extend(accented.to_lowercase());
            owed -= 5;
        }
    }
    disguised
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_no_plain_letter_and_is_two_fifths_longer() {
        let text = super::disguise("Back to my game: 2048 x 2");
        assert!(!text.contains(|c: char| c.is_ascii_alphabetic()) && text.contains("2048"));
        assert_eq!(super::disguise("Back to my game").chars().count(), 21);
    }
}
