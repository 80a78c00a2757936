//! Games from outside, which use only the public traits: dice, three seats and hidden cards.

#[path = "../../../examples/pig/src/pig.rs"]
mod pig;

use langkah::game::*;
use langkah::lab::{AnalyseRequest, ExplainRequest, ReviewRequest};
use langkah::{
    Action, Api, BestRequest, GameEntry, MatchRequest, OpenRequest, Phase, PlayRequest,
    SaveRequest, ScoreUnit, Setup, Source,
};

/// Each seat has one of three cards. A coin that falls heads nine times in ten is tossed for
/// nothing. Then the first seat says whether its card is the higher, and wins if it is right.
#[derive(Clone)]
struct Guess;

#[derive(Clone, Debug)]
struct Table {
    /// 0 is a card that is not seen.
    cards: [u8; 2],
    played: Vec<bool>,
}

impl Game for Guess {
    type State = Table;
    type Move = bool;
    type Moves = Vec<bool>;

    fn start(&self, random: &mut Random) -> Table {
        self.deal(&Table { cards: [0, 0], played: Vec::new() }, random)
    }

    fn turn(&self, table: &Table) -> Turn {
        [Turn::Chance, Turn::Seat(Seat::FIRST), Turn::Over][table.played.len()]
    }

    fn list_moves(&self, table: &Table, moves: &mut Vec<bool>) {
        let may_move = table.played.is_empty() || table.played.len() == 1 && table.cards[0] != 0;
        moves.extend([true, false].into_iter().filter(|_| may_move));
    }

    fn odds(&self, _: &Table, is_heads: bool) -> f64 {
        if is_heads { 0.9 } else { 0.1 }
    }

    fn play(&self, table: &Table, choice: bool) -> Table {
        Table { played: [&table.played[..], &[choice]].concat(), ..*table }
    }

    fn payoff(&self, end: &Table, seat: Seat) -> f64 {
        f64::from((end.played[1] == (end.cards[0] > end.cards[1])) == (seat == Seat::FIRST))
    }

    fn view(&self, table: &Table, seat: Seat) -> Table {
        let mut view = table.clone();
        if table.played.len() < 2 {
            view.cards[seat.opponent().index()] = 0;
        }
        view
    }
}

impl Hidden for Guess {
    type Dealer = Table;

    fn is_whole(&self, table: &Table) -> bool {
        !table.cards.contains(&0)
    }

    fn dealer(&self, view: &Table) -> Table {
        view.clone()
    }

    fn deal(&self, view: &Table, random: &mut Random) -> Table {
        let mut pack: Vec<_> = (1..=3).filter(|card| !view.cards.contains(card)).collect();
        random.shuffle(&mut pack);
        Table {
            cards: view.cards.map(|card| if card == 0 { pack.remove(0) } else { card }),
            ..view.clone()
        }
    }
}

impl Notation for Guess {
    fn write_position(&self, table: &Table) -> String {
        let played = table.played.iter().map(|&choice| self.write_move(table, choice));
        format!("{}{}{}", table.cards[0], table.cards[1], played.collect::<String>())
    }

    fn read_position(&self, text: &str) -> Result<Table, Message> {
        match *text.as_bytes() {
            [one @ b'0'..=b'3', two @ b'0'..=b'3', ref played @ ..] if played.len() < 3 => {
                Ok(Table {
                    cards: [one - b'0', two - b'0'],
                    played: played.iter().map(|&sign| sign == b'y').collect(),
                })
            }
            _ => Err(Message::text("two cards, please")),
        }
    }

    fn write_move(&self, _: &Table, choice: bool) -> String {
        if choice { "y" } else { "n" }.to_owned()
    }
}

impl Terms for Guess {
    const TERMS: &[&str] = &["none"];

    fn term(&self, _: usize, _: &Table, _: Seat) -> f64 {
        0.0
    }
}

impl Criteria for Guess {}

impl Multiplayer for Guess {
    const DEFAULT_DEPTH: u32 = 1;
}

fn api() -> Api {
    let mut registry = langkah::games::registry();
    registry
        .add(pig::entry())
        .add(GameEntry::builder("guess", Guess).chance().hidden_information());
    Api::new().with_registry(registry)
}

#[test]
fn a_registered_game_is_listed_with_its_own_words() {
    let games = api().games().games;
    let pig = games.iter().find(|game| game.name == "pig").unwrap();
    assert_eq!(
        (pig.seats, &*pig.title, pig.chance, pig.hidden_information),
        (3, "Pig", true, false)
    );
    assert_eq!(
        pig.agents,
        ["human", "random", "first", "greedy", "expectimax", "maxn", "mcts", "engine"]
    );
    assert_eq!(pig.score_unit, ScoreUnit::WinShare);
    let refusal = api().show(&Setup::new("guess").with_position("x")).unwrap_err().to_string();
    assert!(refusal.ends_with("two cards, please"), "{refusal}");
}

#[test]
fn a_registered_game_hides_a_built_in_one_of_its_name() {
    let mut registry = langkah::games::registry();
    registry.add(GameEntry::builder("Chess", pig::Pig).multiplayer());
    let api = Api::new().with_registry(registry);
    assert_eq!(api.show(&Setup::new("chess")).unwrap().legal, ["roll"]);
    assert_eq!(api.games().games.len(), Api::new().games().games.len());
}

#[test]
fn expectimax_holds_in_pig_where_the_arithmetic_says_to() {
    // A roll gains 4 on average five times in six, and loses the total once: it pays below 20.
    for (total, choice) in [(19, "roll"), (21, "hold")] {
        let setup = Setup::new("pig").with_position(format!("0/0/0/1/{total}"));
        let reply = api().best(&BestRequest::new(setup).with_agent("expectimax:depth=2"));
        assert_eq!(reply.unwrap().choice, choice);
    }
}

#[test]
fn a_dice_game_is_played_saved_explained_analysed_and_reviewed() {
    let (api, mut request) = (api(), PlayRequest::new(Setup::new("pig").with_seed(4)));
    request.players = ["engine:nodes=3000", "maxn", "greedy"].map(str::to_owned).into();
    request.action = Action::Advance;
    let end = loop {
        let reply = api.play(&request).unwrap();
        request.setup = reply.setup.clone();
        if reply.phase == Phase::Over {
            break reply;
        }
    };
    assert_eq!(end.view.payoffs.unwrap().iter().sum::<f64>(), 1.0);

    let saved = api.save(&SaveRequest::new(end.setup.clone())).unwrap().text;
    assert_eq!(
        api.open(&OpenRequest::new("pig"), Source::new(saved.as_bytes())).unwrap().setup,
        end.setup
    );

    let setup = Setup::new("pig").with_moves("roll d6");
    let explained = api.explain(&ExplainRequest::new(setup.clone(), "expectimax:depth=2")).unwrap();
    assert!(explained.trace.tree.iter().any(|node| node.text == "d1"));

    let mut analyse = AnalyseRequest::new(setup);
    analyse.time = Some("100ms".to_owned());
    assert_eq!(api.analyse(&analyse, |_| {}).unwrap().candidates.len(), 2);

    let mut review = ReviewRequest::new(end.setup);
    review.agent = Some("engine:nodes=2000".to_owned());
    assert_eq!(api.review(&review, None, |_, _| {}).unwrap().review.players.len(), 3);
}

#[test]
fn chance_is_drawn_by_its_odds() {
    let (start, mut context) = (Guess.initial_state(0), langkah::search::Context::seeded(1));
    let heads = (0..10_000).filter(|_| Guess.random_move(&start, &mut context.random)).count();
    assert!((8850..9150).contains(&heads), "{heads}");
}

#[test]
fn no_agent_sees_a_hidden_card() {
    // With the middle card nobody can know, so the best play wins five deals in six, and no more.
    for agent in ["maxn", "ismcts:simulations=200", "engine:nodes=1000"] {
        let request = MatchRequest::new(Setup::new("guess"), [agent, agent]).with_games(1200);
        let first = api().play_match(&request, || {}).unwrap().seats[0].score;
        assert!((0.78..0.89).contains(&first), "{agent}: {first}");
    }
    let shown = api().show(&Setup::new("guess").with_moves("y")).unwrap().position;
    assert_eq!(&shown[1..], "0y");
}

#[test]
fn a_hand_that_is_unseen_and_has_no_moves_is_refused() {
    let setup = Setup::new("guess").with_position("02y");
    let best = api().best(&langkah::BestRequest::new(setup.clone())).unwrap_err();
    let perft = api().perft(&langkah::PerftRequest::new(setup, 1)).unwrap_err();
    assert!([best, perft].iter().all(|error| error.to_string().contains("no legal move")));
}
