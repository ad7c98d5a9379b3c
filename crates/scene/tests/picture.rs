//! That the 3D board can be read: its framing, numbers, colours and shapes.
use game::frame::Palette;
use game::{Cell, MAX_RANK, Rank, Size, tile_value};
use scene::camera::Camera;
use scene::layout::{self, BLOCK_BEVEL, BLOCK_HALF, LIFT, POP_SCALE, Point};
use scene::numerals::{self, ALPHABET, Glyph};
use scene::palette::{self, Colour};
use scene::pose::Block;
use scene::{mesh, sprites};

/// The upright rectangle round some points on the canvas.
struct Bounds {
    low: [f32; 2],
    high: [f32; 2],
}

impl Bounds {
    fn of(camera: &Camera, points: impl IntoIterator<Item = Point>) -> Self {
        let shown: Vec<_> = points
            .into_iter()
            .map(|point| camera.project(point))
            .collect();
        let along = |axis: usize| shown.iter().map(move |point| point[axis]);
        Self {
            low: [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min)),
            high: [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max)),
        }
    }

    fn of_block(camera: &Camera, block: &Block) -> Self {
        let face = |middle| layout::corners(middle, [BLOCK_HALF * block.scale; 2]);
        Self::of(camera, [block.base, block.top()].into_iter().flat_map(face))
    }

    fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.low[axis] < other.high[axis] && other.low[axis] < self.high[axis])
    }

    fn is_on_canvas(&self) -> bool {
        self.low
            .iter()
            .chain(&self.high)
            .all(|edge| edge.abs() <= 1.0)
    }
}

fn sizes() -> impl Iterator<Item = Size> {
    (2..=8).flat_map(|rows| (2..=8).map(move |cols| Size::new(rows, cols).unwrap()))
}

/// For a container of the flat board's shape.
fn camera(size: Size) -> Camera {
    Camera::framing(size, f32::from(size.cols()) / f32::from(size.rows()))
}

/// A block at rest, in mid-pop, and lifted.
fn stances(size: Size, cell: Cell, rank: Rank) -> [Block; 3] {
    let [x, y] = layout::cell_centre(size, cell);
    [(0.0, 1.0), (0.0, POP_SCALE), (LIFT, 1.0)].map(|(z, scale)| Block {
        id: 0,
        rank,
        base: [x, y, z],
        scale,
    })
}

#[test]
fn no_block_hides_anothers_number() {
    for size in sizes() {
        let camera = camera(size);
        let outlines =
            |cell| stances(size, cell, 1).map(|block| (cell, Bounds::of_block(&camera, &block)));
        let blocks: Vec<_> = size.cells().flat_map(outlines).collect();
        for cell in size.cells() {
            // One rectangle round every number that the cell can hold.
            let glyphs = (1..=MAX_RANK).flat_map(|rank| {
                sprites::label(&stances(size, cell, rank)[0], Palette::Warm).collect::<Vec<_>>()
            });
            let number = Bounds::of(
                &camera,
                glyphs.flat_map(|glyph| layout::corners(glyph.centre, glyph.half)),
            );
            for (other, block) in blocks.iter().filter(|(other, _)| *other != cell) {
                assert!(
                    !block.overlaps(&number),
                    "{other:?} hides {cell:?} on {size}"
                );
            }
        }
    }
}

#[test]
fn the_tray_and_every_block_are_in_view_on_any_canvas() {
    for size in sizes() {
        for camera in [
            camera(size),
            Camera::framing(size, 0.2),
            Camera::framing(size, 5.0),
        ] {
            assert!(
                Bounds::of(&camera, mesh::tray(size).positions).is_on_canvas(),
                "{size}"
            );
            for block in size.cells().flat_map(|cell| stances(size, cell, 1)) {
                assert!(
                    Bounds::of_block(&camera, &block).is_on_canvas(),
                    "{block:?} on {size}"
                );
            }
        }
    }
}

#[test]
fn the_tray_fills_its_container() {
    for size in sizes() {
        let Bounds { low, high } = Bounds::of(&camera(size), mesh::tray(size).positions);
        let shares = [0, 1].map(|axis| (high[axis] - low[axis]) / 2.0);
        assert!(shares[0].max(shares[1]) > 0.89, "{size}: {shares:?}");
        assert!(shares[0].min(shares[1]) > 0.7, "{size}: {shares:?}");
    }
}

#[test]
fn the_first_cell_is_at_the_top_left() {
    let [block, ..] = stances(Size::CLASSIC, Cell::default(), 1);
    let [across, up] = camera(Size::CLASSIC).project(block.top());
    assert!(across < -0.5 && up > 0.5);
}

/// Reads glyphs by their places, as a player does.
fn read(mut glyphs: Vec<Glyph>) -> String {
    let place = |glyph: &Glyph| (-glyph.offset[1], glyph.offset[0]);
    glyphs.sort_by(|a, b| place(a).partial_cmp(&place(b)).unwrap());
    glyphs
        .iter()
        .map(|glyph| ALPHABET[usize::from(glyph.index)])
        .collect()
}

#[test]
fn every_number_reads_as_its_value_and_fits_the_flat_of_its_face() {
    for rank in 1..=MAX_RANK {
        let value = tile_value(rank);
        assert_eq!(read(numerals::label(rank)), value.to_string());
        assert_eq!(read(numerals::points(rank)), format!("+{value}"));
        for Glyph { offset, size, .. } in numerals::label(rank) {
            let reach = |axis: usize| offset[axis].abs() + size[axis] / 2.0;
            assert!(reach(0).max(reach(1)) < BLOCK_HALF - BLOCK_BEVEL, "{value}");
        }
    }
}

/// As WCAG defines it.
fn luminance(colour: Colour) -> f32 {
    let [red, green, blue] = colour.map(|channel| match channel {
        ..=0.04045 => channel / 12.92,
        _ => ((channel + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn every_block() -> impl Iterator<Item = (u8, Palette)> {
    let palettes = [
        Palette::Warm,
        Palette::Classic,
        Palette::Clear,
        Palette::Black,
    ];
    (1..=MAX_RANK).flat_map(move |rank| palettes.map(|it| (rank, it)))
}

#[test]
fn every_ink_has_the_contrast_of_body_text() {
    for (rank, colours) in every_block() {
        let finish = palette::finish(rank, colours);
        let [wood, ink] = [finish.wood, finish.ink].map(|colour| luminance(colour) + 0.05);
        let contrast = wood.max(ink) / wood.min(ink);
        assert!(contrast >= 4.5, "rank {rank}: {contrast}");
    }
}

#[test]
fn no_two_ranks_share_a_stain() {
    for (rank, colours) in every_block() {
        for lower in 1..rank {
            assert_ne!(
                palette::finish(rank, colours).wood,
                palette::finish(lower, colours).wood
            );
        }
    }
}

#[test]
fn triangles_face_the_way_of_their_normals() {
    for mesh in sizes().map(mesh::tray).chain([mesh::block()]) {
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| mesh.positions[usize::from(index)]);
            let [u, v] = [b, c].map(|end| [0, 1, 2].map(|axis| end[axis] - a[axis]));
            let cross = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
            let normal = mesh.normals[usize::from(triangle[0])];
            let agreement: f32 = (0..3).map(|axis| cross[axis] * normal[axis]).sum();
            // The crease where the wall meets the floor is made of triangles with no area.
            assert!(agreement > -1e-6, "{triangle:?} would be culled");
        }
    }
}
