//! The milestones of a career.

use std::collections::VecDeque;

use bevy::prelude::{Command, Deref, Resource, World};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        District, Dungeon, Heist, Id, Item, Medal, Rival, School, Skill, Spell, Talent, Teacher,
        Technique, Venue, Voyage,
    },
    rules::Millis,
    sim::{
        engine::{Clock, Refusal},
        plan::Activity,
        skills::Subject,
    },
};

const CHRONICLE_LENGTH: usize = 200;

/// The latest milestones with their times, oldest first.
#[derive(Default, Deref, Resource)]
pub struct Chronicle(pub(crate) VecDeque<(Millis, Event)>);

/// A line of the chronicle. It is also triggered, so an observer of `On<Event>` hears of each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, bevy::prelude::Event)]
pub enum Event {
    /// The career began.
    Arrived,
    /// Practice brought a skill or list to so many ranks.
    Rank(Subject, u16),
    /// An apprentice did the same.
    ApprenticeRank(Id<Skill>, u16),
    /// The hero reached a level.
    Level(u16),
    /// An exam was passed.
    Licensed(Id<Spell>),
    /// A medal was won.
    Medal(Id<Medal>),
    /// A district opened.
    Opened(Id<District>),
    /// A floor, counted from 0, was cleared for the first time.
    Cleared(Id<Dungeon>, u16),
    /// A heist was taken to its end for the first time.
    Pulled(Id<Heist>),
    /// A school was chosen.
    Focus(Id<School>),
    /// A rune took.
    Inscribed(Id<Item>),
    /// The Guild was endowed.
    Patron,
    /// The title was claimed.
    Archmage,
    /// A step of the plan was skipped, and why.
    Stopped(Activity, Refusal),
    /// Nothing was left to do.
    PlanEnded,
    /// A venue opened.
    Venue(Venue),
    /// A teacher or grimoire was won.
    Teacher(Id<Teacher>),
    /// Research ended.
    Researched {
        /// The d20 that decided it.
        die: u8,
        /// Whether the list was published.
        succeeded: bool,
    },
    /// A technique rose to a value.
    Technique(Id<Technique>, u8),
    /// A talent was gained.
    Talent(Id<Talent>),
    /// A course was failed, on this die.
    CourseFailed(Id<Talent>, u8),
    /// A rival was beaten for the first time.
    Rival(Id<Rival>),
    /// A voyage was sailed to its end for the first time.
    Sailed(Id<Voyage>),
}

/// As a command, an event is written in the chronicle and then triggered.
impl Command for Event {
    type Out = ();

    fn apply(self, world: &mut World) {
        let now = world.resource::<Clock>().now;
        let chronicle = &mut world.resource_mut::<Chronicle>().0;
        if chronicle.len() >= CHRONICLE_LENGTH {
            chronicle.pop_front();
        }
        chronicle.push_back((now, self));
        world.trigger(self);
    }
}
