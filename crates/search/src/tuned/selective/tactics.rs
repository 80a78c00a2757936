//! What a game tells the selective search about its moves.

use langkah_core::Game;

/// The facts by which the selective search tells the moves that matter from the rest. A game
/// gives those that it has, and takes the others from [`NONE`](Self::NONE).
pub struct Tactics<G: Game> {
    /// The points of a clear but small advantage, such as a pawn. Every margin is a share of it.
    pub unit: i32,
    /// Appends the legal moves, in whatever order is quickest.
    pub list_moves: fn(&G, &G::State, &mut G::Moves),
    /// Every `piece_to` is below this.
    pub piece_to_count: usize,
    /// What a move does and for whom, such as "a white knight to f3". A good answer to it tends to
    /// stay good.
    pub piece_to: fn(&G::State, G::Move) -> usize,
    /// The points that a move wins at once; 0 for a quiet move.
    pub gain: fn(&G::State, G::Move) -> i32,
    /// Static exchange evaluation (SEE): whether a move keeps at least these points once the
    /// exchange that it begins is over.
    pub see_at_least: fn(&G::State, G::Move, i32) -> bool,
    /// Whether a quiet move gives check, or otherwise plainly forces an answer.
    pub gives_check: fn(&G::State, G::Move) -> bool,
    /// Whether the mover is under a threat that makes the evaluation meaningless. These are the
    /// positions that are [`MustMove`](crate::tuned::Quiescence::MustMove).
    pub in_check: fn(&G, &G::State) -> bool,
    /// The position after a null move, unless zugzwang is likely.
    pub null_move: fn(&G, &G::State) -> Option<G::State>,
    /// A well-mixed key of what changes slowly. Positions that share it tend to be misjudged alike.
    pub pawn_key: fn(&G::State) -> u64,
    /// The same of each side's other pieces.
    pub piece_keys: fn(&G::State) -> [u64; 2],
    /// The places that the opponent attacks, in any form that `exposure` understands.
    pub threats: fn(&G::State) -> u64,
    /// How a move stands to those threats, from 0 to 3, such as whether it leaves or enters one.
    /// A move has a separate history for each.
    pub exposure: fn(u64, G::Move) -> usize,
    /// The legal move with this key, found without listing the moves.
    pub move_of_key: Option<MoveOfKey<G>>,
}

type MoveOfKey<G> = fn(&<G as Game>::State, u16) -> Option<<G as Game>::Move>;

impl<G: Game> Tactics<G> {
    /// Every move is quiet, and like every other.
    pub const NONE: Self = Self {
        unit: 100,
        list_moves: G::list_moves,
        piece_to_count: 1,
        piece_to: |_, _| 0,
        gain: |_, _| 0,
        see_at_least: |_, _, _| true,
        gives_check: |_, _| false,
        in_check: |_, _| false,
        null_move: |_, _| None,
        pawn_key: |_| 0,
        piece_keys: |_| [0; 2],
        threats: |_| 0,
        exposure: |_, _| 0,
        move_of_key: None,
    };

    /// So many hundredths of the unit.
    #[inline(always)]
    pub(in crate::tuned) const fn margin(&self, hundredths: i32) -> i32 {
        self.unit * hundredths / 100
    }
}
