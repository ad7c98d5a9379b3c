/// One idea of good play, taught by a few positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lesson {
    /// Keep the largest tile in a corner.
    Corner,
    /// Keep its row full, so that the row cannot slide.
    FullRow,
    /// Keep the large tiles in order, so that one merge leads to the next.
    Chain,
    /// Never push away from that row, nor be left with no other move.
    DirectionToAvoid,
    /// Win the corner back, and make room on a full board.
    Rescue,
}

impl Lesson {
    /// In the order in which they build on each other.
    pub const ALL: &[Self] = &[
        Self::Corner,
        Self::FullRow,
        Self::Chain,
        Self::DirectionToAvoid,
        Self::Rescue,
    ];

    /// `corner`, `row`, `chain`, `direction` or `rescue`. Stored progress relies on it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::FullRow => "row",
            Self::Chain => "chain",
            Self::DirectionToAvoid => "direction",
            Self::Rescue => "rescue",
        }
    }

    /// The lesson after this one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&other| other > self)
    }
}
