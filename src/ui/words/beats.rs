//! The lines of a fight's log.

use egui::Color32;

use super::*;
use crate::{
    content::Critical,
    rules::{Outcome, Resistance, Roll},
    sim::{Beat, Hero, Maneuver, Side, Who},
    ui::theme::*,
};

/// Who did what, the dice, and the result.
pub struct Told {
    pub what: String,
    pub die: String,
    /// The die rolled on.
    pub chained: bool,
    pub sum: String,
    pub result: String,
    pub colour: Color32,
}

fn told(what: String, result: impl ToString, colour: Color32) -> Told {
    Told {
        what,
        die: String::new(),
        chained: false,
        sum: String::new(),
        result: result.to_string(),
        colour,
    }
}

impl Told {
    fn thrown(self, roll: &Roll, modifier: i32) -> Self {
        let further = roll.dice.iter().skip(1).map(|&die| signed(die));
        let die = roll.dice.iter().take(1).map(|die| format!("{die:02}")).chain(further).collect();
        let sum = format!("{}\u{a0}=\u{a0}{}", signed(modifier), whole(roll.total + modifier));
        Self { die, chained: roll.dice.len() > 1, sum, ..self }
    }
}

fn rolled(what: String, maneuver: &Maneuver, result: impl ToString) -> Told {
    told(what, result, of_outcome(maneuver.outcome)).thrown(&maneuver.roll, maneuver.modifier)
}

pub fn name_of<'a>(hero: &'a Hero, who: Who) -> &'a str {
    who.monster.map_or(&hero.identity.name, |monster| &hero.catalog[monster].name)
}

pub fn resistance(result: Resistance) -> &'static str {
    ["Full effect", "Half effect", "Resisted"][result as usize]
}

pub fn beat(hero: &Hero, beat: &Beat) -> Told {
    let (catalog, name) = (hero.catalog, |who| name_of(hero, who));
    let with_damage = |result: &str, damage: u64| match damage {
        0 => result.to_owned(),
        _ => format!("{result}, {}", count(damage)),
    };
    let story = |critical: &Critical, who| critical.text.replace("{target}", name(who));
    match *beat {
        Beat::Attack { by, at, spell, ref maneuver, blocked, damage } => {
            let what = match spell {
                Some(spell) => format!("{}'s {} at {}", name(by), catalog[spell].name, name(at)),
                None => format!("{} strikes at {}", name(by), name(at)),
            };
            let result = match maneuver.outcome {
                _ if blocked => "Half blocked",
                outcome if outcome.succeeded() && damage == 0 && spell.is_none() => "Soaked up",
                Outcome::AbsoluteSuccess | Outcome::CompleteSuccess => "Hit",
                Outcome::PartialSuccess => "Glancing",
                _ => "Miss",
            };
            let told = rolled(what, maneuver, with_damage(result, damage));
            let hurts_us = Side::of(at.seat) == Side::Hero && maneuver.outcome.succeeded();
            let colour = if hurts_us {
                WARN
            } else if maneuver.outcome.succeeded() {
                told.colour
            } else {
                FAINT
            };
            Told { colour, ..told }
        }
        Beat::Cast { by, spell } => {
            let colour = of_spell(catalog, spell).colour;
            told(
                format!("{} casts {}.", name(by), catalog[spell].name),
                catalog[spell].kind,
                colour,
            )
        }
        Beat::Resist { who, ref roll, bonus, against, result, damage } => {
            let what = format!("{} resists on {against}", name(who));
            let colour = match (result, Side::of(who.seat)) {
                (Resistance::Full, Side::Foes) | (Resistance::Resisted, Side::Hero) => GOOD,
                (Resistance::Half, Side::Hero) => WARN,
                _ => of_resistance(result),
            };
            told(what, with_damage(resistance(result), damage), colour).thrown(roll, bonus)
        }
        Beat::Critical { on, element, severity, result } => {
            let critical = &catalog.criticals_of(element, severity)[result];
            told(story(critical, on), capitalised(&format!("{element} critical {severity}")), GOLD)
        }
        Beat::Fumble { by, magical, result } => {
            told(story(&catalog.fumbles.of(magical)[result], by), "Fumble", BLOOD)
        }
        Beat::Device(item, ref maneuver) => {
            let result = if maneuver.outcome.succeeded() { "It wakes" } else { "It fails" };
            rolled(catalog[item].name.to_string(), maneuver, result)
        }
        Beat::Technique { id, die, damage } => Told {
            die: die.map(|die| die.to_string()).unwrap_or_default(),
            sum: die.map(|_| format!("under {}", hero.technique(id))).unwrap_or_default(),
            ..told(catalog[id].name.to_string(), with_damage("Technique", damage), GOOD)
        },
        Beat::Consumed(item) => {
            told(format!("{} takes", hero.identity.name), &catalog[item].name, GOOD)
        }
        Beat::Faltered(who, condition) => {
            let condition = &catalog.rules.combat.conditions[condition].name;
            told(format!("{} is in no state to fight", name(who)), condition, ARCANE)
        }
        Beat::Surprised(Side::Hero) => told("They were waiting for you.".into(), "Ambushed", BLOOD),
        Beat::Surprised(Side::Foes) => told("They do not hear you come.".into(), "Surprise", GOOD),
        Beat::AmbushAverted(Some(ref maneuver)) => rolled("An ambush".into(), maneuver, "Spotted"),
        Beat::AmbushAverted(None) => told("An ambush".into(), "Foreseen", GOOD),
        Beat::Fell(who) => told(format!("{} falls.", name(who)), "", TEXT),
        Beat::Revived(who) => told(format!("{} rises again.", name(who)), "Revived", GOLD),
        Beat::Fled => told(format!("{} gets away.", hero.identity.name), "Fled", WARN),
    }
}
