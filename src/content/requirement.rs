//! What must be true of a hero before something opens or is awarded.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::{Dungeon, Heist, Id, Skill, SpellList, Talent, Task, Voyage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Requirement {
    Level(u16),
    Ranks(Id<Skill>, u16),
    /// So many skills, each with so many ranks.
    Skills(u16, u16),
    /// A list is licensed to this number.
    Licensed(Id<SpellList>, u16),
    /// Any one stat has reached this.
    Stat(i64),
    /// A task has succeeded once.
    Done(Id<Task>),
    /// A heist has been taken to its end.
    Pulled(Id<Heist>),
    /// So many floors of a dungeon have been cleared.
    Cleared(Id<Dungeon>, u16),
    Tally(Deed, u64),
    Talent(Id<Talent>),
    /// A voyage has been sailed to its end.
    Sailed(Id<Voyage>),
}

/// Something that is counted over a career.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
pub enum Deed {
    Actions,
    Attacks,
    AbsoluteSuccesses,
    SpectacularFailures,
    GoldEarned,
    Crafts,
    LegendaryCrafts,
    HeistsBanked,
    Arrests,
    Casts,
    ExamsPassed,
    FightsWon,
    Defeats,
    Blessings,
    Apprentices,
    Endowments,
    Inscriptions,
    Archmage,
    ListsResearched,
    Sessions,
    BargainsWon,
    CasesCured,
    CoursesPassed,
    BoutsWon,
    Voyages,
    RanksPractised,
    RanksBought,
    StepsPlanned,
}
