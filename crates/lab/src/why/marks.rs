//! Where on a board a reason's moves and cells are.

use langkah_core::board::{Board, Grid, Race};
use langkah_core::{Game, Notation};
use langkah_runtime::{DynGame, DynMove, DynState};
use schemars::JsonSchema;
use serde::Serialize;

/// A move to draw.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Arrow {
    /// The seat that plays it, from 1.
    pub seat: usize,
    /// Where the piece starts and each place that it lands on; or the one where it is put down.
    pub places: Vec<usize>,
}

pub fn arrows(game: &DynGame, start: &DynState, line: &[DynMove]) -> Vec<Arrow> {
    let mut state = start.clone();
    let arrow = |&choice: &DynMove| {
        let (seat, places) = (game.turn(&state).seat(), route(game, &state, choice));
        game.advance(&mut state, choice);
        Some(Arrow { seat: seat?.number(), places }).filter(|arrow| !arrow.places.is_empty())
    };
    line.iter().filter_map(arrow).collect()
}

/// The places of a legal move; none if it has none on the board.
pub fn route(game: &DynGame, state: &DynState, choice: DynMove) -> Vec<usize> {
    places_of(&game.board(state), &game.write_move(state, choice))
}

/// The same, of a move as it is written.
pub fn places_of(board: &Board, word: &str) -> Vec<usize> {
    match board {
        Board::Grid(grid) => grid.cells_of(word),
        Board::Race(race) => walk(race, word).unwrap_or_default(),
        Board::Picture(picture) => {
            let route = picture.routes.iter().find(|route| route.choice == word);
            route.map(|route| route.cells.clone()).unwrap_or_default()
        }
        Board::Pits(pits) => {
            let sowing = pits.sowings.iter().find(|sowing| sowing.choice == word);
            Vec::from_iter(sowing.map(|sowing| sowing.steps[0][0].into()))
        }
        _ => Vec::new(),
    }
}

fn walk(race: &Race, word: &str) -> Option<Vec<usize>> {
    let walk = race.walks.iter().find(|walk| walk.choice == word)?;
    let pawn =
        race.pawns.iter().find(|pawn| (pawn.seat, pawn.progress) == (race.seat, walk.from))?;
    [pawn.at, *walk.squares.last()?]
        .iter()
        .map(|&at| race.squares.iter().position(|square| square.at == at))
        .collect()
}

/// In a finished game, the winning line or the piece that is in trouble.
pub fn decisive_places(game: &DynGame, end: &DynState) -> Vec<usize> {
    let Board::Grid(Grid { cells, .. }) = game.board(end) else { return Vec::new() };
    (0..cells.len()).filter(|&place| cells[place].winning || cells[place].marked).collect()
}

/// A place's own name, or that of its column and row. Where rows have no names, it is the two as
/// numbers from 1 at the top left, as in `4,6`.
pub fn name(board: &Board, place: usize) -> Option<String> {
    let numbered = |column: usize, row: usize| format!("{},{}", column + 1, row + 1);
    match board {
        Board::Grid(Grid { cells, columns, rows, .. }) => {
            let (column, row) = (place % columns.len(), place / columns.len());
            let by_lines = || match rows[row].is_empty() {
                true => numbered(column, row),
                false => format!("{}{}", columns[column], rows[row]),
            };
            Some(cells.get(place)?.name.clone().unwrap_or_else(by_lines))
        }
        // By seat and hole, as in `2:5`. A store comes after the last hole.
        Board::Pits(pits) => {
            Some(format!("{}:{}", place / (pits.holes() + 1) + 1, place % (pits.holes() + 1) + 1))
        }
        Board::Picture(picture) => {
            picture.cells.get(place).map(|cell| format!("{},{}", cell.at[0], cell.at[1]))
        }
        Board::Race(race) => {
            race.squares.get(place).map(|square| numbered(square.at[0], square.at[1]))
        }
        _ => None,
    }
}
