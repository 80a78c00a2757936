//! What somebody else's search asks of a game: the result of a move, and the value of a position.
//! Every question is kept, so the tree that it really searched is known.

use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, Outcome, Random, Seat, Stream, Turn, message, text};

use crate::{DynGame, DynMove, DynState};

/// The most positions that one search may ask for.
pub const MAX_NODES: usize = 2_000_000;

/// Above any evaluation. An infinity could not be sent as JSON.
const WIN: f64 = 1e6;
/// Where values are averaged, a win must not drown the evaluations.
const WIN_WITH_CHANCE: f64 = 1e3;

/// A position that was asked for. The root is node 0.
#[derive(Clone, Copy, Debug)]
pub struct Asked {
    /// Its parent, and the move from there.
    pub from: Option<(usize, DynMove)>,
    /// The numbers of the first two questions for its value.
    pub evaluated: [Option<u32>; 2],
    /// The number of the first question that played a move from it.
    pub expanded: Option<u32>,
}

/// One search, as its questions show it.
#[derive(Clone, Debug)]
pub struct Exploration {
    /// The rules.
    pub game: DynGame,
    /// The seat that searches. Values are from its side.
    pub seat: Seat,
    /// The depth that it was told to search to.
    pub depth: Option<u32>,
    /// The value that it gave with its move.
    pub claimed_value: Option<f64>,
    /// In the order in which they were asked for.
    pub nodes: Vec<Asked>,
    /// The nodes from the root to the last one used, with their positions. Others are played again when needed.
    path: Vec<(usize, DynState)>,
    questions: u32,
}

impl Exploration {
    /// Begins at a seat's turn. What its view leaves out is dealt at random, by the seed.
    pub fn new(game: &DynGame, view: &DynState, depth: Option<u32>, seed: u64) -> Self {
        let dealt = game.determinize(view, &mut Random::new(seed, Stream::Deal));
        Self::of_view(game, dealt.unwrap_or_else(|| view.clone()), depth)
    }

    /// The same, with nothing dealt.
    pub fn of_view(game: &DynGame, view: DynState, depth: Option<u32>) -> Self {
        Self {
            game: game.clone(),
            seat: game.turn(&view).seat().unwrap_or(Seat::FIRST),
            depth,
            claimed_value: None,
            nodes: vec![Asked { from: None, evaluated: [None; 2], expanded: None }],
            path: vec![(0, view)],
            questions: 0,
        }
    }

    /// Whether any question has been asked.
    pub fn is_used(&self) -> bool {
        self.questions > 0
    }

    /// The position of node 0.
    pub fn root(&self) -> &DynState {
        &self.path[0].1
    }

    /// The position of a node.
    pub fn state(&mut self, node: usize) -> Result<&DynState, Message> {
        if node >= self.nodes.len() {
            return Err(message!(
                "open-no-such-node",
                number = node.to_string(),
                count = self.nodes.len()
            ));
        }
        let (mut at, mut below) = (node, Vec::new());
        // A child's number is greater than its parent's, so the path is in order.
        let shared = loop {
            match (self.path.binary_search_by_key(&at, |&(own, _)| own), self.nodes[at].from) {
                (Err(_), Some((parent, choice))) => {
                    below.push((std::mem::replace(&mut at, parent), choice))
                }
                (found, _) => break found.unwrap_or(0),
            }
        };
        if !below.is_empty() {
            self.path.truncate(shared + 1);
        }
        for &(node, choice) in below.iter().rev() {
            let next = self.game.play(&self.path[self.path.len() - 1].1, choice);
            self.path.push((node, next));
        }
        Ok(&self.path[shared + below.len()].1)
    }

    fn next_question(&mut self) -> Option<u32> {
        self.questions = self.questions.saturating_add(1);
        Some(self.questions)
    }

    /// Plays a written move from a node, and gives the number of the new one.
    pub fn play(&mut self, from: usize, word: &str) -> Result<usize, Message> {
        let game = self.game.clone();
        let choice = MoveReader::legal_move(&game, self.state(from)?, &text::clean(word))?;
        self.note_play(from, choice).ok_or_else(|| message!("halt-nodes"))
    }

    /// Notes a legal move that the search has played for itself. `None` if there is no room for its node.
    pub fn note_play(&mut self, from: usize, choice: DynMove) -> Option<usize> {
        (self.nodes.len() < MAX_NODES).then(|| {
            let question = self.next_question();
            self.nodes[from].expanded = self.nodes[from].expanded.or(question);
            self.nodes.push(Asked {
                from: Some((from, choice)),
                evaluated: [None; 2],
                expanded: None,
            });
            self.nodes.len() - 1
        })
    }

    /// Notes that the search has valued a node for itself.
    pub fn note_evaluation(&mut self, node: usize) {
        let (question, [first, second]) = (self.next_question(), self.nodes[node].evaluated);
        self.nodes[node].evaluated = [first.or(question), second.or(first.and(question))];
    }

    /// The value of a node.
    pub fn evaluate(&mut self, node: usize) -> Result<f64, Message> {
        let (game, seat) = (self.game.clone(), self.seat);
        let value = value(&game, self.state(node)?, seat);
        self.note_evaluation(node);
        Ok(value)
    }
}

/// The value of a won game.
pub fn win(game: &DynGame) -> f64 {
    if game.info().chance { WIN_WITH_CHANCE } else { WIN }
}

/// What a position is worth to a seat without looking ahead: the game's first term, or its result. It is finite.
pub fn value(game: &DynGame, state: &DynState, seat: Seat) -> f64 {
    let finite = |value: f64| if value.is_infinite() { (WIN * WIN).copysign(value) } else { value };
    finite(match game.turn(state) {
        Turn::Over => match game.outcome(state, seat) {
            Outcome::Value(value) => value,
            result => result.valued(win(game)),
        },
        _ => game.term(0, state, seat),
    })
}
