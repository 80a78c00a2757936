//! The steps of the static site's build that would otherwise need programs to be installed.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use lzma_rust2::{XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

type Outcome = Result<(), Box<dyn Error>>;

/// wasm-bindgen, at the version in the lock file.
fn bind(module: &str, folder: &str) -> Outcome {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}

/// The engine has a copy of each search for each game. Unlike gzip, xz looks far enough back to
/// find them.
fn compress(file: &str, out: &str) -> Outcome {
    let mut options = XzOptions::with_preset(6);
    // Code has no alignment.
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    let mut writer = XzWriter::new(File::create(out)?, options)?;
    writer.write_all(&fs::read(file)?)?;
    writer.finish()?;
    Ok(())
}

fn main() -> Outcome {
    match &std::env::args().collect::<Vec<_>>()[..] {
        [_, step, module, folder] if step == "bind" => bind(module, folder),
        [_, step, file, out] if step == "compress" => compress(file, out),
        _ => Err("usage: bind-wasm bind MODULE FOLDER, or bind-wasm compress FILE OUT".into()),
    }
}
