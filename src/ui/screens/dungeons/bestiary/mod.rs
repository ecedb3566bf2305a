//! The monsters that can be met, with kills and what is yet to be seen of each.

mod page;

use egui::Ui;
pub use page::describe_monster;
use page::{kills, unseen};

use super::lore;
use crate::{
    content::{Id, Monster},
    ui::{
        place::Screen,
        play::Play,
        screens::parts::nothing,
        theme::{TEXT, tint},
        widgets::{Search, Term, Tile, card, tiles},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play, wanted: &Search) {
    let catalog = play.catalog;
    let open = catalog
        .dungeons
        .iter()
        .filter(|(_, dungeon)| play.requirements.meets(&dungeon.needs).is_ok());
    let met = open.flat_map(|(_, dungeon)| lore::dwellers(dungeon));
    let mut known = Vec::from_iter(lore::with_called(catalog, met, |id| lore::is_seen(play, id)));
    known.retain(|&id| wanted.finds(&[&catalog[id].name, &catalog[id].kin.to_string()]));
    known.sort_by_key(|&id| catalog[id].grade);
    let Some(chosen) = play.place().monster.or(known.first().copied()) else {
        return nothing(ui, "You have met nothing of that name.");
    };

    let tile = |id: Id<Monster>| {
        let monster = &catalog[id];
        let boss = if monster.boss { ", a boss" } else { "" };
        let unseen = match unseen(play, id) {
            0 => String::new(),
            unseen => format!(", {unseen} unseen"),
        };
        Tile::new(
            monster.icon,
            tint(monster.colour),
            &monster.name,
            format!("Grade {} {}{boss}{unseen}", monster.grade, monster.kin),
        )
        .terms([Term::Grade])
        .note(words::several(kills(play, id), "kill"), TEXT)
        .hint("How many you have slain, and how many of its tricks you have yet to see.")
        .state(id == chosen, kills(play, id) == 0)
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, known.iter().copied(), tile) {
            play.open(Screen::Dungeons, |place| place.monster = Some(id));
        }
    };
    play.browse(ui, "bestiary", list, |ui| card(ui, |ui| describe_monster(ui, play, chosen)));
}
