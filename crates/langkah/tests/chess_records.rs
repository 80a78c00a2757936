//! Chess960, time forfeits, EPD's operations, best-move suites, and what other programs write and read.

use std::ops::ControlFlow;

use crate::common::*;
use langkah::{Api, Ending, SaveRequest, Setup, Source, SuiteRequest};

/// From the Chess Programming Wiki's "Chess960 Perft Results".
#[test]
fn chess960_has_the_published_counts() {
    for (fen, leaves) in [
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 326_672),
        ("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9", 667_366),
    ] {
        assert_eq!(perft(at("chess", fen), 4), leaves);
    }
    assert!(show(Setup::new("chess:start=0")).position.starts_with("bbqnnrkr/"));
    assert_eq!(show(Setup::new("chess:start=518")).position, show(Setup::new("chess")).position);
}

#[test]
fn castling_in_chess960_is_the_king_taking_its_rook() {
    let start = at("chess:variant=960", "4k3/8/8/8/8/8/8/RR3K1R w KB - 0 1");
    let shown = show(start.clone());
    assert!(
        shown.position.contains(" w KB ")
            && ["f1h1", "f1b1", "f1g1"]
                .iter()
                .all(|word| shown.legal.contains(&(*word).to_owned()))
    );
    for (word, rank) in [
        ("O-O", "RR3RK1"),
        ("f1h1", "RR3RK1"),
        ("f1g1", "RR4KR"),
        ("O-O-O", "R1KR3R"),
        ("f1c1", "R1KR3R"),
    ] {
        assert_mentions(&show(start.clone().with_moves(word)).position, &[rank]);
    }
}

#[test]
fn a_chess960_game_keeps_its_start_in_every_format() {
    let setup = after("chess:variant=960", "e4 e5").with_seed(7);
    assert_ne!(show(setup.clone()).position, show(setup.clone().with_seed(8)).position);
    for format in ["pgn", "json"] {
        let mut request = SaveRequest::new(setup.clone());
        request.format = Some(format.to_owned());
        let opened = open("chess", Api::new().save(&request).unwrap().text).setup;
        assert_eq!(
            (&*opened.game.clone(), show(opened).position),
            ("chess:variant=960", show(setup.clone()).position)
        );
    }
    assert_mentions(&refusal(at("chess", "rk5r/8/8/8/8/8/7R/RK6 b Qkq")), &["chess:variant=960"]);
    let untagged = include_str!("samples/cases/pgn-960-untagged.pgn");
    assert_mentions(&convert("chess", untagged, "pgn"), &["[Variant \"Chess960\"]", "1. e4 e5"]);
}

#[test]
fn impossible_rights_in_a_record_are_dropped_with_a_note() {
    let opened = open("chess", include_str!("samples/cases/pgn-stale-castling.pgn"));
    assert_eq!((&*opened.setup.game, opened.setup.moves.len()), ("chess", 2));
    assert_mentions(&opened.notes[0], &["dropped", "a8"]);
    let opened = open("chess", "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - c6 0 1\"]\n\n1. e4 *");
    assert_mentions(&opened.notes[0], &["dropped", "c6"]);
}

#[test]
fn a_promotion_may_be_written_in_brackets() {
    assert_mentions(
        &convert("chess", include_str!("samples/cases/pgn-promotion.pgn"), "pgn"),
        &["1. a8=Q"],
    );
    assert!(
        show(at("chess", "8/P6k/8/8/8/8/8/7K w").with_moves("1. a8(R) Kg6"))
            .position
            .starts_with("R7/")
    );
}

#[test]
fn running_out_of_time_against_a_side_that_cannot_mate_is_a_draw() {
    for (black, white, result) in [
        ("4k3", "Q3K3", "1/2-1/2"),
        ("4kn2", "Q3K3", "1/2-1/2"),
        ("4kn2", "R3K3", "0-1"),
        ("4kb2", "R3K3", "1/2-1/2"),
        ("4kb2", "N3K3", "0-1"),
        ("3nkn2", "4K3", "0-1"),
    ] {
        let mut request = SaveRequest::new(at("chess", &format!("{black}/8/8/8/8/8/8/{white} w")));
        (request.format, request.ending) = (Some("pgn".to_owned()), Some(Ending::Time(1)));
        (request.date, request.clock) = (Some("2026-08-17".to_owned()), Some("5min+3s".to_owned()));
        let tags = [
            &*format!("[Result \"{result}\"]"),
            "[Termination \"time forfeit\"]",
            "[Date \"2026.08.17\"]",
            "[TimeControl \"300+3\"]",
        ];
        assert_mentions(&Api::new().save(&request).unwrap().text, &tags);
        assert_eq!(show(request.setup).cannot_win.contains(&2), result != "0-1");
    }
}

#[test]
fn epd_keeps_every_operation_as_it_was_written() {
    let operations = r#"bm e4 d4; eco "B20"; nic "KP 4"; Ae "SF 16"; acd 20; ce -35; tag2 "12"; noop; c0 "a \"b\"; c"; pv e4 e5;"#;
    let line = format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - {operations}");
    assert_eq!(convert("chess", &line, "epd").trim_end(), line);
}

#[test]
fn an_agent_is_scored_on_a_suite_without_proofs() {
    let position = "4k3/8/8/3q4/4P3/8/8/4K3 w - -";
    let suite =
        format!("{position} bm exd5;\n{position} am exd5;\n{position} bm e5;\n{position}\n");
    let (mut request, mut verdicts) = (SuiteRequest::new("chess"), Vec::new());
    request.agent = Some("engine:depth=4".to_owned());
    let summary = Api::new().suite(&request, Source::new(suite.as_bytes()), |line| {
        verdicts.push(line.correct);
        ControlFlow::Continue(())
    });
    assert_eq!(
        (summary.unwrap().right, verdicts),
        (1, vec![Some(true), Some(false), Some(false), None])
    );
}

#[test]
fn the_engine_plays_the_quickest_mate() {
    let reply = best(at("chess", "k7/2Kp4/7P/8/8/2P5/8/8 w"), "engine:nodes=2m");
    assert_eq!((&*reply.pv_text[0], reply.decided_in, reply.pv.len()), ("Kb6", Some(5), 5));
}

#[test]
fn the_engine_finds_as_quick_a_win_in_checkers_as_the_solver_does() {
    let setup = at("checkers", "B:W25,K19:BK15,7,28,K24,K12");
    assert_eq!(best(setup.clone(), "engine:nodes=2m").decided_in, solve(setup).decided_in);
}

#[test]
fn a_later_move_settles_which_capture_was_meant() {
    let pdn = include_str!("samples/cases/pdn-short-capture.pdn");
    assert_eq!(moves_or_errors("checkers", pdn), ["10x17x26 18-14"]);
    assert_eq!(
        moves_or_errors("checkers", pdn.replace("18-14", "(10x19x26) 14-9")),
        ["10x19x26 14-9"]
    );
    assert_mentions(
        &moves_or_errors("checkers", pdn.replace("18-14", ""))[0],
        &["10x17x26", "10x19x26"],
    );
    assert!(
        Api::new().show(&at("checkers", "B:W14,15,18,22,23:B10").with_moves("10x26 18-14")).is_ok()
    );
}

#[test]
fn pdn_is_written_as_version_3_has_it() {
    let pdn = "[event-id \"7\"]\n[Result \"2-0\"]\n[FEN \"B:W14,22,32:B10\"]\n\n1. 10:17:26 ; a } b\n32-27 2-0";
    assert_mentions(
        &convert("checkers", pdn, "pdn"),
        &["[Event_id \"7\"]", "[Result \"1-0\"]", "1. 10x26 {a ) b} 1... 32-27 *"],
    );
    assert_eq!(moves_or_errors("checkers", "1. 11-15 22-18 2. 15:22 *"), ["11-15 22-18 15x22"]);
    assert_mentions(
        &moves_or_errors("checkers", include_str!("samples/cases/pdn-other-rules.pdn"))[0],
        &["Russian"],
    );
}
