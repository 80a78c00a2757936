//! What a column holds, by the words of its heading, in English or Indonesian.

use langkah_core::text;

use super::Kind;
use super::answer::part_named;

/// What a column holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    Name,
    FirstName,
    LastName,
    /// A student's number.
    Number,
    /// An address or a user's name, which may begin with the number.
    Account,
    Class,
    /// The number of the question that the row answers.
    Question,
    /// The text of a question, as Moodle gives it beside the answer.
    QuestionText,
    /// A whole answer.
    Answer,
    Part(&'static str),
    /// The value of the node with this name.
    Node(String),
}

/// A heading that is understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub content: Content,
    /// The question that it names, where each has columns of its own.
    pub question: Option<usize>,
    /// Of two columns with the same content, the one with the lower rank is read.
    pub rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The name on our own form.
    Own,
    /// Another whole name.
    Exact,
    /// A heading that has a telling word.
    Keyword,
    /// A name with another meaning too: `Nilai` is also a grade, and `No` a row's number.
    Doubtful,
}

const WHOLE: &[(Content, &[&str])] = &[
    (
        Content::Name,
        &[
            "student",
            "name",
            "names",
            "students",
            "full name",
            "student name",
            "nama",
            "nama lengkap",
            "nama mahasiswa",
            "nama siswa",
            "nama peserta",
            "mahasiswa",
            "siswa",
        ],
    ),
    (Content::FirstName, &["first name", "given name", "nama depan"]),
    (Content::LastName, &["last name", "surname", "family name", "nama belakang", "nama akhir"]),
    (
        Content::Number,
        &[
            "number",
            "nim",
            "npm",
            "nrp",
            "nis",
            "nisn",
            "id number",
            "student id",
            "student number",
            "nomor induk",
            "no induk",
            "nomor id",
            "nomor ktp",
            "nomor mahasiswa",
        ],
    ),
    (
        Content::Account,
        &[
            "email",
            "email address",
            "username",
            "alamat email",
            "surel",
            "alamat surel",
            "nama pengguna",
        ],
    ),
    (Content::Class, &["class", "group", "groups", "section", "kelas", "grup", "kelompok"]),
    (
        Content::Question,
        &["question", "question number", "question no", "soal", "nomor soal", "no soal"],
    ),
    (Content::Answer, &["answer", "response", "your answer", "jawaban", "respons", "jawaban anda"]),
];

/// The words of grades and of keys, which come beside the answers.
const UNUSED: &[&str] =
    &["score", "skor", "grade", "feedback", "masukan", "akhir", "right", "benar", "kunci"];

/// The telling words of each part. A heading goes to the first part that has one: "the child that
/// the root chooses" is the move.
const KEYWORDS: &[(&str, &[&str])] = &[
    ("values", &["working", "pengerjaan"]),
    ("order", &["order", "urutan"]),
    (
        "cuts",
        &[
            "cut",
            "cuts",
            "pruned",
            "pruning",
            "leaves",
            "pangkas",
            "dipangkas",
            "terpangkas",
            "pemangkasan",
            "daun",
        ],
    ),
    ("move", &["move", "child", "choice", "chooses", "langkah", "anak", "pilihan", "dipilih"]),
    ("dead", &["dead", "mati"]),
    ("best", &["best", "optimal", "optimum", "terbaik"]),
    ("nodes", &["nodes", "simpul"]),
    (
        "value",
        &["value", "root", "length", "steps", "profit", "nilai", "akar", "panjang", "keuntungan"],
    ),
    ("route", &["route", "path", "rute", "lintasan", "jalur"]),
    ("taken", &["taken", "items", "objek", "barang", "diambil"]),
];

fn is_node(word: &str) -> bool {
    (1..=2).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_uppercase())
        && !["ID", "NO"].contains(&word)
}

/// The question that a heading begins with, as in `Q2: value` or `Response 2`, and the word for it.
fn take_question<'a>(words: &mut Vec<&'a str>) -> Option<(usize, &'a str)> {
    let names = [
        "q",
        "question",
        "soal",
        "pertanyaan",
        "answer",
        "response",
        "jawaban",
        "respons",
        "tanggapan",
    ];
    let first = *words.first()?;
    let (name, digits) =
        first.split_at(first.find(|letter: char| letter.is_ascii_digit()).unwrap_or(first.len()));
    text::find_name(name, &names)?;
    let number = if digits.is_empty() { words.get(1)? } else { digits }.parse().ok()?;
    words.drain(..1 + usize::from(digits.is_empty()));
    Some((number, name))
}

impl Heading {
    /// A heading in a table of answers to a `kind` of question, or else in a class list.
    pub fn read(typed: &str, kind: Option<Kind>) -> Option<Self> {
        let mut words: Vec<_> = typed
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(60)
            .collect();
        let asked = take_question(&mut words);
        let (question, whole) = (asked.map(|(number, _)| number), words.join(" "));
        let found = |content, rank| Some(Self { content, question, rank });
        let has = |names: &[&str]| {
            words.iter().any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        };
        if let Some((_, name)) = asked.filter(|_| words.is_empty()) {
            let is_answer =
                text::find_name(name, &["answer", "response", "jawaban", "respons", "tanggapan"])
                    .is_some();
            return found(
                if is_answer { Content::Answer } else { Content::QuestionText },
                Rank::Exact,
            );
        }
        if let Some((content, index)) = WHOLE
            .iter()
            .find_map(|(content, names)| Some((content, text::find_name(&whole, names)?)))
        {
            return found(content.clone(), if index == 0 { Rank::Own } else { Rank::Exact });
        }
        if text::find_name(&whole, &["no", "nomor", "id"]).is_some() {
            return found(Content::Number, Rank::Doubtful);
        }
        // Moodle writes a grade as `Grade/10.00` or `Nilai/10,00`.
        if has(UNUSED)
            || typed
                .split_once('/')
                .is_some_and(|(_, most)| most.starts_with(|letter: char| letter.is_ascii_digit()))
        {
            return None;
        }
        let parts = kind.map_or(&[][..], Kind::parts);
        let own = |word: &str| part_named(word).filter(|part| parts.contains(part));
        if let Some(part) = own(&whole) {
            let rank = if text::same_name(&whole, "nilai") {
                Rank::Doubtful
            } else if text::same_name(&whole, part) {
                Rank::Own
            } else {
                Rank::Exact
            };
            return found(Content::Part(part), rank);
        }
        // Our sheets end each label with its part's name.
        if let Some(part) =
            typed.rsplit_once('(').and_then(|(_, name)| own(name.trim_end_matches([')', ':'])))
        {
            return found(Content::Part(part), Rank::Exact);
        }
        let part = KEYWORDS
            .iter()
            .find(|(part, names)| parts.contains(part) && has(names))
            .map(|&(part, _)| part);
        // How many leaves are cut is not which they are.
        if has(&["many", "count", "jumlah", "banyak", "banyaknya"])
            && matches!(part, Some("cuts" | "dead" | "taken"))
        {
            return None;
        }
        let node = words.last().filter(|word| is_node(word) && parts.contains(&"values"));
        match (part, node) {
            (Some("value"), Some(node)) if !has(&["root", "akar"]) => {
                found(Content::Node(node.to_string()), Rank::Keyword)
            }
            (Some(part), _) => found(Content::Part(part), Rank::Keyword),
            (None, Some(node)) if words.len() == 1 => {
                found(Content::Node(node.to_string()), Rank::Exact)
            }
            _ if has(&["nim", "npm", "nrp", "nis", "nisn", "induk"]) => {
                found(Content::Number, Rank::Keyword)
            }
            _ if has(&["name", "nama"]) => found(Content::Name, Rank::Keyword),
            _ if has(&["answer", "jawaban"]) => found(Content::Answer, Rank::Keyword),
            _ => None,
        }
    }
}
