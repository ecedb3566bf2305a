//! What the hero is doing, and what they will do next.

mod action;
mod activity;
mod choose;
mod edit;
mod needs;
mod outlook;
mod queue;

pub use action::{Action, Doing, Setback, Venture};
pub use activity::{Activity, Until};
pub use edit::PlanEdit;
pub use outlook::{Fate, Outlook};
pub use queue::{Errand, MOST_STEPS, Plan, PlanStep, Progress, StepId};
