//! The monsters that have been met, with kills and drops.

use std::collections::BTreeSet;

use egui::Ui;

use crate::{
    content::{Dungeon, Id, Monster, Move},
    ui::{
        place::Screen,
        play::Play,
        screens::parts::nothing,
        theme::{QUIET, TEXT, tint},
        widgets::{
            Hint, Search, Term, Tile, between, caption, card, glyph, line, link_row, quiet, small,
            tiles, title,
        },
        words,
    },
};

fn dwellers(dungeon: &Dungeon) -> impl Iterator<Item = Id<Monster>> {
    dungeon.floors.iter().flat_map(|floor| floor.all_groups().flatten().copied())
}

fn kills(play: &Play, id: Id<Monster>) -> u64 {
    play.bestiary.kills.get(&id).copied().unwrap_or(0)
}

pub fn show(ui: &mut Ui, play: &Play, wanted: &Search) {
    let catalog = play.catalog;
    let open = catalog
        .dungeons
        .iter()
        .filter(|(_, dungeon)| play.requirements.meets(&dungeon.needs).is_ok());
    let mut known =
        Vec::from_iter(open.flat_map(|(_, dungeon)| dwellers(dungeon)).collect::<BTreeSet<_>>());
    known.retain(|&id| wanted.finds(&[&catalog[id].name, &catalog[id].kin.to_string()]));
    known.sort_by_key(|&id| catalog[id].grade);
    let Some(chosen) = play.place().monster.or(known.first().copied()) else {
        return nothing(ui, "You have met nothing of that name.");
    };

    let tile = |id: Id<Monster>| {
        let monster = &catalog[id];
        Tile::new(
            monster.icon,
            tint(monster.colour),
            &monster.name,
            format!("Grade {} {}", monster.grade, monster.kin),
        )
        .terms([Term::Grade])
        .note(words::several(kills(play, id), "kill"), TEXT)
        .hint("How many you have slain.")
        .state(id == chosen, kills(play, id) == 0)
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, known.iter().copied(), tile) {
            play.open(Screen::Dungeons, |place| place.monster = Some(id));
        }
    };
    play.browse(ui, "bestiary", list, |ui| card(ui, |ui| describe_monster(ui, play, chosen)));
}

pub fn describe_monster(ui: &mut Ui, play: &Play, id: Id<Monster>) {
    let (catalog, monster) = (play.catalog, &play.catalog[id]);
    ui.vertical_centered(|ui| ui.label(glyph(monster.icon, 96.0, tint(monster.colour))));
    between(ui, title(&monster.name, 19.0), quiet(words::several(kills(play, id), "kill")))
        .hint("How many you have slain.");
    ui.label(quiet(&monster.text));
    let haunts = catalog
        .dungeons
        .iter()
        .filter(|(_, dungeon)| dwellers(dungeon).any(|dweller| dweller == id));
    let spells = monster.tactics.iter().filter_map(|line| match line.order {
        Move::Cast(spell) => Some(format!(
            "{} ({})",
            catalog[spell].name,
            words::when(catalog, &line.when).to_lowercase()
        )),
        _ => None,
    });
    let facts =
        [
            ("Found in", words::listed(haunts.map(|(_, dungeon)| &dungeon.name)), vec![]),
            ("Hits", format!("{}% of its grade's", monster.hits), vec![Term::Hits, Term::Grade]),
            ("Blows", format!("{}% {}", monster.blow.1, monster.blow.0), vec![Term::Damage]),
            (
                "Traits",
                words::modifiers(catalog, &monster.traits),
                Term::of_modifiers(&monster.traits).collect(),
            ),
            (
                "Never",
                words::listed(monster.immune.iter().map(|&condition| {
                    catalog.rules.combat.conditions[condition].name.to_lowercase()
                })),
                vec![],
            ),
            ("Casts", words::listed(spells), vec![Term::Hits, Term::Round]),
        ];
    for (name, value, terms) in facts.into_iter().filter(|(_, value, _)| !value.is_empty()) {
        line(ui, [quiet(name), small(value)]).terms(terms);
    }
    if !monster.drops.is_empty() {
        caption(ui, "Drops");
    }
    for &(item, chance) in &monster.drops {
        let found = words::count(play.bestiary.drops.get(&(id, item)).copied().unwrap_or(0));
        let row = link_row(
            ui,
            (catalog[item].icon, QUIET),
            &catalog[item].name,
            &format!("{chance}%, {found} found"),
        );
        if row.hint("The chance from each kill, and how many you have had.").clicked() {
            play.open_item(item);
        }
    }
}
