//! The possessed and the poisoned.

use egui::Ui;

use super::technique_link;
use crate::{
    content::{Case, Id, TempleRules},
    sim::{
        companions::{Cause, Treatment, Venues, makeshifts},
        plan::{Activity, Pursuit},
    },
    ui::{
        place::Screen,
        play::Play,
        screens::{item, parts::hour, venues::last_throw},
        theme::{ARCANE, GOLD, GOOD},
        widgets::{
            Button, Hint, Term, Tile, between, card, either, fact, heading, quiet, strong, tiles,
        },
        words,
    },
};

const SUMMAND: &str = "Part of the number to roll under, below.";

pub fn show(ui: &mut Ui, play: &Play) {
    let temple = play.temple();
    let catalog = play.catalog;
    let (Ok(rules), Some(chosen)) =
        (play.masters().hall_rules(), play.place().case.or(catalog.cases.ids().next()))
    else {
        return;
    };
    let tile = |id: Id<Case>| {
        let (case, chance) = (&catalog[id], temple.chance_to_cure(&rules.temple, id));
        let refusal = play.why(play.means.may_begin(Activity::Pursuit(Pursuit::Case(id))));
        let fee = format!("{} gold", words::count(catalog.gold(case.grade, case.gold)));
        let tile = Tile::new(
            case.icon,
            if case.antidote.is_some() { GOOD } else { ARCANE },
            &case.name,
            refusal.clone().unwrap_or(fee),
        );
        tile.chance(chance, "The chance of a cure.").state(id == chosen, refusal.is_some())
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, catalog.cases.ids(), tile) {
            play.open(Screen::Hall, |place| (place.case, place.makeshift) = (Some(id), None));
        }
    };
    play.browse(ui, "cases", list, |ui| card(ui, |ui| detail(ui, play, &rules.temple, chosen)));
}

fn detail(ui: &mut Ui, play: &Play, rules: &TempleRules, id: Id<Case>) {
    let (catalog, case) = (play.catalog, &play.catalog[id]);
    let makeshift = makeshifts(play.catalog, id).find(|&dose| play.place().makeshift == Some(dose));
    let treatment = Treatment { case: id, makeshift };
    let pursuit = makeshift.map_or(Pursuit::Case(id), |dose| Pursuit::Makeshift(id, dose));
    heading(ui, case.icon, GOLD, &case.name, format!("Grade {}", case.grade)).terms([Term::Grade]);
    ui.label(quiet(&case.text));
    let chance = play.temple().chance_to_cure(rules, treatment);
    either(ui, chance, "Cured", "Not");
    if let Some(dose) = treatment.dose(play.catalog) {
        item::ingredient(ui, play, dose, 1);
        ui.label(quiet(format!(
            "Another case's antidote works at {}%. Only the one that you choose is used.",
            rules.wrong_antidote_share
        )));
        ui.horizontal_wrapped(|ui| {
            for other in case.antidote.into_iter().chain(makeshifts(play.catalog, id)) {
                if Button::new(&catalog[other].name).choice(other == dose).fitted().show(ui) {
                    play.mark(|place| place.makeshift = Some(other));
                }
            }
        });
        fact(ui, "An even match", rules.even_odds).hint(SUMMAND);
        fact(
            ui,
            format!("Potency, from your {}", catalog[rules.brewing].name),
            words::signed(play.temple().potency_against(rules, treatment)),
        )
        .hint(SUMMAND);
    } else {
        ui.label(quiet(format!("Each round it rolls under its power to strike you, and then you try. You bear {} strikes.", rules.strikes_borne)));
        technique_link(ui, play, rules.exorcism);
        fact(
            ui,
            format!("Your power, from {}", rules.power_stat),
            words::signed(play.visitor().small_bonus(rules.power_stat)),
        )
        .hint(SUMMAND);
        fact(
            ui,
            "Acolytes with half your skill",
            words::signed(play.temple().acolytes_power(rules)),
        )
        .hint(SUMMAND);
    }
    fact(ui, "Its power", words::signed(-i32::from(case.power))).hint(SUMMAND);
    between(
        ui,
        strong("Roll a d20 under"),
        strong(words::whole(play.temple().case_value(rules, treatment))),
    )
    .terms([Term::SmallDice, Term::Value]);
    hour(ui, play, Activity::Pursuit(pursuit));
    play.start_or_plan(ui, "Take the case", Activity::Pursuit(pursuit));
    last_throw(ui, play, Cause::Pursuit(pursuit));
}
