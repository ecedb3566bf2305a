//! A hero who was deleted elsewhere while in play here.

use egui::{Key, Ui};

use crate::ui::{
    Play, icon,
    play::UiCommand,
    theme::WARN,
    title,
    widgets::{Button, card, grid, heading, text},
};

pub fn show(ui: &mut Ui, play: &Play) {
    title::stage(ui, |ui| {
        card(ui, |ui| {
            heading(ui, icon::TRASH_CAN, WARN, "Deleted elsewhere", "");
            ui.label(text(format!(
                "{} has been deleted in another window or tab, so this one has stopped. If that \
                 was a mistake, export them now, or look for them on the title screen.",
                play.identity.name
            )));
            let buttons = [
                (Button::primary("Title screen").key(Key::Enter), UiCommand::Leave),
                (Button::new("Export"), UiCommand::Export),
            ];
            grid(ui, 2, buttons, |ui, (button, command)| {
                if button.show(ui) {
                    play.command(command);
                }
            });
        })
    });
}
