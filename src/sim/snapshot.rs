//! A hero's whole state as one value, for saves and for copies. Bonuses are derived, never stored.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::{Entity, World};
use serde::{Deserialize, Serialize};

use super::*;
use crate::{
    content::{Catalog, Class, Content, Id, Skill, SpellList},
    rules::Millis,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub identity: Identity,
    pub clock: Clock,
    pub dice: Dice,
    pub stats: Stats,
    pub career: Career,
    pub skills: BTreeMap<Id<Skill>, SavedStudy>,
    pub lists: BTreeMap<Id<SpellList>, SavedStudy>,
    pub pack: Pack,
    pub equipment: Equipment,
    pub apprentices: Apprentices,
    pub orders: Orders,
    pub plan: Plan,
    pub doing: Doing,
    pub venture: Venture,
    /// The hero, and each other seat that is taken.
    pub fighters: BTreeMap<usize, SavedFighter>,
    pub record: Record,
    #[serde(default)]
    pub scriptorium: Scriptorium,
    #[serde(default)]
    pub hall: Hall,
    #[serde(default)]
    pub academy: Academy,
    #[serde(default)]
    pub harbor: Harbor,
    pub chronicle: VecDeque<(Millis, Event)>,
}

/// A skill or list. Those never touched are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedStudy {
    pub ranks: Ranks,
    pub xp: PracticeXp,
    #[serde(default, skip_serializing_if = "Licence::is_none")]
    pub licence: Licence,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFighter {
    pub creature: Option<Creature>,
    pub hits: Hits,
    pub pools: PowerPools,
    pub effects: Vec<Active>,
}

impl Snapshot {
    pub(super) fn newcomer(catalog: &Catalog, name: &str, class: Id<Class>, seed: u64) -> Self {
        let calling = &catalog[class];
        let practised =
            |practice| SavedStudy { ranks: Ranks { practice, bought: 0 }, ..Default::default() };
        let first_spell = SavedStudy { licence: Licence { number: 1, credit: 0 }, ..practised(1) };
        Self {
            identity: Identity { name: name.trim().to_owned(), class, playtest: false },
            clock: Clock { now: 0, weather_seed: seed, elapsed: 0 },
            dice: Dice::seeded(seed),
            stats: Stats::new(calling.stats.map(|_, value| value.into())),
            career: Career { level: 1, xp: 0, dp: 0, school: None },
            skills: calling
                .ranks
                .iter()
                .map(|(&skill, &ranks)| (skill, practised(ranks.into())))
                .collect(),
            lists: calling.base_lists.iter().map(|&list| (list, first_spell)).collect(),
            pack: Pack { gold: catalog.rules.starting_gold.into(), ..Default::default() },
            equipment: Equipment::default(),
            apprentices: Apprentices::default(),
            orders: Orders { tactics: calling.tactics.clone(), ..Default::default() },
            plan: Plan::default(),
            doing: Doing::default(),
            venture: Venture::None,
            fighters: BTreeMap::new(),
            record: Record::default(),
            scriptorium: Scriptorium::default(),
            hall: Hall::default(),
            academy: Academy::default(),
            harbor: Harbor::default(),
            chronicle: VecDeque::from([(0, Event::Arrived)]),
        }
    }

    /// The ranks practised and bought, summed over the ten highest skills.
    pub fn top_ten_ranks(&self) -> (u32, u32) {
        let mut ranks: Vec<_> = self.skills.values().map(|study| study.ranks).collect();
        ranks.sort_by_key(|ranks| std::cmp::Reverse(ranks.total()));
        ranks.iter().take(10).fold((0, 0), |(practice, bought), ranks| {
            (practice + u32::from(ranks.practice), bought + u32::from(ranks.bought))
        })
    }

    /// Fills an empty world, and returns the hero's entity.
    pub(super) fn spawn(mut self, catalog: &Content, world: &mut World) -> Entity {
        // A copy has no player to wait for.
        (self.orders.turn_by_turn, self.doing.held) = (false, false);
        let mut body = |index| {
            let SavedFighter { creature, hits, pools, effects } =
                self.fighters.remove(&index).unwrap_or_default();
            let effects = Effects::restore(catalog, effects);
            (Seat { index, creature }, hits, pools, effects, Prowess::default())
        };
        for seat in HERO + 1..SEATS {
            world.spawn(body(seat));
        }
        let journal = Journal { chronicle: self.chronicle, ..Default::default() };
        let hero = world.spawn((
            body(HERO),
            (Rulebook(catalog.clone()), self.clock, self.dice),
            (journal, Lessons::default(), Round::default()),
            (self.identity, self.stats, self.career, self.record, Derived::default()),
            (self.pack, self.equipment, self.apprentices),
            (self.orders, self.plan, self.doing, self.venture),
            (self.scriptorium, self.hall, self.academy, self.harbor),
        ));
        let hero = hero.id();
        for skill in catalog.skills.ids() {
            let saved = self.skills.remove(&skill).unwrap_or_default();
            world.spawn((StudyOf(hero), Subject::Skill(skill), saved.ranks, saved.xp));
        }
        for list in catalog.lists.all_ids() {
            let saved = self.lists.remove(&list).unwrap_or_default();
            world.spawn((StudyOf(hero), Subject::List(list), saved.ranks, saved.xp, saved.licence));
        }
        hero
    }
}

impl Hero<'_> {
    pub fn snapshot(&self) -> Snapshot {
        let saved =
            |subject| Some(self.study(subject)).filter(|study| *study != SavedStudy::default());
        let seated = self.fighters.iter().filter(|fighter| fighter.is_present());
        let fighters = seated.map(|fighter| {
            let (creature, effects) =
                (fighter.seat.creature, fighter.effects.iter().copied().collect());
            (
                fighter.seat.index,
                SavedFighter { creature, hits: *fighter.hits, pools: *fighter.pools, effects },
            )
        });
        let (skills, lists) = (self.catalog.skills.ids(), self.catalog.lists.all_ids());
        Snapshot {
            identity: self.identity.clone(),
            clock: self.clock.clone(),
            dice: self.dice.clone(),
            stats: self.stats.clone(),
            career: self.career.clone(),
            skills: skills.filter_map(|id| Some((id, saved(Subject::Skill(id))?))).collect(),
            lists: lists.filter_map(|id| Some((id, saved(Subject::List(id))?))).collect(),
            pack: self.pack.clone(),
            equipment: self.equipment.clone(),
            apprentices: self.apprentices.clone(),
            orders: self.orders.clone(),
            plan: self.plan.clone(),
            doing: *self.doing,
            venture: self.venture.clone(),
            fighters: fighters.collect(),
            record: self.record.clone(),
            scriptorium: self.scriptorium.clone(),
            hall: self.hall.clone(),
            academy: self.academy.clone(),
            harbor: self.harbor.clone(),
            chronicle: self.journal.chronicle.clone(),
        }
    }
}
