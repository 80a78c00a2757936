//! A record with its game, its positions and its moves in other types.

use langkah_core::Game;

use super::{Annotation, Answer, Played, Record, Variation};

impl<G: Game> Record<G> {
    pub(crate) fn convert<H: Game>(
        self,
        game: H,
        start: H::State,
        convert: fn(G::Move) -> H::Move,
    ) -> Record<H> {
        let Self { headers, opening, moves, dead, result, seed, players, answer, .. } = self;
        let Variation { opening, moves } = Variation { opening, moves }.convert(convert);
        let dead = dead.map(|dead| dead.into_iter().map(convert).collect());
        let answer = answer.map(|Answer { value, moves }| Answer {
            value,
            moves: moves.into_iter().map(|(choice, score)| (convert(choice), score)).collect(),
        });
        Record { game, headers, start, opening, moves, dead, result, seed, players, answer }
    }
}

impl<M> Variation<M> {
    fn convert<N>(self, convert: fn(M) -> N) -> Variation<N> {
        let played = |Played { choice, implied, value, seconds, annotation }: Played<M>| Played {
            choice: convert(choice),
            implied,
            value,
            seconds,
            annotation: annotation.convert(convert),
        };
        Variation {
            opening: self.opening.convert(convert),
            moves: self.moves.into_iter().map(played).collect(),
        }
    }
}

impl<M> Annotation<M> {
    fn convert<N>(self, convert: fn(M) -> N) -> Annotation<N> {
        let Self { comments, glyphs, properties, variations } = self;
        let variations = variations.into_iter().map(|line| line.convert(convert)).collect();
        Annotation { comments, glyphs, properties, variations }
    }
}
