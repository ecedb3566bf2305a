//! What spells, gear and blessings do, said from their data.

use itertools::Itertools;
use strum::VariantArray;

use super::{capitalised, count, listed, several, signed, span, stacked};
use crate::{
    content::{
        Aspect, Catalog, Condition, Effect, Element, Id, Modifier, Spell, Target, TechniqueEffect,
    },
    rules::{Millis, SECOND},
    sim::{
        Hero,
        combat::{Active, Dose, Fighter, Immunity, Payload, Scene, Source},
    },
};

pub fn aspect(catalog: &Catalog, aspect: Aspect, amount: i32) -> String {
    let what = match aspect {
        Aspect::Skill(skill) => format!(" {}", catalog[skill].name),
        Aspect::Category(category) => format!(" to {} skills", catalog[category].name),
        Aspect::Protection(element) => format!("% {element} protection"),
        Aspect::Haste(category) => format!("% speed at {} tasks", catalog[category].name),
        Aspect::Yield(category) => format!("% yield from {} tasks", catalog[category].name),
        Aspect::Learning(category) => format!("% XP in {} skills", catalog[category].name),
        Aspect::Attack => " attack".into(),
        Aspect::Defence => " defence".into(),
        Aspect::Will => " Will".into(),
        Aspect::Casting => " casting".into(),
        Aspect::Parry => " defence when outnumbered".into(),
        Aspect::Damage => "% damage".into(),
        Aspect::Hits => "% hits".into(),
        Aspect::Regeneration => "% PP regeneration".into(),
        Aspect::Mending => "% mending".into(),
        Aspect::Thrift => "% chance to spare materials".into(),
        Aspect::Luck => "% chance of finds".into(),
        Aspect::Buying => "% bargaining in shops".into(),
        Aspect::Selling => "% for goods sold".into(),
        Aspect::Leniency => "% relief from fines and the cells".into(),
        Aspect::Toughness => "% relief from wounds at work".into(),
        Aspect::Shelter => "% shelter from weather".into(),
        Aspect::Devotion => "% longer blessings".into(),
        Aspect::Digestion => "% longer food and potions".into(),
        Aspect::Fees => "% relief from Guild fees".into(),
        Aspect::Plunder => "% dungeon gold".into(),
        Aspect::SpellPower => "% spell power".into(),
        Aspect::Economy => "% PP economy".into(),
        Aspect::Sustain => "% longer spells on oneself".into(),
        Aspect::Grip => "% longer hold on foes".into(),
        Aspect::Resolve => "% recovery from conditions".into(),
        Aspect::Block => "% chance to block".into(),
        Aspect::Charge => "% damage in the first round".into(),
        Aspect::Fury => "% damage under half hits".into(),
        Aspect::Opportunism => "% damage to hindered foes".into(),
        Aspect::Surprise => "% chance of surprise".into(),
        Aspect::Venom => "% chance to poison".into(),
        Aspect::Stunning => "% chance to stun".into(),
        Aspect::Flurry => "% chance of a second blow".into(),
        Aspect::Evasion => " evasion".into(),
        Aspect::Absorption => "% protection from all damage".into(),
        Aspect::Brace => "% bracing".into(),
        Aspect::Threat => "% of the foes' attention".into(),
        Aspect::Reach => return if amount > 0 { "reach" } else { "no reach" }.into(),
    };
    signed(amount) + &what
}

pub fn modifiers(catalog: &Catalog, modifiers: &[Modifier]) -> String {
    listed(modifiers.iter().map(|&(which, amount)| aspect(catalog, which, amount.into())))
}

fn dose(catalog: &Catalog, Dose { effect, amount, .. }: Dose) -> String {
    at_amount(catalog, effect, &count(amount))
}

fn at_amount(catalog: &Catalog, effect: Effect, amount: &str) -> String {
    let condition = |condition| catalog.rules.combat.conditions[condition].name.to_lowercase();
    match effect {
        Effect::Damage(element, _) => format!("{amount} {element} damage"),
        Effect::Drain(element, _) => format!("drains {amount} as {element}, healing half"),
        Effect::Heal(_) => format!("heals {amount}"),
        Effect::Restore(share) => format!("restores {share}% of PP"),
        Effect::Cure(cured) => format!("no longer {}", condition(cured)),
        Effect::Staunch => "ends bleeding, burning and poison".into(),
        Effect::Dispel => "dispels".into(),
        Effect::Create(item, number) => format!("makes {number} × {}", catalog[item].name),
        Effect::Skip(rooms) => format!("skips {}", several(rooms, "room")),
        Effect::Escape => "escapes a fight with all the loot".into(),
        Effect::Grant(status, stacks) | Effect::Afflict(status, stacks) => {
            stacked(catalog, status, stacks)
        }
        Effect::Lift(status) => format!("ends {}", catalog[status].name),
        Effect::Interrupt => "breaks a wind-up".into(),
        Effect::Inflict(inflicted) => condition(inflicted),
        Effect::Wound(element, _) => format!("{amount} {element} damage a round"),
        Effect::Regenerate(_) => format!("heals {amount} a round"),
        Effect::Ward(_) => format!("soaks up {amount} damage"),
        Effect::Thorns(element, _) => {
            format!("{amount} {element} damage to attackers who fail to resist")
        }
        Effect::Brand(element, _) => format!("+{amount} {element} damage on blows"),
        Effect::Modify(which, by) => aspect(catalog, which, by.into()),
        Effect::Revive(share) => format!("rises from a fall with {share}% of hits"),
        Effect::Summon(monster) => format!("summons {}", catalog[monster].name),
        Effect::Forewarn(times) => format!(
            "averts {} or ambush{}",
            several(times, "trap"),
            if times == 1 { "" } else { "es" }
        ),
        Effect::Weather(weather) => format!("calls {}", catalog[weather].name.to_lowercase()),
    }
}

pub(super) fn doses(catalog: &Catalog, all: impl Iterator<Item = Dose>) -> String {
    let all: Vec<_> = all.collect();
    let said = listed(all.iter().map(|&each| dose(catalog, each)));
    let lasts = all.iter().filter(|each| each.effect.lasts()).map(|each| each.duration).max();
    lasting(&said, lasts)
}

/// Effects whose maker is not known, so that each amount is a share of their might.
pub(super) fn powers(catalog: &Catalog, effects: &[Effect], seconds: u32) -> String {
    let share = |effect: Effect| format!("{}% might", effect.power().unwrap_or(0));
    let said = listed(effects.iter().map(|&effect| at_amount(catalog, effect, &share(effect))));
    let lasts = effects.iter().any(|effect| effect.lasts());
    lasting(&said, lasts.then_some(Millis::from(seconds) * SECOND))
}

fn lasting(said: &str, lasts: Option<Millis>) -> String {
    capitalised(&lasts.map_or_else(|| said.into(), |lasts| format!("{said}, for {}", span(lasts))))
}

/// What a payload does in full: to a target if there is one, with all that then bears on it.
pub fn effects(hero: &Hero, payload: Payload, target: Option<usize>) -> String {
    doses(hero.catalog, hero.scene().foretell(payload, target))
}

/// What a spell would do if the hero cast it.
pub fn spell(hero: &Hero, id: Id<Spell>) -> String {
    effects(hero, Payload::of_spell(hero.catalog, hero.body(), hero.spellbook().cast(id)), None)
}

/// What a condition does to whoever has it.
pub fn condition(catalog: &Catalog, condition: Condition) -> String {
    let rules = &catalog.rules.combat.conditions[condition];
    let falters = (rules.falters > 0).then(|| format!("loses {}% of rounds", rules.falters));
    let turns = (rules.turns > 0).then(|| format!("strikes its own side in {}%", rules.turns));
    let changes = rules.modifiers.iter().map(|&(which, by)| aspect(catalog, which, by.into()));
    let wakes = rules.ends_when_hurt.then(|| "until hurt".into());
    listed(falters.into_iter().chain(turns).chain(changes).chain(wakes)) + "."
}

/// The kinds of damage that a fighter takes more of, as things stand.
pub fn weaknesses(scene: Scene<Fighter>, seat: usize) -> String {
    let all = Element::VARIANTS.iter().map(|&element| (element, -scene.protection(seat, element)));
    let weak: Vec<_> = all.filter(|&(_, more)| more > 0).collect();
    match weak.iter().map(|&(_, more)| more).all_equal_value() {
        Ok(more) if weak.len() == Element::VARIANTS.len() => {
            format!("everything {}%", signed(more))
        }
        _ => listed(weak.iter().map(|&(element, more)| format!("{element} {}%", signed(more)))),
    }
}

pub fn immunity(immunity: Immunity) -> String {
    match immunity {
        Immunity::Only(kin) => format!("not {kin}"),
        Immunity::To(_) => "immune".into(),
    }
}

pub fn effect(catalog: &Catalog, effect: &TechniqueEffect) -> String {
    let each = |step: &std::num::NonZeroU8| {
        if step.get() == 1 {
            "for each point of its value".into()
        } else {
            format!("for each {step} of its value")
        }
    };
    match effect {
        TechniqueEffect::Strike(worth) => format!(
            "Before a blow, if your weapon's value is no less than the foe's: it cannot be blocked, and gains +{worth} for each point that yours is higher."
        ),
        TechniqueEffect::MightyBlow => {
            "Every blow deals a point more damage for each of its value past 20. It needs no roll."
                .into()
        }
        TechniqueEffect::Precision(step) => {
            format!("A blow deals a point more damage {}.", each(step))
        }
        TechniqueEffect::Flurry(points) => {
            format!("A melee blow is followed by another, of {points} points.")
        }
        TechniqueEffect::BetterDie { missile } => format!(
            "A {} throws two d6, and gains a point for each by which the second is higher.",
            if *missile { "shot" } else { "melee blow" }
        ),
        TechniqueEffect::ArrowRain(step, points) => format!(
            "A further arrow {}, each rolled at half the value, for {points} points.",
            each(step)
        ),
        TechniqueEffect::DeathStrike => {
            "A blow gets through half of the foe's protection, for 1 PP if you have it.".into()
        }
        TechniqueEffect::SneakAttack => "A plain hit becomes a critical.".into(),
        TechniqueEffect::Opening(all, seconds) => format!(
            "As a fight opens, on the foe in front: {}.",
            doses(
                catalog,
                all.iter().map(|&effect| Dose {
                    effect,
                    amount: 0,
                    duration: u64::from(*seconds) * SECOND
                })
            )
            .to_lowercase()
        ),
        TechniqueEffect::MissileParry => "Blocks a bolt, halving it.".into(),
        TechniqueEffect::Shrug(condition) => format!(
            "You are not {}.",
            catalog.rules.combat.conditions[*condition].name.to_lowercase()
        ),
        TechniqueEffect::SelfHeal => "Each round that you are hurt, heals a point for 1 PP.".into(),
        TechniqueEffect::Modifiers(all, step) => {
            format!("{}, {}. It needs no roll.", modifiers(catalog, all), each(step))
        }
        TechniqueEffect::March(share) => {
            format!("You walk between rooms {share}% faster for each point of its value.")
        }
        TechniqueEffect::Capacity(step) => {
            format!("Your tactics have one more ward ready {}.", each(step))
        }
        TechniqueEffect::Distance(step) => {
            format!("Spells on yourself in a fight reach an ally {}.", each(step))
        }
        TechniqueEffect::Time(from, share) => {
            format!("Spells on yourself last {share}% longer for each of its value past {from}.")
        }
        TechniqueEffect::Maintain(step) => format!("One more spell is kept up {}.", each(step)),
        TechniqueEffect::Lore => String::new(),
    }
}

/// Whom a spell touches, and how it is resolved.
pub fn reach(spell: &Spell) -> String {
    let whom = match spell.target {
        Target::Caster => "on yourself",
        Target::Foe if spell.is_bolt() => "an attack on one foe",
        Target::Foe => "one foe, who may resist",
        Target::AllFoes => "every foe, each resisting",
    };
    let only = spell.only.map(|kin| format!(", {kin} only")).unwrap_or_default();
    format!("{}: {whom}{only}", spell.kind)
}

pub fn source(catalog: &Catalog, source: Source) -> String {
    match source {
        Source::Spell(spell) => catalog[spell].name.to_string(),
        Source::Ability(ability) => catalog[ability].name.to_string(),
        Source::Item(item) => catalog[item].name.to_string(),
        Source::Blessing(blessing) => catalog[blessing].name.to_string(),
        Source::Critical(element) => capitalised(&format!("{element} critical")),
        Source::Technique(technique) => catalog[technique].name.to_string(),
        Source::Fumble => "Fumble".into(),
        Source::Blow => "A foe's blow".into(),
    }
}

/// A word or two for a lasting effect.
pub fn state(catalog: &Catalog, active: &Active) -> String {
    match active.effect {
        Effect::Inflict(condition) => catalog.rules.combat.conditions[condition].name.to_string(),
        Effect::Wound(Element::Burn, _) => "Burning".into(),
        Effect::Wound(Element::Frost, _) => "Freezing".into(),
        Effect::Wound(Element::Poison, _) => "Poisoned".into(),
        Effect::Wound(Element::Shock | Element::Sonic, _) => "Racked".into(),
        Effect::Wound(..) => "Bleeding".into(),
        Effect::Grant(status, _) | Effect::Afflict(status, _) => {
            stacked(catalog, status, active.amount as u8)
        }
        _ => source(catalog, active.source),
    }
}

/// What a lasting effect is doing now.
pub fn active(catalog: &Catalog, active: &Active) -> String {
    let effect = match active.effect {
        Effect::Forewarn(_) => Effect::Forewarn(active.amount as u8),
        Effect::Revive(_) => Effect::Revive(active.amount as u8),
        Effect::Grant(status, _) | Effect::Afflict(status, _) => {
            Effect::Grant(status, active.amount as u8)
        }
        other => other,
    };
    dose(catalog, Dose { effect, amount: active.amount, duration: 0 })
}
