//! The chain of goals that leads a hero from the first roll to Mangar.

use serde::Deserialize;

use super::{Class, Dungeon, Id, Item, Requirement, Task, Text};

/// The first whose `until` is not met is the hero's next goal.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lead {
    pub id: Text,
    pub name: Text,
    pub text: Text,
    pub until: Requirement,
    /// Part of the opening, which can be skipped.
    #[serde(default)]
    pub opening: bool,
    /// If given, it is only for classes that have a realm, or only for those that have none.
    #[serde(default)]
    pub casters: Option<bool>,
    /// If any are named, it is only for these.
    #[serde(default)]
    pub classes: Vec<Id<Class>>,
    pub shows: Pointer,
    /// How the label of the button to press there begins.
    #[serde(default)]
    pub press: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Pointer {
    /// The task at the head of the first district's list.
    AnyTask,
    Task(Id<Task>),
    Item(Id<Item>),
    Dungeon(Id<Dungeon>),
    /// The class's first Base list, at the Board.
    OwnList,
    /// The weapon's skill, at the Board.
    OwnSkill,
}
