//! The agent or outside engine that scores a move and its rivals.

use std::cell::RefCell;

use langkah_core::{Game, Line, Message, Outcome, Seat, Turn, message};
use langkah_runtime::agents::{AgentFactory, DEFAULT_TIME, OutsideJudge};
use langkah_runtime::{DynGame, DynMove, DynState, ScoreUnit, Spec};

use crate::forced::forced_line;
use crate::root_search::{RootSearch, Valuation, is_two_player_perfect_information, result};

/// A rival is searched with this fraction of the budget. It has the first search's tables.
const RIVAL_DIVISOR: u32 = 3;

/// The line of a forced result is followed to its end by so many searches of so many nodes.
const MAX_EXTENSIONS: usize = 6;
const EXTENSION_NODES: u64 = 20_000;

/// A Monte Carlo search proves nothing. This fraction of its nodes, within bounds, goes to a search that does.
const PROOF_DIVISOR: u64 = 50;
const PROOF_NODES: [u64; 2] = [500, 20_000];
/// To find the length of a win that a textbook search has proven may take this many times its nodes.
const MEASURING_FACTOR: u64 = 4;

/// A position, and the moves that led to it from the start of its game.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub state: &'a DynState,
    pub moves: &'a [DynMove],
}

/// A line, and what it is worth to the seat that begins it.
#[derive(Clone, Debug)]
pub struct Scored {
    pub moves: Vec<DynMove>,
    pub valuation: Option<Valuation>,
    /// Plies to the end of the game, when the value is proven.
    pub decided_in: Option<u32>,
}

/// Scores the moves of one game.
pub struct Judge<'a> {
    pub(crate) factory: &'a AgentFactory<'a>,

    pub(crate) name: String,
    kind: Kind,
}

enum Kind {
    Agent(Spec),
    Outside(RefCell<Box<dyn OutsideJudge>>),
}

impl Scored {
    pub fn of(search: &RootSearch, line: &Line<DynMove>) -> Self {
        let valuation = line.value.map(|value| search.valuation(value, line.decided_in.is_some()));
        Self { moves: line.moves.clone(), valuation, decided_in: line.decided_in }
    }

    pub fn value(&self) -> Option<f64> {
        Some(self.valuation?.value)
    }

    pub fn share(&self) -> Option<f64> {
        Some(self.valuation?.share)
    }

    /// Whether the line's first player is proven to win, or to lose, and in how many plies. A margin
    /// that is known exactly is no such thing: it has no quickest way.
    pub fn forced(&self) -> Option<(Outcome, u32)> {
        let Valuation { value, share, is_share } = self.valuation?;
        let outcome = if share > 0.5 { Outcome::Win } else { Outcome::Loss };
        let is_forced = value.is_infinite() || is_share && (share == 0.0 || share == 1.0);
        Some((outcome, self.decided_in.filter(|_| is_forced)?))
    }

    /// This line, unless the other has a higher chance of winning.
    pub fn or_higher(self, other: Option<Self>) -> Self {
        other.filter(|other| other.share() > self.share()).unwrap_or(self)
    }

    /// The same line with a move put before it, and as seen by the player of that move.
    pub fn after(&self, choice: DynMove, is_same_seat: bool) -> Self {
        Self {
            moves: [&[choice], &self.moves[..]].concat(),
            valuation: self.valuation.map(|own| if is_same_seat { own } else { own.turned() }),
            decided_in: self.decided_in.map(|plies| plies + 1),
        }
    }
}

impl<'a> Judge<'a> {
    /// One of the game's agents.
    pub fn agent(factory: &'a AgentFactory<'a>, spec: Spec) -> Self {
        Self { factory, name: spec.to_string(), kind: Kind::Agent(spec) }
    }

    /// Another program, which the user calls `name`.
    pub fn outside(
        factory: &'a AgentFactory<'a>,
        name: &str,
        engine: Box<dyn OutsideJudge>,
    ) -> Self {
        Self { factory, name: name.to_owned(), kind: Kind::Outside(RefCell::new(engine)) }
    }

    pub(crate) fn game(&self) -> &'a DynGame {
        self.factory.game
    }

    /// A textbook search counts in the terms that it was given, whatever the engine counts.
    pub(crate) fn unit(&self) -> ScoreUnit {
        match &self.kind {
            Kind::Agent(spec) if !spec.is_agent("engine") => ScoreUnit::Points,
            _ => self.game().info().score_unit,
        }
    }

    pub(crate) fn search(&self, place: Place) -> Result<RootSearch, Message> {
        if self.factory.cancel.is_cancelled() {
            return Err(message!("halt-cancelled"));
        }
        match &self.kind {
            Kind::Agent(spec) => {
                RootSearch::new(self.factory, spec, place.state, place.moves.len())
            }
            Kind::Outside(engine) => {
                let seat =
                    self.factory.seat(&Spec::named("first"), place.state, place.moves.len())?.seat;
                let decision = engine.borrow_mut().analyse(place.moves)?;
                Ok(RootSearch::of_decision(self.game(), seat, decision))
            }
        }
    }

    /// The line that a search chose.
    pub(crate) fn best(&self, place: Place, search: &RootSearch) -> Scored {
        self.proven(place, search, Scored::of(search, &search.decision.best))
    }

    /// The same, but in a decided position the quickest win or the longest defence, whatever it chose.
    pub(crate) fn best_play(&self, place: Place, search: &RootSearch) -> Scored {
        let scored = Scored::of(search, &search.decision.best);
        let Some(nodes) = self.nodes_to_measure(search, &scored) else {
            return self.proven(place, search, scored);
        };
        match self.can_prove().then(|| forced_line(self.game(), place.state, nodes)).flatten() {
            Some((_, moves)) => Scored { decided_in: Some(moves.len() as u32), moves, ..scored },
            None => Scored { decided_in: None, ..scored },
        }
    }

    /// A move's line, by a search of the position after it. Only for two players with nothing hidden.
    pub(crate) fn search_after(
        &self,
        place: Place,
        search: &RootSearch,
        choice: DynMove,
    ) -> Result<Option<Scored>, Message> {
        let (state, moves) =
            (self.game().play(place.state, choice), [place.moves, &[choice]].concat());
        if self.game().turn(&state).seat().is_none() {
            return Ok(self.ending(place, search, choice));
        }
        let next = Place { state: &state, moves: &moves };
        let found = self.search(next)?;
        let reply = self.best_play(next, &found).or_higher(self.last_pass(next, &found));
        Ok(Some(reply.after(choice, found.seat == search.seat)))
    }

    /// The line of a pass, if it ends the game in a count. An engine plays on until the result is
    /// clear, so its own choice may be worth less than this.
    pub(crate) fn last_pass(&self, place: Place, search: &RootSearch) -> Option<Scored> {
        let game = Some(self.game()).filter(|game| game.ends_in_count())?;
        let pass = game.moves(place.state).into_iter().find(|&own| game.is_pass(own))?;
        self.ending(place, search, pass)
    }

    /// A move's line, if it ends the game.
    pub(crate) fn ending(
        &self,
        place: Place,
        search: &RootSearch,
        choice: DynMove,
    ) -> Option<Scored> {
        let (game, end) = (self.game(), self.game().play(place.state, choice));
        (game.turn(&end) == Turn::Over && !game.info().hidden_information).then(|| {
            let known = result(game, &end, search.seat);
            let valuation =
                if search.in_shares { search.valuation(known.share, true) } else { known };
            // A count rests on a judgement of which stones are dead.
            Scored {
                moves: vec![choice],
                valuation: Some(valuation),
                decided_in: (!game.ends_in_count()).then_some(1),
            }
        })
    }

    /// The best line and that of `choice`, scored alike.
    pub(crate) fn compare(
        &self,
        place: Place,
        search: &RootSearch,
        choice: DynMove,
    ) -> Result<[Scored; 2], Message> {
        let (game, best) = (self.game(), self.best(place, search));
        let listed = |lines: Vec<(Line<DynMove>, _)>| {
            lines
                .iter()
                .find(|(line, _)| line.moves[0] == choice)
                .map(|(line, _)| Scored::of(search, line))
        };
        if choice == best.moves[0] {
            return Ok([best.clone(), best]);
        }
        if let Some(scored) = self.search_among(place, search, 1, |own| own == choice)? {
            return Ok([best, scored]);
        }
        let is_dealt_with = game.turn(&game.play(place.state, choice)) != Turn::Chance;
        if is_two_player_perfect_information(game)
            && is_dealt_with
            && search.exact_value(choice).is_none()
        {
            let [own, other] =
                [best.moves[0], choice].map(|own| self.search_after(place, search, own));
            if let Some(other) = other? {
                return Ok([own?.unwrap_or(best), other]);
            }
        }
        let unscored = Scored { moves: vec![choice], valuation: None, decided_in: None };
        Ok([
            best,
            self.ending(place, search, choice)
                .or_else(|| listed(search.lines(false)))
                .unwrap_or(unscored),
        ])
    }

    /// The best of the moves that a search did not choose. That search found it no better than its
    /// choice, which is therefore the most that it scores.
    pub(crate) fn runner_up(
        &self,
        place: Place,
        search: &RootSearch,
    ) -> Result<Option<Scored>, Message> {
        let best = self.best(place, search);
        let rival =
            match self.search_among(place, search, RIVAL_DIVISOR, |own| own != best.moves[0])? {
                Some(rival) => Some(rival),
                None => search
                    .lines(false)
                    .get(1)
                    .map(|(line, _)| self.proven(place, search, Scored::of(search, line))),
            };
        Ok(rival.and_then(|rival| match rival.value() > best.value() {
            // An estimate that contradicts a proof tells nothing.
            true if best.decided_in.is_some() || rival.decided_in.is_some() => None,
            true => Some(Scored { valuation: best.valuation, ..rival }),
            false => rival.valuation.is_some().then_some(rival),
        }))
    }

    /// The search again, for only some moves, to the same depth. `None` unless it is the tuned search.
    fn search_among(
        &self,
        place: Place,
        search: &RootSearch,
        divisor: u32,
        is_wanted: impl Fn(DynMove) -> bool,
    ) -> Result<Option<Scored>, Message> {
        let (game, decision) = (self.game(), &search.decision);
        let Some(spec) =
            self.tuned(search).filter(|_| game.moves(place.state).into_iter().any(&is_wanted))
        else {
            return Ok(None);
        };
        let (mut options, mut spec) = (spec.options(), spec.clone().without("lines"));
        let nodes = options.count("nodes", 1..=u64::MAX)?;
        let time = options
            .duration("time", None)?
            .or((nodes.is_none() && !spec.has("depth")).then_some(DEFAULT_TIME));
        if let Some(nodes) = nodes {
            spec = spec.with_count("nodes", nodes.div_ceil(divisor.into()));
        }
        if let Some(time) = time {
            spec = spec.with_time(time / divisor);
        }
        if let Some(depth) = decision.depth.filter(|_| decision.best.decided_in.is_none()) {
            spec = spec.with_count("depth", depth.max(1).into());
        }
        let mut seated = self.factory.seat(&spec, place.state, place.moves.len())?;
        seated.restrict(game, &is_wanted);
        let line = seated.decide(None)?.0.best;
        Ok((is_wanted(line.moves[0]) && line.value.is_some()).then(|| Scored::of(search, &line)))
    }

    pub(crate) fn tuned(&self, search: &RootSearch) -> Option<&Spec> {
        match &self.kind {
            Kind::Agent(spec) if !search.in_shares && self.game().agent_takes(spec, "lines") => {
                Some(spec)
            }
            _ => None,
        }
    }

    fn can_prove(&self) -> bool {
        let game = self.game();
        is_two_player_perfect_information(game) && !game.info().chance && !game.ends_in_count()
    }

    /// For a forced result whose length is not known. Only the engine looks for the quickest win
    /// against the longest defence: another search takes any win, or any loss.
    fn nodes_to_measure(&self, search: &RootSearch, scored: &Scored) -> Option<u64> {
        let is_unmeasured = scored.forced().is_some_and(|(_, plies)| plies > 1)
            && matches!(&self.kind, Kind::Agent(spec) if !spec.is_agent("engine"));
        is_unmeasured
            .then(|| search.decision.nodes.saturating_mul(MEASURING_FACTOR).max(PROOF_NODES[1]))
    }

    /// A sampled or unmeasured line, or in its place one that is proven to end the game soonest.
    pub(crate) fn proven(&self, place: Place, search: &RootSearch, scored: Scored) -> Scored {
        let (game, choice) = (self.game(), scored.moves[0]);
        let is_sampled = search.in_shares && scored.decided_in.is_none();
        let of_sample =
            (search.decision.nodes / PROOF_DIVISOR).clamp(PROOF_NODES[0], PROOF_NODES[1]);
        let Some(nodes) =
            is_sampled.then_some(of_sample).or(self.nodes_to_measure(search, &scored))
        else {
            return scored;
        };
        let (own, scored) = (scored.valuation, Scored { decided_in: None, ..scored });
        if !self.can_prove() {
            return self.ending(place, search, choice).unwrap_or(scored);
        }
        forced_line(game, &game.play(place.state, choice), nodes).map_or(
            scored,
            |(winner, rest): (Seat, _)| {
                let moves = [vec![choice], rest].concat();
                let found = search.valuation(f64::from(winner == search.seat), true);
                let valuation = if is_sampled { Some(found) } else { own };
                Scored { valuation, decided_in: Some(moves.len() as u32), moves }
            },
        )
    }

    /// A line that can be shown: legal, and only as long as the mover can know it to be. A search
    /// cuts a line short where its table has the answer, so a forced result is followed to the end.
    pub(crate) fn completed(&self, place: Place, mut scored: Scored) -> Scored {
        let (game, mut end) = (self.game(), place.state.clone());
        let most = if game.info().hidden_information { 1 } else { usize::MAX };
        let follow = |end: &mut DynState, moves: &[DynMove]| -> Vec<DynMove> {
            let mut play =
                |choice| game.is_legal(end, choice).then(|| game.advance(end, choice)).is_some();
            moves.iter().copied().take(most).take_while(|&choice| play(choice)).collect()
        };
        let first = scored.moves[0];
        scored.moves = follow(&mut end, &scored.moves);
        // A record may hold a move that only other rules allow.
        if scored.moves.is_empty() {
            return Scored { moves: vec![first], ..scored };
        }
        let spec = Spec::named("engine").with_count("nodes", EXTENSION_NODES);
        for _ in 0..MAX_EXTENSIONS * usize::from(scored.forced().is_some()) {
            let plies = place.moves.len() + scored.moves.len();
            match self.factory.seat(&spec, &end, plies).and_then(|mut seated| seated.decide(None)) {
                Ok((next, _)) if next.best.decided_in.is_some() => {
                    scored.moves.extend(follow(&mut end, &next.best.moves))
                }
                _ => break,
            }
        }
        scored
    }
}
