//! A tree with labels on and under its nodes. Each level has a band for its labels, and edges run
//! only between the bands, so that nothing is drawn over a label.

use langkah_core::board::Board;

use crate::layout::spread;
use crate::{Anchor, Colour, Font, Pen, Point, Scene, Visibility};

const LABEL: Font = Font::new(10.0);
const VALUE: Font = Font::new(12.0).bold();
const DETAIL: Font = Font::new(9.0).coloured(Colour::DARK);
const INSIDE: Font = Font::new(11.0);
const GAP: f64 = 8.0;
const SHAPE: Point = [24.0, 20.0];

/// What a node is drawn as.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// A triangle that points up, as MAX is drawn.
    Up,
    /// One that points down.
    Down,
    /// A circle, as chance is drawn.
    Round,
    /// A box round this text.
    Box(String),
    /// A board, with these cells lit.
    Board(Board, Vec<usize>),
}

/// How a node's outline is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Thin.
    #[default]
    Plain,
    /// Thick.
    Strong,
    /// Filled with grey.
    Shaded,
    /// Twice.
    Double,
    /// Broken and grey.
    Dashed,
}

/// How the edge into a node is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    /// Thin.
    #[default]
    Plain,
    /// Thick, from this step on.
    Best(usize),
    /// Broken, and struck through.
    Cut,
    /// Broken.
    Faint,
}

/// How a node stands from one step on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeState {
    /// The step.
    pub since: usize,
    /// Its outline.
    pub look: Look,
    /// The heavy line under it.
    pub value: String,
    /// The small lines under that.
    pub details: Vec<String>,
}

/// A node.
#[derive(Clone, Debug, PartialEq)]
pub struct Vertex {
    /// Its parent's index.
    pub parent: Option<usize>,
    /// The edge from its parent.
    pub edge: Edge,
    /// The lines above it.
    pub labels: Vec<String>,
    /// Who chooses here. A whole level's stands in the margin.
    pub role: String,
    /// Its picture.
    pub body: Body,
    /// At least one, in order. A still figure has the last.
    pub states: Vec<NodeState>,
}

/// The nodes of one tree or several. Siblings stand in the order of their indices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree(pub Vec<Vertex>);

/// The band in which the nodes of one depth stand.
#[derive(Clone, Default)]
struct Level<'a> {
    top: f64,
    labels: f64,
    bodies: f64,
    captions: f64,
    /// The furthest that an edge into it runs sideways.
    slant: f64,
    roles: Vec<&'a str>,
}

impl Level<'_> {
    fn bottom(&self) -> f64 {
        self.top + self.labels + self.bodies + self.captions
    }
}

impl NodeState {
    fn lines(&self) -> impl Iterator<Item = (&str, Font)> {
        let details = self.details.iter().map(|line| (line.as_str(), DETAIL));
        Some((self.value.as_str(), VALUE))
            .filter(|(value, _)| !value.is_empty())
            .into_iter()
            .chain(details)
    }

    fn height(&self) -> f64 {
        self.lines()
            .map(|(_, font)| font.height())
            .reduce(|sum, line| sum + line)
            .map_or(0.0, |sum| sum + 2.0)
    }
}

impl Body {
    fn picture(&self) -> Scene {
        match self {
            Self::Board(board, lit) => crate::board::draw_labelled_board(board, lit),
            Self::Box(words) => {
                let mut picture = Scene::new(SHAPE[1].max(INSIDE.width(words) + 10.0), SHAPE[1]);
                picture.text([picture.width / 2.0, SHAPE[1] / 2.0], words, INSIDE);
                picture
            }
            _ => Scene::new(SHAPE[0], SHAPE[1]),
        }
    }

    fn outline(&self, scene: &mut Scene, [x, y]: Point, [width, height]: Point, look: Look) {
        let fill = Some(if look == Look::Shaded { Colour::SHADE } else { Colour::WHITE });
        let pen = Some(match look {
            Look::Strong => Pen::new(Colour::BLUE, 2.6),
            Look::Dashed => Pen::new(Colour::GREY, 1.0).dashed(),
            _ => Pen::PLAIN,
        });
        let (left, right, bottom) = (x - width / 2.0, x + width / 2.0, y + height);
        let mut frame = |margin: f64| {
            let size = [width, height].map(|side| side + 2.0 * margin);
            scene.rectangle([left - margin, y - margin], size, fill, pen);
        };
        match self {
            Self::Board(..) => frame(0.8),
            Self::Box(_) if look == Look::Double => [0.5, -2.0].into_iter().for_each(frame),
            Self::Box(_) => frame(0.0),
            Self::Up => scene.polygon([[x, y], [right, bottom], [left, bottom]], fill, pen),
            Self::Down => scene.polygon([[left, y], [right, y], [x, bottom]], fill, pen),
            Self::Round => scene.circle([x, y + height / 2.0], height / 2.0, fill, pen),
        }
    }
}

impl Tree {
    /// Each node's children, and last the roots.
    fn children(&self) -> Vec<Vec<usize>> {
        let mut children = vec![Vec::new(); self.0.len() + 1];
        for (index, vertex) in self.0.iter().enumerate() {
            children[vertex.parent.unwrap_or(self.0.len())].push(index);
        }
        children
    }

    /// Each node with its depth, before its children and after its elder siblings' descendants.
    pub fn outline(&self) -> Vec<(usize, usize)> {
        let (children, mut order) = (self.children(), Vec::new());
        let mut waiting: Vec<_> =
            children[self.0.len()].iter().rev().map(|&root| (root, 0)).collect();
        while let Some((node, depth)) = waiting.pop() {
            order.push((node, depth));
            waiting.extend(children[node].iter().rev().map(|&child| (child, depth + 1)));
        }
        order
    }

    /// The figure, with each part's visibility.
    pub fn scene(&self) -> Scene {
        let (children, outline) = (self.children(), self.outline());
        let mut pictures: Vec<_> = self.0.iter().map(|vertex| vertex.body.picture()).collect();
        let mut levels =
            vec![Level::default(); outline.iter().map(|&(_, depth)| depth + 1).max().unwrap_or(0)];
        for &(node, depth) in &outline {
            let (role, roles) = (self.0[node].role.as_str(), &mut levels[depth].roles);
            roles.extend((!role.is_empty() && !roles.contains(&role)).then_some(role));
        }
        let (mut labels, mut widths) = (vec![Vec::new(); self.0.len()], vec![0.0; self.0.len()]);
        for &(node, depth) in &outline {
            let (vertex, level) = (&self.0[node], &mut levels[depth]);
            let role = Some(&vertex.role).filter(|role| level.roles.len() > 1 && !role.is_empty());
            labels[node] = vertex.labels.iter().chain(role).map(String::as_str).collect();
            let lines = vertex
                .states
                .iter()
                .flat_map(NodeState::lines)
                .chain(labels[node].iter().map(|&line| (line, LABEL)));
            widths[node] =
                lines.map(|(line, font)| font.width(line)).fold(pictures[node].width, f64::max);
            level.labels = level.labels.max(label_height(&labels[node]));
            level.bodies = level.bodies.max(pictures[node].height);
            level.captions =
                vertex.states.iter().map(NodeState::height).fold(level.captions, f64::max);
        }
        let order: Vec<_> = outline.iter().map(|&(node, _)| node).collect();
        let (middles, width) = spread(&order, &children, &widths, GAP);
        for &(node, depth) in &outline {
            let sideways =
                self.0[node].parent.map_or(0.0, |parent| (middles[node] - middles[parent]).abs());
            let room = if self.0[node].edge == Edge::Cut { 170.0 } else { 0.0 };
            levels[depth].slant = levels[depth].slant.max(sideways).max(room);
        }
        let (mut scene, mut margin) = (Scene::new(width, 2.0), Scene::default());
        for (depth, level) in levels.iter_mut().enumerate() {
            level.top = scene.height
                + if depth == 0 { 0.0 } else { (12.0 + 0.14 * level.slant).min(110.0) };
            scene.height = level.bottom();
            if let [role] = level.roles[..] {
                let font = LABEL.bold().anchored(Anchor::Start);
                margin.text([0.0, level.top + level.labels + level.bodies / 2.0], role, font);
                margin.width = margin.width.max(font.width(role) + 2.0 * GAP);
            }
        }
        for &(node, depth) in &outline {
            let (vertex, level, x) = (&self.0[node], &levels[depth], middles[node]);
            let from = vertex.parent.map(|parent| [middles[parent], levels[depth - 1].bottom()]);
            let (top, picture) = (level.top + level.labels, std::mem::take(&mut pictures[node]));
            let above = top - label_height(&labels[node]);
            let below = top
                + picture.height
                + vertex.states.iter().map(NodeState::height).fold(0.0, f64::max);
            scene.with_visibility(Visibility::Highlight(node), |scene| {
                let size = [widths[node] + GAP, below - above + 4.0];
                scene.rectangle(
                    [x - size[0] / 2.0, above - 2.0],
                    size,
                    Some(Colour::HIGHLIGHT),
                    None,
                );
            });
            if let Some(from) = from {
                vertex.draw_edge(&mut scene, [from, [x, level.top], [x, above]]);
            }
            if !children[node].is_empty() && below < level.bottom() {
                let pen = if vertex.states[0].look == Look::Dashed {
                    Pen::new(Colour::GREY, 1.0)
                } else {
                    Pen::PLAIN
                };
                scene.with_visibility(Visibility::Ahead(vertex.states[0].since), |scene| {
                    scene.line([[x, below], [x, level.bottom()]], pen);
                });
            }
            vertex.draw(&mut scene, [x, top], picture, &labels[node]);
        }
        Scene::row([margin, scene], 0.0)
    }
}

fn label_height(labels: &[&str]) -> f64 {
    if labels.is_empty() { 0.0 } else { labels.len() as f64 * LABEL.height() + 3.0 }
}

impl Vertex {
    fn draw_edge(&self, scene: &mut Scene, way @ [from, to, _]: [Point; 3]) {
        let (since, is_broken) =
            (self.states[0].since, matches!(self.edge, Edge::Cut | Edge::Faint));
        let pen = if is_broken { Pen::new(Colour::GREY, 1.0).dashed() } else { Pen::PLAIN };
        scene.with_visibility(Visibility::Ahead(since), |scene| scene.line(way, pen));
        match self.edge {
            Edge::Best(step) => scene.with_visibility(Visibility::From(step), |scene| {
                scene.line(way, Pen::new(Colour::BLUE, 3.0))
            }),
            Edge::Cut => scene.with_visibility(Visibility::From(since), |scene| {
                let length = (to[0] - from[0]).hypot(to[1] - from[1]);
                let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
                // Far enough from the end to keep clear of the label, however flat the edge is.
                let back = (10.0 / down).min(0.45 * length);
                for along in [back - 2.0, back + 2.0] {
                    let [x, y] = [to[0] - along * across, to[1] - along * down];
                    let ends = [6.0, -6.0].map(|side| [x + side * down, y - side * across]);
                    scene.line(ends, Pen::new(Colour::RED, 1.8));
                }
            }),
            Edge::Plain | Edge::Faint => {}
        }
    }

    fn draw(&self, scene: &mut Scene, [x, top]: Point, picture: Scene, labels: &[&str]) {
        let (size, first) = ([picture.width, picture.height], &self.states[0]);
        scene.with_visibility(Visibility::Ahead(first.since), |scene| {
            self.body.outline(scene, [x, top], size, Look::Dashed)
        });
        for (index, state) in self.states.iter().enumerate() {
            let next = self.states.get(index + 1);
            let visibility = next.map_or(Visibility::From(state.since), |next| {
                Visibility::Between(state.since, next.since)
            });
            scene.with_visibility(visibility, |scene| {
                self.body.outline(scene, [x, top], size, state.look);
                let mut y = top + size[1] + 2.0;
                for (line, font) in state.lines() {
                    scene.text([x, y + font.height() / 2.0], line, font);
                    y += font.height();
                }
            });
        }
        scene.with_visibility(Visibility::Ahead(first.since), |scene| {
            scene.place([x - size[0] / 2.0, top], picture);
            for (index, label) in labels.iter().rev().enumerate() {
                scene.text([x, top - 2.0 - (index as f64 + 0.5) * LABEL.height()], label, LABEL);
            }
        });
    }
}
