//! A position that is set up piece by piece.

use langkah_core::board::Board;
use langkah_core::{Game, Message, Notation, message};
use langkah_runtime::{DynGame, fields};
use schemars::JsonSchema;
use serde::Deserialize;

use super::show::show;
use crate::{Api, Error, ShowReply};

/// Asks for the position that has these pieces.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ArrangeRequest {
    /// The game's name, with any options.
    game: String,
    /// The grid's rows from the top, with one of the game's `pieces` or `.` for each cell.
    rows: Vec<String>,
    /// The seat to move, from 1, in a game where the pieces do not tell.
    turn: usize,
}

impl Api {
    pub(crate) fn arrange(&self, request: &ArrangeRequest) -> Result<ShowReply, Error> {
        self.run(&request.game, |game| request.answer(self, game))
    }
}

impl ArrangeRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<ShowReply, Message> {
        let (Some(editor), Board::Grid(grid)) =
            (game.info().editor, game.board(&game.initial_state(0)))
        else {
            return Err(message!("arrange-no-grid", game = game.name()));
        };
        let (symbols, columns) = (editor.pieces.concat() + ".", grid.columns.len());
        let fits =
            |row: &String| row.len() == columns && row.chars().all(|cell| symbols.contains(cell));
        if self.rows.len() != grid.rows.len() || !self.rows.iter().all(fits) {
            let rows = grid.rows.len();
            return Err(message!(
                "arrange-bad-rows",
                rows = rows,
                columns = columns,
                symbols = symbols
            ));
        }
        let mover = fields::read_seat(&self.turn.to_string(), game.seats())?;
        let state = game.read_position(&(editor.position)(&self.rows, mover))?;
        let reply = show(api, game, &state);
        let count = |board: &Board| match board {
            Board::Grid(grid) => grid.cells.iter().filter(|cell| cell.seat.is_some()).count(),
            _ => 0,
        };
        if count(&reply.board) != self.rows.concat().matches(|cell| cell != '.').count() {
            return Err(message!("arrange-off-the-board"));
        }
        Ok(reply)
    }
}
