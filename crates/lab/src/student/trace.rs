//! A student's search as a trace, beside that of the textbook's.

use langkah_core::notation::write_line;
use langkah_core::{Cancel, Context, Decision, Game, Message, message};
use langkah_i18n::Language;
use langkah_runtime::agents::explain_halt;
use langkah_runtime::exploration::Exploration;
use langkah_runtime::{DynGame, DynMove, DynObserver, DynState, Spec};
use langkah_search::textbook::Prune;

use super::diagnosis::{Habit, Model, are_close};
use super::referee::follow;
use super::words::Words;
use super::{Algorithm, SearchedTree};
use crate::record::Recorder;
use crate::record::node_builder::NodeBuilder;
use crate::{Focus, Trace};

fn record(
    (game, root): (&DynGame, &DynState),
    focus: Focus,
    language: Language,
    search: impl FnOnce(DynObserver) -> Result<Decision<DynMove>, Message>,
) -> Result<Trace, Message> {
    let mut trace = Trace::new(language, focus, game.as_node(root).is_some())?;
    let builder = NodeBuilder::new(game, root, &trace, focus);
    let mut recorder = Recorder::new(&builder, root);
    let decision = search(&mut |event| recorder.on(&event))?;
    recorder.write_trace(&mut trace, &decision)?;
    trace.mark_line(&write_line(game, root, &decision.best.moves));
    Ok(trace)
}

/// The trace of a search that ended in this move.
pub fn of_search(
    tree: &SearchedTree,
    choice: DynMove,
    language: Language,
) -> Result<Trace, Message> {
    record((tree.game, tree.root), Focus::default(), language, |observer| {
        tree.replay(observer);
        Ok(Decision::of_move(choice, None, 0))
    })
}

/// The algorithm that suits a position when none is named.
fn usual_algorithm(game: &DynGame, root: &DynState) -> Option<Algorithm> {
    let names = match game.as_node(root) {
        Some(_) => vec![game.agent_to_explain(root)],
        None => vec!["alphabeta", "expectimax"],
    };
    let name = names.into_iter().find(|name| game.info().agents.contains(name))?;
    Algorithm::named(name, None).ok()
}

/// Puts the textbook's tree beside a student's, and names the first place where they part.
pub fn compare_with_reference(
    trace: &mut Trace,
    (exploration, choice): (&Exploration, DynMove),
    against: Option<Algorithm>,
    (focus, cancel): (Focus, &Cancel),
) -> Result<(), Message> {
    let (tree, language) = (SearchedTree::of(exploration), trace.language);
    let (game, root) = (tree.game, tree.root);
    trace.remarks.push(trace.say(message!("student-backed-up")));
    // Over hidden hands the student searched one deal, and the textbook's agents search many.
    let algorithm = against.or_else(|| usual_algorithm(game, root));
    let Some(algorithm) = algorithm.filter(|_| !game.info().hidden_information) else {
        return Ok(());
    };
    let depth = exploration.depth.or_else(|| tree.horizon()).map(|depth| depth.max(1));
    let mut spec = Spec::named(algorithm.name());
    if let Some(depth) = depth {
        spec = spec.with_count("depth", depth.min(game.info().max_depth).into());
    }
    if algorithm == Algorithm::AlphaBeta(Some(Prune::Strict)) {
        spec = spec.with_text("prune", "strict");
    }
    let mut agent = game.build_agent(&game.agent_for(root, &spec)?, None)?;
    let mut reference =
        record((game, root), Focus { open: None, ..focus }, language, |observer| {
            let mut context = Context::seeded(0).with_cancel(cancel.clone());
            agent.decide(root, &mut context, Some(observer)).map_err(explain_halt)
        })?;
    reference.title = trace.say(message!("student-reference", name = algorithm.name()));
    trace.reference = Some(Box::new(reference));

    let (words, (found, rolls)) =
        (Words { tree: &tree, language }, follow(&tree, algorithm, depth));
    let (sentence, line) = match found {
        Err(parting) => (Some(words.parting(&parting, depth)), parting.line),
        Ok(value) => {
            let right =
                if game.are_allies(tree.maximiser, exploration.seat) { value } else { -value };
            let own = Model { tree: &tree, seat: exploration.seat, rolls, habit: Habit::Right }
                .of_move(choice, depth);
            let wrong_value = exploration.claimed_value.filter(|&given| !are_close(given, right));
            let wrong_move =
                (!are_close(own, right)).then(|| words.wrong_move(choice, [own, right]));
            (wrong_value.map(|given| words.wrong_value(given, right)).or(wrong_move), Vec::new())
        }
    };
    let node =
        trace.nodes_along(&write_line(game, root, &line)).pop().filter(|_| focus.open.is_none());
    trace.parting = sentence.clone().map(|sentence| trace.say(sentence));
    if let Some(node) = node.filter(|_| sentence.is_some()) {
        let mark = trace.say(message!("student-mark"));
        trace.set(node, |standing| standing.remarks.push(mark));
    }
    let is_minimax = against.is_none()
        && sentence.is_some()
        && follow(&tree, Algorithm::Minimax, depth).0.is_ok();
    let sentence = match sentence {
        Some(sentence) if is_minimax && !line.is_empty() => {
            message!("student-is-minimax", sentence = sentence)
        }
        Some(sentence) => sentence,
        None => message!("student-agrees", name = algorithm.name()),
    };
    trace.remarks.insert(0, trace.say(sentence.clone()));
    trace.add_step("parting", node, sentence);
    Ok(())
}
