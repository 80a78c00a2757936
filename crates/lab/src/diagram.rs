//! A position as a figure of its own.

use langkah_core::board::Board;
use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_i18n::{Language, Translate, game_name};
use langkah_render::{Block, Colour, Page, Scene, draw_marked_board};
use langkah_runtime::record::Record;

use crate::why::marks::route;
use crate::{Format, Written};

/// A board with its last move marked, and a caption.
pub struct Diagram {
    scene: Scene,
    caption: String,
    language: Language,
}

impl Diagram {
    /// The end of a record, as `viewer` sees it, or else the seat to move.
    pub fn of(record: &Record, viewer: Option<Seat>, language: Language) -> Result<Self, Message> {
        let (game, end, line) = (&record.game, record.end(), record.line());
        let mover = game.turn(&end).seat();
        let board = game.board(&viewer.or(mover).map_or(end.clone(), |seat| game.view(&end, seat)));
        if matches!(board, Board::Tree(_)) {
            return Err(message!("diagram-of-tree"));
        }
        let last = line
            .split_last()
            .map(|(&choice, earlier)| (game.play_line(&record.start, earlier), choice));
        let places =
            last.as_ref().map(|(before, choice)| route(game, before, *choice)).unwrap_or_default();
        let arrow = (places.len() > 1).then_some((&places[..], Colour::RED));
        let (scene, name) = (
            draw_marked_board(&board, &places, arrow.as_slice()),
            game_name(&game.spec(), language),
        );
        let what = match last {
            Some((before, choice)) => {
                message!("diagram-after", game = name, choice = game.display_move(&before, choice))
            }
            None => message!("diagram-start", game = name),
        };
        let turn = mover.map(|seat| message!("status-to-move", seat = game.seat_name(seat)));
        let caption = [what]
            .iter()
            .chain(&turn)
            .map(|part| part.render(language))
            .collect::<Vec<_>>()
            .join(". ");
        Ok(Self { scene, caption, language })
    }
}

impl Written for Diagram {
    const FORMATS: &[Format] =
        &[Format::Svg, Format::Png, Format::Tikz, Format::Html, Format::Docx];

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        if format.is_figure() {
            return format.draw(&self.scene.clone().captioned(&self.caption, &[]));
        }
        let mut page = Page::new(self.caption.clone(), self.language);
        page.blocks.push(Block::Captioned(
            self.caption.clone(),
            vec![Block::Figure(self.scene.clone().with_margin())],
        ));
        format.print(&page)
    }

    fn bare_figure(&self) -> Option<Scene> {
        Some(self.scene.clone().with_margin())
    }
}
