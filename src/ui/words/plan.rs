//! What the hero is at, and how the plan stands.

use super::{of_action, of_activity};
use crate::sim::{Action, Hero};

/// For the window's title.
pub fn work_in_hand(hero: &Hero) -> String {
    match hero.plan.current() {
        _ if hero.doing.action == Action::Idle => "Idle".into(),
        Some(step) => of_activity(hero.catalog, step.activity).name,
        None => of_action(&hero).name,
    }
}
