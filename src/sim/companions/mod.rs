//! The companion systems. Each has its own components, intents, plugin and dice, and joins the core
//! only through what any other plugin could use.

mod academy;
mod hall;
mod harbor;
mod scriptorium;
mod throws;
mod view;
mod visitor;

pub use academy::{Academy, AcademyRequest, Course, Tutors};
use bevy::prelude::{App, IntoScheduleConfigs, Plugin, SystemSet};
pub use hall::{Bargain, Hall, HallRequest, Market, Masters, Temple, Treatment, makeshifts};
pub use harbor::{Crew, Harbor, HarborRequest, HazardDice, Passage};
pub use scriptorium::{
    Published, Research, Scribes, Scriptorium, ScriptoriumRequest, grimoire_checks,
};
pub use throws::{Cause, LastThrow, Throw, Volley};
pub use view::Venues;
pub use visitor::{OpenVenues, Visitor, value_of_ranks};

use self::visitor::open_venues;
use crate::sim::engine::{Rebuild, Reviewing, Step, Turn};

/// The Academy, the Scriptorium, the Masters' Hall and the skyship.
pub struct CompanionsPlugin;

/// The order in which they draw dice, within a step that they share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
enum Companion {
    Scriptorium,
    Hall,
    Academy,
    Harbor,
}

impl Plugin for CompanionsPlugin {
    fn build(&self, app: &mut App) {
        let order = || {
            (Companion::Scriptorium, Companion::Hall, Companion::Academy, Companion::Harbor).chain()
        };
        app.configure_sets(Step::Pursuit, order().in_set(Turn::Plugins))
            .configure_sets(Step::Hour, order().in_set(Turn::Plugins))
            .configure_sets(Rebuild::Grant, order())
            .init_resource::<LastThrow>()
            .add_systems(Rebuild::Review, open_venues.in_set(Reviewing::Plugins))
            .add_plugins((scriptorium::plugin, hall::plugin, academy::plugin, harbor::plugin));
    }
}
