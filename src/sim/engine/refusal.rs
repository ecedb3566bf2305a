//! Why something cannot be done. The same value disables a button and turns an intent down.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Item, Monster, Rarity, Requirement, Rival, Skill, Slot, Spell, Technique},
    rules::{Millis, Realm},
};

/// Why an intent is turned down, or a step of the plan skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// This requirement is not met.
    Needs(Requirement),
    /// It needs this many ranks in a skill.
    Ranks(Id<Skill>, u16),
    /// It costs this much gold, and the purse is short.
    Gold(u64),
    /// It costs this many DP, and there are fewer.
    Dp(u32),
    /// It costs this many PP, and the realm's pool has fewer.
    Power(Realm, u32),
    /// It takes this many of an item, and the pack has fewer.
    Materials(Id<Item>, u64),
    /// The class can have no more ranks in it than this.
    RankCap(u16),
    /// No more than this many ranks can be bought at the hero's level.
    BoughtLimit(u16),
    /// The list's earned rank is below the number to be examined.
    Unearned(u16),
    /// Every spell of the list is licensed.
    ListComplete,
    /// The hero does not know this spell.
    NotCastable(Id<Spell>),
    /// It can only be used on a foe.
    NeedsFoe,
    /// It cannot be done during a fight.
    NotInFight,
    /// It would do no good now.
    NoEffect,
    /// The staff or wand is spent.
    NoCharges,
    /// It needs gear in this slot.
    NothingWorn(Slot),
    /// A blessing is still in force.
    StillBlessed,
    /// The schools must be mastered first.
    SchoolsUnmastered,
    /// It is only for casters of the realm that has schools.
    OtherRealm,
    /// It can be done only once, and has been.
    AlreadyDone,
    /// It costs this much karma, and there is less.
    Karma(u64),
    /// It costs this many CP, and the crew has fewer.
    Cp(u64),
    /// It must wait this long.
    NotYet(Millis),
    /// This monster must be slain first.
    Unslain(Id<Monster>),
    /// A researched list, or one of its spells, lacks a proper name.
    Unnamed,
    /// The researched spell of this number has no motif, or motifs that do not go together.
    Incoherent(u8),
    /// The researched spell of this number costs more than its budget.
    OverBudget(u8),
    /// The guild has not allowed techniques of this rarity.
    NoLeave(Rarity),
    /// This technique must be trained first.
    Untrained(Id<Technique>),
    /// The pit needs a fighting talent.
    NoPitTalent,
    /// This rival must be beaten first.
    Unbeaten(Id<Rival>),
    /// A ship must be bought first.
    NoShip,
    /// A crew's skill cannot pass its attribute and specialization.
    Unfounded,
    /// It costs this much gold, which is more than is left of what the player agreed to.
    Unagreed(u64),
    /// The step is no longer in the plan.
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
