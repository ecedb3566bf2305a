//! A manual for each apprentice's skill.

use std::collections::BTreeSet;

use egui::Ui;

use super::technique_link;
use crate::{
    sim::companions::{HallRequest, Venues},
    ui::{
        play::Play,
        screens::{parts::nothing, venues::goods},
        theme::GOOD,
        widgets::{Button, Hint, Term, card, fact, grid, heading, quiet, scrolling},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let masters = play.masters();
    let (catalog, Ok(rules)) = (play.catalog, masters.hall_rules()) else { return };
    scrolling(ui, "manuals", |ui| {
        card(ui, |ui| {
            ui.label(quiet(format!(
                "A manual is worth the lowest of these two and its subject. An apprentice who has brought fewer ranks \
                 than that learns {}% faster. Each costs {}.",
                rules.manuals.learning,
                words::price(catalog, &rules.manuals.price),
            )));
            technique_link(ui, play, rules.manuals.teaching);
            technique_link(ui, play, rules.manuals.writing);
            goods(ui, play, &rules.manuals.price);
        });
        if play.apprentices.0.is_empty() {
            nothing(
                ui,
                "You have no apprentice to write for. Hire one under Guild at the Review Board.",
            );
        }
        grid(
            ui,
            (ui.available_width() / 370.0) as usize,
            BTreeSet::from_iter(play.apprentices.0.iter().copied()),
            |ui, skill| {
                card(ui, |ui| {
                    let help = play.guild().help.of(skill);
                    heading(
                        ui,
                        catalog[skill].icon,
                        GOOD,
                        &catalog[skill].name,
                        if help > 0 { format!("+{help}% XP") } else { String::new() },
                    )
                    .terms([Term::Xp]);
                    fact(
                        ui,
                        "Your manual",
                        play.hall().manuals.get(&skill).map_or("none".into(), u8::to_string),
                    )
                    .hint("It helps until apprentices have brought this many ranks.");
                    fact(ui, "Ranks brought by apprentices", play.hall().schooling_in(skill))
                        .terms([Term::Rank]);
                    let write = Button::new(format!(
                        "Write a manual of {}",
                        masters.manual_value(rules, skill)
                    ))
                    .hint("The lowest of your Teaching, your Letters and your value in the skill.");
                    play.offer(ui, write, HallRequest::WriteManual(skill));
                });
            },
        );
    });
}
