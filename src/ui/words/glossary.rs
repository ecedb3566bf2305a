//! The terms that explain a figure, with the numbers of the content in play.

use strum::{Display, VariantArray};

use super::{signed, span, whole};
use crate::{
    content::Catalog,
    rules::{Outcome, Quality},
};

/// A word of the game. The code that writes a figure names the ones that explain it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Display, VariantArray)]
pub enum Term {
    #[strum(to_string = "Absolute Success")]
    AbsoluteSuccess,
    #[strum(to_string = "Complete Success")]
    CompleteSuccess,
    #[strum(to_string = "Partial Success")]
    PartialSuccess,
    Failure,
    Grade,
    Bonus,
    #[strum(to_string = "An hour")]
    AnHour,
    Rank,
    Stat,
    #[strum(to_string = "XP")]
    Xp,
    Level,
    #[strum(to_string = "DP")]
    Dp,
    Favored,
    Licence,
    #[strum(to_string = "PP")]
    Pp,
    Hits,
    Attack,
    Defence,
    Resistance,
    Critical,
    Damage,
    Protection,
    #[strum(to_string = "At stake")]
    AtStake,
    Floor,
    Round,
    #[strum(to_string = "Wind-up")]
    WindUp,
    Reach,
    Status,
    Trigger,
    Phase,
    Swift,
    Might,
    Evasion,
    Wage,
    Gold,
    Quality,
    Charge,
    Karma,
    #[strum(to_string = "CP")]
    Cp,
    Value,
    Point,
    #[strum(to_string = "d20, d10")]
    SmallDice,
}

impl Term {
    pub fn meaning(self, catalog: &Catalog) -> String {
        match self {
Self::AbsoluteSuccess => {
        format!(
            "A total of {}: the best reward, or a critical.",
            band(catalog, Outcome::AbsoluteSuccess)
        )
    },
Self::CompleteSuccess => {
        format!("A total of {}.", band(catalog, Outcome::CompleteSuccess))
    },
Self::PartialSuccess => {
        let (band, share) =
            (band(catalog, Outcome::PartialSuccess), catalog.rules.combat.glancing_share);
        format!("A total of {band}: a smaller reward, or {share}% of a blow.")
    },
Self::Failure => {
        use Outcome::{AbsoluteFailure, Failure, SpectacularFailure};
        let [plain, absolute, spectacular] =
            [Failure, AbsoluteFailure, SpectacularFailure].map(|outcome| band(catalog, outcome));
        format!("A total of {plain}. It is Absolute at {absolute}, and Spectacular {spectacular}.")
    },
Self::Grade => {
        "How advanced a thing is. A higher one is harder, and brings more of everything.".into()
    },
Self::Bonus => {
        "Added to the d100 that is rolled.".into()
    },
Self::AnHour => {
        "The mean of the coming real hour, played by copies of you: nights, weather, failures, pauses and new ranks are all counted in.".into()
    },
Self::Rank => {
        let bonus = |ranks| signed(catalog.rules.rank_bands.bonus(ranks));
        format!(
            "Gained by practice, or bought with DP. In a skill 1 gives {}, 10 give {} and 50 give {}. In a list each earns a spell.",
            bonus(1),
            bonus(10),
            bonus(50),
        )
    },
Self::Stat => {
            let step = catalog.rules.stat_curve.per_doubling;
            format!("It grows as you use its skills. Each doubling adds {step} to their rolls.")
        },
Self::Xp => {
        let share = catalog.rules.practice.failure_share;
        format!(
            "Practice, towards the next rank and the next level. A failure earns at most {share}% of it."
        )
    },
Self::Level => "All XP counts towards it. It brings DP, and opens doors.".into(),
Self::Dp => {
        "Development points. Each level brings some, to buy ranks with at the Review Board.".into()
    },
Self::Favored => "Your class learns it cheaply, and rolls it better.".into(),
Self::Licence => {
        "A spell that is earned can be cast once you pass its exam at the Review Board.".into()
    },
Self::Pp => {
        let times = catalog.rules.power.meditating;
        format!(
            "Power points, which spells cost. They come back with time, {times} times as fast in meditation."
        )
    },
Self::Hits => "The harm that can be taken before falling.".into(),
Self::Attack => {
        "A d100 and the attacker's bonus, less the target's defence.".into()
    },
Self::Defence => "Taken off each attack on you.".into(),
Self::Resistance => {
        let margin = catalog.rules.resistance.resisted_from;
        format!(
            "A d100 with Will and level, against a spell or an ability. Reaching its number halves it, and {margin} more stops it."
        )
    },
Self::Critical => "Harm beyond the blow, from A, the mildest, to E.".into(),
Self::Damage => {
        "Taken off the target's hits, after its protection.".into()
    },
Self::Protection => {
        format!(
            "The share of that damage that is shrugged off, up to {}%.",
            catalog.rules.combat.most_protection
        )
    },
Self::AtStake => {
        let share = catalog.rules.combat.fleeing_share;
        format!(
            "Loot, and {}% of the practice, are yours when the delve ends. Fleeing keeps only {share}% of the gold with the goods, and a fall nothing.", catalog.rules.practice.at_stake
        )
    },
Self::Floor => {
        "A row of rooms, each with a fight. Clearing one opens the next.".into()
    },
Self::Round => {
        format!("{}, in which each fighter makes one move.", span(catalog.round()))
    },
Self::WindUp => {
        "A move that shows a round ahead. Bracing lessens it, and most can be broken.".into()
    },
Self::Reach => {
        let cover = catalog.rules.combat.cover;
        format!(
            "While a front rank stands, only a weapon with reach strikes into the back rank or out of it. Attacks on the covered are at −{cover}."
        )
    },
Self::Status => {
        "A state that comes in a fight and ends with it, or sooner. Some stack, and some are spent.".into()
    },
Self::Trigger => "An ability that goes off by itself at its cue, and takes no round.".into(),
Self::Phase => {
        "A part of a boss's fight, which begins as its hits drop. Healing does not undo it.".into()
    },
Self::Swift => "Takes no round, so another move follows. One may be used a round.".into(),
Self::Might => "The hits that a power is a share of. It grows with its user's skill.".into(),
Self::Evasion => "Taken off each attack, beyond the limit on defence from gear and spells.".into(),
Self::Wage => "A hireling's share of the gold and the practice from each foe.".into(),
Self::Gold => {
        "From work, loot and sales. It pays for goods, exams and teachers.".into()
    },
Self::Quality => {
        let best = catalog.rules.quality.0[Quality::Legendary].strength;
        format!(
            "Set by the crafting roll. A Legendary piece has {best}% of a Common one's strength."
        )
    },
Self::Charge => {
        "One cast, refilled from your PP between fights.".into()
    },
Self::Karma => {
        "Earned by doing things for the first time. It buys talents and PP.".into()
    },
Self::Cp => "Crew points, earned on voyages and spent on the crew.".into(),
Self::Value => {
        "What a d20 must roll at or under. A 1 always succeeds, and a 20 always fails.".into()
    },
Self::Point => {
        let share = catalog.companions.hall.as_ref().map_or(0, |rules| rules.point_share);
        format!("Of a technique's damage: {share}% of your weapon's plain blow.")
    },
Self::SmallDice => {
        "A die of 20 or 10 sides. A number in front is how many.".into()
    },
}
    }
}

/// Every term, a line each.
pub fn glossary(catalog: &Catalog) -> String {
    let mut lines: Vec<_> =
        Term::VARIANTS.iter().map(|term| format!("{term}: {}", term.meaning(catalog))).collect();
    lines.sort_by_key(|line| line.to_lowercase());
    lines.join("\n")
}

/// The totals that give an outcome, as "21 to 79".
pub fn band(catalog: &Catalog, outcome: Outcome) -> String {
    let floor = |outcome| catalog.rules.maneuver.floor(outcome);
    let better = (outcome as usize).checked_sub(1).map(<Outcome as enum_map::Enum>::from_usize);
    match better {
        None => format!("{} or more", whole(floor(outcome))),
        Some(better) if outcome == Outcome::SpectacularFailure => {
            format!("under {}", whole(floor(better)))
        }
        Some(better) => format!("{} to {}", whole(floor(outcome)), whole(floor(better) - 1)),
    }
}
