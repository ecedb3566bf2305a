//! The game as components, systems and intents, on one deterministic time path.
//!
//! [`Game::advance_to`] jumps from one due event to the next and runs that event's [`Step`].
//! Systems reach the hero's components through [`Hero`], on which each folder defines its rules.

mod calendar;
mod character;
mod city;
mod combat;
mod companions;
mod dice;
mod game;
mod hero;
mod intent;
mod journal;
mod magic;
mod plan;
mod playtest;
mod refusal;
mod skills;
mod snapshot;
mod step;

pub use calendar::Clock;
use calendar::mark_the_hour;
pub use character::*;
pub use city::*;
pub use combat::*;
pub use companions::*;
pub use dice::Dice;
pub use game::Game;
pub use hero::Hero;
use hero::{HeroParam, Rulebook};
pub use intent::Intent;
pub use journal::*;
pub use magic::*;
pub use plan::*;
pub use playtest::Tweak;
pub use refusal::Refusal;
use refusal::{Verdict, require};
pub use skills::*;
pub use snapshot::{SavedFighter, SavedStudy, Snapshot};
use step::{Order, Step};
