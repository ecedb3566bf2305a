//! Tools that play the real game: forecasts and the autoplayer.

mod autoplayer;
mod forecast;
mod milestone;

pub use autoplayer::{Autoplayer, Style};
pub use forecast::{Forecast, Forecaster};
pub use milestone::Milestone;
