//! Pools of dice in which each die succeeds by itself: d20s in the Pit, and d10s in the sky.

use super::d20;

/// The sides of a die that is thrown against a hazard.
pub const D10: u8 = 10;

/// The chance of each number of successes, from none to all.
pub fn successes(dice: u8, chance: f64) -> Vec<f64> {
    (0..dice).fold(vec![1.0], |odds, _| {
        let missed = odds.iter().chain([&0.0]).map(|odds| odds * (1.0 - chance));
        let scored = [&0.0].into_iter().chain(&odds).map(|odds| odds * chance);
        missed.zip(scored).map(|(missed, scored)| missed + scored).collect()
    })
}

/// Successes times a scale in percent, rounded down.
pub fn scaled(successes: usize, scale: u16) -> usize {
    successes * usize::from(scale) / 100
}

/// The chance that d10s, each succeeding on `target` or more, give what is needed at a scale.
pub fn chance_of_passing(dice: u8, target: u8, scale: u16, needed: u8) -> f64 {
    let chance = (1..=D10).filter(|&face| face >= target).count() as f64 / f64::from(D10);
    let odds = successes(dice, chance).into_iter().enumerate();
    let short = odds.filter(|&(count, _)| scaled(count, scale) < needed.into());
    1.0 - short.map(|(_, odds)| odds).sum::<f64>().min(1.0)
}

/// One side of a bout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pugilist {
    /// The d20s thrown in each round.
    pub dice: u8,
    /// Added to each die.
    pub modifier: i8,
    /// What an opponent's die must reach to land.
    pub armour: u8,
    /// How many dice must land to beat it.
    pub hits: std::num::NonZeroU8,
}

impl Pugilist {
    /// A 20 always lands and a 1 never does.
    pub fn lands(self, die: u8, on: Self) -> bool {
        let total = i32::from(die) + i32::from(self.modifier);
        die == d20::SIDES || (die != 1 && total >= on.armour.into())
    }

    /// The chance for one die, from 0.05 to 0.95.
    pub fn chance_to_land(self, on: Self) -> f64 {
        d20::chance(|die| self.lands(die, on))
    }

    /// The chance of winning when swinging first, with each die that lands taking one hit.
    pub fn chance_to_beat(self, rival: Self) -> f64 {
        let dealt = successes(self.dice, self.chance_to_land(rival));
        let taken = successes(rival.dice, rival.chance_to_land(self));
        let (ours, theirs) = (usize::from(self.hits.get()), usize::from(rival.hits.get()));
        let mut wins = vec![vec![0.0; theirs + 1]; ours + 1];
        for left in 1..=ours {
            for standing in 1..=theirs {
                let mut sum = dealt.iter().skip(standing).sum::<f64>();
                for (blows, dealt) in dealt.iter().enumerate().take(standing) {
                    let survived = taken.iter().enumerate().take(left);
                    sum += dealt
                        * survived
                            .map(|(hurt, taken)| taken * wins[left - hurt][standing - blows])
                            .sum::<f64>();
                }
                // A round in which nothing lands begins again.
                wins[left][standing] = sum / (1.0 - dealt[0] * taken[0]).max(f64::MIN_POSITIVE);
            }
        }
        // A 20 always lands, so no bout is certain, however the sums round.
        wins[ours][theirs].min(1.0 - f64::EPSILON)
    }
}

/// What it costs in all to reach a level, when level n costs n more.
pub fn sliding_cost(level: u8) -> u64 {
    u64::from(level) * (u64::from(level) + 1) / 2
}
