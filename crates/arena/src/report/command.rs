//! The command that plays a plan's games again.

use crate::{Pairing, Plan};

/// The name that a tournament's file has in the command.
const TOURNAMENT_FILE: &str = "tournament.toml";

/// A word that a POSIX shell passes on as it is.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_=+:,./".contains(letter);
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// The settings, by the names that flags and a tournament's keys both have.
fn settings(plan: &Plan) -> impl Iterator<Item = (&'static str, String)> {
    let settings = [
        ("position", plan.position.clone()),
        ("moves", (!plan.moves.is_empty()).then(|| plan.moves.join(" "))),
        ("games", Some(plan.games.to_string())),
        ("seed", Some(plan.seed.to_string())),
        ("openings", plan.book.as_ref().map(|book| book.file.clone())),
        ("random-plies", Some(plan.random_plies.to_string())),
        ("clock", plan.clock.map(|clock| clock.to_string())),
        ("margin", plan.clock.map(|clock| clock.margin())),
        ("sprt", plan.sprt.map(|sprt| sprt.to_string())),
    ];
    settings.into_iter().filter_map(|(name, value)| Some((name, value?)))
}

/// The command, and for a tournament the file that it reads.
pub(super) fn repeating(plan: &Plan) -> Vec<String> {
    let pairing = match plan.pairing {
        Pairing::Match => return vec![match_command(plan)],
        Pairing::RoundRobin => "round-robin",
        Pairing::Gauntlet => "gauntlet",
    };
    vec![format!("langkah tournament {TOURNAMENT_FILE}"), tournament_file(plan, pairing)]
}

fn match_command(plan: &Plan) -> String {
    let mut words = vec!["langkah match".to_owned(), quoted(&plan.game)];
    words.extend(plan.agents.iter().map(|entrant| quoted(&entrant.agent)));
    words.extend(settings(plan).map(|(name, value)| {
        format!("--{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, quoted(&value))
    }));
    words.join(" ")
}

fn tournament_file(plan: &Plan, pairing: &str) -> String {
    // A string in JSON is one in TOML too.
    let line = |key: &str, value: &str| format!("{key} = {}\n", serde_json::Value::from(value));
    let mut file = format!("# {TOURNAMENT_FILE}\n");
    file.extend(plan.title.iter().map(|title| line("title", title)));
    file += &(line("game", &plan.game) + &line("pairing", pairing));
    for (key, value) in settings(plan) {
        let is_number =
            ["games", "seed", "random-plies"].contains(&key) && value.parse::<i64>().is_ok();
        file += &if is_number { format!("{key} = {value}\n") } else { line(key, &value) };
    }
    for entrant in &plan.agents {
        let (name, agent) = (line("name", &entrant.name), line("agent", &entrant.agent));
        file += &format!("\n[[agents]]\n{name}{agent}");
    }
    file
}
