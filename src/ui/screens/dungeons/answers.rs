//! What might answer the foes of a defeat, to be tried in the forecast and kept.

use egui::Ui;

use super::{
    comparison::{Figure, boss_of, compare},
    tactics::{open_page, sentences},
};
use crate::{
    content::{Answer, Id, Monster},
    sim::combat::{Defeat, Tie},
    ui::{
        choices::Choices,
        forecasts::FloorId,
        icon,
        place::Page,
        play::Play,
        theme::{GOOD, QUIET},
        widgets::{Button, between, caption, card, grid, quiet, small, strong},
    },
    workbench::advice::{answers_to, leader_of, with_answer},
};

/// The fight that is to be answered.
struct Riddle {
    floor: FloorId,
    leader: Id<Monster>,
    figures: &'static [Figure],
    now: Choices,
}

pub fn show(ui: &mut Ui, play: &Play, defeat: &Defeat) {
    let (catalog, floor) = (play.catalog, (defeat.dungeon, defeat.depth));
    let Some(leader) = leader_of(catalog, &defeat.foes) else { return };
    let figures: &[_] =
        match boss_of(catalog, floor).is_some_and(|boss| defeat.foes.contains(&boss)) {
            true => &[Figure::Won, Figure::FoesLeft],
            false => &[Figure::Cleared, Figure::Fallen],
        };
    let riddle = Riddle { floor, leader, figures, now: Choices::of(play) };
    // Those that are being tried stay so while the same foe wins again.
    let kept = egui::Id::new(("answers tried", leader));
    let mut tried: Vec<Id<Answer>> = ui.data(|data| data.get_temp(kept)).unwrap_or_default();
    let offered = answers_to(play, &defeat.foes);
    card(ui, |ui| {
        ui.label(strong("What might answer it"));
        let before = play.before_edit();
        compare(ui, play, floor, (before.as_ref(), &riddle.now), figures);
        grid(ui, 3, 0..3, |ui, button| match button {
            0 => {
                let all =
                    Button::primary("Try all").hint("Forecasts each answer. It changes nothing.");
                let done = offered.iter().all(|id| tried.contains(id));
                if all.refused(done.then(|| "All tried".into())).show(ui) {
                    tried.clone_from(&offered);
                }
            }
            1 => {
                let undo = Button::new("Undo").icon(icon::RETURN_ARROW, QUIET);
                if undo.refused(before.is_none().then(|| "No edit".into())).show(ui) {
                    play.undo();
                }
            }
            _ if Button::new("Edit").hint("Opens your tactics for this foe.").show(ui) => {
                let set = play.tactic_sets.iter().position(|set| set.tie == Tie::Monster(leader));
                open_page(play, set.map_or(Page::Everyday, Page::Set));
                play.mark(|place| place.floor = Some(floor));
            }
            _ => {}
        });
    });
    for id in offered {
        if ui
            .push_id(id, |ui| card(ui, |ui| answer(ui, play, &riddle, id, tried.contains(&id))))
            .inner
        {
            tried.push(id);
        }
    }
    caption(ui, "If none is enough");
    ui.label(quiet(
        "One answer may need another: keep the one that comes closest, and try the rest again. After that there is company at the Board, other gear, and training on an easier floor.",
    ));
    ui.data_mut(|data| data.insert_temp(kept, tried));
}

/// True when it is to be tried.
fn answer(ui: &mut Ui, play: &Play, riddle: &Riddle, id: Id<Answer>, tried: bool) -> bool {
    let (answer, now) = (&play.catalog[id], &riddle.now);
    let set = now.sets.iter().find(|set| set.tie == Tie::Monster(riddle.leader));
    let is_kept = set.is_some_and(|set| answer.lines.iter().all(|line| set.lines.contains(line)));
    between(ui, strong(&answer.name), small(if is_kept { "Kept" } else { "" }).color(GOOD));
    ui.label(quiet(&answer.text));
    sentences(ui, play, &answer.lines);
    if is_kept {
        return false;
    }
    let sets = with_answer(play.catalog, &now.sets, riddle.leader, id);
    let after = sets.map(|sets| Choices { sets, ..now.clone() });
    let full = || after.is_none().then(|| "No room for its lines".to_owned());
    let keep = |ui: &mut Ui| {
        let foe = &play.catalog[riddle.leader].name;
        let keep = Button::new("Keep it").hint(format_args!("Writes it into your set for {foe}."));
        if let (true, Some(after)) = (keep.refused(full()).show(ui), &after) {
            play.revise(after.clone(), None);
        }
    };
    let mut wanted = false;
    grid(ui, 2, [true, false], |ui, first| match first {
        true => wanted = Button::new("Try it").selected(tried).refused(full()).show(ui),
        false => keep(ui),
    });
    if let Some(after) = after.as_ref().filter(|_| tried) {
        compare(ui, play, riddle.floor, (Some(now), after), riddle.figures);
    }
    wanted && !tried
}
