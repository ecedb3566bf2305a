//! What the hero is doing, and what they will do next.

mod action;
mod activity;
mod choose;
mod edit;
mod queue;

pub use action::{Action, Doing, Setback, Venture};
pub use activity::{Activity, Until};
pub(super) use choose::choose_next_action;
pub use edit::PlanEdit;
pub use queue::{Errand, MOST_STEPS, Plan, PlanStep};
