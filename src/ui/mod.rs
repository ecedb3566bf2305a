//! The screens. They read the hero and send intents, and change nothing themselves.

mod app;
#[cfg(target_arch = "wasm32")]
mod canvas;
mod choices;
mod closing;
mod files;
mod forecasts;
mod frame;
mod icon;
mod interface;
#[cfg(not(target_arch = "wasm32"))]
mod last_resort;
#[cfg(target_arch = "wasm32")]
mod page;
mod place;
mod play;
mod playing;
mod rescue;
mod screens;
mod settings;
mod theme;
mod title;
mod widgets;
#[cfg(not(target_arch = "wasm32"))]
mod window;
mod words;

pub use app::run;
#[cfg(target_arch = "wasm32")]
pub use app::run_in_browser;
#[cfg(not(target_arch = "wasm32"))]
pub use files::{Answer, Asking, FileDialog};
pub use interface::Interface;
use place::{Screen, Topic};
use play::Play;
pub use rescue::{Copier, Spare};
