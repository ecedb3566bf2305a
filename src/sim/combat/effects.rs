//! Lasting effects, tracked by source. The same source refreshes; different sources add.

use bevy::prelude::{Commands, Component, DetectChanges, Entity, Query, Res};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Ability, Aspect, Blessing, Catalog, Condition, Content, Effect, EffectKind, Element, Id,
        Item, Spell, Status, Technique,
    },
    rules::Millis,
    sim::{character::Totals, engine::Clock},
};

/// What an effect came from. The same source refreshes its effect, and does not stack it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A spell, whoever cast it.
    Spell(Id<Spell>),
    /// An ability, whoever used it.
    Ability(Id<Ability>),
    /// Food, a potion or the like.
    Item(Id<Item>),
    /// An answered prayer.
    Blessing(Id<Blessing>),
    /// A technique from the Masters' Hall.
    Technique(Id<Technique>),
    /// A critical from this element's table.
    Critical(Element),
    /// The fighter's own fumble.
    Fumble,
    /// A poisoned or stunning blow.
    Blow,
}

/// One effect that is in force on a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Active {
    /// What put it there.
    pub source: Source,
    /// What it does.
    pub effect: Effect,
    /// Its power in hits, the uses that it has left, or its stacks.
    pub amount: u64,
    /// When it lapses, by the game clock.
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
            Effect::Grant(status, _) | Effect::Afflict(status, _) => {
                let stacks = self.amount.min(u8::MAX.into()) as i32;
                let modifiers = catalog[status].modifiers.iter();
                modifiers.for_each(|&(aspect, amount)| visit(aspect, i32::from(amount) * stacks));
            }
            _ => {}
        }
    }

    fn is_status(&self, status: Id<Status>) -> bool {
        self.effect.status().is_some_and(|(held, _)| held == status)
    }

    fn is_replaced_by(&self, newer: &Self) -> bool {
        if let Some((status, _)) = newer.effect.status() {
            return self.is_status(status);
        }
        match (self.effect, newer.effect) {
            // A condition is had or not, whatever brought it.
            (Effect::Inflict(old), Effect::Inflict(new)) => old == new,
            _ if self.source != newer.source => false,
            (Effect::Modify(old, _), Effect::Modify(new, _)) => old == new,
            (old, new) => {
                old == new
                    || (EffectKind::from(old) == EffectKind::from(new)
                        && old.power().is_some()
                        && old.element() == new.element())
            }
        }
    }
}

/// A fighter's lasting effects, with their modifiers summed.
#[derive(Debug, Default, Component)]
pub struct Effects {
    active: Vec<Active>,
    totals: Totals,
    /// A bit for each kind that is active.
    kinds: u32,
    next_end: Option<Millis>,
}

fn bit(kind: EffectKind) -> u32 {
    1 << kind as u32
}

impl Effects {
    /// Holds these effects, and works out their sums.
    pub fn new(catalog: &Catalog, active: impl IntoIterator<Item = Active>) -> Self {
        let mut effects = Self::default();
        active.into_iter().for_each(|active| effects.push(catalog, active));
        effects
    }

    /// Whether any is of this kind. Most questions of a round are answered here, with no search.
    #[inline]
    pub fn any(&self, kind: EffectKind) -> bool {
        self.kinds & bit(kind) != 0
    }

    /// The effects of one kind. It does not search when there are none.
    #[inline]
    pub fn of_kind(&self, kind: EffectKind) -> impl Iterator<Item = &Active> {
        let searched = if self.any(kind) { &self.active[..] } else { &[] };
        searched.iter().filter(move |active| EffectKind::from(active.effect) == kind)
    }

    /// Every effect in force.
    pub fn iter(&self) -> std::slice::Iter<'_, Active> {
        self.active.iter()
    }

    /// What the effects add to an aspect.
    #[inline]
    pub fn total(&self, aspect: Aspect) -> i32 {
        self.totals.get(aspect)
    }

    /// When the first effect lapses, or `Millis::MAX` if there is none.
    pub fn next_end(&self) -> Millis {
        self.next_end.unwrap_or(Millis::MAX)
    }

    /// When the effects of a source end, if it has any here.
    pub fn end_of(&self, source: Source) -> Option<Millis> {
        self.iter().find(|active| active.source == source).map(|active| active.ends)
    }

    /// The conditions suffered, once for each effect that inflicts one.
    pub fn conditions(&self) -> impl Iterator<Item = Condition> {
        self.of_kind(EffectKind::Inflict).filter_map(|active| match active.effect {
            Effect::Inflict(condition) => Some(condition),
            _ => None,
        })
    }

    /// Whether any effect inflicts the condition.
    pub fn has(&self, condition: Condition) -> bool {
        self.conditions().any(|held| held == condition)
    }

    /// The statuses held, each with its stacks.
    #[inline]
    pub fn statuses(&self) -> impl Iterator<Item = (Id<Status>, u8)> {
        let any = self.kinds & (bit(EffectKind::Grant) | bit(EffectKind::Afflict)) != 0;
        let searched = if any { &self.active[..] } else { &[] };
        searched.iter().filter_map(|held| Some((held.effect.status()?.0, held.amount as u8)))
    }

    /// How many stacks of a status are held.
    pub fn stacks(&self, status: Id<Status>) -> u8 {
        self.statuses().find(|&(held, _)| held == status).map_or(0, |(_, stacks)| stacks)
    }

    pub(super) fn take_stacks(&mut self, catalog: &Catalog, status: Id<Status>, stacks: u8) {
        let Some(&held) = self.iter().find(|held| held.is_status(status)) else { return };
        self.remove(catalog, |held| held.is_status(status));
        if held.amount > stacks.into() {
            self.push(catalog, Active { amount: held.amount - u64::from(stacks), ..held });
        }
    }

    /// Adds an effect, in place of the same one from the same source.
    pub fn add(&mut self, catalog: &Catalog, mut newer: Active) {
        if let Some(old) = self.iter().find(|old| old.is_replaced_by(&newer)) {
            newer.ends = newer.ends.max(old.ends);
            self.remove(catalog, |old| old.is_replaced_by(&newer));
        }
        self.push(catalog, newer);
    }

    fn push(&mut self, catalog: &Catalog, active: Active) {
        self.count(catalog, active, 1);
        self.kinds |= bit(active.effect.into());
        self.next_end = Some(self.next_end().min(active.ends));
        self.active.push(active);
    }

    fn summarise(&mut self) {
        self.kinds = self.iter().fold(0, |kinds, active| kinds | bit(active.effect.into()));
        self.next_end = self.iter().map(|active| active.ends).min();
    }

    pub(crate) fn remove(&mut self, catalog: &Catalog, ends: impl Fn(&Active) -> bool) {
        let before = self.active.len();
        while let Some(index) = self.iter().position(&ends) {
            let ended = self.active.remove(index);
            self.count(catalog, ended, -1);
        }
        if self.active.len() < before {
            self.summarise();
        }
    }

    fn count(&mut self, catalog: &Catalog, active: Active, sign: i32) {
        active.each_modifier(catalog, |aspect, amount| self.totals.add(aspect, sign * amount));
    }

    /// Whether an effect of a kind has anything left to give.
    pub(crate) fn has_left(&self, kind: EffectKind) -> bool {
        self.of_kind(kind).any(|active| active.amount > 0)
    }

    /// Takes up to `wanted` from the effects of a kind, and returns what they gave.
    /// One that is used up stays until it lapses, so that tactics do not recast it at once.
    pub(crate) fn spend(&mut self, wanted: u64, kind: EffectKind) -> u64 {
        if !self.any(kind) {
            return 0;
        }
        let mut left = wanted;
        for active in
            self.active.iter_mut().filter(|active| EffectKind::from(active.effect) == kind)
        {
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
            self.summarise();
        }
    }

    pub(crate) fn postpone(&mut self, span: Millis) {
        self.active.iter_mut().for_each(|active| active.ends = active.ends.saturating_add(span));
        self.summarise();
    }
}

/// A summoned creature leaves when its spell lapses.
pub(super) fn expire_effects(
    content: Res<Content>,
    clock: Res<Clock>,
    fighters: Query<(Entity, &mut Effects)>,
    mut commands: Commands,
) {
    // Loading a hero is no event, so what has lapsed since the last one waits for the next.
    if clock.is_added() {
        return;
    }
    let lapsed = |active: &Active| active.ends <= clock.now;
    for (fighter, mut effects) in
        fighters.into_iter().filter(|(_, effects)| effects.next_end() <= clock.now)
    {
        if effects.of_kind(EffectKind::Summon).any(lapsed) {
            commands.entity(fighter).despawn();
        }
        effects.remove(&content, lapsed);
    }
}
