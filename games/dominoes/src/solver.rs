//! The exact result of a hand with every tile known: what the side to move can force against all the others.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use arrayvec::ArrayVec;
use langkah_core::cpu::Cpu;
use langkah_core::{Cancel, Game, Halt, Limits, Line, Message, Meter, Seat, message, mix};
use langkah_search::exact::{Attempt, Solver};

use crate::position::Position;
use crate::rules::Dominoes;
use crate::table::{Table, share};
use crate::tile::{self, DOUBLES, Move};

/// About 200 MB.
const MAX_TABLE_ENTRIES: usize = 2_000_000;
/// With fewer tiles in hand, searching a position again is quicker than looking it up.
const MIN_TILES_FOR_TABLE: u32 = 14;

pub struct OpenHands;

/// 1 for more than an even share of the win, -1 for less, and else 0.
fn result(game: &Dominoes, table: &Table, seat: Seat) -> i8 {
    (share(game.winners(table), seat) * game.seats() as f64).total_cmp(&1.0) as i8
}

/// The standard hasher costs more than a node does.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        let word =
            |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        bytes.chunks(8).for_each(|chunk| self.write_u64(word(chunk)));
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0 ^ word);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Alpha-beta over the three results, which are those of one seat's side.
struct Search<'a> {
    game: &'a Dominoes,
    seat: Seat,
    meter: &'a mut Meter,
    /// The least and the most that each position is known to be worth.
    known: HashMap<Key, [i8; 2], BuildHasherDefault<Mixer>>,
}

type Key = (u64, u64, u64);

impl Search<'_> {
    /// How soon to try a move. Those that leave the opponents least choice are proved in the fewest
    /// nodes; after that it is best to be rid of doubles, and of pips.
    #[inline(always)]
    fn move_score(&self, table: &Table, choice: Move) -> i32 {
        let mut next = *table;
        self.game.step(&mut next, choice);
        let fits = |turns: usize| {
            let seat = (table.mover.index() + turns) % self.game.seats();
            (next.hands[seat % 4] & next.ends.fitting()).count_ones() as i32
        };
        let double = i32::from(choice.bit() & DOUBLES != 0);
        16 * double + i32::from(choice.joins + choice.leaves) - 32 * fits(1).max(1) - 12 * fits(3)
    }

    /// The most promising last.
    #[inline(always)]
    fn list_moves(&self, table: &Table, moves: &mut ArrayVec<(i32, Move), 50>) {
        for choice in tile::each(table.playable()).flat_map(|tile| table.ends.ways(tile)) {
            moves.push((0, choice));
        }
        if moves.len() > 1 {
            moves
                .iter_mut()
                .for_each(|(move_score, choice)| *move_score = self.move_score(table, *choice));
            moves.sort_unstable_by_key(|&(move_score, choice)| {
                (move_score, choice.joins, choice.leaves)
            });
        }
    }

    fn value_after(&mut self, table: &Table, choice: Move, window: [i8; 2]) -> Result<i8, Halt> {
        let mut next = *table;
        self.game.step(&mut next, choice);
        Cpu::detect().run(
            #[inline(always)]
            || self.value(next, window),
        )
    }

    /// Exact within the window, and else a bound.
    #[inline(always)]
    fn value(&mut self, mut table: Table, window: [i8; 2]) -> Result<i8, Halt> {
        let mut moves = ArrayVec::new();
        while moves.len() < 2 {
            self.meter.visit()?;
            if self.game.has_ended(&table) {
                return Ok(result(self.game, &table, self.seat));
            }
            self.list_moves(&table, &mut moves);
            if moves.len() < 2 {
                let forced = moves.pop().map_or(self.game.idle_move(&table), |(_, choice)| choice);
                self.game.step(&mut table, forced);
            }
        }
        let key = (table.held().count_ones() >= MIN_TILES_FOR_TABLE).then(|| table.key());
        let [least, most] = key.and_then(|key| self.known.get(&key).copied()).unwrap_or([-1, 1]);
        let [alpha, beta] = [window[0].max(least), window[1].min(most)];
        if alpha >= beta {
            return Ok(if least >= window[1] { least } else { most });
        }
        let is_ours = self.game.are_allies(table.mover, self.seat);
        let (mut best, mut open) = (if is_ours { least } else { most }, [alpha, beta]);
        while let Some((_, choice)) = moves.pop().filter(|_| open[0] < open[1]) {
            let value = self.value_after(&table, choice, open)?;
            best = if is_ours { best.max(value) } else { best.min(value) };
            open = if is_ours { [alpha.max(best), beta] } else { [alpha, beta.min(best)] };
        }
        if let Some(key) = key.filter(|_| self.known.len() < MAX_TABLE_ENTRIES) {
            self.known.insert(
                key,
                [if best > alpha { best } else { least }, if best < beta { best } else { most }],
            );
        }
        Ok(best)
    }

    /// A best move and its value. `sure` is the position's value, if that is known.
    fn best_move(&mut self, state: &Position, sure: Option<i8>) -> Result<(Move, i8), Halt> {
        let (table, mut moves) = (&state.table, self.game.moves(state));
        moves.sort_by_key(|&choice| {
            (-self.move_score(table, choice), !choice.joins, !choice.leaves)
        });
        let sign = if self.game.are_allies(table.mover, self.seat) { 1 } else { -1 };
        let mut best = (moves[0], -sign);
        if let Some(value) = sure.filter(|_| moves.len() == 1) {
            return Ok((moves[0], value));
        }
        for &choice in &moves {
            if best.1 == sure.unwrap_or(sign) {
                break;
            }
            let value = self.value_after(table, choice, [-1, 1])?;
            best = if sign * value > sign * best.1 { (choice, value) } else { best };
        }
        Ok(best)
    }
}

fn solve(game: &Dominoes, root: &Position, meter: &mut Meter) -> Result<Line<Move>, Halt> {
    let mut search = Search { game, seat: root.table.mover, meter, known: HashMap::default() };
    let (mut state, mut moves, mut value) = (root.clone(), Vec::new(), None);
    while !state.hand_is_over {
        let (choice, worth) = search.best_move(&state, value)?;
        value = Some(worth);
        moves.push(choice);
        game.advance(&mut state, choice);
    }
    Ok(Line { decided_in: Some(moves.len() as u32), moves, value: value.map(f64::from) })
}

impl Solver<Dominoes> for OpenHands {
    fn objection(&self, _: &Dominoes, state: &Position) -> Option<Message> {
        (!state.is_whole()).then(|| message!("dominoes-solve-needs-hands"))
    }

    fn caveats(&self, game: &Dominoes, state: &Position) -> Vec<Message> {
        let caveats = [
            (game.seats() > 2 && !game.teams).then(|| message!("note-against-all")),
            (state.table.stock != 0).then(|| message!("note-boneyard-seen")),
            game.target.map(|_| message!("note-one-hand")),
        ];
        caveats.into_iter().flatten().collect()
    }

    fn effort(&self, _: &Dominoes, state: &Position) -> f64 {
        f64::from(state.table.held().count_ones()).exp2()
    }

    /// Between the hands of a match, it is the hand just ended that has a result.
    fn solve(
        &mut self,
        game: &Dominoes,
        state: &Position,
        limits: &Limits,
        _: usize,
        cancel: &Cancel,
    ) -> Attempt<Move> {
        let mut meter = Meter::start(limits, cancel);
        let result = match state.hand_is_over {
            true => Ok(Line {
                moves: Vec::new(),
                value: Some(self.final_value(game, state)),
                decided_in: Some(0),
            }),
            false => solve(game, state, &mut meter),
        };
        Attempt { result, nodes: meter.nodes() }
    }

    fn final_value(&self, game: &Dominoes, state: &Position) -> f64 {
        game.outcome(state, state.table.mover).plain()
    }
}
