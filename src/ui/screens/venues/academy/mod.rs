//! Talents, karma and the Pit.

mod karma;
mod pit;
mod talents;

use super::Tab;

pub const TABS: &[Tab] =
    &[("Talents", talents::show), ("The Pit", pit::show), ("Karma", karma::show)];
