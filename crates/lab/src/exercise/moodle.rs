//! A set as Moodle XML, with each question as a Cloze question, and the answers as Moodle gives them back.

use std::collections::HashSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use langkah_core::{Message, message, text};
use langkah_i18n::Translate;
use langkah_render::{Block, escape};

use super::key::{self, Gap};
use super::sheets::Sheets;
use super::{Exercise, Kind};
use crate::Format;

/// What comes before a variant's numbers in a question's text. It is the same in each language.
const VARIANT: &str = "[Langkah ";

/// The student and the question, as indices, whose variant a question's text is.
pub fn variant_in(text: &str, set: &Exercise) -> Option<(usize, usize)> {
    let (student, question) = text.split_once(VARIANT)?.1.split_once(']')?.0.split_once('.')?;
    let [student, question] =
        [student, question].map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    set.students.get(student?)?.questions.get(question?).and(student.zip(question))
}

/// Turns Moodle's `part 1: 4; part 2: B` into `value=4; move=B`. A part's own text may have semicolons.
pub fn name_parts(cell: &str, kind: Kind) -> Option<String> {
    let (word, mut rest) =
        cell.split_once(" 1:").filter(|(word, _)| word.chars().all(char::is_alphabetic))?;
    let mut named = String::new();
    for (part, next) in kind.scored_parts().iter().zip(2..) {
        let own;
        (own, rest) = rest.split_once(&format!("; {word} {next}:")).unwrap_or((rest, ""));
        if !own.trim().is_empty() {
            named += &format!("{part}={own}; ");
        }
    }
    Some(named)
}

/// Moodle parts a gap at `~`, `#` and `}`, and reads a choice as HTML. It keeps the backslash before a tilde.
fn choice(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('\\', "∖")
        .replace('~', "∼")
        .replace('#', "\\#")
        .replace('}', "\\}")
}

impl Gap {
    fn cloze(&self) -> String {
        let choices = |kind: &str, choices: &[(String, bool)], wrong: &str| {
            let each = |(words, is_right): &(String, bool)| {
                // A choice that begins like a mark needs a mark before it.
                let mark = if *is_right {
                    "="
                } else if words.starts_with(['=', '%']) {
                    "%0%"
                } else {
                    wrong
                };
                format!("{mark}{}", choice(words))
            };
            format!("{{1:{kind}:{}}}", choices.iter().map(each).collect::<Vec<_>>().join("~"))
        };
        match self {
            Self::Number(value, _) if value.is_infinite() => {
                let sign = if *value < 0.0 { "-" } else { "" };
                format!("{{1:SHORTANSWER:={sign}inf~={sign}∞}}")
            }
            Self::Number(value, tolerance) => format!(
                "{{1:NUMERICAL:={}:{tolerance}}}",
                text::write_number((value * 1e6).round() / 1e6)
            ),
            Self::Words(all) => choices(
                "SHORTANSWER",
                &all.iter().map(|words| (words.clone(), true)).collect::<Vec<_>>(),
                "",
            ),
            Self::One(all) if all.len() == 1 => {
                choices("MULTICHOICE", &[all[0].clone(), ("–".to_owned(), false)], "")
            }
            Self::One(all) => choices("MULTICHOICE", all, ""),
            Self::Several(all) => choices("MULTIRESPONSE_H", all, ""),
        }
    }
}

/// An element with HTML in it, and the pictures that this shows.
fn element(tag: &str, blocks: &[Block], name: &str, after: &str) -> Result<String, Message> {
    let (mut html, mut files) = (String::new(), String::new());
    for block in blocks {
        match block {
            Block::Paragraph(words) => {
                html += &format!("<p>{}</p>", escape(words).replace('{', "&#123;"))
            }
            Block::Table(table) => html += &table.html(),
            Block::Figure(scene) => {
                let png = BASE64_STANDARD.encode(Format::Png.draw(scene)?);
                let described = blocks.iter().find_map(|block| {
                    if let Block::Sketch(lines) = block { Some(lines.lines()) } else { None }
                });
                let alt = described
                    .into_iter()
                    .flatten()
                    .map(escape)
                    .collect::<Vec<_>>()
                    .join("\n")
                    .replace('{', "&#123;");
                html += &format!(
                    "<p><img src=\"@@PLUGINFILE@@/{name}.png\" width=\"{:.0}\" class=\"img-fluid\" alt=\"{alt}\"></p>",
                    scene.width
                );
                files += &format!(
                    "      <file name=\"{name}.png\" path=\"/\" encoding=\"base64\">{png}</file>\n"
                );
            }
            _ => {}
        }
    }
    // Every `>` of a user's text is escaped, so none can end the section.
    Ok(format!(
        "    <{tag} format=\"html\">\n      <text><![CDATA[{html}{after}]]></text>\n{files}    </{tag}>\n"
    ))
}

impl Sheets<'_> {
    /// The variants of each question make a category, from which a quiz can draw one for each student.
    pub(super) fn moodle(&self) -> Result<String, Message> {
        let (set, say) = (self.set, |message: Message| message.render(self.language));
        let mut xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n".to_owned();
        for index in
            0..set.students.iter().map(|student| student.questions.len()).max().unwrap_or(0)
        {
            let (title, mut seen) =
                (say(message!("sheet-question", number = index + 1)), HashSet::new());
            xml += &format!(
                "  <question type=\"category\">\n    <category><text>$course$/top/Langkah {}/{title}</text></category>\n  </question>\n",
                set.kind.name()
            );
            for (student, place) in set.students.iter().zip(1..) {
                let Some(question) =
                    student.questions.get(index).filter(|question| seen.insert(*question))
                else {
                    continue;
                };
                let (key, variant) =
                    (key::solve(question, set, self.language)?, format!("{place}.{}", index + 1));
                let task = Block::Paragraph(format!("{VARIANT}{variant}] {}", say(self.task())));
                let gap = |(part, gap): (&&str, Gap)| {
                    let hint =
                        matches!(gap, Gap::Words(_)).then(|| say(message!("sheet-route-letters")));
                    format!(
                        "<p>{} {}</p>{}",
                        escape(&self.label(part)),
                        gap.cloze(),
                        hint.map(|hint| format!("<p>{}</p>", escape(&hint))).unwrap_or_default()
                    )
                };
                let gaps: String =
                    set.kind.scored_parts().iter().zip(key.gaps()).map(gap).collect();
                let text = element(
                    "questiontext",
                    &[vec![task], key.picture(false)].concat(),
                    &format!("question-{variant}"),
                    &gaps,
                )?;
                let feedback =
                    element("generalfeedback", &key.picture(true), &format!("key-{variant}"), "")?;
                let name = escape(&format!("{title}: {}", student.label()));
                xml += &format!(
                    "  <question type=\"cloze\">\n    <name><text>{name}</text></name>\n{text}{feedback}    <penalty>0</penalty>\n    <hidden>0</hidden>\n  </question>\n"
                );
            }
        }
        Ok(xml + "</quiz>\n")
    }
}
