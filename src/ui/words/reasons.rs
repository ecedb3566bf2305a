//! Why something is refused, what it needs, and where a bonus comes from.

use super::{count, listed, several, source, span};
use crate::{
    content::{Catalog, Deed, Price, Requirement},
    sim::{Hero, character::Origin, engine::Refusal},
};

pub fn refusal(catalog: &Catalog, refusal: Refusal) -> String {
    match refusal {
        Refusal::Needs(need) => format!("Needs {}", requirement(catalog, need)),
        Refusal::Ranks(skill, ranks) => format!("Needs {} {ranks}", catalog[skill].name),
        Refusal::Gold(gold) => format!("Needs {} gold", count(gold)),
        Refusal::Dp(dp) => format!("Needs {dp} DP"),
        Refusal::Power(realm, pp) => format!("Needs {pp} {realm} PP"),
        Refusal::Materials(item, number) => {
            format!("Needs {} × {}", count(number), catalog[item].name)
        }
        Refusal::RankCap(cap) => format!("Capped at rank {cap}"),
        Refusal::BoughtLimit(limit) => format!("{limit} bought: the most at your level"),
        Refusal::Unearned(rank) => format!("Needs rank {rank} in the list"),
        Refusal::ListComplete => "Every spell is licensed".into(),
        Refusal::NotCastable(spell) => format!("{} is not licensed", catalog[spell].name),
        Refusal::NeedsFoe => "Needs a foe".into(),
        Refusal::NotInFight => "Not during a fight".into(),
        Refusal::NoEffect => "It would do nothing now".into(),
        Refusal::NoCharges => "No charges left".into(),
        Refusal::NothingWorn(slot) => format!("Needs something in the {slot} slot"),
        Refusal::StillBlessed => "Still blessed".into(),
        Refusal::SchoolsUnmastered => "Needs every school mastered".into(),
        Refusal::OtherRealm => format!("Only for casters of {}", catalog.rules.focus.realm),
        Refusal::AlreadyDone => "Already in hand".into(),
        Refusal::Karma(karma) => format!("Needs {} karma", count(karma)),
        Refusal::Cp(cp) => format!("Needs {} CP", count(cp)),
        Refusal::NotYet(wait) => format!("Not for {}", span(wait)),
        Refusal::Unslain(monster) => format!("Needs {} slain", catalog[monster].name),
        Refusal::Unnamed => "A name is missing, or too long".into(),
        Refusal::Incoherent(number) => format!("Spell {number} needs motifs with one target"),
        Refusal::OverBudget(number) => format!("Spell {number} is over its budget"),
        Refusal::NoLeave(rarity) => format!("Needs leave for {rarity} techniques"),
        Refusal::Untrained(technique) => format!("Needs some {}", catalog[technique].name),
        Refusal::NoPitTalent => "Needs a fighting talent".into(),
        Refusal::Unbeaten(rival) => format!("Needs {} beaten", catalog[rival].name),
        Refusal::NoShip => "Needs a ship".into(),
        Refusal::Unfounded => "First raise the one above it".into(),
        Refusal::Unagreed(gold) => format!("Needs {} gold, more than you agreed to", count(gold)),
        Refusal::StepGone => "That step has left the plan".into(),
        Refusal::Limit(most) => format!("No more than {most}"),
        Refusal::Unavailable => "Not on offer".into(),
    }
}

pub fn requirement(catalog: &Catalog, need: Requirement) -> String {
    match need {
        Requirement::Level(level) => format!("level {level}"),
        Requirement::Ranks(skill, ranks) => format!("{} {ranks}", catalog[skill].name),
        Requirement::Skills(skills, ranks) => {
            format!("{} at rank {ranks}", several(skills, "skill"))
        }
        Requirement::Licensed(list, number) => {
            format!("{} licensed to {number}", catalog[list].name)
        }
        Requirement::Stat(value) => format!("a stat of {}", count(value.unsigned_abs())),
        Requirement::Done(task) => format!("a success at “{}”", catalog[task].name),
        Requirement::Pulled(heist) => format!("“{}” pulled off", catalog[heist].name),
        Requirement::Cleared(dungeon, floors) if floors == catalog[dungeon].depths() => {
            format!("{} cleared", catalog[dungeon].name)
        }
        Requirement::Cleared(dungeon, floors) => {
            format!("floor {floors} of {} cleared", catalog[dungeon].name)
        }
        Requirement::Talent(talent) => format!("the talent {}", catalog[talent].name),
        Requirement::Sailed(voyage) => format!("“{}” sailed", catalog[voyage].name),
        Requirement::Tally(counted, number) => format!("{}: {}", deed(counted), count(number)),
    }
}

pub fn price(catalog: &Catalog, price: &Price) -> String {
    let gold = (price.gold > 0).then(|| format!("{} gold", count(price.gold)));
    listed(gold.into_iter().chain(
        price.goods.iter().map(|&(item, number)| format!("{number} × {}", catalog[item].name)),
    ))
}

pub fn deed(deed: Deed) -> &'static str {
    match deed {
        Deed::Actions => "actions",
        Deed::Attacks => "attacks given and taken",
        Deed::AbsoluteSuccesses => "Absolute Successes",
        Deed::SpectacularFailures => "Spectacular Failures",
        Deed::GoldEarned => "gold earned",
        Deed::Crafts => "things crafted",
        Deed::LegendaryCrafts => "Legendary crafts",
        Deed::HeistsBanked => "heists banked",
        Deed::Arrests => "arrests",
        Deed::Casts => "spells cast",
        Deed::ExamsPassed => "exams passed",
        Deed::FightsWon => "fights won",
        Deed::Defeats => "defeats",
        Deed::Blessings => "blessings",
        Deed::Apprentices => "apprentices hired",
        Deed::Endowments => "endowments",
        Deed::Inscriptions => "runes inscribed",
        Deed::Archmage => "Archmage's robes",
        Deed::ListsResearched => "lists researched",
        Deed::Sessions => "sessions with a master",
        Deed::BargainsWon => "bargains won",
        Deed::CasesCured => "cases cured",
        Deed::CoursesPassed => "courses passed",
        Deed::BoutsWon => "bouts won",
        Deed::Voyages => "voyages",
        Deed::RanksPractised => "ranks gained by practice",
        Deed::RanksBought => "ranks bought",
        Deed::StepsPlanned => "steps planned",
    }
}

pub fn origin(hero: &Hero, origin: Origin) -> String {
    let catalog = hero.catalog;
    match origin {
        Origin::Rule(name) => name.into(),
        Origin::Ranks(skill) => {
            let ranks = hero.skills.study(skill).ranks;
            let bought = if ranks.bought > 0 {
                format!(" ({} bought)", ranks.bought)
            } else {
                String::new()
            };
            format!("{}, {}{bought}", catalog[skill].name, several(ranks.total(), "rank"))
        }
        Origin::Stat(stat) => format!("{stat} {}", count(hero.stats.values[stat].unsigned_abs())),
        Origin::Profession => format!("Favored by a {}", hero.class().name),
        Origin::Gear(item) => catalog[item].name.to_string(),
        Origin::Perk(skill) => catalog[skill].name.to_string(),
        Origin::Medal(medal) => catalog[medal].name.to_string(),
        Origin::Talent(talent) => catalog[talent].name.to_string(),
        Origin::Technique(technique) => catalog[technique].name.to_string(),
        Origin::Related(skill) => format!("Related to {}", catalog[skill].name),
        Origin::Effect(from) => source(catalog, from),
        Origin::Modifiers => "Gear and effects".into(),
        Origin::Night => "Night".into(),
        Origin::Weather(weather) => catalog[weather].name.to_string(),
        Origin::Challenge => "Challenge".into(),
        Origin::Difficulty(difficulty) => difficulty.to_string(),
    }
}

/// What kind of thing a term of a bonus is.
pub fn about(origin: Origin) -> &'static str {
    match origin {
        Origin::Rule(_) => "A house rule.",
        Origin::Ranks(_) => "From ranks in the skill. Later ranks add less each.",
        Origin::Stat(_) => "From a stat that the skill draws on.",
        Origin::Profession => "From your class.",
        Origin::Gear(_) => "From what you wear.",
        Origin::Perk(_) => "From your ranks in this other skill.",
        Origin::Medal(_) => "From a medal, for good.",
        Origin::Talent(_) => "From a talent of the Academy.",
        Origin::Technique(_) => "From a technique of the Masters' Hall.",
        Origin::Related(_) => "A related skill lifts this one part of the way to its own bonus.",
        Origin::Effect(_) | Origin::Modifiers => "From an effect, until it lapses.",
        Origin::Night => "From dusk to dawn.",
        Origin::Weather(_) => "Outdoors, until the weather turns.",
        Origin::Challenge => {
            "Fixed by the grade: what a hero of that grade would add, and a little more."
        }
        Origin::Difficulty(_) => "From the difficulty.",
    }
}
