//! A kind of exercise, and then a class list or a table of answers: as text, or as the XML of a workbook's sheet.
#![no_main]

mod common;

use langkah::lab::{ExerciseRequest, MarkRequest};
use langkah::{Api, Source};

#[path = "../../crates/langkah/tests/workbook.rs"]
mod workbook;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (kind, table) = common::first_line(input);
    let table = if table.starts_with(b"<") { workbook::with_rows(table) } else { table.to_vec() };
    let (api, mut request) = (Api::new(), ExerciseRequest::new(kind));
    _ = api.class_list(Source::new(&table[..]));
    request.difficulty = Some("easy".to_owned());
    if let Ok(reply) = api.exercise(&request) {
        _ = api.mark(&MarkRequest::new(reply.set), Some(Source::new(&table[..])));
    }
});
