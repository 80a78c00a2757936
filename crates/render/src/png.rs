//! A scene as PNG. The font is built in, so the picture is the same on every machine.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use crate::Scene;

/// Sharp enough to print.
const PIXELS_TO_A_UNIT: f64 = 2.0;
/// Beyond these a picture is made coarser. Each pixel takes four bytes while it is drawn.
const MAX_PIXELS: f64 = 20e6;
const MAX_SIDE_PIXELS: f64 = 30_000.0;
/// Coarser than this, the labels cannot be read.
const MIN_SCALE: f64 = 0.75;

impl Scene {
    /// The whole file; `None` if the scene is too large for a legible one.
    pub fn png(&self) -> Option<Vec<u8>> {
        self.png_at(PIXELS_TO_A_UNIT)
    }

    /// The same with so many pixels to a unit, or as many more as make it legible.
    pub(crate) fn png_at(&self, pixels: f64) -> Option<Vec<u8>> {
        let (width, height) = (self.width.ceil(), self.height.ceil());
        let scale = pixels
            .max(MIN_SCALE)
            .min((MAX_PIXELS / (width * height)).sqrt())
            .min(MAX_SIDE_PIXELS / width.max(height));
        // The renderer and its fonts would double the size of the static site.
        if scale < MIN_SCALE || cfg!(feature = "site") {
            return None;
        }
        let mut fonts = Database::new();
        for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
            fonts.load_font_source(Source::Binary(Arc::new(font)));
        }
        let fonts = FontdbResolver::new(|| fonts);
        let resolvers = Resolvers { font: &fonts, ..Resolvers::default() };
        let tree = Tree::from_str(&self.svg(), &Options::default(), &resolvers).ok()?;
        let mut pixels = Pixmap::new((width * scale) as u32, (height * scale) as u32)?;
        resvg::render(
            &tree,
            Transform::from_scale(scale as f32, scale as f32),
            &mut pixels.as_mut(),
        );
        pixels.encode_png().ok()
    }
}
