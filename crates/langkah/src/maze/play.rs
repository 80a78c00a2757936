//! The maze game, one step at a time.

use langkah_core::{Message, message};
use langkah_maze::{Design, Direction, Run};
use langkah_runtime::agents::explain_halt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Marks;
use crate::{Api, Error, Source};

/// A whole game so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(rename = "MazeGame")]
pub struct Game {
    /// The source of the levels' mazes.
    pub seed: u64,
    /// From 1.
    pub level: u32,
    /// The points from the earlier levels.
    pub carried: u64,
    /// This level's maze in our text form; `None` to have it made from the seed.
    pub maze: Option<String>,
    /// The steps taken in this level: `u`, `r`, `d` and `l`.
    pub moves: String,
    /// To play against a real clock: the whole seconds since the level began.
    pub seconds: Option<u32>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Game {
    /// The start of level 1, with a clock that counts the cost of the steps.
    pub fn new(seed: u64) -> Self {
        Self { seed, level: 1, carried: 0, maze: None, moves: String::new(), seconds: None }
    }

    /// The level as it stands. Its maze is written into the game, which then outlives any change to
    /// the generators.
    fn replay(&mut self, api: &Api) -> Result<Run, Message> {
        if self.level == 0 {
            return Err(message!("bad-option-value", name = "level", value = "0", accepts = "1.."));
        }
        let maze = match &self.maze {
            Some(text) => Marks::default().read(api, Source::new(text.as_bytes()), false)?.0,
            None => {
                Design::level(self.level).build(Design::seed_of_level(self.seed, self.level))?
            }
        };
        self.maze.get_or_insert_with(|| maze.write());
        let (mut run, moves) =
            (Run::new(maze, self.seconds.is_some()), Direction::read_list(&self.moves)?);
        for (index, &direction) in moves.iter().enumerate() {
            run.step(direction).ok_or_else(|| {
                message!("at-move", number = index + 1, problem = message!("maze-cannot-step"))
            })?;
        }
        self.moves = moves.into_iter().map(Direction::letter).collect();
        run.spend(self.seconds.unwrap_or(0));
        Ok(run)
    }

    fn restart(&mut self, api: &Api) -> Result<Run, Message> {
        (self.moves, self.seconds) = (String::new(), self.seconds.map(|_| 0));
        self.replay(api)
    }
}

/// A step of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schemars(rename = "MazeAction")]
pub enum Action {
    /// Changes nothing.
    #[default]
    Look,
    /// Takes these steps, such as `"up"` or `"rrd"`, as far as a wall or the end of the level.
    Move(String),
    /// Asks for the next step of the best route.
    Hint,
    /// Asks for the whole of it, to be sent back as moves at any pace.
    Solve,
    /// Goes on from a level that is won.
    Next,
    /// Begins the level again, without its points.
    Retry,
}

/// Asks for one step of the game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GameRequest {
    /// The game so far.
    #[serde(flatten)]
    pub game: Game,
    /// The step.
    #[serde(default)]
    pub action: Action,
}

impl GameRequest {
    /// The request for this step.
    pub fn new(game: Game, action: Action) -> Self {
        Self { game, action }
    }
}

/// How a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schemars(rename = "MazeStatus")]
pub enum Status {
    /// It goes on.
    Playing,
    /// An exit or a `^` was reached in time.
    Won,
    /// The time ran out.
    Lost,
}

/// The game, after a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameReply {
    /// The game, to send with the next step.
    pub game: Game,
    /// How the level stands.
    pub status: Status,
    /// The maze's rows, without the start and the bonuses that are taken.
    pub rows: Vec<String>,
    /// Where the player is.
    pub at: [u32; 2],
    /// The time left, if there is a clock.
    pub clock: Option<u64>,
    /// The points of all the levels.
    pub score: u64,
    /// The steps that a hint or a solution gives.
    pub route: String,
    /// The cells that those steps reach.
    pub path: Vec<[u32; 2]>,
    /// What happened, in sentences.
    pub news: Vec<String>,
}

impl Api {
    /// Takes one step of the maze game.
    pub fn maze_play(&self, request: &GameRequest) -> Result<GameReply, Error> {
        self.maze_step(request.game.clone(), &request.action)
            .map_err(|problem| self.refuse(problem))
    }

    /// Begins a game whose first level is the maze in a file. Its news says what was assumed.
    pub fn maze_open(&self, marks: Marks, source: Source) -> Result<GameReply, Error> {
        let (maze, notes) =
            marks.read(self, source, false).map_err(|problem| self.refuse(problem))?;
        let game = Game { maze: Some(maze.write()), ..Game::default() };
        Ok(GameReply {
            news: self.say_all(notes),
            ..self.maze_play(&GameRequest::new(game, Action::Look))?
        })
    }

    fn maze_step(&self, mut game: Game, action: &Action) -> Result<GameReply, Message> {
        let (mut run, mut news, mut route) = (game.replay(self)?, Vec::new(), Vec::new());
        match (action, status(&run)) {
            (Action::Look, _)
            | (Action::Move(_) | Action::Hint | Action::Solve, Status::Won | Status::Lost) => {}
            (Action::Move(typed), _) => walk(&mut game, &mut run, typed, &mut news)?,
            (Action::Hint | Action::Solve, _) => {
                let (steps, is_in_time) = run.plan(&self.cancel).map_err(explain_halt)?;
                route = steps;
                route.truncate(if *action == Action::Hint { 1 } else { usize::MAX });
                news.extend(match route[..] {
                    [] => Some(message!("maze-no-way-out")),
                    _ if !is_in_time => Some(message!("maze-too-late")),
                    _ => None,
                });
                news.extend(
                    route.first().filter(|_| *action == Action::Hint).map(|&way| hint(way)),
                );
            }
            (Action::Next, Status::Won) => {
                (game.level, game.maze) = (game.level.saturating_add(1), None);
                game.carried = game.carried.saturating_add(run.points());
                run = game.restart(self)?;
            }
            (Action::Next, _) => return Err(message!("maze-not-won")),
            (Action::Retry, _) => run = game.restart(self)?,
        }
        news.extend(match status(&run) {
            Status::Won => Some(message!("maze-won", level = game.level)),
            Status::Lost => Some(message!("maze-lost")),
            Status::Playing => None,
        });
        let onward = |at: &mut [u32; 2], way: &Direction| {
            *at = [0, 1].map(|axis| at[axis].wrapping_add_signed(way.offset()[axis].into()));
            Some(*at)
        };
        Ok(GameReply {
            status: status(&run),
            rows: run.maze().rows().map(str::to_owned).collect(),
            at: run.at().pair(),
            clock: run.clock().map(|clock| clock.try_into().unwrap_or(0)),
            score: game.carried.saturating_add(run.points()),
            path: route.iter().scan(run.at().pair(), onward).collect(),
            route: route.into_iter().map(Direction::letter).collect(),
            news: self.say_all(news),
            game,
        })
    }
}

fn status(run: &Run) -> Status {
    match run.status() {
        langkah_maze::Status::Playing => Status::Playing,
        langkah_maze::Status::Won => Status::Won,
        langkah_maze::Status::Lost => Status::Lost,
    }
}

fn walk(
    game: &mut Game,
    run: &mut Run,
    typed: &str,
    news: &mut Vec<Message>,
) -> Result<(), Message> {
    for direction in Direction::read_list(typed)? {
        let (clock, points) = (run.clock().unwrap_or(0), run.points());
        let Some(cell) = run.step(direction) else {
            news.push(message!("maze-wall"));
            break;
        };
        game.moves.push(direction.letter());
        let change = run.clock().unwrap_or(0).abs_diff(clock);
        news.extend(match cell {
            _ if run.status() == langkah_maze::Status::Lost => None,
            '$' => Some(message!("maze-took-points", points = run.points() - points)),
            'T' if run.targets() > 0 => Some(message!("maze-took-target", count = run.targets())),
            'E' | '^' if run.targets() > 0 => {
                Some(message!("maze-targets-first", count = run.targets()))
            }
            '+' if run.clock().is_some() => Some(message!("maze-took-time")),
            '!' if run.clock().is_some() => Some(message!("maze-hit-obstacle", time = change)),
            _ => None,
        });
        if run.status() != langkah_maze::Status::Playing {
            break;
        }
    }
    Ok(())
}

fn hint(direction: Direction) -> Message {
    match direction {
        Direction::Up => message!("maze-hint-up"),
        Direction::Right => message!("maze-hint-right"),
        Direction::Down => message!("maze-hint-down"),
        Direction::Left => message!("maze-hint-left"),
    }
}
