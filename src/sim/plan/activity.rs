//! What a step of the plan does, and when it is over.

use serde::{Deserialize, Serialize};

use super::Pursuit;
use crate::{
    content::{Blessing, Catalog, Dungeon, Heist, Id, Item, Spell},
    rules::Millis,
    sim::{city::Job, skills::Subject},
};

/// What a step of the plan does, as a run of actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// Tries a job again and again.
    Task(Job),
    /// A heist, and the number of stages after which it is banked.
    Heist(Id<Heist>, u8),
    /// A dungeon, and a floor counted from 0.
    Delve(Id<Dungeon>, u16),
    /// Practises a spell.
    Drill(Id<Spell>),
    /// Regains PP.
    Meditate,
    /// Goes to bed.
    Sleep,
    /// Makes an offering for a blessing.
    Pray(Id<Blessing>),
    /// Work whose rules belong to a plugin.
    Pursuit(Pursuit),
}

/// When a step of the plan is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Until {
    /// Or until it is blocked.
    Forever,
    /// After this many repeats.
    Times(u32),
    /// After it has run for this long.
    For(Millis),
    /// The skill or list that it trains has so many ranks.
    Rank(u16),
    /// The pack holds so many of what it makes.
    Have(u64),
    /// Hits and PP are full.
    Full,
}

impl Activity {
    /// How long it goes on when it is simply started.
    pub fn natural_end(self) -> Until {
        match self {
            Self::Sleep | Self::Pray(_) => Until::Times(1),
            Self::Pursuit(pursuit) if pursuit.has_rising_fee() => Until::Times(1),
            Self::Meditate => Until::Full,
            _ => Until::Forever,
        }
    }

    /// Whether it is meditation, sleep or prayer.
    pub fn is_respite(self) -> bool {
        matches!(self, Self::Meditate | Self::Sleep | Self::Pray(_))
    }

    /// The skill or list that it chiefly trains.
    pub fn subject(self, catalog: &Catalog) -> Option<Subject> {
        match self {
            Self::Task(job) => Some(catalog[job.task].skill.into()),
            Self::Drill(spell) => Some(catalog[spell].list.into()),
            Self::Meditate => Some(catalog.rules.skills.meditation.into()),
            _ => None,
        }
    }

    /// The item that it makes.
    pub fn product(self, catalog: &Catalog) -> Option<Id<Item>> {
        let Self::Task(job) = self else { return None };
        catalog[job.task].makes.map(|(item, _)| item)
    }
}
