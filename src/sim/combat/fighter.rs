//! The components that the hero, allies and monsters share.

use std::ops::Range;

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::{Commands, Component, Deref, DerefMut, Entity, Query, Res, ResMut, Resource},
};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{
    Act, CombatStats, Effects, FightingStyle, Immunity, Round, Tempo, Who, stats::measure_creature,
};
use crate::{
    content::{Aspect, Catalog, Condition, Content, Effect, Id, Kin, MOST_FOES, Monster},
    rules::{Millis, Pool, eased},
    sim::{
        character::{Aspects, Modifiers},
        engine::Clock,
        magic::{PowerPools, RecoveryRates},
    },
};

/// The hero's seat.
pub const HERO: usize = 0;
/// The seats of the creatures that the hero's side summons.
pub(super) const SUMMONED: Range<usize> = 1..3;
/// The seats of hirelings.
pub const COMPANY: Range<usize> = 3..6;
/// The most fighters that a fight can hold.
pub const SEATS: usize = COMPANY.end + MOST_FOES;

/// Whom a fighter fights for, which follows from its seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The hero and their allies.
    Hero,
    /// The monsters against them.
    Foes,
}

impl Side {
    /// The side that a seat belongs to.
    pub fn of(seat: usize) -> Self {
        if seat < COMPANY.end { Self::Hero } else { Self::Foes }
    }

    /// The side that this one fights.
    pub fn other(self) -> Self {
        if self == Self::Hero { Self::Foes } else { Self::Hero }
    }

    /// Its seats, whether or not they are taken.
    pub fn seats(self) -> Range<usize> {
        if self == Self::Hero { HERO..COMPANY.end } else { COMPANY.end..SEATS }
    }
}

/// Makes an entity a fighter. Its number gives its side, and the order in which it acts.
#[derive(Clone, Copy, Debug, Component)]
#[component(immutable, on_insert = enrol, on_remove = strike_off)]
#[require(Hits, PowerPools, Effects, Tempo, CombatStats, FightingStyle, Modifiers, Act)]
pub struct Seat {
    /// The hero's is first, then come summoned allies, hirelings and foes.
    pub index: usize,
    /// None for the hero.
    pub creature: Option<Creature>,
}

/// The fighter in each seat. It follows as they are spawned and despawned.
#[derive(Default, Resource)]
pub struct Roster([Option<Entity>; SEATS]);

impl Roster {
    /// The entity in a seat, if it is taken.
    pub fn get(&self, seat: usize) -> Option<Entity> {
        *self.0.get(seat)?
    }

    /// The hero's entity. Panics before a hero is spawned.
    pub fn hero(&self) -> Entity {
        self.0[HERO].expect("a game has a hero")
    }

    /// Despawns whoever is in these seats.
    pub(crate) fn dismiss(&self, seats: Range<usize>, commands: &mut Commands) {
        self.0[seats].iter().flatten().for_each(|&fighter| commands.entity(fighter).despawn());
    }
}

fn enrol(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let seat = world.get::<Seat>(entity).map(|seat| seat.index);
    if let Some((seat, mut roster)) = seat.zip(world.get_resource_mut::<Roster>()) {
        roster.0[seat] = Some(entity);
    }
}

fn strike_off(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(mut roster) = world.get_resource_mut::<Roster>() {
        roster.0.iter_mut().for_each(|held| _ = held.take_if(|held| *held == entity));
    }
}

/// What a fighter is, if it is not the hero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// Its entry in the catalog.
    pub monster: Id<Monster>,
    /// Its attack, Will and casting skill.
    pub skill: i16,
    /// The level at which it fights.
    pub level: u16,
    /// It leaves nothing when it falls.
    pub summoned: bool,
}

impl Creature {
    /// A monster at its own grade, with what its floor adds.
    pub fn wild(catalog: &Catalog, monster: Id<Monster>, added: i32) -> Self {
        let grade = &catalog[catalog[monster].grade];
        Self {
            monster,
            skill: (grade.bonus() + added).try_into().unwrap_or(i16::MAX),
            level: grade.level,
            summoned: false,
        }
    }

    /// The components with which it comes to a fight, fresh.
    pub fn in_seat(
        self,
        catalog: &Catalog,
        index: usize,
    ) -> (Seat, CombatStats, FightingStyle, Modifiers, Hits, PowerPools) {
        let (combat, modifiers) = measure_creature(catalog, self);
        let (base, a_level) = catalog.rules.combat.monster_pp;
        let power = Pool::full(u32::from(base) + u32::from(a_level) * u32::from(self.level));
        let hits = Hits(Pool::full(combat.hits));
        (
            Seat { index, creature: Some(self) },
            combat,
            FightingStyle::of_monster(
                catalog,
                &catalog[self.monster],
                self.skill.into(),
                self.level,
            ),
            modifiers,
            hits,
            PowerPools(EnumMap::from_fn(|_| power)),
        )
    }
}

/// A fighter's health. It falls when the pool is empty.
#[derive(Clone, Copy, Debug, Default, Component, Deref, DerefMut)]
pub struct Hits(pub Pool);

pub(crate) type FighterData<'a> = (
    &'a Seat,
    &'a Hits,
    &'a PowerPools,
    &'a Effects,
    &'a Tempo,
    &'a CombatStats,
    &'a FightingStyle,
    &'a Modifiers,
);

/// One fighter's components, to read.
#[derive(Clone, Copy)]
pub struct Fighter<'a> {
    /// Its place in the fight, and what creature it is.
    pub seat: &'a Seat,
    /// It falls when they are gone.
    pub hits: &'a Hits,
    /// Its PP in each realm.
    pub pools: &'a PowerPools,
    /// The lasting effects in force.
    pub effects: &'a Effects,
    /// Its bonuses and damage, before aspects.
    pub combat: &'a CombatStats,
    /// Its phase, wind-up and rests.
    pub tempo: &'a Tempo,
    /// Its rank, abilities and triggers.
    pub style: &'a FightingStyle,
    /// What its gear, perks or traits add.
    pub modifiers: &'a Modifiers,
}

impl<'a> From<FighterData<'a>> for Fighter<'a> {
    fn from(
        (seat, hits, pools, effects, tempo, combat, style, modifiers): FighterData<'a>,
    ) -> Self {
        Self { seat, hits, pools, effects, tempo, combat, style, modifiers }
    }
}

impl<'a> Fighter<'a> {
    /// Whether it has any hits left.
    #[inline]
    pub fn is_standing(&self) -> bool {
        !self.hits.is_empty()
    }

    /// How the log names it, even after it is despawned.
    pub fn who(&self) -> Who {
        Who { seat: self.seat.index, monster: self.seat.creature.map(|creature| creature.monster) }
    }

    /// Its entry in the catalog, or `None` for the hero.
    pub fn monster<'c>(&self, catalog: &'c Catalog) -> Option<&'c Monster> {
        self.seat.creature.map(|creature| &catalog[creature.monster])
    }

    /// What sort of creature it is. The hero is Folk.
    pub fn kin(&self, catalog: &Catalog) -> Kin {
        self.monster(catalog).map_or(Kin::Folk, |monster| monster.kin)
    }

    /// Whether its kind of monster cannot suffer the condition.
    pub fn is_immune(&self, catalog: &Catalog, condition: Condition) -> bool {
        self.monster(catalog).is_some_and(|monster| monster.immune.contains(&condition))
    }

    pub(super) fn immunity_to(&self, catalog: &Catalog, effect: Effect) -> Option<Immunity> {
        let Effect::Inflict(condition) = effect else { return None };
        self.is_immune(catalog, condition).then_some(Immunity::To(condition))
    }

    /// How long a condition that is meant to last so long holds this fighter.
    pub(super) fn endures(&self, duration: Millis) -> Millis {
        eased(duration, self.aspect(Aspect::Resolve))
    }

    /// The sums of its modifiers and effects.
    #[inline]
    pub fn aspects(&self) -> Aspects<'a> {
        (self.modifiers, self.effects).into()
    }

    /// The sum of gear, perks, traits and lasting effects.
    #[inline]
    pub fn aspect(&self, aspect: Aspect) -> i32 {
        self.aspects().of(aspect)
    }
}

/// Hits come back as time passes.
pub fn mend_hits(
    content: Res<Content>,
    clock: Res<Clock>,
    mut round: ResMut<Round>,
    characters: Query<(&mut Hits, &RecoveryRates)>,
) {
    for (mut hits, rates) in characters {
        let before = hits.current();
        hits.regenerate(rates.mending, clock.elapsed, content.rules.calendar.hour());
        round.mended += u64::from(hits.current() - before);
    }
}
