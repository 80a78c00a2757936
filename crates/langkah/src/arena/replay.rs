//! What a report needs of the game. This is for the `langkah` command, and is no part of the
//! library's promise.

use langkah_arena::log::{Forfeit, Played};
use langkah_arena::outside::{Cause, is_outside};
use langkah_arena::{Openings, Scoreboard};
use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, Notation, Seat, message, text};
use langkah_i18n::{Language, Translate};
use langkah_records::{Format, find_format};
use langkah_render::Table;
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, Spec, agents};

use crate::commands::save::{TIME_FORFEIT, note_date_and_clock};
use crate::{Api, Ending, Error, Setup};

/// The formats that other programs keep whole games in.
const NATIVE_FORMATS: [&str; 4] = ["pgn", "pdn", "sgf", "ggf"];

/// The words for a plan's game.
pub struct GameDescription {
    pub seat_names: Vec<Message>,
    /// The ending of the file that its games are written in.
    pub extension: &'static str,
    /// What each agent is.
    pub agents: Table,
}

/// Describes a scoreboard's game. `format` is by default the game's own, or else Langkah's.
pub fn description(
    api: &Api,
    scoreboard: &Scoreboard,
    format: Option<&str>,
) -> Result<GameDescription, Error> {
    api.run(&scoreboard.plan.game, |game| description_of(api, game, scoreboard, format))
}

/// What to know about the random moves that a scoreboard's games began with, if they did.
pub fn openings_note(api: &Api, scoreboard: &Scoreboard) -> Option<String> {
    let plan = &scoreboard.plan;
    let setup = Setup {
        position: plan.position.clone(),
        moves: plan.moves.clone(),
        ..Setup::new(&plan.game)
    };
    let note = api.run(&plan.game, |game| {
        let record = setup.replay(api, game)?;
        let is_given = plan.position.is_some() || !plan.moves.is_empty();
        let mut openings = Openings::new(&record.game, is_given.then_some(&record));
        openings.plies = plan.random_plies;
        Ok(openings.note(scoreboard))
    });
    note.ok().flatten().map(|note| api.say(&note))
}

/// Each of some games that fit a scoreboard, as its text in the format with this ending.
pub fn records(
    api: &Api,
    scoreboard: &Scoreboard,
    extension: &str,
    games: &[Played],
) -> Result<Vec<String>, Error> {
    api.run(&scoreboard.plan.game, |game| {
        let format = find_format(game, extension)?;
        let write = |played: &Played| {
            let text =
                record(game, scoreboard, played, &format).and_then(|record| format.write(&record));
            text.map(|text| text + "\n")
                .map_err(|problem| message!("in-game", number = played.number, problem = problem))
        };
        games.iter().map(write).collect()
    })
}

fn description_of(
    api: &Api,
    game: &DynGame,
    Scoreboard { plan, .. }: &Scoreboard,
    format: Option<&str>,
) -> Result<GameDescription, Message> {
    let native = NATIVE_FORMATS.into_iter().find(|name| find_format(game, name).is_ok());
    let extension = find_format(game, format.or(native).unwrap_or("json"))?.extension;
    let mut table = Table::new(&["agent", "arena-spec", "arena-method"], api.language);
    for entrant in &plan.agents {
        let kind = agents::name_in(&entrant.agent);
        let known = game.info().agents.iter().find(|name| text::same_name(kind, name));
        let method = match known {
            Some(name) => api
                .say_all(describe(game, name, &Spec::parse(&entrant.agent)?, api.language)?)
                .join(" "),
            None if is_outside(kind) => api.say(&message!("report-agent-outside")),
            None => String::new(),
        };
        let spec = if entrant.name.starts_with(&entrant.agent) { "" } else { &entrant.agent };
        table.rows.push(vec![entrant.name.clone(), spec.to_owned(), method]);
    }
    let seats = Seat::all(plan.seats());
    let fitted = match &plan.position {
        Some(position) => game.fitted_to(&game.read_position(position)?),
        None => game.clone(),
    };
    if plan.book.is_none() && fitted.seats() != plan.seats() {
        return Err(message!("arena-not-a-log"));
    }
    let seat_names = seats.map(|seat| fitted.seat_name(seat)).collect();
    Ok(GameDescription { seat_names, extension, agents: table.without_blanks() })
}

/// What an agent does, and for a greedy one what it selects by.
fn describe(
    game: &DynGame,
    agent: &str,
    spec: &Spec,
    language: Language,
) -> Result<Vec<Message>, Message> {
    let mut sentences = vec![Message::new(format!("agent-{agent}"))];
    if let Some(usual) =
        game.agent_settings(agent).into_iter().flatten().find(|setting| setting.name == "by")
    {
        let given = spec.options().text("by", "", None).or(usual.default).unwrap_or_default();
        for (rank, typed) in given.split('+').enumerate() {
            let name =
                usual.accepts.split('|').find(|name| text::same_name(typed, name)).unwrap_or(typed);
            let choice = message!(
                "report-criterion",
                key = format!("{}-{name}", game.name()),
                name = langkah_i18n::term_name(name, language)
            );
            sentences.push(match rank {
                0 => message!("report-selects", choice = choice),
                _ => message!("report-breaks-ties", choice = choice),
            });
        }
    }
    Ok(sentences)
}

fn record(
    game: &DynGame,
    scoreboard: &Scoreboard,
    played: &Played,
    format: &Format,
) -> Result<Record, Message> {
    let (plan, seed) = (&scoreboard.plan, scoreboard.schedule.seed_of(played.number - 1));
    let own = played
        .rules
        .as_deref()
        .map(|rules| game.entry().configure(&Spec::parse(rules)?))
        .transpose()?;
    let game = own.as_ref().unwrap_or(game);
    let start = match &played.position {
        Some(position) => game.seeded(game.read_position(position)?, seed),
        None => game.initial_state(seed),
    };
    let mut record = Record::new(game, start);
    let mut reader = MoveReader::new(&record.game, &record.start);
    reader.recorded = true;
    played.moves.split_whitespace().try_for_each(|word| reader.read_word(word))?;
    record.dead =
        played.dead.as_ref().map(|dead| game.read_dead(&reader.state, dead)).transpose()?;
    record.moves = reader.moves.into_iter().map(Into::into).collect();
    record.seed = Some(seed);
    record.players =
        played.players.iter().map(|number| plan.agents[number - 1].name.clone()).collect();
    let (index, seats) = (played.number - 1, played.players.len() as u64);
    record.set_header("Round", format!("{}.{}", index / seats + 1, index % seats + 1));
    record.set_header("Number", played.number.to_string());
    if let Some(title) = &plan.title {
        record.set_header("Event", title.clone());
    }
    note_date_and_clock(&mut record, plan.date.as_deref(), plan.clock, format.name);
    if let Some(forfeit) = &played.forfeit {
        note_forfeit(&mut record, forfeit, played.payoffs[forfeit.seat - 1] > 0.0, format.name);
    }
    Ok(record)
}

/// The board does not show a forfeit, so each format is told in its own way.
fn note_forfeit(
    record: &mut Record,
    Forfeit { seat, fault, .. }: &Forfeit,
    is_drawn: bool,
    format: &str,
) {
    let forfeited = || Ending::Resigned(*seat).result(format).replace("+R", "+F");
    // The words are those of PGN's standard. Only SGF's result tells a forfeit from a resignation.
    let (result, termination) = match fault.cause {
        Cause::Time if is_drawn => (Ending::Agreed.result(format), TIME_FORFEIT),
        Cause::Time | Cause::Hang => (Ending::Time(*seat).result(format), TIME_FORFEIT),
        Cause::Resignation => (Ending::Resigned(*seat).result(format), "normal"),
        Cause::Crash => (forfeited(), "abandoned"),
        Cause::Flood | Cause::Protocol | Cause::Illegal | Cause::Question | Cause::Refusal => {
            (forfeited(), "rules infraction")
        }
    };
    if record.game.seats() == 2 {
        record.set_header("Result", result);
    }
    record.set_header("Termination", termination.to_owned());
    let reason = match is_drawn {
        true => message!("report-drawn-on-time", seat = *seat),
        false => message!("report-termination", seat = *seat, reason = fault.reason()),
    };
    let last = record.moves.last_mut().map_or(&mut record.opening, |played| &mut played.annotation);
    last.comments.push(reason.render(Language::English));
}
