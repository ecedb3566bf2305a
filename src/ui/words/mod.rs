//! Turns the game's data into words.

mod articles;
mod attempts;
mod beats;
mod effects;
mod events;
mod glossary;
mod numbers;
mod plan;
mod reasons;

pub use articles::*;
pub use attempts::*;
pub use beats::*;
pub use effects::*;
pub use events::*;
pub use glossary::*;
pub use numbers::*;
pub use plan::*;
pub use reasons::*;
