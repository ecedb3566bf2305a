//! The fight: the stage, the player's moves, and each round's dice.

mod backdrop;
mod figure;
mod flourish;
mod herald;
mod log;
mod marks;
mod ranks;
mod script;
mod stage;

use egui::Ui;

use super::{defeat, moves};
use crate::{
    sim::{
        combat::{Side, obstacle_check},
        journal::Trial,
        plan::{Action, Setback},
    },
    ui::{
        forecasts::FloorId,
        icon,
        place::{DungeonTab, Screen},
        play::Play,
        theme::{BLOOD, EDGE, GOLD, WARN, tint},
        widgets::{
            Gauge, Hint, Term, between, card, heading, joined, link, meter, odds_table, quiet,
            title,
        },
        words,
    },
};

/// The width from which the floor, the haul and the room fit on one line.
const ONE_LINE: f32 = 560.0;

pub fn show(ui: &mut Ui, play: &Play, (id, depth): FloorId) {
    let floor = play.catalog[id].floor(depth);
    let progress = play.delve().map_or(words::of_action(play).name, |delve| {
        let room =
            format!("Room {} of {}", u16::from(delve.room) + 1, u16::from(floor.rooms.get()) + 1);
        let doing = play.fight().map_or(words::of_action(play).name.to_lowercase(), |fight| {
            format!("round {}", fight.round + 1)
        });
        format!("{room}, {doing}")
    });
    let haul = play.delve().map(|delve| format!("{} gold at stake", words::count(delve.haul.gold)));
    let (name, haul) = (title(&floor.name, 19.0), quiet(haul.unwrap_or_default()));
    let header = if ui.available_width() < ONE_LINE {
        ui.label(name);
        between(ui, haul, quiet(progress))
    } else {
        between(ui, joined(ui, [name, haul]), quiet(progress))
    };
    header.terms([Term::AtStake, Term::Floor, Term::Round]);
    let done = play.now.saturating_sub(play.current.began);
    Gauge::of(done, play.current.ends - play.current.began, EDGE).show(ui, 3.0);

    stage::show(ui, play, tint(play.catalog[id].colour));
    moves::show(ui, play);
    if play.fight().is_none() {
        obstacle(ui, play);
    }
    play.rounds.iter().take(1).for_each(|(_, events)| log::show(ui, play, events));
    if matches!(play.current.action, Action::Setback(Setback::Fallen, _)) {
        defeat::show(ui, play);
    }
    ui.set_opacity(0.75);
    play.rounds.iter().skip(1).for_each(|(_, events)| log::show(ui, play, events));
}

/// The trap, lock or riddle that is being faced, or just was.
fn obstacle(ui: &mut Ui, play: &Play) {
    let faced = play.roll_log.last.as_ref().filter(|attempt| attempt.at > play.round.at);
    if let (Action::Obstacle(index), Some(delve)) = (play.current.action, play.delve()) {
        let (obstacle, check) = (
            &play.catalog[delve.dungeon].obstacles[usize::from(index)],
            obstacle_check(play.catalog, delve.dungeon, delve.depth, index),
        );
        card(ui, |ui| {
            heading(ui, obstacle.icon, GOLD, &obstacle.name, &play.catalog[obstacle.skill].name);
            ui.label(quiet(&obstacle.text));
            odds_table(ui, play.checks.odds(check));
        });
    } else if let Some(attempt) =
        faced.filter(|attempt| matches!(attempt.trial, Trial::Obstacle(..)))
    {
        card(ui, |ui| crate::ui::screens::attempt(ui, play, attempt, play.now - attempt.at));
    }
}

/// The foes in a few lines, for the other screens.
pub fn glimpse_of_fight(ui: &mut Ui, play: &Play, foes: usize) {
    if link(ui, (icon::CROSSED_SWORDS, WARN), "Watch the fight", "") {
        play.go(Screen::Dungeons, |place| place.dungeons = DungeonTab::Fight);
    }
    for seat in play.fighters.standing(Side::Foes).take(foes) {
        let foe = &play.fighters[seat];
        let gauge = Gauge::of(foe.hits.current(), foe.hits.max(), BLOOD);
        meter(ui, words::name_of(play, foe.who()), words::count(foe.hits.current()), gauge)
            .hint("The hits that it has left.");
    }
}
