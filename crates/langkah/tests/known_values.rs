//! Published counts and worked examples.

use std::collections::HashSet;

use crate::common::*;
use langkah::Setup;
use langkah_connect4::ConnectFour;
use langkah_core::{
    Agent, Context, Event, Game, Hashed, Limits, Notation, Random, Seat, Stream, Symmetric, Turn,
};
use langkah_mnk::TicTacToe;
use langkah_search::textbook::{AlphaBeta, Direction, Lookahead, Prune};
use langkah_tree::{Position, TreeGame};

/// The leaves that alpha-beta never visits.
fn skipped_leaves(text: &str, prune: Prune, direction: Direction) -> Vec<usize> {
    let rules: TreeGame = game("tree");
    let lookahead = Lookahead::new(|_: &TreeGame, _: &Position, _| 0.0, Limits::default());
    let mut skipped: Vec<_> = (1..=text.matches(',').count() + 1).collect();
    let mut observer = |event: Event<Position, u16>| {
        if let Event::Enter { state, .. } = event {
            skipped.retain(|&leaf| state.leaf_number() != Some(leaf));
        }
    };
    let mut context = Context::new(Random::new(0, Stream::Agent(0)));
    let mut search = AlphaBeta { prune, direction, ..AlphaBeta::new(lookahead) };
    search
        .choose(&rules, &rules.read_position(text).unwrap(), &mut context, &mut observer)
        .unwrap();
    skipped
}

#[test]
fn textbook_trees() {
    let ragged = "[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]";
    for (tree, value, choice, by_equal, by_strict) in [
        ("[[4,7],[2,8]]", 4.0, "1", &[4][..], &[4][..]),
        ("[[4,7],[2,1]]", 4.0, "1", &[4], &[4]),
        ("[[3,12,8],[2,4,6],[14,5,2]]", 3.0, "1", &[5, 6], &[5, 6]),
        (ragged, 6.0, "2", &[5, 9, 12, 13, 14], &[5, 12, 13, 14]),
        ("[[10],[10,0]]", 10.0, "1", &[3], &[]),
    ] {
        for agent in [
            "minimax",
            "minimax:order=bfs",
            "alphabeta",
            "alphabeta:prune=strict",
            "negamax",
            "negascout",
            "mtdf",
            "engine",
        ] {
            let reply = best(at("tree", tree), agent);
            assert_eq!(
                (reply.value, reply.choice.as_str()),
                (Some(value), choice),
                "{tree} {agent}"
            );
        }
        assert_eq!(skipped_leaves(tree, Prune::Equal, Direction::Left), by_equal);
        assert_eq!(skipped_leaves(tree, Prune::Strict, Direction::Left), by_strict);
    }
    assert_eq!(skipped_leaves("[[8,2],[7,4]]", Prune::Equal, Direction::Right), [1]);
}

#[test]
fn a_tree_with_min_at_the_root_gives_both_sides_of_its_value() {
    for agent in ["minimax", "alphabeta", "negamax", "negascout", "mtdf", "engine"] {
        let reply = best(at("tree:root=min", "[[4,7.5],[2,8]]"), agent);
        assert_eq!(
            (reply.choice.as_str(), reply.value, reply.max_value),
            ("1", Some(-7.5), Some(7.5))
        );
    }
}

#[test]
fn tictactoe_node_counts() {
    for (agent, nodes) in [
        ("minimax", 549_946),
        ("minimax:order=bfs", 549_946),
        ("minimax:cutoff=win", 94_978),
        ("alphabeta", 18_297),
        ("negamax:prune=off", 549_946),
        ("negamax", 18_297),
    ] {
        let reply = best(Setup::new("tictactoe"), agent);
        assert_eq!(
            (reply.nodes, reply.value, reply.choice.as_str()),
            (nodes, Some(0.0), "a1"),
            "{agent}"
        );
    }
    assert_eq!(best(Setup::new("tictactoe"), "minimax:depth=1,symmetry=on").nodes, 1 + 3);
    assert_eq!(best(Setup::new("tictactoe"), "minimax:depth=2,symmetry=on").nodes, 1 + 3 + 12);
    assert_eq!(best(Setup::new("mnk:m=3,n=3,k=3"), "alphabeta").nodes, 18_297);
}

#[test]
fn tictactoe_games_and_positions() {
    let rules: TicTacToe = game("tictactoe");
    let (mut results, mut positions, mut shapes) = ([0; 3], HashSet::new(), HashSet::new());
    let mut waiting = vec![rules.initial_state(0)];
    while let Some(state) = waiting.pop() {
        positions.insert(rules.hash(&state));
        shapes.insert(rules.symmetry_key(&state));
        if rules.turn(&state) == Turn::Over {
            results[(2.0 * rules.payoff(&state, Seat::FIRST)) as usize] += 1;
        }
        waiting.extend(rules.moves(&state).iter().map(|&choice| rules.play(&state, choice)));
    }
    assert_eq!((results, positions.len(), shapes.len()), ([77_904, 46_080, 131_184], 5478, 765));
}

#[test]
fn only_the_reachable_tictactoe_boards_are_accepted() {
    let rules: TicTacToe = game("tictactoe");
    let board = |number: usize| {
        (0..9).map(|cell| ['.', 'x', 'o'][number / 3_usize.pow(cell) % 3]).collect::<String>()
    };
    assert_eq!(
        (0..19_683).filter(|&number| rules.read_position(&board(number)).is_ok()).count(),
        5478
    );
}

#[test]
fn open_lines_after_the_first_move() {
    let rules: TicTacToe = game("tictactoe");
    let value = |text| {
        langkah_core::Terms::term(&rules, 0, &rules.read_position(text).unwrap(), Seat::FIRST)
    };
    assert_eq!([".../.x./...", "x../.../...", ".x./.../..."].map(value), [4.0, 3.0, 2.0]);
    // Of Connect Four's 69 lines, 7 pass through the bottom cell of the middle column.
    assert_eq!(best(Setup::new("connect4"), "minimax:depth=1,eval=open-lines").value, Some(7.0));
}

#[test]
fn othello_perft() {
    let counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_056];
    assert_eq!(std::array::from_fn(|index| perft(Setup::new("othello"), index as u32 + 1)), counts);
    assert_eq!(best(Setup::new("othello"), "minimax:depth=2,symmetry=on").nodes, 1 + 1 + 3);
}

/// OEIS A212693.
#[test]
fn connect_four_positions_by_ply() {
    let rules = ConnectFour::default();
    let mut level = vec![rules.initial_state(0)];
    for count in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275] {
        let (children, mut seen) = (
            level.iter().flat_map(|state| {
                rules.moves(state).into_iter().map(|column| rules.play(state, column))
            }),
            HashSet::new(),
        );
        level = children.filter(|child| seen.insert(rules.hash(child))).collect();
        assert_eq!(level.len(), count);
    }
}

#[test]
fn othello_greedy_takes_the_most_discs_or_the_square_nearest_an_edge() {
    let rows = [
        "--------",
        "--------",
        "-XOOO---",
        "--------",
        "---XO---",
        "-O------",
        "-X------",
        "--XO---- X",
    ];
    let choose = |by: &str| best(at("othello", &rows.concat()), &format!("greedy:by={by}"));
    assert_eq!((choose("discs").choice.as_str(), choose("discs").value), ("f3", Some(3.0)));
    assert_eq!(choose("edge").choice, "e8");
    // c1 comes first, but g8 is nearer a corner.
    let two_edges = at("othello", &format!("XO------{}----XO-- X", "-".repeat(48)));
    assert_eq!(best(two_edges.clone(), "greedy:by=discs").choice, "c1");
    assert_eq!(best(two_edges, "greedy:by=discs+edge").choice, "g8");
}
