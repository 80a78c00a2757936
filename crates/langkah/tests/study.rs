//! The analysis board's requests: `detect` and `study`.

use langkah::Api;
use serde_json::{Value, json};

use crate::common::{assert_mentions, convert};

const PGN: &str = "[Event \"Club\"]\n[White \"Team A: board 1\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n\
    {Before} 1. e4! {Best} e5 (1... c5 $14 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 1-0\n";
const SGF: &str = "(;GM[1]SZ[9]KM[6.5]RU[Japanese]RE[W+R]C[Root];B[ee]TR[aa](;W[cc]BM[2])(;W[gg]))";

fn ask(command: &str, mut request: Value) -> Value {
    request["command"] = command.into();
    serde_json::from_str(&Api::new().json(&request.to_string())).unwrap()
}

fn open(game: &str, text: &str) -> Value {
    ask("study", json!({ "game": game, "text": text }))
}

fn edit(study: &Value, at: Value, edit: Value) -> Value {
    let (game, study) = (&study["setup"]["game"], &study["study"]);
    ask("study", json!({ "game": game, "study": study, "at": at, "edit": edit }))
}

fn written(study: &Value, format: &str) -> String {
    let request =
        json!({ "game": study["setup"]["game"], "study": study["study"], "format": format });
    ask("study", request)["text"].as_str().unwrap_or_else(|| panic!("{study}")).to_owned()
}

fn movetext(study: &Value) -> String {
    written(study, "pgn")
        .split_once("\n\n")
        .unwrap()
        .1
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_record_with_no_moves_goes_by_its_extension() {
    for (name, game) in [("a.PGN", "chess"), ("a.pdn", "checkers")] {
        let request = json!({ "game": "othello", "text": "[Event \"A\"]\n\n*", "file_name": name });
        assert_eq!(ask("detect", request)["game"], game);
    }
}

#[test]
fn a_study_keeps_each_move_s_estimate_and_time() {
    let board = format!("{0}O*------*O{0}", "-".repeat(27));
    let ggf = format!("(;GM[Othello]TY[8]BO[8 {board} *]B[f5/1.5/2.25]W[d6//3];)");
    let text = written(&open("othello", &ggf), "ggf");
    assert_mentions(&text, &["/1.5", "/2.25", "//3"]);
    assert_eq!(text, convert("othello", &ggf, "ggf"));
}

#[test]
fn a_study_is_written_as_records_writes_its_file() {
    let counted = include_str!("samples/cases/go-japanese.sgf");
    for (game, text, format) in [("chess", PGN, "pgn"), ("go", SGF, "sgf"), ("go", counted, "sgf")]
    {
        for format in [format, "json"] {
            assert_eq!(written(&open(game, text), format), convert(game, text, format));
        }
    }
}

#[test]
fn lines_are_numbered_as_the_record_is() {
    let study = open(
        "chess",
        "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 30\"]\n\n30... Kd7 (30... Kf7 31. Ra7+) 31. Ra7+ *",
    );
    let numbers =
        |line: usize| [0, 1].map(|ply| study["lines"][line]["moves"][ply]["number"].clone());
    assert_eq!([numbers(0), numbers(1)], [["30...", "31."]; 2]);
    let study = open("chess", PGN);
    let paths: Vec<_> =
        study["lines"].as_array().unwrap().iter().map(|line| &line["path"]).collect();
    assert_eq!(json!(paths), json!([[], [1, 0], [1, 0, 1, 0], [1, 1]]));
    assert_eq!(study["names"], json!(["Team A: board 1", "B"]));
    assert_eq!(open("go", SGF)["lines"][0]["moves"][1]["glyphs"], json!([4]));
}

#[test]
fn moves_are_followed_or_added_and_a_finished_game_stays_whole() {
    let study = open("chess", PGN);
    for (at, word, next) in [(json!([1]), "e5", json!([2])), (json!([1]), "e6", json!([1, 1, 1]))] {
        let followed = edit(&study, at, json!({ "move": word }));
        assert_eq!((&followed["at"], &followed["study"]), (&next, &study["study"]));
    }
    let longer = edit(&study, json!([3]), json!({ "move": "Nc6" }));
    assert!(movetext(&longer).ends_with("2. Nf3 (2. Nf3 Nc6) 1-0"), "{}", movetext(&longer));
    assert_eq!(edit(&longer, json!([3]), json!({ "move": "Nc6" }))["study"], longer["study"]);
    assert_mentions(&edit(&study, json!([9]), json!("delete")).to_string(), &["no such move"]);
}

#[test]
fn variations_are_promoted_and_deleted() {
    let study = open("chess", PGN);
    let promoted = edit(&study, json!([1, 0, 2]), json!("promote"));
    assert_eq!(promoted["at"], json!([3]));
    assert_eq!(
        movetext(&promoted),
        "{Before} 1. e4 $1 {Best} 1... c5 $14 (1... e5 2. Nf3) (1... e6) 2. Nf3 (2. c3 d5) 2... d6 1-0"
    );
    let without = |at| movetext(&edit(&study, at, json!("delete")));
    assert!(without(json!([2])).ends_with("1... c5 $14 (1... e6) 2. Nf3 (2. c3 d5) 2... d6 1-0"));
    assert!(without(json!([1, 0, 1])).ends_with("1... e5 (1... e6) 2. Nf3 1-0"));
    assert!(without(json!([1, 0, 2])).contains("(1... c5 $14 2. c3 d5)"));
}

#[test]
fn remarks_are_written_in_each_formats_own_way() {
    let study = edit(&open("chess", PGN), json!([2]), json!({ "verdict": 6 }));
    let study = edit(&study, json!([2]), json!({ "comment": " Solid " }));
    assert_mentions(&movetext(&study), &["e5 $6 {Solid}"]);
    let study = edit(&open("go", SGF), json!([2]), json!({ "verdict": 1 }));
    assert_mentions(&written(&study, "sgf"), &["W[cc]TE[1])", "RE[W+R]", "TR[aa]"]);
    let tagged = |name| edit(&study, json!([0]), json!({ "tags": [[name, "Ani"]] }));
    assert_mentions(&written(&tagged("Black"), "sgf"), &["PB[Ani]"]);
    assert_mentions(&tagged("Teacher").to_string(), &["no place for a tag", "Teacher"]);
}

#[test]
fn other_rules_keep_the_tree_or_are_refused() {
    let study = open("go", SGF);
    let area = edit(&study, json!([0]), json!({ "rules": "go:komi=0.5" }));
    assert_eq!(open("go", &written(&area, "sgf"))["setup"]["game"], "go:size=9,komi=0.5");
    assert_eq!(area["lines"], study["lines"]);
    assert!(edit(&study, json!([0]), json!({ "rules": "go:size=5" }))["error"].is_object());
}

#[test]
fn a_review_only_adds() {
    let study =
        open("chess", "[White \"Ani\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 {Hope} Nf6!? 4. Qxf7# 1-0");
    let request = json!({ "game": "chess", "moves": study["setup"]["moves"], "agent": "engine:nodes=5000", "formats": ["json"] });
    let merge = json!({ "merge": ask("review", request)["files"]["json"] });
    let merged = edit(&study, json!([0]), merge.clone());
    assert_mentions(&written(&merged, "pgn"), &["Ani", "{Hope}", "Nf6 $5", "mate in one", "1-0"]);
    assert_eq!(edit(&merged, json!([0]), merge)["study"], merged["study"]);
}

#[test]
fn a_file_chooses_its_game() {
    let pdn = "[Event \"A\"]\n[Result \"*\"]\n\n1. 11-15 23-19 *\n";
    let saved = convert("connect4", "4453", "json");
    let faulty = PGN.replace("2. Nf3 1-0", "2. Ke3 1-0");
    let files = [
        (PGN, "chess"),
        (&faulty, "chess"),
        (SGF, "go"),
        (pdn, "checkers"),
        (&saved, "connect4"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "chess"),
    ];
    let detect = |game, text| ask("detect", json!({ "game": game, "text": text }))["game"].clone();
    for expected in ["othello", "go", "chess", "checkers", "dominoes"] {
        for (text, game) in files {
            assert_eq!(detect(expected, text), game, "{expected}: {text}");
        }
    }
    assert_eq!(
        [detect("go:size=13", "e4 e5"), detect("chess", "f5 d6")],
        ["go:size=13", "othello"]
    );
}

#[test]
fn nothing_that_a_seat_asks_for_names_a_tile_that_it_cannot_see() {
    let tiles = |text: &str| -> Vec<[u8; 2]> {
        let tile = |at: &[u8]| match *at {
            [before, low @ b'0'..=b'6', b'-', high @ b'0'..=b'6', after]
                if !before.is_ascii_digit() && !after.is_ascii_digit() =>
            {
                Some([low.min(high), low.max(high)])
            }
            _ => None,
        };
        format!(" {text} ").as_bytes().windows(5).filter_map(tile).collect()
    };
    let mut checked = 0;
    for step in crate::common::play_through(
        langkah::Setup::new("dominoes").with_seed(77),
        &["human", "first", "first", "first"],
    )
    .iter()
    .take(9)
    {
        let mut setup = json!(step.setup);
        setup["seat"] = 1.into();
        let seen = tiles(ask("show", setup.clone())["position"].as_str().unwrap());
        let requests = [
            ("save", json!({ "format": "position" })),
            ("save", json!({ "format": "json" })),
            ("study", json!({ "format": "json" })),
            ("best", json!({ "agent": "first" })),
            ("explain", json!({ "agent": "first" })),
            ("compare", json!({ "agents": ["first"] })),
            ("play", json!({ "action": "view" })),
        ];
        for (command, mut request) in requests {
            request.as_object_mut().unwrap().extend(setup.as_object().unwrap().clone());
            let reply = ask(command, request).to_string();
            assert!(tiles(&reply).iter().all(|tile| seen.contains(tile)), "{command}: {reply}");
            assert!(!["save", "study"].contains(&command) || !reply.contains(":77"), "{reply}");
            checked += tiles(&reply).len();
        }
    }
    assert!(checked > 300, "{checked}");
}
