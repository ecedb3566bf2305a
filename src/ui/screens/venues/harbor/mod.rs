//! The skyship's voyages and crew.

mod crew;
mod voyages;

use egui::Ui;

use super::{Tab, goods};
use crate::{
    sim::companions::{HarborRequest, Venues},
    ui::{
        play::Play,
        theme::GOLD,
        widgets::{Button, Term, card, heading},
        words,
    },
};

pub const TABS: &[Tab] = &[("Voyages", voyages::show), ("Crew", crew::show)];

fn offer_ship(ui: &mut Ui, play: &Play) {
    let Some(rules) = play.crew().harbor_rules().ok().filter(|_| !play.harbor().has_ship) else {
        return;
    };
    card(ui, |ui| {
        heading(ui, rules.door.icon, GOLD, "For sale, with crew", "");
        goods(ui, play, &rules.ship);
        let buy = Button::primary(format!("Buy the ship, {} gold", words::count(rules.ship.gold)))
            .terms([Term::Gold]);
        play.offer(ui, buy, HarborRequest::BuyShip);
    });
}
