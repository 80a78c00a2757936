//! What the learned evaluation sees of a position, from one seat's side: a list of its active
//! features.

use arrayvec::ArrayVec;
use langkah_core::Seat;
use langkah_core::cpu::SetBits;

use crate::rules::{Ludo, Position};
use crate::track::{self, HOME, MAX_PLAYERS, ON_TRACK, SAFE, YARD};

/// Features of a pawn on the track come in this many sorts, by how far it has come.
const STAGES: usize = 9;

// Where each kind of feature begins.
const PROGRESS: usize = 0;
const THREATENED: usize = PROGRESS + HOME as usize + 1;
const PURSUED: usize = THREATENED + 2 * 3 * 3 * STAGES;
const AT_DOOR: usize = PURSUED + 3 * STAGES;
const STACKED: usize = AT_DOOR + STAGES;
const PREY: usize = STACKED + 2 * STAGES;
const BLOCKED: usize = PREY + 4 * STAGES;
const WAIT: usize = BLOCKED + STAGES;
const RIVAL: usize = WAIT + 3 * MAX_PLAYERS;
const TOTAL: usize = RIVAL + 16;
pub const FEATURES: usize = TOTAL + 16;

pub type ActiveFeatures = ArrayVec<u16, 64>;

/// What each seat's pawns can reach, in shared terms.
pub struct Field<'a> {
    state: &'a Position,
    unsafe_squares: u64,
    /// With one roll, with a six and another, and with a few rolls.
    reach: [[u64; 3]; MAX_PLAYERS],
}

/// What the others can do to a seat, in its own terms.
pub struct Danger {
    /// Where it has a pawn that can be captured.
    pub exposed: u64,
    /// What at least one, and what at least two, of the others reach with one roll.
    pub near: [u64; 2],
    far: [u64; 2],
    pursued: [u64; 2],
    /// The starts of those who have a pawn to bring out.
    doors: u64,
}

impl<'a> Field<'a> {
    #[inline(always)]
    pub fn of(game: &Ludo, state: &'a Position) -> Self {
        let reach = state.teams.each_ref().map(|team| {
            let near = track::ahead(team.held & ON_TRACK, 6);
            let entering = track::ahead((team.held & 1) << 1, 6);
            let far = near << 6 | entering;
            [near, far, far << 6 | far << 12].map(|places| track::shared(places, team.start))
        });
        Self { state, unsafe_squares: if game.mobile { !SAFE } else { !0 }, reach }
    }

    #[inline(always)]
    fn others(&self, seat: Seat) -> impl Iterator<Item = usize> {
        (0..self.state.players.into()).filter(move |&other| other != seat.index())
    }

    #[inline(always)]
    pub fn danger(&self, seat: Seat) -> Danger {
        let team = self.state.team(seat);
        let [near, far, pursued] = [0, 1, 2].map(|range| {
            let add = |[once, twice]: [u64; 2], other: usize| {
                [once | self.reach[other][range], twice | once & self.reach[other][range]]
            };
            self.others(seat).fold([0; 2], add).map(|squares| track::own(squares, team.start))
        });
        let door = |other: usize| {
            (self.state.teams[other].held >> YARD & 1) << self.state.teams[other].start
        };
        let doors = track::own(self.others(seat).map(door).sum(), team.start);
        Danger {
            exposed: track::own(team.lone & self.unsafe_squares, team.start),
            near,
            far,
            pursued,
            doors,
        }
    }

    #[inline(always)]
    pub fn features(&self, seat: Seat) -> ActiveFeatures {
        let (state, team, danger) = (self.state, self.state.team(seat), self.danger(seat));
        let players = usize::from(state.players);
        let wait = (seat.index() + players - state.mover.index()) % players;
        let mut features = ActiveFeatures::new();
        let mut add = |feature: usize| features.push(feature as u16);
        let staged = |first: usize, sort: usize, progress: u32| {
            first + sort * STAGES + progress as usize / 6
        };
        team.pawns.into_iter().for_each(|pawn| add(PROGRESS + usize::from(pawn)));
        for pawn in SetBits(danger.exposed) {
            let count =
                |sets: [u64; 2]| (sets[0] >> pawn & 1) as usize + (sets[1] >> pawn & 1) as usize;
            add(staged(
                THREATENED,
                9 * usize::from(wait == 0) + 3 * count(danger.near) + count(danger.far),
                pawn,
            ));
            add(staged(PURSUED, count(danger.pursued), pawn));
        }
        SetBits(danger.exposed & danger.doors).for_each(|pawn| add(staged(AT_DOOR, 0, pawn)));
        for pawn in SetBits(track::own(team.stacked, team.start)) {
            add(staged(STACKED, (danger.near[0] >> pawn & 1) as usize, pawn));
        }
        let (mut barriers, mut rival) = (0, 0);
        for other in self.others(seat).map(|other| &state.teams[other]) {
            for range in [0, 1] {
                let prey = track::own(
                    other.lone & self.unsafe_squares & self.reach[seat.index()][range],
                    other.start,
                );
                SetBits(prey).for_each(|victim| {
                    add(staged(PREY, 2 * range + usize::from(wait == 0), victim))
                });
            }
            (barriers, rival) = (barriers | other.stacked, rival.max(total(other.pawns)));
        }
        let barriers = track::own(barriers, team.start);
        let behind = (1..=4).fold(0, |behind, step| behind | barriers >> step);
        SetBits(team.held & behind & ON_TRACK).for_each(|pawn| add(staged(BLOCKED, 0, pawn)));
        add(WAIT + MAX_PLAYERS * (players - 2) + wait);
        add(RIVAL + rival / 15);
        add(TOTAL + total(team.pawns) / 15);
        features
    }
}

#[inline(always)]
fn total(pawns: [u8; 4]) -> usize {
    pawns.into_iter().map(usize::from).sum()
}
