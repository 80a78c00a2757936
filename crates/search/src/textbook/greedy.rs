//! The greedy scheme in the parts that courses teach, and its use for one move of a game.

use std::cell::Cell;

use langkah_core::{Agent, Context, Decision, Event, Game, Halt, Observer, Terms, Turn, observe};

use super::{Ties, mover};

/// A problem to solve by taking the best-looking candidate, again and again, never looking back.
pub trait GreedyProblem {
    /// The solution set.
    type Solution;
    /// A member of the candidate set.
    type Candidate: Copy;

    /// The candidate set, given what has been taken.
    fn candidates(&self, solution: &Self::Solution) -> Vec<Self::Candidate>;
    /// The feasibility function.
    fn is_feasible(&self, solution: &Self::Solution, candidate: Self::Candidate) -> bool;
    /// The selection function: the largest first value is taken, and later values break ties.
    fn selection(&self, solution: &Self::Solution, candidate: Self::Candidate) -> Vec<f64>;
    /// What the selection values are called.
    fn criteria(&self) -> Vec<&'static str>;
    /// The solution set with one more candidate.
    fn add(&self, solution: &Self::Solution, candidate: Self::Candidate) -> Self::Solution;
    /// The solution function: whether the set is complete.
    fn is_complete(&self, solution: &Self::Solution) -> bool;
    /// The objective function.
    fn objective(&self, solution: &Self::Solution) -> f64;
}

/// Grows `solution` until it is complete, or gives `None` when no candidate is feasible.
pub fn solve_greedily<P: GreedyProblem>(
    problem: &P,
    mut solution: P::Solution,
    observer: &mut impl Observer<P::Solution, P::Candidate>,
) -> Option<P::Solution> {
    while !problem.is_complete(&solution) {
        let candidates = problem.candidates(&solution);
        observe!(observer, Event::Candidates { candidates: &candidates, by: &problem.criteria() });
        let mut best: Option<(P::Candidate, Vec<f64>)> = None;
        for candidate in candidates {
            let feasible = problem.is_feasible(&solution, candidate);
            observe!(observer, Event::Feasibility { candidate, feasible });
            if feasible {
                let values = problem.selection(&solution, candidate);
                observe!(observer, Event::Rate { candidate, values: &values });
                if best.as_ref().is_none_or(|(_, highest)| values > *highest) {
                    best = Some((candidate, values));
                }
            }
        }
        let (candidate, _) = best?;
        solution = problem.add(&solution, candidate);
        observe!(
            observer,
            Event::Take { candidate, solution: &solution, objective: problem.objective(&solution) }
        );
    }
    Some(solution)
}

/// Rates a legal move at a glance; more is better.
pub type Rating<G> = fn(&G, &<G as Game>::State, <G as Game>::Move) -> f64;

/// What a game offers a greedy player.
pub trait Criteria: Terms {
    /// The game's own named ways to rate a move. Each hides a term of the same name.
    const CRITERIA: &'static [(&'static str, Rating<Self>)] = &[];

    /// What the rating by one of [`CRITERIA`](Self::CRITERIA) stands for, where that is not the number itself.
    #[doc(hidden)]
    fn measure(_criterion: usize, rating: f64) -> f64 {
        rating
    }

    /// The candidate set: the legal moves, and any others that a player would think of first.
    fn candidates(&self, state: &Self::State) -> Vec<Self::Move> {
        self.moves(state).to_vec()
    }
}

/// One thing to select by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    /// One of [`Criteria::CRITERIA`].
    OfMove(usize),
    /// One of [`Terms::TERMS`], of the position after the move.
    OfPosition(usize),
}

/// Plays the move that looks best now. Its value is the move's rating by the first criterion.
#[derive(Clone, Debug)]
pub struct Greedy {
    /// What to select by, and then what to break ties by. Never empty.
    pub by: Vec<Criterion>,
    /// Which to play of the moves that are equal by all of them.
    pub ties: Ties,
}

impl<G: Criteria> Agent<G> for Greedy {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut candidates = game.candidates(view);
        self.ties.arrange(&mut candidates, &mut context.random);
        let (legal, taken) = (game.moves(view), Cell::new(None));
        let problem = OneMove { game, state: view, by: &self.by, candidates, legal, taken };
        solve_greedily(&problem, view.clone(), observer);
        let choice = problem.taken.get().expect("the candidates include the legal moves");
        let value = problem.objective(view);
        Ok(Decision::of_move(choice, Some(value), 1 + problem.legal.len() as u64))
    }
}

/// Choosing a move as a greedy problem. Its solution is a position, complete after one move.
struct OneMove<'a, G: Criteria> {
    game: &'a G,
    state: &'a G::State,
    by: &'a [Criterion],
    candidates: Vec<G::Move>,
    legal: G::Moves,
    taken: Cell<Option<G::Move>>,
}

impl<G: Criteria> OneMove<'_, G> {
    fn rate(&self, criterion: Criterion, choice: G::Move) -> f64 {
        let term = match criterion {
            Criterion::OfMove(index) => return G::CRITERIA[index].1(self.game, self.state, choice),
            Criterion::OfPosition(term) => term,
        };
        let (after, seat) = (self.game.play(self.state, choice), mover(self.game, self.state));
        match self.game.turn(&after) {
            Turn::Over => self.game.outcome(&after, seat).infinite_value(),
            _ => self.game.term(term, &after, seat),
        }
    }
}

impl<G: Criteria> GreedyProblem for OneMove<'_, G> {
    type Solution = G::State;
    type Candidate = G::Move;

    fn candidates(&self, _: &Self::Solution) -> Vec<G::Move> {
        self.candidates.clone()
    }

    fn is_feasible(&self, _: &Self::Solution, candidate: G::Move) -> bool {
        self.legal.contains(&candidate)
    }

    fn selection(&self, _: &Self::Solution, candidate: G::Move) -> Vec<f64> {
        self.by.iter().map(|&criterion| self.rate(criterion, candidate)).collect()
    }

    fn criteria(&self) -> Vec<&'static str> {
        let name = |&criterion| match criterion {
            Criterion::OfMove(index) => G::CRITERIA[index].0,
            Criterion::OfPosition(term) => G::TERMS[term],
        };
        self.by.iter().map(name).collect()
    }

    fn add(&self, solution: &Self::Solution, candidate: G::Move) -> Self::Solution {
        self.taken.set(Some(candidate));
        self.game.play(solution, candidate)
    }

    fn is_complete(&self, _: &Self::Solution) -> bool {
        self.taken.get().is_some()
    }

    fn objective(&self, _: &Self::Solution) -> f64 {
        let rating = self.taken.get().map_or(0.0, |choice| self.rate(self.by[0], choice));
        match self.by[0] {
            Criterion::OfMove(index) => G::measure(index, rating),
            Criterion::OfPosition(_) => rating,
        }
    }
}
