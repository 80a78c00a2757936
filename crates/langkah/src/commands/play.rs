//! A game in play, one step at a time.

use crate::agents::Seating;
use langkah_core::notation::{MoveReader, display_line, move_words};
use langkah_core::{Game, Message, Notation, Seat, message, text};
use langkah_runtime::agents::{HUMAN, is_human};
use langkah_runtime::flow::{Phase, Referee, Step};
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, DynMove, DynState, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::best::{DEFAULT_AGENT, decide};
use super::show::{show, show_to};
use crate::{Api, BestReply, Error, Setup, ShowReply};

/// Asks for one step of a game in play.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// An agent or `human` for each seat. With none, a person plays the engine; with fewer than
    /// the seats and no person among them, a person takes the first seat. The engine fills the rest.
    #[serde(default)]
    pub players: Vec<String>,
    /// The step.
    #[serde(default)]
    pub action: Action,
    /// Any name of up to 64 characters. Requests with the same name share their engine's tables, and so
    /// are answered sooner or better. Without one, the same request gets the same reply.
    pub session: Option<String>,
}

impl PlayRequest {
    /// Only looks.
    pub fn new(setup: Setup) -> Self {
        Self { setup, players: Vec::new(), action: Action::Look, session: None }
    }
}

/// A step of a game in play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Changes nothing.
    #[default]
    Look,
    /// Changes nothing, and does not even deal the hands that a position leaves out.
    View,
    /// Plays the roll, the forced pass or the agent's move that is due, or proposes the dead stones.
    Advance,
    /// Plays a person's move.
    Move(String),
    /// Goes back to the last choice that a person made.
    Undo,
    /// In a finished game of Go, turns the group at this point from alive to dead, or back.
    Mark(String),
}

/// A game in play, after a step.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayReply {
    /// The game, to send with the next step.
    pub setup: Setup,
    /// The player in each seat.
    pub players: Vec<String>,
    /// What is due next.
    pub phase: Phase,
    /// The position.
    #[serde(flatten)]
    pub view: ShowReply,
    /// Every move so far.
    pub history: Vec<PlayedMove>,
    /// The agent's reasons, if the step was an agent's move and they give no hidden hand away.
    pub decision: Option<BestReply>,
    /// What the last move did that the board does not make plain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
}

/// A move of a game in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedMove {
    /// The seat that played it, from 1; `None` for a roll.
    pub seat: Option<usize>,
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// The move as people write it, which in chess is SAN.
    pub text: String,
    /// Its number in a list, such as `5.` or `5...`. Where moves do not go in pairs it is the ply.
    pub number: String,
    /// The phase in which it was played.
    pub phase: Phase,
}

impl Api {
    /// Takes one step of a game in play. Call it with [`Action::Advance`] until the phase is
    /// [`Phase::Person`] or [`Phase::Over`].
    pub fn play(&self, request: &PlayRequest) -> Result<PlayReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}

impl PlayRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<PlayReply, Message> {
        let mut record = self.setup.replay(api, game)?;
        let game = &record.game.clone();
        if self.action != Action::View {
            record = self.setup.with_hands_dealt(record);
        }
        let players = seat_players(api, game, &self.players)?;
        let people: Vec<_> =
            Seat::all(game.seats()).filter(|seat| is_human(&players[seat.index()])).collect();
        let referee = referee_of(game, &record, &people);
        let mut decision = None;
        match (&self.action, referee.phase(), game.turn(referee.state()).seat()) {
            (Action::Look | Action::View, ..) => {}
            (Action::Advance, Phase::Agent, Some(seat)) => {
                let (agent, lease) = (
                    Spec::parse(&players[seat.index()])?,
                    api.sessions.lease(self.session.as_deref())?,
                );
                let (choice, reply) = decide(
                    api,
                    &record,
                    &agent,
                    Seating { open_hands: false, cache: lease.cache() },
                )?;
                record.moves.push(choice.into());
                decision = Some(reply);
            }
            (Action::Advance, Phase::Count, _) => {
                record.dead = Some(game.propose_dead(referee.state()));
            }
            (Action::Mark(typed), ..) => {
                let named = game.read_dead(referee.state(), std::slice::from_ref(typed))?;
                // Whoever marks stones wants the count.
                record.result = None;
                let dead = record.dead.get_or_insert_default();
                for stone in named {
                    match dead.iter().position(|&other| other == stone) {
                        Some(place) => _ = dead.remove(place),
                        None => dead.push(stone),
                    }
                }
            }
            (Action::Advance, ..) => record.moves.extend(referee.automatic_move().map(Into::into)),
            (Action::Move(_), Phase::Agent | Phase::Roll, _) => {
                return Err(message!("not-your-turn"));
            }
            (Action::Move(typed), ..) => {
                record.moves.push(read_move(game, referee.state(), typed)?.into())
            }
            (Action::Undo, ..) => {
                let last_choice =
                    referee.steps().iter().rposition(|step| step.phase == Phase::Person);
                record.truncate(last_choice.ok_or_else(|| message!("nothing-to-undo"))?);
            }
        }

        let (referee, setup) = (referee_of(game, &record, &people), Setup::of_record(&record));
        let texts = display_line(game, &record.start, &record.line());
        let describe =
            |((step, word), (text, number)): ((&Step, &String), (String, String))| PlayedMove {
                text,
                number,
                seat: step.seat.map(Seat::number),
                choice: word.clone(),
                phase: step.phase,
            };
        let history = referee
            .steps()
            .iter()
            .zip(&setup.moves)
            .zip(texts.into_iter().zip(record.move_numbers()))
            .map(describe)
            .collect();
        // People who share a screen see the hand of whoever is to choose, or else of the last who did.
        let mover = game.turn(referee.state()).seat().filter(|seat| people.contains(seat));
        let last = || referee.steps().iter().rfind(|step| step.phase == Phase::Person)?.seat;
        let viewer = self.setup.viewer(game)?.or(mover).or_else(last).or(people.first().copied());
        Ok(PlayReply {
            setup: Setup { seat: self.setup.seat, ..setup },
            players,
            phase: referee.phase(),
            view: match viewer {
                Some(seat) => show_to(api, game, referee.state(), seat),
                None => show(api, game, referee.state()),
            },
            remark: remark(&record).map(|remark| api.say(&remark)),
            history,
            // An agent's value and its count of nodes tell something of its hand.
            decision: decision.filter(|_| !game.info().hidden_information || viewer.is_none()),
        })
    }
}

fn remark(record: &Record) -> Option<Message> {
    let (game, line) = (&record.game, record.line());
    let (&last, earlier) = line.split_last()?;
    game.detectors()?.remark(&game.play_line(&record.start, earlier), last)
}

fn referee_of<'a>(game: &'a DynGame, record: &Record, people: &'a [Seat]) -> Referee<'a> {
    let mut referee =
        Referee::new(game, record.start.clone(), record.seed.unwrap_or_default(), people);
    record.moves.iter().for_each(|played| referee.play(played.choice));
    if record.dead.is_some() {
        referee.count(record);
    }
    referee
}

/// Fills every seat, and checks every agent before the game begins.
fn seat_players(api: &Api, game: &DynGame, given: &[String]) -> Result<Vec<String>, Message> {
    let mut players = given.to_vec();
    if players.len() > game.seats() {
        return Err(message!(
            "too-many-players",
            given = players.len(),
            game = game.name(),
            seats = game.seats()
        ));
    }
    if players.len() < game.seats() && !players.iter().any(|player| is_human(player)) {
        players.insert(0, HUMAN.to_owned());
    }
    players.resize(game.seats(), DEFAULT_AGENT.to_owned());
    for player in &mut players {
        if is_human(player) {
            *player = HUMAN.to_owned();
        } else {
            api.build_agent(game, &Spec::parse(player)?)?;
        }
    }
    Ok(players)
}

fn read_move(game: &DynGame, state: &DynState, typed: &str) -> Result<DynMove, Message> {
    let typed = text::clean(typed);
    match move_words(game, state, &game.bare_list(typed.clone()))?[..] {
        [word] => MoveReader::legal_move(game, state, word),
        _ => MoveReader::legal_move(game, state, &typed),
    }
}
