//! Comparisons, state machines, reviews, a maze's trace, and users' text in every format.

use std::collections::BTreeSet;

use crate::common::{after, assert_mentions, at, records};
use langkah::lab::{
    CompareRequest, ExplainRequest, FlowRequest, Grade, MazeExplainRequest, ReviewReply,
    ReviewRequest, Status,
};
use langkah::maze::{GenerateRequest, RouteRequest};
use langkah::{Action, Api, Phase, PlayRequest, Setup, Source};

fn text(file: Option<&[u8]>) -> String {
    String::from_utf8(file.unwrap().to_vec()).unwrap()
}

#[test]
fn a_name_stays_text_in_every_format() {
    let mut request =
        ExplainRequest::new(at("tree", r#"["<b>&\"\\{%"[4,7],"=1+1"[2,8]]"#), "alphabeta");
    request.formats =
        ["text", "svg", "html", "dot", "tikz", "csv", "md", "png"].map(String::from).into();
    let files = Api::new().explain(&request).unwrap().files;
    for (format, written) in [
        ("text", r#"<b>&"\{%"#),
        ("svg", r"&lt;b&gt;&amp;&quot;\{%"),
        ("html", r"&lt;b&gt;&amp;&quot;\{%"),
        ("dot", r"&lt;b&gt;&amp;&quot;\\{%"),
        ("tikz", r"\textless{}b\textgreater{}\&{\ttfamily\char34}\textbackslash{}\{\%"),
        ("csv", r#""<b>&""\{%""#),
        ("md", r#"\<b\>\&"\\{%"#),
    ] {
        let file = text(files.get(format));
        assert!(file.contains(written), "{format}: {file}");
        assert!(["text", "csv", "md"].contains(&format) || !file.contains("<b>"), "{format}");
    }
    assert!(text(files.get("csv")).contains(",'=1+1,"));
    let mut picture =
        png::Decoder::new(std::io::Cursor::new(files.get("png").unwrap())).read_info().unwrap();
    let mut pixels = vec![0; picture.output_buffer_size().unwrap()];
    picture.next_frame(&mut pixels).unwrap();
    // Only the caption is at the bottom, so this shows that there is a font.
    assert!(pixels[pixels.len() * 9 / 10..].iter().any(|&level| level < 128));
}

#[test]
fn the_published_counts_of_tic_tac_toe_stand_side_by_side() {
    let mut request = CompareRequest::new(
        Setup::new("tictactoe"),
        ["minimax", "minimax:cutoff=win", "alphabeta", "minimax:order=bfs"],
    );
    request.formats = vec!["csv".to_owned(), "svg".to_owned()];
    let reply = Api::new().compare(&request, |_, _| {}).unwrap();
    let rows = &reply.comparison.rows;
    assert_eq!(
        rows.iter().map(|row| row.nodes.unwrap()).collect::<Vec<_>>(),
        [549_946, 94_978, 18_297, 549_946]
    );
    assert!(
        rows[0].cuts == Some(0) && rows[2].cuts > Some(0) && rows[2].branching < rows[0].branching
    );
    assert_eq!(rows[0].branching, rows[3].branching);
    assert_mentions(
        &text(reply.files.get("csv")),
        &["agent,depth,move,value,nodes,cuts,seconds,branching", "alphabeta,,a1,0,18297,"],
    );
    assert_mentions(&text(reply.files.get("svg")), &[">94978<"]);
}

#[test]
fn depths_are_run_until_one_cannot_end() {
    let (mut request, mut heard) =
        (CompareRequest::new(Setup::new("othello"), ["minimax:nodes=400", "greedy"]), Vec::new());
    request.depths = Some("1..7".to_owned());
    let rows =
        Api::new().compare(&request, |done, all| heard.push((done, all))).unwrap().comparison.rows;
    // The sums of perft.
    let nodes: Vec<_> = rows.iter().map(|row| row.nodes).collect();
    assert_eq!(nodes, [Some(5), Some(17), Some(73), Some(317), None, Some(5)]);
    assert_mentions(rows[4].error.as_ref().unwrap(), &["nodes"]);
    assert_eq!(heard.last(), Some(&(7, 8)));
}

#[test]
fn a_state_machine_has_the_phases_that_play_goes_through() {
    for game in
        ["tictactoe", "othello", "chess", "ludo:players=2", "dominoes", "dominoes:target=30"]
    {
        let flow = Api::new().flow(&FlowRequest::new(Setup::new(game))).unwrap().flow;
        let mut met = BTreeSet::from(["Deal".to_owned(), "Check".to_owned(), "Over".to_owned()]);
        let drawn: BTreeSet<_> =
            flow.states.iter().map(|state| format!("{:?}", state.phase)).collect();
        for seed in (0..30).take_while(|&seed| seed < 1 || game == "othello" && seed < 8) {
            let mut request = PlayRequest::new(Setup::new(game).with_seed(seed));
            request.players =
                vec!["random".to_owned(); crate::common::show(Setup::new(game)).seats.len() - 1];
            for _ in 0..200 {
                let reply = Api::new().play(&request).unwrap();
                met.insert(format!("{:?}", reply.phase));
                request.action = match reply.phase {
                    Phase::Over => break,
                    Phase::Person => Action::Move(reply.view.legal[0].clone()),
                    _ => Action::Advance,
                };
                request.setup = reply.setup;
            }
        }
        assert_eq!(drawn, met, "{game}");
    }
    let counting = Api::new().flow(&FlowRequest::new(after("go", "e5 pass pass"))).unwrap().flow;
    assert_eq!(counting.phase, Some(Phase::Count));
    assert!(
        counting.transitions.iter().any(|row| (row.from, row.to) == (Phase::Count, Phase::Over))
    );
}

fn review(setup: Setup, file: Option<&str>, agent: &str, format: &str) -> ReviewReply {
    let mut request = ReviewRequest::new(setup);
    (request.agent, request.formats) =
        (Some(agent.to_owned()), [format, "text", "svg", "html", "csv"].map(String::from).into());
    Api::new().review(&request, file.map(|file| Source::new(file.as_bytes())), |_, _| {}).unwrap()
}

#[test]
fn a_review_finds_the_blunder_and_keeps_what_the_record_said() {
    let game = "[White \"A <b>\"]\n\n1. e4 {mine} e5 (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    let reply = review(Setup::new("chess"), Some(game), "engine:nodes=30000", "pgn");
    let blunders: Vec<_> =
        reply.review.moves.iter().filter(|played| played.grade == Some(Grade::Blunder)).collect();
    assert_eq!(
        (blunders.len(), &*blunders[0].text, blunders[0].loss),
        (1, "Nf6", Some(f64::INFINITY))
    );
    assert_eq!((reply.review.graph[0].len(), reply.review.graph[0][7]), (8, (7, 1.0)));
    let annotated = text(reply.files.get("pgn"));
    assert_mentions(
        &annotated,
        &[
            "[White \"A <b>\"]",
            "{mine}",
            "(1... c5)",
            "Nf6 $4",
            &format!("(3... {}", blunders[0].line_text[0]),
        ],
    );
    assert_eq!(records("chess", &annotated, None)[0].moves, records("chess", game, None)[0].moves);
    assert!(!text(reply.files.get("html")).contains("<b>"));
}

#[test]
fn a_review_of_a_solved_game_is_exact() {
    // After a corner, only the centre draws.
    let reply = review(after("tictactoe", "a1 b1 b2 c3 a2 c2 a3"), None, "alphabeta", "json");
    let losses: Vec<_> = reply.review.moves.iter().map(|played| played.loss.unwrap()).collect();
    assert_eq!(
        (losses, &*reply.review.moves[1].best),
        (vec![0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0], "b2")
    );
    assert_eq!(reply.review.players[1].blunders, 1);
}

#[test]
fn a_review_names_each_players_costliest_move() {
    // The second move loses, and the fifth lets the win go.
    let reply = review(after("tictactoe", "a1 b1 b2 c3 c2"), None, "alphabeta", "json");
    assert_mentions(&text(reply.files.get("text")), &["1... b1?? is the", "3. c2?? is the"]);
}

#[test]
fn every_game_can_be_reviewed_and_written_back() {
    for (game, format) in [
        ("checkers", "pdn"),
        ("go:size=5", "sgf"),
        ("othello", "json"),
        ("connect4", "json"),
        ("ludo:players=2", "json"),
        ("ludo", "json"),
        ("dominoes", "json"),
    ] {
        let mut request = PlayRequest::new(Setup::new(game).with_seed(3));
        (request.players, request.action) = (
            vec!["random".to_owned(); crate::common::show(Setup::new(game)).seats.len()],
            Action::Advance,
        );
        for _ in 0..70 {
            request.setup = Api::new().play(&request).unwrap().setup;
        }
        let reply = review(request.setup.clone(), None, "engine:nodes=3000", format);
        let is_weighed = |played: &langkah::lab::ReviewedMove| {
            played.share.is_some_and(|share| (0.0..=1.0).contains(&share))
        };
        assert!(
            reply.review.moves.iter().all(|played| is_weighed(played) || played.choice == "pass"),
            "{game}"
        );
        assert!(reply.review.moves.iter().any(|played| played.loss > Some(0.0)), "{game}");
        let read = &records(game, reply.files.get(format).unwrap(), None)[0];
        assert_eq!((&read.error, &read.moves), (&None, &request.setup.moves), "{game}");
    }
}

#[test]
fn backtracking_numbers_its_nodes_and_steps_back() {
    let reply = Api::new()
        .maze_explain(&MazeExplainRequest::default(), Source::new(&b"S..\n.##\n..E\n"[..]))
        .unwrap();
    let nodes: Vec<_> = reply
        .trace
        .tree
        .iter()
        .map(|node| (&*node.text, node.parent, node.standing.status))
        .collect();
    let (live, dead) = (Status::Live, Status::Dead);
    assert_eq!(
        nodes[..4],
        [
            ("(0,0)", None, live),
            ("(1,0)", Some(0), dead),
            ("(2,0)", Some(1), dead),
            ("(0,1)", Some(0), live)
        ]
    );
    assert_eq!(nodes[6], ("(2,2)", Some(5), Status::Goal));
    let kinds: Vec<_> = reply.trace.events.iter().map(|step| step.kind).collect();
    assert_eq!(kinds[2..8], ["birth", "die", "step-back", "die", "step-back", "birth"]);
    // At each step one node at most is the E-node.
    let mut statuses = [Status::Open; 7];
    for step in &reply.trace.events {
        step.changes.iter().for_each(|change| statuses[change.node] = change.standing.status);
        assert!(statuses.iter().filter(|&&status| status == Status::Expanding).count() <= 1);
    }
}

#[test]
fn a_maze_is_traced_without_changing_its_route_and_any_node_opens() {
    let mut design = GenerateRequest::new([41, 41]);
    (design.loops, design.slow, design.points) = (Some(60), Some(90), Some(6));
    let maze = Api::new().maze_generate(&design).unwrap().text;
    for agent in ["backtracking", "bfs", "dijkstra", "best-first", "astar", "best-score"] {
        let (mut route, mut request) = (RouteRequest::new(agent), MazeExplainRequest::default());
        (route.diagonal, request.diagonal, request.agent, request.nodes) =
            (true, true, Some(agent.to_owned()), Some(12));
        request.formats = ["text", "svg", "html", "dot"].map(String::from).into();
        let plain = Api::new().maze_solve(&route, Source::new(maze.as_bytes())).unwrap();
        let traced = Api::new().maze_explain(&request, Source::new(maze.as_bytes())).unwrap();
        assert_eq!(
            (&plain.path, plain.expanded),
            (&traced.route.path, traced.route.expanded),
            "{agent}"
        );
        let born: u64 = traced.trace.tree.iter().map(|node| node.hidden + 1).sum();
        assert!(if ["backtracking", "best-score"].contains(&agent) {
            born == plain.expanded
        } else {
            born >= plain.expanded
        });
        request.open = Some(born);
        assert_eq!(
            Api::new()
                .maze_explain(&request, Source::new(maze.as_bytes()))
                .unwrap()
                .trace
                .tree
                .len(),
            1
        );
        request.open = Some(born + 1);
        assert!(Api::new().maze_explain(&request, Source::new(maze.as_bytes())).is_err());
    }
}
