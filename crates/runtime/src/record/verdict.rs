//! A move's verdict, such as `?!`. PGN writes it as a glyph, and SGF as a property.

use super::Annotation;

/// By glyph from 1: `!`, `?`, `!!`, `??`, `!?` and `?!`.
const PROPERTIES: [(&str, &str); 6] =
    [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];

fn property_of(glyph: u8) -> Option<(&'static str, &'static str)> {
    PROPERTIES.get(usize::from(glyph).checked_sub(1)?).copied()
}

fn glyph_of((name, values): &(String, Vec<String>)) -> Option<u8> {
    let is_strong = values.first().is_some_and(|value| value.trim() == "2");
    let fits = |(own, value): (&str, &str)| {
        own == name && (value.is_empty() || is_strong == (value == "2"))
    };
    (1..=6).find(|&glyph| property_of(glyph).is_some_and(fits))
}

impl<M> Annotation<M> {
    /// The verdict's glyph, from 1 to 6, however it is written.
    pub fn verdict(&self) -> Option<u8> {
        let glyph = self.glyphs.iter().copied().find(|&glyph| property_of(glyph).is_some());
        glyph.or_else(|| self.properties.iter().find_map(glyph_of))
    }

    /// Replaces the verdict. A glyph that is no verdict leaves none.
    pub fn set_verdict(&mut self, glyph: u8, as_property: bool) {
        self.glyphs.retain(|&own| property_of(own).is_none());
        self.properties.retain(|property| glyph_of(property).is_none());
        match property_of(glyph) {
            Some((name, value)) if as_property => {
                self.properties.push((name.to_owned(), vec![value.to_owned()]));
            }
            Some(_) => self.glyphs.insert(0, glyph),
            None => {}
        }
    }
}
