//! Which spells the hero can cast, at what cost and with what strength.

use super::{Cast, device_check};
use crate::{
    content::{Aspect, Id, Item, Spell},
    rules::{eased, raised},
    sim::{
        combat::Fighter,
        engine::{Refusal, Verdict, require},
        skills::{Checks, Skills},
    },
};

/// A caster's lists, with the body that pays for them.
#[derive(Clone, Copy)]
pub struct Spellbook<'a> {
    /// Ranks, and what follows from them.
    pub skills: Skills<'a>,
    /// The hero's hits, PP and lasting effects.
    pub body: Fighter<'a>,
}

/// A spell's PP before Economy.
pub(super) fn listed_cost(skills: Skills, spell: Id<Spell>) -> u32 {
    let spell = &skills.catalog[spell];
    skills.catalog.rules.power.cost(spell.number, skills.potency(spell.list))
}

impl Spellbook<'_> {
    pub(crate) fn economised(&self, cost: u32) -> u32 {
        eased(cost.into(), self.body.aspect(Aspect::Economy)) as u32
    }

    /// In PP.
    pub fn spell_cost(&self, spell: Id<Spell>) -> u32 {
        self.economised(listed_cost(self.skills, spell))
    }

    /// The PP that one charge of a staff or wand takes.
    pub fn charge_cost(&self, spell: Id<Spell>) -> u32 {
        self.economised(self.skills.catalog[spell].number.into())
    }

    /// Refuses with [`Refusal::Power`] if the realm's pool is short.
    pub fn has_power_for(&self, spell: Id<Spell>) -> Verdict {
        let (realm, cost) = (self.skills.catalog.realm_of(spell), self.spell_cost(spell));
        require(self.body.pools[realm].current() >= cost, Refusal::Power(realm, cost))
    }

    pub(crate) fn may_cast(&self, spell: Id<Spell>) -> Verdict {
        require(self.skills.knows(spell), Refusal::NotCastable(spell))?;
        self.has_power_for(spell)
    }

    /// Whether a full pool would pay for the spell.
    pub(crate) fn may_drill(&self, spell: Id<Spell>) -> Verdict {
        require(self.skills.knows(spell), Refusal::NotCastable(spell))?;
        let (realm, cost) = (self.skills.catalog.realm_of(spell), self.spell_cost(spell));
        require(self.body.pools[realm].max() >= cost, Refusal::Power(realm, cost))
    }

    /// The spell as the hero would cast it, with the potency of their ranks.
    pub fn cast(&self, spell: Id<Spell>) -> Cast {
        let catalog = self.skills.catalog;
        let cast = Cast::by(catalog, self.body, spell);
        let added = i32::from(self.skills.potency(catalog[spell].list))
            * i32::from(catalog.rules.power.potency_strength);
        Cast { might: raised(cast.might, added), ..cast }
    }

    /// An item casts at its own grade, or with its user's skill if that is better.
    pub fn device_cast(&self, item: Id<Item>, spell: Id<Spell>) -> Cast {
        let (catalog, check) = (self.skills.catalog, device_check(self.skills.catalog, item));
        let own = Checks::sheltered(self.skills, self.body.aspects()).one_stat_bonus(check.skill);
        let skill = own.max(catalog[check.grade].bonus());
        Cast::with_skill(catalog, self.body, spell, skill, (skill, 1))
    }
}
