//! Results to standard output; failures and progress to standard error.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Error, Result};
use game::Direction;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, Value, json};

/// In every JSON object. It changes when a field goes or changes its meaning.
const JSON_VERSION: u8 = 1;

pub struct Output {
    is_json: bool,
    has_failed: bool,
    progress: ProgressBar,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self {
            is_json,
            has_failed: false,
            progress: ProgressBar::hidden(),
        }
    }

    /// A bar that counts `length` things. It is drawn only if standard error is a terminal.
    pub fn progress(&mut self, length: u64, things: &'static str) -> ProgressBar {
        let template = "{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(length)
            .with_style(style)
            .with_message(things);
        self.progress = bar.with_finish(ProgressFinish::AndClear);
        self.progress.clone()
    }

    /// Prints one result, in the form that was asked for.
    pub fn result(&self, text: &str, json: Value) -> Result<()> {
        self.raw(format!("{text}\n").as_bytes(), json)
    }

    /// As [`result`](Self::result), but the bytes go out as they are.
    pub fn raw(&self, bytes: &[u8], mut json: Value) -> Result<()> {
        json["version"] = JSON_VERSION.into();
        let line = format!("{json}\n");
        let bytes = if self.is_json { line.as_bytes() } else { bytes };
        // Flushed, since a bot waits for each answer before it asks again.
        let write = || {
            io::stdout()
                .write_all(bytes)
                .and_then(|()| io::stdout().flush())
        };
        self.progress
            .suspend(write)
            .context("cannot write the output")
    }

    /// Reports an input that failed, so that the rest can go on. In JSON it gets a line too, which
    /// keeps a script's answers in step with its questions.
    pub fn failure(&mut self, input: &str, error: &Error) -> Result<()> {
        self.complain(&format!("{input}: {error:#}"));
        self.raw(
            &[],
            json!({ "input": input, "error": format!("{error:#}") }),
        )
    }

    /// Reports what ended the command. A reader that has seen enough, such as `head`, is no failure.
    pub fn abandon(&mut self, error: &Error) {
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind != Some(io::ErrorKind::BrokenPipe) {
            self.complain(&format!("{error:#}"));
            _ = self.raw(&[], json!({ "error": format!("{error:#}") }));
        }
    }

    pub fn exit_code(self) -> ExitCode {
        self.progress.finish_and_clear();
        ExitCode::from(u8::from(self.has_failed))
    }

    fn complain(&mut self, message: &str) {
        self.has_failed = true;
        _ = self
            .progress
            .suspend(|| writeln!(io::stderr(), "twenty48: {}", printable(message)));
    }
}

/// Without the control characters that a file's name could send to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// An object with a field for each direction.
pub fn by_direction(value: impl Fn(Direction) -> Value) -> Value {
    let fields = Direction::ALL.map(|way| (way.name().to_owned(), value(way)));
    Map::from_iter(fields).into()
}

/// In its own shortest digits, where widening it would show 0.1 as 0.10000000149.
pub fn number(value: f32) -> Value {
    value.to_string().parse::<f64>().ok().into()
}
