//! The weights file: a sparse tree of patterns, compressed.
//!
//! It is the ASCII bytes `2048`, a version byte and a zlib stream. From version 2 the stream begins
//! with the rows and the columns. Then comes the step (`u16`, little-endian), and for each level:
//!
//! 1. A 16-bit mask for each parent, with a bit for each stored rank of the next cell: all the low
//!    bytes, then all the high. The first level's parents are all patterns of three cells.
//! 2. Each stored pattern's weight less its parent's, in steps: an `i8`, or -128 and then an `i16`.

use game::Size;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::tuples::{CHILDREN, LEVELS, pattern_count};

const MAGIC: &[u8; 4] = b"2048";

/// The version that names no size, and is for 4x4.
const CLASSIC_VERSION: u8 = 1;

/// Changes with the layout of the file and with the tuples.
const VERSION: u8 = 2;

/// As [`VERSION`], for a network that gives [log odds](Output::LogOdds).
const ODDS_VERSION: u8 = 3;

/// Several times what a real file inflates to. It bounds the memory that a wrong one can take.
const MAX_INFLATED: usize = 8 << 20;

/// Stands for a delta that needs the two bytes after it.
const WIDE: i8 = i8::MIN;

/// How many parents level 0 has: every pattern of three cells.
pub const fn root_count(shape: Shape) -> usize {
    pattern_count(shape, 0) / CHILDREN
}

/// Why bytes are not the coach's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum WeightsError {
    /// It is some other file, such as a host's error page.
    #[error("the coach's data is some other file")]
    NotWeights,
    /// It has this version of the format, which this build does not read.
    #[error("the coach's data is version {0}, not version {CLASSIC_VERSION} to {ODDS_VERSION}")]
    Version(u8),
    /// It ends early.
    #[error("the coach's data is cut short")]
    Truncated,
    /// Its contents do not match their checksum.
    #[error("the coach's data fails its checksum")]
    Checksum,
    /// Its contents cannot be unpacked.
    #[error("the coach's data is damaged")]
    Malformed,
}

/// What a network's value of a board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// The further points.
    Points,
    /// The log odds that a corner player survives, in [`Self::ONE`]ths.
    LogOdds,
}

impl Output {
    /// The value that stands for log odds of 1.
    pub const ONE: f32 = 4096.0;
}

/// The stored patterns of one length, in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// For each stored pattern of the level above, a bit for each of its children that is stored.
    pub children: Vec<u16>,
    /// For each stored pattern, its weight less its parent's, in steps.
    pub deltas: Vec<i16>,
}

/// The network as it is shipped. A pattern that is not stored has its parent's weight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// The boards that it values.
    pub shape: Shape,
    pub output: Output,
    /// The value that one step of a weight stands for.
    pub step: u16,
    /// The patterns of four, five and six cells.
    pub levels: [Level; LEVELS],
}

impl Weights {
    /// Reads a weights file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        let (version, inflated) = inflate(file)?;
        let mut input = inflated.as_slice();
        let weights = Self::read(version, &mut input).filter(|_| input.is_empty());
        weights.ok_or(WeightsError::Malformed)
    }

    fn read(version: u8, input: &mut &[u8]) -> Option<Self> {
        let [rows, cols] = match version {
            CLASSIC_VERSION => [4, 4],
            _ => take_pair(input)?,
        };
        let shape = Shape::of(Size::new(rows, cols)?)?;
        let step = u16::from_le_bytes(take_pair(input)?);
        let mut levels = <[Level; LEVELS]>::default();
        let mut parents = root_count(shape);
        for level in &mut levels {
            let (low, high) = (input.split_off(..parents)?, input.split_off(..parents)?);
            let masks = low.iter().zip(high);
            level.children = masks.map(|(&l, &h)| u16::from_le_bytes([l, h])).collect();
            let stored = level.children.iter().map(|mask| mask.count_ones() as usize);
            parents = stored.sum();
            let deltas = (0..parents).map(|_| match input.split_off_first()?.cast_signed() {
                WIDE => take_pair(input).map(i16::from_le_bytes),
                narrow => Some(narrow.into()),
            });
            level.deltas = deltas.collect::<Option<_>>()?;
        }
        Some(Self {
            shape,
            output: match version {
                ODDS_VERSION => Output::LogOdds,
                _ => Output::Points,
            },
            step,
            levels,
        })
    }

    /// Writes a weights file. Like bytes lie together, so that each run gets its own Huffman code.
    pub fn to_bytes(&self) -> Vec<u8> {
        let size = self.shape.size();
        // 4x4 keeps the version that every build reads.
        let (version, mut body) = match (self.output, self.shape) {
            (Output::LogOdds, _) => (ODDS_VERSION, vec![size.rows(), size.cols()]),
            (_, Shape::FourByFour) => (CLASSIC_VERSION, Vec::new()),
            _ => (VERSION, vec![size.rows(), size.cols()]),
        };
        body.extend(self.step.to_le_bytes());
        for level in &self.levels {
            for half in 0..2 {
                body.extend(level.children.iter().map(|mask| mask.to_le_bytes()[half]));
            }
            for &delta in &level.deltas {
                let narrow = i8::try_from(delta).unwrap_or(WIDE);
                body.push(narrow.cast_unsigned());
                if narrow == WIDE {
                    body.extend(delta.to_le_bytes());
                }
            }
        }
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&body, 6);
        [MAGIC.as_slice(), &[version], &packed].concat()
    }
}

/// The version in the header, and the unpacked zlib stream after it, which ends in an Adler-32 checksum.
fn inflate(file: &[u8]) -> Result<(u8, Vec<u8>), WeightsError> {
    match file.strip_prefix(MAGIC) {
        Some(
            &[
                version @ (CLASSIC_VERSION | VERSION | ODDS_VERSION),
                ref packed @ ..,
            ],
        ) => decompress_to_vec_zlib_with_limit(packed, MAX_INFLATED)
            .map(|body| (version, body))
            .map_err(|error| match error.status {
                TINFLStatus::FailedCannotMakeProgress => WeightsError::Truncated,
                TINFLStatus::Adler32Mismatch => WeightsError::Checksum,
                _ => WeightsError::Malformed,
            }),
        Some(&[other, ..]) => Err(WeightsError::Version(other)),
        _ if MAGIC.starts_with(file) => Err(WeightsError::Truncated),
        _ => Err(WeightsError::NotWeights),
    }
}

fn take_pair(input: &mut &[u8]) -> Option<[u8; 2]> {
    input.split_off(..2)?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Weights {
        let mut roots = vec![0; root_count(Shape::ThreeByFour)];
        roots[5] = 0x8001;
        let level = |children, deltas| Level { children, deltas };
        Weights {
            shape: Shape::ThreeByFour,
            output: Output::Points,
            step: 300,
            levels: [
                level(roots, vec![127, -128]),
                level(vec![0, 0x0100], vec![i16::MAX]),
                level(vec![0b110], vec![-127, i16::MIN]),
            ],
        }
    }

    #[test]
    fn a_file_reads_back() {
        for output in [Output::Points, Output::LogOdds] {
            let weights = Weights { output, ..sample() };
            assert_eq!(Weights::from_bytes(&weights.to_bytes()), Ok(weights));
        }
    }

    #[test]
    fn a_file_cut_anywhere_is_truncated() {
        let file = sample().to_bytes();
        for length in 0..file.len() {
            let read = Weights::from_bytes(&file[..length]);
            assert_eq!(read, Err(WeightsError::Truncated), "at {length}");
        }
    }

    #[test]
    fn no_flipped_bit_gives_other_weights() {
        let file = sample().to_bytes();
        for bit in 0..file.len() * 8 {
            let mut damaged = file.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            if let Ok(weights) = Weights::from_bytes(&damaged) {
                // The version says only what the same weights stand for.
                let output = Output::Points;
                assert_eq!(Weights { output, ..weights }, sample(), "bit {bit}");
            }
        }
    }

    #[test]
    fn errors_name_their_cause() {
        let changed = |at: usize| {
            let mut file = sample().to_bytes();
            file[at] ^= 2;
            Weights::from_bytes(&file).unwrap_err()
        };
        assert_eq!(changed(0), WeightsError::NotWeights);
        assert_eq!(changed(MAGIC.len()), WeightsError::Version(VERSION ^ 2));
        let last = sample().to_bytes().len() - 1;
        assert_eq!(changed(last), WeightsError::Checksum);
    }

    #[test]
    fn deltas_must_match_their_masks() {
        for deltas in [vec![1], vec![1, 2, 3]] {
            let mut weights = sample();
            weights.levels[2].deltas = deltas;
            let read = Weights::from_bytes(&weights.to_bytes());
            assert_eq!(read, Err(WeightsError::Malformed));
        }
    }
}
