//! Minimax, breadth first: the whole tree is built a level at a time, and then valued from the
//! bottom up. It finds what depth-first minimax finds, and shows what that saves in memory.

use std::collections::VecDeque;

use langkah_core::observer::{Cut, Role};
use langkah_core::{
    Agent, Context, Decision, Evaluation, Event, Game, Halt, Observer, ZeroSum, observe,
};

use super::lookahead::Lookahead;
use super::traversal::{Traversal, prefers};

/// Breadth-first minimax.
#[derive(Clone, Debug)]
pub struct BreadthFirst<G: Game, E> {
    /// As for depth-first minimax. The win cut-off sees only wins in one move, since no other
    /// value is known while the tree grows.
    pub lookahead: Lookahead<G, E>,
    /// The bytes that the tree and its queue may fill.
    pub memory: usize,
}

struct Node<M> {
    /// The parent, and the move from it.
    from: Option<(u32, M)>,
    role: Option<Role>,
    value: f64,
    /// The child that gave the value; 0, which is nobody's child, until there is one.
    best_child: u32,
}

struct Tree<G: Game> {
    nodes: Vec<Node<G::Move>>,
    /// Nodes waiting for their children, each with its position and its ply.
    queue: VecDeque<(u32, G::State, usize)>,
    memory: usize,
}

impl<G: ZeroSum, E: Evaluation<G>> Agent<G> for BreadthFirst<G, E> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut traversal = Traversal::new(&self.lookahead, game, view, context, observer);
        let mut tree = Tree { nodes: Vec::new(), queue: VecDeque::new(), memory: self.memory };
        tree.grow(&mut traversal, view)?;
        tree.back_up(traversal.observer);
        Ok(traversal.decision(traversal.line(tree.best_line(), tree.nodes[0].value)))
    }
}

impl<G: ZeroSum> Tree<G> {
    fn grow<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &mut self,
        traversal: &mut Traversal<G, E, O>,
        root: &G::State,
    ) -> Result<(), Halt> {
        self.generate(traversal, root.clone(), None, 0)?;
        while let Some((parent, state, ply)) = self.queue.pop_front() {
            observe!(traversal.observer, Event::Dequeue { node: parent as usize });
            let role = self.nodes[parent as usize].role;
            let moves = traversal.children(&state, ply);
            for (index, &choice) in moves.iter().enumerate() {
                let child = traversal.game.play(&state, choice);
                let leaf = self.generate(traversal, child, Some((parent, choice)), ply + 1)?;
                let won =
                    role.zip(leaf).is_some_and(|(role, value)| traversal.found_win(role, value));
                if won && index + 1 < moves.len() {
                    let skipped = &moves[index + 1..];
                    observe!(traversal.observer, Event::Skip { reason: Cut::Win, skipped });
                    break;
                }
            }
        }
        Ok(())
    }

    /// Adds a node. A leaf's value is returned; any other node joins the queue.
    fn generate<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &mut self,
        traversal: &mut Traversal<G, E, O>,
        state: G::State,
        from: Option<(u32, G::Move)>,
        ply: usize,
    ) -> Result<Option<f64>, Halt> {
        traversal.meter.visit()?;
        let node = self.make_room()?;
        let role = traversal.role(&state);
        observe!(
            traversal.observer,
            Event::Generate {
                node: node as usize,
                from: from.map(|(parent, choice)| (parent as usize, choice)),
                state: &state,
                role,
            }
        );
        let leaf = (role.is_none() || traversal.at_horizon(ply)).then(|| traversal.leaf(&state));
        self.nodes.push(Node { from, role, value: leaf.unwrap_or_default(), best_child: 0 });
        if leaf.is_none() {
            self.queue.push_back((node, state, ply));
        }
        Ok(leaf)
    }

    /// The number of the next node, if there is memory for it.
    fn make_room(&mut self) -> Result<u32, Halt> {
        let waiting = self.queue.capacity() * size_of::<(u32, G::State, usize)>();
        let fits = size_of_val(self.nodes.as_slice()) + waiting < self.memory
            && self.nodes.try_reserve(1).is_ok()
            && self.queue.try_reserve(1).is_ok();
        u32::try_from(self.nodes.len()).ok().filter(|_| fits).ok_or(Halt::Memory)
    }

    /// Children come after their parent, so going backwards finishes each node before its parent
    /// needs it. An earlier sibling is seen later, and so wins a tie.
    fn back_up<O: Observer<G::State, G::Move>>(&mut self, observer: &mut O) {
        for node in (0..self.nodes.len()).rev() {
            let Node { from, value, .. } = self.nodes[node];
            observe!(observer, Event::BackUp { node, value });
            if let Some((parent, _)) = from {
                let parent = &mut self.nodes[parent as usize];
                let worse = parent.role.is_some_and(|role| prefers(role, parent.value, value));
                if parent.best_child == 0 || !worse {
                    (parent.value, parent.best_child) = (value, node as u32);
                }
            }
        }
    }

    fn best_line(&self) -> Vec<G::Move> {
        let best_child = |node: &&Node<G::Move>| {
            (node.best_child != 0).then(|| &self.nodes[node.best_child as usize])
        };
        let path = std::iter::successors(self.nodes.first(), best_child);
        path.filter_map(|node| node.from.map(|(_, choice)| choice)).collect()
    }
}
