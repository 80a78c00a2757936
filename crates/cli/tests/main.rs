//! All the integration tests, as one program, since each program takes seconds to link.

mod arena_common;
mod arena_logs;
mod arena_reports;
mod bots;
mod commands;
mod interruptions;
mod serve;
mod snapshots;
mod training;
