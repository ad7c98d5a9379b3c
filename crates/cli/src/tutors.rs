//! The networks that are built in, each unpacked when its size is first met.

use std::sync::{LazyLock, OnceLock};

use coach::network_file;
use coach::tutor::Tutor;
use game::Size;

/// By the name of a size's network of points, all the networks of that size.
const NETWORKS: [(&str, &[&[u8]]); 3] = [
    (
        "3x3.bin",
        &[include_bytes!("../../../public/coach/3x3.bin")],
    ),
    (
        "3x4.bin",
        &[include_bytes!("../../../public/coach/3x4.bin")],
    ),
    (
        "weights.bin",
        &[
            include_bytes!("../../../public/coach/weights.bin"),
            include_bytes!("../../../public/coach/odds.bin"),
        ],
    ),
];

/// A tutor for the caller alone, which shares its networks and its solved games with all others.
pub fn for_size(size: Size) -> Tutor {
    static WITHOUT_NETWORK: LazyLock<Tutor> = LazyLock::new(Tutor::default);
    static LOADED: [OnceLock<Tutor>; NETWORKS.len()] = [const { OnceLock::new() }; NETWORKS.len()];

    let mut networks = NETWORKS.into_iter().zip(&LOADED);
    match networks.find(|((name, _), _)| network_file(size) == Some(name)) {
        Some(((_, files), tutor)) => tutor.get_or_init(|| load(files)).clone(),
        None => WITHOUT_NETWORK.clone(),
    }
}

fn load(files: &[&[u8]]) -> Tutor {
    let mut tutor = Tutor::default();
    for file in files {
        tutor.load(file).expect("the built-in networks are sound");
    }
    tutor
}
