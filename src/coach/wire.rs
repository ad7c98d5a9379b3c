//! The bytes of the protocol's types: fields in order, little-endian, with a byte for a variant.

use super::advice::{Advice, Band, Effort, MoveAdvice, Scale, Verdict};
use super::protocol::{Failure, Request, Response};
use super::weights::WeightsError;
use crate::game::{Board, Direction, Size};

/// A value that can be part of a message.
pub trait Wire: Sized {
    /// Appends it.
    fn put(&self, out: &mut Vec<u8>);

    /// Reads it off the front of `input`. `None` if the bytes there are not one.
    fn take(input: &mut &[u8]) -> Option<Self>;
}

macro_rules! wire_numbers {
    ($($number:ty),+) => {$(
        impl Wire for $number {
            fn put(&self, out: &mut Vec<u8>) {
                out.extend(self.to_le_bytes());
            }

            fn take(input: &mut &[u8]) -> Option<Self> {
                let bytes = input.split_off(..size_of::<Self>())?;
                bytes.try_into().ok().map(Self::from_le_bytes)
            }
        }
    )+};
}

/// One list of fields serves both directions, so they cannot disagree.
macro_rules! wire_struct {
    ($name:ty { $($field:ident),+ }) => {
        impl Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)+
            }

            fn take(input: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Wire::take(input)?),+ })
            }
        }
    };
}

macro_rules! wire_enum {
    ($name:ty { $($tag:literal => $variant:ident $(($($field:ident),+))?),+ }) => {
        impl Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                match self {$(
                    Self::$variant $(($($field),+))? => {
                        out.push($tag);
                        $($($field.put(out);)+)?
                    }
                )+}
            }

            fn take(input: &mut &[u8]) -> Option<Self> {
                match u8::take(input)? {
                    $($tag => {
                        $($(let $field = Wire::take(input)?;)+)?
                        Some(Self::$variant $(($($field),+))?)
                    })+
                    _ => None,
                }
            }
        }
    };
}

wire_numbers!(u8, u32, f32);

wire_struct! { MoveAdvice { value, band, risk } }
wire_struct! { Advice { scale, moves } }
wire_struct! { Verdict { best, band, forced, scale, value, cost, risk, safest_risk } }

wire_enum! { Option<MoveAdvice> { 0 => None, 1 => Some(advice) } }
wire_enum! { Direction { 0 => Up, 1 => Down, 2 => Left, 3 => Right } }
wire_enum! { Effort { 0 => Quick, 1 => Hint } }
wire_enum! { Scale { 0 => Points, 1 => Heuristic } }
wire_enum! { Band { 0 => Best, 1 => Good, 2 => Inaccuracy, 3 => Mistake, 4 => Blunder } }
wire_enum! {
    WeightsError { 0 => NotWeights, 1 => Version(found), 2 => Truncated, 3 => Checksum, 4 => Malformed }
}
wire_enum! {
    Failure { 0 => Unreadable, 1 => Weights(error), 2 => NotReady, 3 => BatchTooLong, 4 => IllegalMove }
}
wire_enum! {
    Request { 0 => Weights(file), 1 => Advise(board, effort), 2 => Grade(moves) }
}
wire_enum! {
    Response { 0 => Started, 1 => Ready, 2 => Advice(advice), 3 => Verdicts(all), 4 => Failed(why) }
}

impl Wire for bool {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        u8::take(input)?.try_into().ok()
    }
}

impl Wire for Board {
    fn put(&self, out: &mut Vec<u8>) {
        out.extend([self.size().rows(), self.size().cols()]);
        out.extend(self.ranks());
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        let size = Size::new(u8::take(input)?, u8::take(input)?)?;
        Self::from_ranks(size, input.split_off(..size.area())?)
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, out: &mut Vec<u8>) {
        self.0.put(out);
        self.1.put(out);
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        Some((A::take(input)?, B::take(input)?))
    }
}

impl<T: Wire> Wire for [T; 4] {
    fn put(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.put(out));
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        let mut next = || T::take(input);
        Some([next()?, next()?, next()?, next()?])
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u32).put(out);
        self.iter().for_each(|item| item.put(out));
    }

    /// Grows as items are read, so a false length reserves nothing.
    fn take(input: &mut &[u8]) -> Option<Self> {
        (0..u32::take(input)?).map(|_| T::take(input)).collect()
    }
}
