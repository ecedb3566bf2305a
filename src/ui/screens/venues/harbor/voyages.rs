//! The voyages, their hazards, and the ship's log.

use egui::Ui;

use super::offer_ship;
use crate::{
    content::{HarborRules, Hazard, Help, Id, Voyage},
    rules::Millis,
    sim::companions::{HarborRequest, HazardDice, Passage, Venues, Volley},
    ui::{
        place::Screen,
        play::Play,
        screens::venues::{countdown, goods},
        theme::{GOLD, GOOD, QUIET, WARN},
        widgets::{
            Button, Gauge, Hint, Term, Tile, between, card, either, fact, heading, line, quiet,
            small, small_dice, strong, tiles,
        },
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let crew = play.crew();
    let (catalog, harbor) = (play.catalog, &play.harbor());
    let (Ok(rules), Some(chosen)) = (
        crew.harbor_rules(),
        play.place().voyage.or(harbor.orders).or(catalog.voyages.ids().next()),
    ) else {
        return;
    };
    let tile = |id: Id<Voyage>| {
        let (voyage, refusal, (through, cp)) = (
            &catalog[id],
            play.why(play.requirements.meets(&catalog[id].needs)),
            crew.voyage_prospects(rules, id),
        );
        let terms = format!("{}, about {} CP", length(play, voyage), words::mean(cp));
        let tile = Tile::new(
            voyage.icon,
            if harbor.orders == Some(id) { GOLD } else { QUIET },
            &voyage.name,
            refusal.clone().unwrap_or(terms),
        )
        .terms([Term::Cp]);
        tile.chance(through, "The chance of passing every hazard, and coming home with the cargo.")
            .state(id == chosen, refusal.is_some())
    };
    let list = |ui: &mut Ui| {
        offer_ship(ui, play);
        if let Some(passage) = harbor.away.as_ref().or(harbor.last.as_ref()) {
            card(ui, |ui| log(ui, play, rules, passage));
        }
        if let Some(id) = tiles(ui, catalog.voyages.ids(), tile) {
            play.open(Screen::Harbor, |place| place.voyage = Some(id));
        }
    };
    play.browse(ui, "voyages", list, |ui| card(ui, |ui| detail(ui, play, rules, chosen)));
}

fn length(play: &Play, voyage: &Voyage) -> String {
    words::span(u64::from(voyage.hours.get()) * play.catalog.rules.calendar.hour())
}

/// Each hazard's dice are shown once the ship has come that far.
fn log(ui: &mut Ui, play: &Play, rules: &HarborRules, passage: &Passage) {
    let voyage = &play.catalog[passage.voyage];
    if play.harbor().away.is_some() {
        countdown(ui, play, &voyage.name, passage.began, passage.ends);
    } else {
        fact(ui, &voyage.name, "in port");
    }
    let leg = passage.ends.saturating_sub(passage.began) / (voyage.hazards.len() as u64 + 1);
    let met = play.now.saturating_sub(passage.began) / leg.max(1);
    for (place, (hazard, faces)) in
        voyage.hazards.iter().zip(&passage.faces).enumerate().take(met.min(99) as usize)
    {
        let (result, colour) =
            if place < passage.passed.into() { ("Passed", GOOD) } else { ("Turned back", WARN) };
        between(ui, small(&hazard.name), small(result).color(colour));
        let target = rules.target.saturating_add_signed(hazard.shift);
        small_dice(
            ui,
            &[Volley {
                ours: true,
                faces: faces.iter().map(|&face| (face, face >= target)).collect(),
            }],
            Millis::MAX,
        );
    }
}

fn detail(ui: &mut Ui, play: &Play, rules: &HarborRules, id: Id<Voyage>) {
    let (catalog, voyage) = (play.catalog, &play.catalog[id]);
    heading(ui, voyage.icon, GOLD, &voyage.name, length(play, voyage))
        .hint("The real time that a voyage takes.");
    ui.label(quiet(&voyage.text));
    either(ui, play.crew().voyage_prospects(rules, id).0, "Home with the cargo", "Turned back");
    line(
        ui,
        [
            quiet("Cargo"),
            small(words::listed(
                voyage
                    .cargo
                    .iter()
                    .map(|&(item, count)| format!("{count} × {}", catalog[item].name)),
            )),
        ],
    )
    .hint("Brought home only if every hazard is passed.");
    line(ui, [quiet("Each voyage costs"), small(words::price(catalog, &voyage.supplies))])
        .terms([Term::Gold]);
    goods(ui, play, &voyage.supplies);
    if play.harbor().orders == Some(id) {
        let waiting = play
            .why(play.means.funds.may_pay(&voyage.supplies))
            .unwrap_or("She sails it again and again".into());
        play.offer(
            ui,
            Button::new("Cancel these orders").selected(true).detail(waiting),
            HarborRequest::Order(None),
        );
    } else {
        let when = if play.harbor().away.is_some() {
            "When she is next in port"
        } else {
            "Until you say otherwise"
        };
        play.offer(ui, Button::primary("Sail this").detail(when), HarborRequest::Order(Some(id)));
    }
    for (hazard, roster) in voyage.hazards.iter().zip(play.crew().hazard_dice(rules, id)) {
        show_hazard(ui, play, hazard, roster);
    }
}

fn show_hazard(ui: &mut Ui, play: &Play, hazard: &Hazard, roster: HazardDice) {
    let (catalog, chance) = (play.catalog, roster.chance(hazard));
    ui.add_space(4.0);
    between(ui, strong(&hazard.name), small(words::chance(chance)))
        .hint("The chance of passing this hazard.");
    Gauge::chance(chance).show(ui, 7.0);
    let help = hazard.help.map(|help| match help {
        Help::Skill(skill) => format!("your {} {}", catalog[skill].name, roster.hero),
        Help::List(list) => format!("your {} {}", catalog[list].name, roster.hero),
    });
    let arcane = hazard.arcane.map(|arcane| format!("{} {}", catalog[arcane].name, roster.arcane));
    let sources = std::iter::once(format!("{} {}", catalog[hazard.skill].name, roster.crew))
        .chain(arcane)
        .chain(help);
    let needed = (u32::from(hazard.needed) * 100).div_ceil(u32::from(hazard.scale).max(1));
    ui.label(quiet(format!(
        "Of {} ten-sided dice ({}), {needed} must show {} or more.",
        roster.dice(),
        words::listed(sources),
        roster.target
    )));
}
