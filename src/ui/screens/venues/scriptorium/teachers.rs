//! Grimoires to unlock, and superiors' errands.

use egui::Ui;

use crate::{
    content::{Id, Teacher, Winning},
    sim::{
        companions::{ScriptoriumRequest, Venues, grimoire_checks},
        engine::{AnyIntent, Intent},
        plan::{Activity, Pursuit, Start},
    },
    ui::{
        place::Screen,
        play::Play,
        screens::{parts::needs, venues::goods},
        theme::{ARCANE, GOOD},
        widgets::{
            Button, Hint, Term, Tile, caption, card, heading, link_row, odds_table, quiet, tiles,
        },
        words,
    },
};

fn intent(play: &Play, id: Id<Teacher>) -> AnyIntent {
    match play.catalog[id].won_by {
        Winning::Grimoire(_) => Start(Activity::Pursuit(Pursuit::Unlock(id))).any(),
        Winning::Quest(..) => ScriptoriumRequest::FinishQuest(id).any(),
    }
}

pub fn show(ui: &mut Ui, play: &Play) {
    let catalog = play.catalog;
    let Some(chosen) = play.place().teacher.or(catalog.teachers.ids().next()) else { return };
    let tile = |id: Id<Teacher>| {
        let (teacher, won) = (&catalog[id], play.scriptorium().teachers.contains(&id));
        let refusal = play.why(play.allows(&intent(play, id))).filter(|_| !won);
        let taught = words::listed(teacher.teaches.iter().map(|&(list, _)| &catalog[list].name));
        let tile = Tile::new(teacher.icon, ARCANE, &teacher.name, taught);
        tile.note(if won { "Yours" } else { "" }, GOOD).state(id == chosen, false).refused(refusal)
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, catalog.teachers.ids(), tile) {
            play.open(Screen::Scriptorium, |place| place.teacher = Some(id));
        }
    };
    play.browse(ui, "teachers", list, |ui| card(ui, |ui| detail(ui, play, chosen)));
}

fn detail(ui: &mut Ui, play: &Play, id: Id<Teacher>) {
    let (catalog, teacher, Ok(rules)) =
        (play.catalog, &play.catalog[id], play.scribes().scriptorium_rules())
    else {
        return;
    };
    heading(ui, teacher.icon, ARCANE, &teacher.name, "");
    ui.label(quiet(&teacher.text));
    caption(ui, format!("DP and fees fall to {}% in", rules.taught_share)).terms([Term::Dp]);
    for &(list, circle) in &teacher.teaches {
        let (shown, rank) = (
            words::of_subject(catalog, list.into()),
            u32::from(circle) * u32::from(catalog.rules.power.ranks_a_circle.get()),
        );
        if link_row(ui, shown.mark(), &shown.name, &format!("to circle {circle}, rank {rank}"))
            .terms([Term::Rank])
            .clicked()
        {
            play.open_list(list);
        }
    }
    if play.scriptorium().teachers.contains(&id) {
        return;
    }
    if let Winning::Quest(asked, price) = &teacher.won_by {
        caption(ui, "The errand");
        needs(ui, play, asked);
        goods(ui, play, price);
        play.offer(ui, Button::primary("Hand it over"), intent(play, id));
    }
    if let Some(checks) = grimoire_checks(play.catalog, id) {
        for (name, check) in ["First the trap", "Then the lock"].into_iter().zip(checks) {
            caption(ui, format!("{name}: {}", catalog[check.skill].name));
            odds_table(ui, play.checks.odds(check));
        }
        play.start_or_plan(ui, "Work at it", Activity::Pursuit(Pursuit::Unlock(id)));
    }
}
