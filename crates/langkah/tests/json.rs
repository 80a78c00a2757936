//! The API in JSON, whose keys are a promise.

use crate::common::assert_mentions;
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    serde_json::from_str(&langkah::Api::new().json(&request.to_string())).unwrap()
}

/// The reply has at least these keys, with these values.
#[track_caller]
fn assert_gives(request: Value, expected: Value) {
    let reply = ask(request);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(reply.get(key), Some(value), "{key} of {reply}");
    }
}

#[test]
fn each_command_answers_with_its_keys() {
    assert_gives(
        json!({"command": "show", "game": "tictactoe", "position": "xo./.x./o..", "id": [1]}),
        json!({"position": "xo./.x./o..", "turn": 1, "legal": ["c1", "a2", "c2", "b3", "c3"], "payoffs": null, "id": [1]}),
    );
    assert_gives(
        json!({"command": "show", "game": "connect4", "moves": [1, 2, 1, 2, 1, 2, 1]}),
        json!({"turn": null, "legal": [], "payoffs": [1.0, 0.0]}),
    );
    assert_gives(
        json!({"command": "best", "game": "tictactoe", "moves": "1 4 2 5", "agent": "alphabeta:depth=1"}),
        json!({"move": "c1", "value": "inf", "decided_in": 1, "pv": ["c1"], "nodes": 2}),
    );
    assert_gives(
        json!({"command": "best", "game": "othello", "agent": "first"}),
        json!({"move": "d3", "value": null}),
    );
    assert_gives(
        json!({"command": "solve", "game": "tree", "position": "[[1.5,2],-inf]"}),
        json!({"move": "1", "value": 1.5}),
    );
    assert_gives(
        json!({"command": "perft", "game": "tree", "depth": 2, "divide": true}),
        json!({"leaves": 4, "divide": [{"move": "1", "leaves": 2}, {"move": "2", "leaves": 2}]}),
    );
    assert_gives(
        json!({"command": "open", "game": "reversi", "base64": "ZjVkNg=="}),
        json!({"game": "othello", "moves": ["f5", "d6"]}),
    );
    assert_gives(
        json!({"command": "save", "game": "othello", "moves": "f5 d6", "format": "txt"}),
        json!({"text": "f5d6\n"}),
    );
    assert_gives(
        json!({"command": "suite", "game": "connect4", "text": "121212 18"}),
        json!({"count": 1, "right": 1}),
    );
    let game = &ask(json!({"command": "records", "game": "tictactoe", "text": "5"}))["games"][0];
    assert_eq!(
        [&game["moves"], &game["position"], &game["error"]],
        [&json!(["b2"]), &json!(".../.x./..."), &Value::Null]
    );
}

#[test]
fn a_game_is_played_step_by_step() {
    let step = |moves: &str, action: Value| json!({"command": "play", "game": "othello", "moves": moves, "players": ["first"], "action": action});
    assert_gives(
        step("", json!("advance")),
        json!({"phase": "person", "players": ["human", "first"], "history": []}),
    );
    assert_gives(
        step("", json!({"move": "F5"})),
        json!({"phase": "agent", "history": [{"seat": 1, "move": "f5", "text": "f5", "number": "1.", "phase": "person"}]}),
    );
    assert_eq!(ask(step("f5", json!("advance")))["setup"]["moves"], json!(["f5", "f4"]));
    assert_eq!(ask(step("f5", json!({"move": "d6"})))["error"]["kind"], "input");
    assert_gives(step("d3c3b3b2f5a3a1c1", json!("look")), json!({"phase": "pass"}));
    // Undo goes back past the agent's moves and the forced pass.
    assert_eq!(
        ask(step("d3c3b3b2f5a3a1c1e3", json!("undo")))["setup"]["moves"],
        json!(["d3", "c3", "b3", "b2", "f5", "a3"])
    );
    assert_gives(
        step("e6f4e3f6g5d6e7f5c5", json!("advance")),
        json!({"phase": "over", "tally": [13, 0]}),
    );
}

#[test]
fn a_bad_request_gets_an_error_with_its_id() {
    for (request, part) in [
        (json!({"command": "best", "game": "othello", "agnet": "first"}), "agnet"),
        (json!({"command": "show", "game": "othello", "move": "f5"}), "move"),
        (json!({"command": "show"}), "game"),
        (json!({"command": "fly"}), "perft"),
        (json!({"command": "games", "lang": "fr"}), "`id`"),
        (json!({"command": "records", "game": "othello"}), "base64"),
        (json!({"command": "show", "game": "halma", "lang": "id"}), "tidak ada"),
    ] {
        let mut request = request;
        request["id"] = json!(7);
        let reply = ask(request);
        assert_eq!((&reply["id"], &reply["error"]["kind"]), (&json!(7), &json!("input")));
        assert_mentions(reply["error"]["message"].as_str().unwrap(), &[part]);
    }
    assert_eq!(ask(json!([1]))["error"]["kind"], "input");
}

#[test]
fn every_game_agent_and_option_is_described_in_both_languages() {
    for lang in ["en", "id"] {
        let games = ask(json!({"command": "games", "lang": lang}));
        let mut replies = vec![games.to_string()];
        for (game, agents) in games["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| (&game["name"], ask(json!({"command": "agents"}))))
        {
            replies.push(ask(json!({"command": "agents", "game": game, "lang": lang})).to_string());
            for misfit in agents["agents"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|agent| !agent["games"].as_array().unwrap().contains(game))
            {
                replies.push(ask(json!({"command": "best", "game": game, "agent": misfit["name"], "lang": lang})).to_string());
            }
        }
        assert!(replies.iter().all(|reply| !reply.contains('<')), "{replies:?}");
    }
}

/// The rows of a grid, as `arrange` takes them.
fn rows_of(board: &Value) -> Vec<String> {
    let symbols = board["cells"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cell| cell["symbol"].as_str().unwrap_or("."));
    let width = board["columns"].as_array().unwrap().len();
    symbols.collect::<Vec<_>>().chunks(width).map(<[_]>::concat).collect()
}

#[test]
fn a_board_that_is_set_up_again_has_the_same_moves() {
    for (game, moves) in [
        ("tictactoe", "b2 a1 c3"),
        ("mnk:m=5,n=3,k=3", "b2"),
        ("connect4", "4 4 3"),
        ("othello", "f5 d6 c3"),
        ("checkers", "11-15 22-18"),
        ("chess", "e4 e5 Nf3 Nf6 Bc4 Rg8"),
        ("go:size=7", "d4 c3 e2"),
    ] {
        let played = ask(json!({"command": "show", "game": game, "moves": moves}));
        let request = json!({"command": "arrange", "game": game, "rows": rows_of(&played["board"]), "turn": played["turn"]});
        assert_gives(request, json!({"legal": played["legal"], "board": played["board"]}));
    }
    let mut rows = rows_of(&ask(json!({"command": "show", "game": "checkers"}))["board"]);
    for (row, why) in [("B.B.....", "not played on"), ("?", "8 rows of 8")] {
        rows[4] = row.to_owned();
        let reply = ask(json!({"command": "arrange", "game": "checkers", "rows": rows, "turn": 1}));
        assert_mentions(reply["error"]["message"].as_str().unwrap(), &[why]);
    }
}

#[test]
fn analysis_scores_each_move_as_minimax_does() {
    let reply = ask(
        json!({"command": "analyse", "game": "tictactoe", "moves": "b2", "lines": 9, "time": "1min"}),
    );
    let candidates = reply["candidates"].as_array().unwrap();
    assert_eq!((candidates.len(), &reply["seat"]), (8, &json!(2)));
    for candidate in candidates {
        let after = json!({"command": "best", "game": "tictactoe", "moves": ["b2", candidate["move"]], "agent": "minimax"});
        assert_eq!(
            candidate["share"].as_f64(),
            ask(after)["value"].as_f64().map(|value| (1.0 - value) / 2.0)
        );
    }
    let ludo =
        ask(json!({"command": "analyse", "game": "ludo", "position": "0,0,9,30/0,0,0,17 1 6"}));
    assert_eq!(ludo["candidates"].as_array().unwrap().len(), 3);
}

#[test]
fn an_experiment_is_the_match_with_games_that_can_be_replayed() {
    for game in ["othello", "ludo", "dominoes:rules=draw,players=2"] {
        let request = |command| json!({"command": command, "game": game, "players": ["greedy", "random"], "games": 8, "seed": 5});
        let (plain, reply) = (ask(request("match")), ask(request("experiment")));
        assert_eq!(plain["comparisons"], reply["comparisons"]);
        assert_eq!(reply["played"].as_array().unwrap().len(), 8);
        for played in reply["played"].as_array().unwrap() {
            let mut replay = played["setup"].clone();
            replay["command"] = json!("show");
            assert_gives(replay, json!({"payoffs": played["payoffs"]}));
        }
        assert_mentions(reply["files"]["report.html"].as_str().unwrap(), &["greedy", "<svg"]);
    }
}

#[test]
fn boards_say_where_each_legal_move_goes() {
    let ludo = ask(json!({"command": "show", "game": "ludo", "position": "0,0,0,4/0,0,0,0 1 3"}));
    assert_eq!(
        ludo["board"]["walks"],
        json!([{"move": "4-7", "from": 4, "squares": [[5, 6], [6, 5], [6, 4]]}])
    );
    let dominoes = |seat| {
        let position = "6-1,5-4,3-2/6-6,1-1 3-3,3-6 1";
        ask(json!({"command": "show", "game": "dominoes", "position": position, "seat": seat}))
    };
    let offers =
        json!([{"move": "6-1", "tile": [6, 1], "on": 1}, {"move": "3-2", "tile": [3, 2], "on": 0}]);
    assert_eq!(dominoes(1)["board"]["offers"], offers);
    assert_eq!(dominoes(2)["board"].get("offers"), None);
    let go = ask(
        json!({"command": "show", "game": "go", "position": ".xo../.xo../.xo../.xo../.xo.. b", "moves": "pass pass"}),
    );
    let owners: Vec<_> =
        (0..5).map(|cell| go["board"]["cells"][cell]["territory"].as_u64()).collect();
    assert_eq!(owners, [Some(1), None, None, Some(2), Some(2)]);
}

#[test]
fn a_record_keeps_an_ending_that_the_board_does_not_show() {
    for (game, moves, format, ending, result) in [
        ("chess", "e4", "pgn", json!({"resigned": 2}), "[Result \"1-0\"]"),
        ("chess", "e4", "pgn", json!("agreed"), "[Result \"1/2-1/2\"]"),
        ("go", "e5", "sgf", json!({"time": 1}), "RE[W+T]"),
    ] {
        let reply = ask(
            json!({"command": "save", "game": game, "moves": moves, "format": format, "ending": ending}),
        );
        assert_mentions(reply["text"].as_str().unwrap(), &[result]);
    }
}

#[test]
fn a_fault_in_typed_text_has_its_place() {
    let place = |request| {
        let error = &ask(request)["error"];
        (error["line"].as_u64(), error["column"].as_u64())
    };
    assert_eq!(
        place(json!({"command": "show", "game": "tree", "position": "[[4,7],\n[2,x]]"})),
        (Some(2), Some(4))
    );
    assert_eq!(
        place(json!({"command": "maze_open", "text": "#####\n#S.S#\n#..E#\n"})),
        (Some(2), Some(4))
    );
}

#[test]
fn the_ends_of_a_window_are_marked_in_the_order_of_the_search() {
    let set = &ask(
        json!({"command": "exercise", "kind": "alphabeta", "position": "A[B[4,7],C[2,8]]"}),
    )["set"];
    let mark = |working: &str| {
        let answer = format!("value=4, move=B, cuts=4, {working}");
        let mark = &ask(json!({"command": "mark", "set": set, "answer": answer}))["marks"][0];
        (mark["correct"] == true, mark["mistake_at"].as_str().map(str::to_owned))
    };
    assert_eq!(mark("A.alpha=4, A.beta=inf, B.α=-∞, B.β=4, C.alpha=4, C.beta=2"), (true, None));
    // Cut before β is moved, and failing hard.
    assert_eq!([mark("C.beta=inf").0, mark("C.beta=4").0], [true; 2]);
    assert_eq!(mark("C.alpha=-inf, B.beta=7"), (false, Some("B".to_owned())));
    assert_eq!(mark("A.alpha=2, C.alpha=2"), (false, Some("C".to_owned())));
    assert_eq!([mark("C.beta=8").0, mark("B.beta=inf").0], [false; 2]);
}
