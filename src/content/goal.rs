//! The chain of goals that leads a hero from the first roll to Mangar.

use serde::Deserialize;
use strum::Display;

use super::{Class, Dungeon, Id, Item, Requirement, Task, Text};

/// The first whose `until` is not met is the hero's next goal.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A line of description for the player.
    pub text: Text,
    /// The goal is met once this holds.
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
    /// Where it sends the player.
    pub shows: Pointer,
    /// The button to press there.
    #[serde(default)]
    pub press: Option<Press>,
}

/// The place on screen to which a goal points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Pointer {
    /// The task at the head of the first district's list.
    AnyTask,
    /// This task, in its district.
    Task(Id<Task>),
    /// This item.
    Item(Id<Item>),
    /// This dungeon.
    Dungeon(Id<Dungeon>),
    /// The class's first Base list, at the Board.
    OwnList,
    /// The weapon's skill, at the Board.
    OwnSkill,
}

/// A button that a goal can light up. Files name it by its first words.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(from = "Text")]
pub enum Press {
    /// The button that begins a task.
    Start,
    /// The button that begins a delve.
    Delve,
    /// Add to plan, and then the Add of its dialog.
    Add,
    /// The button that spends DP on a rank.
    #[strum(to_string = "Buy rank")]
    BuyRank,
    /// The button that books an exam.
    #[strum(to_string = "Sit the exam")]
    SitExam,
    /// Edited content may name a button that has no role.
    #[strum(to_string = "{0}")]
    Labelled(Text),
}

impl From<Text> for Press {
    fn from(words: Text) -> Self {
        let mut roles =
            [Self::Start, Self::Delve, Self::Add, Self::BuyRank, Self::SitExam].into_iter();
        roles.find(|role| role.to_string() == *words).unwrap_or(Self::Labelled(words))
    }
}

impl Press {
    /// Whether it names a button with this role and label.
    pub fn names(&self, role: Option<&Self>, label: &str) -> bool {
        match self {
            Self::Labelled(words) => label
                .strip_prefix(&**words)
                .is_some_and(|rest| !rest.starts_with(char::is_alphabetic)),
            _ => role == Some(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Press, Text};

    #[test]
    fn a_role_outlasts_its_label_and_other_buttons_are_still_named() {
        let read = |words: &str| Press::from(Text::try_from(words.to_owned()).unwrap());
        assert!(read("Start").names(Some(&Press::Start), "Switch to this"));
        assert!(!read("Add").names(None, "Add a line"));
        assert!(
            read("Hire").names(None, "Hire an apprentice") && !read("Hire").names(None, "Hired")
        );
    }
}
