//! The crew's attributes, specializations and skills.

use egui::Ui;

use super::offer_ship;
use crate::{
    content::{CrewTrait, HarborRules, Id, TraitKind},
    sim::{
        companions::{HarborRequest, Venues},
        engine::Refusal,
    },
    ui::{
        play::Play,
        theme::{FAINT, GOLD, TARGET},
        widgets::{Button, Hint, Term, card, glyph, grid, joined, quiet, scrolling, strong},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let (catalog, Ok(rules)) = (play.catalog, play.crew().harbor_rules()) else { return };
    scrolling(ui, "crew", |ui| {
        offer_ship(ui, play);
        ui.label(quiet("A hazard rolls a d10 for each level of its skill, of the specialization over it, and of their attribute.")).terms([Term::SmallDice]);
        let attributes = catalog.crew.ids().filter(|&id| catalog[id].kind == TraitKind::Attribute);
        grid(ui, (ui.available_width() / 420.0) as usize, attributes, |ui, id| {
            card(ui, |ui| branch(ui, play, rules, id, 0.0))
        });
    });
}

/// A trait, and then those that stand under it.
fn branch(ui: &mut Ui, play: &Play, rules: &HarborRules, id: Id<CrewTrait>, indent: f32) {
    let (held, level) = (&play.catalog[id], play.crew().crew_level(id));
    ui.horizontal(|ui| {
        ui.set_height(TARGET);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let intent = HarborRequest::Train(id);
            let label = match play.allows(&intent) {
                Err(Refusal::Limit(_)) => "At its best".into(),
                Err(Refusal::Unfounded) => "Held back".into(),
                _ => format!("+1 for {} CP", words::count(play.crew().crew_price(rules, id))),
            };
            play.offer(ui, Button::new(label).terms([Term::Cp]).fitted(), intent);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add_space(indent);
                let rank =
                    usize::from(level).checked_sub(1).and_then(|place| rules.titles.get(place));
                let named = [
                    glyph(held.icon, 20.0, if level > 0 { GOLD } else { FAINT }),
                    strong(format!("{} {level}", held.name)),
                    quiet(rank.map_or("", |rank| rank)),
                ];
                ui.add(egui::Label::new(joined(ui, named)).truncate())
                    .hint("Each level is one more die against a hazard that calls for it.");
            });
        });
    });
    let under = |(_, other): &(_, &CrewTrait)| match other.kind {
        TraitKind::Specialization(above) | TraitKind::Skill(above, _) => above == id,
        TraitKind::Arcane => id == rules.magic,
        TraitKind::Attribute => false,
    };
    for (below, _) in play.catalog.crew.iter().filter(under) {
        branch(ui, play, rules, below, indent + 16.0);
    }
    if id == rules.magic {
        ui.label(quiet("Each level of Magic is one mana a voyage. For one mana, an Arcane skill adds itself and Magic to a hazard that calls for it."));
    }
}
