//! `train`, run as a process: what it refuses before any training begins.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

/// What it says in an empty folder, which it must leave empty.
#[track_caller]
fn refusal(arguments: &[impl AsRef<OsStr>]) -> String {
    let test = std::thread::current().name().unwrap().to_owned();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("train")
        .join(test);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let mut train = Command::new(env!("CARGO_BIN_EXE_train"));
    let output = train.args(arguments).current_dir(&folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn bad_arguments_get_the_usage() {
    for arguments in [&[][..], &["1", "0", "out"], &["1", "1", "out", "5x5"]] {
        assert!(refusal(arguments).starts_with("usage: train"));
    }
}

#[test]
fn a_missing_network_is_named() {
    assert!(refusal(&["curves", "1", ".", "out"]).starts_with("cannot use ./3x3.bin: "));
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_named() {
    use std::os::unix::ffi::OsStrExt;
    assert_eq!(
        refusal(&[OsStr::from_bytes(b"caf\xe9")]),
        "caf\u{fffd} is not UTF-8\n"
    );
}
