//! What surrounds every screen: the status bar, the menu, the work in hand, and dialogs.

mod aside;
pub mod deleted;
mod goal;
mod menu;
mod moments;
mod notices;
mod report;
mod status;

use egui::{CentralPanel, FocusDirection, Frame, Key, Margin, Panel, Ui};

use super::{
    screens,
    widgets::{highlight, is_called},
};
use crate::{
    save::Pending,
    ui::{
        play::Play,
        theme::{GROUND, PANEL},
    },
};
pub use moments::Moments;
pub use notices::{SessionStatus, rejected_content};

/// The widths at which the menu moves from the bottom to the side, and the aside appears.
const SIDE_MENU: f32 = 700.0;
const ASIDE: f32 = 1080.0;
/// Past this, a wider window gives margins.
const WIDEST_SCREEN: f32 = 1200.0;

pub fn show(
    ui: &mut Ui,
    play: &Play,
    mut session: SessionStatus,
    moments: &mut Moments,
    pending: &mut Pending,
) {
    if notices::take_screen(ui, play, &session) {
        return;
    }
    let width = ui.available_width();
    let frame = |x, y| Frame::new().fill(PANEL).inner_margin(Margin::symmetric(x, y));
    let fixed = |panel: Panel, size| panel.exact_size(size).resizable(false);
    menu::listen(ui, play);
    fixed(Panel::top("status"), 60.0).frame(frame(12, 6)).show(ui, |ui| status::show(ui, play));
    if let Some(trouble) = &session.trouble {
        Panel::top("trouble")
            .frame(frame(12, 6))
            .show(ui, |ui| notices::unsaved(ui, play, trouble));
    }
    let opening = play.goals().next().filter(|goal| goal.opening);
    highlight(ui.ctx(), opening.and_then(|goal| goal.press.clone()));
    if let Some(goal) = opening.filter(|_| width < ASIDE) {
        Panel::top("goal").frame(frame(12, 6)).show(ui, |ui| goal::bar(ui, play, goal));
    }
    if width >= SIDE_MENU {
        fixed(Panel::left("menu"), 176.0).frame(frame(8, 12)).show(ui, |ui| menu::column(ui, play));
    } else {
        fixed(Panel::bottom("menu"), 58.0).frame(frame(0, 2)).show(ui, |ui| menu::row(ui, play));
    }
    if width >= ASIDE {
        let size = (width / 5.0).clamp(272.0, 340.0);
        fixed(Panel::right("aside"), size)
            .frame(frame(10, 6).inner_margin(Margin { left: 10, right: 2, top: 6, bottom: 0 }))
            .show(ui, |ui| aside::column(ui, play));
    } else if !screens::is_fight_shown(play) {
        fixed(Panel::bottom("now"), 110.0)
            .frame(frame(12, 6))
            .show(ui, |ui| aside::strip(ui, play));
    }
    let centre = CentralPanel::default().frame(Frame::new().fill(GROUND)).show(ui, |ui| {
        let spare = (ui.available_width() - WIDEST_SCREEN).max(0.0);
        let rect = ui.max_rect().shrink2(egui::vec2(spare / 2.0, 0.0));
        let salt = play.place().screen as u8;
        // Down, where no list took it, goes to the screen's first control in the next frame.
        if play.place().entering {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
        screens::show(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect).id_salt(salt)), play);
        let entering =
            ui.memory(|memory| memory.focused().is_none()) && is_called(ui, Key::ArrowDown);
        play.mark(|place| place.entering = entering);
    });
    moments.show(ui, play, centre.response.rect, session.absence.is_some());

    if !session.missing.is_empty() {
        notices::missing(ui, session.missing);
    } else if session.absence.is_some() {
        report::show(ui, play, &mut session);
    } else if !moments::tell_ending(ui, play, pending) && !moments::tell_of_venue(ui, play, pending)
    {
        menu::dialog_of_screens(ui, play);
        screens::choose_end(ui, play);
    }
}
