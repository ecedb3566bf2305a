//! Catching up, and troubles with the save.

use egui::{Key, Ui};

use crate::{
    content::Problems,
    rules::Millis,
    save::{Absence, LONGEST_ABSENCE},
    ui::{
        icon,
        play::{Play, UiCommand},
        theme::{GOLD, RAISED, WARN},
        widgets::{Button, Gauge, card, heading, line, meter, notice, quiet, small, strong, text},
        words,
    },
};

/// The state of the session, apart from the hero.
pub struct SessionStatus<'a> {
    /// The time still owed, and the whole of it.
    pub catching_up: Option<(Millis, Millis)>,
    pub taken_over: bool,
    pub trouble: Option<String>,
    pub absence: &'a mut Option<Absence>,
    pub missing: &'a mut Vec<String>,
}

/// Shows what must replace the game, if anything must.
pub fn take_screen(ui: &mut Ui, play: &Play, status: &SessionStatus) -> bool {
    let name = &play.identity.name;
    if status.taken_over {
        crate::ui::title::stage(ui, |ui| {
            card(ui, |ui| {
                heading(ui, icon::PADLOCK, WARN, "Open elsewhere", "");
                ui.label(text(format!(
                    "{name} has been opened in another window or tab, and plays on there. This one has \
                 stopped, so that neither overwrites the other."
                )));
                if Button::primary("Title screen").key(Key::Enter).show(ui) {
                    play.command(UiCommand::Leave);
                }
                // This window may hold what was never saved.
                if Button::new("Export this copy").show(ui) {
                    play.command(UiCommand::Export);
                }
            })
        });
    } else if let Some((owed, whole)) = status.catching_up {
        crate::ui::title::stage(ui, |ui| {
            card(ui, |ui| {
                heading(ui, icon::SANDS_OF_TIME, GOLD, format!("{name} has been busy"), "");
                let played = format!("{} of {}", words::span(whole - owed), words::span(whole));
                meter(ui, "Every roll is being made", played, Gauge::of(whole - owed, whole, GOLD));
                ui.label(quiet(format!(
                    "Time away counts in full, up to {}.",
                    words::span(LONGEST_ABSENCE)
                )));
            })
        });
        ui.ctx().request_repaint();
    }
    status.taken_over || status.catching_up.is_some()
}

pub fn unsaved(ui: &mut Ui, play: &Play, trouble: &str) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
        if Button::primary("Export").fitted().show(ui) {
            play.command(UiCommand::Export);
        }
        ui.vertical(|ui| {
            line(
                ui,
                [
                    strong("Not saved.").color(WARN),
                    text(format!(
                        "{}. Play goes on and saving is retried. Export to keep a copy.",
                        words::capitalised(trouble)
                    )),
                ],
            );
        });
    });
}

pub fn missing(ui: &Ui, missing: &mut Vec<String>) {
    let lost = |ui: &mut Ui| {
        heading(ui, icon::INFO, WARN, "The content has changed", "");
        ui.label(text("These no longer exist. They stay in the save, and return if the content brings them back."));
        ui.label(quiet(words::listed(missing.iter())));
    };
    if notice(ui.ctx(), "missing", lost, "Go on") {
        missing.clear();
    }
}

pub fn rejected_content(ui: &mut Ui, faults: &Problems) {
    egui::Panel::top("faults").frame(egui::Frame::new().fill(RAISED).inner_margin(10)).show(
        ui,
        |ui| {
            ui.label(
                strong("The edit was not taken up. The game is using the last good content.")
                    .color(WARN),
            );
            faults.0.iter().take(4).for_each(|fault| _ = ui.label(small(fault)));
        },
    );
}
