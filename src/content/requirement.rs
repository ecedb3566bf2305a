//! What must be true of a hero before something opens or is awarded.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::{Dungeon, Heist, Id, Skill, SpellList, Talent, Task, Voyage};

/// One thing that must be true of a hero. Files list them as `needs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Requirement {
    /// The hero has reached this level.
    Level(u16),
    /// A skill has so many ranks.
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
    /// A deed has been done so many times.
    Tally(Deed, u64),
    /// The hero has this talent.
    Talent(Id<Talent>),
    /// A voyage has been sailed to its end.
    Sailed(Id<Voyage>),
}

/// Something that is counted over a career.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
pub enum Deed {
    /// Tries at work, whether or not they succeeded.
    Actions,
    /// Attacks, both given and taken.
    Attacks,
    /// Rolls with the best outcome.
    AbsoluteSuccesses,
    /// Rolls with the worst outcome.
    SpectacularFailures,
    /// All the gold that has come in, spent or not.
    GoldEarned,
    /// Things crafted.
    Crafts,
    /// Things crafted at the best quality.
    LegendaryCrafts,
    /// Heists left with their pot.
    HeistsBanked,
    /// Times that the hero was sent to the cells.
    Arrests,
    /// Spells cast.
    Casts,
    /// Exams passed at the Review Board.
    ExamsPassed,
    /// Fights in which every foe fell.
    FightsWon,
    /// Fights in which the hero fell.
    Defeats,
    /// Blessings received at the temple.
    Blessings,
    /// Apprentices hired.
    Apprentices,
    /// Endowments of the guild. One makes the hero a Patron.
    Endowments,
    /// Runes put on gear.
    Inscriptions,
    /// 1 once the title has been claimed.
    Archmage,
    /// Lists published at the Scriptorium.
    ListsResearched,
    /// Sessions with a master.
    Sessions,
    /// Haggles that won a discount.
    BargainsWon,
    /// Spirits cast out and poisons cured.
    CasesCured,
    /// Courses passed at the Academy.
    CoursesPassed,
    /// Victories in the Pit.
    BoutsWon,
    /// Voyages of the skyship.
    Voyages,
    /// Ranks gained by use.
    RanksPractised,
    /// Ranks paid for with DP.
    RanksBought,
    /// Steps added to the plan.
    StepsPlanned,
}
