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

/// All that is saved of a game. Its field names are the save format, and must not change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// Name and class.
    pub identity: SavedIdentity,
    /// The time, and the weather's seed.
    pub clock: SavedClock,
    /// Kept so that loading does not change the next roll.
    pub dice: SavedDice,
    /// The six stats.
    pub stats: SavedStats,
    /// Level, XP, DP and school.
    pub career: SavedCareer,
    /// Ranks and XP in each skill.
    pub skills: BTreeMap<Id<Skill>, SavedStudy>,
    /// Ranks, XP and licence in each spell list.
    pub lists: BTreeMap<Id<SpellList>, SavedStudy>,
    /// Gold, goods and policies.
    pub pack: SavedPack,
    /// Worn gear, charges and loadouts.
    pub equipment: SavedEquipment,
    /// The skill at which each apprentice works.
    pub apprentices: Vec<Id<Skill>>,
    /// Tactics and kept spells.
    pub orders: SavedOrders,
    /// The steps and errands to come.
    pub plan: SavedPlan,
    /// The action under way.
    pub doing: SavedAction,
    /// The heist or delve under way.
    pub venture: Venture,
    /// The hero, and each other seat that is taken.
    pub fighters: BTreeMap<usize, SavedFighter>,
    /// What has been done and opened.
    pub record: SavedRecord,
    /// Books, teachers and research.
    #[serde(default)]
    pub scriptorium: SavedScriptorium,
    /// Techniques, bargains and manuals.
    #[serde(default)]
    pub hall: SavedHall,
    /// Talents, aptitudes and courses.
    #[serde(default)]
    pub academy: SavedAcademy,
    /// The ship, its crew and its voyages.
    #[serde(default)]
    pub harbor: SavedHarbor,
    /// Notable events, with their times on the game clock.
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
