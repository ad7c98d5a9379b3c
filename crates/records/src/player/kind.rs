use game::{Contest, Details, Origin};

/// Whose a game is. All but the first two kinds are side games, which set no best score and are
/// left out of the statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// The player's own game at a size.
    #[default]
    Own,
    /// The player's daily game.
    Daily,
    /// A game from a chosen position.
    Practice,
    /// A game that was played elsewhere.
    Imported,
    /// A copy that the coach has played in.
    Autoplay,
    /// A game against the clock, which has records of its own.
    Race,
    /// A game against a friend's score.
    Challenge,
}

impl Kind {
    /// The kind of the game with these details. By them alone, a race or a challenge is practice.
    pub const fn of(details: &Details) -> Self {
        match details.origin {
            _ if details.autoplayed => Self::Autoplay,
            Origin::Fresh => Self::Own,
            Origin::Daily(_) => Self::Daily,
            Origin::Practice => Self::Practice,
            Origin::Imported => Self::Imported,
        }
    }

    /// The kind of such a game when it is played against something.
    #[must_use]
    pub(crate) const fn in_contest(self, contest: Option<Contest>) -> Self {
        match (self, contest) {
            (Self::Practice, Some(Contest::Race { .. })) => Self::Race,
            (Self::Practice, Some(Contest::Challenge { .. })) => Self::Challenge,
            _ => self,
        }
    }

    /// Whether it is neither an own game nor a daily one.
    pub const fn is_side_game(self) -> bool {
        !matches!(self, Self::Own | Self::Daily)
    }

    /// Whether it is played against something: the day, the clock or a score.
    pub const fn is_contest(self) -> bool {
        matches!(self, Self::Daily | Self::Race | Self::Challenge)
    }

    /// `own`, `daily`, `practice`, `imported`, `autoplay`, `race` or `challenge`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Daily => "daily",
            Self::Practice => "practice",
            Self::Imported => "imported",
            Self::Autoplay => "autoplay",
            Self::Race => "race",
            Self::Challenge => "challenge",
        }
    }
}
