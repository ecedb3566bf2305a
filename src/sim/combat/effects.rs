//! Lasting effects, tracked by source. The same source refreshes; different sources add.

use std::mem::discriminant;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Aspect, Blessing, Catalog, Condition, Content, Effect, Element, Id, Item, Spell, Technique,
    },
    rules::Millis,
    sim::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Spell(Id<Spell>),
    Item(Id<Item>),
    Blessing(Id<Blessing>),
    Technique(Id<Technique>),
    Critical(Element),
    Fumble,
    /// A poisoned or stunning blow.
    Blow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Active {
    pub source: Source,
    pub effect: Effect,
    /// Its power in hits, or the uses that it has left.
    pub amount: u64,
    pub ends: Millis,
}

impl Active {
    pub(crate) fn each_modifier(&self, catalog: &Catalog, mut visit: impl FnMut(Aspect, i32)) {
        match self.effect {
            Effect::Modify(aspect, amount) => visit(aspect, amount.into()),
            Effect::Inflict(condition) => {
                let modifiers = &catalog.rules.combat.conditions[condition].modifiers;
                modifiers.iter().for_each(|&(aspect, amount)| visit(aspect, amount.into()));
            }
            _ => {}
        }
    }

    fn is_replaced_by(&self, newer: &Self) -> bool {
        match (self.effect, newer.effect) {
            // A condition is had or not, whatever brought it.
            (Effect::Inflict(old), Effect::Inflict(new)) => old == new,
            _ if self.source != newer.source => false,
            (Effect::Modify(old, _), Effect::Modify(new, _)) => old == new,
            (old, new) => {
                old == new
                    || (discriminant(&old) == discriminant(&new)
                        && old.power().is_some()
                        && old.element() == new.element())
            }
        }
    }
}

#[derive(Debug, Default, Component)]
pub struct Effects {
    active: Vec<Active>,
    totals: Totals,
    /// A modifier that the hero's prowess depends on has come or gone.
    changed: bool,
}

/// The fallen and the dismissed leave their seats here too.
pub(in crate::sim) fn expire_effects(
    content: Res<Content>,
    clock: Res<Clock>,
    mut fighters: Query<(&mut Effects, &mut Seat, &mut Hits)>,
) {
    for (mut effects, mut seat, mut hits) in &mut fighters {
        if effects.next_end() > clock.now {
            continue;
        }
        let lapsed = |active: &Active| active.ends <= clock.now;
        if effects.iter().any(|active| lapsed(active) && matches!(active.effect, Effect::Summon(_)))
        {
            (seat.creature, *hits) = (None, Hits::default());
            effects.clear();
        }
        effects.remove(&content, lapsed);
    }
}

impl Effects {
    pub(crate) fn restore(catalog: &Catalog, active: Vec<Active>) -> Self {
        let mut totals = Totals::default();
        active.iter().for_each(|active| {
            active.each_modifier(catalog, |aspect, amount| totals.add(aspect, amount))
        });
        Self { active, totals, changed: false }
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Active> {
        self.active.iter()
    }

    #[inline]
    pub fn total(&self, aspect: Aspect) -> i32 {
        self.totals.get(aspect)
    }

    pub fn next_end(&self) -> Millis {
        self.iter().map(|active| active.ends).min().unwrap_or(Millis::MAX)
    }

    /// When the effects of a source end, if it has any here.
    pub fn end_of(&self, source: Source) -> Option<Millis> {
        self.iter().find(|active| active.source == source).map(|active| active.ends)
    }

    pub fn conditions(&self) -> impl Iterator<Item = Condition> {
        self.iter().filter_map(|active| match active.effect {
            Effect::Inflict(condition) => Some(condition),
            _ => None,
        })
    }

    pub fn has(&self, condition: Condition) -> bool {
        self.conditions().any(|held| held == condition)
    }

    pub(crate) fn add(&mut self, catalog: &Catalog, mut newer: Active) {
        if let Some(old) = self.iter().find(|old| old.is_replaced_by(&newer)) {
            newer.ends = newer.ends.max(old.ends);
            self.remove(catalog, |old| old.is_replaced_by(&newer));
        }
        self.count(catalog, newer, 1);
        self.active.push(newer);
    }

    pub(crate) fn remove(&mut self, catalog: &Catalog, ends: impl Fn(&Active) -> bool) {
        while let Some(index) = self.iter().position(&ends) {
            let ended = self.active.remove(index);
            self.count(catalog, ended, -1);
        }
    }

    fn count(&mut self, catalog: &Catalog, active: Active, sign: i32) {
        active.each_modifier(catalog, |aspect, amount| {
            self.totals.add(aspect, sign * amount);
            self.changed |= matches!(aspect, Aspect::Skill(_) | Aspect::Category(_) | Aspect::Hits);
        });
    }

    /// Takes up to `wanted` from the effects that match, and returns what they gave.
    /// One that is used up stays until it lapses, so that tactics do not recast it at once.
    pub(crate) fn spend(&mut self, wanted: u64, matches: impl Fn(Effect) -> bool) -> u64 {
        let mut left = wanted;
        for active in self.active.iter_mut().filter(|active| matches(active.effect)) {
            let given = left.min(active.amount);
            active.amount -= given;
            left -= given;
        }
        wanted - left
    }

    pub(crate) fn clear(&mut self) {
        if !self.active.is_empty() {
            self.active.clear();
            self.totals.clear();
        }
    }

    pub(crate) fn postpone(&mut self, span: Millis) {
        self.active.iter_mut().for_each(|active| active.ends = active.ends.saturating_add(span));
    }

    pub(crate) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }
}
