//! The API in JSON, whose keys are a promise.

mod common;

use common::assert_mentions;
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
        json!({"phase": "agent", "history": [{"seat": 1, "move": "f5", "text": "f5", "phase": "person"}]}),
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
        (json!({"command": "show", "game": "congklak", "lang": "id"}), "tidak ada"),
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
