//! Traces: they change nothing, count truly, and tell what the books do.

use crate::common::{after, assert_mentions, at, best, show};
use langkah::lab::{Bound, ExplainReply, ExplainRequest, Node, Status};
use langkah::{AgentsRequest, Api, Language, Setup, Turn};
use proptest::prelude::*;

const DEEP: &str = "[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]";
const HAND: &str = "6-1,5-4,3-1,1-1,3-4,5-1,1-2/?7/?7/?6 3-2 1";

fn explain(setup: Setup, agent: &str) -> ExplainReply {
    Api::new().explain(&ExplainRequest::new(setup, agent)).unwrap()
}

fn sentences_of(reply: &ExplainReply, kind: &str) -> Vec<String> {
    reply
        .trace
        .events
        .iter()
        .filter(|step| step.kind == kind)
        .map(|step| step.text.clone())
        .collect()
}

#[test]
fn only_the_textbook_monte_carlo_search_is_told_in_the_textbooks_words() {
    for (agent, is_textbook) in [("mcts:simulations=100", true), ("engine:nodes=3000", false)] {
        let reply = explain(after("go:size=5", ""), agent);
        assert_eq!(sentences_of(&reply, "select")[0].contains("UCB"), is_textbook);
        assert_eq!(sentences_of(&reply, "simulate")[0].contains("random moves"), is_textbook);
    }
}

fn counted(tree: &[Node]) -> u64 {
    tree.iter().map(|node| u64::from(node.number.is_some()) + node.hidden).sum()
}

/// A position after some random moves, with a seat to move, if the game lasts that long.
fn wander(game: &str, plies: usize, seed: u64) -> Option<Setup> {
    let mut setup = Setup::new(game).with_seed(seed);
    for ply in 0.. {
        let shown = show(setup.clone());
        match shown.turn {
            Turn::Over => return None,
            Turn::Seat(_) if ply >= plies => break,
            _ => {
                setup = setup.with_moves(
                    &shown.legal[langkah_core::mix(seed + ply as u64) as usize % shown.legal.len()],
                )
            }
        }
    }
    Some(setup)
}

/// The agent, with little to do and no clock.
fn small(agent: &langkah::AgentInfo) -> String {
    let wanted = [("depth", "2"), ("simulations", "120"), ("deals", "3"), ("ties", "random")];
    let has = |name: &str| agent.options.iter().any(|option| option.name == name);
    let mut options: Vec<_> = wanted
        .iter()
        .filter(|(name, _)| has(name))
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    options.extend((agent.name == "engine").then(|| "nodes=4000".to_owned()));
    format!("{}:{}", agent.name, options.join(","))
}

#[test]
fn every_agent_of_every_game_explains_itself_in_every_format_and_both_languages() {
    for game in Api::new().games().games {
        let request = AgentsRequest::new(&game.name);
        let setup = wander(&game.name, if game.name == "tree" { 0 } else { 3 }, 7).unwrap();
        for agent in &Api::new().agents(&request).unwrap().agents[1..] {
            let mut request = ExplainRequest::new(setup.clone(), small(agent));
            request.formats =
                ["text", "svg", "dot", "tikz", "html", "csv", "md"].map(String::from).into();
            let [english, indonesian] = [Language::English, Language::Indonesian].map(|language| {
                Api::new()
                    .with_language(language)
                    .explain(&request)
                    .unwrap_or_else(|error| panic!("{request:?}: {error}"))
            });
            assert!(
                english.trace.events.len() >= 3 && !english.trace.tree.is_empty(),
                "{request:?}"
            );
            assert!(english.trace.tree.iter().any(|node| node.best), "{request:?}");
            assert_eq!(english.trace.events.len(), indonesian.trace.events.len());
            for (one, other) in english.trace.events.iter().zip(&indonesian.trace.events) {
                assert!(one.text != other.text && one.text.ends_with('.'), "{one:?}");
                assert!(
                    ![one, other]
                        .iter()
                        .any(|step| step.text.contains("{$") || step.text.contains("<trace"))
                );
            }
            assert!(
                !String::from_utf8_lossy(indonesian.files.get("md").unwrap()).contains("<label-")
            );
        }
    }
}

const SEARCHES: &[(&str, &str)] = &[
    ("tictactoe", "minimax:cutoff=win,symmetry=on"),
    ("tictactoe", "minimax:order=bfs,cutoff=win,symmetry=on,depth=5"),
    ("tictactoe", "alphabeta:prune=strict,direction=right,table=on"),
    ("connect4", "alphabeta:depth=5,ordering=on,ties=random"),
    ("othello", "minimax:order=bfs,depth=3"),
    ("chess", "alphabeta:depth=3"),
    ("ludo", "expectimax:others=random"),
    ("ludo:players=3", "maxn"),
    // From here on a search has several roots, or nodes that are not those of its tree.
    ("tictactoe", "backtracking:ties=random"),
    ("connect4", "alphabeta:deepening=on,table=on,nodes=3000"),
    ("connect4", "minimax:nodes=1000000,depth=3"),
    ("checkers", "mcts:simulations=300"),
    ("othello", "engine:nodes=20000"),
    ("go:size=5", "engine:nodes=5000"),
    ("ludo", "engine:nodes=150"),
    ("ludo", "mcts:simulations=40"),
    ("dominoes", "alphabeta:depth=4,deals=4"),
    ("dominoes:rules=draw,players=2", "ismcts:simulations=200"),
    ("dominoes:rules=gaple", "engine:deals=20,level=7"),
    ("othello", "greedy:ties=random"),
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn tracing_changes_nothing_and_counts_every_node(search in 0..SEARCHES.len(), plies in 0..14_usize, seed in 0..1000_u64, nodes in 2..150_usize) {
        let (game, agent) = SEARCHES[search];
        let Some(setup) = wander(game, plies, seed) else { return Ok(()) };
        let (mut plain, mut request) = (best(setup.clone(), agent), ExplainRequest::new(setup, agent));
        request.nodes = Some(nodes);
        let traced = Api::new().explain(&request).unwrap();
        plain.seconds = traced.best.seconds;
        prop_assert_eq!(&plain, &traced.best);
        let tree = &traced.trace.tree;
        if search < 9 {
            prop_assert_eq!(counted(tree), plain.nodes);
        }
        // Whatever was left out can be opened, and is as large as it was said to be.
        let is_parent = |index| tree.iter().any(|node| node.parent == Some(index));
        if let Some((_, folded)) = tree.iter().enumerate().rfind(|&(index, node)| node.hidden > 0 && node.number.is_some() && !is_parent(index)) {
            request.open = folded.number;
            let opened = Api::new().explain(&request).unwrap().trace.tree;
            prop_assert_eq!(counted(&opened), folded.hidden + 1);
            prop_assert_eq!((opened[0].standing.value, &opened[0].board), (folded.standing.value, &folded.board));
            prop_assert!(opened.len() > 1);
        }
    }

    #[test]
    fn a_value_is_shown_as_exact_only_if_it_is_and_each_bound_holds(tree in trees(), strict: bool, min: bool) {
        let (game, agent) = (if min { "tree:root=min" } else { "tree" }, if strict { "alphabeta:prune=strict" } else { "alphabeta" });
        let (reply, mut truths, mut seen) = (explain(at(game, &tree.write()), agent), Vec::new(), Vec::new());
        tree.minimax(!min, &mut truths);
        prop_assert_eq!(reply.trace.tree.len(), truths.len());
        for (node, truth) in reply.trace.tree.iter().zip(truths) {
            let holds = match (node.standing.value, node.standing.bound) {
                (None, _) => node.standing.status == Status::Cut,
                (Some(value), Some(Bound::Lower)) => truth >= value,
                (Some(value), Some(_)) => truth <= value,
                (Some(value), None) => truth == value,
            };
            prop_assert!(holds, "{:?} is truly {}", node, truth);
        }
        tree.alpha_beta(!min, [f64::NEG_INFINITY, f64::INFINITY], strict, 1, &mut seen);
        let skipped: Vec<_> = (1..=tree.leaves()).filter(|leaf| !seen.contains(leaf)).collect();
        prop_assert_eq!(reply.trace.pruned, Some(skipped));
    }
}

#[derive(Clone, Debug)]
enum Tree {
    Leaf(i8),
    Branch(Vec<Tree>),
}

fn trees() -> impl Strategy<Value = Tree> {
    let below = (-4..5_i8).prop_map(Tree::Leaf).prop_recursive(4, 40, 3, |inner| {
        prop::collection::vec(inner, 1..4).prop_map(Tree::Branch)
    });
    prop::collection::vec(below, 2..4).prop_map(Tree::Branch)
}

impl Tree {
    fn write(&self) -> String {
        match self {
            Self::Leaf(value) => value.to_string(),
            Self::Branch(children) => {
                format!("[{}]", children.iter().map(Self::write).collect::<Vec<_>>().join(","))
            }
        }
    }

    fn leaves(&self) -> usize {
        if let Self::Branch(children) = self { children.iter().map(Self::leaves).sum() } else { 1 }
    }

    /// Lists every node's value, each before its children's.
    fn minimax(&self, max: bool, values: &mut Vec<f64>) -> f64 {
        let own = values.len();
        values.push(0.0);
        values[own] = match self {
            Self::Leaf(value) => f64::from(*value),
            Self::Branch(children) => children
                .iter()
                .map(|child| child.minimax(!max, values))
                .reduce(if max { f64::max } else { f64::min })
                .unwrap(),
        };
        values[own]
    }

    /// As the books have it, noting the leaves that it visits.
    fn alpha_beta(
        &self,
        max: bool,
        [mut alpha, mut beta]: [f64; 2],
        strict: bool,
        mut leaf: usize,
        seen: &mut Vec<usize>,
    ) -> f64 {
        let children = match self {
            Self::Leaf(value) => return (seen.push(leaf), f64::from(*value)).1,
            Self::Branch(children) => children,
        };
        let mut best = if max { f64::NEG_INFINITY } else { f64::INFINITY };
        for child in children {
            let value = child.alpha_beta(!max, [alpha, beta], strict, leaf, seen);
            leaf += child.leaves();
            (best, alpha, beta) = if max {
                (best.max(value), alpha.max(value), beta)
            } else {
                (best.min(value), alpha, beta.min(value))
            };
            if alpha > beta || alpha == beta && !strict {
                break;
            }
        }
        best
    }
}

#[test]
fn the_published_trees_give_their_values_and_skipped_leaves() {
    for (tree, value, equal, strict) in [
        ("[[4,7],[2,8]]", 4.0, &[4][..], &[4][..]),
        ("[[4,7],[2,1]]", 4.0, &[4], &[4]),
        ("[[3,12,8],[2,4,6],[14,5,2]]", 3.0, &[5, 6], &[5, 6]),
        (DEEP, 6.0, &[5, 9, 12, 13, 14], &[5, 12, 13, 14]),
        ("[[10],[10,0]]", 10.0, &[3], &[]),
    ] {
        for (agent, skipped) in
            [("alphabeta", equal), ("alphabeta:prune=strict", strict), ("minimax", &[])]
        {
            // The leaves are known however little of the tree is kept.
            for nodes in [None, Some(2)] {
                let mut request = ExplainRequest::new(at("tree", tree), agent);
                request.nodes = nodes;
                let reply = Api::new().explain(&request).unwrap();
                assert_eq!(
                    (reply.best.value, reply.trace.pruned.as_deref()),
                    (Some(value), Some(skipped)),
                    "{tree} {agent}"
                );
            }
        }
    }
}

#[test]
fn each_cut_says_why() {
    let cuts = |agent| sentences_of(&explain(at("tree", "A[B[D:4,E:7],C[F:2,G:8]]"), agent), "cut");
    assert_eq!(
        cuts("alphabeta"),
        ["At C, 2 ≤ α = 4, so MAX will never choose this branch. Cut: G."]
    );
    assert_mentions(&cuts("alphabeta:prune=strict")[0], &["2 < α = 4"]);
    let for_min = explain(at("tree:root=min", "[[4,2],[7,1]]"), "alphabeta");
    assert_mentions(&sentences_of(&for_min, "cut")[0], &["7 ≥ β = 4, so MIN will never", "leaf 4"]);
    assert_mentions(&sentences_of(&for_min, "result")[0], &["MIN plays 1, with the value 4"]);
}

#[test]
fn chance_symmetry_terms_and_the_queue_are_traced() {
    let chance = explain(at("tree", "[[1/3:3,2/3:-6],1]"), "expectimax");
    assert_mentions(&sentences_of(&chance, "leave")[0], &["1/3 × 3 + 2/3 × (-6) = -3"]);
    let merged = explain(Setup::new("tictactoe"), "minimax:symmetry=on,depth=1");
    let values: Vec<_> = merged.trace.tree[1..]
        .iter()
        .map(|node| (&*node.text, node.standing.value.unwrap()))
        .collect();
    assert_eq!(values, [("a1", 3.0), ("b1", 2.0), ("b2", 4.0)]);
    assert_mentions(&sentences_of(&merged, "merge")[0], &["c1, a3, c3", "a1"]);
    let summed = explain(Setup::new("othello"), "minimax:depth=1,eval=discs+5*mobility");
    assert_mentions(
        &sentences_of(&summed, "leaf")[0],
        &["discs + 5 × mobility: f(n) = (4 − 1) + 5 × (3 − 3) = 3"],
    );
    let queued = explain(at("tree", "A[B[D:4,E:7],C[F:2,G:8]]"), "minimax:order=bfs");
    let names: String = queued.trace.tree.iter().map(|node| node.name.clone().unwrap()).collect();
    assert_eq!((&*names, sentences_of(&queued, "back-up").len()), ("ABCDEFG", 3));
}

#[test]
fn an_attempt_that_fails_leaves_nothing_in_the_trace() {
    let reply = explain(Setup::new("mnk:m=4,n=4,k=4"), "alphabeta:nodes=20000");
    assert_eq!((reply.best.depth, counted(&reply.trace.tree)), (Some(5), reply.best.nodes));
}

#[test]
fn the_hand_is_split_into_its_four_groups() {
    let reply = explain(at("dominoes", HAND), "divide-and-conquer");
    let tree = &reply.trace.tree;
    let groups =
        (0..tree.len()).filter(|&index| tree.iter().all(|node| node.parent != Some(index)));
    let groups: Vec<_> = groups.map(|index| &*tree[index].text).collect();
    assert_eq!(groups, ["[6-1 5-4]", "[3-1 1-1]", "[3-4 5-1]", "[1-2]"]);
    assert_eq!(
        sentences_of(&reply, "match").iter().filter(|step| step.contains("fits, as")).count(),
        3
    );
    assert_mentions(
        sentences_of(&reply, "combine").last().unwrap(),
        &["minimum is 2-1", "maximum is 3-4"],
    );
}

#[test]
fn the_short_rules_are_shown_a_game_that_they_really_lose() {
    let reply = explain(Setup::new("tictactoe"), "rules:set=short");
    let line = &reply.trace.events.iter().find(|step| step.kind == "defeat").unwrap().moves;
    for ply in (1..line.len()).step_by(2) {
        assert_eq!(
            best(after("tictactoe", &line[..ply].join(" ")), "rules:set=short").choice,
            line[ply]
        );
    }
    assert_eq!(show(after("tictactoe", &line.join(" "))).payoffs, Some(vec![1.0, 0.0]));
    assert_mentions(&sentences_of(&reply, "play").join(" "), &["faces a fork"]);
    assert_eq!(sentences_of(&explain(Setup::new("tictactoe"), "rules"), "unbeaten").len(), 2);
}

#[test]
fn a_rule_names_its_line() {
    for (setup, rule, line) in [
        (at("tictactoe", "xx./oo./..."), "rule 1", "a1-b1-c1"),
        (at("tictactoe", "x../x../.o."), "rule 2", "a1-a2-a3"),
        (at("tictactoe", "xo./.x./..o"), "rule 3", "a1-a2-a3"),
        (at("tictactoe", "x../.o./..x"), "rule 4", "c1-c2-c3"),
        (after("connect4", "1 7 2 7 3"), "rule 2", "(1,1)-(2,1)-(3,1)-(4,1)"),
    ] {
        assert_mentions(&sentences_of(&explain(setup, "rules"), "pick")[0], &[rule, line]);
    }
}

#[test]
fn the_cost_of_a_greedy_move_is_reported() {
    let explain_puzzle = |game: Setup, agent: &str| {
        let mut request = ExplainRequest::new(game, agent);
        request.deeper = Some("alphabeta".to_owned());
        let reply = Api::new().explain(&request).unwrap();
        (reply.best.pv.join(" "), reply.best.value, sentences_of(&reply, "deeper").remove(0))
    };
    let (taken, value, cost) = explain_puzzle(Setup::new("coins:amount=7,coins=5+4+3+1"), "greedy");
    assert_eq!((&*taken, value), ("5 1 1", Some(3.0)));
    assert_mentions(&cost, &["{4, 3}", "costs 1"]);
    assert_mentions(
        &explain_puzzle(Setup::new("coins:amount=6,coins=4+3"), "greedy").2,
        &["finds one: {3, 3}"],
    );
    // The example of Cormen, Leiserson, Rivest and Stein.
    let (taken, value, cost) = explain_puzzle(
        Setup::new("knapsack:capacity=50,weights=10+20+30,profits=60+100+120"),
        "greedy:by=density",
    );
    assert_eq!((&*taken, value), ("1 2", Some(160.0)));
    assert_mentions(&cost, &["{2, 3}", "220", "costs 60"]);
    assert_mentions(
        &explain_puzzle(at("tree", "[[100,-1],[3,4]]"), "greedy").2,
        &["plays 2, worth 3", "worth -1", "costs 4"],
    );
}

#[test]
fn monte_carlo_traces_its_phases_with_the_terms_of_its_bound() {
    let reply = explain(at("tree", "[1,0]"), "mcts:simulations=3,exploration=2");
    let kinds: Vec<_> = reply.trace.events.iter().map(|step| step.kind).collect();
    assert_eq!(
        kinds[3..9],
        ["expand", "simulate", "backpropagate", "select", "simulate", "backpropagate"]
    );
    // 2·√(ln 2 / 1)
    assert_mentions(&sentences_of(&reply, "select")[0], &["1 + 1.665 = 2.665", "0 + 1.665"]);
    let tree = explain(Setup::new("connect4"), "mcts:simulations=5000").trace.tree;
    let first_moves = tree.iter().filter(|node| node.parent == Some(0));
    assert_eq!(first_moves.map(|node| node.standing.visits.unwrap()).sum::<u32>(), 5000);
}

#[test]
fn the_engine_gives_its_iterations_and_scored_candidates() {
    let reply = explain(at("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - -"), "engine:nodes=50000");
    assert_mentions(&sentences_of(&reply, "iteration")[0], &["proves the value ∞", "Ra8#"]);
    let candidates = sentences_of(&reply, "candidate");
    assert!(candidates.len() == 5 && candidates[0].contains("Ra8#"), "{candidates:?}");
}

#[test]
fn a_trace_gives_no_hidden_hand_away() {
    let json = |position| {
        let mut request = ExplainRequest::new(at("dominoes", position), "ismcts:simulations=50");
        request.formats = vec!["html".to_owned()];
        let reply = Api::new().explain(&request).unwrap();
        (reply.trace, reply.files)
    };
    assert_eq!(
        json("3-1,3-4/6-6,5-5/0-0,4-4/1-1,0-6 3-2 1"),
        json("3-1,3-4/0-0,4-4/1-1,0-6/6-6,5-5 3-2 1")
    );
}

#[test]
fn what_cannot_be_explained_is_named() {
    let refusal = |request: &str| Api::new().json(&format!(r#"{{"command":"explain",{request}}}"#));
    assert_mentions(&refusal(r#""game":"tree","open":99"#), &["#99", "1 to 6"]);
    assert_mentions(
        &refusal(r#""game":"othello","agent":"greedy","open":2"#),
        &["no numbered nodes"],
    );
    assert_mentions(&refusal(r#""game":"tree","format":"pdf""#), &["pdf", "svg, png"]);
    assert_mentions(&refusal(r#""game":"tree","nodes":0"#), &["2..5000"]);
    assert_mentions(&refusal(r#""game":"tree","deeper":"random""#), &["cannot judge"]);
    assert_mentions(
        &refusal(r#""game":"knapsack:weights=1+2,profits=1+2+3+4""#),
        &["2 weights and 4 profits"],
    );
}
