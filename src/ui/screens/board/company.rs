//! The adventurers whom the Guild has for hire, and what each would change.

use egui::Ui;

use crate::{
    content::{CompanyRules, Hire, Id, Monster, Move, Row},
    sim::combat::{CombatIntent, Company, Member},
    ui::{
        choices::Choices,
        place::{Page, Screen},
        play::Play,
        screens::{
            abilities,
            dungeons::{OUTCOME, YIELD, choose_floor, chosen_floor, compare, open_page, sentences},
            parts::{needs, nothing},
        },
        theme::{GOOD, QUIET, TEXT, tint},
        widgets::{
            Button, Hint, Term, Tile, caption, card, fact, grid, heading, line, link_row, quiet,
            small, tiles,
        },
        words::{self, User},
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let catalog = play.catalog;
    let offered: Vec<_> = catalog.monsters.ids().filter(|&id| catalog[id].hire.is_some()).collect();
    let first = play.company.0.first().map(|member| member.who).or(offered.first().copied());
    let (Some(rules), Some(chosen)) = (&catalog.rules.company, play.place().hireling.or(first))
    else {
        return nothing(ui, "Nobody at the Guild is looking for work.");
    };
    // They stay chosen when let go, so that another does not take their buttons.
    play.mark(|place| place.hireling = Some(chosen));
    let tile = |id: Id<Monster>| {
        let (who, hired) = (&catalog[id], play.company.member(id).is_some());
        let shut =
            who.hire.as_ref().and_then(|terms| play.why(play.requirements.meets(&terms.needs)));
        let note =
            if hired { ("with you".into(), GOOD) } else { (format!("{}%", wage(who)), TEXT) };
        Tile::new(who.icon, tint(who.colour), &who.name, calling(play, who))
            .note(note.0, note.1)
            .hint("At the top right is their wage: a share of the gold and practice from each foe.")
            .state(id == chosen, false)
            .refused(shut.filter(|_| !hired))
    };
    let list = |ui: &mut Ui| {
        card(ui, |ui| leadership(ui, play, rules));
        if let Some(id) = tiles(ui, offered.iter().copied(), tile) {
            play.open(Screen::Board, |place| place.hireling = Some(id));
        }
    };
    play.browse(ui, "company", list, |ui| {
        if let Some(terms) = &catalog[chosen].hire {
            detail(ui, play, rules, chosen, terms);
        }
    });
}

fn wage(who: &Monster) -> u32 {
    who.hire.as_ref().map_or(0, |terms| terms.wage.into())
}

/// "Cleric, back rank".
fn calling(play: &Play, who: &Monster) -> String {
    let class = who.class.map_or("Adventurer", |class| &play.catalog[class].name);
    format!("{class}, {} rank", if who.row == Row::Front { "front" } else { "back" })
}

fn leadership(ui: &mut Ui, play: &Play, rules: &CompanyRules) {
    let (skill, ranks) = (&play.catalog[rules.skill], play.skills.ranks(rules.skill));
    let allowed = rules.ranks.iter().filter(|&&needed| ranks >= needed).count();
    ui.label(quiet(
        "The Guild's adventurers go below with you for a share. Alone, you keep it all.",
    ));
    fact(ui, "With you", format!("{} of {allowed}", play.company.0.len()))
        .hint(format_args!("Hired, of as many as your {} allows.", skill.name));
    let wages: u32 = play.company.0.iter().map(|member| wage(&play.catalog[member.who])).sum();
    fact(ui, "Their wages", format!("{wages}%"))
        .hint("Of the gold and the practice from each foe.");
    let next = rules.ranks.get(allowed).map_or(String::new(), |next| {
        format!("{} at rank {next}", if allowed == 0 { "the first" } else { "one more" })
    });
    let row = link_row(ui, (skill.icon, QUIET), &format!("{} {ranks}", skill.name), &next);
    if row.hint("Its ranks allow a larger company. Leading one practises it.").clicked() {
        play.open_subject(rules.skill.into());
    }
}

fn detail(ui: &mut Ui, play: &Play, rules: &CompanyRules, id: Id<Monster>, terms: &Hire) {
    let (catalog, who, member) = (play.catalog, &play.catalog[id], play.company.member(id));
    card(ui, |ui| {
        heading(ui, who.icon, tint(who.colour), &who.name, calling(play, who));
        ui.label(quiet(&who.text));
        fact(ui, "Wage", format!("{}%", terms.wage))
            .hint("Of the gold and the practice from each foe.");
        fact(ui, "Skill", format!("{} under your best", rules.lag))
            .terms([Term::Bonus])
            .hint("They keep pace with you, at your level.");
        if !who.gear.is_empty() {
            let gear = words::listed(who.gear.iter().map(|&item| &catalog[item].name));
            line(ui, [quiet("Gear"), small(gear)]).hint("Their own, which they keep.");
        }
        needs(ui, play, &terms.needs);
        if member.is_none() {
            play.offer(ui, Button::primary("Enlist"), CombatIntent::Enlist(id));
            return;
        }
        grid(ui, 2, [true, false], |ui, first| {
            if !first {
                let discharge =
                    Button::new("Discharge").hint("They forget the tactics that you gave them.");
                play.offer(ui, discharge, CombatIntent::Discharge(id));
            } else if Button::new("Give orders").show(ui) {
                open_page(play, Page::Member(id));
            }
        });
    });
    caption(ui, "Without them, and with");
    card(ui, |ui| forecast(ui, play, rules, id));
    caption(ui, "Their tactics");
    card(ui, |ui| sentences(ui, play, member.map_or(&who.tactics, |member| &member.tactics)));
    caption(ui, "Their abilities");
    card(ui, |ui| {
        for order in Company::moves_of(play, id) {
            if let Move::Do(ability) = order {
                abilities::describe(ui, play, User::Anyone(catalog), (ability, None));
            }
        }
    });
}

fn forecast(ui: &mut Ui, play: &Play, rules: &CompanyRules, who: Id<Monster>) {
    let Some(floor) = chosen_floor(play) else { return };
    let (mut without, mut with) = (Choices::of(play), Choices::of(play));
    without.company.retain(|member| member.who != who);
    if without == with {
        with.company.push(Member { who, tactics: play.catalog[who].tactics.clone() });
    }
    if with.company.len() > rules.ranks.len() {
        return drop(
            ui.label(quiet("The company is full. Let one go to see what another would do.")),
        );
    }
    choose_floor(ui, play, floor);
    compare(ui, play, floor, (Some(&without), &with), &[OUTCOME, YIELD].concat());
}
