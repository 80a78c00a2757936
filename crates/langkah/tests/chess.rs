//! The rules of chess, its notation, and its agents.

use crate::common::*;
use langkah::Setup;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

#[test]
fn perft_is_the_published_count_and_knows_no_draws() {
    assert_eq!(perft(Setup::new("chess"), 5), 4_865_609);
    assert_eq!(perft(at("chess", KIWIPETE), 4), 4_085_603);
    let bare_kings = at("chess", "k7/8/8/8/8/8/8/7K w - - 100 90");
    assert!(show(bare_kings.clone()).legal.is_empty());
    assert_eq!(perft(bare_kings, 2), 9);
}

#[test]
fn each_ending_is_named() {
    let dance = "Nf3 Nf6 Ng1 Ng8 ";
    for (setup, ending, white) in [
        (after("chess", "f3 e5 g4 Qh4"), "checkmate", 0.0),
        (at("chess", "k7/8/1Q6/8/8/8/8/7K b"), "stalemate", 0.5),
        (at("chess", "kb6/8/8/8/8/8/7B/7K w"), "pieces to mate", 0.5),
        (at("chess", "k7/8/8/8/8/8/7N/7K w"), "pieces to mate", 0.5),
        (after("chess", &dance.repeat(2)), "third time", 0.5),
        (at("chess", "k7/8/1K6/8/8/8/8/7R w - - 99 80").with_moves("Rh7"), "fifty", 0.5),
        (at("chess", "k7/8/1K6/8/8/8/8/7R w - - 99 80").with_moves("Rh8"), "checkmate", 1.0),
    ] {
        let reply = show(setup);
        assert_mentions(&reply.ending.unwrap(), &[ending]);
        assert_eq!(reply.payoffs.unwrap()[0], white);
    }
    for alive in [
        at("chess", "kb6/8/8/8/8/8/6B1/6K1 b"),
        at("chess", "kn6/8/8/8/8/8/7N/7K w"),
        after("chess", &(dance.repeat(2) + "e4")),
        // The first of the three could castle, and so is not the same position.
        at("chess", "4k3/8/8/8/8/8/8/4K2R w K").with_moves("Rh2 Kd8 Rh1 Ke8 ".repeat(2)),
        // Nor is it here, where a pawn could be taken in passing.
        after("chess", &format!("e4 a6 e5 d5 {}", dance.repeat(2).replace("Nf6", "Nh6"))),
    ] {
        assert_eq!(show(alive.clone()).payoffs, None, "{alive:?}");
    }
    assert!(show(after("chess", &format!("e4 e5 {}", dance.repeat(2)))).payoffs.is_some());
}

#[test]
fn moves_are_uci_for_programs_and_san_for_people() {
    let reply = show(at("chess", "r3k3/1P6/8/3pP3/8/Q1Q5/8/Q3K2R w K d6"));
    for pair in [
        ("e1g1", "O-O"),
        ("e5d6", "exd6"),
        ("b7a8n", "bxa8=N"),
        ("b7b8q", "b8=Q+"),
        ("a3b2", "Qa3b2"),
        ("a1b2", "Q1b2"),
        ("c3b2", "Qcb2"),
    ] {
        assert!(
            reply.legal.iter().zip(&reply.legal_text).any(|(uci, san)| (&**uci, &**san) == pair),
            "{pair:?}"
        );
    }
}

#[test]
fn moves_as_people_write_them() {
    let clean =
        show(after("chess", "e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 e7e6 b7a8q f8b4 g1f3 e8g8"));
    for moves in [
        "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q Bb4 6. Nf3 O-O",
        "1.e4!? d5 2.ed5 c6 {a gambit; unsound} 3.dxc6 ♞f6 $2 4.cxb7 4...e6 5.bxa8Q bb4 6.Ng1–f3 0-0 1/2-1/2",
        "E2E4, D7D5; EXD5 C6 DXC6 NF6 CXB7 E6 B7A8Q BB4 NF3 e8h8",
    ] {
        assert_eq!(show(after("catur", moves)), clean, "{moves}");
    }
    assert_eq!(
        show(after("chess", "e4 a6 e5 d5 exd6 e.p.")),
        show(after("chess", "e4 a6 e5 d5 e5d6"))
    );
    let both = |word| at("chess", "4k3/8/8/8/8/2n5/1P1B4/4K3 w").with_moves(word);
    assert_eq!((show(both("bxc3")), show(both("Bxc3"))), (show(both("b2c3")), show(both("d2c3"))));
    for (setup, parts) in [
        (both("BXC3"), &["Bxc3", "bxc3"][..]),
        (at("chess", "k7/4P3/8/8/8/8/8/K7 w").with_moves("e8"), &["e8=Q", "e8=N"]),
        (after("chess", "d4 d5 Nf3 Nf6 Nd2"), &["move 5", "Nbd2", "Nfd2"]),
        (after("chess", "e4 d5 d5"), &["not legal", "exd5"]),
        (after("chess", "f3 e5 g4 Qh4 a3"), &["over"]),
    ] {
        assert_mentions(&refusal(setup), parts);
    }
}

#[test]
fn positions_as_people_paste_them_and_each_fault_by_name() {
    let clean = show(at("chess", &format!("{KIWIPETE} 0 1")));
    for text in [
        KIWIPETE.to_owned(),
        format!("position fen {KIWIPETE} 0 0 moves"),
        format!("[FEN \"{KIWIPETE} 0 1\"]"),
        format!("{KIWIPETE} bm Qxf6; id \"a; b\";"),
        KIWIPETE.replace(' ', "_").replace('-', "–"),
    ] {
        assert_eq!(show(at("chess", &text)), clean, "{text}");
    }
    for text in ["position startpos moves e2e4", "1. e4 {best}", "[Event \"x\"]\n1. e4 *"] {
        assert_eq!(show(at("chess", text)), show(after("chess", "e4")), "{text}");
    }
    for (fen, parts) in [
        ("4k3/8/8/8/8/8/8/4K3 w K -", &["K", "rook on h1"][..]),
        ("4k3/8/8/8/8/8/8/3K3R w K -", &["king on e1"]),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", &["pawn on a8"]),
        ("8/8/8/8/8/8/8/4K3 w - -", &["Black", "0 kings"]),
        ("4k3/8/8/8/8/8/8/4K2 w - -", &["rank 1", "7"]),
        ("4k3/8/8/8/8/8/4K3 w - -", &["8 ranks", "7"]),
        ("4k3/8/8/8/8/8/8/4K2X w - -", &["\"X\""]),
        ("4k3/8/8/8/8/8/8/4K2R", &["side to move"]),
        ("4k3/8/8/8/8/8/4R3/4K3 w - -", &["Black is in check"]),
        ("8/8/8/8/8/8/4k3/4K2R w - -", &["next to"]),
        ("4k3/8/8/8/8/8/8/4K2R w - e6", &["e6", "en passant"]),
        ("4k3/8/8/8/8/8/8/4K2R w - - -3 1", &["-3"]),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1 Rh2 Kd8", &["Rh2", "moves"]),
    ] {
        assert_mentions(&refusal(at("chess", fen)), parts);
    }
}

#[test]
fn every_search_finds_a_mate_in_two() {
    // Paul Morphy's problem.
    let problem = at("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w");
    for agent in
        ["minimax", "alphabeta:depth=3,table=on,ordering=on", "backtracking", "engine:nodes=9999"]
    {
        let reply = best(problem.clone(), agent);
        assert_eq!(
            (&*reply.choice, &*reply.pv_text[0], reply.decided_in),
            ("a1a6", "Ra6", Some(3)),
            "{agent}"
        );
    }
    let solved = solve(problem.clone().with_moves("Ra6"));
    assert_eq!((solved.value, solved.decided_in), (Some(-1.0), Some(2)));
}

#[test]
fn the_solver_proves_a_forced_draw() {
    assert_eq!(solve(at("chess", "k7/1Q6/8/8/8/8/8/7K b")).value, Some(0.0));
}

#[test]
fn the_engine_checks_for_ever_when_it_is_losing() {
    let reply = best(at("chess", "6k1/6p1/8/7Q/8/8/qrr2PPP/6K1 w"), "engine:depth=7");
    assert_eq!((&*reply.pv_text[0], reply.value), ("Qe8+", Some(0.0)));
}

#[test]
fn the_engine_mates_with_a_rook_before_any_draw() {
    let mut setup = at("chess", "8/8/8/3k4/8/8/8/R3K3 w");
    while show(setup.clone()).payoffs.is_none() {
        setup.moves.push(best(setup.clone(), "engine:nodes=60000").choice);
    }
    assert_eq!(show(setup).payoffs, Some(vec![1.0, 0.0]));
}
