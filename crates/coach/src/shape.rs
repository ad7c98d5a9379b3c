//! The sizes that have a network.

use game::Size;

use super::bitboard::Bounds;

/// A size that has a network. A board with more rows than columns is transposed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    ThreeByThree,
    ThreeByFour,
    FourByFour,
}

impl Shape {
    /// The shape of this size or of its transpose.
    pub const fn of(size: Size) -> Option<Self> {
        match (size.rows(), size.cols()) {
            (3, 3) => Some(Self::ThreeByThree),
            (3, 4) | (4, 3) => Some(Self::ThreeByFour),
            (4, 4) => Some(Self::FourByFour),
            _ => None,
        }
    }

    #[inline]
    pub const fn size(self) -> Size {
        match self {
            Self::ThreeByThree => const { Size::new(3, 3).unwrap() },
            Self::ThreeByFour => const { Size::new(3, 4).unwrap() },
            Self::FourByFour => Size::CLASSIC,
        }
    }

    #[inline]
    pub const fn bounds(self) -> Bounds {
        Bounds::of(self.size()).expect("every shape fits a bitboard")
    }
}

/// The file in `public/coach` that holds the network for a size. `None` if the size needs none.
pub const fn network_file(size: Size) -> Option<&'static str> {
    match Shape::of(size) {
        Some(Shape::ThreeByThree) => Some("3x3.bin"),
        Some(Shape::ThreeByFour) => Some("3x4.bin"),
        Some(Shape::FourByFour) => Some("weights.bin"),
        None => None,
    }
}
