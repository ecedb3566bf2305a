//! What the hero is doing, and what they will do next.

mod action;
mod activity;
mod choose;
mod edit;
mod queue;

pub use action::{Action, Doing, Setback, Venture};
pub use activity::{Activity, Until};
pub use edit::PlanEdit;
pub use queue::{Errand, MOST_STEPS, Plan, PlanStep};
