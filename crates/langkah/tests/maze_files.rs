//! Mazes as people have them, and their pictures.

use std::ops::ControlFlow;

use crate::common::assert_mentions;
use langkah::maze::{Drawing, RouteReply, RouteRequest};
use langkah::{Api, Error, Source};
use proptest::prelude::*;

const MAZE: &str = "#####\n#S..#\n###.#\n#E..#\n#####\n";
const MAP: &str = "type octile\nheight 5\nwidth 5\nmap\n@@@@@\n@.G.@\n@TW.@\n@..S@\n@@@O@\n";
const MOUSE: &str = "o---o---o---o\n| G |       |\no   o---o   o\n|           |\no---o---o   o\n| S         |\no---o---o---o\n";

fn try_solve(
    bytes: impl AsRef<[u8]>,
    change: impl FnOnce(&mut RouteRequest),
) -> Result<RouteReply, Error> {
    let mut request = RouteRequest::new("bfs");
    change(&mut request);
    Api::new().maze_solve(&request, Source::new(bytes.as_ref()))
}

fn solve(bytes: impl AsRef<[u8]>) -> RouteReply {
    try_solve(bytes, |_| {}).unwrap()
}

fn mark_ends(request: &mut RouteRequest) {
    (request.marks.start, request.marks.exit) = (Some([1, 1]), Some([1, 3]));
}

#[test]
fn every_form_gives_the_clean_result() {
    let wanted = solve(MAZE).path;
    assert_eq!(wanted, [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3], [2, 3], [1, 3]]);
    let digits = MAZE.replace('#', "1").replace('.', "0");
    let parted = |text: &str, by: &str, (open, close)| -> String {
        text.lines()
            .map(|row| {
                format!(
                    "{open}{}{close}\n",
                    row.chars().map(String::from).collect::<Vec<_>>().join(by)
                )
            })
            .collect()
    };
    for text in [
        format!(
            "\u{feff}\r\nMy first maze\r\n=====\r\nTime: 60\r\n{}\r\n",
            MAZE.replace('\n', "  \r\n\r\n")
        ),
        MAZE.replace('.', " ").replace('#', "█").to_lowercase(),
        MAZE.lines().map(|row| format!("    {row}\n")).collect(),
        "#####\n#S..\n###.####\n#E..\n#".to_owned(),
        parted(MAZE, " ", ("", "")),
        parted(MAZE, ",", ("", "")),
        digits.clone(),
        format!("```\nsep=;\n{}```", parted(&digits, ";", ("", "")).replace('0', "0.00e+00")),
        format!("Tes 1\nTime trial\n5 5\n{MAZE}\nKeterangan: S mulai"),
        format!("5\n{}", parted(&digits, "\t", ("", ""))),
        parted(MAZE, ",", ("", "")).replace('.', ""),
        format!("labirin = [{}]", parted(&digits, ",", ("[", "],")).replace('\n', "")),
        format!("int m[5][5] = {{{}}};", parted(&digits, ",\n", ("{", "},"))),
        parted(&digits, ",", ("", "")).replace('0', "0.0").replace('1', "1.0"),
        parted(&digits, ";", ("", ";")),
        format!("maze = [\n{}]", parted(&digits, ", ", ("  [", "],"))),
        format!("a,b,c,d,e\n{}", parted(&digits, "\",\"", ("\"", "\""))),
    ] {
        assert_eq!(solve(&text).path, wanted, "{text}");
    }
    assert_eq!(
        solve(
            format!("\u{feff}{MAZE}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
        )
        .path,
        wanted
    );
    assert_eq!(try_solve(MAP, mark_ends).unwrap().path, wanted);
    let rat = "00000\n01110\n00010\n01110\n";
    assert_mentions(
        &try_solve(rat, mark_ends).unwrap_err().to_string(),
        &["start", "(1,1) is a wall", "--wall"],
    );
    let turned = try_solve(rat, |request| (mark_ends(request), request.marks.wall = Some(0)).0);
    assert_eq!(turned.unwrap().path, wanted);
}

#[test]
fn micromouse_steps_are_from_cell_to_cell() {
    let wanted = [[0, 2], [1, 2], [2, 2], [2, 1], [1, 1], [0, 1], [0, 0]];
    assert_eq!(solve(MOUSE).path, wanted);
    assert_eq!(solve(MOUSE.replace('o', "+")).path, wanted);
    let sparse = "+-----+\nE |   |\n+ +-+ +\n|     |\n+---+ +\n|     |\n+S----+\n# a maze";
    assert_eq!(solve(sparse).path, wanted);
    // No wall's end may be cut.
    assert_eq!(try_solve(MOUSE, |request| request.diagonal = true).unwrap().path, wanted);
    let drawn =
        try_solve(MOUSE, |request| request.format = Some("text".to_owned())).unwrap().drawing;
    assert_eq!(
        drawn,
        Some(Drawing::Text(
            "#######\n#E#...#\n#*###.#\n#*****#\n#####*#\n#S****#\n#######\n".to_owned()
        ))
    );
}

#[test]
fn spaces_are_floor_to_the_edge_and_a_size_is_no_row() {
    for (text, length) in [
        ("S#E\n # \n   \n", Some(6.0)),
        ("   \n # \nS#E", Some(6.0)),
        ("S   E", Some(4.0)),
        ("3 3\nS#E\n.#.\n.#.", None),
    ] {
        assert_eq!(solve(text).length, length, "{text}");
    }
}

#[test]
fn a_route_that_would_not_win_the_game_is_remarked_on() {
    assert_mentions(&solve("time: 1\nS.+E").notes.concat(), &["run out"]);
    assert_mentions(&solve("S^E").notes.concat(), &["^"]);
    assert!(solve("time: 2\nS.+E").notes.is_empty());
}

#[test]
fn the_lines_above_a_maze_set_its_terms() {
    let reply = try_solve("waktu = 9\nobstacle: 7\npoints: 3\nS!$E", |request| {
        request.agent = Some("best-score".to_owned())
    })
    .unwrap();
    assert_eq!((reply.length, reply.points), (Some(9.0), 3));
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, parts) in [
        ("time: 9\n###\n#E#", &["no start", "--start"][..]),
        ("S.#", &["no exit"]),
        ("time: 9\nS.#\n#.S\nE..", &["line 3, column 3", "second start", "line 2, column 1"]),
        ("S.#\n#x.\n..E", &["line 2, column 2", "\"x\""]),
        ("WWWWW\nWS EW\nWWWWW", &["line 1, column 1", "\"W\"", "--legend"]),
        ("SOOX\nXXOX\nXOOE", &["line 1, column 2", "\"O\""]),
        ("S\t\t1\n0\t0\tE", &["line 1", "blank"]),
        ("SE\ntime: 5", &["line 2", "above"]),
        ("S,0,1\n0,0,E\n0,1,error", &["line 3, column 5", "\"error\""]),
        ("time: soon\nSE", &["line 1", "\"soon\""]),
        ("S,0,1\n0,2,E", &["line 2, column 3", "\"2\""]),
        ("S,0,1\n0,,E", &["line 2, column 3", "blank"]),
        (&MAP.replace("height 5", "height 6"), &["5 rows", "6"]),
        (&MAP.replace("@TW", "@T"), &["line 7", "4 cells"]),
        (&MAP.replace('W', "?"), &["line 7, column 3", "\"?\""]),
        (&MOUSE.replace("| S  ", "| S|"), &["line 6"]),
        ("\n\n", &["no maze"]),
        (&format!("SE{}", ".".repeat(20_000)), &["at most"]),
    ] {
        assert_mentions(&try_solve(text, |_| {}).unwrap_err().to_string(), parts);
    }
    assert_mentions(
        &try_solve(MAZE, |request| request.marks.exit = Some([5, 0])).unwrap_err().to_string(),
        &["exit", "outside"],
    );
    assert_mentions(
        &try_solve(MAZE, |request| request.order = Some("uurd".to_owned()))
            .unwrap_err()
            .to_string(),
        &["once"],
    );
}

#[test]
fn scenarios_are_judged_and_a_bad_one_stops_no_other() {
    let scenarios = "version 1\n0\tmy map\t3\t2\t0\t0\t2\t1\t2.41421356\n0 m 3 2 0 0 9 0 2\n\n0 m 3 2 0 0 2 0 2.5\n";
    let (mut request, mut lines) = (RouteRequest::new("astar"), Vec::new());
    request.diagonal = true;
    let (map, scenarios) = (Source::new("...\n...".as_bytes()), Source::new(scenarios.as_bytes()));
    let keep = |line| (lines.push(line), ControlFlow::Continue(())).1;
    let summary = Api::new().maze_scenarios(&request, map, scenarios, keep).unwrap();
    assert_eq!((summary.count, summary.right, summary.wrong, summary.errors), (3, 1, 1, 1));
    assert_eq!(
        lines.iter().map(|line| line.correct).collect::<Vec<_>>(),
        [Some(true), None, Some(false)]
    );
    assert_mentions(lines[1].error.as_ref().unwrap(), &["line 3", "outside"]);
}

#[test]
fn the_pictures_show_the_walls_and_the_route() {
    let draw = |format: &str| {
        try_solve(MAZE, |request| request.format = Some(format.to_owned()))
            .unwrap()
            .drawing
            .unwrap()
    };
    let Drawing::Svg(svg) = draw("SVG") else { panic!() };
    assert_mentions(
        &svg,
        &[
            "viewBox=\"0 0 5 5\"",
            "points=\"1.5,1.5 2.5,1.5 3.5,1.5 3.5,2.5",
            "M0 2h3v1h-3z",
            ">E</text>",
        ],
    );

    let file = draw("png");
    let mut reader = png::Decoder::new(std::io::Cursor::new(file.bytes())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as usize;
    let middle =
        |x: usize, y: usize| pixels[(2 * y + 1) * side / 10 * side + (2 * x + 1) * side / 10];
    assert!(
        middle(0, 0) == middle(2, 2)
            && middle(2, 1) == middle(3, 2)
            && middle(2, 1) != middle(2, 2)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_file_is_answered_or_refused(
        sample in prop::sample::select(vec![MAZE, MAP, MOUSE, "time: 9\nS, 0, 1\n[0, 0, E]\n", "é\n █ s$\n █+!e\n"]),
        edits in prop::collection::vec((0..200_usize, 0..200_usize, 0..12_usize, 0..5_usize), 1..4),
        format in prop::sample::select(vec!["text", "svg", "png"]),
        agent in prop::sample::select(vec!["backtracking", "astar", "best-score"]),
    ) {
        let mut letters: Vec<char> = sample.chars().collect();
        for (to, from, removed, copied) in edits {
            let to = to % (letters.len() + 1);
            letters.splice(to..(to + removed).min(letters.len()), sample.chars().cycle().skip(from).take(copied));
        }
        let answer = try_solve(String::from_iter(letters), |request| {
            (request.agent, request.format, request.diagonal) = (Some(agent.to_owned()), Some(format.to_owned()), true);
            if sample == MAP {
                mark_ends(request);
            }
        });
        match answer {
            Ok(reply) => prop_assert_eq!(reply.found, !reply.path.is_empty()),
            Err(error) => prop_assert!(!error.to_string().contains("<maze-")),
        }
    }
}
