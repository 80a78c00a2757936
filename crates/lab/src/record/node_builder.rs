//! Turns a game's positions and moves into the nodes of a trace.

use langkah_core::board::Board;
use langkah_core::{Game, Notation, Turn, observer};
use langkah_i18n::{Language, Translate};
use langkah_runtime::{DynGame, DynMove, DynState};

use crate::trace::{Node, Role, Standing, Status};

/// A trace holds no more cells than this in all its boards, or else has none.
const MAX_CELLS: usize = 150_000;

pub struct NodeBuilder<'a> {
    pub game: &'a DynGame,
    pub language: Language,
    /// About the most nodes to keep.
    pub limit: usize,
    /// The number of the node to take for the root.
    pub open: Option<u64>,
    has_boards: bool,
}

impl<'a> NodeBuilder<'a> {
    pub fn new(
        game: &'a DynGame,
        root: &DynState,
        trace: &crate::Trace,
        focus: crate::Focus,
    ) -> Self {
        let cells = || match game.board(root) {
            Board::Grid(grid) => grid.cells.len(),
            Board::Race(race) => race.squares.len(),
            Board::Picture(picture) => picture.cells.len(),
            Board::Labels(labels) => labels.rows.iter().map(Vec::len).sum(),
            _ => 1,
        };
        let has_boards = !focus.bare && !trace.is_typed && cells() * trace.limit <= MAX_CELLS;
        Self { game, language: trace.language, limit: trace.limit, open: focus.open, has_boards }
    }

    /// A position, however it was reached.
    pub fn node(&self, state: &DynState) -> Node {
        let (turn, typed) = (self.game.turn(state), self.game.as_node(state));
        let mut board = self.has_boards.then(|| self.game.board(state));
        // Nobody plays on these boards, and their legal moves would be most of a trace's size.
        match &mut board {
            Some(Board::Grid(grid)) => {
                grid.routes.clear();
                grid.cells.iter_mut().for_each(|cell| cell.choice = None);
            }
            Some(Board::Race(race)) => race.walks.clear(),
            Some(Board::Picture(picture)) => picture.routes.clear(),
            Some(Board::Tiles(tiles)) => tiles.offers.clear(),
            Some(Board::Pits(pits)) => pits.sowings.clear(),
            Some(Board::Piles(piles)) => piles.takes.clear(),
            _ => {}
        }
        let mut node =
            Node { board, role: (turn == Turn::Chance).then_some(Role::Chance), ..Node::default() };
        if let Some(seat) = turn.seat() {
            (node.seat, node.mover) =
                (Some(seat.number()), self.game.seat_name(seat).render(self.language));
        }
        if let Some(typed) = typed {
            node.leaf = typed.value.is_some().then_some(typed.leaves.start);
            (node.name, node.typed_value) = (typed.name, typed.value);
        }
        node
    }

    /// A move, without the position that it leads to.
    pub fn step(&self, parent: &DynState, choice: DynMove, node: Node) -> Node {
        let (text, choice) =
            (self.game.display_move(parent, choice), self.game.write_move(parent, choice));
        Node { choice: Some(choice), text, ..node }
    }

    /// The position after a legal move.
    pub fn child(&self, parent: &DynState, choice: DynMove) -> Node {
        self.step(parent, choice, self.node(&self.game.play(parent, choice)))
    }

    /// What sentences call these moves, which need not be legal.
    pub fn texts(&self, state: &DynState, moves: &[DynMove]) -> Vec<String> {
        let legal = self.game.moves(state);
        let write = |&choice: &DynMove| {
            if legal.contains(&choice) {
                self.game.display_move(state, choice)
            } else {
                self.game.write_move(state, choice)
            }
        };
        moves.iter().map(write).collect()
    }
}

/// A node in a minimax tree. A seat that has no role there plays at random.
pub fn with_role(node: Node, role: Option<observer::Role>) -> Node {
    let role = match role {
        Some(observer::Role::Max) => Some(Role::Max),
        Some(observer::Role::Min) => Some(Role::Min),
        None => node.role.or(node.seat.map(|_| Role::Chance)),
    };
    Node { role, ..node }
}

/// One node for several moves that are not searched.
pub fn stub(moves: &[String], status: Status) -> Node {
    let text = match moves {
        [first, _, _, ..] => format!("{first} +{}", moves.len() - 1),
        _ => moves.join(" "),
    };
    Node { text, standing: Standing { status, ..Standing::default() }, ..Node::default() }
}
