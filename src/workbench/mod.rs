//! Tools that play the real game: forecasts, the autoplayer and the designer's reports.

pub mod advice;
mod autoplayer;
#[cfg(not(target_arch = "wasm32"))]
pub mod balance;
mod fitting;
mod forecast;
pub(crate) mod milestone;
mod outlook;
mod rehearsal;
mod spell_trial;
#[cfg(not(target_arch = "wasm32"))]
pub mod sql;
pub(crate) mod standing;
mod veteran;

pub use autoplayer::Autoplayer;
pub use fitting::{Fitting, Measure, try_on};
pub use forecast::{FORECAST_FIGHTS, Forecast, Forecaster};
pub use outlook::{Fate, Outlook};
pub use rehearsal::{Hour, Rehearsal};
pub use spell_trial::SpellTrial;
pub use veteran::veteran;

pub use crate::content::{Habit, Milestone, Style};
