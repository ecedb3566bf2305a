//! Techniques, haggling, manuals and the temple's cases.

mod cases;
mod haggling;
mod manuals;
mod techniques;

use egui::Ui;

use super::Tab;
use crate::{
    content::Venue,
    sim::companions::Venues,
    ui::{
        place::Screen,
        play::Play,
        theme::GOLD,
        widgets::{Hint, Term, link_row},
    },
};

pub const TABS: &[Tab] = &[
    ("Techniques", techniques::show),
    ("Haggling", haggling::show),
    ("Manuals", manuals::show),
    ("Cases", cases::show),
];

fn technique_link(ui: &mut Ui, play: &Play, id: crate::content::Id<crate::content::Technique>) {
    let technique = &play.catalog[id];
    if link_row(
        ui,
        (technique.icon, GOLD),
        &technique.name,
        &format!("value {}", play.hall().technique(id)),
    )
    .terms([Term::Value])
    .clicked()
    {
        play.open(Screen::Hall, |place| {
            (place.technique, place.venue_tabs[Venue::Hall]) = (Some(id), 0)
        });
    }
}
