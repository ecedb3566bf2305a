//! The Codex's entries for paths, abilities and statuses.

use super::entries::Book;
use crate::{
    content::{Ability, Catalog, Id, Trigger},
    ui::{
        Play,
        screens::dungeons::lore,
        theme::tint,
        words::{self, Term, User},
    },
};

/// A line for each ability and trigger that a class or a path gives.
pub fn gifts(catalog: &Catalog, abilities: &[Id<Ability>], triggers: &[Trigger]) -> String {
    let level = |id: Id<Ability>| match catalog[id].level {
        0 | 1 => String::new(),
        level => format!(", from level {level}"),
    };
    let user = User::Anyone(catalog);
    let moves = abilities.iter().map(|&id| {
        format!("\n{}{}. {}", catalog[id].name, level(id), words::ability_alone(user, id))
    });
    let triggers = triggers.iter().map(|&(cue, id)| {
        let (occasion, does) =
            (words::occasion(catalog, (cue, id)), words::ability_alone(user, id));
        format!("\n{}{}. {occasion}. {does}", catalog[id].name, level(id))
    });
    moves.chain(triggers).collect()
}

/// They grow as foes show more, so they come last and move no other page.
pub fn entries(book: &mut Book, play: &Play) {
    let catalog = play.catalog;
    for (_, path) in catalog.paths.iter() {
        let class = &catalog[path.class].name;
        let gifts = gifts(catalog, &path.abilities, &path.triggers);
        let text = format!("{}\nOpen to a {class} from level {}.{gifts}", path.text, path.level);
        book.add(path.icon, &path.name, format!("Path, {class}"), text)
            .terms([Term::Level, Term::Might]);
    }
    let (abilities, statuses) = lore::known(play);
    for id in statuses {
        let status = &catalog[id];
        let givers = abilities.iter().map(|&id| &catalog[id]).filter(|ability| {
            let mut effects = ability.effects.iter().chain(&ability.own);
            effects.any(|effect| effect.status().is_some_and(|(given, _)| given == id))
        });
        let givers = words::listed(givers.map(|ability| &ability.name));
        let givers = if givers.is_empty() { givers } else { format!("\nIt comes from {givers}.") };
        let text = format!("{}\n{}{givers}", status.text, words::status(catalog, id));
        let entry = book.add(status.icon, &status.name, "Status", text);
        entry.terms(Term::of_modifiers(&status.modifiers)).terms([Term::Status, Term::Round]);
        entry.icon.1 = tint(status.colour);
    }
    for id in abilities {
        let ability = &catalog[id];
        let text = format!("{}\n{}", ability.text, words::ability_of(User::Anyone(catalog), id));
        let kind = match owners(catalog, id) {
            owners if owners.is_empty() => "Ability".into(),
            owners => format!("Ability, {}", words::listed(owners.into_iter().take(3))),
        };
        book.add(ability.icon, &ability.name, kind, text)
            .terms(Term::of_ability(ability))
            .terms([Term::Might]);
    }
}

/// The classes, paths, gear and monsters that have it.
fn owners(catalog: &Catalog, id: Id<Ability>) -> Vec<&str> {
    if catalog[id].common {
        return vec!["everyone's"];
    }
    let classes = catalog.classes.iter().map(|(_, it)| (&*it.name, &it.abilities, &it.triggers));
    let paths = catalog.paths.iter().map(|(_, it)| (&*it.name, &it.abilities, &it.triggers));
    let gear = catalog.items.iter().filter_map(|(_, item)| {
        item.gear.as_ref().map(|it| (&*item.name, &it.abilities, &it.triggers))
    });
    let givers = classes.chain(paths).chain(gear).filter(|(_, abilities, triggers)| {
        abilities.contains(&id) || triggers.iter().any(|trigger| trigger.1 == id)
    });
    let monsters = catalog.monsters.iter().filter(|(_, it)| lore::abilities_of(it).contains(&id));
    givers.map(|(name, ..)| name).chain(monsters.map(|(_, it)| &*it.name)).collect()
}
