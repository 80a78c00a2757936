//! Leela Zero's analysis commands, by which Sabaki and Lizzie show an engine's candidates.

use std::time::Duration;

use langkah_core::{Cancel, Context, Game, Line, Notation, Random, Seat, Stream};
use langkah_go::{Analysis, Go, Move};

use super::{Reply, Reports, SYNTAX_ERROR, Session, read, read_colour, write_vertices};

/// For a request that names no interval.
const DEFAULT_INTERVAL: Duration = Duration::from_secs(1);
const MIN_INTERVAL: Duration = Duration::from_millis(10);

/// `[COLOUR] [[interval] CENTISECONDS] [minmoves N] [maxmoves N] [avoid|allow COLOUR VERTICES DEPTH]`
struct Request {
    seat: Seat,
    interval: Duration,
    max_moves: usize,
    /// The first moves that are not to be tried.
    barred: Vec<Move>,
}

impl Session<Go> {
    fn read_request(&self, arguments: &[&str]) -> Result<Request, &'static str> {
        let named = arguments.first().and_then(|word| read_colour(word).ok());
        let seat = named.unwrap_or(self.state.mover());
        let mut request =
            Request { seat, interval: DEFAULT_INTERVAL, max_moves: usize::MAX, barred: Vec::new() };
        let mut allowed: Option<Vec<Move>> = None;
        let mut words = arguments[usize::from(named.is_some())..].iter().copied();
        while let Some(word) = words.next() {
            let mut next = || words.next().ok_or(SYNTAX_ERROR);
            match word {
                "minmoves" => _ = read::<usize>(next()?)?,
                "maxmoves" => request.max_moves = read(next()?)?,
                "avoid" | "allow" => {
                    let (colour, vertices, _) =
                        (read_colour(next()?)?, next()?, read::<u32>(next()?)?);
                    let vertices =
                        vertices.split(',').filter(|word| !["", "resign"].contains(word));
                    let moves: Option<Vec<_>> =
                        vertices.map(|word| self.game.read_move(&self.state, word)).collect();
                    let moves = moves.ok_or(SYNTAX_ERROR)?;
                    match word {
                        _ if colour != seat => {}
                        "avoid" => request.barred.extend(moves),
                        _ => allowed.get_or_insert_default().extend(moves),
                    }
                }
                _ => {
                    let centiseconds: u32 = read(if word == "interval" { next()? } else { word })?;
                    request.interval = (MIN_INTERVAL * centiseconds).max(MIN_INTERVAL);
                }
            }
        }
        if let Some(allowed) = allowed {
            let legal = self.game.moves(&self.state.with_turn(seat));
            request.barred.extend(legal.iter().filter(|choice| !allowed.contains(choice)));
        }
        Ok(request)
    }

    /// `lz-analyze`: each report is one line, with all the moves that have been visited.
    pub(super) fn analyse(&self, arguments: &[&str]) -> Result<Reports, &'static str> {
        let Request { seat, interval, max_moves, barred } = self.read_request(arguments)?;
        let (game, state) = (self.game, self.state.with_turn(seat));
        let mut analysis =
            Analysis::new(&game, state.clone(), &self.agent, &barred).or(Err("cannot analyze"))?;
        let mut context = Context::new(Random::new(self.seed, Stream::Agent(self.steps.len())));
        Ok(Box::new(move |cancel: &Cancel| {
            context.cancel = cancel.clone();
            let candidates = analysis.deepen(interval, &mut context);
            let total = candidates.iter().map(|(visits, _)| u64::from(*visits)).sum();
            let describe = |(order, (visits, line)): (usize, &(u32, Line<Move>))| {
                let vertices = write_vertices(&game, &state, &line.moves);
                info(order, (u64::from(*visits), total), line.value.unwrap_or(0.5), &vertices)
            };
            candidates
                .iter()
                .take(max_moves)
                .enumerate()
                .map(describe)
                .collect::<Vec<_>>()
                .join(" ")
        }))
    }

    /// `lz-genmove_analyze`: the line that was chosen, and then the move as `play VERTEX`.
    pub(super) fn generate_with_analysis(&mut self, arguments: &[&str]) -> Reply {
        let seat = self.read_request(arguments)?.seat;
        let (vertex, decision) = self.decide(seat, self.agent.clone(), true)?;
        let report = decision.and_then(|decision| {
            let (visits, line) = (decision.simulations?, decision.best);
            Some(info(0, (visits, visits), line.value?, &self.write(&line.moves)) + "\n")
        });
        Ok(format!("\n{}play {vertex}", report.unwrap_or_default()))
    }
}

/// Shares are in ten-thousandths. With no policy network, a move's prior is its share of the visits.
fn info(order: usize, (visits, total): (u64, u64), share: f64, vertices: &str) -> String {
    let scaled = |share: f64| (10_000.0 * share.clamp(0.0, 1.0)).round();
    let (winrate, prior) = (scaled(share), scaled(visits as f64 / total as f64));
    // Two standard errors, at the greatest variance that a share can have.
    let lcb = scaled(share - 1.0 / (visits as f64).sqrt());
    let first = vertices.split(' ').next().unwrap_or_default();
    format!(
        "info move {first} visits {visits} winrate {winrate} prior {prior} lcb {lcb} order {order} pv {vertices}"
    )
}
