//! What can be asked at the temple.

use egui::Ui;

use crate::{
    sim::{city::blessing_duration, combat::Source, plan::Activity},
    ui::{
        play::Play,
        theme::GOLD,
        widgets::{Hint, Term, card, grid, heading, quiet, scrolling, small},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    scrolling(ui, "blessings", |ui| {
        grid(
            ui,
            (ui.available_width() / 340.0) as usize,
            play.catalog.blessings.iter(),
            |ui, (id, blessing)| {
                card(ui, |ui| {
                    let left = play.body().effects.end_of(Source::Blessing(id));
                    let left = left
                        .map(|ends| format!("{} left", words::span(ends.saturating_sub(play.now))));
                    heading(ui, blessing.icon, GOLD, &blessing.name, left.unwrap_or_default());
                    ui.label(quiet(&blessing.text));
                    let lasts = words::span(blessing_duration(play.sheet, id));
                    ui.label(small(format!(
                        "{}, for {lasts}",
                        words::modifiers(play.catalog, &blessing.modifiers)
                    )))
                    .terms(Term::of_modifiers(&blessing.modifiers));
                    let pray = format!("Pray, {} gold", words::count(blessing.offering));
                    play.start_or_plan(ui, &pray, Activity::Pray(id));
                });
            },
        );
    });
}
