//! What two copies of one game are to each other, wherever they meet: in two tabs, after a crash or
//! in a restore.

use game::Session;
use game::fingerprint::fingerprint;

/// The low bits of an id, which all copies of a game share.
const SHARED_BITS: u32 = 48;

/// A copy beside one that is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// It has nothing that the kept one lacks.
    Known,
    /// It has all that the kept one has, and more.
    Newer,
    /// Each has moves that the other lacks, so they are two games.
    Apart,
}

/// The same for all copies of a game, also after they went different ways.
pub const fn family(id: u64) -> u64 {
    id & ((1 << SHARED_BITS) - 1)
}

pub fn relation(copy: &Session, kept: &Session) -> Relation {
    if family(copy.details.id) != family(kept.details.id) {
        return Relation::Apart;
    }
    let has_all = copy.game.has_played(&kept.game);
    match (has_all, kept.game.has_played(&copy.game)) {
        (true, true) if copy.details.revision > kept.details.revision => Relation::Newer,
        (_, true) => Relation::Known,
        (true, false) => Relation::Newer,
        (false, false) => Relation::Apart,
    }
}

/// Gives a copy that went its own way another id of its family. The id comes from its moves, so two
/// tabs that do this agree.
pub fn set_apart(copy: &mut Session) {
    let moves = copy.game.record().moves.iter();
    let hash = fingerprint(moves.map(|played| played.direction.index() as u8));
    copy.details.id = copy.details.id.wrapping_add((hash | 1) << SHARED_BITS);
}
