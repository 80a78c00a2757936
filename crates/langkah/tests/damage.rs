//! Damaged records of the games with formats of their own never panic, and what opens comes back.

use std::ops::ControlFlow;

use crate::common::*;
use langkah::{Api, RecordsRequest, Source};
use proptest::prelude::*;

const SAMPLES: [(&str, &str, &str); 10] = [
    ("ludo", "position", "0,0,5,12/57,52,1,1/0,0,0,0 2 6 1\n"),
    ("ludo", "transcript", "d6 0-1 d3 1-4 d2 pass d6 0-1 d6 1-7 d6 d1\n"),
    ("dominoes", "position", "6-1,5-4,3-1/?3/1-1,?2/?6 3-2,2-2,2-0 1\n"),
    ("tree", "position", "A[[1/4:<3,1,0>,0.75:[<7,2,2>,<1,1,9>]],B:<5,5,5>] @2\n"),
    (
        "chess",
        "pgn",
        "[Event \"é\"]\n[FEN \"r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 9\"]\n{a} 9. exd6! $3 (9. O-O {b} -- (9... Ra1)) Kd7 ; c\n10. bxa8=Q 1-0\n",
    ),
    ("chess", "epd", "r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 bm O-O; id \"é\"; hmvc 3;\n"),
    ("chess", "json", include_str!("samples/saved-game-2.json")),
    (
        "checkers",
        "pdn",
        "[FEN \"W:WK10,32:B1,14-15,22,23.\"]\n1. 10x17x26x19x10! {a} (1. 10x10) 1-6 2. 10x1 0-1\n",
    ),
    (
        "go",
        "sgf",
        "(;GM[1]SZ[5]KM[0.5]AB[aa:ba]PB[é\\]];W[cc]C[a](;B[];W[]TB[ab]TW[ee])(;AE[aa];W[dd]LB[aa:1]))\n",
    ),
    ("go", "position", "x..../.o.../...../...../..... w\ne5 pass d4\n"),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_opens_comes_back(sample in 0..SAMPLES.len(), edits in prop::collection::vec((0..600_usize, 0..600_usize, 0..4_usize, 0..4_usize), 1..4)) {
        let (game, format, text) = SAMPLES[sample];
        let mut letters: Vec<char> = text.chars().collect();
        for (to, from, removed, copied) in edits {
            let piece: Vec<_> = text.chars().cycle().skip(from).take(copied).collect();
            let to = to % letters.len();
            letters.splice(to..(to + removed).min(letters.len()), piece);
        }
        let (damaged, mut request, mut good) = (String::from_iter(letters), RecordsRequest::new(game), Vec::new());
        request.to = Some(format.to_owned());
        _ = Api::new().records(&request, Source::new(damaged.as_bytes()), |line| {
            good.extend(line.text.map(|text| (text, line.position)));
            ControlFlow::Continue(())
        });
        for (text, position) in good {
            let again = records(game, &text, Some(format));
            prop_assert_eq!((again.len(), &again[0].error, &again[0].position), (1, &None, &position), "{}", damaged);
            prop_assert_eq!(again[0].text.as_ref(), Some(&text), "{}", damaged);
            show(open(game, &text).setup);
        }
    }
}
