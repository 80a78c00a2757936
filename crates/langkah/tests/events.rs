//! What the agents that build no minimax tree tell their observer.

use crate::common::{game, watch};
use langkah_core::{Event, Game, Notation};
use langkah_mnk::TicTacToe;
use langkah_othello::Othello;
use langkah_search::textbook::{Criterion, Greedy, Rules, Ties};

#[test]
fn each_rule_fires_where_it_should_and_allows_the_right_cells() {
    let rules: TicTacToe = game("tictactoe");
    for (position, rule, cells) in [
        ("xx./oo./...", 1, "c1"),
        ("xx./o../...", 2, "c1"),
        ("xo./.x./..o", 3, "a2 a3"),
        // A corner would force x to the other corner, which is a fork.
        ("x../.o./..x", 4, "b1 a2 c2 b3"),
        ("o../.x./...", 5, "b1 c1 a2 c2 a3 b3"),
        ("x../.../...", 6, "b1 c1 a2 b2 a3 c3"),
    ] {
        let (state, mut fired) = (rules.read_position(position).unwrap(), None);
        watch(&rules, &state, Rules::default(), |event| {
            if let Event::Rule { number, allowed } = event {
                let names: Vec<_> =
                    allowed.iter().map(|&cell| rules.write_move(&state, cell)).collect();
                fired = Some((number, names.join(" ")));
            }
        });
        assert_eq!(fired, Some((rule, cells.to_owned())), "{position}");
    }
}

#[test]
fn greedy_goes_through_the_parts_of_its_scheme() {
    let (rules, mut heard) = (Othello::default(), Vec::new());
    let agent = Greedy { by: vec![Criterion::OfMove(0)], ties: Ties::First };
    watch(&rules, &rules.initial_state(0), agent, |event| match event {
        Event::Candidates { candidates, .. } => {
            heard.push(format!("{} candidates", candidates.len()))
        }
        Event::Rate { candidate, values } => heard.push(format!("{candidate}: {values:?}")),
        Event::Take { candidate, objective, .. } => {
            heard.push(format!("take {candidate} for {objective}"))
        }
        _ => {}
    });
    assert_eq!(
        heard,
        ["4 candidates", "19: [1.0]", "26: [1.0]", "37: [1.0]", "44: [1.0]", "take 19 for 1"]
    );
}
