//! The rivals, and the odds of each bout.

use egui::Ui;

use crate::{
    content::{Id, PitRules, Rival},
    sim::{
        companions::{Cause, Venues},
        plan::{Activity, Pursuit},
    },
    ui::{
        place::Screen,
        play::Play,
        screens::{
            parts::{best_by, hour},
            venues::last_throw,
        },
        theme::{GOOD, WARN},
        widgets::{Hint, Term, Tile, card, either, fact, heading, quiet, tiles},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let tutors = play.tutors();
    let catalog = play.catalog;
    let Ok(rules) = tutors.academy_rules() else { return };
    let open = catalog
        .rivals
        .ids()
        .filter(|&id| play.means.may_begin(Activity::Pursuit(Pursuit::Bout(id))).is_ok());
    let richest = || best_by(open, |id| gold_an_hour(play, &rules.pit, id));
    let Some(chosen) = play.place().rival.or_else(richest).or(catalog.rivals.ids().next()) else {
        return;
    };
    play.mark(|place| place.rival = Some(chosen));
    let tile = |id: Id<Rival>| {
        let (rival, refusal) =
            (&catalog[id], play.why(play.means.may_begin(Activity::Pursuit(Pursuit::Bout(id)))));
        let chance = tutors.pugilist(&rules.pit).chance_to_beat(rival.fights_as);
        let purse = format!("{} gold", words::count(catalog.gold(rival.grade, rules.pit.purse)));
        let colour = if play.academy().rivals_beaten.contains(&id) { GOOD } else { WARN };
        let tile = Tile::new(rival.icon, colour, &rival.name, purse).terms([Term::Gold]);
        tile.chance(chance, "The chance of winning a bout.")
            .state(id == chosen, false)
            .refused(refusal)
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, catalog.rivals.ids(), tile) {
            play.open(Screen::Academy, |place| place.rival = Some(id));
        }
    };
    play.browse(ui, "rivals", list, |ui| card(ui, |ui| detail(ui, play, &rules.pit, chosen)));
}

fn gold_an_hour(play: &Play, rules: &PitRules, id: Id<Rival>) -> f64 {
    play.means.timing.hourly(Pursuit::Bout(id), play.tutors().mean_purse(rules, id))
}

fn detail(ui: &mut Ui, play: &Play, rules: &PitRules, id: Id<Rival>) {
    let (catalog, rival, pursuit) = (play.catalog, &play.catalog[id], Pursuit::Bout(id));
    let (ours, theirs) = (play.tutors().pugilist(rules), rival.fights_as);
    heading(ui, rival.icon, WARN, &rival.name, format!("Grade {}", rival.grade))
        .terms([Term::Grade]);
    ui.label(quiet(&rival.text));
    let chance = ours.chance_to_beat(theirs);
    either(ui, chance, "You win", "You lose");
    for (name, by, on) in [("You, first", ours, theirs), ("They", theirs, ours)] {
        let lands = words::chance(by.chance_to_land(on));
        fact(
            ui,
            name,
            format!(
                "{}d20 {} against {}: {lands} each, for {} hits",
                by.dice,
                words::signed(by.modifier),
                on.armour,
                on.hits
            ),
        ).terms([Term::SmallDice]).hint("Each die that reaches the armour takes one hit. The last figure is the hits that must be taken.");
    }
    let [purse, stake] = [rules.purse, rules.stake].map(|share| catalog.gold(rival.grade, share));
    fact(ui, "Purse, and stake", format!("{}, {} gold", words::count(purse), words::count(stake)))
        .hint("A win pays the first, and a loss costs the second.");
    hour(ui, play, Activity::Pursuit(pursuit));
    play.start_or_plan(ui, "Fight", Activity::Pursuit(pursuit));
    last_throw(ui, play, Cause::Pursuit(pursuit));
}
