//! How the autoplayer plays. No rule reads this.

mod habits;
mod sections;

use enum_map::{Enum, EnumMap};
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use super::{Problem, UnknownIds, parse};
use crate::rules::Millis;

pub(super) const AUTOPLAYER_FILE: &str = "autoplayer.ron";
const BUILT_IN: &[u8] = include_bytes!("../../../assets/autoplayer.ron");
/// Each link multiplies the search for materials.
const LONGEST_CHAIN: u8 = 10;

/// A way of playing, which sets how the autoplayer shares out its time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Display, EnumString, VariantArray, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// Delves most, and also trains, earns and crafts.
    #[default]
    Balanced,
    /// Delves, and trains for it.
    Delver,
    /// Gathers and crafts.
    Artisan,
    /// Steals, fences and pulls heists.
    Thief,
}

/// How much thought a player gives the game, after a first hour that all watch closely.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Habit {
    /// Visits often, and fits tactics, gear and company to what is ahead.
    #[default]
    Attentive,
    /// Visits seldom, takes what the screens suggest, and changes tactics only after a defeat.
    Casual,
    /// Leaves the best looped plan that it can find, and never returns.
    Absent,
}

/// A kind of work that a style gives time to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Occupation {
    Delving,
    Training,
    Earning,
    Crafting,
    Thieving,
}

/// The whole of `autoplayer.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Playbook {
    pub visits: sections::Visits,
    pub styles: EnumMap<Style, Vec<(Occupation, u8)>>,
    pub dabbling: u8,
    pub trades: sections::Trades,
    pub delving: sections::Delving,
    pub work: sections::Work,
    pub study: sections::Study,
    pub outfit: sections::Outfit,
    pub companions: sections::Companions,
    pub academy: sections::Academy,
    pub scriptorium: sections::Scriptorium,
    pub hall: sections::Hall,
    pub harbor: sections::Harbor,
    #[serde(default = "habits::built_in")]
    pub habits: habits::Habits,
}

impl Playbook {
    /// For content that has no file of its own, and so may lack the categories that this one names.
    pub(super) fn built_in() -> Result<Self, Problem> {
        UnknownIds::default().lend(|| {
            let mut playbook: Self = parse(AUTOPLAYER_FILE, BUILT_IN)?;
            let sections::Trades { crafts, gathering, thievery } = &mut playbook.trades;
            for named in [crafts, gathering, thievery] {
                named.retain(|id| !UnknownIds::are_in(id));
            }
            Ok(playbook)
        })
    }

    /// The rhythm of its visits to a hero of this age.
    pub fn rhythm(&self, habit: Habit, age: Millis) -> sections::Rhythm {
        let visits = &self.visits;
        match habit {
            _ if age < visits.attentive_for.length() => visits.attentive,
            Habit::Casual => sections::Rhythm { gap: self.habits.casual.gap, ..visits.later },
            Habit::Attentive | Habit::Absent => visits.later,
        }
    }

    /// The checks that a type cannot make as it is read.
    pub(super) fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut refuse = |key, cause| problems.push(Problem::about(AUTOPLAYER_FILE, key, cause));
        for (style, shares) in &self.styles {
            let total: u64 = shares.iter().map(|&(_, percent)| u64::from(percent)).sum();
            if total != 100 {
                refuse("styles", format!("the shares of {style:?} add up to {total}, not 100"));
            }
        }
        if self.dabbling > 100 {
            refuse("dabbling", "it is a percent, up to 100".to_owned());
        }
        if self.study.indifference.is_empty() {
            refuse("indifference", "there must be at least one".to_owned());
        }
        if self.work.longest_chain > LONGEST_CHAIN {
            refuse("longest_chain", format!("the limit is {LONGEST_CHAIN}"));
        }
        let absent = &self.habits.absent;
        if absent.slopes.is_empty() || absent.training.is_empty() || absent.daring.is_empty() {
            refuse("absent", "`slopes`, `training` and `daring` each need an entry".to_owned());
        }
        problems
    }
}
