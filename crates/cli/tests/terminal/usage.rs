use std::io::Write;

use crate::support::Folder;

#[test]
fn every_command_has_help_with_an_example() {
    for command in ["", "hint", "review", "solve", "play", "convert"] {
        let help = Folder::new().run(&format!("{command} --help")).ok().out;
        assert!(
            help.contains(&format!("\n  twenty48 {command}")) && help.contains("--json"),
            "{help}"
        );
    }
    assert!(
        Folder::new()
            .run("--version")
            .ok()
            .out
            .contains(env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("", "Usage"),
        ("dance", "dance"),
        ("review", "<FILE>"),
        ("solve", "BOARD"),
        ("solve 1200 --goal 100", "power of two"),
        ("solve 1200 --goal 8 --score", "cannot be used with"),
        ("solve 1200 --memory lots", "--memory"),
        ("play --size 9x9", "from 2x2 to 8x8"),
        ("play --games 0", "--games"),
        ("play --threads 0", "--threads"),
        ("convert game.txt --to pdf", "link, vrs, game"),
    ] {
        assert_eq!(Folder::new().run(arguments).fails(2, cause).out, "");
    }
}

#[test]
fn a_reader_that_leaves_early_is_no_failure() {
    let mut child = Folder::new().spawn("hint");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1200\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
