//! The story so far, the medals, and the tally of deeds.

use egui::Ui;
use strum::VariantArray;

use crate::ui::{
    place::ChronicleTab,
    play::Play,
    screens::parts::{named_page, needs},
    theme::{EDGE, GOOD, tint},
    widgets::{
        Hint, Term, between, card, fact, glyph, grid, joined, line, quiet, scrolling, small,
        strong, tabs, text,
    },
    words,
};

pub fn show(ui: &mut Ui, play: &Play) {
    let tab = play.place().chronicle;
    let ui = &mut named_page(ui, "Chronicle", |ui| {
        if let Some(tab) = tabs(ui, ChronicleTab::VARIANTS, tab) {
            play.mark(|place| place.chronicle = tab);
        }
    });
    scrolling(ui, tab as u8, |ui| match tab {
        ChronicleTab::Story => card(ui, |ui| story(ui, play)),
        ChronicleTab::Medals => medals(ui, play),
        ChronicleTab::Deeds => card(ui, |ui| {
            fact(ui, "Time in the city", words::span(play.now))
                .hint("Real time, with the time that you were away.");
            deeds(ui, play);
        }),
    });
}

fn story(ui: &mut Ui, play: &Play) {
    for &(at, event) in play.chronicle.iter().rev() {
        let told = words::of_event(play.catalog, event);
        let what = joined(ui, [glyph(told.icon, 18.0, told.colour), text(told.name)]);
        between(ui, what, quiet(words::ago(play.now.saturating_sub(at))))
            .terms(Term::of_event(event).iter().copied())
            .hint("In real time.");
    }
}

fn medals(ui: &mut Ui, play: &Play) {
    let (catalog, won) = (play.catalog, &play.medals);
    ui.label(quiet(format!(
        "You have won {} of {}. Some give a bonus for good.",
        won.len(),
        catalog.medals.ids().len()
    )));
    let mut medals: Vec<_> = catalog.medals.iter().collect();
    medals.sort_by_key(|(id, _)| !won.contains(id));
    let columns = (ui.available_width() / 260.0) as usize;
    grid(ui, columns, medals, |ui, (id, medal)| {
        card(ui, |ui| {
            ui.set_min_height(if columns > 1 { 96.0 } else { 0.0 });
            let colour = if won.contains(&id) { tint(medal.colour) } else { EDGE };
            line(ui, [glyph(medal.icon, 30.0, colour), strong(&medal.name)]);
            if won.contains(&id) {
                ui.label(quiet(&medal.text));
            } else {
                needs(ui, play, &medal.needs);
            }
            ui.label(small(words::modifiers(catalog, &medal.modifiers)).color(GOOD))
                .terms(Term::of_modifiers(&medal.modifiers))
                .hint("What the medal gives, once it is won.");
        });
    });
}

pub fn deeds(ui: &mut Ui, play: &Play) {
    for (deed, &count) in play.deeds.0.iter().filter(|&(_, &count)| count > 0) {
        fact(ui, words::capitalised(words::deed(deed)), words::count(count))
            .hint("Over your whole career.");
    }
}
