//! GTP's commands for Go: handicaps, SGF, the count, and those of the KGS server.

use std::fs::File;

use langkah_core::{Game, Notation, Seat};
use langkah_go::{FinalStatus, Go, Move, Position, SIZES, fixed_handicap, free_handicap};
use langkah_runtime::GameEntry;
use langkah_runtime::capabilities::Counting;
use langkah_runtime::record::first_game;

use super::clock::Clock;
use super::{
    Dialect, Reply, Reports, SYNTAX_ERROR, Session, UNACCEPTABLE_SIZE, read, read_colour,
    read_decimal, read_seconds,
};

const BAD_COUNT: &str = "invalid number of stones";

impl Dialect for Go {
    fn entry() -> GameEntry {
        langkah_go::entry()
    }

    const COMMANDS: &'static [&'static str] = &[
        "fixed_handicap",
        "place_free_handicap",
        "set_free_handicap",
        "final_status_list",
        "loadsgf",
        "kgs-rules",
        "kgs-time_settings",
        "kgs-genmove_cleanup",
        "lz-analyze",
        "lz-genmove_analyze",
    ];

    fn execute(session: &mut Session<Self>, command: &str, arguments: &[&str]) -> Reply {
        let size = session.state.size();
        match (command, arguments) {
            ("boardsize", [size]) => {
                let size =
                    usize::try_from(read::<i64>(size)?).ok().filter(|size| SIZES.contains(size));
                session.game = Self {
                    size: Some(size.ok_or(UNACCEPTABLE_SIZE)?),
                    handicap: 0,
                    ..session.game
                };
                session.begin(session.game.initial_state(0));
            }
            ("komi", [komi]) => session.game.komi = Some(read_decimal(komi)?),
            ("kgs-rules", [name]) => {
                session.game = session.game.under(name).ok_or("unknown rules")?;
                session.allows_suicide = name.eq_ignore_ascii_case("new_zealand");
            }
            ("kgs-time_settings", [kind, times @ ..]) => {
                session.clocks = [read_clock(kind, times)?; 2]
            }
            ("kgs-genmove_cleanup", [colour]) => {
                let agent = match session.agent.clone() {
                    agent if agent.is_agent("engine") => {
                        agent.without("cleanup").with_text("cleanup", "on")
                    }
                    agent => agent,
                };
                return Ok(session.decide(read_colour(colour)?, agent, true)?.0);
            }
            ("lz-genmove_analyze", _) => return session.generate_with_analysis(arguments),
            ("fixed_handicap", [count]) => {
                return session.place(&fixed_handicap(size, read(count)?).ok_or(BAD_COUNT)?);
            }
            ("place_free_handicap", [count]) => {
                let count = Some(read(count)?).filter(|count| (2..size * size).contains(count));
                return session.place(&free_handicap(size, count.ok_or(BAD_COUNT)?));
            }
            ("set_free_handicap", vertices) => {
                _ = session.place(&session.read_stones(vertices)?)?
            }
            ("final_score", []) => {
                let counted = session
                    .game
                    .with_dead(session.state.clone(), &FinalStatus::of(&session.state).dead);
                return Ok(session.game.result(&counted));
            }
            ("final_status_list", [status]) => {
                let FinalStatus { dead, in_seki, alive, .. } = FinalStatus::of(&session.state);
                let lists = [("dead", dead), ("seki", in_seki), ("alive", alive)];
                let (_, stones) = lists
                    .iter()
                    .find(|(name, _)| status.eq_ignore_ascii_case(name))
                    .ok_or(SYNTAX_ERROR)?;
                return Ok(session.write_groups(stones));
            }
            ("loadsgf", [path]) => return session.load(path, usize::MAX),
            ("loadsgf", [path, number]) => return session.load(path, read(number)?),
            _ => return Err(SYNTAX_ERROR),
        }
        Ok(String::new())
    }

    fn stream(
        session: &Session<Self>,
        command: &str,
        arguments: &[&str],
    ) -> Option<Result<Reports, &'static str>> {
        (command == "lz-analyze").then(|| session.analyse(arguments))
    }

    /// The controller referees, and most forbid only the shortest repetition.
    fn accepts(session: &Session<Self>, state: &Position, choice: Move) -> bool {
        state.may_be_legal(choice, session.allows_suicide)
    }

    /// Either colour may play at any time.
    fn turn_to(&self, state: &Position, seat: Seat) -> Option<Position> {
        Some(state.with_turn(seat))
    }

    /// Captures keep a game going after its board looks full.
    fn moves_ahead(empty: u32) -> u32 {
        empty / 2 + 20
    }
}

fn read_clock(kind: &str, times: &[&str]) -> Result<Clock, &'static str> {
    Ok(match (kind.to_lowercase().as_str(), times) {
        ("none", _) => Clock::UNLIMITED,
        ("absolute", [main]) => Clock::new(read_seconds(main)?, 0.0, 0),
        ("canadian", [main, period, stones]) => {
            Clock::new(read_seconds(main)?, read_seconds(period)?, read(stones)?)
        }
        ("byoyomi", [main, period, periods]) => {
            Clock::japanese(read_seconds(main)?, read_seconds(period)?, read(periods)?)
        }
        _ => return Err(SYNTAX_ERROR),
    })
}

impl Session<Go> {
    /// A line for each group.
    fn write_groups(&self, stones: &[Move]) -> String {
        let mut groups: Vec<Vec<Move>> = Vec::new();
        for stone in stones {
            if !groups.iter().flatten().any(|listed| listed == stone) {
                groups.push(
                    self.game.group_at(&self.state, &self.game.write_move(&self.state, *stone)),
                );
            }
        }
        groups.iter().map(|group| self.write(group)).collect::<Vec<_>>().join("\n")
    }

    fn place(&mut self, stones: &[Move]) -> Reply {
        if !self.state.is_empty() {
            return Err("board not empty");
        }
        self.begin(Position::with_handicap(self.state.size(), stones));
        Ok(self.write(stones))
    }

    fn read_stones(&self, vertices: &[&str]) -> Result<Vec<Move>, &'static str> {
        const BAD_LIST: &str = "bad vertex list";
        let mut free = self.game.moves(&Position::with_handicap(self.state.size(), &[]));
        free.retain(|choice| *choice != Move::PASS);
        let mut stones = Vec::new();
        for vertex in vertices {
            let stone = self.game.read_move(&self.state, vertex).ok_or(SYNTAX_ERROR)?;
            stones
                .push(free.remove(free.iter().position(|&point| point == stone).ok_or(BAD_LIST)?));
        }
        if stones.len() < 2 || free.is_empty() { Err(BAD_LIST) } else { Ok(stones) }
    }

    /// Sets up a file's first game as it was before the move with this number.
    fn load(&mut self, path: &str, before: usize) -> Reply {
        const CANNOT_LOAD: &str = "cannot load file";
        let file = File::open(path).or(Err(CANNOT_LOAD))?;
        let options = Go { size: None, ..self.game };
        let record = first_game(langkah_go::read_sgf(&options, file))
            .and_then(|entry| entry.into_record().ok());
        let record = record.ok_or(CANNOT_LOAD)?;
        self.game = Go { size: Some(record.start.size()), handicap: 0, ..record.game };
        let handicap = record.game.handicap_of(&record.start);
        self.begin(record.start.in_handicap_game(handicap));
        for played in &record.moves {
            if played.implied || !played.choice.is_play() {
                self.game.advance(&mut self.state, played.choice);
            } else if self.steps.len() + 1 < before {
                self.commit(&self.state.clone(), played.choice);
            } else {
                break;
            }
        }
        Ok(["black", "white"][self.state.mover().index()].to_owned())
    }
}
