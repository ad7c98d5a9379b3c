//! The 64-bit FNV-1a hash. It tells things apart; it does not resist forgery. Stored formats rely on it.

/// The hash of these bytes.
pub fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    extend(0xcbf2_9ce4_8422_2325, bytes)
}

/// The fingerprint of the bytes that gave `hash`, followed by these.
pub fn extend(hash: u64, bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(hash, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
