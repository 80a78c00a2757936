//! Langkah's figures, tables and pages.
