//! The keyboard.

use game::Direction::{Down, Left, Right, Up};

use super::Command;

/// What a `keydown` event says.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// The key's physical position.
    pub code: &'a str,
    /// What it types.
    pub key: &'a str,
    /// Ctrl or Meta is down.
    pub command: bool,
    /// Alt is down.
    pub alt: bool,
    /// Shift is down.
    pub shift: bool,
}

impl KeyPress<'_> {
    /// The Latin letter typed, in upper case. On a layout with none, or under an input method, the one at that position.
    fn letter(&self) -> Option<u8> {
        match (self.key.as_bytes(), self.code.as_bytes()) {
            ([typed], _) => Some(typed.to_ascii_uppercase()),
            (_, [b'K', b'e', b'y', placed])
                if !self.key.is_ascii() || matches!(self.key, "Process" | "Unidentified") =>
            {
                Some(*placed)
            }
            _ => None,
        }
    }
}

/// The command for a key, or `None` for one that is left to the browser.
///
/// `letter_keys` is the off switch for every shortcut that types or erases a character.
pub fn command(press: &KeyPress<'_>, letter_keys: bool) -> Option<Command> {
    if press.alt {
        return None;
    }
    if press.command {
        return match (press.letter()?, press.shift) {
            (b'Z', false) => Some(Command::Undo),
            (b'Z', true) | (b'Y', false) => Some(Command::Redo),
            _ => None,
        };
    }
    let direction = match (press.key, press.code) {
        ("ArrowUp", _) => Up,
        ("ArrowDown", _) => Down,
        ("ArrowLeft", _) => Left,
        ("ArrowRight", _) => Right,
        _ if !letter_keys => return None,
        (_, "KeyW" | "KeyK" | "Numpad8") => Up,
        (_, "KeyS" | "KeyJ" | "Numpad2") => Down,
        (_, "KeyA" | "KeyH" | "Numpad4") => Left,
        (_, "KeyD" | "KeyL" | "Numpad6") => Right,
        ("Backspace", _) => return Some(Command::Undo),
        _ => return shortcut(press),
    };
    Some(Command::Move(direction))
}

fn shortcut(press: &KeyPress<'_>) -> Option<Command> {
    match (press.letter(), press.code.strip_prefix("Digit")) {
        (Some(b'?'), _) => Some(Command::Help),
        (Some(b'B'), _) => Some(Command::Read(None)),
        (Some(b'C'), _) => Some(Command::Hint),
        (Some(b'U'), _) => Some(Command::Undo),
        (Some(b'R'), _) => Some(Command::NewGame),
        (_, Some(digit)) => match *digit.as_bytes() {
            [digit @ b'1'..=b'8'] => Some(Command::Read(Some(digit - b'1'))),
            _ => None,
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press<'a>(code: &'a str, key: &'a str) -> KeyPress<'a> {
        KeyPress {
            code,
            key,
            ..KeyPress::default()
        }
    }

    fn ctrl(code: &str, key: &str, shift: bool) -> Option<Command> {
        let mut press = press(code, key);
        (press.command, press.shift) = (true, shift);
        command(&press, false)
    }

    #[test]
    fn letters_move_by_position() {
        let cases = [
            ("KeyW", "z", Up),
            ("KeyA", "ф", Left),
            ("KeyS", "S", Down),
            ("KeyL", "n", Right),
            ("KeyJ", "c", Down),
            ("Numpad4", "ArrowLeft", Left),
            ("Numpad8", "8", Up),
            ("KeyD", "Process", Right),
        ];
        for (code, key, way) in cases {
            assert_eq!(command(&press(code, key), true), Some(Command::Move(way)));
        }
        assert_eq!(command(&press("KeyZ", "w"), true), None);
    }

    #[test]
    fn undo_and_redo_go_by_the_letter_typed() {
        assert_eq!(ctrl("KeyW", "z", false), Some(Command::Undo));
        assert_eq!(ctrl("KeyZ", "я", false), Some(Command::Undo));
        assert_eq!(ctrl("KeyZ", "Z", true), Some(Command::Redo));
        assert_eq!(ctrl("KeyZ", "y", false), Some(Command::Redo));
        assert_eq!(ctrl("KeyZ", "w", false), None);
        assert_eq!(
            command(&press("KeyU", "Process"), true),
            Some(Command::Undo)
        );
    }

    #[test]
    fn other_modified_keys_are_the_browsers() {
        assert_eq!(ctrl("ArrowLeft", "ArrowLeft", false), None);
        assert_eq!(ctrl("KeyS", "s", false), None);
        let mut back = press("ArrowLeft", "ArrowLeft");
        back.alt = true;
        assert_eq!(command(&back, true), None);
    }

    #[test]
    fn the_off_switch_leaves_only_arrows() {
        for (code, key) in [
            ("KeyW", "w"),
            ("KeyB", "b"),
            ("Digit2", "é"),
            ("Slash", "?"),
            ("KeyU", "u"),
            ("KeyR", "r"),
            ("Backspace", "Backspace"),
        ] {
            assert!(command(&press(code, key), true).is_some());
            assert_eq!(command(&press(code, key), false), None);
        }
        let up = press("ArrowUp", "ArrowUp");
        assert_eq!(command(&up, false), Some(Command::Move(Up)));
    }
}
