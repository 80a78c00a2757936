//! Ludo's board and a table of dominoes, as pieces of text that may each have a seat's colour.

use langkah_core::board::{Ground, Race, Tiles};

/// Some text, and the seat from 1 whose colour it has.
pub type Piece = (String, Option<usize>);

/// Seats go by these letters, the initials of their colours.
const INITIALS: [char; 4] = ['R', 'G', 'Y', 'B'];

/// A pawn is its seat's letter and its progress. Pawns that share a square are counted instead.
pub fn race(race: &Race) -> Vec<Vec<Piece>> {
    let mut rows = vec![vec![("   ".to_owned(), None); race.size]; race.size];
    for square in &race.squares {
        let sign = match (square.ground, square.seat) {
            (Ground::Yard, _) => 'o',
            (Ground::Home, _) => '#',
            (Ground::Column, _) => '=',
            (_, Some(_)) => '>',
            (Ground::Safe, _) => '*',
            _ => '.',
        };
        let here: Vec<_> = race.pawns.iter().filter(|pawn| pawn.at == square.at).collect();
        let initial = |seat: usize| INITIALS[(seat - 1) % INITIALS.len()];
        rows[square.at[1]][square.at[0]] = match here[..] {
            [] => (format!(" {sign} "), square.seat),
            [pawn] if pawn.progress == 0 => (format!(" {} ", initial(pawn.seat)), Some(pawn.seat)),
            [pawn] => (format!("{}{:<2}", initial(pawn.seat), pawn.progress), Some(pawn.seat)),
            [first, .., last] if first.seat == last.seat => {
                (format!("{}×{}", initial(first.seat), here.len()), Some(first.seat))
            }
            [first, .., last] => (format!("{}+{}", initial(first.seat), initial(last.seat)), None),
        };
    }
    race.die.inspect(|die| rows[race.size / 2][race.size / 2] = (format!("[{die}]"), None));
    rows
}

fn tile([one, other]: [u8; 2]) -> String {
    format!("[{one}|{other}]")
}

/// The hands, and then the chain: each arm on a line, after the tile that it leaves.
pub fn tiles(tiles: &Tiles) -> Vec<Vec<Piece>> {
    const TILES_TO_A_LINE: usize = 8;
    let mut lines = Vec::new();
    let mut add = |label: Piece, items: Vec<String>| {
        let (margin, mut label) = (" ".repeat(label.0.chars().count()), Some(label));
        for chunk in items.chunks(TILES_TO_A_LINE).chain(items.is_empty().then_some(&[][..])) {
            lines
                .push(vec![label.take().unwrap_or((margin.clone(), None)), (chunk.concat(), None)]);
        }
    };
    for (hand, seat) in tiles.hands.iter().zip(1..) {
        let face_down = std::iter::repeat_n("[###]".to_owned(), hand.unseen);
        add(
            (format!("{seat}: "), Some(seat)),
            hand.tiles.iter().copied().map(tile).chain(face_down).collect(),
        );
    }
    add(Piece::default(), Vec::new());
    let mut arms: Vec<Vec<usize>> = Vec::new();
    for (place, laid) in tiles.chain.iter().enumerate() {
        // The first tile's own line goes on only from its second number.
        let goes_on = |arm: &&mut Vec<usize>| {
            arm.last() == laid.on.as_ref()
                && tiles.chain[arm[arm.len() - 1]].tile[1] == laid.tile[0]
        };
        match arms.iter_mut().find(goes_on) {
            Some(arm) => arm.push(place),
            None => arms.push(vec![place]),
        }
    }
    for arm in arms {
        let fork = tiles.chain[arm[0]].on.map(|on| format!("{} > ", tile(tiles.chain[on].tile)));
        add(
            (fork.unwrap_or_default(), None),
            arm.into_iter().map(|place| tile(tiles.chain[place].tile)).collect(),
        );
    }
    lines
}
