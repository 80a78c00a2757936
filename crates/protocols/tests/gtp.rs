//! GTP, as dialogues.

use langkah_protocols::gtp::Engine;

fn answers(game: &str, commands: &str) -> Vec<String> {
    let mut output = Vec::new();
    Engine::new(game, "engine:nodes=20000", 0)
        .unwrap()
        .serve(commands.as_bytes(), &mut output)
        .unwrap();
    String::from_utf8(output)
        .unwrap()
        .split_terminator("\n\n")
        .map(|answer| answer.trim_end().to_owned())
        .collect()
}

#[track_caller]
fn dialogue(game: &str, exchanges: &[(&str, &str)]) {
    let commands: String = exchanges.iter().map(|(command, _)| format!("{command}\r\n")).collect();
    let answers = answers(game, &commands);
    assert_eq!(
        exchanges
            .iter()
            .map(|(command, _)| *command)
            .zip(answers.iter().map(String::as_str))
            .collect::<Vec<_>>(),
        exchanges
    );
}

/// Commands that put stones on a board, given as rows from the top.
fn set_up(rows: &str) -> String {
    let mut commands = format!("boardsize {}\n", rows.split('/').count());
    for (row, stones) in rows.rsplit('/').enumerate() {
        for (column, stone) in
            "abcdefghj".chars().zip(stones.chars()).filter(|&(_, stone)| stone != '.')
        {
            commands +=
                &format!("play {} {column}{}\n", if stone == 'x' { 'b' } else { 'w' }, row + 1);
        }
    }
    commands
}

#[test]
fn ids_comments_and_failures_follow_the_specification() {
    dialogue(
        "go",
        &[
            ("7 protocol_version # why", "=7 2"),
            ("\n# only a comment\nknown_command\tundo", "= true"),
            ("known_command fly", "= false"),
            ("8 fly", "?8 unknown command"),
            ("9", "?9 syntax error"),
            ("boardsize 25", "? unacceptable size"),
            ("boardsize nine", "? syntax error"),
            ("komi nan", "? syntax error"),
            ("undo", "? cannot undo"),
            ("play B E5", "="),
            ("play white e5", "? illegal move"),
            ("play w t19", "? illegal move"),
            ("play w e4=x", "? syntax error"),
            ("play red a1", "? syntax error"),
            ("\0play", "? syntax error"),
            ("loadsgf no-such-file.sgf", "? cannot load file"),
            ("fixed_handicap 2", "? board not empty"),
            ("final_status_list alive", "= E5"),
            ("undo", "="),
            ("fixed_handicap 10", "? invalid number of stones"),
            ("set_free_handicap a1 a1", "? bad vertex list"),
            ("fixed_handicap 5", "= C3 G7 C7 G3 E5"),
            ("undo", "? cannot undo"),
        ],
    );
    assert_eq!(answers("go", "quit\nname"), ["="]);
    assert_eq!(answers("go:size=5", "place_free_handicap 24")[0].split(' ').count(), 25);
}

#[test]
fn every_listed_command_is_known() {
    for game in ["go", "othello"] {
        let commands = answers(game, "list_commands")[0][2..]
            .replace("quit\n", "")
            .replace("grhino-auto_play\n", "");
        assert!(!answers(game, &commands).concat().contains("unknown command"));
    }
}

#[test]
fn ko_holds_through_undo_and_either_colour_may_move() {
    let commands = set_up("...../.xo../xo.o./.xo../.....")
        + "play b c3\nplay w b3\nplay w e5\nundo\nplay w b3\nundo\nplay b c3";
    assert_eq!(
        answers("go", &commands)[8..],
        ["=", "? illegal move", "=", "=", "? illegal move", "=", "="]
    );
    let twice = answers(
        "go",
        "time_settings 0 1 1\ntime_left b 1 1\nreg_genmove b\ngenmove b\ngenmove b\nundo\nundo\nundo",
    );
    assert!(
        twice[2..5].iter().all(|answer| answer.len() == 4) && twice[7] == "? cannot undo",
        "{twice:?}"
    );
}

#[test]
fn the_count_takes_off_dead_stones_and_leaves_a_seki() {
    let questions = "komi 0.5\nfinal_status_list dead\nfinal_status_list seki\nfinal_score";
    let last = |rows| {
        answers("go", &(set_up(rows) + questions))
            .into_iter()
            .rev()
            .take(3)
            .rev()
            .collect::<Vec<_>>()
    };
    assert_eq!(
        last("...xo../...xo../...xo.x/...xo../.o.xo../...xo../...xo.."),
        ["= B3\nG5", "=", "= B+6.5"]
    );
    // White's four stones and the black wall round them share their last two liberties.
    assert_eq!(
        last(".oooo.x/xxxxxxx/ooooooo/......./......./......./......."),
        ["=", "= A6 B6 C6 D6 E6 F6 G6 G7\nB7 C7 D7 E7", "= W+31.5"]
    );
}

#[test]
fn a_lost_game_is_resigned_and_the_board_stays_as_it_was() {
    let commands = set_up(".x.xo.o/.x.xoo./xxxxo.o/.xx.oo./xx.xo.o/.xxxoo./.x.xo.o")
        + "komi 0.5\nshowboard\ngenmove w\nshowboard";
    let answers = answers("go", &commands);
    let [.., before, choice, after] = &answers[..] else { panic!() };
    assert_eq!((choice.as_str(), after), ("= resign", before));
}

#[test]
fn control_characters_are_dropped_and_a_tab_is_a_space() {
    assert_eq!(answers("go", "known_\rcom\x0cmand\tqu\x0bit\n\x01\n"), ["= true"]);
}

#[test]
fn a_ridiculous_komi_is_accepted() {
    assert_eq!(answers("go", "komi -1e9\nfinal_score"), ["=", "= B+1000000000"]);
}

#[test]
fn a_file_is_loaded_up_to_a_move() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/game.sgf");
    std::fs::write(path, "(;SZ[5]KM[0.5];B[cc];W[aa];B[bb])").unwrap();
    let answers = answers(
        "go",
        &format!("loadsgf {path} 3\nplay b b4\nundo\nundo\nfinal_status_list alive\nplay b f1"),
    );
    assert_eq!(answers, ["= black", "=", "=", "=", "= C3", "? illegal move"]);
}

/// GRhino gives the same answers, but that it refuses the pass.
#[test]
fn othello_passes_by_itself() {
    let board = format!("grhino-setup_board XO{0}XO{1} X", "-".repeat(54), "-".repeat(6));
    dialogue(
        "othello",
        &[
            ("set_game Othello", "="),
            ("set_game Go", "? unsupported game"),
            ("boardsize 6", "? unacceptable size"),
            ("play b pass", "? illegal move"),
            ("play w d3", "? illegal move"),
            ("final_score", "? cannot score"),
            (&board, "="),
            ("play b c1", "="),
            ("genmove w", "= pass"),
            ("play w pass", "="),
            ("genmove b", "= C8"),
            ("grhino-show_history", "= C1 pass C8"),
            ("undo", "="),
            ("undo", "="),
            ("undo", "? cannot undo"),
        ],
    );
}

#[test]
fn kgs_names_the_rules_and_the_clock() {
    dialogue(
        "go:size=9",
        &[
            ("komi 0.5", "="),
            ("fixed_handicap 2", "= C3 G7"),
            ("final_score", "= B+80.5"),
            ("kgs-rules chinese", "="),
            ("final_score", "= B+78.5"),
            ("kgs-rules aga", "="),
            ("final_score", "= B+79.5"),
            ("kgs-rules japanese", "="),
            ("final_score", "= B+78.5"),
            ("kgs-rules ludo", "? unknown rules"),
            ("kgs-time_settings none", "="),
            ("kgs-time_settings absolute 60", "="),
            ("kgs-time_settings byoyomi 60 10 3", "="),
            ("kgs-time_settings canadian 60", "? syntax error"),
        ],
    );
}

#[test]
fn cleanup_takes_the_dead_stones_off_before_it_passes() {
    let stones = "set_free_handicap c1 c2 c3 c4 c5 d1 d2 d3 d4 d5 e2 e4\nplay w a3\nplay b b3\nplay w pass\n";
    let start = format!("komi 0.5\nkgs-rules japanese\n{stones}");
    assert_eq!(answers("go:size=5", &format!("{start}genmove b\n")).last().unwrap(), "= pass");
    let said = answers(
        "go:size=5",
        &format!("{start}{}showboard\n", "kgs-genmove_cleanup b\nplay w pass\n".repeat(6)),
    );
    assert!(!said.last().unwrap().contains('O') && said[said.len() - 3] == "= pass", "{said:?}");
}

/// Black gives two stones and takes one back, which only superko forbids.
#[test]
fn play_takes_what_simple_ko_allows() {
    let start = "play b b5\nplay b d5\nplay w a4\nplay w b4\nplay b c4\nplay b a5\nplay w c5\n";
    assert_eq!(answers("go:size=5", &format!("{start}play b b5\n")).last().unwrap(), "=");
    let ko = "play b a2\nplay b b1\nplay w b2\nplay w c1\nplay w a1\nplay b b1\n";
    assert_eq!(answers("go:size=5", ko)[4..], ["=", "? illegal move"]);
}

#[test]
fn an_analysis_runs_until_the_next_command() {
    let said = answers(
        "go",
        "7 lz-analyze w interval 1 allow w a1,b2 1\nname\nlz-analyze 1 nonsense\nlz-genmove_analyze b 50\n",
    );
    let (head, reports) = said[0].split_once('\n').unwrap();
    let words: Vec<_> = reports.lines().last().unwrap().split(' ').collect();
    assert!(
        head.trim() == "=7" && words[..2] == ["info", "move"] && ["A1", "B2"].contains(&words[2]),
        "{said:?}"
    );
    assert_eq!(
        [3, 5, 7, 9, 11, 13].map(|index| words[index]),
        ["visits", "winrate", "prior", "lcb", "order", "pv"]
    );
    assert_eq!(said[1..3], ["= Langkah", "? syntax error"]);
    assert!(
        said[3].contains("\ninfo move ") && said[3].lines().last().unwrap().starts_with("play "),
        "{said:?}"
    );
}
