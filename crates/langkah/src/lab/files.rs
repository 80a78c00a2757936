//! The files that a reply brings.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use langkah_core::Message;
use langkah_lab::{Format, Written};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Api;
use crate::shell::quota::Quota;

/// The contents of files, each under its format's name as the request spelt it. In JSON they are
/// text, but for PNG and Word files, which are in base 64.
#[derive(Clone, Debug, Default, PartialEq, Eq, JsonSchema)]
pub struct Files(#[schemars(with = "BTreeMap<String, String>")] pub(crate) Vec<(String, Vec<u8>)>);

impl Files {
    /// The file in a format that was asked for.
    pub fn get(&self, format: &str) -> Option<&[u8]> {
        self.0.iter().find(|(name, _)| name == format).map(|(_, bytes)| &bytes[..])
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn of<W: Written>(document: &W, formats: &[String]) -> Result<Self, Message> {
        Self::of_figures(document, formats, false)
    }

    /// The same. With `no_caption`, a format that is one picture has only the figure.
    pub(super) fn of_figures<W: Written>(
        document: &W,
        formats: &[String],
        no_caption: bool,
    ) -> Result<Self, Message> {
        let write = |name: &String| {
            Ok((
                name.clone(),
                document.write_figure(Format::named(name, W::FORMATS, &[])?, no_caption)?,
            ))
        };
        formats.iter().map(write).collect::<Result<_, _>>().map(Self)
    }
}

impl Api {
    /// Refuses an unknown format before the work is done.
    pub(super) fn check_formats<W: Written>(&self, formats: &[String]) -> Result<(), Message> {
        self.admit(Quota::FORMATS, formats.len())?;
        formats.iter().try_for_each(|name| Format::named(name, W::FORMATS, &[]).map(drop))
    }
}

impl Serialize for Files {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(name, bytes)| {
            (
                name,
                if Format::is_binary(name) {
                    BASE64_STANDARD.encode(bytes)
                } else {
                    String::from_utf8_lossy(bytes).into_owned()
                },
            )
        }))
    }
}

/// One name, or a list of them.
pub(super) fn read_formats<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    match serde_json::Value::deserialize(input)? {
        serde_json::Value::String(name) => Ok(vec![name]),
        list => Option::deserialize(list)
            .map(Option::unwrap_or_default)
            .map_err(serde::de::Error::custom),
    }
}
