//! The minimum and maximum of a hand by divide and conquer, among the pieces that can be played.

use langkah_core::{Agent, Context, Decision, Event, Game, Halt, Observer, observe};

/// A game in which a move is a piece from a hand.
pub trait HasHand: Game {
    /// The pieces of the seat to move, in their order.
    fn hand(&self, state: &Self::State) -> Vec<Self::Move>;

    /// The move that plays a piece, if it can be played.
    fn fit(&self, state: &Self::State, piece: Self::Move) -> Option<Self::Move>;

    /// What a move's piece is worth.
    fn weight(&self, choice: Self::Move) -> f64;
}

/// Halves the hand until one or two pieces are left, keeps those that fit, merges the lightest and
/// the heaviest upward, and plays the heaviest. Of equals, the earlier in the hand is kept.
#[derive(Clone, Copy, Debug)]
pub struct DivideAndConquer;

/// The lightest and the heaviest move of a part of the hand, if it has any.
type Extremes<M> = Option<(M, M)>;

impl<G: HasHand> Agent<G> for DivideAndConquer {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        _: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let (hand, mut calls) = (game.hand(view), 0);
        observe!(
            observer,
            Event::Hand {
                weights: &hand.iter().map(|&piece| game.weight(piece)).collect::<Vec<_>>()
            }
        );
        let heaviest =
            extremes(game, view, &hand, &mut calls, observer).map(|(_, heaviest)| heaviest);
        let choice = heaviest.unwrap_or_else(|| game.moves(view)[0]);
        observe!(observer, Event::Pick { choice });
        Ok(Decision::of_move(choice, heaviest.map(|choice| game.weight(choice)), calls))
    }
}

fn extremes<G: HasHand>(
    game: &G,
    state: &G::State,
    pieces: &[G::Move],
    calls: &mut u64,
    observer: &mut impl Observer<G::State, G::Move>,
) -> Extremes<G::Move> {
    *calls += 1;
    let mut parts = [None; 2];
    if pieces.len() <= 2 {
        for (part, &piece) in parts.iter_mut().zip(pieces) {
            let fit = game.fit(state, piece);
            observe!(observer, Event::Match { piece, fit });
            *part = fit.map(|choice| (choice, choice));
        }
    } else {
        // For the pieces i to j, the left half ends at (i + j) div 2.
        let (left, right) = pieces.split_at(pieces.len().div_ceil(2));
        observe!(observer, Event::Split { left, right });
        parts = [left, right].map(|half| extremes(game, state, half, calls, observer));
    }
    let merged = parts.into_iter().flatten().reduce(|(least, most), (other_least, other_most)| {
        (
            if game.weight(other_least) < game.weight(least) { other_least } else { least },
            if game.weight(other_most) > game.weight(most) { other_most } else { most },
        )
    });
    observe!(observer, Event::Combine { pieces, extremes: merged });
    merged
}
