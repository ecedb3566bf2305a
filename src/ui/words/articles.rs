//! The rules, in words, with the numbers of the content in play.

use strum::VariantArray;

use super::{
    condition, count, fighting::fighting, glossary, listed, modifiers, requirement, signed, span,
    whole,
};
use crate::{
    content::{Catalog, Condition, Venue},
    rules::{Difficulty, Outcome},
};

/// Each with its title. A line is a paragraph.
pub fn articles(catalog: &Catalog) -> Vec<(&str, String)> {
    let doors =
        Venue::VARIANTS.iter().filter_map(|&venue| catalog.companions.door(venue)).map(|door| {
            let needs = listed(door.needs.iter().map(|&need| requirement(catalog, need)));
            (&*door.name, format!("{}\nIt opens with {needs}.", door.welcome))
        });
    let rules = rolling(catalog).into_iter().chain(magic(catalog)).chain(living(catalog));
    rules
        .chain(fighting(catalog))
        .chain(habits())
        .chain(doors)
        .chain([("Glossary", glossary(catalog))])
        .collect()
}

fn habits() -> [(&'static str, String); 4] {
    [
        (
            "The plan",
            "A queue of steps, which run in order whether you are here or away. Add to plan is under every task, heist, delve, spell and blessing.\n\
             A step ends after so many times, after so long, at a rank, when you have so many, when you are full, or never. One that is blocked is skipped, and says why. A looped plan starts again at the top.",
        ),
        (
            "Heists",
            "A heist is a row of stages, each a roll of its own skill. Each that you pass adds to the pot, and one failure loses it all.\n\
             You choose the stage after which the pot is banked. If you are watching, you may bank sooner, or press on.",
        ),
        (
            "Selling and auto-sell",
            "Open an item in the Pack to buy or sell it. The pack has no limit.\n\
             To auto-sell it, choose Sell as it comes, or Sell below Rare, under While you are away. Use when it helps drinks or eats it unasked.",
        ),
        (
            "Typing numbers",
            "A count may be typed as 2500, 2,500 or 2.5k, and a span of time as 150, 2:30 or 2 h 30 min.\n\
             What cannot be read is refused, and the number stays as it was.",
        ),
    ]
    .map(|(title, text)| (title, text.to_owned()))
}

fn rolling(catalog: &Catalog) -> [(&'static str, String); 4] {
    let rules = &catalog.rules;
    let (die, table, practice) = (rules.open_ended, &rules.maneuver, &rules.practice);
    let outcomes = listed(
        Outcome::VARIANTS[..5]
            .iter()
            .map(|&outcome| format!("{outcome} from {}", whole(table.floor(outcome)))),
    );
    let tiers = listed(
        Difficulty::VARIANTS.iter().map(|&tier| format!("{tier} {}", signed(table.modifier(tier)))),
    );
    let bands = listed(
        [5, 10, 20, 30, 50]
            .map(|ranks| format!("{ranks} give {}", signed(rules.rank_bands.bonus(ranks)))),
    );
    let stats = listed([20, 100, 10_000, 1_000_000_000].map(|stat: u32| {
        format!("{} gives {}", count(stat), signed(rules.stat_curve.bonus(stat.into())))
    }));
    [
        (
            "The dice",
            format!(
                "Roll a d100. On {} or more, roll again and add it; on {} or less, roll again and take it off. Further dice go on only when high.\n\
             Add your skill's bonus and the difficulty, and take off the challenge. The total gives {outcomes}. Anything lower is a Spectacular Failure.\n\
             The odds shown for a roll are exact. A forecast is a sample of many fights.",
                die.high, die.low,
            ),
        ),
        (
            "Grade, challenge and Daring",
            format!(
                "Each task and monster has a grade: the ranks and stats that it is meant for. Its challenge is what such a hero would add, and {} more. It never grows with you.\n\
             The difficulties are {tiers}.\n\
             Daring takes a task at a harder difficulty than its own, for more XP, gold and gathered goods. It adds nothing to a failure.",
                rules.challenge_base,
            ),
        ),
        (
            "Ranks, stats and XP",
            format!(
                "A skill's bonus is its ranks and its stats. Of ranks, {bands}. A stat of {stats}.\n\
             Using a skill trains it and its stats. A Failure earns {}% of the XP, at no higher a grade than your own, and each worse outcome halves that. Each rank that you have above a task's grade takes {}% off, down to {}%.",
                practice.failure_share, practice.taper_a_rank, practice.taper_floor,
            ),
        ),
        (
            "Levels and DP",
            format!(
                "All practice counts towards levels. Each brings {} development points (DP), plus your {} bonus.\n\
             A rank in a skill costs {}. You may buy {} in any one thing, and one more every {} levels.\n\
             The listed price holds for the first {}, and one more every {} levels. Past that, each costs {} times the one before.",
                rules.development.dp_a_level,
                rules.development.dp_stat,
                listed(
                    rules
                        .development
                        .affinities
                        .iter()
                        .map(|(affinity, terms)| format!("{} if {affinity}", terms.dp))
                ),
                rules.development.bought_ranks_base,
                rules.development.levels_a_bought_rank,
                rules.development.bought_ranks_base,
                rules.development.levels_a_plain_rank,
                rules.development.surcharge,
            ),
        ),
    ]
}

fn magic(catalog: &Catalog) -> [(&'static str, String); 3] {
    let (rules, resistance) = (&catalog.rules, catalog.rules.resistance);
    [
        (
            "Spell lists and licences",
            format!(
                "Spells are learned in order. Each rank in a list, practised or bought, earns the next; the Review Board then licenses it, for a fee and a roll of {}.\n\
             Each rank past a list's last spell adds {}% to its spells' strength and {}% to their cost.",
                catalog[rules.skills.exams].name,
                rules.power.potency_strength,
                rules.power.potency_cost,
            ),
        ),
        (
            "Power points",
            format!(
                "A spell costs its number in power points (PP), from the pool of its realm. Pools grow with the realm's stat and with each list.\n\
             A pool regains {}% every {}, and more by your {} bonus as a percent. Meditating is {} times as fast. You meditate unasked below {}%.",
                rules.power.regeneration,
                span(rules.calendar.hour()),
                catalog[rules.skills.meditation].name,
                rules.power.meditating,
                rules.recovery.meditate_below,
            ),
        ),
        (
            "Bolts, balls and resistance",
            format!(
                "A bolt is an attack with {}.\n\
             Against a ball, or any other spell, each target makes a Resistance Roll: a d100 with its Will and level, against {} plus the spell's number and the caster's Lists bonus and level. \
             Falling short takes the full effect, and passing by {} or more takes none. Between is half. Falling {} short adds a critical.",
                catalog[rules.skills.bolts].name,
                resistance.base,
                resistance.resisted_from,
                resistance.critical_at.unsigned_abs(),
            ),
        ),
    ]
}

fn living(catalog: &Catalog) -> [(&'static str, String); 4] {
    let (rules, combat) = (&catalog.rules, &catalog.rules.combat);
    let conditions = Condition::VARIANTS
        .iter()
        .map(|&held| format!("{}: {}", combat.conditions[held].name, condition(catalog, held)));
    let qualities = rules.quality.0.iter().map(|(quality, tier)| {
        let ranks = tier
            .ranks_above_grade
            .map(|ranks| format!(" and {ranks} ranks above the grade"))
            .unwrap_or_default();
        format!(
            "{quality}: a total of {}{ranks}. {}% strength, {}% worth.",
            tier.total, tier.strength, tier.worth
        )
    });
    [
        (
            "Fighting",
            format!(
                "An attack is a roll less the target's defence. A Partial Success deals {}%, an Absolute Success adds a critical, and a Spectacular Failure fumbles.\n\
             Your defence is {} plus the better of your armour's skill and {}, and up to {} from gear and spells.\n\
             A delve's loot is yours when it ends. Fleeing keeps {}% of the gold. A defeat loses the loot and {} s, and the plan goes on. Either loses the practice that is at stake.",
                combat.glancing_share,
                combat.defence_base,
                catalog[rules.skills.dodge].name,
                combat.most_defence_from_gear,
                combat.fleeing_share,
                rules.seconds.defeat,
            ),
        ),
        ("Conditions", conditions.collect::<Vec<_>>().join("\n")),
        ("Quality", qualities.collect::<Vec<_>>().join("\n")),
        (
            "Night and weather",
            format!(
                "An hour passes in {}. From {}:00 to {}:00: {}.\n{}",
                span(rules.calendar.hour()),
                rules.calendar.dusk,
                rules.calendar.dawn,
                modifiers(catalog, &rules.calendar.night),
                catalog
                    .weather
                    .iter()
                    .map(|(_, kind)| format!(
                        "{}, outdoors: {}.\n",
                        kind.name,
                        modifiers(catalog, &kind.modifiers)
                    ))
                    .collect::<String>(),
            ),
        ),
    ]
}
