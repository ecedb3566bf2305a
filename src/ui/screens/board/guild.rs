//! Apprentices and patronage.

use egui::Ui;

use crate::{
    sim::city::CityIntent,
    ui::{
        icon,
        play::Play,
        screens::parts::{needs, rank_meter},
        theme::{GOLD, GOOD, WARN},
        widgets::{Button, Hint, Term, card, heading, pick, quiet, scrolling, small},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    scrolling(ui, "guild", |ui| {
        card(ui, |ui| apprentices(ui, play));
        card(ui, |ui| patronage(ui, play));
    });
}

fn apprentices(ui: &mut Ui, play: &Play) {
    let (catalog, rules) = (play.catalog, &play.catalog.rules);
    let hired = format!("{} of {}", play.apprentices.0.len(), rules.guild.apprentice_prices.len());
    heading(ui, icon::GRADUATE_CAP, GOOD, "Apprentices", hired)
        .hint("Hired, of the most that the Guild allows.");
    ui.label(quiet(format!(
        "Each practises one skill for you, day and night, at {}% of your own pace.",
        rules.guild.apprentice_share
    )));
    for (place, &skill) in play.apprentices.0.iter().enumerate() {
        let mut chosen = skill;
        ui.push_id(place, |ui| {
            pick(ui, "skill", &mut chosen, catalog.skills.ids(), |id| {
                format!("{}, rank {}", catalog[id].name, play.skills.ranks(id))
            })
            .terms([Term::Rank])
        });
        if chosen != skill {
            play.ask(CityIntent::Assign(place, chosen));
        }
        if play.skills.rank_progress(skill.into()).is_none() {
            ui.label(small("There is no more to learn here. Pick another skill.").color(WARN));
        }
        let hours = crate::rules::HOUR as f64 / rules.calendar.hour() as f64;
        rank_meter(
            ui,
            play,
            skill.into(),
            play.guild().apprentice_xp(skill) as f64 / 100.0 * hours,
        );
    }
    if let Ok(price) = play.guild().apprentice_price() {
        let skill = play.place().skill.unwrap_or(rules.skills.exams);
        let hire = Button::primary(format!("Hire an apprentice, {} gold", words::count(price)))
            .terms([Term::Gold]);
        play.offer(ui, hire, CityIntent::Hire(skill));
    }
}

fn patronage(ui: &mut Ui, play: &Play) {
    let rules = &play.catalog.rules;
    heading(
        ui,
        icon::CROWN,
        GOLD,
        "Patronage",
        if play.deeds.is_patron() { "You are a Patron" } else { "" },
    );
    ui.label(quiet(format!(
        "Endow the Guild once, and each level after brings {} more DP.",
        rules.development.patron_dp
    )))
    .terms([Term::Level, Term::Dp]);
    if !play.deeds.is_patron() {
        needs(ui, play, &rules.guild.endowment_needs);
        play.offer(
            ui,
            Button::primary(format!(
                "Endow the Guild, {} gold",
                words::count(rules.guild.endowment)
            ))
            .terms([Term::Gold]),
            CityIntent::Endow,
        );
    }
}
