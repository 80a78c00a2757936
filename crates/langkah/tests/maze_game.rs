//! The maze game: its clock, its bonuses and its levels.

use langkah::Api;
use langkah::maze::{Action, Game, GameReply, GameRequest, GenerateRequest, Status};
use serde_json::Value;

fn act(game: &Game, action: Action) -> GameReply {
    Api::new().maze_play(&GameRequest::new(game.clone(), action)).unwrap()
}

fn walk(game: &Game, steps: &str) -> GameReply {
    act(game, Action::Move(steps.to_owned()))
}

fn in_maze(text: &str) -> Game {
    let mut game = Game::new(0);
    game.maze = Some(text.to_owned());
    game
}

#[test]
fn steps_cost_time_and_a_bonus_is_taken_once() {
    let game = in_maze("time: 12\nS$3!+.E\n^######");
    for (steps, status, clock, score) in [
        ("r", Status::Playing, 11, 10),
        ("rlr", Status::Playing, 9, 10),
        ("rrr", Status::Playing, 3, 10),
        ("rrrr", Status::Playing, 12, 10),
        ("rrrrrrr", Status::Won, 10, 10),
        ("d", Status::Won, 11, 0),
        // The step onto + is paid for first.
        ("rlrlrrrr", Status::Lost, 0, 10),
        ("rlrrrr", Status::Playing, 10, 10),
        // A wall costs nothing, and ends the run of steps.
        ("ur", Status::Playing, 12, 0),
    ] {
        let reply = walk(&game, steps);
        assert_eq!(
            (reply.status, reply.clock, reply.score),
            (status, Some(clock), score),
            "{steps}"
        );
        assert_eq!(act(&reply.game, Action::Look).rows, reply.rows);
    }
    assert_eq!(walk(&in_maze("time: 2\nS.E"), "rr").status, Status::Won);
    assert_eq!(walk(&in_maze("time: 1\nS.+E"), "rrr").status, Status::Lost);
    // Walls that stand between cells become cells, which must not make the level harder.
    assert_eq!(walk(&in_maze("time: 1\n+-+-+\n|S G|\n+-+-+"), "rr").status, Status::Won);
    let lost = walk(&game, "rlrlrrrr").game;
    assert!(Api::new().maze_play(&GameRequest::new(lost.clone(), Action::Next)).is_err());
    assert_eq!(act(&lost, Action::Retry), act(&game, Action::Look));
}

#[test]
fn against_the_real_clock_only_what_is_slow_costs_more() {
    let mut game = in_maze("time: 20\nS.3!.E");
    game.seconds = Some(4);
    let mut reply = walk(&game, "rrrr");
    assert_eq!(reply.clock, Some(10));
    reply.game.seconds = Some(15);
    assert_eq!(walk(&reply.game, "r").status, Status::Lost);
    assert_eq!(act(&reply.game, Action::Retry).clock, Some(20));
}

#[test]
fn a_hint_goes_for_the_points_only_while_there_is_time() {
    let hint = |time: u32| act(&in_maze(&format!("time: {time}\n$.S.E")), Action::Hint);
    assert_eq!((hint(6).route, hint(6).path), ("l".to_owned(), vec![[1, 0]]));
    assert_eq!(hint(5).route, "r");
    assert!(hint(1).route == "r" && hint(1).news[0].contains("too late"));
    assert!(act(&in_maze("S#E"), Action::Solve).news[0].contains("no way out"));
}

#[test]
fn every_level_can_be_won_and_they_grow() {
    for seed in 0..4 {
        let (mut reply, mut area) = (act(&Game::new(seed), Action::Look), 0);
        for level in 1..=20 {
            let mut request = GenerateRequest::default();
            (request.seed, request.level) = (seed, Some(level));
            assert_eq!(reply.game.maze, Some(Api::new().maze_generate(&request).unwrap().text));
            assert!(level > 18 || std::mem::replace(&mut area, reply.rows.concat().len()) < area);

            let won = walk(&reply.game, &act(&reply.game, Action::Solve).route);
            assert_eq!(won.status, Status::Won, "{seed} {level}");
            reply = act(&won.game, Action::Next);
            assert_eq!((reply.game.level, reply.score), (level + 1, won.score));
        }
        assert!(reply.score > 0);
    }
}

#[test]
fn every_command_is_in_json() {
    let ask = |request: &str| serde_json::from_str::<Value>(&Api::new().json(request)).unwrap();
    let maze = ask(r#"{"command":"maze_generate","size":[9,7],"seed":3}"#)["text"].clone();
    let route =
        ask(&format!(r#"{{"command":"maze_solve","text":{maze},"exit":[1,1],"format":"png"}}"#));
    assert_eq!(
        (route["length"].to_string(), route["path"].to_string()),
        ("0".to_owned(), "[[1,1]]".to_owned())
    );
    assert!(route["png"].as_str().unwrap().starts_with("iVBOR"));
    let routes = ask(
        r#"{"command":"maze_scenarios","text":"..","scenarios":"0 m 2 1 0 0 1 0 1","diagonal":true}"#,
    );
    assert_eq!((&routes["right"], &routes["routes"][0]["length"]), (&1.into(), &1.into()));
    let mut game =
        ask(r#"{"command":"maze_open","text":"0 0","start":[0,0],"exit":[1,0]}"#)["game"].clone();
    (game["command"], game["action"]) = ("maze_play".into(), serde_json::json!({"move": "right"}));
    assert_eq!(ask(&game.to_string())["status"], "won");
    for misspelt in [
        r#""maze_solve","text":"SE","agnt":"bfs""#,
        r#""maze_play","levl":2"#,
        r#""maze_generate","sise":1"#,
    ] {
        assert_eq!(ask(&format!(r#"{{"command":{misspelt}}}"#))["error"]["kind"], "input");
    }
}
