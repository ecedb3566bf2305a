//! The rivals, and the odds of each bout.

use super::*;
use crate::{
    content::{Id, PitRules, Rival},
    rules::HOUR,
    sim::{Action, Activity, Pursuit},
};

pub fn show(ui: &mut Ui, play: &Play) {
    let catalog = play.catalog;
    let next = catalog
        .rivals
        .ids()
        .find(|id| !play.academy.rivals_beaten.contains(id))
        .or(catalog.rivals.ids().next_back());
    let (Ok(rules), Some(chosen)) = (play.academy_rules(), play.place().rival.or(next)) else {
        return;
    };
    let tile = |id: Id<Rival>| {
        let (rival, refusal) =
            (&catalog[id], play.why(play.may_begin(Activity::Pursuit(Pursuit::Bout(id)))));
        let chance = play.pugilist(&rules.pit).chance_to_beat(rival.fights_as);
        let purse = format!("{} gold", words::count(catalog.gold(rival.grade, rules.pit.purse)));
        let colour = if play.academy.rivals_beaten.contains(&id) { GOOD } else { WARN };
        let tile = Tile::new(rival.icon, colour, &rival.name, refusal.clone().unwrap_or(purse));
        tile.note(words::chance(chance), TEXT)
            .gauge(Gauge::chance(chance))
            .state(id == chosen, refusal.is_some())
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, catalog.rivals.ids(), tile) {
            play.open(Screen::Academy, |place| place.rival = Some(id));
        }
    };
    play.browse(ui, "rivals", list, |ui| card(ui, |ui| detail(ui, play, &rules.pit, chosen)));
}

fn detail(ui: &mut Ui, play: &Play, rules: &PitRules, id: Id<Rival>) {
    let (catalog, rival, pursuit) = (play.catalog, &play.catalog[id], Pursuit::Bout(id));
    let (ours, theirs) = (play.pugilist(rules), rival.fights_as);
    heading(ui, rival.icon, WARN, &rival.name, format!("Grade {}", rival.grade));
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
        );
    }
    let [purse, stake] = [rules.purse, rules.stake].map(|share| catalog.gold(rival.grade, share));
    fact(ui, "Purse, and stake", format!("{}, {} gold", words::count(purse), words::count(stake)));
    let bouts = HOUR as f64 / play.length_of(Action::Pursuit(pursuit)) as f64;
    let gold = words::mean(bouts * (chance * purse as f64 - (1.0 - chance) * stake as f64));
    fact(
        ui,
        "An hour of this",
        format!("{gold} gold, and {} XP", catalog[play.weapon().skill].name),
    );
    play.start_or_plan(ui, "Fight", Activity::Pursuit(pursuit));
    last_throw(ui, play, Cause::Pursuit(pursuit));
}
