//! What the hero has of the Masters' Hall, and what can be asked there.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Component, World};
use strum::VariantArray;

use super::{Bargain, haggling::haggle};
use crate::{
    content::{Catalog, HallRules, Id, Merchant, Rarity, Skill, Technique, Venue},
    sim::{
        Hero,
        companions::{
            Venues, Visitor,
            visitor::{held, pay},
        },
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        plan::Means,
    },
};

/// What the hero has learned and won at the Masters' Hall.
#[derive(Clone, Debug, Default, Component)]
pub struct Hall {
    /// The rarest techniques that the guild allows.
    pub leave: Rarity,
    /// The value that each technique is trained to, for its d20.
    pub values: BTreeMap<Id<Technique>, u8>,
    /// The techniques that are used in fights.
    pub readied: BTreeSet<Id<Technique>>,
    /// The last haggle with each merchant.
    pub bargains: BTreeMap<Id<Merchant>, Bargain>,
    /// The value of the manual written for each skill.
    pub manuals: BTreeMap<Id<Skill>, u8>,
    /// The ranks that apprentices have brought in each skill, which is their own value in it.
    pub schooling: BTreeMap<Id<Skill>, u8>,
}

impl Hall {
    /// The value of a technique.
    pub fn technique(&self, id: Id<Technique>) -> i32 {
        self.values.get(&id).copied().unwrap_or(0).into()
    }

    /// The next rarity to ask leave for, or `None` at the rarest.
    pub fn next_leave(&self) -> Option<Rarity> {
        Rarity::VARIANTS.get(self.leave as usize + 1).copied()
    }

    pub(super) fn may_ready(
        &self,
        catalog: &Catalog,
        rules: &HallRules,
        id: Id<Technique>,
    ) -> Verdict {
        require(catalog[id].effect.must_be_readied(), Refusal::Unavailable)?;
        require(self.technique(id) > 0, Refusal::Untrained(id))?;
        require(
            self.readied.len() < rules.most_readied.into(),
            Refusal::Limit(rules.most_readied.into()),
        )
    }
}

/// The Hall's terms for one character.
#[derive(Clone, Copy)]
pub struct Masters<'a> {
    pub(super) hall: &'a Hall,
    pub(super) visitor: Visitor<'a>,
}

impl<'a> Masters<'a> {
    pub(crate) fn of(means: &Means<'a>) -> Self {
        Self { hall: held(means), visitor: Visitor::of(means) }
    }

    /// The Hall's rules, or why it cannot be visited.
    pub fn hall_rules(&self) -> Result<&'a HallRules, Refusal> {
        self.visitor.rules(Venue::Hall, &self.visitor.sheet.catalog.companions.hall)
    }
}

/// An intent at the Masters' Hall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HallRequest {
    /// Asks the guild to allow the next rarity of techniques.
    AskLeave,
    /// Readies a technique for fights, or puts it by.
    Ready(Id<Technique>, bool),
    /// Rolls against a merchant for a discount.
    Haggle(Id<Merchant>),
    /// Writes a manual in a skill, for apprentices to learn from.
    WriteManual(Id<Skill>),
}

impl Intent for HallRequest {
    fn check(&self, hero: &Hero) -> Verdict {
        let rules = hero.masters().hall_rules()?;
        match *self {
            Self::AskLeave => {
                let (needs, price) =
                    &rules.leaves[hero.hall().next_leave().ok_or(Refusal::AlreadyDone)?];
                hero.requirements.meets(needs).and(hero.means.funds.may_pay(price))
            }
            Self::Ready(_, false) => Ok(()),
            Self::Ready(id, true) => hero.hall().may_ready(hero.catalog, rules, id),
            Self::Haggle(merchant) => hero.market().may_haggle(merchant),
            Self::WriteManual(skill) => hero.masters().may_write_manual(rules, skill),
        }
    }

    fn carry_out(self, world: &mut World) {
        let hero = Hero::of(world);
        let Ok(rules) = hero.masters().hall_rules() else { return };
        match self {
            Self::AskLeave => {
                let leave = hero.hall().next_leave().unwrap_or(hero.hall().leave);
                run_once(world, pay, rules.leaves[leave].1.clone());
                hero_mut::<Hall>(world).leave = leave;
            }
            Self::Ready(id, true) => _ = hero_mut::<Hall>(world).readied.insert(id),
            Self::Ready(id, false) => _ = hero_mut::<Hall>(world).readied.remove(&id),
            Self::Haggle(merchant) => run_once(
                world,
                haggle,
                (merchant, hero.market().haggling_value(&rules.haggling, merchant)),
            ),
            Self::WriteManual(skill) => {
                let value = hero.masters().manual_value(rules, skill);
                run_once(world, pay, rules.manuals.price.clone());
                hero_mut::<Hall>(world).manuals.insert(skill, value);
            }
        }
    }
}
