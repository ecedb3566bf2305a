//! The chain of goals that leads a hero from the first roll to Mangar.

use serde::Deserialize;
use strum::{Display, VariantArray};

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
    /// The button to press there.
    #[serde(default)]
    pub press: Option<Press>,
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

/// A button that a goal can light up. Files name it by its first words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(try_from = "String")]
pub enum Press {
    Start,
    Delve,
    Practise,
    Pray,
    Fight,
    Train,
    /// Add to plan, and then the Add of its dialog.
    Add,
    Buy,
    #[strum(to_string = "Buy rank")]
    BuyRank,
    #[strum(to_string = "Sit the exam")]
    SitExam,
    Sell,
    Equip,
    Use,
    Inscribe,
    Cast,
}

impl TryFrom<String> for Press {
    type Error = String;

    /// More of the label may be given than its name, as in "Add to plan", or less, as in "Sit".
    fn try_from(label: String) -> Result<Self, String> {
        let begins =
            |whole: &str, start: &str| format!("{whole} ").starts_with(&format!("{start} "));
        let (label, mut all) = (label.trim().replace(',', ""), Self::VARIANTS.iter().copied());
        let named = all.clone().rfind(|press| begins(&label, &press.to_string()));
        named.or_else(|| all.find(|press| begins(&press.to_string(), &label))).ok_or_else(|| {
            let names: Vec<_> = Self::VARIANTS.iter().map(Self::to_string).collect();
            format!("no button \"{label}\" can be lit up; these can: {}", names.join(", "))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Press;

    #[test]
    fn a_button_is_named_by_its_first_words() {
        let read = |label: &str| Press::try_from(label.to_owned());
        let labels = ["Add", "Add to plan", "Buy 1", "Buy rank 2", "Sit", "Sit the exam"];
        let roles =
            [Press::Add, Press::Add, Press::Buy, Press::BuyRank, Press::SitExam, Press::SitExam];
        assert_eq!(labels.map(read), roles.map(Ok));
        assert!(read("Strat").unwrap_err().contains("Start, Delve"));
    }
}
