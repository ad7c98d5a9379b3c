//! The tile colours, read from the style sheet: legible, and distinct for every kind of colour vision.
#![cfg(not(target_arch = "wasm32"))]

use game::frame::Palette;
use records::save::Choice;

type Vector = [f64; 3];
type Matrix = [Vector; 3];

const SHEET: &str = include_str!("../style/tiles.css");
const PALETTES: &str = include_str!("../style/palettes.css");

/// In OKLab, where about 0.02 is the least difference that can be seen.
const PLAINLY_DIFFERENT: f64 = 0.08;

/// On linear RGB, at full severity, from Machado, Oliveira and Fernandes (2009).
#[rustfmt::skip]
const VISIONS: [(&str, Matrix); 4] = [
    ("typical vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]),
    ("deuteranopia", [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]),
    ("tritanopia", [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]]),
];

fn apply(matrix: Matrix, vector: Vector) -> Vector {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum())
}

fn distance(vision: Matrix, colours: [Vector; 2]) -> f64 {
    let to_cones = [
        [0.412221, 0.536333, 0.051446],
        [0.211903, 0.680700, 0.107397],
        [0.088302, 0.281719, 0.629979],
    ];
    let to_lab = [
        [0.210454, 0.793618, -0.004072],
        [1.977998, -2.428592, 0.450594],
        [0.025904, 0.782772, -0.808676],
    ];
    let [a, b] = colours.map(|colour| {
        let seen = apply(vision, colour).map(|channel| channel.clamp(0.0, 1.0));
        apply(to_lab, apply(to_cones, seen).map(f64::cbrt))
    });
    a.iter()
        .zip(b)
        .map(|(a, b)| (a - b).powi(2))
        .sum::<f64>()
        .sqrt()
}

fn contrast(colours: [Vector; 2]) -> f64 {
    let [a, b] = colours.map(|[r, g, b]| 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    a.max(b) / a.min(b)
}

/// Whether the theme is dark, and the palette.
type Look = (bool, Palette);

/// A property of a rank's tile in linear RGB, from the last rule that applies to it.
fn colour(rank: u8, property: &str, (is_dark, palette): Look) -> Vector {
    let name = format!("{}\"]", palette.word());
    let own = PALETTES
        .split("[data-palette=\"")
        .find(|it| it.starts_with(&name));
    let sheet = [
        SHEET,
        own.and_then(|it| it.split_once('{')).unwrap_or_default().1,
    ]
    .concat();
    let applies = |selector: &str| {
        [",", ")", " "]
            .iter()
            .any(|end| selector.contains(&format!(".rank-{rank}{end}")))
            || selector.ends_with(".face ")
    };
    let rules = sheet.split('}').filter_map(|rule| rule.split_once('{'));
    let (_, body) = rules.rev().find(|(selector, _)| applies(selector)).unwrap();
    let value = body
        .split(';')
        .find(|line| line.contains(property))
        .unwrap();
    let hexes: Vec<&str> = value.split('#').skip(1).collect();
    let hex = hexes[if is_dark { hexes.len() - 1 } else { 0 }];
    [0, 2, 4].map(|at| linear(f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap()) / 255.0))
}

fn linear(channel: f64) -> f64 {
    match channel {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    }
}

fn every_tile() -> impl Iterator<Item = (u8, Look)> {
    let looks = || {
        Palette::ALL
            .iter()
            .flat_map(|&(it, _)| [(false, it), (true, it)])
    };
    (1..=game::MAX_RANK).flat_map(move |rank| looks().map(move |it| (rank, it)))
}

/// The original gave five tiles nearly the same yellow, and told them apart by their numbers.
fn every_tile_of_ours() -> impl Iterator<Item = (u8, Look)> {
    every_tile().filter(|(_, look)| look.1 != Palette::Classic)
}

#[test]
fn every_number_has_a_contrast_of_at_least_4_5() {
    for (rank, look) in every_tile() {
        let ratio = contrast(["--paint", "--number"].map(|property| colour(rank, property, look)));
        assert!(ratio >= 4.5, "rank {rank}, {look:?}: {ratio:.2}");
    }
}

#[test]
fn neighbours_in_rank_differ_plainly_for_every_kind_of_vision() {
    for (rank, look) in every_tile_of_ours().filter(|&(rank, _)| rank > 1) {
        for (name, vision) in VISIONS {
            let apart = distance(
                vision,
                [rank - 1, rank].map(|rank| colour(rank, "--paint", look)),
            );
            assert!(
                apart >= PLAINLY_DIFFERENT,
                "rank {rank}, {look:?}, {name}: {apart:.3}"
            );
        }
    }
}

#[test]
fn every_tile_up_to_131072_has_a_colour_of_its_own() {
    for (rank, look) in every_tile_of_ours().filter(|&(rank, _)| rank <= 17) {
        for other in 1..rank {
            let apart = distance(
                VISIONS[0].1,
                [rank, other].map(|rank| colour(rank, "--paint", look)),
            );
            assert!(
                apart >= 0.04,
                "ranks {other} and {rank}, {look:?}: {apart:.3}"
            );
        }
    }
}

#[test]
fn each_tile_up_to_1024_is_deeper_than_the_last() {
    let against_white =
        |rank| contrast([[1.0; 3], colour(rank, "--paint", (false, Palette::Warm))]);
    assert!((1..=10).map(against_white).is_sorted_by(|a, b| a < b));
}

#[test]
fn in_the_clear_palette_any_two_tiles_up_to_2048_differ_plainly_for_every_kind_of_vision() {
    for (rank, other) in (1..=11).flat_map(|rank| (1..rank).map(move |other| (rank, other))) {
        for (name, vision) in VISIONS {
            let apart = distance(
                vision,
                [rank, other].map(|it| colour(it, "--paint", (false, Palette::Clear))),
            );
            assert!(apart >= 0.1, "ranks {other} and {rank}, {name}: {apart:.3}");
        }
    }
}

#[test]
fn the_3d_board_has_the_colours_of_the_flat_one() {
    for (rank, look) in every_tile().filter(|&(rank, look)| rank <= 17 && !look.0) {
        let finish = scene::palette::finish(rank, look.1);
        for (property, stain) in [("--paint", finish.wood), ("--number", finish.ink)] {
            let pair = [
                colour(rank, property, look),
                stain.map(|it| linear(it.into())),
            ];
            assert!(
                distance(VISIONS[0].1, pair) < 0.001,
                "rank {rank}, {property}"
            );
        }
    }
}

#[test]
fn a_lost_3d_board_fades_toward_the_colour_of_the_page() {
    let [light, dark] = [false, true].map(|is_dark| {
        let channels = scene::palette::ground(is_dark, Palette::Warm);
        channels
            .map(|channel| format!("{:02x}", (channel * 255.0).round() as u8))
            .concat()
    });
    let token = format!("--ground: light-dark(#{light}, #{dark});");
    assert!(include_str!("../style/tokens.css").contains(&token));
}
