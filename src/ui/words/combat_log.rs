//! The lines of a fight's log.

use egui::Color32;

use super::{capitalised, count, of_spell, origin, signed, source, whole};
use crate::{
    content::{Ability, Catalog, Critical, Id},
    rules::{Outcome, Resistance, Roll},
    sim::{
        Hero,
        combat::{CombatEvent, Immunity, Reason, Side, Source, Term, Terms, Who},
        companions::Venues,
        journal::Maneuver,
        magic::device_check,
    },
    ui::theme::{
        ARCANE, BLOOD, COOL, FAINT, GOLD, GOOD, QUIET, TEXT, WARN, of_outcome, of_resistance,
    },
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

pub fn event(hero: &Hero, event: &CombatEvent) -> Told {
    let (catalog, name) = (hero.catalog, |who| name_of(hero, who));
    let with_damage = |result: &str, damage: u64| match damage {
        0 => result.to_owned(),
        _ => format!("{result}, {}", count(damage)),
    };
    let story = |critical: &Critical, who| critical.text.replace("{target}", name(who));
    match *event {
        CombatEvent::Attack { by, at, spell, ref maneuver, blocked, damage, .. } => {
            let what = match event.source() {
                Some(from) => format!("{}'s {} at {}", name(by), source(catalog, from), name(at)),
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
        CombatEvent::Cast { by, spell } => {
            let colour = of_spell(catalog, spell).colour;
            told(
                format!("{} casts {}.", name(by), catalog[spell].name),
                catalog[spell].kind,
                colour,
            )
        }
        CombatEvent::Resist { who, source: from, ref roll, terms, against, result, damage } => {
            let what = format!("{} resists {} on {against}", name(who), source(catalog, from));
            let colour = match (result, Side::of(who.seat)) {
                (Resistance::Full, Side::Foes) | (Resistance::Resisted, Side::Hero) => GOOD,
                (Resistance::Half, Side::Hero) => WARN,
                _ => of_resistance(result),
            };
            told(what, with_damage(resistance(result), damage), colour).thrown(roll, terms.total())
        }
        CombatEvent::Critical { on, element, severity, result, damage } => {
            let critical = &catalog.criticals_of(element, severity)[result];
            told(
                story(critical, on),
                with_damage(&capitalised(&format!("{element} critical {severity}")), damage),
                GOLD,
            )
        }
        CombatEvent::Fumble { by, magical, result, damage } => told(
            story(&catalog.fumbles.of(magical)[result], by),
            with_damage("Fumble", damage),
            BLOOD,
        ),
        CombatEvent::Hurt { who, reason, element, damage } => {
            let result = match damage {
                0 => "Soaked up".into(),
                _ => with_damage(&capitalised(&element.to_string()), damage),
            };
            let colour = if Side::of(who.seat) == Side::Hero { WARN } else { GOOD };
            told(format!("{} suffers from {}", name(who), cause(catalog, reason)), result, colour)
        }
        CombatEvent::Healed { who, reason, hits } => {
            let colour = match (reason, Side::of(who.seat)) {
                (Reason::Mending, _) => QUIET,
                (_, Side::Hero) => GOOD,
                (_, Side::Foes) => WARN,
            };
            told(
                format!("{} mends with {}", name(who), cause(catalog, reason)),
                format!("+{} hits", count(hits)),
                colour,
            )
        }
        CombatEvent::Resized(change) => {
            let (way, sign, colour) =
                if change > 0 { ("hardier", '+', GOOD) } else { ("frailer", '−', WARN) };
            told(
                format!("{} grows {way}", hero.identity.name),
                format!("{sign}{} hits", count(change.unsigned_abs())),
                colour,
            )
        }
        CombatEvent::Unaffected(who, Immunity::Only(kin)) => {
            told(format!("{} is not {kin}", name(who)), "No effect", FAINT)
        }
        CombatEvent::Unaffected(who, Immunity::To(condition)) => {
            let condition = catalog.rules.combat.conditions[condition].name.to_lowercase();
            told(format!("{} cannot be {condition}", name(who)), "Immune", FAINT)
        }
        CombatEvent::Device(item, ref maneuver) => {
            let result = if maneuver.outcome.succeeded() { "It wakes" } else { "It fails" };
            rolled(catalog[item].name.to_string(), maneuver, result)
        }
        CombatEvent::Technique { id, die, damage } => Told {
            die: die.map(|die| die.to_string()).unwrap_or_default(),
            sum: die.map(|_| format!("under {}", hero.hall().technique(id))).unwrap_or_default(),
            ..told(catalog[id].name.to_string(), with_damage("Technique", damage), GOOD)
        },
        CombatEvent::Consumed(who, item) => {
            told(format!("{} takes", name(who)), &catalog[item].name, GOOD)
        }
        CombatEvent::Performed { by, ability } => {
            let ability = &catalog[ability];
            let (verb, kind) = match ability {
                Ability { wind_up: Some(_), .. } => ("lets go", "Unleashed"),
                Ability { swift: true, .. } => ("uses", "Swift"),
                _ => ("uses", "Ability"),
            };
            told(format!("{} {verb} {}.", name(by), ability.name), kind, by_side(by, COOL, WARN))
        }
        CombatEvent::WindsUp { by, ability } => {
            let what = format!("{} winds up {}.", name(by), catalog[ability].name);
            told(what, "Next round", by_side(by, COOL, WARN))
        }
        CombatEvent::Broken { by, ability } => {
            let what = format!("{}'s {} comes to nothing.", name(by), catalog[ability].name);
            told(what, "Broken", by_side(by, WARN, GOOD))
        }
        CombatEvent::Phase(who, entered) => {
            let change = phase(catalog, who, entered).map(|id| catalog[id].text.to_string());
            let what = change.unwrap_or_else(|| format!("{} changes.", name(who)));
            told(what, format!("Phase {}", entered + 1), GOLD)
        }
        CombatEvent::Hindered(who, status) => {
            told(format!("{} loses the round", name(who)), &catalog[status].name, ARCANE)
        }
        CombatEvent::Ran(who) => told(format!("{} runs for it.", name(who)), "Fled", QUIET),
        CombatEvent::Faltered(who, condition) => {
            let condition = &catalog.rules.combat.conditions[condition].name;
            told(format!("{} is in no state to fight", name(who)), condition, ARCANE)
        }
        CombatEvent::Surprised(Side::Hero) => {
            told("They were waiting for you.".into(), "Ambushed", BLOOD)
        }
        CombatEvent::Surprised(Side::Foes) => {
            told("They do not hear you come.".into(), "Surprise", GOOD)
        }
        CombatEvent::AmbushAverted(Some(ref maneuver)) => {
            rolled("An ambush".into(), maneuver, "Spotted")
        }
        CombatEvent::AmbushAverted(None) => told("An ambush".into(), "Foreseen", GOOD),
        CombatEvent::Fell(who) => told(format!("{} falls.", name(who)), "", TEXT),
        CombatEvent::Revived(who, hits) => {
            told(format!("{} rises again.", name(who)), format!("+{} hits", count(hits)), GOLD)
        }
        CombatEvent::Fled => told(format!("{} gets away.", hero.identity.name), "Fled", WARN),
    }
}

fn by_side(who: Who, ours: Color32, theirs: Color32) -> Color32 {
    if Side::of(who.seat) == Side::Hero { ours } else { theirs }
}

/// The ability that opened the phase that a monster is in, once it has entered so many.
pub fn phase(catalog: &Catalog, who: Who, entered: u8) -> Option<Id<Ability>> {
    let phase = catalog[who.monster?].phases.get(usize::from(entered).checked_sub(1)?)?;
    Some(phase.opens_with)
}

fn cause(catalog: &Catalog, reason: Reason) -> String {
    match reason {
        Reason::Mending => "time".into(),
        Reason::Thorns(from) => format!("the thorns of {}", source(catalog, from)),
        Reason::Effect(Source::Blow) => "a poisoned blow".into(),
        Reason::Effect(Source::Fumble) => "a fumble".into(),
        Reason::Effect(Source::Critical(element)) => format!("the {element} critical"),
        Reason::Effect(from) => source(catalog, from),
    }
}

/// The terms that were added to an event's roll, each by its name. They sum to its modifier.
pub fn terms_of(hero: &Hero, event: &CombatEvent) -> Vec<(String, i32)> {
    let named = |terms: Terms, skill: &str, roller: Who, other: Who| {
        let (roller, other) = (name_of(hero, roller), name_of(hero, other));
        let name = |term| match term {
            Term::Skill => format!("{roller}'s {skill}"),
            Term::Level => "Level".into(),
            Term::Modifiers => "Gear, traits and effects".into(),
            Term::Sweep => "Guard swept aside".into(),
            Term::Defence => format!("{other}'s defence"),
            Term::Guard => format!("{other}'s gear, traits and effects"),
            Term::Parry => format!("{other} parries, outnumbered"),
            Term::Evasion => format!("{other}'s evasion"),
            Term::Cover => format!("{other} is covered"),
        };
        let told = terms.0.into_iter().filter(|&(term, amount)| amount != 0 || term == Term::Skill);
        told.map(|(term, amount)| (name(term), amount)).collect()
    };
    // A check keeps only its sum, so its terms are those of the present, and the difference.
    let checked = |check, maneuver: &Maneuver| {
        let terms = hero
            .explanations()
            .explain(check)
            .into_iter()
            .map(|(from, amount)| (origin(hero, from), amount));
        let since =
            Some(maneuver.modifier - hero.checks.modifier(check)).filter(|&since| since != 0);
        terms.chain(since.map(|since| ("Changed since the roll".into(), since))).collect()
    };
    match *event {
        CombatEvent::Attack { by, at, spell, terms, .. } => {
            named(terms, if spell.is_some() { "aim" } else { "weapon skill" }, by, at)
        }
        CombatEvent::Resist { who, terms, .. } => named(terms, "Will", who, who),
        CombatEvent::Device(item, ref maneuver) => {
            checked(device_check(hero.catalog, item), maneuver)
        }
        CombatEvent::AmbushAverted(Some(ref maneuver)) => {
            checked(hero.expedition.ambush_check(hero.catalog), maneuver)
        }
        _ => Vec::new(),
    }
}
