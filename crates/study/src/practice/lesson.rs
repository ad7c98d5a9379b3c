use coach::tutor::Fault;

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
    /// Hold the second row's largest tile at the far end of the first.
    SecondRow,
    /// Merge toward that end, where the snake turns.
    Turn,
    /// Grow a tile that is stuck in the corner, or take the corner back.
    Recovery,
}

impl Lesson {
    /// In the order in which they build on each other.
    pub const ALL: &[Self] = &[
        Self::Corner,
        Self::FullRow,
        Self::Chain,
        Self::DirectionToAvoid,
        Self::Rescue,
        Self::SecondRow,
        Self::Turn,
        Self::Recovery,
    ];

    /// Stored progress relies on it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::FullRow => "row",
            Self::Chain => "chain",
            Self::DirectionToAvoid => "direction",
            Self::Rescue => "rescue",
            Self::SecondRow => "second-row",
            Self::Turn => "turn",
            Self::Recovery => "recovery",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }

    /// Whether it is for before the first win.
    pub fn is_basic(self) -> bool {
        self <= Self::Rescue
    }

    /// The lesson that helps most with a fault.
    pub const fn against(fault: Fault) -> Self {
        match fault {
            Fault::LeftCorner | Fault::MissedCorner => Self::Corner,
            Fault::OpenedRow => Self::FullRow,
            Fault::MissedChain | Fault::SplitPair | Fault::BuriedTile => Self::Chain,
            Fault::ForcedOut => Self::DirectionToAvoid,
            Fault::LessRoom | Fault::NoMerge | Fault::Risk => Self::Rescue,
        }
    }
}
