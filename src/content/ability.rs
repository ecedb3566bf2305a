//! What a fighter can do besides striking and casting, and what sets it off.

use serde::Deserialize;

use super::{Effect, Element, Icon, Id, Skill, Status, Text, When};

/// A move that costs no PP. Classes, paths, gear and monsters all have them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Whom its `effects` go to.
    pub scope: Scope,
    /// The roll that decides whether they get there.
    #[serde(default)]
    pub delivery: Delivery,
    /// What it does to each target.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What it then does to its user, whatever was rolled.
    #[serde(default)]
    pub own: Vec<Effect>,
    /// How long its lasting effects last. A status has a length of its own.
    #[serde(default)]
    pub seconds: u32,
    /// It can be used only while this holds.
    #[serde(default)]
    pub needs: When,
    /// So many stacks of one of its user's statuses are its price.
    #[serde(default)]
    pub spends: Option<(Id<Status>, u8)>,
    /// The rounds that must pass before it is used again.
    #[serde(default)]
    pub rests: u8,
    /// Given if it takes a round to make ready, in plain sight.
    #[serde(default)]
    pub wind_up: Option<WindUp>,
    /// It takes no round, so the tactics go on to the next line.
    #[serde(default)]
    pub swift: bool,
    /// The percent of a trigger's cues at which it is not set off.
    #[serde(default)]
    pub misfires: u8,
    /// The hero's skill that gives it its might, and that it practises. Left out, the weapon's.
    #[serde(default)]
    pub skill: Option<Id<Skill>>,
    /// The level from which a hero or a hireling has it.
    #[serde(default)]
    pub level: u16,
    /// Every hero and hireling has it.
    #[serde(default)]
    pub common: bool,
    /// It gets no line of its own in the log. What it does to hits still does.
    #[serde(default)]
    pub quiet: bool,
}

/// Whom an ability touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Scope {
    /// Its user.
    Own,
    /// One of the other side. For a trigger, it is whoever gave the cue.
    Foe,
    /// Every one of the other side.
    AllFoes,
    /// One of its user's side, who may be its user.
    Friend,
    /// Its user's whole side.
    AllFriends,
    /// Its user's side, but for its user.
    OtherFriends,
}

impl Scope {
    /// Whether it is turned on the other side.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Foe | Self::AllFoes)
    }
}

/// How an ability gets to each of its targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Delivery {
    /// With no roll.
    #[default]
    Sure,
    /// As a weapon blow, at this percent of its damage. The effects follow if it lands.
    Blow(u16),
    /// Against a Resistance Roll.
    Resisted,
}

/// What can stop an ability while it is being made ready. Either kind can be braced against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum WindUp {
    /// Nothing short of its user's fall.
    Steady,
    /// An `Interrupt`, a lost round, or damage of this percent of its user's most hits.
    Breaks(u8),
}

/// An ability that goes off by itself, and takes no round.
pub type Trigger = (Cue, Id<Ability>);

/// What happens to a fighter that can set off a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Cue {
    /// The fight begins.
    Opening,
    /// A round begins.
    Round,
    /// It has swung its weapon, whatever came of it.
    Swings,
    /// Its weapon blow has landed.
    Lands,
    /// A weapon blow has landed on it.
    Struck,
    /// A weapon blow at it has missed.
    Missed,
    /// It has cast a spell.
    Casts,
    /// A foe has cast a spell.
    FoeCasts,
    /// It has dealt damage of this kind.
    Deals(Element),
    /// It has taken damage of this kind from another fighter.
    Hurt(Element),
    /// It has given hits back to itself or a friend.
    Heals,
    /// Its hits have dropped under this percent.
    HitsBelow(u8),
    /// It has felled a foe.
    Kills,
    /// It falls.
    Falls,
    /// One of its side has fallen.
    FriendFalls,
    /// Its wind-up has been broken.
    Broken,
}
