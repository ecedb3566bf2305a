//! The choice of school, and the road to Archmage.

use egui::Ui;

use crate::{
    sim::magic::MagicIntent,
    ui::{
        icon,
        play::Play,
        theme::ARCANE,
        widgets::{
            Button, Gauge, Hint, Term, card, grid, heading, link_row, meter, quiet, scrolling,
        },
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let (catalog, focus) = (play.catalog, &play.catalog.rules.focus);
    scrolling(ui, "schools", |ui| {
        ui.label(quiet(format!(
            "In your school's lists, practice earns {}% more and fees are {}% less.",
            focus.practice,
            100_u8.saturating_sub(focus.fee_share),
        )));
        grid(
            ui,
            (ui.available_width() / 340.0) as usize,
            catalog.schools.iter(),
            |ui, (id, school)| {
                card(ui, |ui| {
                    heading(ui, school.icon, ARCANE, &school.name, "");
                    ui.label(quiet(&school.text));
                    for &list in &school.lists {
                        let shown = words::of_subject(catalog, list.into());
                        let licensed = format!(
                            "{} of {} licensed",
                            play.skills.licence(list).number,
                            catalog[list].last_number()
                        );
                        if link_row(ui, shown.mark(), &shown.name, &licensed)
                            .terms([Term::Licence])
                            .clicked()
                        {
                            play.open_list(list);
                        }
                    }
                    if play.career.school == Some(id) {
                        Button::new("Your school").selected(true).show(ui);
                    } else {
                        let join =
                            Button::new(format!("Become a {}", school.name)).terms([Term::Gold]);
                        play.offer(
                            ui,
                            join.detail(format!(
                                "{} gold",
                                words::count(play.schools().focus_fee())
                            )),
                            MagicIntent::Focus(id),
                        );
                    }
                });
            },
        );
        card(ui, |ui| {
            let (held, needed) = play.schools().road_to_archmage();
            heading(
                ui,
                icon::CROWN,
                ARCANE,
                "Archmage",
                if play.deeds.is_archmage() { "You are" } else { "" },
            );
            ui.label(quiet(format!(
                "Every school's lists licensed to the end, and every {} list begun.",
                focus.realm
            )));
            meter(ui, "Licences", format!("{held} / {needed}"), Gauge::of(held, needed, ARCANE))
                .terms([Term::Licence]);
            if !play.deeds.is_archmage() {
                play.offer(ui, Button::primary("Claim the robes"), MagicIntent::ClaimArchmage);
            }
        });
    });
}
