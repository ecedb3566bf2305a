//! States that a fighter can be in, each made of modifiers and triggers.

use serde::Deserialize;

use super::{Colour, Icon, Id, Modifier, Text, Trigger};

/// Given by `Grant` or `Afflict`. None outlasts a fight.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// The tint with which it is drawn.
    pub colour: Colour,
    /// A line of description for the player.
    pub text: Text,
    /// The rounds that it lasts after the one in which it comes. Left out, the whole fight.
    #[serde(default)]
    pub rounds: Option<u8>,
    /// How many times it can be held at once. Left out, once.
    #[serde(default)]
    pub stacks: Option<std::num::NonZeroU8>,
    /// For each stack.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What its bearer does by themselves.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// The percent chance that its bearer loses a round.
    #[serde(default)]
    pub falters: u8,
    /// Those that end as it comes.
    #[serde(default)]
    pub replaces: Vec<Id<Status>>,
    /// Whether `Dispel` ends it.
    #[serde(default)]
    pub magical: bool,
}

impl Status {
    /// How many times it can be held at once.
    pub fn most_stacks(&self) -> u8 {
        self.stacks.map_or(1, |stacks| stacks.get())
    }
}
