//! Follows updates and says where everything is at any moment. It holds no clock and no rules.

use game::frame::{Role, Tile, TileId};
use game::{Size, Status};

use super::easing::{self, Span, Tween};
use super::layout::{self, LIFT, POP_SCALE, TABLE_MARGIN};
use super::pose::{Block, Burst, Halo, Pose};
use super::update::{Look, Transition, Update};

// Durations, as multiples of the slide's.
const POP: f64 = 1.2;
const BURST: f64 = 4.0;
const ENDING: f64 = 4.0;
const SHAKE: f64 = 3.0;
const SPARKS: f64 = 8.0;

/// How much a ghost shrinks on its way, so that it passes inside the block it joins.
const GHOST_SHRINK: f32 = 0.2;
const SHAKE_REACH: f32 = 0.7 * TABLE_MARGIN;

/// One tile's animation.
#[derive(Clone, Copy, Debug)]
struct Track {
    tile: Tile,
    place: [Tween; 2],
    growth: Span,
}

/// It outlives its turn, so that the next move cuts short neither the pop nor the particles.
#[derive(Clone, Copy, Debug)]
struct Merge {
    tile: Tile,
    pop: Span,
    burst: Span,
}

/// The animations of one board.
#[derive(Clone, Debug)]
pub struct Timeline {
    size: Size,
    look: Look,
    tracks: Vec<Track>,
    merges: Vec<Merge>,
    slide: Span,
    winner: Option<TileId>,
    lift: Tween,
    sparks: Span,
    fade: Tween,
    shake: Span,
}

impl Timeline {
    /// An update's position, at rest.
    pub fn new(update: &Update) -> Self {
        let tiles = update.tiles.iter();
        Self {
            size: update.size,
            look: update.look,
            tracks: tiles.map(|&tile| Track::new(tile, update.size)).collect(),
            merges: Vec::new(),
            slide: Span::PAST,
            winner: winner(update),
            lift: Tween::at(f32::from(update.status == Status::Won)),
            sparks: Span::PAST,
            fade: Tween::at(f32::from(update.status == Status::Over)),
            shake: Span::PAST,
        }
    }

    /// Takes in the next update. One that cannot follow from the last is treated as a cut.
    pub fn follow(&mut self, update: &Update, now: f64) {
        match update.transition {
            Transition::Move | Transition::Undo if update.size == self.size => {
                self.start_turn(update, now);
            }
            Transition::Rest if self.is_bound_for(update) => {}
            _ => *self = Self::new(update),
        }
        self.look = update.look;
        self.steer_ending(update, now);
    }

    /// Whether a later pose may differ from this moment's.
    pub fn is_moving(&self, now: f64) -> bool {
        let growths = self.tracks.iter().map(|track| track.growth);
        let spans = growths.chain([self.slide, self.sparks, self.shake]);
        spans
            .map(Span::end)
            .chain(self.merges.iter().map(Merge::end))
            .chain([self.lift.end(), self.fade.end()])
            .any(|end| now < end)
    }

    /// The board at a moment no earlier than the last update.
    pub fn pose(&self, now: f64) -> Pose {
        let blocks = self
            .tracks
            .iter()
            .filter_map(|track| self.block(track, now));
        let blocks: Vec<_> = blocks.collect();
        let bursts = self.merges.iter().filter_map(|merge| {
            Some(Burst {
                centre: layout::cell_centre(self.size, merge.tile.cell),
                rank: merge.tile.rank,
                progress: merge.burst.running(now)?,
            })
        });
        let lifted = blocks.iter().find(|block| block.base[2] > 0.0);
        Pose {
            size: self.size,
            dark: self.look.dark,
            palette: self.look.palette,
            bursts: bursts.collect(),
            halo: lifted.map(|block| Halo {
                centre: [block.base[0], block.base[1]],
                strength: self.lift.value(now),
                sparks: self.sparks.running(now),
            }),
            shake: SHAKE_REACH * self.shake.running(now).map_or(0.0, easing::wobble),
            fade: self.fade.value(now),
            blocks,
        }
    }

    fn is_bound_for(&self, update: &Update) -> bool {
        let lasting = |tile: Tile| {
            let facts = (tile.id, tile.rank, tile.cell);
            (tile.role != Role::Ghost).then_some(facts)
        };
        let tracked = self.tracks.iter().filter_map(|track| lasting(track.tile));
        let wanted = update.tiles.iter().copied().filter_map(lasting);
        update.size == self.size && tracked.eq(wanted)
    }

    fn start_turn(&mut self, update: &Update, now: f64) {
        let pace = update.look.pace;
        self.slide = Span::new(now, pace.slide_millis().into());
        let on_arrival = |slides: f64| Span::new(self.slide.end(), slides * self.slide.length);

        // Whatever waited for an unfinished slide happens now, unless that turn is being undone.
        let is_undo = update.transition == Transition::Undo;
        self.merges.retain(|merge| now < merge.end() && !is_undo);
        for merge in &mut self.merges {
            merge.pop.hurry(now);
            merge.burst.hurry(now);
        }

        let earlier = std::mem::take(&mut self.tracks);
        for &tile in &update.tiles {
            let mut track = Track::new(tile, self.size);
            match earlier.iter().find(|old| old.tile.id == tile.id) {
                Some(old) => track.set_off_from(old, self.slide),
                None => track.growth = on_arrival(POP),
            }
            self.tracks.push(track);
            if tile.role == Role::Merged {
                // The winning block has its ring and sparks instead.
                let bursts = pace.has_effects() && winner(update) != Some(tile.id);
                self.merges.push(Merge {
                    tile,
                    pop: on_arrival(POP),
                    burst: on_arrival(if bursts { BURST } else { 0.0 }),
                });
            }
        }

        let is_celebrated = |status| update.status == status && pace.has_effects() && !is_undo;
        let effect = |status, slides| match is_celebrated(status) {
            true => on_arrival(slides),
            false => Span::PAST,
        };
        self.sparks = effect(Status::Won, SPARKS);
        self.shake = effect(Status::Over, SHAKE);
    }

    fn steer_ending(&mut self, update: &Update, now: f64) {
        let slide = f64::from(update.look.pace.slide_millis());
        // An ending comes slowly once the blocks have arrived, and leaves at once.
        let steer = |tween: &mut Tween, status| match update.status == status {
            true => tween.steer(
                1.0,
                Span::new(self.slide.end().max(now), ENDING * slide),
                now,
            ),
            false => tween.steer(0.0, Span::new(now, slide), now),
        };
        steer(&mut self.lift, Status::Won);
        steer(&mut self.fade, Status::Over);
        // The last winner is remembered so that it can sink back.
        self.winner = winner(update).or(self.winner);
    }

    fn block(&self, track: &Track, now: f64) -> Option<Block> {
        let Tile { id, rank, role, .. } = track.tile;
        let slid = self.slide.progress(now);
        let grown = track.growth.progress(now);
        if grown == 0.0 || (role == Role::Ghost && slid == 1.0) {
            return None;
        }
        let merges = self.merges.iter().filter(|merge| merge.tile.id == id);
        let pop = merges
            .map(|merge| easing::bump(merge.pop.progress(now)))
            .fold(0.0, f32::max);
        let swell = match role {
            Role::Ghost => -GHOST_SHRINK * easing::ease_out(slid),
            _ => (POP_SCALE - 1.0) * pop,
        };
        let [x, y] = track.place.map(|axis| axis.value(now));
        let lift = f32::from(self.winner == Some(id)) * self.lift.value(now);
        Some(Block {
            id,
            rank: rank - u8::from(role == Role::Merged && slid < 1.0),
            base: [x, y, LIFT * lift],
            scale: easing::overshoot(grown) * (1.0 + swell),
        })
    }
}

impl Track {
    fn new(tile: Tile, size: Size) -> Self {
        Self {
            tile,
            place: layout::cell_centre(size, tile.cell).map(Tween::at),
            growth: Span::PAST,
        }
    }

    /// Slides to its cell from wherever the same tile's older track has got to.
    fn set_off_from(&mut self, old: &Self, slide: Span) {
        let now = slide.start;
        for (axis, mut moving) in self.place.iter_mut().zip(old.place) {
            moving.steer(axis.value(now), slide, now);
            *axis = moving;
        }
        self.growth = old.growth;
        self.growth.hurry(now);
    }
}

impl Merge {
    fn end(&self) -> f64 {
        self.pop.end().max(self.burst.end())
    }
}

/// The tile to lift, if the game is won.
fn winner(update: &Update) -> Option<TileId> {
    let highest = update.tiles.iter().max_by_key(|tile| tile.rank)?;
    (update.status == Status::Won).then_some(highest.id)
}
