//! A game from outside: a congklak that hides the built-in one, and a game of taking away whose theory is known.

#[path = "samples/congklak.rs"]
mod congklak;

use std::fmt;

use langkah::lab::ExplainRequest;
use langkah::{Api, BestRequest, MatchRequest, Player, Rules, Setup, SolveRequest, Turn};

/// Take one to three; whoever takes the last wins.
struct Heap;

#[derive(Hash)]
struct Left(u32, Player);

impl fmt::Display for Left {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} <left>", self.0)
    }
}

impl Rules for Heap {
    type Position = Left;
    type Move = u32;

    fn name(&self) -> &str {
        "heap"
    }

    fn start(&self) -> Left {
        Left(21, Player::First)
    }

    fn mover(&self, left: &Left) -> Player {
        left.1
    }

    fn moves(&self, left: &Left) -> Vec<u32> {
        (1..=left.0.min(3)).collect()
    }

    fn play(&self, left: &Left, taken: &u32) -> Left {
        Left(left.0 - taken, left.1.opponent())
    }

    fn winner(&self, end: &Left) -> Option<Player> {
        Some(end.1.opponent())
    }

    fn read(&self, text: &str) -> Option<Left> {
        Some(Left(text.trim_end_matches(" <left>").parse().ok()?, Player::First))
    }
}

fn api() -> Api {
    Api::new().with_game(Heap).with_game(congklak::Congklak)
}

#[test]
fn a_heap_is_lost_just_when_it_is_a_multiple_of_four() {
    for size in 1..=30 {
        let setup = Setup::new("Heap").with_position(size.to_string());
        let reply = api().solve(&SolveRequest::new(setup)).unwrap();
        assert_eq!(reply.value, Some(if size % 4 == 0 { -1.0 } else { 1.0 }), "{size}");
        assert!(size % 4 == 0 || reply.choice == Some((size % 4).to_string()), "{size}");
    }
}

#[test]
fn a_player_may_move_twice_and_no_move_is_taken_for_a_move_number() {
    let show = |moves| api().show(&Setup::new("congklak").with_moves(moves)).unwrap();
    assert_eq!(show("1").turn, Turn::Seat(1));
    assert_eq!(show("1").position, "[[0, 8, 8, 8, 8, 8, 8, 1], [7, 7, 7, 7, 7, 7, 7, 0]] First");
    let next = show("1 3").legal[0].clone();
    let in_parts = Setup::new("congklak").with_moves("1").with_moves(format!("3 {next}"));
    assert_eq!(api().show(&in_parts).unwrap(), show(&format!("1 3 {next}")));
}

#[test]
fn the_searches_agree_with_a_minimax_written_here() {
    use congklak::{Congklak, Position};
    fn minimax(position: &Position, depth: u32) -> i32 {
        let values = Congklak.moves(position).into_iter().filter(|_| depth > 0);
        let values = values.map(|hole| minimax(&Congklak.play(position, &hole), depth - 1));
        let best =
            if Congklak.mover(position) == Player::First { values.max() } else { values.min() };
        best.unwrap_or(Congklak.evaluate(position))
    }
    let (mut position, mut setup) = (Congklak.start(), Setup::new("congklak"));
    for ply in 0..8 {
        let sign = if Congklak.mover(&position) == Player::First { 1 } else { -1 };
        for agent in ["minimax:depth=4", "alphabeta:depth=4", "engine:depth=4"] {
            let reply = api().best(&BestRequest::new(setup.clone()).with_agent(agent)).unwrap();
            assert_eq!(reply.value, Some((sign * minimax(&position, 4)).into()), "{agent} {ply}");
        }
        let hole = *Congklak.moves(&position).last().unwrap();
        (position, setup) = (Congklak.play(&position, &hole), setup.with_moves(hole.to_string()));
    }
}

#[test]
fn it_has_figures_matches_and_saved_games() {
    let request = ExplainRequest::new(Setup::new("heap"), "alphabeta:depth=2");
    let files = api().explain(&request.with_format("svg").with_format("dot")).unwrap().files;
    for format in ["svg", "dot"] {
        assert!(String::from_utf8_lossy(files.get(format).unwrap()).contains("20 &lt;left&gt;"));
    }
    let request = MatchRequest::new(Setup::new("congklak"), ["alphabeta:depth=3", "random"]);
    assert!(api().play_match(&request.with_games(40), || {}).unwrap().players[0].low > 0.5);

    let ask = |request: serde_json::Value| -> serde_json::Value {
        serde_json::from_str(&api().json(&request.to_string())).unwrap()
    };
    let saved = ask(serde_json::json!({"command": "save", "game": "heap", "moves": "3 2"}));
    let opened = ask(serde_json::json!({"command": "open", "game": "heap", "text": saved["text"]}));
    assert_eq!(opened["moves"], serde_json::json!(["3", "2"]));
}

#[test]
fn refusals_call_it_by_its_name() {
    let refusal = |setup, agent| {
        api().best(&BestRequest::new(setup).with_agent(agent)).unwrap_err().to_string()
    };
    assert!(refusal(Setup::new("congklak"), "maxn").contains("cannot play congklak"));
    assert!(refusal(Setup::new("congklek"), "first").contains("heap, congklak, tictactoe"));
    assert!(refusal(Setup::new("heap:size=3"), "first").contains("size"));
    assert!(refusal(Setup::new("heap").with_position("many"), "first").contains("21 <left>"));
}
