//! Values in JSON, which has no infinity.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// A number, or an infinity.
#[derive(JsonSchema)]
#[schemars(rename = "Value", extend("type" = ["number", "string"], "anyOf" = [{ "type": "number" }, { "enum": ["inf", "-inf"] }]))]
pub struct Number;

/// A whole number without a fraction, and an infinity as `"inf"` or `"-inf"`.
pub fn serialize<S: Serializer>(value: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    /// Above this, not every whole number has a double of its own.
    const MAX_EXACT_INTEGER: f64 = (1_u64 << 53) as f64;
    match *value {
        Some(f64::INFINITY) => out.serialize_str("inf"),
        Some(f64::NEG_INFINITY) => out.serialize_str("-inf"),
        Some(whole) if whole.fract() == 0.0 && whole.abs() < MAX_EXACT_INTEGER => {
            out.serialize_i64(whole as i64)
        }
        other => other.serialize(out),
    }
}
