//! The forms in which people bring each kind of input, beside the clean form.

use crate::common::*;
use langkah::maze::RouteRequest;
use langkah::{Api, Setup, Source};

/// The same text as editors and other systems save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|letter| letter as u8).collect(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "  \n").into(),
        format!("\n\n{text}\n\n").into(),
        format!("Tugas kelompok\n\n{text}").into(),
        text.trim_end().into(),
    ]
}

#[test]
fn every_kind_of_record_however_it_was_saved() {
    for (game, text, moves) in [
        ("chess", "[White \"Réti\"]\n\n1. e4 e5\n2. Nf3 *\n", "e2e4 e7e5 g1f3"),
        ("checkers", "[Black \"José\"]\n\n1. 11-15 22-18\n2. 15x22 *\n", "11-15 22-18 15x22"),
        ("go", "(;SZ[9]PB[José]\n;B[ee]\n;W[cc])\n", "e5 c7"),
        ("othello", "# Partie à Paris\nf5d6c3\n", "f5 d6 c3"),
        ("connect4", "443\n", "4 4 3"),
        ("ludo", "d6 0-1\n", "d6 0-1"),
        (
            "othello",
            "{\"format\":\"langkah-game\",\"version\":1,\n\"game\":\"othello\",\"seed\":0,\"moves\":[\"f5\"]}\n",
            "f5",
        ),
    ] {
        for (way, bytes) in savings(text).into_iter().enumerate() {
            assert_eq!(moves_or_errors(game, bytes), [moves], "{text} saved in way {way}");
        }
    }
}

#[test]
fn a_saved_game_ends_at_its_own_brace_or_at_the_next_game() {
    let head = r#"{"format":"langkah-game","version":1,"game":"othello","#;
    let text =
        format!("{head}\n{head}\n\"players\":[\"}}\\\"}}\",\"B\"],\n\"moves\":[\"f5\"]}}\nd3\n");
    let found = moves_or_errors("othello", text);
    assert_mentions(&found[0], &["damaged"]);
    assert_eq!(found[1..], ["f5", "d3"]);
}

#[test]
fn every_kind_of_maze_however_it_was_saved() {
    for (text, length) in [
        ("#####\n#S#E#\n#   #\n#####\n", 4),
        ("#####\n#S#E#\n#   \n####\n", 4),
        ("S10\n01E\n000\n", 5),
        ("0,1,0\n0,1,0\n0,0,0\n", 4),
        ("o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n", 3),
    ] {
        let solve = |bytes: &[u8]| {
            let mut request = RouteRequest::new("bfs");
            if text.starts_with('0') {
                (request.marks.start, request.marks.exit) = (Some([0, 0]), Some([2, 2]));
            }
            let reply = Api::new().maze_solve(&request, Source::new(bytes));
            serde_json::json!(reply.map_err(|error| error.to_string()).unwrap())["length"].clone()
        };
        assert_eq!(solve(text.as_bytes()), length, "{text}");
        for (way, bytes) in savings(text).iter().enumerate() {
            assert_eq!(solve(bytes), length, "{text} saved in way {way}");
        }
    }
}

#[test]
fn typed_moves_and_positions() {
    let (promoting, jumping) = ("8/k3P3/8/8/8/8/8/4K2R w K - 0 1", "B:W18:B15");
    let hands = "3-4,0-0/1-1,5-5/6-6,0-1/2-6,5-6 2-2,2-3 1";
    for (game, start, clean, typed) in [
        ("checkers", None, "9-13", &["09-13", "9x13", "1. 9–13"][..]),
        ("checkers", Some(jumping), "15x22", &["15-22", "15×22"]),
        ("chess", Some(promoting), "e1g1", &["0-0", "O-O!?", "o–o"]),
        ("chess", Some(promoting), "e7e8q", &["e8Q", "e8=Q", "1. E7E8Q"]),
        ("go", None, "e5 pass", &["E5,PASS", "1. e5; 2. Pass"]),
        ("dominoes", Some(hands), "3-4", &["3|4", "[3:4]", "34", "4-3"]),
    ] {
        let begin = || start.map_or(Setup::new(game), |start| at(game, start));
        for moves in typed {
            assert_eq!(
                show(begin().with_moves(*moves)),
                show(begin().with_moves(clean)),
                "{moves}"
            );
        }
    }
    for (game, clean, typed) in [
        ("checkers", "B:W21,22,23:B1,2,3", "B:W21-23:B1-3."),
        ("chess", promoting, "8/k3P3/8/8/8/8/8/4K2R w K -"),
    ] {
        assert_eq!(show(at(game, typed)), show(at(game, clean)), "{typed}");
    }
    for (name, game) in [("catur", "chess"), ("Domino", "dominoes"), ("IGO", "go")] {
        assert_eq!(show(Setup::new(name)), show(Setup::new(game)));
    }
    assert_mentions(&refusal(Setup::new("labirin")), &["maze"]);
    assert_mentions(&refusal(at("chess", "4k3/8/8/8/8/8/8/4K3 w K -")), &["rook"]);
    assert_mentions(&refusal(at("chess", "P3k3/8/8/8/8/8/8/4K3 w - -")), &["pawn"]);
}

#[test]
fn the_habits_of_other_programs() {
    for (game, text, moves) in [
        ("chess", "[Event \"Open [rapid] (2)\"]\n{Before} 1. e4 *", "e2e4"),
        ("checkers", "[Event \"No type\"]\n1. 09-13 *", "9-13"),
        ("go", "(;KM[]HA[1];B[pd];W[];B[tt])", "q16 pass pass"),
    ] {
        assert_eq!(moves_or_errors(game, text), [moves], "{text}");
    }
    assert_mentions(&convert("go", "(;KM[375];B[pd])", "sgf"), &["KM[7.5]", "SZ[19]"]);
    assert_mentions(&moves_or_errors("checkers", "[GameType \"20\"]\n1. 32-28 *")[0], &["10×10"]);
}

#[test]
fn what_is_written_follows_the_specifications() {
    // PGN 8.1.1: the seven tags of the roster, and then the others in ASCII order.
    let written = convert(
        "chess",
        "[WhiteElo \"1\"][ECO \"A00\"][White \"A\"][Annotator \"B\"] 1. a3",
        "pgn",
    );
    let names: Vec<_> =
        written.lines().filter_map(|line| line.strip_prefix('[')?.split(' ').next()).collect();
    assert_eq!(names.join(" "), "Event Site Date Round White Black Result Annotator ECO WhiteElo");
    // SGF's SimpleText has no line breaks or tabs; its Text has line breaks.
    let written = convert("go", "(;PB[Go\nSei\tgen]GC[one\ntwo];B[pd])", "sgf");
    assert_mentions(&written, &["PB[Go Sei gen]", "GC[one\ntwo]"]);
}
