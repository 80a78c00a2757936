//! Which formats a command asks for, and where each file goes.

use std::io::{IsTerminal, Write, stdout};
use std::path::{Path, PathBuf};

use langkah::lab::Files;
use langkah_core::{message, text};
use serde::Serialize;

use super::arguments::Outputs;
use crate::console::{Console, Failure};
use crate::input::STANDARD_INPUT;
use crate::output;

pub struct Destinations {
    /// Each file with its format.
    targets: Vec<(PathBuf, String)>,
    /// The format for standard output.
    printed: Option<String>,
    pub no_caption: bool,
}

impl Destinations {
    /// A file's format is that of its ending, unless it is the only one and a format is named. Standard
    /// output gets the `usual` format; beside files, only if it `always` does. No file may be an input.
    pub fn new(
        console: &Console,
        outputs: Outputs,
        usual: &str,
        always: bool,
        inputs: &[&Path],
    ) -> Result<Self, Failure> {
        let Outputs { lab_format: format, lab_out: mut paths, no_caption } = outputs;
        paths.retain(|path| path != Path::new(STANDARD_INPUT));
        let (is_single, mut targets) = (paths.len() == 1, Vec::new());
        for path in paths {
            let real = path.canonicalize().ok();
            if real.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == real) {
                return Err(
                    console.refuse(&message!("out-is-in", path = path.display().to_string()))
                );
            }
            output::check_folder(&path).map_err(|problem| console.refuse(&problem))?;
            let ending = path.extension().map(|ending| ending.to_string_lossy().into_owned());
            let chosen = if is_single {
                output::format_of(format.clone(), ending)
            } else {
                ending.or(format.clone())
            };
            targets.push((path, chosen.unwrap_or(usual.to_owned())));
        }
        let usual = (!console.json).then(|| usual.to_owned());
        let printed = if targets.is_empty() { format.or(usual) } else { usual.filter(|_| always) };
        if !console.json
            && stdout().is_terminal()
            && printed
                .as_ref()
                .is_some_and(|format| text::find_name(format, &["png", "docx", "word"]).is_some())
        {
            return Err(console.refuse(&message!("maze-png-needs-file")));
        }
        Ok(Self { targets, printed, no_caption })
    }

    pub fn formats(&self) -> Vec<String> {
        let mut formats: Vec<_> =
            self.targets.iter().map(|(_, format)| format).chain(&self.printed).cloned().collect();
        formats.sort();
        formats.dedup();
        formats
    }

    /// Whether people get the text on standard output.
    pub fn prints_text(&self, console: &Console) -> bool {
        !console.json && self.printed.as_ref().is_some_and(|format| text::same_name(format, "text"))
    }

    pub fn write_files(&self, console: &Console, files: &Files) -> Result<(), Failure> {
        for (path, format) in &self.targets {
            let bytes = files.get(format).unwrap_or_default();
            let bytes = if text::same_name(format, "csv") {
                &output::for_spreadsheets(bytes)
            } else {
                bytes
            };
            output::write(console, path, bytes)?;
        }
        Ok(())
    }

    /// Writes the files, and then the reply or what stands for it. JSON leaves out what went into files.
    pub fn write<R: Serialize>(
        &self,
        console: &Console,
        mut reply: R,
        files: fn(&mut R) -> &mut Files,
    ) -> Result<(), Failure> {
        self.write_files(console, files(&mut reply))?;
        if console.json {
            if self.printed.is_none() {
                *files(&mut reply) = Files::default();
            }
            return console.reply(&reply, String::new);
        }
        let bytes = self
            .printed
            .as_ref()
            .and_then(|format| files(&mut reply).get(format))
            .unwrap_or_default();
        Ok(stdout().write_all(bytes).and_then(|()| stdout().flush())?)
    }
}
