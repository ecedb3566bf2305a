//! Choosing a floor, fighting through it, and what is learned below.

mod answers;
mod bestiary;
mod comparison;
mod defeat;
mod fight;
mod floors;
mod forecast;
pub(super) mod lore;
mod moves;
mod odds;
mod tactics;
mod wands;

pub use bestiary::describe_monster;
use egui::Ui;
use strum::VariantArray;

use crate::{
    sim::{combat::Side, plan::Activity},
    ui::{
        forecasts::FloorId,
        place::{DungeonTab, Screen},
        play::Play,
        screens::parts::named_page,
        theme::GOLD,
        widgets::{Hint, caption, card, scrolling, small, tabs},
    },
};
pub use comparison::{OUTCOME, YIELD, choose_floor, compare};
pub use fight::glimpse_of_fight;
pub use floors::next_floor;
pub use tactics::{open_page, sentences};

pub fn is_fight_shown(play: &Play) -> bool {
    let place = play.place();
    place.screen == Screen::Dungeons
        && place.dungeons == DungeonTab::Fight
        && floor_in_hand(play).is_some()
}

/// The floor being delved, or about to be again.
fn floor_in_hand(play: &Play) -> Option<FloorId> {
    let planned = match play.plan.current().map(|step| step.activity) {
        Some(Activity::Delve(dungeon, depth)) => Some((dungeon, depth)),
        _ => None,
    };
    play.delve().map(|delve| (delve.dungeon, delve.depth)).or(planned)
}

/// The floor that was picked, or else the one in hand, or else the furthest that is open.
pub fn chosen_floor(play: &Play) -> Option<FloorId> {
    let mut floors = play.catalog.dungeons.ids().map(|id| next_floor(play, id));
    let furthest = floors
        .clone()
        .rfind(|&(id, depth)| play.means.may_begin(Activity::Delve(id, depth)).is_ok());
    play.place().floor.or(floor_in_hand(play)).or(furthest).or(floors.next())
}

pub fn show(ui: &mut Ui, play: &Play) {
    let mut open = DungeonTab::VARIANTS.to_vec();
    open.retain(|&tab| match tab {
        DungeonTab::Fight => floor_in_hand(play).is_some(),
        DungeonTab::Defeat => play.last_defeat.is_some(),
        _ => true,
    });
    let tab = Some(play.place().dungeons).filter(|tab| open.contains(tab)).unwrap_or_default();
    let mut wanted = None;
    let ui = &mut named_page(ui, "Dungeons", |ui| {
        if let Some(tab) = tabs(ui, &open, tab) {
            play.go(Screen::Dungeons, |place| place.dungeons = tab);
        }
        wanted = (tab == DungeonTab::Bestiary).then(|| {
            play.search(ui, "bestiary", "Find a monster or kin", |place| place.monster = None)
        });
    });
    let Some(chosen) = chosen_floor(play) else { return };
    match (tab, floor_in_hand(play)) {
        (DungeonTab::Fight, Some(floor)) => {
            scrolling(ui, "fight", |ui| fight::show(ui, play, floor))
        }
        (DungeonTab::Delves | DungeonTab::Fight, _) => floors::show(ui, play, chosen),
        (DungeonTab::Tactics, _) => tactics::show(ui, play, chosen),
        (DungeonTab::Defeat, _) => defeat::show(ui, play),
        (DungeonTab::Bestiary, _) => {
            wanted.iter().for_each(|wanted| bestiary::show(ui, play, wanted))
        }
    }
}

pub fn beside_fight(ui: &mut Ui, play: &Play) {
    let Some(floor) = floor_in_hand(play) else { return };
    defeat::notice(ui, play);
    forecast::show(ui, play, floor);
    caption(ui, "Tactics");
    card(ui, |ui| {
        let foes = play.fighters.present(Side::Foes);
        let foes: Vec<_> =
            foes.filter_map(|seat| Some(play.fighters.at(seat).seat.creature?.monster)).collect();
        for set in play.tactic_sets.iter().filter(|set| set.tie.covers(floor, foes.iter().copied()))
        {
            ui.label(small(&set.name).color(GOLD))
                .hint("This set applies here, so it is tried first.");
            sentences(ui, play, &set.lines);
            ui.separator();
        }
        sentences(ui, play, play.tactics);
        wands::show(ui, play);
    });
}
