//! The few widgets that every screen is made of.

mod banner;
mod button;
mod dice;
mod gauge;
mod layout;
mod text;
mod tile;

pub use banner::{Scenery, banner, scatter};
pub use button::{Button, Search, beckon, is_called, link, number, pick, search, tabs};
pub use dice::{dice, has_landed, have_landed, small_dice};
pub use gauge::{Gauge, chances, either, meter, odds_table};
pub use layout::{card, dialog, grid, notice, scrolling, two_columns};
pub use text::*;
pub use tile::{Tile, tiles};
