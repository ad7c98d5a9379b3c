//! Runs the program in a folder of the test's own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use game::{Direction, Game, MoveTime, Origin, Session};
use serde_json::Value;

pub struct Folder(pub PathBuf);

pub struct Run {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Folder {
    /// Empty, and named after the test that is running.
    pub fn new() -> Self {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
            .join("terminal")
            .join(test);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    /// The arguments are separated by spaces.
    pub fn spawn(&self, arguments: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, b"")
    }

    pub fn feed(&self, arguments: &str, input: &[u8]) -> Run {
        let mut child = self.spawn(arguments);
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: String::from_utf8_lossy(&output.stdout).into_owned(),
            err: String::from_utf8(output.stderr).unwrap(),
            bytes: output.stdout,
        }
    }
}

impl Run {
    /// Off a terminal, success leaves nothing on standard error: no progress either.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!((self.code, self.err.as_str()), (0, ""));
        self
    }

    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> Self {
        assert!(self.err.contains(cause), "{}", self.err);
        assert_eq!(self.code, code);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        let lines = self
            .out
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines
            .inspect(|line| assert_eq!(line["version"], 1))
            .collect()
    }
}

/// Played by turning the four directions in order, to the end or for so many tries.
pub fn careless_game(size: &str, seed: u64, tries: usize) -> Session {
    let mut game = Game::new(size.parse().unwrap(), seed);
    for direction in Direction::ALL.into_iter().cycle().take(tries) {
        game.play(direction, MoveTime::UNKNOWN);
    }
    Session::new(game, Origin::Fresh, seed, 0)
}
