//! The game as components, systems and intents, on one deterministic time path.
//!
//! Each folder is a plugin. [`engine::advance_to`] jumps from one due event to the next and runs
//! that event's [`engine::Step`]. Screens read through a [`Hero`], and write by an [`engine::Intent`].

pub mod character;
pub mod city;
pub mod combat;
pub mod companions;
pub mod engine;
mod game;
mod hero;
pub mod journal;
pub mod magic;
pub mod plan;
mod playtest;
pub mod saved;
pub mod skills;

pub use game::{CorePlugin, Game, SkaraBraePlugin, begin_career};
pub use hero::Hero;
pub use playtest::Tweak;

/// Everything that is public here, under one name.
pub mod prelude {
    pub use super::{
        CorePlugin, Game, Hero, SkaraBraePlugin, Tweak, begin_career, character::*, city::*,
        combat::*, companions::*, engine::*, journal::*, magic::*, plan::*, saved::*, skills::*,
    };
}
