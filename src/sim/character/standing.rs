//! Where each of the hero's modifiers comes from.

use crate::{
    content::{Aspect, Id, Item, Medal, Skill, Slot, Talent, Technique, Weather},
    rules::{Difficulty, Stat, eased},
    sim::*,
};

/// The source of one term of a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Ranks(Id<Skill>),
    Stat(Stat),
    Profession,
    Gear(Id<Item>),
    Perk(Id<Skill>),
    Medal(Id<Medal>),
    Talent(Id<Talent>),
    Technique(Id<Technique>),
    /// The floor that a related skill gives.
    Related(Id<Skill>),
    Effect(Source),
    /// The sum of gear, perks, medals and effects.
    Modifiers,
    Night,
    Weather(Id<Weather>),
    Challenge,
    Difficulty(Difficulty),
}

impl Hero<'_> {
    /// The sum of gear, perks, medals and lasting effects.
    pub fn aspect(&self, aspect: Aspect) -> i32 {
        self.body().aspect(aspect)
    }

    /// What one of a skill's perks is worth at so many ranks.
    pub fn perk(&self, ranks: u16, share: i16) -> i32 {
        self.catalog.rules.rank_bands.bonus(ranks) * i32::from(share) / 100
    }

    /// A piece of gear's modifiers as this hero would have them.
    pub fn gear_modifiers(&self, good: Good) -> impl Iterator<Item = (Aspect, i32)> {
        let strength = i32::from(self.catalog.rules.quality.0[good.quality].strength);
        self.catalog[good.item].gear.iter().flat_map(move |gear| {
            let ranks = gear.worn_with.map_or(0, |skill| self.ranks(skill));
            let ease = self.catalog.rules.rank_bands.bonus(ranks);
            gear.modifiers.iter().map(move |&(aspect, amount)| match amount {
                0.. => (aspect, i32::from(amount) * strength / 100),
                _ => (aspect, -(eased(amount.unsigned_abs().into(), ease) as i32)),
            })
        })
    }

    /// Visits every modifier that stays until gear, ranks or medals change.
    pub(super) fn each_standing_modifier(&self, mut visit: impl FnMut(Origin, Aspect, i32)) {
        for good in self.equipment.worn.values() {
            self.gear_modifiers(*good)
                .for_each(|(aspect, amount)| visit(Origin::Gear(good.item), aspect, amount));
        }
        let shielded = self.worn(Slot::Shield).is_ok();
        for (id, skill) in self.catalog.skills.iter() {
            for &(aspect, share) in
                skill.perks.iter().filter(|perk| shielded || perk.0 != Aspect::Block)
            {
                visit(Origin::Perk(id), aspect, self.perk(self.ranks(id), share));
            }
        }
        for &talent in &self.academy.talents {
            for &(aspect, amount) in &self.catalog[talent].modifiers {
                visit(Origin::Talent(talent), aspect, amount.into());
            }
        }
        self.each_hall_modifier(&mut visit);
        for &medal in &self.record.medals {
            for &(aspect, amount) in &self.catalog[medal].modifiers {
                visit(Origin::Medal(medal), aspect, amount.into());
            }
        }
    }

    /// Each source of the given aspects, with what it adds.
    pub fn sources_of(&self, aspects: &[Aspect]) -> Vec<(Origin, i32)> {
        let mut sources = Vec::new();
        let mut note = |origin, aspect, amount| {
            if amount != 0 && aspects.contains(&aspect) {
                sources.push((origin, amount));
            }
        };
        self.each_standing_modifier(&mut note);
        for active in self.body().effects.iter() {
            active.each_modifier(self.catalog, |aspect, amount| {
                note(Origin::Effect(active.source), aspect, amount)
            });
        }
        sources
    }
}
