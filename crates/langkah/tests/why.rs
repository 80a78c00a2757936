//! The reasons for known moves, and what a review makes of them.

use crate::common::*;
use langkah::lab::{ExplainRequest, Grade, ReviewReply, ReviewRequest, Verdict, Why, WhyRequest};
use langkah::{Api, Language, Player, Rules, Setup};
use langkah_core::{Game, Notation};

const JUDGE: &str = "engine:nodes=40000";

fn why(setup: Setup, choice: Option<&str>) -> Why {
    let mut request = WhyRequest::new(setup).with_agent(JUDGE);
    request.choice = choice.map(str::to_owned);
    Api::new().why(&request).unwrap()
}

#[track_caller]
fn assert_reason(setup: Setup, choice: &str, kind: &str, parts: &[&str]) {
    let reasons = why(setup, Some(choice)).reasons;
    let reason = reasons.iter().find(|reason| reason.kind == kind);
    assert_mentions(&reason.unwrap_or_else(|| panic!("no {kind} in {reasons:#?}")).text, parts);
}

fn review(setup: Setup, format: &str) -> (ReviewReply, String) {
    review_by(JUDGE, setup, format)
}

fn review_by(judge: &str, setup: Setup, format: &str) -> (ReviewReply, String) {
    let mut request = ReviewRequest::new(setup);
    (request.agent, request.formats) = (Some(judge.to_owned()), vec![format.to_owned()]);
    let reply = Api::new().review(&request, None, |_, _| {}).unwrap();
    let text = String::from_utf8(reply.files.get(format).unwrap().to_vec()).unwrap();
    (reply, text)
}

#[test]
fn chess_motifs_are_named() {
    for (position, choice, kind, text) in [
        ("r3k3/7p/8/3N4/8/8/P6P/4K3 w", "Nc7+", "fork", "Nc7+ forks the king and the rook."),
        ("4k3/7p/8/4q3/8/8/P6P/R4K1R w", "Re1", "pin", "the queen, which is pinned to the king"),
        ("8/7p/8/2k3q1/8/8/1P5P/RK6 w", "Ra5+", "skewer", "the queen behind it"),
        ("4k3/1q5p/8/8/4B3/8/P6P/4R1K1 w", "Bxb7+", "discovered-attack", "a check from the rook"),
        (
            "4k3/7p/8/3b4/8/8/P6P/3RK3 w",
            "Rxd5",
            "hanging-piece",
            "Rxd5 wins a bishop: nothing defends it.",
        ),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "back-rank-mate", "on the back rank"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "mate", "Ra8# is checkmate."),
        ("8/P6p/7k/8/8/8/8/4K3 w", "a8=Q", "promotion", "a new queen"),
        ("4r2k/4P1p1/7p/n7/8/8/5QPP/7K w", "Qf8+", "promotion", "exf8=Q+"),
        // Black promotes a move later, so the whole line shows no gain.
        ("8/8/4K3/5P1p/1p5P/8/2k5/8 w", "f6", "promotion", "f8=Q"),
        ("8/7p/7k/8/8/P7/8/6K1 w", "a4", "passed-pawn", "a new queen"),
    ] {
        assert_reason(at("chess", position), choice, kind, &[text]);
    }
    assert_reason(after("chess", "e4 e5"), "Nf3", "threat", &["the pawn on e5"]);
    assert_reason(after("chess", "e4 e5 Nf3"), "Nc6", "defence", &["the pawn", "e5"]);
    assert_reason(
        after("chess", "e4 e5 Bc4 Nc6 Qh5"),
        "g6",
        "defence",
        &["threat to mate with Qxf7#"],
    );
    assert_reason(after("chess", "e4 d5 exd5"), "Qxd5", "material", &["takes back a pawn"]);
}

#[test]
fn a_pawn_ending_has_no_trapped_piece_and_no_king_safety() {
    // In the first, the next best move is c7, with the line Kb7 c8=N Kxc8.
    for position in ["7K/8/k1P5/7p/8/8/8/8 w", "8/8/8/P7/7p/8/8/K5k1 w"] {
        let request = WhyRequest::new(at("chess", position)).with_agent("engine:nodes=100000");
        let reasons = Api::new().why(&request).unwrap().reasons;
        let is_false = |text: &str| text.contains("traps") || text.contains("king safety");
        assert!(!reasons.iter().any(|reason| is_false(&reason.text)), "{reasons:#?}");
    }
}

#[test]
fn giving_up_the_opposition_is_a_blunder_and_a_dead_draw_has_no_better_square() {
    let lost = why(at("chess", "8/8/4k3/8/4K3/8/4P3/8 w"), Some("Kd3"));
    assert_eq!(lost.verdict, Verdict::Blunder, "{lost:#?}");
    let reasons = why(at("chess", "7k/8/6K1/7P/8/8/2B5/8 w"), Some("h6")).reasons;
    assert!(reasons.iter().all(|reason| reason.kind != "position"), "{reasons:#?}");
}

#[test]
fn a_pawn_ending_is_called_won_or_drawn() {
    let thrown_away = why(at("chess", "8/8/4k3/8/4K3/8/4P3/8 w"), Some("Kd3"));
    let text: String = thrown_away.reasons.iter().map(|reason| reason.text.as_str()).collect();
    assert_mentions(&text, &["a draw with perfect play", "White has a won game"]);
    assert!(!text.contains("wins a pawn"), "{text}");
    let lost = why(at("chess", "8/4k3/8/4K3/4P3/8/8/8 b"), Some("Ke8"));
    assert!(lost.share == Some(0.0) && matches!(lost.verdict, Verdict::Best | Verdict::Good));
    let too_late = why(at("chess", "8/8/4k3/8/4K3/4P3/8/8 b - - 97 90"), Some("Kf6"));
    assert!(too_late.reasons.iter().all(|reason| !reason.text.contains("won")), "{too_late:#?}");
}

#[test]
fn a_stalemate_is_named() {
    assert_reason(at("chess", "7k/8/5K2/8/8/8/8/6Q1 w"), "Qg6", "draw", &["stalemate"]);
}

#[test]
fn games_in_a_row_have_blocks_and_double_threats() {
    assert_reason(at("tictactoe", "xx./.o./..."), "c1", "block", &["c1 blocks"]);
    assert_reason(at("tictactoe", "xx./.o./..."), "c1", "only-move", &["does not lose"]);
    assert_reason(at("tictactoe", "xx./.o./..."), "a3", "missed-block", &["does not block"]);
    assert_reason(after("connect4", "4 4 3 3"), "5", "double-threat", &["Column 5", "two threats"]);
    // The first seat has three in the second row, and the fourth cell has nothing under it.
    assert_reason(
        at("connect4", "......./......./......./o....../xxx..../oxo..ox"),
        "4",
        "under-threat",
        &["Column 4 plays right under"],
    );
}

#[test]
fn othello_and_checkers_have_their_own_reasons() {
    assert_reason(after("othello", "f5 f6 e6 f4"), "g7", "x-square", &["the empty corner h8"]);
    assert_reason(after("checkers", "12-16 21-17 11-15"), "24-19", "shot", &["gives up 1 piece"]);
    assert_reason(at("checkers", "B:W12:B26,1,2"), "26-31", "crowning", &["crowns a king"]);
    let runner = at("damdaman", ".../.b./...../...../....w/...../...../.../b.. b");
    assert_reason(runner, "c8-c9", "crowning", &["crowns a king"]);
}

#[test]
fn go_reads_a_ladder_and_maps_the_board() {
    let setup = after("go", "c4 d4 d3 j1 e3 j2");
    let reply = why(setup.clone(), Some("d5"));
    let ladder = reply.reasons.iter().find(|reason| reason.kind == "ladder").unwrap();
    assert_eq!(ladder.cells, ["d4"]);
    assert!(ladder.line.len() > 10);
    assert!(reply.ownership.len() == 81 && reply.ownership[5 * 9 + 2] > 0.0);
    assert_eq!(reply.expected_lead > Some(0.0), reply.share > Some(0.5));
}

#[test]
fn a_capture_in_go_does_not_run_in_a_ladder() {
    let board = "....xo.../..oooxxo./....oxo../.....oo../........./..x...x../..x.x.x../........./......... b";
    let reasons = why(at("go", board), Some("g9")).reasons;
    assert!(reasons.iter().all(|reason| reason.kind != "ladder"), "{reasons:#?}");
}

#[test]
fn a_lopsided_game_of_go_is_judged_by_points() {
    let safe_by_komi = after("go:komi=60", "e5 c3 d3 c4 g6");
    let reply = why(safe_by_komi.clone(), Some("b1"));
    assert!(reply.share > Some(0.9) && reply.verdict == Verdict::Inaccuracy, "{reply:#?}");
    assert_reason(safe_by_komi.clone(), "b1", "better", &["b1 gives away about"]);
    assert_eq!(why(safe_by_komi, None).verdict, Verdict::Best);
}

#[test]
fn a_corner_stone_in_a_lost_game_of_go_is_marked_whatever_the_seed() {
    for seed in 0..4 {
        let mut request = WhyRequest::new(after("go:handicap=4,komi=0.5", "").with_seed(seed))
            .with_agent("engine:nodes=200000");
        request.choice = Some("a1".to_owned());
        let reply = Api::new().why(&request).unwrap();
        assert!(![Verdict::Best, Verdict::Good].contains(&reply.verdict), "{reply:#?}");
    }
}

#[test]
fn a_pass_that_loses_by_the_count_shows_that_count() {
    let reply = why(after("go", "e5 c4 g4 d7"), Some("pass"));
    let owned = |owner| reply.ownership.iter().filter(|&&lean| lean == owner).count();
    assert_eq!([owned(1.0), owned(-1.0), owned(0.0)], [2, 2, 77]);
    assert_eq!(reply.expected_lead, Some(-7.5));
    assert_mentions(&reply.reasons.last().unwrap().text, &["White wins by 7.5 points"]);
}

#[test]
fn a_wasted_move_in_go_is_marked_however_few_the_playouts() {
    for setup in [after("go:size=19", "q16 d4"), after("go:size=13,handicap=9", "")] {
        for (choice, text) in [("a1", "a1 is on the edge"), ("pass", "Passing gives up a turn")] {
            let reply = why(setup.clone(), Some(choice));
            assert!(![Verdict::Best, Verdict::Good].contains(&reply.verdict), "{reply:#?}");
            assert_mentions(&reply.notes.concat(), &["playouts"]);
            assert_reason(setup.clone(), choice, "wasted-move", &[text]);
        }
    }
}

#[test]
fn a_second_pass_is_judged_by_the_count() {
    let setup = after("go", "e5 c3 pass");
    assert_eq!(why(setup.clone(), Some("pass")).verdict, Verdict::Best);
    assert_reason(setup, "pass", "territory", &["Passing ends the game", "White wins by 7.5"]);
}

#[test]
fn to_play_on_is_not_best_where_a_pass_wins() {
    let setup = after("go", "e5 pass");
    let own = why(setup.clone(), None);
    assert_eq!((own.verdict, own.best.as_str()), (Verdict::Good, "pass"), "{own:#?}");
    assert_reason(setup.clone(), &own.choice, "better", &["A pass would end the game"]);
    assert_eq!(why(setup, Some("pass")).verdict, Verdict::Best);
    // Here a second pass loses by the komi.
    assert_eq!(why(after("go", "e5 c3 g7 pass"), None).verdict, Verdict::Best);
}

#[test]
fn a_first_pass_loses_where_a_second_wins_by_the_count() {
    // Each side has one stone, so White wins by the komi.
    let first = why(after("go", "e5 c3"), Some("pass"));
    assert_eq!((first.verdict, first.share), (Verdict::Blunder, Some(0.0)), "{first:#?}");
    assert_eq!(first.expected_lead, Some(-7.5));
    assert_reason(after("go", "e5 c3"), "pass", "refutation", &["White can pass too"]);

    let ended = review(after("go", "e5 c3 pass pass"), "text").0.review;
    let [_, _, first, second] = &ended.moves[..] else { panic!("{ended:#?}") };
    assert_eq!((first.grade, first.share), (Some(Grade::Blunder), Some(0.0)));
    assert_eq!((second.best.as_str(), second.share), ("pass", Some(1.0)));
    assert_eq!(ended.graph[0][3..], [(3, 0.0), (4, 0.0)]);

    let played_on = review(after("go", "e5 c3 pass g7"), "text").0.review;
    assert_eq!(played_on.moves[2].share, Some(0.0));
    assert_eq!(played_on.moves[3].best, "pass");
    // White's chance is far below that of the pass, but it is not charged for playing on.
    assert!(played_on.moves[3].share < Some(0.8) && played_on.players[1].mean_loss < 0.1);
}

#[test]
fn a_move_that_scores_as_high_as_the_judges_choice_is_a_best_move() {
    // Every first move draws.
    for choice in ["a1", "b1", "b2"] {
        let reviewed = review(after("tictactoe", choice), "text").0.review;
        assert_eq!((reviewed.moves[0].best.as_str(), reviewed.players[0].best_moves), (choice, 1));
    }
}

#[test]
fn a_review_of_go_counts_wasted_moves_and_admits_to_few_playouts() {
    let (reply, page) = review(after("go:size=13", "k10 a1 d4 n13 k4 a13"), "html");
    let white = &reply.review.players[1];
    assert_eq!(white.inaccuracies + white.mistakes + white.blunders, 3);
    assert!(white.accuracy < Some(0.71), "{white:?}");
    assert_mentions(&reply.notes.concat(), &["playouts a move"]);
    assert_mentions(&page, &["playouts a move", "wastes a turn"]);
    assert_mentions(&review(after("go:size=13", "k10"), "text").1, &["playouts a move"]);
    let ample = review_by("engine:nodes=200000", after("go:size=5", "c3"), "text");
    assert_eq!(ample.0.notes, [""; 0]);
}

#[test]
fn a_pass_in_go_does_not_turn_a_lost_game() {
    let reply = why(after("go", "e5 a1 c3 a9 g7 j1 g3"), Some("pass"));
    assert!(reply.share < Some(0.3), "{reply:#?}");
    assert!(reply.reasons.iter().all(|reason| !reason.text.contains(" Passing")), "{reply:#?}");
}

#[test]
fn ludo_gives_the_odds_of_a_hit() {
    // Green's pawn is two squares behind, and a six takes it past. From the yard it cannot reach.
    assert_reason(
        at("ludo", "0,0,0,40/12,57,57,57 1 3"),
        "40-43",
        "risk",
        &["17% chance", "against 17%"],
    );
    assert_reason(at("ludo", "0,0,0,50/22,57,57,57 1 3"), "50-53", "escape", &["from 17% to 0%"]);
    assert_reason(
        at("ludo", "0,0,0,35/12,57,57,57 1 3"),
        "35-38",
        "capture",
        &["Green's pawn", "12 steps"],
    );
}

#[test]
fn a_low_level_says_so_and_is_judged_by_the_full_engine() {
    let request = WhyRequest::new(after("chess", "e4 e5")).with_agent("engine:level=1,nodes=20000");
    let reply = Api::new().why(&request).unwrap();
    assert_eq!(reply.choice, best(request.setup.clone(), "engine:level=1,nodes=20000").choice);
    assert_eq!(reply.judge, "engine:nodes=20000");
    assert_mentions(&reply.reasons.last().unwrap().text, &["level 1", "on purpose"]);
    let reply = Api::new().with_language(Language::Indonesian).why(&request).unwrap();
    assert_mentions(&reply.reasons.last().unwrap().text, &["sengaja"]);
}

#[test]
fn no_rival_is_ranked_above_the_engines_own_move() {
    let game = play_through(Setup::new("chess"), &["engine:nodes=3000"; 2]);
    for step in game.iter().take(24).step_by(3) {
        let reply = why(step.setup.clone(), None);
        assert_eq!(
            (reply.verdict, &reply.choice),
            (Verdict::Best, &best(step.setup.clone(), JUDGE).choice)
        );
        let trace = Api::new()
            .explain(&ExplainRequest::new(step.setup.clone(), "engine:depth=5"))
            .unwrap()
            .trace;
        let ranked = trace.tree.iter().filter(|node| node.parent == Some(0));
        let values: Vec<_> = ranked
            .map(|node| serde_json::to_value(node).unwrap()["value"].as_f64().unwrap())
            .collect();
        assert!(values.len() == 5 && values.is_sorted_by(|one, other| one >= other), "{values:?}");
    }
}

#[test]
fn a_review_says_what_each_mistake_allows() {
    let trap = after("chess", "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#");
    // A shorter search's line ends in the middle of the exchanges, and so shows no gain.
    let (reply, text) = review_by("engine:nodes=100000", trap.clone(), "text");
    assert_mentions(
        &text,
        &["5. Nxf7?", "Nxf7 allows Qxg2", "7. Be2??", "Be2 allows mate in one: Nf3#.", "a b c d"],
    );
    let [white, black] = [0, 1].map(|seat| reply.review.players[seat].accuracy.unwrap());
    assert!(white < 0.85 && black > 0.85);
    assert_mentions(&review(trap.clone(), "pgn").1.replace('\n', " "), &["Be2 allows mate in one"]);
    assert!(review(trap, "html").1.matches("<svg").count() >= 3);
}

#[test]
fn a_forced_mate_that_is_missed_is_marked_however_large_the_lead() {
    let (reply, _) = review(at("chess", "k7/8/1K6/8/8/8/7Q/6R1 w").with_moves("Qh3"), "text");
    assert_eq!(reply.review.players[0].accuracy, Some(0.5_f64.powf(0.5)));
    assert_eq!(reply.review.moves[0].grade, Some(Grade::Inaccuracy));
    assert_mentions(&reply.review.moves[0].reasons[0].text, &["Qh3 misses", "is checkmate"]);
}

#[test]
fn a_marked_move_falls_from_the_chance_that_the_move_before_left() {
    let game =
        play_through(Setup::new("othello").with_seed(3), &["random"; 2]).pop().unwrap().setup;
    let moves = review(game, "text").0.review.moves;
    let marked: Vec<_> = moves.windows(2).filter(|pair| pair[1].grade.is_some()).collect();
    assert!(marked.len() > 3);
    for pair in marked {
        assert!((pair[0].share.unwrap() + pair[1].best_share.unwrap() - 1.0).abs() < 1e-9);
    }
}

/// Take 1 or 2 from a heap. Whoever takes the last wins.
struct Heap;

impl Rules for Heap {
    type Position = String;
    type Move = usize;

    fn name(&self) -> &str {
        "heap"
    }
    fn start(&self) -> String {
        String::new()
    }
    fn mover(&self, taken: &String) -> Player {
        [Player::First, Player::Second][taken.len() % 2]
    }
    fn moves(&self, taken: &String) -> Vec<usize> {
        let gone: usize = taken.bytes().map(|digit| usize::from(digit - b'0')).sum();
        (1..=2).filter(|count| gone + count <= 7).collect()
    }
    fn play(&self, taken: &String, count: &usize) -> String {
        format!("{taken}{count}")
    }
    fn winner(&self, taken: &String) -> Option<Player> {
        Some(self.mover(taken).opponent())
    }
}

#[test]
fn a_users_game_has_forced_results_and_their_lengths() {
    let (api, request) =
        (Api::new().with_game(Heap), WhyRequest::new(Setup::new("heap")).with_agent(JUDGE));
    assert_eq!(api.why(&request).unwrap().reasons[0].text, "1 forces a win in 3 moves.");
    let reply = api.why(&request.with_move("2")).unwrap();
    assert_eq!(reply.verdict, Verdict::Blunder);
    assert_mentions(&reply.reasons[1].text, &["force a win in 2 moves"]);
}

#[test]
fn an_illegal_move_an_outside_judge_and_a_hidden_hand_are_refused() {
    let refusal = |request: WhyRequest| Api::new().why(&request).unwrap_err().to_string();
    assert_mentions(&refusal(WhyRequest::new(Setup::new("chess")).with_move("e5")), &["e5"]);
    assert_mentions(
        &refusal(WhyRequest::new(Setup::new("chess")).with_agent("uci:cmd=true")),
        &["command line"],
    );
    let mut hidden = Setup::new("dominoes");
    let mover = serde_json::to_value(show(hidden.clone()).turn).unwrap().as_u64().unwrap() as usize;
    hidden.seat = Some(mover % 4 + 1);
    assert_mentions(&refusal(WhyRequest::new(hidden)), &["hidden"]);
}

#[test]
fn a_textbook_judge_counts_a_forced_win_as_the_solver_does() {
    let rules = dyn_game("tictactoe");
    let mut counted = 0;
    for state in (0..40).flat_map(|seed| playout(&rules, rules.initial_state(0), seed)) {
        let setup = at("tictactoe", &rules.write_position(&state));
        for choice in show(setup.clone()).legal {
            let [textbook, engine] = ["alphabeta:depth=8", "engine"].map(|agent| {
                let mut request = WhyRequest::new(setup.clone()).with_agent(agent);
                request.choice = Some(choice.clone());
                let reasons = Api::new().why(&request).unwrap().reasons;
                let own = reasons.into_iter().filter(|reason| reason.line.first() == Some(&choice));
                own.filter(|reason| reason.kind == "win").map(|reason| reason.text).next()
            });
            if let Some((textbook, engine)) = textbook.zip(engine) {
                let count = |text: &str| {
                    text.split(' ').find_map(|word| word.parse::<u32>().ok()).unwrap_or(1)
                };
                assert_eq!(
                    count(&textbook),
                    count(&engine),
                    "{setup:?} {choice}: {textbook} {engine}"
                );
                counted += usize::from(count(&engine) > 1);
            }
        }
    }
    assert!(counted > 100, "{counted}");
}
