//! A player of games of lines that follows a list of rules, without a search.

use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, MoveList, Observer, Seat, Turn, observe,
};

use super::{Ties, mover};

/// A game for two that is won by completing a line.
pub trait LineGame: Game {
    /// The moves with which `seat` would complete a line if it were to move now.
    fn completing_moves(&self, state: &Self::State, seat: Seat) -> Self::Moves;

    /// The same board with the other seat to move.
    fn hand_over(&self, state: &Self::State) -> Self::State;

    /// The lines still open to `seat`, less those still open to its opponent.
    fn open_lines(&self, state: &Self::State, seat: Seat) -> i32;
}

/// Which of the six rules are followed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleSet {
    /// All of them, which never loses tic-tac-toe.
    #[default]
    Full,
    /// Only the first two.
    Short,
}

/// Follows the first rule that allows any move, and of those moves plays the one with the best
/// count of open lines, which is its value.
///
/// 1. Complete a line.
/// 2. Block a line.
/// 3. Make a fork: two ways to complete.
/// 4. If the opponent could fork, leave no fork, or force a reply that is none.
/// 5. Make a line that lacks one piece.
/// 6. Take a cell where the opponent would make one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    /// Which rules.
    pub set: RuleSet,
    /// Which to play of the moves that are equal in open lines too.
    pub ties: Ties,
}

impl<G: LineGame> Agent<G> for Rules {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut reader = Reader { game, me: mover(game, view), nodes: 1 };
        let last_rule = if self.set == RuleSet::Full { 6 } else { 2 };
        let fired = (1..=last_rule).find_map(|number| {
            let allowed = reader.allowed_by(number, view);
            observe!(observer, Event::Rule { number, allowed: &allowed });
            (!allowed.is_empty()).then_some((number, allowed))
        });
        let (rule, mut allowed) = fired.unwrap_or_else(|| (0, game.moves(view)));
        self.ties.arrange(&mut allowed, &mut context.random);

        let (mut choice, mut best) = (allowed[0], f64::NEG_INFINITY);
        for &candidate in allowed.iter() {
            let value = f64::from(game.open_lines(&reader.play(view, candidate), reader.me));
            observe!(observer, Event::Rate { candidate, values: &[value] });
            if value > best {
                (choice, best) = (candidate, value);
            }
        }
        observe!(
            observer,
            Event::Lines { ends: &lines_of(game, view, rule, choice).iter().collect::<Vec<_>>() }
        );
        observe!(observer, Event::Pick { choice });
        Ok(Decision::of_move(choice, Some(best), reader.nodes))
    }
}

/// The lines that a rule's move completes, threatens or spoils, each as the position that has it.
fn lines_of<G: LineGame>(game: &G, state: &G::State, rule: u8, choice: G::Move) -> Vec<G::State> {
    let theirs = game.hand_over(state);
    let threats = |state: &G::State, choice| -> Vec<_> {
        let again = game.hand_over(&game.play(state, choice));
        let completing = game.completing_moves(&again, mover(game, state));
        completing.iter().map(|&last| game.play(&again, last)).collect()
    };
    match rule {
        1 => vec![game.play(state, choice)],
        2 => vec![game.play(&theirs, choice)],
        3 | 5 => threats(state, choice),
        4 => {
            let replies = game.moves(&theirs);
            let mut made = replies.iter().map(|&reply| threats(&theirs, reply));
            made.find(|lines| lines.len() >= 2).unwrap_or_default()
        }
        6 => threats(&theirs, choice),
        _ => Vec::new(),
    }
}

/// Reads the board for one seat, counting the positions it imagines.
struct Reader<'a, G> {
    game: &'a G,
    me: Seat,
    nodes: u64,
}

impl<G: LineGame> Reader<'_, G> {
    fn allowed_by(&mut self, rule: u8, state: &G::State) -> G::Moves {
        let theirs = self.game.hand_over(state);
        let mut moves = self.game.moves(state);
        match rule {
            1 => return self.game.completing_moves(state, self.me),
            2 => return self.game.completing_moves(state, self.me.opponent()),
            3 => moves.keep(|choice| self.threats_made(state, choice) >= 2),
            4 if self.can_fork(&theirs) => moves.keep(|choice| self.prevents_forks(state, choice)),
            4 => return G::Moves::default(),
            5 => moves.keep(|choice| self.threats_made(state, choice) >= 1),
            _ => moves.keep(|choice| self.threats_made(&theirs, choice) >= 1),
        }
        moves
    }

    fn play(&mut self, state: &G::State, choice: G::Move) -> G::State {
        self.nodes += 1;
        self.game.play(state, choice)
    }

    /// The ways to complete a line that the side to move has after this move.
    fn threats_made(&mut self, state: &G::State, choice: G::Move) -> usize {
        let after = self.play(state, choice);
        self.game.completing_moves(&after, mover(self.game, state)).len()
    }

    fn can_fork(&mut self, state: &G::State) -> bool {
        self.game.moves(state).iter().any(|&choice| self.threats_made(state, choice) >= 2)
    }

    fn prevents_forks(&mut self, state: &G::State, choice: G::Move) -> bool {
        let after = self.play(state, choice);
        match self.game.completing_moves(&after, self.me).first() {
            _ if self.game.turn(&after) == Turn::Over => true,
            Some(&forced_reply) => self.threats_made(&after, forced_reply) < 2,
            None => !self.can_fork(&after),
        }
    }
}
