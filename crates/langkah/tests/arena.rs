//! A match's openings, clocks and statistics, against what is known exactly.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::common::*;
use langkah::{Api, Cancel, ErrorKind, MatchReply, MatchRequest, Setup};

fn run(
    game: &str,
    seed: u64,
    players: &[&str],
    change: impl FnOnce(&mut MatchRequest),
) -> MatchReply {
    let mut request = MatchRequest::new(Setup::new(game).with_seed(seed), players.iter().copied());
    request.threads = Some(1);
    change(&mut request);
    Api::new().play_match(&request, || {}).unwrap()
}

#[test]
fn agents_that_use_no_chance_get_varied_games_unasked() {
    for game in ["othello", "connect4", "checkers", "chess", "go:size=5"] {
        let reply = play_match(Setup::new(game), &["greedy", "first"], 40);
        assert!(reply.distinct >= 38, "{game}: {}", reply.distinct);
    }
    // An opening could be lost already, so none is forced on a player that `random` varies anyway.
    assert_eq!(
        play_match(Setup::new("tictactoe"), &["rules", "random"], 2000).players[0].losses,
        0
    );
    assert!(play_match(Setup::new("tictactoe"), &["rules", "first"], 2000).distinct > 100);
}

/// In random tic-tac-toe x wins 737 games in 1260, o 363, and 160 are drawn.
#[test]
fn random_tic_tac_toe_has_its_known_odds() {
    let reply = play_match(Setup::new("tictactoe"), &["random", "random"], 200_000);
    assert!((reply.seats[0].score - 817.0 / 1260.0).abs() < 0.004, "{:?}", reply.seats);
    assert!((reply.players[0].draws as f64 / 2e5 - 160.0 / 1260.0).abs() < 0.003);
    let player = &reply.players[1];
    assert!((player.by_seat[1].unwrap() - 443.0 / 1260.0).abs() < 0.006);
    assert_eq!(2 * player.wins + player.draws, (player.score * 4e5).round() as u64);
}

/// Equal agents have an even share, so every interval has a known truth to hold.
#[test]
fn intervals_hold_the_truth_and_equal_agents_are_seldom_told_apart() {
    for (game, agent, seats, games) in [
        ("connect4", "random", 2, 6),
        ("connect4", "greedy:ties=random", 2, 40),
        ("dominoes", "greedy:ties=random", 4, 40),
        ("dominoes:players=3", "random", 3, 60),
    ] {
        let (mut covered, mut told_apart) = (0, 0);
        for seed in 0..600 {
            let reply = run(game, seed, &vec![agent; seats], |request| request.games = Some(games));
            let first = &reply.players[0];
            covered += usize::from((first.low..=first.high).contains(&(1.0 / seats as f64)));
            told_apart += usize::from(reply.comparisons.iter().any(|pair| pair.significant));
        }
        assert!(
            (558..=594).contains(&covered) && told_apart <= 36,
            "{game} {agent}: {covered} {told_apart}"
        );
    }
}

#[test]
fn a_sequential_test_stops_at_the_same_game_on_any_number_of_threads() {
    let test = |players: &[&str], threads| {
        let reply = run("connect4", 3, players, |request| {
            (request.sprt, request.threads) = (Some("0,20".into()), Some(threads))
        });
        (reply.games, reply.players[0].wins, reply.sprt.unwrap())
    };
    let (strong, weak) = ("alphabeta:depth=4", "alphabeta:depth=2");
    let (games, _, result) = test(&[strong, weak], 1);
    assert!(games < 400 && result.passed == Some(true) && result.llr >= result.upper, "{result:?}");
    assert_eq!(test(&[strong, weak], 1), test(&[strong, weak], 4));
    assert_eq!(test(&[weak, strong], 2).2.passed, Some(false));
    let short = run("connect4", 3, &[strong, weak], |request| {
        (request.sprt, request.games) = (Some("0,1".into()), Some(6))
    });
    assert_eq!((short.games, short.sprt.unwrap().passed), (6, None));
}

#[test]
fn a_search_that_cannot_finish_on_the_clock_loses_and_the_match_goes_on() {
    let timed = |agent, margin: &str| {
        run("othello", 0, &[agent, "random"], |request| {
            (request.games, request.clock, request.margin) =
                (Some(2), Some("2ms".into()), Some(margin.into()))
        })
    };
    let slow = timed("minimax:depth=20", "10ms");
    assert_eq!((slow.players[0].forfeits, slow.players[1].wins), (2, 2));
    assert_mentions(&slow.notes.concat(), &["minimax:depth=20", "out of time"]);
    // Unless it is told of the clock, this would run for all of its default 20 seconds.
    assert_eq!(timed("engine:depth=40", "15s").players[0].forfeits, 0);
    // This needs more than it is advised to take, and far less than it may.
    assert_eq!(timed("minimax:depth=5", "1min").players[0].forfeits, 0);
}

#[test]
fn an_agent_that_fills_seats_is_one_rival() {
    let reply = play_match(Setup::new("dominoes"), &["greedy", "random"], 400);
    assert_eq!((reply.players.len(), reply.comparisons.len()), (4, 1));
    assert!((reply.players.iter().map(|player| player.score).sum::<f64>() - 1.0).abs() < 1e-9);
    let teams = play_match(Setup::new("dominoes:teams=on"), &["greedy", "first", "random"], 40);
    assert_eq!(teams.comparisons.len(), 1);
    assert_mentions(&teams.comparisons[0].verdict, &["greedy & random (3)", "first & random (4)"]);
}

#[test]
fn progress_is_reported_for_every_game_and_can_cancel() {
    let (cancel, count) = (Cancel::default(), AtomicU64::new(0));
    let (api, mut request) = (
        Api::new().with_cancel(cancel.clone()),
        MatchRequest::new(Setup::new("tictactoe"), ["random"]),
    );
    api.play_match(&request, || _ = count.fetch_add(1, Ordering::Relaxed)).unwrap();
    assert_eq!(count.into_inner(), 100);
    request.games = Some(10_000_000);
    assert_eq!(
        api.play_match(&request, || cancel.cancel()).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}

#[test]
fn json_names_no_file_and_starts_no_process() {
    let ask =
        |rest: &str| Api::new().json(&format!(r#"{{"command":"match","game":"chess",{rest}}}"#));
    for agent in ["bot:cmd=true", "UCI:cmd=true", " gtp :cmd=true"] {
        assert_mentions(
            &ask(&format!(r#""players":["{agent}"]"#)),
            &["error", "only the command line"],
        );
    }
    assert_mentions(&ask(r#""players":["first"],"openings":"book.epd""#), &["error", "openings"]);
    assert_mentions(
        &ask(r#""players":["first"],"games":2,"random_plies":3"#),
        &[r#""comparisons""#],
    );
}
