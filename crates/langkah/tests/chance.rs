//! Typed-in trees with chance nodes, or a payoff for each seat.

use crate::common::*;
use langkah::{Api, BestRequest, Turn};

/// The means are 0.25 × 3 + 0.75 × 7 = 6, and 0.9 × 2 + 0.1 × 40 = 5.8.
const GAMBLE: &str = "[[1/4:[3,9],0.75:[8,7]],[90%:[2,5],10%:[40,50]]]";

#[test]
fn expectimax_weighs_each_outcome_once() {
    for agent in ["expectimax", "maxn", "engine"] {
        let reply = best(at("tree", GAMBLE), agent);
        assert_eq!(
            (reply.choice.as_str(), reply.value, reply.nodes),
            ("1", Some(6.0), 15),
            "{agent}"
        );
    }
    assert_eq!(solve(at("tree", GAMBLE)).value, Some(6.0));
    // Against a random MIN the means are 0.25 × 6 + 0.75 × 7.5, and 0.9 × 3.5 + 0.1 × 45.
    let hopeful = best(at("tree", GAMBLE), "expectimax:others=random");
    assert!(hopeful.choice == "2" && (hopeful.value.unwrap() - 7.65).abs() < 1e-12);
    assert_eq!(show(at("tree", GAMBLE).with_moves("1")).turn, Turn::Chance);
}

#[test]
fn without_chance_expectimax_and_maxn_are_minimax() {
    let tree = "[[[4,-7],[2,8]],[[5,1],[3,9],6]]";
    for (spec, agent) in ["tree", "tree:root=min"]
        .into_iter()
        .flat_map(|spec| [(spec, "expectimax"), (spec, "maxn")])
    {
        let (reply, wanted) = (best(at(spec, tree), agent), best(at(spec, tree), "minimax"));
        assert_eq!((reply.pv, reply.value, reply.nodes), (wanted.pv, wanted.value, wanted.nodes));
    }
}

#[test]
fn in_maxn_each_seat_takes_its_own_best() {
    let tree = "[[[<1,2,6>,<4,2,3>],[<6,1,2>,<7,4,1>]],[[<5,1,1>,<2,5,2>],[<7,7,1>,<5,4,5>]]]";
    let reply = best(at("tree", tree), "maxn");
    assert_eq!((reply.pv.join(" "), reply.values), ("2 1 2".to_owned(), vec![2.0, 5.0, 2.0]));
    assert_eq!(show(at("tree", tree).with_moves("1 1")).turn, Turn::Seat(3));
}

#[test]
fn mcts_follows_the_odds_and_each_seats_reward() {
    // With even odds the first move would be the better.
    let reply = best(at("tree", "[[0.1:1,0.9:0],[0.8:0.5,0.2:0]]"), "mcts:simulations=20000");
    assert!(reply.choice == "2" && (reply.value.unwrap() - 0.4).abs() < 0.02, "{reply:?}");
    // Seat 2 does best for itself by the leaf that also suits seat 1, where a MIN would not.
    let kind = best(at("tree", "[[<3,0,0>,<3,1,0>],[<0,0,9>,<9,8,0>]]"), "mcts:simulations=5000");
    assert_eq!(kind.choice, "2");
}

#[test]
fn faults_are_named() {
    assert_mentions(&refusal(at("tree", "[[0.5:1,0.4:2],3]")), &["add up to 1", "0.9"]);
    assert_mentions(&refusal(at("tree", "[<1,2,3>,<1,2>]")), &["same number of payoffs"]);
    assert_mentions(&refusal(at("tree", "[[0.5:inf,0.5:2],3]")), &["infinite"]);
    let misfit = Api::new().best(&BestRequest::new(at("tree", GAMBLE)).with_agent("alphabeta"));
    assert_mentions(&misfit.unwrap_err().to_string(), &["alphabeta", "expectimax"]);
}

#[test]
fn odds_written_in_other_ways_are_read_refused_or_remarked_on() {
    assert_eq!(best(at("tree", "[[¼:3,¾:7],5]"), "expectimax").value, Some(6.0));
    assert_mentions(&refusal(at("tree", "[[0,25:3;0,75:7];5]")), &["decimals"]);
    for tree in ["[[25:3,75:7],5]", "[[-0.5:3,1.5:7],5]", "@3[<1,2,3>,<3,2,1>]"] {
        assert_mentions(&best(at("tree", tree), "maxn").notes.concat(), &["taken as a name"]);
    }
}
