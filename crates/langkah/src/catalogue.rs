//! The games by name. This is the only place that knows which games there are.

use langkah_core::{Message, message};
use langkah_runtime::{Listing, split_spec};

use crate::Api;

/// Work that can be done on any game, compiled for each.
pub(crate) trait Job {
    type Reply;

    fn run<G: Listing>(self, api: &Api, game: &G) -> Result<Self::Reply, Message>;
}

macro_rules! catalogue {
    ($($game:ty,)*) => {
        /// The games' names, in the order in which they are listed.
        pub(crate) const NAMES: &[&str] = &[$(<$game>::NAME),*];

        /// Does a job on the game that `spec` names, under the rules that its options select.
        pub(crate) fn run<J: Job>(api: &Api, spec: &str, job: J) -> Result<J::Reply, Message> {
            let (name, options) = split_spec(spec)?;
            // The static site has none, and is smaller without their code.
            #[cfg(not(feature = "site"))]
            if let Some(own) = api.own_games.iter().find_map(|own| own.select(spec)) {
                return job.run(api, &own?);
            }
            $(if <$game>::answers_to(&name) {
                return job.run(api, &<$game>::from_options(options)?);
            })*
            if crate::maze::is_named(&name) {
                return Err(message!("maze-has-own-commands"));
            }
            let own = api.own_games.iter().map(Listing::name);
            let names: Vec<_> = own.chain(NAMES.iter().copied()).collect();
            Err(message!("unknown-game", name = name, names = names.join(", ")))
        }
    };
}

catalogue! {
    langkah_mnk::TicTacToe,
    langkah_mnk::Mnk,
    langkah_connect4::ConnectFour,
    langkah_othello::Othello,
    langkah_tree::TreeGame,
    langkah_checkers::Checkers,
    langkah_chess::Chess,
    langkah_go::Go,
    langkah_ludo::Ludo,
    langkah_dominoes::Dominoes,
}
