//! Text as people bring it gives the clean result; bad text gives a message, and never a panic.

use crate::common::*;
use langkah::{Api, BestRequest, Cancel, ErrorKind, Language, PerftRequest, Setup, SolveRequest};
use proptest::prelude::*;

fn agent_refusal(game: &str, agent: &str) -> langkah::Error {
    Api::new().best(&BestRequest::new(Setup::new(game)).with_agent(agent)).unwrap_err()
}

#[test]
fn moves_in_every_spelling() {
    let forms: [(&str, &str, &[&str]); 4] = [
        (
            "othello",
            "f5 d6 c3",
            &[
                "F5D6C3",
                "f5,d6;c3",
                "1. f5 d6 2. c3",
                "1.F5 2.D6 3.C3",
                "f5–d6–c3",
                "1 f5 2 d6 3 c3",
                "1) f5 1... d6\r\n2) c3.",
            ],
        ),
        (
            "connect4",
            "4 4 3",
            &[
                "443",
                "4-4-3",
                "1. 4 4 2. 3",
                "4, 4, 3.",
                "4.4.3",
                "1. 4 4 2. 3.",
                "1.4 4 2.3",
                "4 4 2. 3",
                "[4, 4, 3]",
                "４４３",
            ],
        ),
        ("tictactoe", "b2 a1 c3", &["519", "5 1 9", "B2A1C3", "1. 5 1 2. 9", "b2 1 9"]),
        ("mnk:m=12,n=12,k=5", "a10 l1 b12", &["A10L1B12"]),
    ];
    for (game, clean, typed) in forms {
        for moves in typed {
            assert_eq!(show(after(game, moves)), show(after(game, clean)), "{moves}");
        }
    }
}

#[test]
fn a_move_number_is_never_played_and_a_move_is_never_dropped() {
    for (typed, clean) in [
        ("1. 4 4 2. 3 5.", "4435"),
        ("1. 4 4 2. 3 5 3.", "4435"),
        ("4.4", "44"),
        ("1. 4 4 3. 5 5", "4455"),
        ("44 2. 3", "443"),
        ("1. 44 2. 35 3.", "4435"),
        ("5. 4 4 6. 3", "443"),
        ("4 4 3 5. 6", "44356"),
    ] {
        assert_eq!(show(after("connect4", typed)), show(after("connect4", clean)), "{typed}");
    }
    let entries =
        ["1.", "4", "4", "2.", "3"].into_iter().fold(Setup::new("connect4"), Setup::with_moves);
    assert_eq!(show(entries), show(after("connect4", "443")));
    assert_eq!(show(at("tictactoe", "51 9")), show(after("tictactoe", "519")));
    assert_mentions(&refusal(after("othello", "f5 56 d6")), &["move 2", "56"]);
}

#[test]
fn a_tree_is_taken_at_its_word() {
    assert_eq!(best(at("tree", "MIN[MAX[4,7],MAX[2,8]]"), "minimax").max_value, Some(7.0));
    assert_eq!(best(at("tree", "[[2,8],[inf,inf]]"), "greedy").choice, "2");
    assert_eq!(show(at("tree", "1:[2:[4,5],6]")).position, r#""1"["2"[4,5],6]"#);
    assert_mentions(&refusal(at("tree", "(3(5 2)9)")), &["character 2", "leaf", "name"]);
    assert_mentions(&best(at("tree", "[1,9]"), "backtracking").notes[0], &["only who wins"]);
}

#[test]
fn a_pass_may_be_written_any_way_or_left_out() {
    let before = "d3c3b3b2f5a3a1c1";
    assert_eq!(show(after("othello", before)).legal, ["pass"]);
    let clean = show(after("othello", &format!("{before} pass e3")));
    for rest in ["e3", "PAe3", "pa e3", " PASS E3", "passe3", " lewat e3"] {
        assert_eq!(show(after("othello", &format!("{before}{rest}"))), clean, "{rest}");
    }
}

#[test]
fn positions_in_every_spelling() {
    let obf = show(after("othello", "f5")).position;
    let rows: Vec<_> = (0..8).map(|row| &obf[8 * row..8 * row + 8]).collect();
    let othello = [
        obf.replace('X', "*").replace('-', "."),
        obf.to_lowercase(),
        obf.replace('-', "−"),
        obf.replace(' ', ""),
        format!("{obf}; D6:+0; F4:-4;"),
        rows.join("\n") + "\nwhite",
        "f5".to_owned(),
    ];
    let tree = [
        "((4,7),(2,8))",
        "[[4 7] [2 8]]",
        "[[4,7,],[2,8],]",
        "{{4;7};{2;8}}",
        "[\n [4, 7],\n [+2, 8.0]\n]",
    ];
    let tictactoe = ["XO./.X./...", "xo-/-x-/---", "xo..x....", "x o .\n. x .\n. . .", "xo./.x./…"];
    for (game, clean, typed) in [
        ("othello", obf.as_str(), &othello.each_ref().map(String::as_str)[..]),
        ("tree", "[[4,7],[2,8]]", &tree),
        ("tree:branching=2", "[[4,7],[2,8]]", &["4 7 2 8", "4,7,2,8", "[4, 7, 2, 8]"]),
        ("tree", "[[-3,inf],[-inf,0.5]]", &["[[−3,∞],[–∞,.5]]", "[[-3,+Inf],[-infinity,0.50]]"]),
        ("tree", r#"A[<b>&"\{%:1,"b c":2]"#, &[r#"A (<b>&"\{% = 1, “b c”: 2)"#]),
        ("tictactoe", "xo./.x./...", &tictactoe),
    ] {
        for position in typed {
            assert_eq!(show(at(game, position)).position, clean, "{position}");
        }
    }
    assert_eq!(
        show(at("tree", "A[B[D:4,E:7],C[F:2,G:8]]").with_moves("c")).position,
        "C[F:2,G:8] min"
    );
}

#[test]
fn names_in_every_spelling() {
    let clean = best(Setup::new("tictactoe"), "alphabeta:depth=3,eval=open-lines").pv;
    for (game, agent) in [
        ("Tic-Tac-Toe", "Alpha-Beta:DEPTH=3"),
        ("tic tac toe", "alpha–beta: depth = 3; eval=Open_Lines"),
    ] {
        assert_eq!(best(Setup::new(game), agent).pv, clean);
    }
    assert_eq!(show(Setup::new("Reversi")), show(Setup::new("othello")));
}

#[test]
fn a_bad_move_is_placed_and_the_legal_ones_are_listed() {
    assert_mentions(&refusal(after("othello", "f5 a1")), &["move 2", "a1", "White", "f4 d6 f6"]);
    assert_mentions(&refusal(after("othello", "f5 pass")), &["move 2", "pass"]);
    assert_mentions(&refusal(after("othello", "f5 j9")), &["move 2", "j9", "f4 d6 f6"]);
    assert_mentions(&refusal(after("connect4", "1111111")), &["move 7", "column 1 is full"]);
    assert_mentions(&refusal(after("connect4", "448")), &["move 3", "\"8\""]);
    assert_mentions(&refusal(after("tictactoe", "1 4 2 5 3 6")), &["move 6", "over"]);
    assert_mentions(&refusal(after("tree", "3")), &["move 1", "1 2"]);
    let indonesian =
        Api::new().with_language(Language::Indonesian).show(&after("othello", "a1")).unwrap_err();
    assert_mentions(&indonesian.to_string(), &["langkah ke-1", "Hitam", "d3 c4 f5 e6"]);
}

#[test]
fn an_impossible_position_is_explained() {
    let four = |rows: &str| format!("{}{rows}", "......./".repeat(6 - rows.split('/').count()));
    for (game, position, parts) in [
        ("tictactoe", "xx./.../...", &["x has 2", "o has 0"][..]),
        ("tictactoe", "xxx/ooo/...", &["already"]),
        ("tictactoe", "xq./.../...", &["\"q\"", "row 1, column 2"]),
        ("tictactoe", "x../...", &["3 rows"]),
        ("tictactoe", "x../..../...", &["row 2"]),
        ("connect4", &four("..x..../......."), &["column 3"]),
        ("connect4", &four("x....../o......"), &["take turns"]),
        ("othello", &"X".repeat(64), &["side to move"]),
        ("othello", &("X".repeat(63) + " O"), &["not 63"]),
        ("othello", &("X".repeat(63) + " O; A1:+2;"), &["not 63"]),
        ("othello", &("-".repeat(64) + " X"), &["no disc"]),
        ("tree", "[[4,7],[2,8]", &["character 1", "never closed"]),
        ("tree", "[[4,7],[2,x]]", &["character 11", "\"x\""]),
        ("tree", "[4,,7]", &["character 4"]),
        ("tree", "[4,7],[2,8]", &["character 7", "after the end"]),
        ("tree", "[[],1]", &["character 2", "empty"]),
        ("tree", "[1,nan]", &["nan"]),
        ("tree", "[3,5; 2,5]", &["decimals"]),
        ("tree", "4 7 2 8", &["branching"]),
        ("tree:branching=2", "4 7 2", &["3 leaves"]),
        ("tree:branching=2", "4;7;2", &["3 leaves"]),
        ("tree", &"[".repeat(100_000), &["200 levels"]),
    ] {
        assert_mentions(&refusal(at(game, position)), parts);
    }
}

#[test]
fn an_unknown_name_gets_the_known_ones() {
    assert_mentions(&refusal(Setup::new("otello")), &["otello", "othello", "connect4"]);
    assert_mentions(&refusal(Setup::new("mnk:m=16")), &["16", "1..15"]);
    assert_mentions(&refusal(Setup::new("mnk:k=5")), &["does not fit"]);
    assert_mentions(&refusal(Setup::new("connect4:size=6")), &["no options", "size"]);
    for (agent, parts) in [
        ("bogosearch", &["bogosearch", "alphabeta"][..]),
        ("rules", &["completing a line", "tictactoe", "alphabeta"]),
        ("human", &["play"]),
        ("minimax:dept=3", &["dept", "depth"]),
        ("minimax:depth=0", &["1..250"]),
        ("minimax:depth=2,depth=3", &["twice"]),
        ("minimax:eval=discs+0,5*mobility", &["point"]),
        ("minimax:eval=disks", &["disks", "mobility"]),
        ("alphabeta:prune=yes", &["equal|strict"]),
        ("greedy:by=discs+luck", &["luck", "edge"]),
        ("engine:time=5", &["500ms"]),
        ("engine:level=11", &["1..10"]),
    ] {
        assert_mentions(&agent_refusal("othello", agent).to_string(), parts);
    }
}

#[test]
fn a_search_that_cannot_end_is_limited_or_refused() {
    for agent in ["minimax", "minimax:order=bfs", "alphabeta", "backtracking"] {
        let reply = best(Setup::new("othello"), agent);
        assert_eq!(
            (reply.depth, reply.decided_in, reply.notes.len()),
            (Some(4), None, 1),
            "{agent}"
        );
    }
    assert_eq!(best(Setup::new("tictactoe"), "minimax:order=bfs,memory=10").depth, Some(6));
    for agent in [
        "minimax:depth=40,time=20ms",
        "alphabeta:depth=40,nodes=1000",
        "minimax:order=bfs,depth=12,memory=2",
    ] {
        assert_eq!(agent_refusal("othello", agent).kind(), ErrorKind::Limit, "{agent}");
    }
    assert_eq!(
        Api::new().perft(&PerftRequest::new(Setup::new("othello"), 30)).unwrap_err().kind(),
        ErrorKind::Limit
    );
    for game in ["othello", "connect4", "mnk:m=9,n=9,k=5"] {
        let mut request = SolveRequest::new(Setup::new(game));
        let cancel = Cancel::default();
        cancel.cancel();
        assert_eq!(
            Api::new().with_cancel(cancel).solve(&request).unwrap_err().kind(),
            ErrorKind::Cancelled
        );
        request.time = Some("20ms".to_owned());
        assert_eq!(Api::new().solve(&request).unwrap_err().kind(), ErrorKind::Limit);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    /// Whatever is accepted can be written out and read again as the same position.
    #[test]
    fn any_text_is_read_or_refused(
        game in prop::sample::select(vec!["tictactoe", "mnk:m=2,n=2,k=2", "connect4", "othello", "tree", "tree:branching=2"]),
        text in r#"([\]\[(){}xoXO./,;:="\\ \n0-9a-h+*é∞–-]|pa|inf|min|\[1,2\]|\(;|;\)|B\[f5\]){0,14}"#,
    ) {
        for setup in [at(game, &text), after(game, &text)] {
            if let Ok(view) = Api::new().show(&setup) {
                let mut again = show(at(game.split(":b").next().unwrap(), &view.position));
                // Only the first reading may say how it was read.
                again.notes.clone_from(&view.notes);
                assert_eq!(again, view);
            }
        }
        let request = langkah::RecordsRequest::new(game);
        _ = Api::new().records(&request, langkah::Source::new(text.as_bytes()), |line| {
            assert!(line.error.is_some() || line.position.is_some());
            std::ops::ControlFlow::Continue(())
        });
    }
}
