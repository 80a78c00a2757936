//! A score with its 95% interval.

/// Scores are kept in whole parts, which any number of seats can share evenly, so that their sums
/// do not depend on which thread played which game.
pub const PARTS: u64 = 5040;

/// The 97.5th percentile of the normal distribution.
const NORMAL_QUANTILE: f64 = 1.959964;

/// One agent's results. The games of a round are not independent, so the round is the sample.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    rounds: u64,
    /// The games of all its rounds.
    pub games: u64,
    parts: u64,
    /// Over the rounds: the sums of parts², of parts × games, and of games².
    products: [u64; 3],
}

impl Tally {
    /// Adds a round in which `games` were played for this many parts in all.
    pub fn add(&mut self, parts: u64, games: u64) {
        self.merge(&Self {
            rounds: 1,
            games,
            parts,
            products: [parts * parts, parts * games, games * games],
        });
    }

    /// Adds another tally's rounds.
    pub fn merge(&mut self, other: &Self) {
        (self.rounds, self.games, self.parts) =
            (self.rounds + other.rounds, self.games + other.games, self.parts + other.parts);
        self.products = [0, 1, 2].map(|index| self.products[index] + other.products[index]);
    }

    /// The mean share of the win.
    pub fn score(&self) -> f64 {
        self.parts as f64 / (PARTS * self.games.max(1)) as f64
    }

    /// The variance of the score. Rounds that happen to agree must not claim certainty, so one
    /// round is added whose games go alike in twos, with this `spread`. Three such rounds could well
    /// have been missed, so the scatter is never taken to be less than theirs.
    pub fn variance(&self, spread: f64) -> f64 {
        let (score, rounds, games) = (self.score(), self.rounds as f64, self.games as f64);
        let ([squares, crossed, sizes], whole) =
            (self.products.map(|sum| sum as f64), PARTS as f64);
        let scatter =
            squares / (whole * whole) - 2.0 * score * crossed / whole + score * score * sizes;
        let worst = spread * sizes.min(2.0 * games) / rounds;
        (scatter + worst).max(3.0 * worst) / (games * games)
    }

    /// How many single games would vary as much as these rounds do. `distinct` is how many of the
    /// games differed, since one that is repeated tells nothing more. `breadth` is how much one
    /// game varies, beside a plain win or loss.
    fn effective_games(&self, distinct: u64, breadth: f64) -> f64 {
        let (spread, games) = (self.score() * (1.0 - self.score()), self.games as f64);
        let effective_games =
            if spread > 0.0 { spread / self.variance(spread * breadth) } else { games };
        (effective_games * distinct as f64 / games).max(1.0)
    }

    /// Wilson's interval, for that many games.
    pub fn interval(&self, distinct: u64) -> (f64, f64) {
        self.wilson(self.effective_games(distinct, 1.0))
    }

    fn wilson(&self, effective_games: f64) -> (f64, f64) {
        if self.games == 0 {
            return (0.0, 1.0);
        }
        let (score, slack) = (self.score(), NORMAL_QUANTILE.powi(2) / effective_games);
        let spread = score * (1.0 - score);
        let (centre, reach) = (score + slack / 2.0, (slack * spread + slack * slack / 4.0).sqrt());
        (
            ((centre - reach) / (1.0 + slack)).clamp(0.0, score),
            ((centre + reach) / (1.0 + slack)).clamp(score, 1.0),
        )
    }

    /// For a tally of one side's lead over another, which is a half in a game that a third wins: the
    /// interval of the difference of their scores, and the two-sided p-value of there being none.
    pub fn difference(&self, distinct: u64, sides: usize) -> ((f64, f64), f64) {
        let effective_games = self.effective_games(distinct, 2.0 / sides as f64);
        let (low, high) = self.wilson(effective_games);
        // Without this correction for continuity, four wins in four would be significant.
        let lead = ((2.0 * self.score() - 1.0).abs() - 1.0 / self.games as f64).max(0.0);
        ((2.0 * low - 1.0, 2.0 * high - 1.0), libm::erfc(lead * (effective_games / 2.0).sqrt()))
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::{Random, Stream};

    use super::*;

    #[test]
    fn single_games_give_about_wilsons_interval() {
        let mut tally = Tally::default();
        (0..100).for_each(|game| tally.add(PARTS * u64::from(game < 81), 1));
        let (low, high) = tally.interval(100);
        assert!((low - 0.7222).abs() < 0.001 && (high - 0.8749).abs() < 0.001, "{low} {high}");
        let (low, high) = tally.interval(2);
        assert!(low < 0.3 && high > 0.95, "{low} {high}");
    }

    #[test]
    fn single_games_give_about_the_binomial_tests_p_value() {
        for (wins, games, exact) in
            [(60, 100, 0.0569), (4, 4, 0.125), (5, 5, 0.0625), (6, 6, 0.0313), (15, 20, 0.0414)]
        {
            let mut tally = Tally::default();
            (0..games).for_each(|game| tally.add(PARTS * u64::from(game < wins), 1));
            let (_, p) = tally.difference(games, 2);
            assert!((p - exact).abs() < 0.012, "{wins}: {p}");
        }
    }

    /// Two agents that nearly always play alike, as when an engine is tuned: only a rare round tells them apart.
    #[test]
    fn rare_differences_do_not_make_the_interval_too_narrow() {
        let mut random = Random::new(1, Stream::Deal);
        for in_a_thousand in [5, 10, 15, 20, 30, 50] {
            let mut covers = || {
                let mut tally = Tally::default();
                (0..200).for_each(|_| {
                    tally.add(PARTS * (1 + u64::from(random.below(1000) < in_a_thousand)), 2)
                });
                let (low, high) = tally.interval(400);
                (low..=high).contains(&(0.5 + in_a_thousand as f64 / 2000.0))
            };
            let covered = (0..2000).filter(|_| covers()).count();

            assert!(covered > 1840, "{in_a_thousand}: {covered}");
        }
    }

    /// A deal is fair to all seats, or is won by one seat whoever sits there, or suits the agent from every seat.
    #[test]
    fn the_interval_holds_the_truth_nineteen_times_in_twenty() {
        let mut random = Random::new(1, Stream::Deal);
        for (rounds, skill, decided, alike) in
            [(10, 40, 0, 0), (25, 70, 50, 0), (250, 30, 80, 0), (50, 50, 0, 60), (250, 5, 0, 0)]
        {
            let truth =
                (f64::from(skill) * f64::from(100 - decided) + 25.0 * f64::from(decided)) / 1e4;
            let mut covers = || {
                let (mut tally, mut happens) =
                    (Tally::default(), |percent: u32| random.below(100) < percent as usize);
                for _ in 0..rounds {
                    let wins = match () {
                        () if happens(decided) => 1,
                        () if happens(alike) => 4 * u32::from(happens(skill)),
                        () => (0..4).map(|_| u32::from(happens(skill))).sum(),
                    };
                    tally.add(PARTS * u64::from(wins), 4);
                }
                let (low, high) = tally.interval(4 * rounds);
                (low..=high).contains(&truth)
            };
            let covered = (0..2000).filter(|_| covers()).count();
            assert!(
                (1870..1985).contains(&covered),
                "{rounds} {skill} {decided} {alike}: {covered}"
            );
        }
    }
}
