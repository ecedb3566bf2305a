//! Heists: their stages, where to bank, and the choice to press on.

use egui::Ui;

use crate::{
    content::{Heist, Id},
    rules::Outcome,
    sim::{
        city::{CityIntent, stage_check},
        plan::{Action, Activity},
    },
    ui::{
        icon,
        place::Screen,
        play::Play,
        screens::parts::{best_by, hour, needs},
        theme::{GOLD, GOOD, QUIET},
        widgets::{Button, Hint, Term, Tile, caption, card, fact, heading, quiet, tiles},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let estimates = play.estimates();
    let catalog = play.catalog;
    let stages = |id: Id<Heist>| catalog[id].stages.len() as u8;
    // Each opens the next, in another district, so all are listed wherever there is one.
    let open =
        catalog.heists.ids().filter(|&id| play.means.may_begin(Activity::Heist(id, 1)).is_ok());
    let plans = |id| (1..=stages(id)).map(move |banked| (id, banked));
    let richest =
        || best_by(open.flat_map(plans), |(id, banked)| estimates.estimate_heist(id, banked).1);
    let first = || catalog.heists.ids().next().map(|id| (id, stages(id)));
    let Some((chosen, banked)) = play.place().heist.or_else(richest).or_else(first) else { return };
    play.mark(|place| place.heist = Some((chosen, banked)));
    let tile = |id| {
        let refusal = play.why(play.means.may_begin(Activity::Heist(id, 1)));
        let detail = refusal.clone().unwrap_or(format!(
            "Grade {}, {} stages",
            catalog[id].grade,
            stages(id)
        ));
        let through = estimates.estimate_heist(id, stages(id)).0;
        Tile::new(catalog[id].icon, GOLD, &catalog[id].name, detail)
            .terms([Term::Grade])
            .chance(through, "The chance of passing every stage.")
            .state(id == chosen, refusal.is_some())
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, catalog.heists.ids(), tile) {
            play.open(Screen::City, |place| place.heist = Some((id, stages(id))));
        }
    };
    play.browse(ui, "heists", list, |ui| card(ui, |ui| detail(ui, play, chosen, banked)));
}

fn detail(ui: &mut Ui, play: &Play, id: Id<Heist>, banked: u8) {
    let (catalog, heist) = (play.catalog, &play.catalog[id]);
    heading(ui, heist.icon, GOLD, &heist.name, &catalog[heist.district].name);
    ui.label(quiet(&heist.text));
    needs(ui, play, &heist.needs);
    heist_choice(ui, play);
    caption(ui, "One failure loses the pot. Bank after");
    let reached = play.heist().filter(|run| run.heist == id).map(|run| run.stage);
    let tile = |index: u8| {
        let (stage, odds) = (
            &heist.stages[usize::from(index)],
            play.checks.odds(stage_check(play.catalog, id, index)),
        );
        let gold = words::count(play.rewards().stage_gold(id, index, Outcome::CompleteSuccess));
        let item = stage.item.map(|item| format!(", {}", catalog[item].name)).unwrap_or_default();
        let (icon, colour) = match reached {
            Some(reached) if index < reached => (icon::CHECK_MARK, GOOD),
            Some(reached) if index == reached => (catalog[stage.skill].icon, GOLD),
            _ => (catalog[stage.skill].icon, QUIET),
        };
        Tile::new(
            icon,
            colour,
            &stage.name,
            format!("{}: +{gold} gold{item}", catalog[stage.skill].name),
        )
        .terms([Term::Gold, Term::PartialSuccess])
        .odds(odds)
        .state(index + 1 == banked, index >= banked)
    };
    if let Some(index) = tiles(ui, 0..heist.stages.len() as u8, tile) {
        play.mark(|place| place.heist = Some((id, index + 1)));
    }
    let (through, _) = play.estimates().estimate_heist(id, banked);
    fact(ui, "Tries that get this far", words::chance(through))
        .hint("The stages' chances as they are now, multiplied.");
    hour(ui, play, Activity::Heist(id, banked));
    play.start_or_plan(ui, "Start", Activity::Heist(id, banked));
}

/// The pot of a heist under way, and the one choice that is open.
pub fn heist_choice(ui: &mut Ui, play: &Play) {
    let Some(run) = play.heist() else { return };
    let stages = play.catalog[run.heist].stages.len();
    fact(
        ui,
        format!("Pot, after {} of {stages}", run.stage),
        format!("{} gold", words::count(run.pot.gold)),
    )
    .terms([Term::Gold]);
    if play.current.action == Action::Getaway && usize::from(run.stage) < stages {
        let odds = words::chance(
            play.checks.odds(stage_check(play.catalog, run.heist, run.stage)).success(),
        );
        play.offer(
            ui,
            Button::new("Press on").detail(format!("{odds} to pass the next stage")),
            CityIntent::PressOn,
        );
    } else if play.allows(&CityIntent::Bank).is_ok() {
        play.offer(ui, Button::new("Bank now"), CityIntent::Bank);
    }
}
