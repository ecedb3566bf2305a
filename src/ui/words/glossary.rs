//! What the words beside a figure mean, with the numbers of the content in play.

use super::{signed, span, whole};
use crate::{
    content::Catalog,
    rules::{Outcome, Quality},
};

const MOST_SHOWN: usize = 3;

/// Its name, the words by which it is recognised, and its meaning.
type Term = (&'static str, &'static [&'static str], fn(&Catalog) -> String);

/// The terms that some words use, in the order in which they come.
pub fn meanings(catalog: &Catalog, words: &str) -> Vec<(&'static str, String)> {
    let words = words.to_lowercase();
    let first = |form: &&str| {
        let apart = |letter: Option<char>| letter.is_none_or(|letter| !letter.is_alphabetic());
        words.match_indices(*form).map(|(at, _)| at).find(|&at| {
            let rest = &words[at + form.len()..];
            apart(words[..at].chars().next_back())
                && apart(rest.strip_prefix('s').unwrap_or(rest).chars().next())
        })
    };
    let mut used: Vec<_> =
        terms().filter_map(|term| Some((term.1.iter().filter_map(first).min()?, term))).collect();
    used.sort_by_key(|&(at, _)| at);
    used.into_iter()
        .take(MOST_SHOWN)
        .map(|(_, (name, _, meaning))| (*name, meaning(catalog)))
        .collect()
}

/// Every term, a line each.
pub fn glossary(catalog: &Catalog) -> String {
    let mut lines: Vec<_> =
        terms().map(|(name, _, meaning)| format!("{name}: {}", meaning(catalog))).collect();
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

fn terms() -> impl Iterator<Item = &'static Term> {
    [ROLLS, GROWTH, FIGHTS, GOODS, VENUES].into_iter().flatten()
}

const ROLLS: &[Term] = &[
    ("Absolute Success", &["absolute success", "%  absolute"], |catalog| {
        format!(
            "A total of {}: the best reward, or a critical.",
            band(catalog, Outcome::AbsoluteSuccess)
        )
    }),
    ("Complete Success", &["complete"], |catalog| {
        format!("A total of {}.", band(catalog, Outcome::CompleteSuccess))
    }),
    ("Partial Success", &["partial", "glancing"], |catalog| {
        let (band, share) =
            (band(catalog, Outcome::PartialSuccess), catalog.rules.combat.glancing_share);
        format!("A total of {band}: a smaller reward, or {share}% of a blow.")
    }),
    ("Failure", &["failure", "spectacular", "miss"], |catalog| {
        use Outcome::*;
        let [plain, absolute, spectacular] =
            [Failure, AbsoluteFailure, SpectacularFailure].map(|outcome| band(catalog, outcome));
        format!("A total of {plain}. It is Absolute at {absolute}, and Spectacular {spectacular}.")
    }),
    ("Grade", &["grade"], |_| {
        "How advanced a thing is. A higher one is harder, and brings more of everything.".into()
    }),
    ("Bonus", &["bonus", "added to your", "to roll"], |_| {
        "Added to the d100 that is rolled.".into()
    }),
    ("An hour", &["an hour"], |_| {
        "The mean of the coming real hour, played by copies of you: nights, weather, failures, pauses and new ranks are all counted in.".into()
    }),
];

const GROWTH: &[Term] = &[
    ("Rank", &["rank"], |catalog| {
        let bonus = |ranks| signed(catalog.rules.rank_bands.bonus(ranks));
        format!(
            "Gained by practice, or bought with DP. In a skill 1 gives {}, 10 give {} and 50 give {}. In a list each earns a spell.",
            bonus(1),
            bonus(10),
            bonus(50),
        )
    }),
    (
        "Stat",
        &["stat", "strength", "agility", "constitution", "intelligence", "wisdom", "charisma"],
        |catalog| {
            let step = catalog.rules.stat_curve.per_doubling;
            format!("It grows as you use its skills. Each doubling adds {step} to their rolls.")
        },
    ),
    ("XP", &["xp"], |catalog| {
        let share = catalog.rules.practice.failure_share;
        format!(
            "Practice, towards the next rank and the next level. A failure earns {share}% of it."
        )
    }),
    ("Level", &["level"], |_| "All XP counts towards it. It brings DP, and opens doors.".into()),
    ("DP", &["dp"], |_| {
        "Development points. Each level brings some, to buy ranks with at the Review Board.".into()
    }),
    ("Favored", &["favored"], |_| "Your class learns it cheaply, and rolls it better.".into()),
    ("Licence", &["licensed", "licence", "exam"], |_| {
        "A spell that is earned can be cast once you pass its exam at the Review Board.".into()
    }),
];

const FIGHTS: &[Term] = &[
    ("PP", &["pp"], |catalog| {
        let times = catalog.rules.power.meditating;
        format!(
            "Power points, which spells cost. They come back with time, {times} times as fast in meditation."
        )
    }),
    ("Hits", &["hits"], |_| "The harm that can be taken before falling.".into()),
    ("Attack", &["attack", "strikes at", "bolt", "to hit"], |_| {
        "A d100 and the attacker's bonus, less the target's defence.".into()
    }),
    ("Defence", &["defence"], |_| "Taken off each attack on you.".into()),
    ("Resistance", &["resist", "resistance", "resisted", "will"], |catalog| {
        let margin = catalog.rules.resistance.resisted_from;
        format!(
            "A d100 with Will and level, against a spell. Reaching its number halves it, and {margin} more stops it."
        )
    }),
    ("Critical", &["critical"], |_| "Harm beyond the blow, from A, the mildest, to E.".into()),
    ("Damage", &["damage", "blow"], |_| {
        "Taken off the target's hits, after its protection.".into()
    }),
    ("Protection", &["protection"], |catalog| {
        format!(
            "The share of that damage that is shrugged off, up to {}%.",
            catalog.rules.combat.most_protection
        )
    }),
    ("At stake", &["at stake"], |catalog| {
        let share = catalog.rules.combat.fleeing_share;
        format!(
            "Loot is yours when the delve ends. Fleeing keeps {share}% of the gold, and a fall none."
        )
    }),
    ("Floor", &["floor", "room", "deep"], |_| {
        "A row of rooms, each with a fight. Clearing one opens the next.".into()
    }),
    ("Round", &["round"], |catalog| {
        format!("{}, in which each fighter makes one move.", span(catalog.round()))
    }),
];

const GOODS: &[Term] = &[
    ("Gold", &["gold"], |_| {
        "From work, loot and sales. It pays for goods, exams and teachers.".into()
    }),
    ("Quality", &["common", "uncommon", "rare", "epic", "legendary"], |catalog| {
        let best = catalog.rules.quality.0[Quality::Legendary].strength;
        format!(
            "Set by the crafting roll. A Legendary piece has {best}% of a Common one's strength."
        )
    }),
    ("Charge", &["charges", "1 charge"], |_| {
        "One cast, refilled from your PP between fights.".into()
    }),
];

const VENUES: &[Term] = &[
    ("Karma", &["karma"], |_| {
        "Earned by doing things for the first time. It buys talents and PP.".into()
    }),
    ("CP", &["cp"], |_| "Crew points, earned on voyages and spent on the crew.".into()),
    ("Value", &["value", "in hand"], |_| {
        "What a d20 must roll at or under. A 1 always succeeds, and a 20 always fails.".into()
    }),
    ("Point", &["point"], |catalog| {
        let share = catalog.companions.hall.as_ref().map_or(0, |rules| rules.point_share);
        format!("Of a technique's damage: {share}% of your weapon's plain blow.")
    }),
    ("d20, d10", &["d20", "d10"], |_| {
        "A die of 20 or 10 sides. A number in front is how many.".into()
    }),
];
