//! How much of a file is read.

/// The largest file that is read: 100 MB.
pub const MAX_FILE_BYTES: usize = 100 * 1024 * 1024;

/// How much of a file [`check_first_bytes`](super::import::check_first_bytes) needs: 64 KB.
pub const FIRST_BYTES: usize = 64 * 1024;
