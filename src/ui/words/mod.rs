//! Turns the game's data into words.

mod articles;
mod attempts;
mod beats;
mod effects;
mod events;
mod numbers;
mod reasons;

pub use articles::*;
pub use attempts::*;
pub use beats::*;
pub use effects::*;
pub use events::*;
pub use numbers::*;
pub use reasons::*;
