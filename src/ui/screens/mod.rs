//! One file or folder a screen.

mod abilities;
mod board;
mod character;
mod chronicle;
mod city;
mod codex;
mod dungeons;
mod item;
mod options;
mod pack;
mod parts;
mod plan;
mod playtest;
mod second_thought;
mod skills;
mod spellbook;
mod step_end;
mod trade;
mod venues;

pub use abilities::has_path_to_choose;
pub use character::rank_and_title;
pub use chronicle::deeds;
pub use city::heist_choice;
pub use dungeons::{beside_fight, glimpse_of_fight, is_fight_shown, next_floor};
use egui::Ui;
pub use item::go_to_source;
pub use parts::{attempt, lasting_effects, rank_meter, rank_pace};
pub use second_thought::second_thought;
pub use step_end::{choose_end, usual_end};

pub use venues::{beside_work, throw};

use super::{Play, Screen};

pub fn show(ui: &mut Ui, play: &Play) {
    let screen = match play.place().screen {
        Screen::City => city::show,
        Screen::Dungeons => dungeons::show,
        Screen::Character => character::show,
        Screen::Skills => skills::show,
        Screen::Spellbook => spellbook::show,
        Screen::Board => board::show,
        Screen::Pack => pack::show,
        Screen::Plan => plan::show,
        Screen::Chronicle => chronicle::show,
        Screen::Academy | Screen::Scriptorium | Screen::Hall | Screen::Harbor => venues::show,
        Screen::Playtest => playtest::show,
        Screen::Codex => codex::show,
        Screen::Settings => options::show,
    };
    screen(ui, play);
    second_thought::show(ui, play);
}
