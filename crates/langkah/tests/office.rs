//! Word files, Moodle XML, drawn positions and experiments.

use std::io::{Cursor, Read};

use crate::common::*;
use crate::exercise::{KINDS, class, mark_table};
use langkah::lab::{CompareRequest, DrawRequest, ExerciseRequest, ExplainRequest, ReviewRequest};
use langkah::{Api, Language, Setup};

const NAME: &str = "<b>&\"=1+1";

/// The text of a Word file, once all its XML has been parsed and each picture found.
fn word_text(file: &[u8]) -> String {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let mut read = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let (links, body) = (read("word/_rels/document.xml.rels"), read("word/document.xml"));
    for target in roxmltree::Document::parse(&links)
        .unwrap()
        .descendants()
        .filter_map(|link| link.attribute("Target"))
    {
        assert!(!read(&format!("word/{target}")).is_empty());
    }
    let body = roxmltree::Document::parse(&body).unwrap();
    let mark = |node: roxmltree::Node| match node.tag_name().name() {
        "t" => node.text().unwrap_or_default().to_owned(),
        name @ ("tbl" | "drawing") => format!("[{name}]"),
        _ => String::new(),
    };
    body.descendants().map(mark).collect()
}

#[test]
fn word_files_have_tables_figures_and_numbered_captions() {
    let api = Api::new().with_language(Language::Indonesian);
    let explained = api
        .explain(
            &ExplainRequest::new(at("tree", "[[1.5,2],[0,7]]"), "alphabeta").with_format("docx"),
        )
        .unwrap();
    assert_mentions(
        &word_text(explained.files.get("docx").unwrap()),
        &["[drawing]", "Gambar 1", "[tbl]", "Tabel 1", "1,5"],
    );
    let mut request = CompareRequest::new(Setup::new("othello"), ["minimax", "alphabeta"]);
    (request.depths, request.formats) = (Some("1..2".to_owned()), vec!["docx".to_owned()]);
    assert_mentions(
        &word_text(api.compare(&request, |_, _| {}).unwrap().files.get("docx").unwrap()),
        &["Tabel 1", "Gambar 2"],
    );
    let mut request = ReviewRequest::new(after("tictactoe", "b2 b1 a1 a2 c3"));
    request.formats = vec!["docx".to_owned()];
    assert_mentions(
        &word_text(api.review(&request, None, |_, _| {}).unwrap().files.get("docx").unwrap()),
        &["Tabel 1", "Gambar 2"],
    );
}

#[test]
fn a_name_stays_text() {
    let mut request = ExerciseRequest::new("minimax");
    (request.names, request.formats) =
        (vec![NAME.to_owned()], ["docx", "moodle"].map(String::from).into());
    let files = Api::new().exercise(&request).unwrap().files;
    assert_mentions(&word_text(files.get("docx").unwrap()), &[NAME]);
    let xml =
        roxmltree::Document::parse(std::str::from_utf8(files.get("moodle").unwrap()).unwrap())
            .unwrap();
    assert!(
        xml.descendants().any(|node| node.text().is_some_and(|text| text.ends_with(NAME)))
            && !xml.descendants().any(|node| node.has_tag_name("b"))
    );
}

/// Each question is answered with what its gaps call right, in the form of Moodle's table of responses.
#[test]
fn what_moodle_takes_for_right_gets_full_marks() {
    for kind in KINDS {
        let mut request = ExerciseRequest::default();
        (request.set, request.formats) =
            (Some(class(kind, "medium", 3, 5).set), vec!["moodle".to_owned()]);
        let made = Api::new().exercise(&request).unwrap();
        let xml = roxmltree::Document::parse(
            std::str::from_utf8(made.files.get("moodle").unwrap()).unwrap(),
        )
        .unwrap();
        let mut table = "ID number\tResponse 1\n".to_owned();
        for (question, student) in
            xml.descendants().filter(|node| node.has_tag_name("questiontext")).zip(1..)
        {
            assert_eq!(question.parent().unwrap().attribute("type"), Some("cloze"));
            let html = question.first_element_child().unwrap().text().unwrap();
            for file in question.children().filter(|node| node.has_tag_name("file")) {
                assert!(
                    html.contains(&format!("@@PLUGINFILE@@/{}", file.attribute("name").unwrap()))
                        && file.text().unwrap().starts_with("iVBORw0KGgo")
                );
            }
            let right = |(gap, part): (&str, usize)| {
                let (kind, choices) = gap.split('}').next().unwrap().split_once(':').unwrap();
                let right: Vec<_> = choices
                    .split('~')
                    .filter_map(|choice| choice.strip_prefix('=')?.split(':').next())
                    .collect();
                format!(
                    "part {part}: {}",
                    if kind == "MULTIRESPONSE_H" { right.join("; ") } else { right[0].to_owned() }
                )
            };
            table += &format!(
                "{student}\t{}\n",
                html.split("{1:").skip(1).zip(1..).map(right).collect::<Vec<_>>().join("; ")
            );
        }
        let marks = mark_table(&made.set, &table).marks;
        assert!(marks.len() == 3 && marks.iter().all(|mark| mark.correct), "{table}{marks:?}");
    }
}

#[test]
fn a_position_is_drawn_with_or_without_its_caption() {
    let mut request = DrawRequest::new(after("chess", "e4"), "svg");
    let draw = |request: &DrawRequest| {
        String::from_utf8(Api::new().draw(request).unwrap().files.get("svg").unwrap().into())
            .unwrap()
    };
    assert_mentions(&draw(&request), &["after e4", ">h<", ">8<"]);
    request.no_caption = true;
    assert!(!draw(&request).contains("after") && draw(&request).contains(">h<"));
}

#[test]
fn an_experiment_has_means_spreads_and_savings() {
    let mut request = CompareRequest::new(Setup::new("tree"), ["minimax", "alphabeta"]);
    (request.positions, request.repeats) =
        (["[[3,12,8],[2,4,6],[14,5,2]]", "[[4,7],[2,8]]"].map(String::from).into(), Some(3));
    let comparison = Api::new().compare(&request, |_, _| {}).unwrap().comparison;
    assert_eq!(
        comparison.rows.iter().map(|row| row.nodes.unwrap()).collect::<Vec<_>>(),
        [13, 11, 7, 6]
    );
    assert!(comparison.rows.iter().all(|row| row.runs == Some(3) && row.seconds_spread.is_some()));
    assert_eq!(
        (comparison.rows[1].saved, comparison.means[0].nodes),
        (Some(1.0 - 11.0 / 13.0), Some(10))
    );
}
