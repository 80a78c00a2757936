//! The positions that a search is tested on.

use langkah_core::{Game, Message, Notation, Random, Stream, Turn};
use langkah_runtime::{DynGame, DynState};

use super::Algorithm;
use super::sketch::{Kind, Sketch};

/// A depth that no tree here reaches.
const TO_THE_END: u32 = 20;

#[derive(Clone)]
pub struct Case {
    pub group: &'static str,
    pub game: DynGame,
    pub state: DynState,
    pub depth: u32,
    /// The same as a tree that can be made smaller.
    pub sketch: Sketch,
}

impl Case {
    /// `None` if chance is at the root.
    pub fn of_sketch(
        trees: &DynGame,
        group: &'static str,
        sketch: Sketch,
        depth: u32,
    ) -> Result<Option<Self>, Message> {
        let state = trees.read_position(&sketch.write())?;
        let is_choice = trees.turn(&state).seat().is_some();
        Ok(is_choice.then(|| Self { group, game: trees.clone(), state, depth, sketch }))
    }

    /// The depth at which the sketch is the same search.
    pub fn sketch_depth(&self) -> u32 {
        if self.game.as_node(&self.state).is_some() { self.depth } else { TO_THE_END }
    }
}

/// A family of random trees. Each `odds` is in tenths.
#[derive(Clone, Copy)]
struct Shape {
    root: Kind,
    values: [i32; 2],
    odds_of_leaf: usize,
    odds_of_same_mover: usize,
    odds_of_chance: usize,
}

impl Shape {
    fn tree(&self, random: &mut Random, kind: Kind, levels: u32, is_root: bool) -> Sketch {
        let [least, most] = self.values;
        if levels == 0 || !is_root && random.below(10) < self.odds_of_leaf {
            return Sketch::Leaf(f64::from(
                least + random.below((most - least + 1) as usize) as i32,
            ));
        }
        let is_chance = !is_root && random.below(10) < self.odds_of_chance;
        let count = if is_root { 3 } else { 2 + random.below(2) };
        let child = |_| {
            let stays = is_chance || random.below(10) < self.odds_of_same_mover;
            let next = if stays { kind } else { kind.other() };
            (1 + random.below(4) as u32, self.tree(random, next, levels - 1, false))
        };
        Sketch::Node(if is_chance { Kind::Chance } else { kind }, (0..count).map(child).collect())
    }
}

/// Positions of a real game: in its middle, with each seat to move, and just before its end.
fn of_game(game: &DynGame, depth: u32, random: &mut Random) -> Vec<Case> {
    let next = |state: &DynState| {
        (game.turn(state) != Turn::Over).then(|| game.play(state, game.random_move(state, random)))
    };
    let mut states: Vec<_> = std::iter::successors(Some(game.initial_state(0)), next).collect();
    states.retain(|state| game.turn(state).seat().is_some() && game.count_moves(state) > 1);
    let middle = &states[states.len() / 3..];
    let other = middle.iter().find(|state| game.turn(state) != game.turn(&middle[0]));
    let case = |state: &DynState| {
        let sketch = Sketch::of(game, state, game.turn(state).seat()?, depth);
        Some(Case { group: "games", game: game.clone(), state: state.clone(), depth, sketch })
    };
    [middle.first(), other, states.last()].into_iter().flatten().filter_map(case).collect()
}

/// From the plainest to the hardest. `games` has each real game with its depth.
pub fn all(
    algorithm: Algorithm,
    trees: &DynGame,
    games: &[(DynGame, u32)],
    seed: u64,
) -> Result<Vec<Case>, Message> {
    let (mut random, mut cases) = (Random::new(seed, Stream::Deal), Vec::new());
    let odds_of_chance = if algorithm == Algorithm::Expectimax { 4 } else { 0 };
    let plain = Shape {
        root: Kind::Max,
        values: [-9, 20],
        odds_of_leaf: 0,
        odds_of_same_mover: 0,
        odds_of_chance,
    };
    let groups = [
        ("trees", plain, &[2, 2, 3, 3, 4, 4, 4, 5][..]),
        ("ties", Shape { values: [0, 3], ..plain }, &[2, 2, 3, 3, 4]),
        ("endings", Shape { odds_of_leaf: 3, ..plain }, &[3, 4, 4, 5]),
        ("limits", plain, &[2, 3, 4, 5]),
        ("turns", Shape { odds_of_same_mover: 4, ..plain }, &[2, 3, 3, 4, 4]),
        ("sides", Shape { root: Kind::Min, values: [-20, 9], ..plain }, &[2, 3]),
        // With no chance, so that a starting value that is too small always reaches the root.
        ("large", Shape { values: [200_000, 900_000], odds_of_chance: 0, ..plain }, &[3]),
        ("large", Shape { values: [-900_000, -200_000], odds_of_chance: 0, ..plain }, &[3]),
    ];
    for (group, shape, heights) in groups {
        for &levels in heights {
            let depth = if group == "limits" { levels - 1 } else { TO_THE_END };
            cases.extend(Case::of_sketch(
                trees,
                group,
                shape.tree(&mut random, shape.root, levels, true),
                depth,
            )?);
        }
    }
    cases.extend(games.iter().flat_map(|(game, depth)| of_game(game, *depth, &mut random)));
    Ok(cases)
}
