//! What a blow, a spell or a potion may change.
//!
//! Dice draws nest: an attack rolls a block, a critical, thorns and loot before the next begins. So
//! these rules call each other over one borrow of the fighters, and leave bookkeeping to messages.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Entity, Mut, Query, Res, ResMut},
};

use super::{
    Active, AsFighter, CombatEvent, CombatStats, Effects, Expedition, FightRule, FightRules,
    Fighter, FightingStyle, HERO, Hits, Immunity, Line, Round, Scene, Seat, Side, Sides, Tempo,
};
use crate::{
    content::{Aspect, Catalog, Content, Deed, EffectKind, Grade},
    rules::Millis,
    sim::{
        character::Modifiers,
        engine::Clock,
        magic::{PowerPools, SpellsCast},
        skills::Rolls,
    },
};

type FighterDataMut<'a> = (
    Entity,
    &'a Seat,
    &'a mut Hits,
    &'a mut PowerPools,
    &'a mut Effects,
    &'a mut Tempo,
    &'a CombatStats,
    &'a FightingStyle,
    &'a Modifiers,
    Option<&'a FightRules>,
);

/// Writes the fighters' hits, PP and effects, the dice, the round's log and the delve under way.
#[derive(SystemParam)]
pub struct Arena<'w, 's> {
    content: Res<'w, Content>,
    clock: Res<'w, Clock>,
    fighters: Query<'w, 's, FighterDataMut<'static>>,
    spells_cast: Query<'w, 's, &'static mut SpellsCast>,
    rolls: Rolls<'w>,
    round: ResMut<'w, Round>,
    expedition: ResMut<'w, Expedition>,
    commands: Commands<'w, 's>,
}

impl<'w, 's> Arena<'w, 's> {
    /// Lines the fighters up.
    #[inline(always)]
    pub fn open(self) -> Battle<'w, 's> {
        let Self { content, clock, fighters, spells_cast, rolls, round, expedition, commands } =
            self;
        let fighter =
            |(entity, seat, hits, pools, effects, tempo, combat, style, modifiers, rules)| {
                FighterMut {
                    entity,
                    seat,
                    hits,
                    pools,
                    effects,
                    tempo,
                    combat,
                    style,
                    modifiers,
                    rules,
                }
            };
        Battle {
            catalog: content.into_inner(),
            now: clock.now,
            sides: fighters.into_iter().map(fighter).collect(),
            spells_cast,
            rolls,
            round: round.into_inner(),
            expedition: expedition.into_inner(),
            commands,
        }
    }
}

/// One fighter's components, with those that a fight wears down open to change.
pub struct FighterMut<'w> {
    /// For commands, and for a plugin's own components.
    pub entity: Entity,
    /// Its place in the fight, and what creature it is.
    pub seat: &'w Seat,
    /// It falls when they are gone.
    pub hits: Mut<'w, Hits>,
    /// Its PP in each realm.
    pub pools: Mut<'w, PowerPools>,
    /// The lasting effects in force.
    pub effects: Mut<'w, Effects>,
    /// Its bonuses and damage, before aspects.
    pub combat: &'w CombatStats,
    /// Its phase, wind-up and rests.
    pub tempo: Mut<'w, Tempo>,
    /// Its rank, abilities and triggers.
    pub style: &'w FightingStyle,
    modifiers: &'w Modifiers,
    rules: Option<&'w FightRules>,
}

impl AsFighter for FighterMut<'_> {
    #[inline]
    fn read(&self) -> Fighter<'_> {
        let Self { seat, hits, pools, effects, tempo, combat, style, modifiers, .. } = self;
        Fighter { seat, hits, pools, effects, tempo, combat, style, modifiers }
    }
}

impl FighterMut<'_> {
    /// Takes up to `wanted` from the effects of a kind, and returns what they gave.
    pub(super) fn spend(&mut self, wanted: u64, kind: EffectKind) -> u64 {
        if self.effects.has_left(kind) { self.effects.spend(wanted, kind) } else { 0 }
    }

    /// Ends such effects. If there are none, nothing is marked as changed.
    pub(super) fn end_effects(&mut self, catalog: &Catalog, ends: impl Fn(&Active) -> bool) {
        if self.effects.iter().any(&ends) {
            self.effects.remove(catalog, ends);
        }
    }
}

/// An open [`Arena`].
pub struct Battle<'w, 's> {
    /// The content and rules in play.
    pub catalog: &'w Catalog,
    /// The game clock's time.
    pub now: Millis,
    /// Every fighter, indexed by seat.
    pub sides: Sides<FighterMut<'w>>,
    /// The hero's count of each spell.
    pub spells_cast: Query<'w, 's, &'static mut SpellsCast>,
    /// The dice, and the lessons that they teach.
    pub rolls: Rolls<'w>,
    /// The log of this round.
    pub round: &'w mut Round,
    /// The delve under way, if any.
    pub expedition: &'w mut Expedition,
    /// For spawning and despawning fighters.
    pub commands: Commands<'w, 's>,
}

impl<'w> Battle<'w, '_> {
    /// A read-only view, for working out odds.
    #[inline]
    pub fn scene(&self) -> Scene<'_, FighterMut<'w>> {
        Scene { catalog: self.catalog, sides: &self.sides, expedition: self.expedition }
    }

    /// Reads the fighter in a seat. Panics if the seat is empty.
    #[inline]
    pub fn at(&self, seat: usize) -> Fighter<'_> {
        self.sides.at(seat)
    }

    /// The grade at which the fight teaches and pays.
    pub fn grade(&self) -> Grade {
        self.expedition.grade(self.catalog)
    }

    /// Rolls the percent chance that an aspect gives a fighter.
    pub(super) fn chance_by(&mut self, seat: usize, aspect: Aspect) -> bool {
        let chance = self.at(seat).aspect(aspect);
        self.rolls.dice.chance(chance)
    }

    /// A fighter's [`FightRules`], which may be called while the battle is changed.
    pub(super) fn rules_of(
        &self,
        seat: usize,
    ) -> impl Iterator<Item = &'w dyn FightRule> + use<'w> {
        self.sides[seat].rules.into_iter().flat_map(|rules| rules.values()).map(|rule| &**rule)
    }

    /// Adds an event to the round, and returns its line. Outside a fight there is no log.
    pub fn log(&mut self, event: CombatEvent) -> Line {
        let line = Line::Of(self.round.events.len());
        if self.expedition.fight().is_some() {
            self.round.events.push(event);
        }
        line
    }

    /// Tells of an immunity. False if there is none.
    pub(super) fn is_spared(&mut self, target: usize, immunity: Option<Immunity>) -> bool {
        immunity.map(|why| self.log(CombatEvent::Unaffected(self.at(target).who(), why))).is_some()
    }

    /// Counts an attack, for the record and for the account of a defeat.
    pub(super) fn count_attack(&mut self, seat: usize, landed: bool) {
        self.rolls.did(Deed::Attacks);
        if let Some(fight) = self.expedition.fight_mut().filter(|_| seat == HERO) {
            fight.swings = fight.swings.saturating_add(1);
            fight.landed = fight.landed.saturating_add(landed.into());
        }
    }

    /// Whether a fighter still gets to do what they chose.
    pub(super) fn may_act(&self, seat: usize) -> bool {
        self.sides.is_standing(HERO) && !self.round.escaped && self.sides.is_standing(seat)
    }

    /// The target, or another on its side if it has fallen meanwhile.
    pub(super) fn retarget(&self, by: usize, target: usize) -> Option<usize> {
        Some(target)
            .filter(|&at| self.sides.is_standing(at))
            .or_else(|| self.sides.standing(Side::of(target)).find(|&seat| seat != by))
    }
}
