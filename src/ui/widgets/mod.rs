//! The few widgets that every screen is made of.

mod banner;
mod button;
mod cue;
mod dice;
mod gauge;
mod guard;
mod hint;
mod layout;
mod number;
mod pick;
mod scroll;
mod search;
mod text;
mod tile;

pub use banner::{Scenery, banner, scatter};
pub use button::{
    Button, focus_highlighted, highlight, is_called, link, link_row, numbered_tabs, outline, tabs,
};
pub use dice::{dice, has_landed, have_landed, small_dice};
pub use gauge::{Gauge, chances, either, meter, odds_table};
pub use guard::{Guarded, Purpose};
pub use hint::{Hint, explain_text, find_pointer};
pub use layout::{card, dialog, grid, notice, two_columns};
pub use number::{minutes, number, settled_number};
pub use pick::pick;
pub use scroll::{follow_keys, is_revealing, reveal, scrolling, scrolling_detail};
pub use search::{Search, search};
pub use text::{
    badge, between, caption, fact, fit_text, glyph, heading, joined, line, paint_icon, paint_text,
    quiet, small, strong, text, title,
};
pub use tile::{Tile, tiles};

pub use super::words::Term;
