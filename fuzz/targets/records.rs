//! A game and a format to convert to, or else `log`, and then a file.
#![no_main]

mod common;

use std::ops::ControlFlow;

use langkah::{Api, Language, RecordLine, RecordsRequest, Source};
use langkah_arena::Scoreboard;
use langkah_arena::log::Reader;

fn convert(request: &RecordsRequest, file: &[u8]) -> Vec<RecordLine> {
    let mut lines = Vec::new();
    _ = Api::new().records(request, Source::new(file), |line| {
        lines.push(line);
        ControlFlow::Continue(())
    });
    lines
}

fn read_log(file: &[u8]) -> Option<()> {
    let reader = Reader::new(file).ok()?;
    let mut scoreboard = Scoreboard::new(reader.plan.clone()).ok()?;
    scoreboard.add_log(reader).ok()?;
    scoreboard.results(&[], Language::English);
    Some(())
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (settings, file) = common::first_line(input);
    let Some((game, format)) = settings.split_once(' ') else {
        read_log(file);
        return;
    };
    let mut request = RecordsRequest::new(game);
    request.to = Some(format.to_owned());
    for line in convert(&request, file) {
        let (Some(text), None) = (&line.text, &line.error) else { continue };
        let again = convert(&request, text.as_bytes());
        let again: Vec<_> = again.iter().map(|line| (&line.error, &line.position)).collect();
        assert_eq!(again, [(&None, &line.position)], "{text}");
    }
});
