//! Finds the quickest forced win, by trying every move. A selective search may pass over it.

use langkah_core::{Bound, Game, Halt, Hashed, Meter, Outcome, Score, Seat, ZeroSum};

use super::SearchHeuristics;
use super::root::{RootMove, move_to_front};
use super::table::{Entry, TranspositionTable};

const MAX_TABLE_BYTES: usize = 16 << 20;

/// Asks whether the root's mover wins within 1 ply, within 3, and so on. It can be stopped, and
/// its table lets it go on from about where it was.
pub(super) struct WinProver<'a, G: Game, U> {
    game: &'a G,
    heuristics: &'a U,
    root: &'a G::State,
    winner: Seat,
    /// There is no win in fewer plies than this.
    pub at_least: u32,
    /// The nodes that it has visited.
    pub nodes: u64,
    /// Where the meter's count ends this turn of work.
    pause_at: u64,
    table: TranspositionTable,
    /// By the plies left, the move that last settled a position.
    killers: Vec<Option<G::Move>>,
}

impl<'a, G: ZeroSum + Hashed, U: SearchHeuristics<G>> WinProver<'a, G, U> {
    pub fn new(
        game: &'a G,
        heuristics: &'a U,
        root: &'a G::State,
        winner: Seat,
    ) -> Result<Self, Halt> {
        let (table, killers) = (TranspositionTable::new()?, Vec::new());
        Ok(Self {
            game,
            heuristics,
            root,
            winner,
            at_least: 1,
            nodes: 0,
            pause_at: 0,
            table,
            killers,
        })
    }

    /// Looks for a win by one of `moves` in fewer than `plies`, for about so many `nodes`.
    pub fn search(
        &mut self,
        moves: &[G::Move],
        plies: u32,
        nodes: u64,
        meter: &mut Meter,
    ) -> Option<RootMove<G::Move>> {
        let before = meter.nodes();
        self.pause_at = before.saturating_add(nodes);
        let bytes =
            usize::try_from(nodes).unwrap_or(usize::MAX).saturating_mul(4).min(MAX_TABLE_BYTES);
        let first =
            self.table.grow(bytes, meter).and_then(|()| self.first_move(moves, plies, meter));
        self.nodes += meter.nodes() - before;
        let mut line = vec![first.ok()??];
        self.pause_at = u64::MAX;
        // At a limit the line is cut short, and the move stands.
        _ = self.complete(&mut line, meter);
        Some(RootMove { score: Score::win_in(self.at_least as usize), line })
    }

    fn first_move(
        &mut self,
        moves: &[G::Move],
        plies: u32,
        meter: &mut Meter,
    ) -> Result<Option<G::Move>, Halt> {
        while self.at_least < plies {
            self.killers.resize(self.at_least as usize + 1, None);
            if let Some(choice) = self.find(self.root, moves, self.at_least - 1, true, meter)? {
                return Ok(Some(choice));
            }
            self.at_least += 2;
        }
        Ok(None)
    }

    /// Adds the longest defence, and the quickest answers to it.
    fn complete(&mut self, line: &mut Vec<G::Move>, meter: &mut Meter) -> Result<(), Halt> {
        let mut state = self.game.play(self.root, line[0]);
        for left in (0..self.at_least - 1).rev() {
            let moves = self.game.moves(&state);
            let choice = match self.game.turn(&state).seat() {
                None => break,
                Some(seat) if seat == self.winner => {
                    self.find(&state, &moves, left, true, meter)?
                }
                Some(_) => self.find(&state, &moves, left.saturating_sub(2), false, meter)?,
            };
            let Some(choice) = choice else { break };
            self.game.advance(&mut state, choice);
            line.push(choice);
        }
        Ok(())
    }

    /// The first of the moves after which the answer to "is it won within `plies`?" is `wanted`.
    fn find(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        plies: u32,
        wanted: bool,
        meter: &mut Meter,
    ) -> Result<Option<G::Move>, Halt> {
        for &choice in moves {
            meter.visit()?;
            if self.is_won(&self.game.play(state, choice), plies, meter)? == wanted {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    fn is_won(&mut self, state: &G::State, plies: u32, meter: &mut Meter) -> Result<bool, Halt> {
        let game = self.game;
        let Some(seat) = game.turn(state).seat() else {
            return Ok(game.outcome(state, self.winner) == Outcome::Win);
        };
        if plies == 0 {
            return Ok(false);
        }
        if meter.nodes() >= self.pause_at {
            return Err(Halt::Nodes);
        }
        let attacks = seat == self.winner;
        match self.heuristics.probe(game, state, 0).map(|score| (score, score.plies_to_end())) {
            Some((score, Some(length))) => return Ok(score.is_loss() != attacks && length <= plies),
            Some((Score::DRAW, _)) => return Ok(false),
            _ => {}
        }
        let (hash, mut moves) = (game.hash(state), game.moves(state));
        let known = self.table.get(hash);
        match known.map(|entry| (entry.bound, u32::from(entry.depth))) {
            Some((Bound::Lower, depth)) if depth <= plies => return Ok(true),
            Some((Bound::Upper, depth)) if depth >= plies => return Ok(false),
            _ => {}
        }
        let is_known_best = |&choice: &G::Move| {
            known.is_some_and(|entry| {
                usize::from(entry.move_key) == game.move_key(state, choice) + 1
            })
        };
        let likely = [self.killers[plies as usize], moves.iter().copied().find(is_known_best)];
        likely.into_iter().flatten().for_each(|choice| move_to_front(&mut moves, choice));

        let settling = self.find(state, &moves, plies - 1, attacks, meter)?;
        self.killers[plies as usize] = settling.or(likely[0]);
        let is_won = settling.is_some() == attacks;
        let (bound, depth) = (if is_won { Bound::Lower } else { Bound::Upper }, plies as u8);
        let move_key = settling.map_or(0, |choice| game.move_key(state, choice) as u16 + 1);
        self.table.put(hash, Entry { score: 0, bound, depth, move_key, was_pv: false });
        Ok(is_won)
    }
}
