//! Why something cannot be done. The same value disables a button and turns an intent down.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Item, Monster, Rarity, Requirement, Rival, Skill, Slot, Spell, Technique},
    rules::{Millis, Realm},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Needs(Requirement),
    Ranks(Id<Skill>, u16),
    Gold(u64),
    Dp(u32),
    Power(Realm, u32),
    Materials(Id<Item>, u64),
    RankCap(u16),
    BoughtLimit(u16),
    /// The list's earned rank is below the number to be examined.
    Unearned(u16),
    ListComplete,
    NotCastable(Id<Spell>),
    NeedsFoe,
    NotInFight,
    NoEffect,
    NoCharges,
    NothingWorn(Slot),
    StillBlessed,
    SchoolsUnmastered,
    OtherRealm,
    AlreadyDone,
    Karma(u64),
    Cp(u64),
    /// It must wait this long.
    NotYet(Millis),
    Unslain(Id<Monster>),
    Unnamed,
    /// The researched spell of this number has no motif, or motifs that do not go together.
    Incoherent(u8),
    OverBudget(u8),
    NoLeave(Rarity),
    Untrained(Id<Technique>),
    NoPitTalent,
    Unbeaten(Id<Rival>),
    NoShip,
    /// A crew's skill cannot pass its attribute and specialization.
    Unfounded,
    /// It costs this much gold, which is more than is left of what the player agreed to.
    Unagreed(u64),
    StepGone,
    /// There is room for no more than this.
    Limit(usize),
    /// It names something that is not there or not on offer.
    Unavailable,
}

/// Whether something can be done, and if not, why.
pub type Verdict = Result<(), Refusal>;

/// Refuses unless something holds.
pub fn require(holds: bool, refusal: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}
