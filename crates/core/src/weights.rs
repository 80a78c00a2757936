//! Learned weights and endgame tables. They are built in, except in the static site, which
//! fetches each file when it is first needed.

/// Bytes that begin on a cache line, so that no load of weights straddles two.
#[repr(C, align(64))]
pub struct Aligned<Bytes: ?Sized>(pub Bytes);

/// The bytes of a file in a game's `weights` folder: `weights!("othello", "patterns.bin")`.
/// Only a search should ask for them, so that listing a game's agents fetches nothing.
#[cfg(not(feature = "site"))]
#[macro_export]
macro_rules! weights {
    ($game:literal, $file:literal) => {{
        use $crate::weights::Aligned;
        static BYTES: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $file)));
        &BYTES.0
    }};
}

/// The same bytes, from the [`LOADER`].
#[cfg(feature = "site")]
#[macro_export]
macro_rules! weights {
    ($game:literal, $file:literal) => {{
        static BYTES: std::sync::OnceLock<&'static [u8]> = std::sync::OnceLock::new();
        let load = $crate::weights::LOADER.get().expect("the site sets a loader before it asks");
        *BYTES.get_or_init(|| load(concat!($game, "-", $file)).leak())
    }};
}

/// Gives the site a file by its name, such as `othello-patterns.bin`.
#[cfg(feature = "site")]
pub static LOADER: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();
