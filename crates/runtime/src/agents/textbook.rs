//! The options of the textbook agents.

#![allow(missing_docs, reason = "each builds the agent of its name")]

use langkah_core::{Agent, Game, Limits, Message, message, text};
use langkah_search::monte_carlo::Mcts;
use langkah_search::textbook::{
    AlphaBeta, Backtracking, BreadthFirst, Criteria, Criterion, Direction, FirstMove, Greedy,
    LineGame, Lookahead, Minimax, Negamax, NegamaxKind, Prune, RandomMove, RuleSet, Rules,
};

use super::bounded::bounded;
use super::evaluation::{Evaluator, read_evaluation};
use super::{
    Built, DEFAULT_TIME_LIMIT, has_budget, or_time, read_budget, read_depth, read_memory, read_ties,
};
use crate::{Options, TwoPlayer};

pub fn random<G: Game>(_: &G, _: &mut Options) -> Built<G> {
    Ok(Box::new(RandomMove))
}

pub fn first<G: Game>(_: &G, _: &mut Options) -> Built<G> {
    Ok(Box::new(FirstMove))
}

pub fn greedy<G: Criteria>(_: &G, options: &mut Options) -> Built<G> {
    let of_moves =
        G::CRITERIA.iter().enumerate().map(|(index, &(name, _))| (name, Criterion::OfMove(index)));
    let of_positions =
        G::TERMS.iter().enumerate().map(|(index, &name)| (name, Criterion::OfPosition(index)));
    let unhidden =
        of_positions.filter(|(term, _)| G::CRITERIA.iter().all(|(name, _)| name != term));
    let (names, criteria): (Vec<_>, Vec<_>) = of_moves.chain(unhidden).unzip();
    let typed = options.text("by", &names.join("|"), Some(names[0]));
    let find = |name: &str| match text::find_name(name, &names) {
        Some(index) => Ok(index),
        None => Err(message!("unknown-criterion", name = name, names = names.join(", "))),
    };
    let mut chosen: Vec<_> =
        typed.as_deref().unwrap_or(names[0]).split('+').map(find).collect::<Result<_, _>>()?;
    // A criterion that has been applied breaks no more ties.
    let mut is_applied = vec![false; names.len()];
    chosen.retain(|&index| !std::mem::replace(&mut is_applied[index], true));
    let by = chosen.into_iter().map(|index| criteria[index]).collect();
    Ok(Box::new(Greedy { by, ties: read_ties(options)? }))
}

pub fn rules<G: LineGame>(_: &G, options: &mut Options) -> Built<G> {
    let set = options.choice("set", &[("full", RuleSet::Full), ("short", RuleSet::Short)])?;
    Ok(Box::new(Rules { set, ties: read_ties(options)? }))
}

fn read_limits<G: TwoPlayer>(options: &mut Options) -> Result<Limits, Message> {
    Ok(Limits {
        depth: read_depth::<G>(options)?,
        ..read_budget(options, Some(DEFAULT_TIME_LIMIT))?
    })
}

fn read_lookahead<G: TwoPlayer>(
    game: &G,
    options: &mut Options,
) -> Result<Lookahead<G, Evaluator>, Message> {
    let limits = read_limits::<G>(options)?;
    let (evaluation, infinite_wins) = read_evaluation(G::TERMS, options)?;
    let evaluation = evaluation.with_weights(game, options)?;
    Ok(Lookahead {
        infinite_wins,
        stop_at_win: options.choice("cutoff", &[("none", false), ("win", true)])?,
        symmetry: options.switch("symmetry")?.then_some(G::symmetry_key),
        ties: read_ties(options)?,
        ..Lookahead::new(evaluation, limits)
    })
}

pub fn minimax<G: TwoPlayer>(game: &G, options: &mut Options) -> Built<G> {
    let lookahead = read_lookahead(game, options)?;
    let breadth_first = options.choice("order", &[("dfs", false), ("bfs", true)])?;
    let memory = read_memory(options, 256)?;
    let within = |limits| Lookahead { limits, ..lookahead.clone() };
    Ok(if breadth_first {
        bounded(game, lookahead.limits, |limits| BreadthFirst { lookahead: within(limits), memory })
    } else {
        bounded(game, lookahead.limits, |limits| Minimax(within(limits)))
    })
}

/// The options of alpha-beta that need nothing of the game.
pub(super) fn read_pruning<G: Game, E>(
    lookahead: Lookahead<G, E>,
    options: &mut Options,
) -> Result<AlphaBeta<G, E>, Message> {
    let prune = options.choice("prune", &[("equal", Prune::Equal), ("strict", Prune::Strict)])?;
    Ok(AlphaBeta { prune, ..read_order(lookahead, options)? })
}

fn read_order<G: Game, E>(
    lookahead: Lookahead<G, E>,
    options: &mut Options,
) -> Result<AlphaBeta<G, E>, Message> {
    Ok(AlphaBeta {
        direction: options
            .choice("direction", &[("left", Direction::Left), ("right", Direction::Right)])?,
        ordering: options.switch("ordering")?,
        ..AlphaBeta::new(lookahead)
    })
}

pub fn alpha_beta<G: TwoPlayer>(game: &G, options: &mut Options) -> Built<G> {
    let mut search = read_pruning(read_lookahead(game, options)?, options)?;
    search.table = options.switch("table")?.then_some(G::hash);
    deepening_or_bounded(game, search, options, |search| search)
}

pub fn negamax<G: TwoPlayer>(game: &G, options: &mut Options) -> Built<G> {
    let lookahead = read_lookahead(game, options)?;
    let rules = [("equal", Some(Prune::Equal)), ("strict", Some(Prune::Strict)), ("off", None)];
    let prune = options.choice("prune", &rules)?;
    let settings =
        AlphaBeta { prune: prune.unwrap_or_default(), ..read_order(lookahead, options)? };
    negamax_of(
        prune.map_or(NegamaxKind::Unpruned, |_| NegamaxKind::Pruned),
        game,
        settings,
        options,
    )
}

pub fn negascout<G: TwoPlayer>(game: &G, options: &mut Options) -> Built<G> {
    negamax_of(
        NegamaxKind::Scout,
        game,
        read_order(read_lookahead(game, options)?, options)?,
        options,
    )
}

pub fn mtdf<G: TwoPlayer>(game: &G, options: &mut Options) -> Built<G> {
    let settings = read_order(read_lookahead(game, options)?, options)?;
    negamax_of(
        NegamaxKind::Mtd(options.decimal("guess", -1e9..=1e9, 0.0)?),
        game,
        settings,
        options,
    )
}

fn negamax_of<G: TwoPlayer>(
    kind: NegamaxKind,
    game: &G,
    mut settings: AlphaBeta<G, Evaluator>,
    options: &mut Options,
) -> Built<G> {
    // Without a table, each pass of MTD(f) would repeat the last one's work.
    let has_table = matches!(kind, NegamaxKind::Mtd(_)) || options.switch("table")?;
    settings.table = has_table.then_some(G::hash);
    deepening_or_bounded(game, settings, options, |settings| Negamax { settings, kind })
}

fn deepening_or_bounded<G: TwoPlayer, A: Agent<G> + 'static>(
    game: &G,
    mut search: AlphaBeta<G, Evaluator>,
    options: &mut Options,
    make: impl Fn(AlphaBeta<G, Evaluator>) -> A,
) -> Built<G> {
    search.deepening = options.switch("deepening")?;
    // Deepening finds for itself the depth that a budget allows.
    if search.deepening && has_budget(&search.lookahead.limits) {
        return Ok(Box::new(make(search)));
    }
    let within =
        |limits| make(search.with_lookahead(Lookahead { limits, ..search.lookahead.clone() }));
    Ok(bounded(game, search.lookahead.limits, within))
}

pub fn backtracking<G: TwoPlayer>(game: &G, options: &mut Options) -> Built<G> {
    let (limits, ties) = (read_limits::<G>(options)?, read_ties(options)?);
    Ok(bounded(game, limits, |limits| Backtracking { limits, ties }))
}

pub fn mcts<G: Game>(_: &G, options: &mut Options) -> Built<G> {
    Ok(Box::new(read_mcts(options)?))
}

pub fn read_mcts(options: &mut Options) -> Result<Mcts, Message> {
    let usual = Mcts::default();
    let simulations =
        options.count_or("simulations", 1..=4_000_000_000, usual.simulations.into())?;
    let exploration = options.decimal("exploration", 0.0..=100.0, usual.exploration.into())?;
    let budget = read_budget(options, Some(DEFAULT_TIME_LIMIT))?;
    let until_spent = has_budget(&budget) && !options.is_given("simulations");
    Ok(Mcts {
        simulations: if until_spent { u32::MAX } else { simulations as u32 },
        exploration: exploration.abs() as f32,
        limits: or_time(budget, DEFAULT_TIME_LIMIT),
        memory: read_memory(options, usual.memory >> 20)?,
        ..usual
    })
}
