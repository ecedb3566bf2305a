//! The Review Board: ranks for DP, exams, schools, and the Guild's services.

mod company;
mod guild;
mod lists;
mod school;

use egui::Ui;
use strum::VariantArray;

use super::skills;
use crate::{
    content::Skyline,
    ui::{
        place::{BoardTab, Screen},
        play::Play,
        screens::parts::{page, tool_row},
        widgets::{Hint, Term, banner, tabs},
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let greeting = format!("Five elders look up from their ledgers. You have {} DP.", play.dp);
    // A narrow banner has no second line, and a narrow status bar no DP.
    let brief = (ui.available_width() < 500.0).then(|| format!("The Board: {} DP", play.dp));
    let scene = banner(
        ui,
        play.scenery(Skyline::Towers, 99),
        brief.as_deref().unwrap_or("The Review Board"),
        &greeting,
    );
    ui.interact(scene, ui.id().with("banner"), egui::Sense::hover()).terms([Term::Dp]);
    let (ui, tab) = (&mut page(ui), play.place().board);
    let wanted = tool_row(ui, |ui| {
        if let Some(tab) = tabs(ui, BoardTab::VARIANTS, tab) {
            play.go(Screen::Board, |place| place.board = tab);
        }
        match tab {
            BoardTab::Lists => Some(play.search(
                ui,
                "lists",
                "Find a list, realm or spell",
                |place| place.list = None,
            )),
            BoardTab::Skills => Some(skills::search_field(ui, play)),
            _ => None,
        }
    });
    match (tab, wanted) {
        (BoardTab::Lists, Some(wanted)) => lists::show(ui, play, &wanted),
        (_, Some(wanted)) => skills::browse(ui, play, &wanted, Screen::Board),
        (BoardTab::School, _) => school::show(ui, play),
        (BoardTab::Company, _) => company::show(ui, play),
        _ => guild::show(ui, play),
    }
}
