//! All the integration tests, as one program, since each program takes seconds to link.

mod gtp;
mod nboard;
mod uci;
