//! `serve`, and the app that the bare command opens.

use std::io::ErrorKind;
use std::net::{IpAddr, TcpListener};
use std::path::Path;

use clap::Args;
use langkah::AgentsRequest;
use langkah::shell::with_rules;
use langkah_arena::outside::is_outside;
use langkah_core::{Message, message, text};
use langkah_protocols::outside;
use langkah_runtime::Spec;
use langkah_runtime::agents::name_in;
use langkah_runtime::duration;
use langkah_server::Settings;
use serde_json::json;

use crate::console::{Console, Failure};

/// A browser keeps games by port, so the same few are tried in the same order.
const DEFAULT_PORTS: std::ops::Range<u16> = 7477..7487;
const LOOPBACK: &str = "127.0.0.1";
const DEFAULT_TIME_LIMIT: &str = "2min";

#[derive(Debug, Default, Args)]
pub struct ServeArguments {
    #[arg(long, value_name = "HOST")]
    host: Option<String>,
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    #[arg(long, value_name = "TIME")]
    time_limit: Option<String>,
    #[arg(long = "bot", visible_alias = "agent", value_name = "NAME=COMMAND")]
    served_bots: Vec<String>,
}

/// A name and its spec, from `mine=python3 mine.py` or `fish=uci:cmd=stockfish`.
fn named_program(console: &Console, typed: &str) -> Result<(Option<String>, String), Message> {
    let is_plain = |name: &str| {
        !name.is_empty()
            && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    };
    let (name, command) = typed
        .split_once('=')
        .filter(|(name, _)| is_plain(name))
        .ok_or_else(|| message!("serve-bad-bot", text = typed))?;
    let agents =
        console.api.agents(&AgentsRequest::default()).map(|reply| reply.agents).unwrap_or_default();
    if is_outside(name) || agents.iter().any(|agent| text::same_name(&agent.name, name_in(name))) {
        return Err(message!("serve-bot-name-taken", name = name));
    }
    if Spec::parse(command).is_ok_and(|spec| spec.is_agent("learned")) {
        let api = &console.api;
        let tried = api.games().games.into_iter().map(|game| {
            with_rules(api, &game.name, |rules| (rules.build)(&Spec::parse(command)?).map(drop))
        });
        let fits = tried.reduce(|one, other| other.or(one)).unwrap_or(Ok(()));
        return fits
            .map(|()| (Some(name.to_owned()), command.to_owned()))
            .map_err(|error| Message::text(error.to_string()));
    }
    let spec = outside::spec_of(command);
    // One game that it fits is enough.
    let mut spawned = console
        .api
        .games()
        .games
        .into_iter()
        .map(|game| outside::spawn(&game.name, &spec, Path::new("")));
    spawned
        .clone()
        .find(Result::is_ok)
        .or_else(|| spawned.next())
        .transpose()?
        .map_or(Ok(()), |mut program| program.validate())?;
    Ok((Some(name.to_owned()), spec))
}

/// With no arguments the server is one person's app: it opens a browser, and Exit stops it.
pub fn run(console: &Console, arguments: Option<ServeArguments>) -> Result<(), Failure> {
    let is_app = arguments.is_none();
    let ServeArguments { host, port, mut allow_host, time_limit, served_bots } =
        arguments.unwrap_or_default();
    let programs = served_bots
        .iter()
        .map(|typed| named_program(console, typed))
        .collect::<Result<Vec<_>, _>>();
    let console =
        &console.with_named_programs(programs.map_err(|problem| console.refuse(&problem))?)?;
    let typed = time_limit.as_deref().unwrap_or(DEFAULT_TIME_LIMIT);
    let time_limit = duration("--time-limit", typed).map_err(|problem| console.refuse(&problem))?;
    let host = host.as_deref().unwrap_or(LOOPBACK).trim_matches(['[', ']']);
    let listener = listen(console, host, port)?;
    let mut reached = listener.local_addr()?;
    let is_open = !reached.ip().is_loopback();
    if reached.ip().is_unspecified() {
        reached.set_ip(IpAddr::from([127, 0, 0, 1]));
    }
    let address = format!("http://{reached}/");
    console.reply(&json!({ "address": address }), || {
        console.say(&message!("server-ready", address = &address))
    })?;
    if is_open {
        console.notes(&[console.say(&message!("server-open", port = reached.port().to_string()))]);
    }
    if is_app && !console.json && open::that_detached(&address).is_err() {
        console.notes(&[console.say(&message!("server-no-browser"))]);
    }
    allow_host.push(host.to_owned());
    Ok(langkah_server::serve(
        console.api.clone(),
        listener,
        Settings { names: allow_host, time_limit, may_exit: is_app },
    )?)
}

fn listen(console: &Console, host: &str, port: Option<u16>) -> Result<TcpListener, Failure> {
    let is_taken = |port: &u16| {
        TcpListener::bind((host, *port)).is_err_and(|error| error.kind() == ErrorKind::AddrInUse)
    };
    let port = port.or_else(|| DEFAULT_PORTS.into_iter().find(|port| !is_taken(port))).unwrap_or(0);
    TcpListener::bind((host, port)).map_err(|error| {
        let (port, reason) = (port.to_string(), error.to_string());
        console.refuse(&message!("server-cannot-listen", host = host, port = port, reason = reason))
    })
}
