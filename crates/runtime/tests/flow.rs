//! The state machine, on a game with three seats and a die.

use langkah_core::{Game, Message, MoveArray, Notation, Random, Seat, Terms, Turn};
use langkah_runtime::GameEntry;
use langkah_runtime::flow::{Phase, Referee};

/// Roll, and step 1 or the roll; a 1 must be passed. The first to 20 wins.
#[derive(Clone)]
struct Race;

#[derive(Clone, Debug, Default)]
struct Track {
    places: [u8; 3],
    mover: usize,
    die: Option<u8>,
}

impl Game for Race {
    type State = Track;
    type Move = u8;
    type Moves = MoveArray<u8, 6>;

    fn seats(&self) -> usize {
        3
    }

    fn start(&self, _: &mut Random) -> Track {
        Track::default()
    }

    fn turn(&self, track: &Track) -> Turn {
        match track.die {
            _ if track.places.iter().any(|&place| place >= 20) => Turn::Over,
            None => Turn::Chance,
            Some(_) => Turn::Seat(Seat::from_index(track.mover)),
        }
    }

    fn list_moves(&self, track: &Track, moves: &mut Self::Moves) {
        match track.die {
            _ if self.turn(track) == Turn::Over => {}
            None => moves.extend(1..=6),
            Some(1) => moves.push(0),
            Some(die) => moves.extend([1, die]),
        }
    }

    fn play(&self, track: &Track, choice: u8) -> Track {
        let mut next = Track { die: track.die.xor(Some(choice)), ..*track };
        if track.die.is_some() {
            next.places[track.mover] += choice;
            next.mover = (track.mover + 1) % 3;
        }
        next
    }

    fn payoff(&self, track: &Track, seat: Seat) -> f64 {
        f64::from(track.places[seat.index()] >= 20)
    }

    fn is_pass(&self, choice: u8) -> bool {
        choice == 0
    }
}

impl Notation for Race {
    fn write_position(&self, track: &Track) -> String {
        format!("{track:?}")
    }

    fn read_position(&self, _: &str) -> Result<Track, Message> {
        Err(Message::text("not read"))
    }

    fn write_move(&self, _: &Track, choice: u8) -> String {
        choice.to_string()
    }
}

impl Terms for Race {
    const TERMS: &[&str] = &["place"];

    fn term(&self, _: usize, track: &Track, seat: Seat) -> f64 {
        track.places[seat.index()].into()
    }
}

fn play(seed: u64, pick: usize) -> Vec<(Phase, Option<Seat>, u8)> {
    let (game, _) = GameEntry::from(GameEntry::builder("race", Race)).usual().unwrap();
    let mut referee = Referee::new(&game, game.initial_state(0), seed, &[Seat::SECOND]);
    while referee.phase() != Phase::Over {
        referee.play(referee.automatic_move().unwrap_or_else(|| game.moves(referee.state())[pick]));
    }
    referee.steps().iter().map(|step| (step.phase, step.seat, step.choice.get())).collect()
}

#[test]
fn each_roll_leads_to_a_pass_a_person_or_an_agent() {
    let steps = play(1, 0);
    for pair in steps.chunks(2) {
        let [(Phase::Roll, None, die), (phase, Some(seat), _)] = *pair else { panic!("{pair:?}") };
        let chooser = if seat == Seat::SECOND { Phase::Person } else { Phase::Agent };
        assert_eq!(phase, if die == 1 { Phase::Pass } else { chooser });
    }
    assert!(steps.iter().any(|step| step.0 == Phase::Pass));
}

#[test]
fn the_dice_follow_from_the_seed_and_not_from_the_moves() {
    let dice = |seed, pick| {
        play(seed, pick).iter().step_by(2).take(10).map(|step| step.2).collect::<Vec<_>>()
    };
    assert_eq!(dice(1, 0), dice(1, 1));
    assert_ne!(dice(1, 0), dice(2, 0));
}
