//! A trace's tree as a figure.

use crate::why::marks::places_of;
use langkah_core::{message, text};
use langkah_i18n::{Language, local_number};
use langkah_render::tree::{Body, Edge, Look, NodeState, Tree, Vertex};
use langkah_render::{Font, Pen, Scene, Visibility, draw_board};

use super::words::Numbers;
use super::{MAX_NAME_CHARS, Node, Role, Standing, Status, Trace};

/// Across a page turned sideways, a figure of this width is still legible.
const MAX_WIDTH: f64 = 1800.0;

/// A tree to draw, and where each node of the trace is in it.
pub(super) struct Drawing {
    pub tree: Tree,
    pub places: Vec<Option<usize>>,
}

/// The values that α or β has had, as in `-∞ → 3 → 4`.
fn history(
    numbers: Numbers,
    sign: char,
    past: &[(usize, &Standing)],
    of: fn(&Standing) -> Option<f64>,
) -> Option<String> {
    let mut values: Vec<_> = past
        .iter()
        .filter_map(|(_, standing)| of(standing))
        .map(|value| numbers.number(value))
        .collect();
    values.dedup();
    if values.len() > 4 {
        values.splice(1..values.len() - 1, ["…".to_owned()]);
    }
    (!values.is_empty()).then(|| format!("{sign} = {}", values.join(" → ")))
}

impl Trace {
    /// With `whole`, it has every node. Otherwise a family that is too large for a page is cut short.
    pub(super) fn drawing(&self, whole: bool) -> Drawing {
        let mut pasts = vec![Vec::new(); self.tree.len()];
        for (index, step) in self.events.iter().enumerate() {
            step.changes
                .iter()
                .for_each(|change| pasts[change.node].push((index, &change.standing)));
        }
        let left_out = if whole { vec![false; self.tree.len()] } else { self.crowded_out() };
        let (mut places, mut vertices) = (vec![None; self.tree.len()], Vec::new());
        for node in (0..self.tree.len()).filter(|&node| !left_out[node]) {
            places[node] = Some(vertices.len());
            vertices.push(self.vertex(&self.tree[node], &pasts[node]));
        }
        vertices
            .iter_mut()
            .for_each(|vertex| vertex.parent = vertex.parent.and_then(|parent| places[parent]));
        let mut stubs: Vec<(usize, Vec<usize>)> = Vec::new();
        for node in (0..self.tree.len()).filter(|&node| left_out[node]) {
            match (self.tree[node].parent.and_then(|parent| places[parent]), stubs.last_mut()) {
                (Some(parent), Some((last, members))) if *last == parent => members.push(node),
                (Some(parent), _) => stubs.push((parent, vec![node])),
                (None, _) => {}
            }
        }
        for (parent, members) in stubs {
            members.iter().for_each(|&member| places[member] = Some(vertices.len()));
            let since = pasts[members[0]].first().map_or(0, |&(step, _)| step);
            let details = vec![self.say(message!("figure-more-moves", count = members.len()))];
            let states = vec![NodeState { since, details, ..NodeState::default() }];
            let (labels, role, body) = (Vec::new(), String::new(), Body::Box("…".to_owned()));
            vertices.push(Vertex {
                parent: Some(parent),
                edge: Edge::Plain,
                labels,
                role,
                body,
                states,
            });
        }
        Drawing { tree: Tree(vertices), places }
    }

    /// The drawing for a page. While it is too wide, its deepest boards give way to plain shapes.
    pub(super) fn fitted(&self) -> Drawing {
        let (mut drawing, mut plainer) = (self.drawing(false), self.clone());
        let depth = |node| {
            std::iter::successors(Some(node), |&node: &usize| self.tree[node].parent).count() - 1
        };
        let deepest = (0..self.tree.len()).map(depth).max().filter(|_| !self.is_limit_given);
        for level in (2..=deepest.unwrap_or(0)).rev() {
            if drawing.tree.scene().width <= MAX_WIDTH {
                break;
            }
            (0..self.tree.len())
                .filter(|&node| depth(node) == level)
                .for_each(|node| plainer.tree[node].board = None);
            drawing = plainer.drawing(false);
        }
        drawing
    }

    /// A root's children are all in the trace, however many. The figure has the first and the best.
    fn crowded_out(&self) -> Vec<bool> {
        let (mut shown, mut left_out) = (vec![0; self.tree.len()], vec![false; self.tree.len()]);
        let most = if self.is_typed || self.aside.is_some() {
            self.limit
        } else {
            (self.limit / 5).max(3)
        };
        let mut families = vec![0; self.tree.len()];
        self.tree.iter().filter_map(|node| node.parent).for_each(|parent| families[parent] += 1);
        for (index, node) in self.tree.iter().enumerate() {
            let Some(parent) = node.parent else { continue };
            shown[parent] += 1;
            let is_spare = families[parent] > most + 2 && shown[parent] > most;
            left_out[index] =
                left_out[parent] || is_spare && !node.best && node.standing.status != Status::Cut;
        }
        left_out
    }

    fn vertex(&self, node: &Node, past: &[(usize, &Standing)]) -> Vertex {
        let numbers = self.numbers();
        let (status, last) = (node.standing.status, self.events.len().saturating_sub(1));
        let is_skipped = |node: &Node| node.standing.status == Status::Cut;
        let number = node.number.map(|number| format!("#{number}"));
        let name = node.name.as_ref().map(|name| text::printable(name, MAX_NAME_CHARS));
        let heading = [number.clone(), Some(node.text.clone())]
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(if self.aside.is_some() { " " } else { ": " });
        let (label, body) =
            match (node.board.as_ref().or(node.picture.as_ref()), &node.typed_value, node.role) {
                (_, Some(value), _) => {
                    let parted = value
                        .replace("inf", "∞")
                        .replace(',', if self.language == Language::English { ", " } else { "; " });
                    (name, Body::Box(local_number(&parted, self.language)))
                }
                (Some(board), ..) => {
                    (Some(heading), Body::Board(board.clone(), self.lit_cells(node)))
                }
                (.., Some(role)) if self.is_typed || !is_skipped(node) => {
                    let body = match role {
                        Role::Max | Role::Seat => Body::Up,
                        Role::Min => Body::Down,
                        Role::Chance => Body::Round,
                    };
                    let opens_by = number.filter(|_| name.is_none() || node.hidden > 0);
                    let typed = name.into_iter().chain(opens_by).collect::<Vec<_>>().join(" ");
                    (Some(if self.is_typed { typed } else { heading }), body)
                }
                _ => (None, Body::Box(name.unwrap_or(heading).trim().to_owned())),
            };
        let odds = node.odds.map(|odds| format!("p = {}", numbers.odds(odds)));
        let mut states: Vec<NodeState> =
            (1..=past.len()).map(|known| self.node_state(node, &past[..known])).collect();
        states.dedup_by(|later, earlier| {
            (later.look, &later.value, &later.details)
                == (earlier.look, &earlier.value, &earlier.details)
        });
        states.extend(states.is_empty().then(|| self.node_state(node, &[(last, &node.standing)])));
        Vertex {
            parent: node.parent,
            edge: match node.parent.map(|parent| &self.tree[parent]) {
                Some(parent) if status == Status::Cut && !is_skipped(parent) => Edge::Cut,
                _ if is_skipped(node) => Edge::Faint,
                _ if node.best => Edge::Best(
                    self.events.iter().position(|step| step.kind == "result").unwrap_or(last),
                ),
                _ => Edge::Plain,
            },
            labels: odds
                .into_iter()
                .chain(label)
                .map(|line| line.trim().to_owned())
                .filter(|line| !line.is_empty())
                .collect(),
            role: self.role_label(node),
            body,
            states,
        }
    }

    /// The cells that a node's story is about, or else those of the move that leads to it.
    fn lit_cells(&self, node: &Node) -> Vec<usize> {
        let before = node.parent.and_then(|parent| self.tree[parent].board.as_ref());
        match before.zip(node.choice.as_ref()) {
            Some((before, word)) if node.lit.is_empty() => places_of(before, word),
            _ => node.lit.clone(),
        }
    }

    pub(crate) fn role_label(&self, node: &Node) -> String {
        let of_seat = |role: &str| {
            if self.is_typed || node.mover.is_empty() {
                role.to_owned()
            } else {
                format!("{role} ({})", node.mover)
            }
        };
        match node.role {
            Some(Role::Max) => of_seat("MAX"),
            Some(Role::Min) => of_seat("MIN"),
            Some(Role::Chance) => self.say(message!("figure-chance")),
            Some(Role::Seat) => node.mover.clone(),
            None => String::new(),
        }
    }

    pub(super) fn status_word(&self, status: Status) -> Option<String> {
        Some(self.say(match status {
            Status::Live => message!("figure-live"),
            Status::Expanding => message!("figure-expanding"),
            Status::Dead => message!("figure-dead"),
            Status::Goal => message!("figure-goal"),
            _ => return None,
        }))
    }

    /// How a node is drawn after the last of these changes.
    fn node_state(&self, node: &Node, past: &[(usize, &Standing)]) -> NodeState {
        let numbers = self.numbers();
        let (since, standing) = past[past.len() - 1];
        let look = match standing.status {
            Status::Open | Status::Done | Status::Live => Look::Plain,
            Status::Cut => Look::Dashed,
            Status::Expanding => Look::Strong,
            Status::Dead => Look::Shaded,
            Status::Goal => Look::Double,
        };
        // A maze's tree is deep, and has no room for more than its outlines.
        let word = self.status_word(standing.status).filter(|_| self.aside.is_none());
        let value = Some(numbers.value(standing))
            .filter(|_| node.typed_value.is_none() || standing.visits.is_some());
        let price = [('g', standing.cost), ('h', standing.estimate)]
            .into_iter()
            .filter_map(|(sign, part)| Some(format!("{sign} = {}", numbers.number(part?))));
        let is_over = past.last().is_some_and(|&(_, last)| last == &node.standing);
        let details = [
            history(numbers, 'α', past, |standing| standing.alpha),
            history(numbers, 'β', past, |standing| standing.beta),
            standing.visits.map(|visits| format!("n = {visits}")),
            standing.exploration.map(|term| format!("u = {}", numbers.number(term))),
            Some(price.collect::<Vec<_>>().join(", ")),
            node.leaf.map(|leaf| format!("({leaf})")),
        ];
        let hidden = (node.hidden > 0 && is_over).then(|| format!("+{}", node.hidden));
        let details =
            details.into_iter().flatten().chain(standing.remarks.iter().cloned()).chain(hidden);
        NodeState {
            since,
            look,
            value: word.or(value).unwrap_or_default(),
            details: details.filter(|line| !line.is_empty()).collect(),
        }
    }

    /// What the marks of this tree mean.
    pub(super) fn legend(&self) -> String {
        let any = |test: fn(&Node) -> bool| self.tree.iter().any(test);
        let entries = [
            (any(|node| node.best), message!("legend-best")),
            (any(|node| node.standing.status == Status::Cut), message!("legend-cut")),
            (any(|node| node.standing.bound.is_some()), message!("legend-bound")),
            (
                self.aside.is_some()
                    || any(|node| {
                        node.standing.status == Status::Dead
                            && node.role.is_none()
                            && node.seat.is_none()
                            && node.choice.is_none()
                    }),
                message!("legend-status"),
            ),
            (any(|node| node.standing.cost.is_some()), message!("legend-cost")),
            (any(|node| node.standing.estimate.is_some()), message!("legend-estimate")),
            (any(|node| node.standing.visits.is_some()), message!("legend-visits")),
            (any(|node| node.leaf.is_some()), message!("legend-leaf")),
            (
                any(|node| node.number.is_some() && node.name.is_none() && node.leaf.is_none()),
                message!("legend-number"),
            ),
            (any(|node| node.hidden > 0), message!("legend-hidden")),
        ];
        let shown = entries.into_iter().filter(|&(is_used, _)| is_used);
        shown.map(|(_, entry)| self.say(entry)).collect::<Vec<_>>().join(" ")
    }

    /// The figure. A user's own search has the textbook's beside it, or under it if they are wide.
    pub(super) fn scene(&self, drawing: &Drawing) -> Scene {
        let own = self.own_scene(drawing);
        let Some(reference) = &self.reference else { return own };
        let titled = |title: &str, tree: Scene| {
            let heading = Scene::paragraph(title, Font::new(13.0).bold(), tree.width.max(240.0));
            Scene::column([heading, tree], 8.0)
        };
        let other = reference.own_scene(&reference.fitted());
        let is_narrow = own.width + other.width < MAX_WIDTH;
        let both =
            [titled(&self.say(message!("student-own")), own), titled(&reference.title, other)];
        if is_narrow { Scene::row(both, 50.0) } else { Scene::column(both, 30.0) }
    }

    /// The tree, with whatever stands beside and under it.
    pub(super) fn own_scene(&self, drawing: &Drawing) -> Scene {
        let top = Scene::row(
            self.aside
                .iter()
                .filter(|aside| aside.width > 0.0)
                .cloned()
                .chain([drawing.tree.scene()]),
            30.0,
        );
        let frame = |(label, board): &(String, _)| {
            let mut picture = draw_board(board, &[]);
            picture.rectangle([0.0; 2], [picture.width, picture.height], None, Some(Pen::PLAIN));
            Scene::column([Scene::paragraph(label, Font::new(10.0), 200.0), picture], 3.0)
        };
        let rows = self.strip.chunks(10).map(|row| Scene::row(row.iter().map(frame), 14.0));
        let game = Scene::column(rows, 10.0);
        let mut strip = Scene::new(game.width, game.height);
        let since = self.events.iter().position(|step| step.kind == "defeat").unwrap_or(0);
        strip.with_visibility(Visibility::Ahead(since), |strip| strip.place([0.0; 2], game));
        Scene::column([top].into_iter().chain((!self.strip.is_empty()).then_some(strip)), 24.0)
    }
}
