//! Where karma came from, and what else it buys.

use egui::Ui;
use strum::VariantArray;

use crate::{
    content::Aptitude,
    sim::companions::{AcademyRequest, Venues},
    ui::{
        icon,
        play::Play,
        theme::GOLD,
        widgets::{
            Button, Hint, Term, between, card, fact, grid, heading, quiet, scrolling, strong, title,
        },
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let tutors = play.tutors();
    let Ok(rules) = tutors.academy_rules() else { return };
    scrolling(ui, "karma", |ui| {
        let columns = (ui.available_width() / 175.0).min(4.0) as usize;
        grid(ui, columns, Aptitude::VARIANTS.iter().map(Some).chain([None]), |ui, aptitude| {
            card(ui, |ui| {
                let (name, does, price, request) = match aptitude {
                    Some(&aptitude) => {
                        let does = [
                            "Added to a course's check.",
                            "Added to each die in the Pit.",
                            "Added to armour in the Pit.",
                        ][aptitude as usize];
                        let name = format!("{aptitude} {}", play.academy().aptitudes[aptitude]);
                        (
                            name,
                            does,
                            tutors.aptitude_price(rules, aptitude),
                            AcademyRequest::Raise(aptitude),
                        )
                    }
                    None => (
                        "Advantage".into(),
                        "A second die, next exam or bout.",
                        rules.advantage_price.into(),
                        AcademyRequest::BuyAdvantage,
                    ),
                };
                ui.label(title(name, 19.0)).hint(does);
                ui.scope(|ui| {
                    ui.set_min_height(38.0);
                    ui.label(quiet(does))
                });
                play.offer(
                    ui,
                    Button::new(format!("Buy, {price} karma")).terms([Term::Karma]),
                    request,
                );
            });
        });
        card(ui, |ui| {
            heading(ui, icon::YIN_YANG, GOLD, "Karma", "Only the first time counts");
            for (kind, rate) in rules.karma {
                let firsts = play.firsts(kind);
                fact(
                    ui,
                    format!(
                        "{}, at {rate} each",
                        words::several(firsts, &kind.to_string().to_lowercase())
                    ),
                    words::count(firsts * u64::from(rate)),
                )
                .hint("The karma that these have brought.");
            }
            fact(ui, "Karma spent", words::count(play.academy().karma_spent)).terms([Term::Karma]);
            between(ui, strong("Karma left"), strong(words::count(play.karma())))
                .terms([Term::Karma]);
        });
    });
}
