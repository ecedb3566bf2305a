//! The merchants, and the odds of each bargain.

use egui::Ui;

use super::technique_link;
use crate::{
    content::{Haggling, Id, Merchant},
    rules::d20::chance_of_margin,
    sim::companions::{Cause, HallRequest, Venues},
    ui::{
        play::Play,
        screens::venues::last_throw,
        theme::{ARCANE, COOL, FAINT, GOLD, GOOD, TEXT},
        widgets::{Button, Hint, card, chances, fact, grid, heading, quiet, scrolling},
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let Ok(rules) = play.masters().hall_rules().map(|rules| &rules.haggling) else { return };
    scrolling(ui, "merchants", |ui| {
        ui.label(quiet(
            "Haggle once for each restocking. A bargain takes prices part of the way to the best there is, in that \
             merchant's shop and on all that you sell. Only your best discount counts.",
        ));
        grid(
            ui,
            (ui.available_width() / 370.0) as usize,
            play.catalog.merchants.ids(),
            |ui, id| card(ui, |ui| merchant(ui, play, rules, id)),
        );
    });
}

fn merchant(ui: &mut Ui, play: &Play, rules: &Haggling, id: Id<Merchant>) {
    let (catalog, merchant, ours) =
        (play.catalog, &play.catalog[id], play.market().haggling_value(rules, id));
    heading(ui, merchant.icon, GOLD, &merchant.name, &catalog[merchant.district].name);
    ui.label(quiet(&merchant.text));
    fact(
        ui,
        format!("Your {} against theirs", catalog[rules.skill].name),
        format!("{ours} against {}", merchant.value),
    )
    .hint("Each of you takes a d20 off this. The wider your lead, the better the bargain.");
    if let Some(language) = merchant.language {
        technique_link(ui, play, language);
    }
    let bands =
        rules.bands.iter().rev().map(|&(margin, share)| (margin, format!("to win {share}%")));
    let (mut results, mut better) = (Vec::new(), 0.0);
    for ((margin, name), colour) in std::iter::once((rules.gift_from, "a gift too".into()))
        .chain(bands)
        .zip([GOLD, GOOD, COOL, ARCANE, TEXT])
    {
        let reached = chance_of_margin(ours, merchant.value.into(), margin.into());
        results.push((name, reached - std::mem::replace(&mut better, reached), colour));
    }
    results.push(("Nothing".into(), 1.0 - better, FAINT));
    chances(ui, &results);
    let gift = format!("The gift is {} × {}", merchant.gift.1, catalog[merchant.gift.0].name);
    let label =
        play.market().bargain_with(id).map_or("Haggle".into(), |bargain| match bargain.share {
            0 => "No bargain".into(),
            share => format!("You won {share}%"),
        });
    play.offer(
        ui,
        Button::primary(label).detail(gift).hint("The widest lead also wins the gift."),
        HallRequest::Haggle(id),
    );
    last_throw(ui, play, Cause::Haggling(id));
}
