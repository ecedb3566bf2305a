//! Everything in the content, searchable, with the rules said from their numbers.

use egui::Ui;

use super::{dungeons, item, parts::*, skills, spellbook};
use crate::{
    sim::Good,
    ui::{theme::*, widgets::*, *},
};

pub fn show(ui: &mut Ui, play: &Play) {
    let (catalog, mut wanted) = (play.catalog, None);
    let ui = &mut named_page(ui, "Codex", |ui| {
        wanted =
            Some(play.search(ui, "Find a rule, skill, spell, item or monster", |place| {
                place.topic = None
            }))
    });
    let Some(wanted) = wanted else { return };
    let articles = words::articles(catalog);
    let rules = (0..articles.len())
        .filter(|&place| wanted.finds(&[articles[place].0, &articles[place].1]))
        .map(Topic::Rule);
    let topics = rules
        .chain(
            catalog
                .skills
                .iter()
                .filter(|(_, skill)| wanted.finds(&[&skill.name, "skills"]))
                .map(|(id, _)| Topic::Skill(id)),
        )
        .chain(
            catalog
                .spells
                .iter()
                .filter(|(_, spell)| {
                    wanted.finds(&[&spell.name, &catalog[spell.list].name, "spells"])
                })
                .map(|(id, _)| Topic::Spell(id)),
        )
        .chain(
            catalog
                .items
                .iter()
                .filter(|(_, item)| wanted.finds(&[&item.name, "items"]))
                .map(|(id, _)| Topic::Item(id)),
        )
        .chain(
            catalog
                .monsters
                .iter()
                .filter(|(_, monster)| wanted.finds(&[&monster.name, "monsters"]))
                .map(|(id, _)| Topic::Monster(id)),
        );
    let topics: Vec<_> = topics.collect();
    let Some(chosen) =
        play.place().topic.filter(|topic| topics.contains(topic)).or(topics.first().copied())
    else {
        return nothing(ui, "The codex has nothing on that.");
    };
    let tile = |topic| {
        let tile = match topic {
            Topic::Rule(place) => Tile::new(icon::OPEN_BOOK, GOLD, articles[place].0, "Rule"),
            Topic::Skill(id) => Tile::new(
                catalog[id].icon,
                GOOD,
                &catalog[id].name,
                format!("Skill, {}", catalog[catalog[id].category].name),
            ),
            Topic::Spell(id) => {
                let shown = words::of_spell(catalog, id);
                Tile::new(
                    shown.icon,
                    shown.colour,
                    shown.name,
                    format!("Spell, {} {}", catalog[catalog[id].list].name, catalog[id].number),
                )
            }
            Topic::Item(id) => Tile::new(
                catalog[id].icon,
                QUIET,
                &catalog[id].name,
                format!("Item, grade {}", catalog[id].grade),
            ),
            Topic::Monster(id) => Tile::new(
                catalog[id].icon,
                tint(catalog[id].colour),
                &catalog[id].name,
                format!("Monster, grade {}", catalog[id].grade),
            ),
        };
        tile.state(topic == chosen, false)
    };
    let list = |ui: &mut Ui| {
        if let Some(topic) = tiles(ui, topics.iter().copied(), tile) {
            play.open(Screen::Codex, |place| place.topic = Some(topic));
        }
    };
    play.browse(ui, ("codex", wanted.is_empty()), list, |ui| match chosen {
        Topic::Rule(place) => card(ui, |ui| {
            heading(ui, icon::OPEN_BOOK, GOLD, articles[place].0, "");
            articles[place].1.lines().for_each(|paragraph| _ = ui.label(text(paragraph)));
        }),
        Topic::Skill(id) => card(ui, |ui| skills::detail(ui, play, id)),
        Topic::Spell(id) => card(ui, |ui| {
            let (shown, list) = (words::of_spell(catalog, id), catalog[id].list);
            heading(
                ui,
                shown.icon,
                shown.colour,
                shown.name,
                format!("{} PP", play.spell_cost(id)),
            );
            spellbook::describe(ui, play, id);
            if link(
                ui,
                (icon::WAX_SEAL, GOLD),
                &catalog[list].name,
                &format!("spell {}", catalog[id].number),
            ) {
                play.open_list(list);
            }
        }),
        Topic::Item(id) => item::show(ui, play, Good::plain(id)),
        Topic::Monster(id) => card(ui, |ui| dungeons::describe_monster(ui, play, id)),
    });
}
