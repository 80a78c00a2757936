//! Trees and mazes, in the forms that courses and their students write.

use crate::common::*;
use langkah::maze::{Legend, RouteReply, RouteRequest};
use langkah::{Api, Error, Source};

#[test]
fn a_tree_reads_alike_from_a_file_and_as_a_position() {
    for (text, value) in [
        (r#"{"A": {"B": {"D": 6, "E": 9}, "C": {"F": 2, "G": 8}}}"#, 6.0),
        (r#"{"L": [6, 9], "R": [2, 8]}"#, 6.0),
        ("{'A': ['B', 'C'], 'B': [6, 9], 'C': [2, 8]}", 6.0),
        ("['A', ['B', ('D', 6), ('E', 9)], ['C', ('F', 2), ('G', 8)]]", 6.0),
        (r#"tree = ["A", [["B", [6, 9]], ["C", [2, 8]],]]"#, 6.0),
        ("A\n  B\n    6\n    9\n  C\n    2\n    8\n", 6.0),
        ("[\n [6, float('inf')],  # left\n [2, 8],  # right\n]\n", 6.0),
        ("MAX[CHANCE[2,10],CHANCE[4,5]]", 6.0),
        ("[[(0.5,2),(0.5,6)],[(0.9,1),(0.1,51)]]", 6.0),
        ("[A [B [7] [3]] [C [5] [6]]]", 5.0),
        ("(A (B 6 9) (C 2 8))", 6.0),
        ("(setq tree '((6 9) (2 8)))", 6.0),
        ("int tree[2][2] = {{6,9},{2,8}};", 6.0),
        (
            "graph = {'A':['B','C'],'B':['D','E'],'C':[],'D':[],'E':[]}\nvalues = {'C':2,'D':6,'E':9}",
            6.0,
        ),
        ("graph = {'A':['B','C'],'B':['D','E']}\nvalues = {'A':0,'B':0,'C':2,'D':6,'E':9}", 6.0),
        (r#"{"is_max": false, "children": [{"children": [6, 9]}, {"children": [2, 8]}]}"#, 8.0),
        ("{'MIN1': ['MAX1', 'MAX2'], 'MAX1': [6, 9], 'MAX2': [2, 8]}", 8.0),
        ("MAX\n  CHANCE\n    0.9: 1\n    10%: 100\n  CHANCE\n    1/2 20\n    0.5 30", 25.0),
        ("MAX\n  CHANCE\n    D = 1 (p=0.9)\n    (0.1, 100)\n  5", 10.9),
        ("values = {'D': 6, 'E': 9, 'C': 2}\ntree = {'A': ['B', 'C'], 'B': ['D', 'E']}", 6.0),
        ("A -> B, C\nB -> D, E\nC = 2\nD = 6\nE = 9", 6.0),
        ("A B\nA C\nB D\nB E\nC 2\nD 6\nE 9", 6.0),
        ("A-B\nA-C\nB 6 9\nC -2 8", 6.0),
        ("parent,child,value\nA,B,\nA,C,2\nB,D,6\nB,E,9", 6.0),
        ("graph TD\n  A((MAX)) --> B & C[2]\n  B --> D[6]\n  B -->|right| E((9))", 6.0),
        (
            "succs = dict(A=dict(a1='B', a2='C'), B=dict(b1='B1', b2='B2'), C=dict(c1='C1', c2='C2'))\n\
             utils = dict(B1=6, B2=9, C1=2, C2=8)",
            6.0,
        ),
        (
            "digraph {\n A -> B; A -> C; B -> D; B -> E;\n C [label=\"2\"]; D [label=\"6\"]; E [label=\"9\"];\n}",
            6.0,
        ),
        (
            r#"{"name": "A", "children": [{"children": [{"value": 6}, {"value": 9}]}, {"value": 2}]}"#,
            6.0,
        ),
    ] {
        for setup in [
            at("tree", text),
            open("tree", text).setup,
            open("tree", format!("\u{feff}{}", text.replace('\n', "\r\n"))).setup,
        ] {
            let reply = best(setup, "expectimax");
            assert!((reply.max_value.or(reply.value).unwrap() - value).abs() < 1e-9, "{text}");
        }
    }
    let named = open("tree", "[A [B [7] [3]] [C [5] [6]]]");
    assert_mentions(&named.notes.concat(), &["A[B[7,3],C[5,6]]"]);
    assert_eq!(best(named.setup, "minimax").nodes, 7);
}

#[test]
fn a_name_that_runs_over_two_lines_is_written_on_one() {
    let written = |text: &str| show(at("tree", text)).position;
    let first = written("[[x,1/2:[4,9]],\"A --> B\nC[2]\":2]");
    assert!(first.contains("\"A --> B C[2]\":2"), "{first}");
    assert_eq!(written(&first), first);
}

#[test]
fn an_arrow_in_a_quoted_name_is_not_an_edge() {
    let tree = "\"a->\"[4,9]";
    assert_eq!(show(at("tree", tree)).position, tree);
}

#[test]
fn a_tree_that_is_in_doubt_names_the_remedy() {
    assert_mentions(
        &best(open("tree", "scores = [4, 8, 1, 9, 2, 7, 3, 6]\n").setup, "minimax").notes.concat(),
        &["tree:branching=2", "gives 8"],
    );
    assert_mentions(&refusal(at("tree", "{0: [1, 2], 1: [3, 4], 2: [5, 6]}")), &["no value"]);
    refusal(at("tree", "A -> B\nB -> A"));
    refusal(at("tree", "[3,[1,2],[]]"));
    assert_mentions(&refusal(at("tree", "A -> B, C\nB = 3,5\nC = 4")), &["decimals"]);
}

fn route(text: &str, legend: Option<&str>) -> Result<RouteReply, Error> {
    let mut request = RouteRequest::new("bfs");
    request.marks.legend = legend.and_then(Legend::new);
    Api::new().maze_solve(&request, Source::new(text.as_bytes()))
}

fn steps(reply: &RouteReply) -> Option<usize> {
    reply.path.len().checked_sub(1)
}

#[test]
fn a_maze_of_a_known_course_says_how_it_was_read() {
    for (text, length, words) in [
        ("+++++\n+S  +\n+++ +\n+E  +\n+++++", Some(6), "wall=+"),
        ("#####\n#A  #\n### #\n#B  #\n#####", Some(6), "start=A"),
        ("%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%", Some(6), "start=P"),
        ("XXXXX\nXS  X\nXXX X\nXE  X\nXXXXX", Some(6), "wall=X"),
        ("K R X\nX R X\nT R X", Some(4), "target=T"),
        ("1 1 1 1\n1 2 0 1\n1 1 3 1\n1 1 1 1", Some(2), "exit=3"),
        ("S#E\n.#.\n.#.\n2 2", None, "Line 4"),
        ("S\nF\nF\nF\nF\nH\nF\nH\nF\nF\nF\nH\nH\nF\nF\nG", Some(6), "4×4"),
        ("*****\n*S*G*\n*...*\n*****", Some(4), "wall=*"),
        ("SFFF\nFHFH\nFFFH\nHFFG", Some(6), "wall=H"),
        ("1 = jalan, 0 = tembok\nS 1 1\n0 0 1\nE 1 1", Some(6), "wall=0"),
        ("████████\n██S E ██\n████████", Some(2), "two characters"),
        ("2 2\n - - \n|S .|\n -   \n|F .|\n - - ", Some(3), "Line 1"),
        ("# ###\n#   #\n### #", Some(4), "gap in the border"),
        ("#####\n    #\n###\n#####", Some(5), "with floor"),
        ("| S | # | E |\n|---|---|---|\n| . | # | . |\n| . | . | . |", Some(6), ""),
        (
            "|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | S | 1 | E |\n| 1 | 0 | 0 | 0 |",
            Some(4),
            "numbers",
        ),
        (",A,B,C\n1,S,1,E\n2,0,1,0\n3,0,0,0", Some(6), "numbers"),
        ("  01234\n0 #####\n1 #S#E#\n2 #...#\n3 #####", Some(4), "numbers"),
        ("3 3\n0 0\n2 2\n0 1 0\n0 1 0\n0 0 0", Some(4), "numbers beside"),
        ("maze = [\n \"#####\",\n \"#S.E#\",\n \"#####\"\n]", Some(2), ""),
    ] {
        let reply = route(text, None).unwrap();
        assert_eq!(steps(&reply), length, "{text}");
        assert_mentions(&reply.notes.concat(), &[words]);
    }
    assert_mentions(
        &route("S.#\n#.#\n#.E\n\n###\n#.#\n###", None).unwrap_err().to_string(),
        &["line 5", "second grid"],
    );
    assert_mentions(
        &route("3 3\n0 0\n2 0\n0 1 0\n0 1 0\n0 0 0", None).unwrap_err().to_string(),
        &["--start 0,0 --exit 2,0"],
    );
}

#[test]
fn a_row_of_one_sign_is_no_rule_and_the_wall_is_not_taken_for_granted() {
    assert_eq!(
        steps(&route("-----\nS-X-G\nXXXXX", Some("wall=X,floor=-,start=S,exit=G")).unwrap()),
        Some(6)
    );
    assert_mentions(
        &route("0 1 0 0\n0 1 1 0\n0 0 1 0", None).unwrap_err().to_string(),
        &["--wall 0", "--start 0,0"],
    );
}

#[test]
fn the_legend_that_is_proposed_opens_the_maze() {
    for (text, length) in
        [("WWWWW\nWrooW\nWWWoW\nWcooW\nWWWWW", 6), ("1 1 1 1\n1 200 0 1\n1 1 201 1\n1 1 1 1", 2)]
    {
        let error = route(text, None).unwrap_err();
        let legend = serde_json::to_value(&error).unwrap()["legend"].as_str().unwrap().to_owned();
        assert_mentions(&error.to_string(), &["--legend", &legend]);
        assert_eq!(steps(&route(text, Some(&legend)).unwrap()), Some(length), "{legend}");
    }
}
