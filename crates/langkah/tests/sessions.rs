//! Sessions keep an engine's tables, and change nothing for a request that names none.

use langkah::lab::{AnalyseRequest, ExplainRequest};
use langkah::{Api, BestReply, BestRequest, ErrorKind, Setup};

use crate::common::*;

fn ask(api: &Api, setup: &Setup, agent: &str, session: Option<&str>) -> BestReply {
    let mut request = BestRequest::new(setup.clone()).with_agent(agent);
    request.session = session.map(str::to_owned);
    api.best(&request).unwrap()
}

#[test]
fn the_next_move_costs_less_in_a_session_and_repeats_without_one() {
    for (game, agent) in [
        ("chess", "engine:depth=9"),
        ("checkers", "engine:depth=11"),
        ("othello", "engine:depth=9"),
        ("connect4", "engine:depth=11"),
    ] {
        let (api, mut setup, mut nodes) = (Api::new(), Setup::new(game), [0, 0]);
        for _ in 0..8 {
            let (kept, fresh) =
                (ask(&api, &setup, agent, Some("a")), ask(&api, &setup, agent, None));
            let alone = best(setup.clone(), agent);
            assert_eq!(
                (&fresh.pv, fresh.value, fresh.nodes),
                (&alone.pv, alone.value, alone.nodes)
            );
            nodes = [nodes[0] + kept.nodes, nodes[1] + fresh.nodes];
            setup = setup.with_moves(kept.choice);
        }
        assert!(nodes[0] < nodes[1], "{game}: {nodes:?}");
    }
}

#[test]
fn a_low_level_gains_nothing_from_the_tables_of_a_stronger_search() {
    let (api, start, weak) = (Api::new(), Setup::new("chess"), "engine:level=4");
    ask(&api, &start, "engine:depth=9", Some("a"));
    let [kept, fresh] = [Some("a"), None].map(|session| ask(&api, &start, weak, session));
    assert_eq!((kept.pv, kept.value, kept.nodes), (fresh.pv, fresh.value, fresh.nodes));
}

#[test]
fn go_goes_on_with_its_tree() {
    let (api, start, agent) = (Api::new(), Setup::new("go:size=5"), "engine:nodes=200000");
    let next = start.clone().with_moves(ask(&api, &start, agent, Some("a")).choice);
    // One simulation gives a line of one move, unless it adds to a tree.
    assert!(
        ask(&api, &next, "engine:nodes=1", Some("a")).pv.len()
            > ask(&api, &next, "engine:nodes=1", None).pv.len()
    );
}

#[test]
fn kept_tables_never_change_an_exact_value() {
    let mut session = Api::new().session(&after("mnk:m=4,n=4,k=4", "a1 b2 c3 d4 b1")).unwrap();
    while session.show().unwrap().payoffs.is_none() {
        let kept = session.best("engine:depth=16").unwrap();
        assert_eq!(kept.value, best(session.setup(), "engine:depth=16").value);
        session.play(&session.show().unwrap().legal[0]).unwrap();
    }
}

#[test]
fn one_name_may_serve_other_games_trees_and_agents() {
    let api = Api::new();
    for (setup, agent) in [
        (at("tree", "[[[4,7],[2,8]],[[1,3],[9,5]]]"), "engine:depth=3"),
        (at("tree", "[[[1,2],[9,8]],[[6,3],[9,5]]]"), "engine:depth=3"),
        (Setup::new("checkers"), "engine:depth=6"),
        (Setup::new("checkers:capture=optional"), "engine:depth=6"),
        (Setup::new("checkers:capture=optional"), "engine:level=5"),
        (Setup::new("checkers:capture=optional"), "engine:level=5"),
    ] {
        let (kept, fresh) = (ask(&api, &setup, agent, Some("a")), best(setup, agent));
        assert_eq!((kept.pv, kept.value, kept.nodes), (fresh.pv, fresh.value, fresh.nodes));
    }
    let mut request = BestRequest::new(Setup::new("ttt"));
    request.session = Some("a".repeat(65));
    assert_eq!(api.best(&request).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_session_plays_all_of_a_list_or_none_and_takes_moves_back() {
    let mut session = Api::new().session(&Setup::new("chess")).unwrap();
    assert!(session.play("e4 e5 Ke3").is_err() && !session.undo());
    session.play("e4 e5").unwrap();
    assert!(session.undo());
    assert_eq!(session.show().unwrap(), show(after("chess", "e4")));
}

#[test]
fn the_move_that_was_played_is_the_one_explained() {
    for (setup, agent) in [
        (after("chess", "e4 e5"), "engine:depth=5"),
        (after("chess", "e4 e5"), "engine:depth=5,lines=3"),
        (Setup::new("go:size=5"), "engine:nodes=20000"),
        (after("ludo", "d6 0-1 d6"), "engine"),
        (after("dominoes", "0-0"), "engine"),
        (Setup::new("othello"), "random"),
    ] {
        let own = best(setup.clone(), agent);
        for played in show(setup.clone())
            .legal
            .into_iter()
            .take(3)
            .chain(own.lines.iter().map(|line| line.choice.clone()))
        {
            let mut request = ExplainRequest::new(setup.clone(), agent);
            request.played = Some(played.clone());
            let reply = Api::new().explain(&request).unwrap();
            let result = reply.trace.events.iter().find(|step| step.kind == "result").unwrap();
            assert_eq!((&reply.best.choice, &result.moves[0]), (&played, &reply.best.pv_text[0]));
            assert_eq!(reply.best.value.is_some(), own.value.is_some(), "{agent} {played}");
            assert_eq!(reply.best.notes.len() > own.notes.len(), played != own.choice);
        }
    }
    // The value is the played move's own: g4 lets Black mate.
    let mut request = ExplainRequest::new(after("chess", "f3 e5"), "engine:depth=4");
    request.played = Some("g4".to_owned());
    let reply = Api::new().explain(&request).unwrap().best;
    assert_eq!(
        (reply.value, reply.pv_text),
        (Some(f64::NEG_INFINITY), vec!["g4".into(), "Qh4#".into()])
    );
}

#[test]
fn analysis_is_one_search_that_only_goes_deeper() {
    for setup in [Setup::new("chess"), Setup::new("go:size=5"), after("dominoes", "0-0")] {
        let (cancel, mut seen) = (langkah::Cancel::default(), Vec::new());
        let mut request = AnalyseRequest::new(setup);
        request.time = Some("10min".to_owned());
        let last = Api::new().with_cancel(cancel.clone()).analyse(&request, |so_far| {
            seen.push((so_far.depth, so_far.nodes));
            if seen.len() == 3 {
                cancel.cancel();
            }
        });
        assert!(
            seen.windows(2)
                .all(|pair| pair[0].1 < pair[1].1 && pair[1].0 == pair[0].0.map(|depth| depth + 1)),
            "{seen:?}"
        );
        assert!(last.unwrap().nodes >= seen[2].1);
    }
}
