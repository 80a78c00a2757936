//! Class lists and tables of answers, as lecturers have them.

use crate::common::assert_mentions;
use crate::exercise::{mark_table, own};
use crate::workbook;
use langkah::lab::{Exercise, ExerciseRequest, MarkRequest};
use langkah::{Api, Source};

const TREE: &str = "A[B[4,9,7],C[1,5,6]]";

/// Each student as `number|name|class`.
fn students(file: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let list =
        Api::new().class_list(Source::new(file.as_ref())).map_err(|error| error.to_string())?;
    assert_eq!(list.notes.len(), 1);
    Ok(list
        .students
        .into_iter()
        .map(|own| {
            [own.number.unwrap_or_default(), own.name, own.class.unwrap_or_default()].join("|")
        })
        .collect())
}

fn class_of(list: &str, position: Option<&str>, questions: Option<usize>) -> Exercise {
    let mut request = ExerciseRequest::new("alphabeta");
    request.roster = Api::new().class_list(Source::new(list.as_bytes())).unwrap().students;
    (request.position, request.questions) = (position.map(str::to_owned), questions);
    Api::new().exercise(&request).unwrap().set
}

/// A number stays one, and `@` comes before a date's serial number.
fn sheet(rows: &[&[&str]]) -> Vec<u8> {
    let cell = |cell: &&str| match cell.strip_prefix('@') {
        Some(serial) => format!("<c s=\"1\"><v>{serial}</v></c>"),
        None if cell.parse::<f64>().is_ok() => format!("<c><v>{cell}</v></c>"),
        None => format!("<c t=\"inlineStr\"><is><t>{cell}</t></is></c>"),
    };
    workbook::with_rows(
        rows.iter()
            .map(|row| format!("<row>{}</row>", row.iter().map(cell).collect::<String>()))
            .collect::<String>()
            .as_bytes(),
    )
}

#[test]
fn a_class_list_has_numbers_names_and_classes() {
    for list in [
        "NIM,Nama\n101,Aa Bb\n102,Cc\n",
        "101 Aa Bb\n102 Cc",
        "NIM,Nama\n101,Aa Bb\n102,Cc\n\n,Bandung\n,Dosen",
        "1\t101\tAa Bb\n2\t102\tCc",
        "Last name,First name,ID number,Email address\nBb,Aa,101,a@example.org\n,Cc,102,c@example.org",
    ] {
        assert_eq!(students(list).unwrap(), ["101|Aa Bb|", "102|Cc|"], "{list}");
    }
    assert_eq!(students("Daftar Nama Mahasiswa;;;\r\n\r\nNo.;NIM;Nama Lengkap;Kelas\r\n1;007;Aa, S.T.;K1\r\n;;;\r\n").unwrap(), ["007|Aa, S.T.|K1"]);
    assert_eq!(
        students(sheet(&[&["Kelas A"], &["Nama", "NIM"], &["Aa", "135210000123"]])).unwrap(),
        ["135210000123|Aa|"]
    );
    assert_eq!(students("Student A\nBb, Cc\n").unwrap(), ["|Student A|", "|Bb, Cc|"]);
    assert_eq!(
        students("NIM;Nama\n-;-\n13,521,001;Aa\n7.0;Bb\n21.11.4001;Cc").unwrap(),
        ["13521001|Aa|", "7|Bb|", "21.11.4001|Cc|"]
    );
    assert_eq!(students("nama\nBb, Cc\n").unwrap(), ["|Bb, Cc|"]);
    for (list, words) in [
        ("NIM,Nama\n1.35E+11,Aa", "rounded"),
        ("NIM,Nama\n1,\"Aa\n2,Bb", "quote"),
        ("NIM,Nama\n\n1,Aa, S.T.", "line 3"),
    ] {
        assert_mentions(&students(list).unwrap_err(), &[words]);
    }
}

#[test]
fn answers_come_in_their_own_words_and_under_their_own_headings() {
    let set = own("alphabeta", TREE);
    for table in [
        "student,question,value,move,cuts\n1,1,A=4,B,leaf 5 and leaf 6",
        "Timestamp,Student,Question,Root value,Best move,Pruned leaves\n2026/01/02 10:00,1,1,4,B,5 6",
        "student,question,value,move,cuts,Nilai\n1,1,4,B,5 6,85",
        "Cap waktu;Skor;Nama;Nilai akar;Nilai akar [Skor];Langkah terbaik;Nomor daun yang dipangkas;Nilai B;Nilai\nx;0 / 3;1;4,0;0;simpul B;daun ke-5 sampai 6;4;85",
        "Surname,ID number,State,Grade/3.00,Response 1,Right answer 1\nAa,1,Finished,3.00,part 1: 4; part 2: B; part 3: 5; 6,part 1: 9",
        "Nama Depan,Nilai/3,Jawaban 1\n1,0,bagian 1: 4; bagian 2: B; bagian 3: 5; 6",
        "NIM,Soal 1\n1,\"nilai: 4, langkah: B, pangkas: 5-6\"",
    ] {
        let reply = mark_table(&set, table);
        assert!(
            reply.marks[0].correct && reply.marks[0].score == 3 && reply.errors.is_empty(),
            "{table}: {reply:?}"
        );
    }
    assert!(
        mark_table(&set, sheet(&[&["Name", "Value", "Move", "Cuts"], &["1", "4", "B", "5, 6"]]))
            .marks[0]
            .correct
    );
    let twice = Api::new().mark(
        &MarkRequest::new(set),
        Some(Source::new(&b"student,Best move,Your move\n1,B,C"[..])),
    );
    assert_mentions(&twice.unwrap_err().to_string(), &["Best move", "Your move"]);
}

#[test]
fn what_is_not_understood_is_set_aside_and_what_is_wrong_is_not() {
    let set = own("alphabeta", TREE);
    let row = |cells: &str| format!("student,value,move,cuts\n1,{cells}").into_bytes();
    for (table, words) in [
        (row("4,B,5-Jun"), "date"),
        (row("4,B,6/5/2026"), "date"),
        (sheet(&[&["student", "value", "move", "cuts"], &["1", "4", "B", "@46178"]]), "2026-06-05"),
        (row("four,B,5 6"), "not a number"),
        (row("1 2/3,B,5 6"), "not a number"),
        (row("4,B,2 daun: 5 6"), "daun"),
        (b"student,value,move,Jumlah daun yang dipangkas\n1,4,B,2".into(), "No column"),
        (row("4,the left one,5 6"), "not a child"),
        (b"student,value,move,Skipped\n1,4,B,5 6".into(), "No column"),
        (b"student,answer\n1,4 B 5 6".into(), "no name"),
        (b"student,answer\n1,value=4 move=B skipped=5 6".into(), "skipped"),
    ] {
        let reply = mark_table(&set, table);
        assert_mentions(reply.marks[0].set_aside.as_ref().unwrap(), &[words]);
        assert_mentions(&reply.notes.concat(), &["Line 2", "set aside"]);
        assert_mentions(&String::from_utf8_lossy(reply.files.get("csv").unwrap()), &["\n1,1,,3,"]);
    }
    for cells in ["5,B,5 6", "4,A,5 6", "4,B,"] {
        let mark = mark_table(&set, row(cells)).marks.remove(0);
        assert_eq!((mark.score, mark.set_aside), (2, None), "{cells}");
    }
}

#[test]
fn a_row_goes_to_the_one_student_that_it_fits() {
    let set = class_of("NIM,Nama\n101,Aa\n102,Aa\n103,Cc\n104,Dd", Some(TREE), None);
    let reply = mark_table(
        &set,
        "NIM,Nama,Email,value,move,cuts\n102,Aa,,4,B,5 6\n,Aa,,4,B,5 6\n101,Cc,,4,B,5 6\n,,104@example.org,4,B,5\n102,,,,,",
    );
    assert_eq!(reply.marks.iter().map(|mark| mark.score).collect::<Vec<_>>(), [0, 3, 0, 2]);
    assert_mentions(&reply.errors.concat(), &["line 3", "line 4", "more than one"]);
    assert_mentions(&reply.notes.concat(), &["No answer was found for: 101 Aa, 103 Cc"]);
}

#[test]
fn a_mistyped_number_takes_nobodys_mark() {
    let set = class_of("NIM,Nama\n101,Aa Bb\n102,Cc Dd", Some(TREE), None);
    let reply = mark_table(&set, "NIM,Nama,value,move,cuts\n101,aa,4,B,5 6\n101,Cc,9,C,1");
    assert!(reply.marks[0].correct);
    assert_mentions(&reply.errors.concat(), &["line 3", "Cc", "101 Aa Bb"]);
}

#[test]
fn a_route_is_read_as_it_is_written_or_set_aside() {
    let set = own("bfs", "#####\n#S..#\n#.#.#\n#..E#\n#####");
    let mark = |route: &str| {
        mark_table(&set, format!("student;value;route;nodes\n1;4 langkah;{route};8 simpul"))
            .marks
            .remove(0)
    };
    for route in ["1,1 2,1 3,1 3,2 3,3", "S (2,1) (3,1) (3,2) E", "R-R-D-D"] {
        assert!(mark(route).correct, "{route}");
    }
    assert!(["2R 2D", "1 2 4"].iter().all(|route| mark(route).set_aside.is_some()));
}

#[test]
fn a_variant_that_moodle_drew_is_marked_by_its_own_key() {
    let mut request = ExerciseRequest::default();
    (request.set, request.key) = (Some(class_of("Aa\nBb", None, Some(2))), true);
    let made = Api::new().exercise(&request).unwrap();
    let [_, _, first, second] =
        [0, 1, 2, 3].map(|index| made.questions[index].answer.clone().unwrap());
    let table = format!(
        "Name,Question 1,Response 1,Question 2,Response 2\nAa,[Langkah 2.2] Run,\"{second}\",[Langkah 2.1] Run,\"{first}\""
    );
    let marks = mark_table(&made.set, table).marks;
    assert_eq!(
        marks.iter().map(|mark| mark.correct).collect::<Vec<_>>(),
        [true, true, false, false]
    );
}

#[test]
fn a_table_that_cannot_be_read_names_its_cause() {
    let far = workbook::with_rows(b"<row r=\"1\"><c r=\"XFD1\"><v>1</v></c></row>");
    let packed = workbook::with_rows(&vec![b' '; 17 << 20]);
    let whole = sheet(&[&["Nama"], &["Aa"]]);
    for (file, words) in [
        (&far[..], "300 columns"),
        (&packed, "16 MB"),
        (&whole[..whole.len() / 2], "workbook"),
        (b"\xd0\xcf\x11\xe0\0", "old Excel"),
    ] {
        assert_mentions(&students(file).unwrap_err(), &[words]);
    }
}
