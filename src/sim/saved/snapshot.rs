//! The saved form of the hero and the core's state.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{
    SavedAcademy, SavedAction, SavedCareer, SavedClock, SavedDice, SavedEquipment, SavedFighter,
    SavedHall, SavedHarbor, SavedIdentity, SavedLicence, SavedOrders, SavedPack, SavedPlan,
    SavedRanks, SavedRecord, SavedScriptorium, SavedStats, SavedStudy, Venture,
};
use crate::{
    content::{Catalog, Class, Id, Skill, SpellList},
    rules::Millis,
    sim::journal::Event,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub identity: SavedIdentity,
    pub clock: SavedClock,
    pub dice: SavedDice,
    pub stats: SavedStats,
    pub career: SavedCareer,
    pub skills: BTreeMap<Id<Skill>, SavedStudy>,
    pub lists: BTreeMap<Id<SpellList>, SavedStudy>,
    pub pack: SavedPack,
    pub equipment: SavedEquipment,
    pub apprentices: Vec<Id<Skill>>,
    pub orders: SavedOrders,
    pub plan: SavedPlan,
    pub doing: SavedAction,
    pub venture: Venture,
    /// The hero, and each other seat that is taken.
    pub fighters: BTreeMap<usize, SavedFighter>,
    pub record: SavedRecord,
    #[serde(default)]
    pub scriptorium: SavedScriptorium,
    #[serde(default)]
    pub hall: SavedHall,
    #[serde(default)]
    pub academy: SavedAcademy,
    #[serde(default)]
    pub harbor: SavedHarbor,
    pub chronicle: VecDeque<(Millis, Event)>,
}

impl Snapshot {
    /// A hero who is yet to be given their gear and DP.
    pub(crate) fn newcomer(catalog: &Catalog, name: &str, class: Id<Class>, seed: u64) -> Self {
        let calling = &catalog[class];
        let practised = |practice| SavedStudy {
            ranks: SavedRanks { practice, bought: 0 },
            ..Default::default()
        };
        let first_spell =
            SavedStudy { licence: SavedLicence { number: 1, credit: 0 }, ..practised(1) };
        Self {
            identity: SavedIdentity { name: name.trim().to_owned(), class, playtest: false },
            clock: SavedClock { now: 0, weather_seed: seed },
            dice: SavedDice::seeded(seed),
            stats: SavedStats {
                values: calling.stats.map(|_, value| value.into()),
                thousandths: EnumMap::default(),
            },
            career: SavedCareer { level: 1, xp: 0, dp: 0, school: None },
            skills: calling
                .ranks
                .iter()
                .map(|(&skill, &ranks)| (skill, practised(ranks.into())))
                .collect(),
            lists: calling.base_lists.iter().map(|&list| (list, first_spell)).collect(),
            pack: SavedPack { gold: catalog.rules.starting_gold.into(), ..Default::default() },
            equipment: SavedEquipment::default(),
            apprentices: Vec::new(),
            orders: SavedOrders { tactics: calling.tactics.clone(), ..Default::default() },
            plan: SavedPlan::default(),
            doing: SavedAction::default(),
            venture: Venture::None,
            fighters: BTreeMap::new(),
            record: SavedRecord::default(),
            scriptorium: SavedScriptorium::default(),
            hall: SavedHall::default(),
            academy: SavedAcademy::default(),
            harbor: SavedHarbor::default(),
            chronicle: VecDeque::from([(0, Event::Arrived)]),
        }
    }

    /// The ranks practised and bought, summed over the ten highest skills.
    pub fn top_ten_ranks(&self) -> (u32, u32) {
        let mut ranks: Vec<_> = self.skills.values().map(|study| study.ranks).collect();
        ranks.sort_by_key(|ranks| Reverse(ranks.total()));
        ranks.iter().take(10).fold((0, 0), |(practice, bought), ranks| {
            (practice + u32::from(ranks.practice), bought + u32::from(ranks.bought))
        })
    }
}
