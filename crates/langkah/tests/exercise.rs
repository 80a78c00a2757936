//! Questions, keys and marks.

use std::collections::HashSet;

use crate::common::assert_mentions;
use langkah::lab::{Exercise, ExerciseReply, ExerciseRequest, Mark, MarkReply, MarkRequest};
use langkah::{Api, Source};

const RUSSELL_AND_NORVIG: &str = "A[B[3,12,8],C[2,4,6],D[14,5,2]]";

pub const KINDS: [&str; 9] = [
    "minimax",
    "alphabeta",
    "negamax",
    "expectimax",
    "backtracking",
    "bfs",
    "astar",
    "greedy",
    "branch-and-bound",
];

pub fn own(kind: &str, position: &str) -> Exercise {
    let mut request = ExerciseRequest::new(kind);
    request.position = Some(position.to_owned());
    Api::new().exercise(&request).unwrap().set
}

pub fn mark(set: &Exercise, answer: &str) -> Mark {
    let mut request = MarkRequest::new(set.clone());
    request.answer = Some(answer.to_owned());
    Api::new().mark(&request, None).unwrap().marks.remove(0)
}

pub fn mark_table(set: &Exercise, table: impl AsRef<[u8]>) -> MarkReply {
    let mut request = MarkRequest::new(set.clone());
    request.formats = vec!["csv".to_owned()];
    Api::new().mark(&request, Some(Source::new(table.as_ref()))).unwrap()
}

pub fn class(kind: &str, difficulty: &str, students: usize, seed: u64) -> ExerciseReply {
    let mut request = ExerciseRequest::new(kind);
    (request.difficulty, request.students, request.seed) =
        (Some(difficulty.to_owned()), Some(students), seed);
    (request.key, request.formats) = (true, vec!["csv".to_owned()]);
    Api::new().exercise(&request).unwrap()
}

#[test]
fn each_student_has_another_question_and_the_key_gets_full_marks() {
    for kind in KINDS {
        for difficulty in ["easy", "medium", "hard"] {
            let made = class(kind, difficulty, 25, 1);
            assert_eq!(
                made.questions
                    .iter()
                    .map(|question| &question.position)
                    .collect::<HashSet<_>>()
                    .len(),
                25
            );
            assert_eq!(made.questions[..3], class(kind, difficulty, 3, 1).questions);
            assert_ne!(made.questions[0], class(kind, difficulty, 1, 2).questions[0]);
            let marks = mark_table(&made.set, made.files.get("csv").unwrap()).marks;
            assert!(marks.len() == 25 && marks.iter().all(|mark| mark.correct), "{marks:?}");
            // There is always something to cut, and somewhere to step back from.
            assert!(
                made.questions.iter().all(|question| !question
                    .answer
                    .as_ref()
                    .unwrap()
                    .contains("=none"))
            );
        }
    }
}

#[test]
fn a_size_is_kept_and_a_sheet_gives_nothing_away() {
    let mut request = ExerciseRequest::new("alpha-beta");
    (request.depth, request.branching, request.formats) =
        (Some(3), Some(3), vec!["text".to_owned(), "html".to_owned()]);
    let reply = Api::new().exercise(&request).unwrap();
    assert_eq!(
        (reply.questions[0].position.matches(',').count() + 1, &reply.questions[0].answer),
        (27, &None)
    );
    for format in ["text", "html"] {
        let sheet = String::from_utf8_lossy(reply.files.get(format).unwrap());
        assert!(
            ["≤", "[cut]", "[best]", "#b91c1c", "stroke=\"#0950aa", " → "]
                .iter()
                .all(|sign| !sheet.contains(sign)),
            "{sheet}"
        );
    }
}

#[test]
fn missing_and_extra_cuts_are_marked_and_the_first_mistake_is_explained() {
    let set = own("alphabeta", RUSSELL_AND_NORVIG);
    for right in [
        "value=3, move=B, cuts=5 6",
        "A=3; langkah: 1; cuts: 5-6; B=3, C<=2, D=2",
        "value=3 move=A→B cuts=(6), (5) C=3",
    ] {
        assert_eq!(mark(&set, right).first_mistake, None, "{right}");
    }
    let both = mark(&set, "value=3, move=B, cuts=6 9");
    assert_eq!(
        (both.score, both.out_of, &both.missing_cuts[..], &both.extra_cuts[..]),
        (2, 3, &[5][..], &[9][..])
    );
    assert_mentions(&both.first_mistake.unwrap(), &["Leaf 5 is never visited", "2 ≤ α = 3"]);
    for (answer, words) in [
        ("value=3, move=B, cuts=5 6 8 9", &["Leaf 8 is visited", "α = 3 and β = 14"][..]),
        ("value=12, move=D, cuts=none, B=12", &["B is 3, not 12", "smallest", "3, 12, 8"]),
        ("value=3, move=D, cuts=5 6", &["does not choose D, which is worth 2"]),
        ("value=3, move=B, cuts=5 6, C>=2", &["C is ≤ 2"]),
        ("value=3, move=B", &["\"cuts\""]),
        ("value=x, move=B, cuts=5 6", &["not a number"]),
        ("value=3, move=B, cuts=10", &["1 to 9"]),
    ] {
        assert_mentions(&mark(&set, answer).first_mistake.unwrap(), words);
    }
}

#[test]
fn a_node_has_its_fail_soft_or_fail_hard_value_and_nothing_between() {
    // C returns 2 with α = 5. Below E, G returns 9 with β = 6.
    let set = own("alphabeta", "A[B[5,8],C[15,2],E[F[6,1],G[9,0]]]");
    let is_right = |more| mark(&set, &format!("value=6, move=E, cuts=8, {more}")).correct;
    for right in ["C=2", "C=5", "C<=2", "C<=5", "G=9", "G=6", "G>=6", "G.alpha=9", "G.alpha=6"] {
        assert!(is_right(right), "{right}");
    }
    for wrong in ["C=3", "C<=4", "C>=2", "G=7", "G<=9", "B<=5", "F>=6", "G.alpha=8"] {
        assert!(!is_right(wrong), "{wrong}");
    }
    assert!(!mark(&set, "A<=6, move=E, cuts=8").correct);
}

#[test]
fn equal_moves_and_rounded_means_are_right() {
    assert!(mark(&own("minimax", "A[B[3,4],C[5,3]]"), "value=3 move=C").correct);
    // C looks as good as B to alpha-beta, and is not.
    assert!(!mark(&own("alphabeta", "A[B[10],C[10,0]]"), "value=10 move=C cuts=3").correct);
    let set = own("expectimax", "A[B[1/3:1,2/3:2],C[0.5:1,0.5:2]]");
    assert!(
        ["1,67", "5/3", "1.66"]
            .iter()
            .all(|value| mark(&set, &format!("value={value}; move=B")).correct)
    );
    assert_mentions(
        &mark(&set, "value=1.5 move=B B=1.5").first_mistake.unwrap(),
        &["1/3 × 1 + 2/3 × 2"],
    );
}

#[test]
fn a_maze_is_marked_by_its_route_and_its_dead_nodes() {
    let set = own("maze", "S..\n.##\n..E");
    for right in
        ["nodes=7 route=ddrr dead=(1,0) (2,0)", "simpul=7; rute=(0,1) (0,2) (1,2) (2,2); mati=2, 3"]
    {
        assert_eq!(mark(&set, right).first_mistake, None, "{right}");
    }
    assert_mentions(
        &mark(&set, "nodes=5 route=ddrr dead=none").first_mistake.unwrap(),
        &["include (2,0)"],
    );
    assert_mentions(
        &mark(&set, "nodes=7 route=ddrr dead=2 3 order=(0,0) (0,1)").first_mistake.unwrap(),
        &["cell 2 is (1,0)", "go right"],
    );
}

#[test]
fn a_table_is_read_as_spreadsheets_save_it_and_a_bad_row_costs_no_other() {
    let mut request = ExerciseRequest::new("alphabeta");
    request.position = Some(RUSSELL_AND_NORVIG.to_owned());
    request.names = ["Student Ä", "007", "=cmd()", "Absent"].map(String::from).into();
    let set = Api::new().exercise(&request).unwrap().set;
    let table = "Quiz 1\r\n\r\nNama;Nilai;Move;Cuts;Remark\r\nstudent  ä;3;B;5, 6;x\r\nNobody;3;B;5 6\r\n7;3,0;b;5\r\n'=cmd();3;B;5 6\r\n";
    let utf16: Vec<u8> = "\u{feff}"
        .encode_utf16()
        .chain(table.replace(';', "\t").encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [table.as_bytes(), &utf16] {
        let reply = mark_table(&set, bytes);
        assert_eq!(reply.marks.iter().map(|mark| mark.score).collect::<Vec<_>>(), [3, 2, 3, 0]);
        assert_mentions(&reply.errors.concat(), &["line 5", "Nobody"]);
        assert_mentions(&reply.notes.concat(), &["Remark"]);
        assert_mentions(
            &String::from_utf8_lossy(reply.files.get("csv").unwrap()),
            &["\n'=cmd(),1,3,3", "007,1,2,3,cuts,6,,"],
        );
    }
    assert_eq!(mark_table(&set, "student,value,move,cuts\n7.0,3.0,B,5 6\n").marks[1].score, 3);
    assert_mentions(
        &mark_table(&set, "student,value,move,cuts\n007,3,B,5,6\n").errors[0],
        &["more cells"],
    );
}

#[test]
fn a_stored_set_of_version_1_opens() {
    let stored = include_str!("samples/exercise-1.json");
    let set = Api::new().exercise_open(Source::new(stored.as_bytes())).unwrap();
    assert_eq!(
        serde_json::to_value(&set).unwrap(),
        serde_json::from_str::<serde_json::Value>(stored).unwrap()
    );
    let marks = mark_table(
        &set,
        "student,question,answer\n1,1,value=10 move=B cuts=none\n2,1,value=4 move=B cuts=4\n",
    )
    .marks;
    assert!(marks.iter().all(|mark| mark.correct), "{marks:?}");
    let later = stored.replace("\"version\": 1", "\"version\": 3, \"new\": 0");
    assert_mentions(
        &Api::new().exercise_open(Source::new(later.as_bytes())).unwrap_err().to_string(),
        &["version", "up to 2"],
    );
}

#[test]
fn a_stored_set_of_version_2_opens() {
    let stored = include_str!("samples/exercise-2.json");
    let set = Api::new().exercise_open(Source::new(stored.as_bytes())).unwrap();
    assert_eq!(
        serde_json::to_value(&set).unwrap(),
        serde_json::from_str::<serde_json::Value>(stored).unwrap()
    );
    // Levitin's example of the knapsack, whose best solution is the items 1 and 3.
    let marks = mark_table(&set, "NIM,taken,value,nodes\n101,\"(1,0,1,0)\",65,7\n").marks;
    assert!(marks[0].correct && marks[0].class.as_deref() == Some("A"), "{marks:?}");
    assert_eq!(serde_json::to_value(own("minimax", "[1,2]")).unwrap()["version"], 1);
}

fn part<'a>(answer: &'a str, name: &str) -> &'a str {
    answer.split("; ").find_map(|part| part.strip_prefix(name)?.strip_prefix('=')).unwrap()
}

/// The rules of the sheets, followed as a student would.
#[test]
fn the_keys_of_bfs_and_a_star_follow_from_the_sheets() {
    for kind in ["bfs", "astar"] {
        for question in class(kind, "hard", 30, 3).questions {
            let rows: Vec<_> = question.position.lines().map(str::as_bytes).collect();
            let find = |letter| {
                (0..rows.len())
                    .find_map(|y| Some((rows[y].iter().position(|&own| own == letter)?, y)))
                    .unwrap()
            };
            let (start, exit) = (find(b'S'), find(b'E'));
            let (mut live, mut costs, mut order) =
                (vec![start], std::collections::HashMap::from([(start, 0)]), Vec::new());
            while order.last() != Some(&exit) {
                let f = |&index: &usize| {
                    costs[&live[index]]
                        + live[index].0.abs_diff(exit.0)
                        + live[index].1.abs_diff(exit.1)
                };
                let (x, y) = live.remove(if kind == "bfs" {
                    0
                } else {
                    (0..live.len()).rev().min_by_key(f).unwrap()
                });
                order.push((x, y));
                let cost = costs[&(x, y)] + 1;
                for next in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)] {
                    if rows[next.1][next.0] != b'#'
                        && costs.get(&next).is_none_or(|&known| cost < known)
                    {
                        costs.insert(next, cost);
                        live.retain(|&cell| cell != next);
                        live.push(next);
                    }
                }
            }
            let (answer, cells) = (
                question.answer.unwrap(),
                order.iter().map(|(x, y)| format!("({x},{y})")).collect::<Vec<_>>(),
            );
            assert_eq!(
                [part(&answer, "order"), part(&answer, "nodes"), part(&answer, "value")],
                [cells.join(" "), cells.len().to_string(), costs[&exit].to_string()]
            );
        }
    }
}

#[test]
fn the_keys_of_the_knapsack_follow_from_the_sheets() {
    for kind in ["greedy", "branch-and-bound"] {
        for question in class(kind, "hard", 30, 3).questions {
            let lists: Vec<Vec<u64>> = question
                .position
                .split('=')
                .skip(1)
                .map(|list| list.split(['+', ',']).filter_map(|word| word.parse().ok()).collect())
                .collect();
            let (room, mut items): (_, Vec<_>) =
                (lists[0][0], lists[1].iter().copied().zip(lists[2].iter().copied()).collect());
            items.sort_by_key(|&(weight, profit)| std::cmp::Reverse(profit / weight));
            let (_, greedy) = items.iter().fold((0, 0), |(w, p), item| {
                if w + item.0 <= room { (w + item.0, p + item.1) } else { (w, p) }
            });
            let bound = |&(level, w, p): &(usize, u64, u64)| {
                p + items.get(level).map_or(0, |next| (room - w) * next.1 / next.0)
            };
            let (mut live, mut best, mut nodes) = (vec![(0, 0, 0)], None, 1);
            while let Some(index) = (0..live.len()).max_by_key(|&index| bound(&live[index])) {
                let (level, w, p) = live.remove(index);
                for child in
                    [(level + 1, w + items[level].0, p + items[level].1), (level + 1, w, p)]
                        .into_iter()
                        .filter(|child| child.1 <= room)
                {
                    nodes += 1;
                    if child.0 == items.len() {
                        best = best.max(Some(child.2))
                    } else {
                        live.push(child)
                    }
                }
                live.retain(|node| Some(bound(node)) > best);
            }
            let (answer, best) = (question.answer.unwrap(), best.unwrap());
            let wanted = if kind == "greedy" {
                [("value", greedy), ("best", best)]
            } else {
                [("value", best), ("nodes", nodes)]
            };
            assert!(
                greedy < best
                    && wanted
                        .iter()
                        .all(|(name, number)| part(&answer, name) == number.to_string()),
                "{answer}: {wanted:?}"
            );
        }
    }
}

#[test]
fn negamax_has_each_value_from_the_side_that_moves() {
    let set = own("negamax", RUSSELL_AND_NORVIG);
    assert!(mark(&set, "value=3 move=B cuts=5 6 B=-3 C>=-2 D=-2").correct);
    assert_mentions(
        &mark(&set, "value=3 move=B cuts=5 6 B=3").first_mistake.unwrap(),
        &["-3, not 3", "negated"],
    );
}

#[test]
fn what_cannot_be_set_is_named() {
    let refusal =
        |request: &str| Api::new().json(&format!(r#"{{"command":"exercise",{request}}}"#));
    assert_mentions(&refusal(r#""kind":"maze","size":[5,5],"students":30"#), &["only 4 different"]);
    assert_mentions(&refusal(r#""kind":"minimax","depth":5,"branching":3"#), &["243 leaves"]);
    assert_mentions(&refusal(r#""kind":"minimax","names":["a","A "]"#), &["twice"]);
    assert_mentions(&refusal(r#""kind":"minimax","size":[9,9]"#), &["size does not apply"]);
    assert_mentions(&refusal(r#""kind":"sudoku""#), &["sudoku", "expectimax"]);
}
