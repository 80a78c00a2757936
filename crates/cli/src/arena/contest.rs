//! `match` and `tournament`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use langkah::arena::planning::{Contest, PreparedContest};
use langkah::{MatchReply, MatchRequest};
use langkah_arena::report::{Figures, Report};
use langkah_arena::{Pairing, Run, Scoreboard, Shard};
use langkah_core::{Message, message};
use langkah_protocols::outside;

use super::progress::Progress;
use super::{Running, folder};
use crate::console::{Console, Failure};
use crate::input;
use crate::output::today;

/// What the flags or a tournament's file ask for.
pub struct ContestOptions {
    pub request: MatchRequest,
    pub pairing: Pairing,
    pub title: Option<String>,
    pub names: Vec<Option<String>>,
    pub openings: Option<PathBuf>,
    /// Where commands are run, and the openings are looked for.
    pub home: PathBuf,
}

impl ContestOptions {
    pub fn new(request: MatchRequest) -> Self {
        let (names, home) = (Vec::new(), PathBuf::new());
        Self { request, pairing: Pairing::Match, title: None, names, openings: None, home }
    }
}

pub fn play(console: &Console, options: ContestOptions, running: Running) -> Result<(), Failure> {
    let ContestOptions { mut request, pairing, title, names, openings, home } = options;
    request.threads = running.at_once;
    let shard = running.arena_shard.as_deref().map(Shard::read).transpose();
    let shard = shard.map_err(|problem| console.refuse(&problem))?;
    let path = openings.as_ref().map(|file| home.join(file));
    let source = path.as_deref().map(|path| input::source(console, path)).transpose()?;
    let book = source.zip(openings.map(|file| file.display().to_string()));
    let name = |(place, agent): (usize, &String)| {
        names.get(place).cloned().flatten().or_else(|| outside::name_of(agent))
    };
    let names = request.players.iter().enumerate().map(name).collect();
    let spawn = |game: &str, spec: &str| outside::spawn(game, spec, &home);
    let contest = Contest {
        request: &request,
        spawn: &spawn,
        pairing,
        title,
        names,
        book,
        shard,
        date: Some(today()),
    };
    let out = running.arena_out.as_deref();
    let (scoreboard, reply) =
        contest.with_prepared(&console.api, |prepared| run_contest(console, prepared, out))?;

    show(console, &scoreboard, &reply)?;
    let hint = match out {
        Some(folder) => Some(message!("arena-see-report", folder = folder.display().to_string())),
        None if reply.players.iter().any(|player| player.forfeits > 0) => {
            Some(message!("arena-see-log"))
        }
        None => None,
    };
    console.notes(hint.filter(|_| !console.json).map(|hint| console.say(&hint)).as_slice());
    Ok(())
}

fn run_contest(
    console: &Console,
    PreparedContest { plan, runner, threads, seat_names }: PreparedContest,
    out: Option<&Path>,
) -> Result<(Scoreboard, MatchReply), Message> {
    let mut scoreboard = Scoreboard::new(plan.clone())?;
    let mut log = out.map(|out| folder::resume(console, out, &mut scoreboard)).transpose()?;
    let (progress, started) = (Progress::new(console, &scoreboard), Instant::now());
    let log = log.as_mut().map(|log| (&mut log.file as &mut (dyn Write + Send), log.name.as_str()));
    let watch = |scoreboard: &Scoreboard, games: &[_]| {
        progress.advance(scoreboard, games.len());
        true
    };
    Run { threads, log, watch: &watch }.play(runner, &mut scoreboard)?;
    let mut reply = scoreboard.results(seat_names, console.language);
    reply.seconds = started.elapsed().as_secs_f64();
    reply.notes.extend(langkah::arena::replay::openings_note(&console.api, &scoreboard));
    Ok((scoreboard, reply))
}

fn show(console: &Console, scoreboard: &Scoreboard, reply: &MatchReply) -> Result<(), Failure> {
    let figures = Figures(console.language);
    console.reply(reply, || {
        let (games, distinct, time) = (reply.games, reply.distinct, figures.time(reply.seconds));
        let totals = message!("match-summary", games = games, distinct = distinct, time = time);
        let tables = if games > 0 {
            Report { scoreboard, reply, figures }.text() + "\n"
        } else {
            String::new()
        };
        tables + &console.say(&totals)
    })?;
    console.notes(&reply.notes);
    Ok(())
}
