//! A maze's state-space tree, beside the maze with the same numbers on its cells.

use langkah_core::{Cancel, Event, Message, message};
use langkah_i18n::Language;
use langkah_maze::{Maze, Point, Solution, Solver, Ways};
use langkah_render::{Anchor, Colour, Font, Pen, Scene, Visibility};

use crate::record::routes::Routes;
use crate::trace::words::Numbers;
use crate::trace::{Focus, Status, Trace};

const CELL: f64 = 24.0;
/// Of a larger maze, only the part round the tree's nodes is drawn, and that if it is no larger.
const MAX_SIDE: usize = 45;

/// Runs a solver, and traces how it found its route.
pub fn explain(
    maze: &Maze,
    ways: &Ways,
    solver: Solver,
    focus: Focus,
    cancel: &Cancel,
    language: Language,
) -> Result<(Solution, Trace), Message> {
    let numbers = Numbers(language);
    let mut routes = Routes::new(Trace::new(language, focus, false)?, solver, focus.open);
    routes.targets = maze.targets();
    let solution = solver
        .solve_observed(ways, None, cancel, &mut |event: Event<Point, ()>| routes.on(&event))
        .map_err(Solver::explain_halt)?;
    let (born, Routes { mut trace, cells, goal, .. }) = (routes.born(), routes);
    if let Some(number) = focus.open.filter(|_| cells.is_empty()) {
        return Err(message!("open-no-such-node", number = number.to_string(), count = born));
    }
    let mut at = goal;
    while let Some(node) = at {
        (trace.tree[node].best, at) = (true, trace.tree[node].parent);
    }
    let result = match solution.path.len().checked_sub(1) {
        Some(steps) => {
            message!("route-found", steps = steps, length = numbers.number(solution.length))
        }
        None => message!("route-none"),
    };
    let name =
        Solver::ALL.iter().find(|&&(known, _)| known == solver).map_or("", |(_, names)| names[0]);
    trace.title = trace.say(message!(
        "trace-title",
        agent = name,
        game = message!("route-maze"),
        result = result.clone()
    ));
    let facts = trace.say(message!("route-counts", born = born, expanded = solution.expanded));
    trace.add_step("result", goal, message!("trace-conclusion", result = result, facts = &facts));
    trace.remarks.push(facts);
    trace.aside = Some(if focus.bare {
        Scene::default()
    } else {
        plan(maze, &trace, &cells, &solution.path)
    });
    Ok((solution, trace))
}

/// The maze, with its columns and rows numbered, and the trace's nodes on their `cells`.
pub(crate) fn plan(maze: &Maze, trace: &Trace, cells: &[Point], route: &[Point]) -> Scene {
    let thick = maze.thickened();
    let (shown, stride) = thick.as_ref().map_or((maze, 1), |thick| (thick, 2));
    let spot = |point: &Point| point.pair().map(|line| line as usize * stride + stride - 1);
    let [columns, rows] = [0, 1].map(|axis| {
        let (side, used) = (shown.size()[axis], cells.iter().map(|cell| spot(cell)[axis]));
        let (least, most) = (used.clone().min().unwrap_or(0), used.max().unwrap_or(0));
        if side <= MAX_SIDE { 0..side } else { least.saturating_sub(3)..side.min(most + 4) }
    });
    if columns.len().max(rows.len()) > 2 * MAX_SIDE {
        return Scene::default();
    }
    let corner = |[x, y]: [usize; 2]| {
        [(x - columns.start) as f64 * CELL + 30.0, (y - rows.start) as f64 * CELL + 16.0]
    };
    let middle = |at| corner(at).map(|edge| edge + CELL / 2.0);
    let [width, height] = corner([columns.end, rows.end]);
    let (mut scene, ruler) =
        (Scene::new(width + 1.0, height + 1.0), Font::new(8.0).coloured(Colour::DARK));
    for x in columns.clone().filter(|x| x % stride == stride - 1) {
        scene.text([middle([x, rows.start])[0], 8.0], &(x / stride).to_string(), ruler);
    }
    let mut letters = Scene::default();
    for (y, row) in shown.rows().enumerate().take(rows.end).skip(rows.start) {
        if y % stride == stride - 1 {
            scene.text(
                [26.0, middle([columns.start, y])[1]],
                &(y / stride).to_string(),
                ruler.anchored(Anchor::End),
            );
        }
        for (x, kind) in row.char_indices().take(columns.end).skip(columns.start) {
            let ground = if kind == '#' { Colour::DARK } else { Colour::WHITE };
            scene.rectangle(
                corner([x, y]),
                [CELL; 2],
                Some(ground),
                Some(Pen::new(Colour::GREY, 0.5)),
            );
            let kind = if [x, y] == spot(&maze.start()) { 'S' } else { kind };
            if !"#.".contains(kind) {
                let at = corner([x, y]).map(|edge| edge + 5.0);
                letters.text(at, &kind.to_string(), Font::new(9.0).bold().coloured(Colour::RED));
            }
        }
    }
    let (mut births, mut numbers) = (vec![None; cells.len()], Scene::default());
    for (step, change) in trace
        .events
        .iter()
        .enumerate()
        .flat_map(|(step, event)| event.changes.iter().map(move |change| (step, change)))
    {
        births[change.node].get_or_insert(step);
        if change.standing.status == Status::Dead {
            scene.with_visibility(Visibility::From(step), |scene| {
                scene.rectangle(
                    corner(spot(&cells[change.node])),
                    [CELL; 2],
                    Some(Colour::SHADE),
                    None,
                )
            });
        }
    }
    for (node, cell) in cells.iter().enumerate() {
        scene.with_visibility(Visibility::Highlight(node), |scene| {
            scene.rectangle(
                corner(spot(cell)),
                [CELL; 2],
                Some(Colour::HIGHLIGHT),
                Some(Pen::PLAIN),
            )
        });
        // `best-score` comes to one cell by many ways, and the first has the number.
        let Some(since) = births[node].filter(|_| !cells[..node].contains(cell)) else { continue };
        let (number, [x, y]) =
            (trace.tree[node].number.unwrap_or_default().to_string(), middle(spot(cell)));
        let font = Font::new((34.0 / number.len() as f64).min(10.0));
        numbers.with_visibility(Visibility::From(since), |numbers| {
            numbers.text([x, y + 2.5], &number, font)
        });
    }
    let is_shown = |[x, y]: &[usize; 2]| columns.contains(x) && rows.contains(y);
    let way: Vec<_> = route.iter().map(spot).collect();
    scene.with_visibility(Visibility::From(trace.events.len().saturating_sub(1)), |scene| {
        for part in way.split(|at| !is_shown(at)).filter(|part| part.len() > 1) {
            scene.line(
                part.iter().map(|&at| middle(at)).collect::<Vec<_>>(),
                Pen::new(Colour([170, 205, 250]), 7.0),
            );
        }
    });
    [letters, numbers].into_iter().for_each(|layer| scene.place([0.0; 2], layer));
    scene
}
