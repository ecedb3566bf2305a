//! The modifiers that stay until gear, ranks or medals change, and where each comes from.

use std::collections::BTreeMap;

use bevy::prelude::{Component, Deref, DerefMut, Single};

use super::{Medals, Totals};
use crate::{
    content::{Aspect, Id, Item, Medal, Skill, Slot, Talent, Technique, Weather},
    rules::{Difficulty, Stat, eased},
    sim::{
        city::{Equipment, Good},
        combat::{Effects, Source},
        skills::{ReadSkills, Skills},
    },
};

/// The source of one term of a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The ranks held in a skill.
    Ranks(Id<Skill>),
    /// A stat's bonus.
    Stat(Stat),
    /// What the class adds.
    Profession,
    /// An item that is worn.
    Gear(Id<Item>),
    /// A perk that ranks in this skill have opened.
    Perk(Id<Skill>),
    /// A medal that has been awarded.
    Medal(Id<Medal>),
    /// A talent from the Academy.
    Talent(Id<Talent>),
    /// A technique from the Masters' Hall.
    Technique(Id<Technique>),
    /// The floor that a related skill gives.
    Related(Id<Skill>),
    /// A plugin's own rule, by the name that a screen should show.
    Rule(&'static str),
    /// A lasting effect.
    Effect(Source),
    /// The sum of gear, perks, medals and effects.
    Modifiers,
    /// The hours of darkness.
    Night,
    /// The sky overhead.
    Weather(Id<Weather>),
    /// What the grade of the work takes off.
    Challenge,
    /// The difficulty that the player chose.
    Difficulty(Difficulty),
}

/// Derived: the sum of a fighter's gear, perks, medals, grants and traits.
#[derive(Debug, Default, Component, Deref)]
pub struct Modifiers(pub(crate) Totals);

/// The modifiers that plugins give the hero, under each plugin's name.
#[derive(Debug, Default, Component, Deref, DerefMut)]
pub struct Grants(BTreeMap<&'static str, Vec<(Origin, Aspect, i32)>>);

pub(crate) type AspectData<'a> = (&'a Modifiers, &'a Effects);

/// A fighter's modifiers and lasting effects together.
#[derive(Clone, Copy)]
pub struct Aspects<'a> {
    /// What stays until gear, ranks or medals change.
    pub modifiers: &'a Modifiers,
    /// The lasting effects in force.
    pub effects: &'a Effects,
}

impl<'a> From<AspectData<'a>> for Aspects<'a> {
    fn from((modifiers, effects): AspectData<'a>) -> Self {
        Self { modifiers, effects }
    }
}

impl Aspects<'_> {
    /// The total of lasting modifiers and of effects in force.
    #[inline]
    pub fn of(&self, aspect: Aspect) -> i32 {
        self.modifiers.get(aspect) + self.effects.total(aspect)
    }
}

pub(crate) type SourceData<'a> = (&'a Equipment, &'a Medals, &'a Grants);

/// What the hero's [`Modifiers`] are made of.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    skills: Skills<'a>,
    held: SourceData<'a>,
}

impl<'a> Sources<'a> {
    pub(crate) fn new(skills: Skills<'a>, held: SourceData<'a>) -> Self {
        Self { skills, held }
    }

    /// What one of a skill's perks is worth at so many ranks.
    pub fn perk(&self, ranks: u16, share: i16) -> i32 {
        self.skills.catalog.rules.rank_bands.bonus(ranks) * i32::from(share) / 100
    }

    /// A piece of gear's modifiers as this hero would have them.
    pub fn gear_modifiers(self, good: Good) -> impl Iterator<Item = (Aspect, i32)> {
        let (catalog, skills) = (self.skills.catalog, self.skills);
        let strength = i32::from(catalog.rules.quality.0[good.quality].strength);
        catalog[good.item].gear.iter().flat_map(move |gear| {
            let ease = catalog
                .rules
                .rank_bands
                .bonus(gear.worn_with.map_or(0, |skill| skills.ranks(skill)));
            gear.modifiers.iter().map(move |&(aspect, amount)| match amount {
                0.. => (aspect, i32::from(amount) * strength / 100),
                _ => (aspect, -(eased(amount.unsigned_abs().into(), ease) as i32)),
            })
        })
    }

    pub(crate) fn each(&self, mut visit: impl FnMut(Origin, Aspect, i32)) {
        let (catalog, (equipment, medals, grants)) = (self.skills.catalog, self.held);
        for good in equipment.worn.values() {
            self.gear_modifiers(*good)
                .for_each(|(aspect, amount)| visit(Origin::Gear(good.item), aspect, amount));
        }
        let shielded = equipment.worn(Slot::Shield).is_ok();
        for (id, skill) in catalog.skills.iter() {
            for &(aspect, share) in
                skill.perks.iter().filter(|perk| shielded || perk.0 != Aspect::Block)
            {
                visit(Origin::Perk(id), aspect, self.perk(self.skills.ranks(id), share));
            }
        }
        grants
            .values()
            .flatten()
            .for_each(|&(origin, aspect, amount)| visit(origin, aspect, amount));
        for &medal in medals.iter() {
            for &(aspect, amount) in &catalog[medal].modifiers {
                visit(Origin::Medal(medal), aspect, amount.into());
            }
        }
    }
}

pub(super) fn sum_modifiers(skills: ReadSkills, hero: Single<(SourceData, &mut Modifiers)>) {
    let (held, mut modifiers) = hero.into_inner();
    modifiers.0.clear();
    Sources::new(skills.get(), held).each(|_, aspect, amount| modifiers.0.add(aspect, amount));
}
