//! What a position is worth to the side to move, in centipawns: by the tuned terms, or by the
//! network.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};
use langkah_core::Outcome;
use langkah_search::network::{Accumulator, HasNetwork, Inputs, Network};

use crate::bitbase::pawn_wins;
use crate::features::{self, Aspect, FEATURES, distance};
use crate::inputs::{PLANES, inputs, placement};
use crate::plain::{PLAIN_VALUES, centrality, count, material, taper};
use crate::{Chess, Position};

/// For each feature, its weight in the middle game and in the ending, as little-endian numbers.
type TermWeights = [[[u8; 2]; 2]; FEATURES];

/// The weights of an evaluation.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    terms: &'static TermWeights,
    network: Option<Network<PLANES>>,
}

impl Default for Weights {
    fn default() -> Self {
        Self::terms_only().with_network(langkah_core::weights!("chess", "network.bin"))
    }
}

impl Weights {
    pub(crate) fn terms_only() -> Self {
        const TERMS: &[u8; size_of::<TermWeights>()] = include_bytes!("../weights/terms.bin");
        Self::new(TERMS).expect("the size of the terms is checked above")
    }

    /// What one aspect of a position is worth to `colour`, less what it is to the other side.
    pub(crate) fn aspect(&self, board: &Board, aspect: Aspect, colour: Color) -> i32 {
        let (features, mut sum) = (aspect.features(), [0; 2]);
        features::list(board, &mut |feature, times| {
            let weights = self.terms[feature].map(i16::from_le_bytes).map(i32::from);
            sum = [0, 1].map(|phase| {
                sum[phase] + i32::from(features.contains(&feature)) * times * weights[phase]
            });
        });
        taper(board, sum) * if colour == board.side_to_move() { 1 } else { -1 }
    }

    /// Tuned terms alone; `None` if the bytes are of the wrong size.
    pub fn new(terms: &'static [u8]) -> Option<Self> {
        let terms = terms.as_chunks().0.as_chunks().0.try_into().ok()?;
        Some(Self { terms, network: None })
    }

    /// The same terms with this network, or with none if the bytes are no network's.
    pub fn with_network(self, bytes: &'static [u8]) -> Self {
        Self { network: Network::new(bytes), ..self }
    }

    /// By the terms alone.
    #[inline(always)]
    pub(crate) fn evaluate(&self, board: &Board) -> i32 {
        let mut sum = [0; 2];
        features::list(board, &mut |feature, times| {
            let [middle, ending] = self.terms[feature].map(i16::from_le_bytes);
            sum = [sum[0] + times * i32::from(middle), sum[1] + times * i32::from(ending)];
        });
        scale_endgame(board, taper(board, sum))
    }

    #[inline(always)]
    pub(crate) fn evaluate_incrementally(
        &self,
        state: &Position,
        accumulator: &mut Accumulator,
    ) -> i32 {
        let board = &state.board;
        let worth = match self.network {
            Some(network) => accumulator.remember(
                board.hash(),
                #[inline(always)]
                |accumulator| {
                    let inputs = Chess::STANDARD.inputs(state);
                    scale_endgame(board, network.evaluate(&inputs, Chess::SCALE, accumulator))
                },
            ),
            None => self.evaluate(board),
        };
        // A lead fades as the fifty-move rule nears, so the side that has it makes progress.
        worth * (256 - state.quiet_plies.min(100) as i32) / 256
    }
}

/// A learned worth, put right in the endings that self-play teaches little about. Against a bare
/// king every result is alike, so no way to mate is learnt.
#[inline(always)]
fn scale_endgame(board: &Board, worth: i32) -> i32 {
    let mover = board.side_to_move();
    match known_outcome(board, mover) {
        Some(Outcome::Win) => return worth.max(winning_pawn(board, mover)),
        Some(Outcome::Loss) => return worth.min(-winning_pawn(board, !mover)),
        Some(Outcome::Draw) => return 0,
        _ => {}
    }
    let ahead = if worth > 0 { mover } else { !mover };
    if is_drawish(board, ahead) {
        worth / 8
    } else if is_mating_bare_king(board, ahead) {
        worth.signum() * (2 * material(board, ahead) + mop_up(board, ahead))
    } else {
        worth
    }
}

/// The least that a lone pawn which wins is worth.
fn winning_pawn(board: &Board, owner: Color) -> i32 {
    let rank = |pawn: Square| pawn.rank().relative_to(owner) as i32;
    500 + 40 * board.pieces(Piece::Pawn).next_square().map_or(0, rank)
}

/// A side's result with pawns against a bare king, where theory gives it.
#[inline(always)]
pub fn known_outcome(board: &Board, side: Color) -> Option<Outcome> {
    let bare = Color::ALL.into_iter().find(|&colour| count(board.colors(colour)) == 1)?;
    let pawn = board.pieces(Piece::Pawn).next_square()?;
    if count(board.occupied()) > 3 {
        return holds_the_corner(board, bare, pawn.file()).then_some(Outcome::Draw);
    }
    Some(match pawn_wins(board, pawn, !bare) {
        false => Outcome::Draw,
        true if side == bare => Outcome::Loss,
        true => Outcome::Win,
    })
}

#[inline(always)]
pub fn is_known_draw(board: &Board) -> bool {
    known_outcome(board, Color::White) == Some(Outcome::Draw)
}

/// A king cannot be driven from its corner by that file's pawns, and bishops of the other colour.
fn holds_the_corner(board: &Board, bare: Color, file: File) -> bool {
    let (corner, dark) = (Square::new(file, Rank::First.relative_to(bare)), BitBoard::DARK_SQUARES);
    let harmless = board.pieces(Piece::King)
        | board.pieces(Piece::Pawn) & file.bitboard()
        | board.pieces(Piece::Bishop) & if dark.has(corner) { !dark } else { dark };
    matches!(file, File::A | File::H)
        && harmless == board.occupied()
        && distance(board.king(bare), corner) <= 1
}

/// With no pawn to promote, one minor piece more seldom wins, and two knights cannot force mate.
#[inline(always)]
pub fn is_drawish(board: &Board, ahead: Color) -> bool {
    let men = board.colors(ahead) & !board.pieces(Piece::King);
    men.is_disjoint(board.pieces(Piece::Pawn))
        && (material(board, ahead) - material(board, !ahead)
            <= PLAIN_VALUES[Piece::Bishop as usize]
            || men.is_subset(board.pieces(Piece::Knight)) && count(men) <= 2)
}

#[inline(always)]
pub fn is_mating_bare_king(board: &Board, ahead: Color) -> bool {
    let pieces = board.colors(ahead) & !board.pieces(Piece::King) & !board.pieces(Piece::Pawn);
    count(board.colors(!ahead)) == 1
        && !pieces.is_empty()
        && material(board, ahead) >= PLAIN_VALUES[Piece::Rook as usize]
}

/// Mop-up against a bare king: drive it to the edge, and come close. A bishop and a knight can mate
/// only in a corner of the bishop's colour.
fn mop_up(board: &Board, ahead: Color) -> i32 {
    let apart = |one: Square, other: Square| {
        (one.file() as i32 - other.file() as i32).abs()
            + (one.rank() as i32 - other.rank() as i32).abs()
    };
    let (prey, bishops) = (board.king(!ahead), board.pieces(Piece::Bishop));
    let refuge = if count(bishops) == 1 && material(board, ahead) == 2 * PLAIN_VALUES[1] {
        let is_dark = bishops.is_subset(BitBoard::DARK_SQUARES);
        let corners = if is_dark { [Square::A1, Square::H8] } else { [Square::A8, Square::H1] };
        60 * apart(prey, corners[0]).min(apart(prey, corners[1]))
    } else {
        30 * centrality(prey as usize)
    };
    1500 - refuge - 20 * apart(board.king(ahead), prey)
}

impl HasNetwork<PLANES> for Chess {
    const SCALE: i32 = 400;

    #[inline(always)]
    fn inputs(&self, Position { board, .. }: &Position) -> Inputs<PLANES> {
        inputs(&placement(board), board.side_to_move())
    }
}
