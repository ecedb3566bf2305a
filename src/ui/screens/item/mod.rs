//! One item: what it does, what can be done with it, where it comes from and what it is for.

use egui::Ui;
use itertools::Itertools;

use super::{
    codex::{describe_ability, describe_trigger},
    parts::terms,
    trade::{policy, trade},
};
use crate::{
    content::{Gear, Id, Item, Magic, Task},
    sim::{
        city::{CityIntent, Good, weapon_of},
        combat::{HERO, Payload},
        magic::{MagicIntent, device_check, inscription_check},
    },
    ui::{
        place::{DungeonTab, Screen},
        play::Play,
        theme::{GOLD, QUIET, WARN, tint},
        widgets::{
            Button, Hint, Term, caption, card, fact, heading, link, link_row, quiet, small, text,
        },
        words::{self, User},
    },
};

mod fitting;

pub const IN_YOUR_HANDS: &str = "What it does at this quality, with your skills.";
const LINKS_SHOWN: usize = 6;

/// What it does, in one line.
pub fn summary(play: &Play, good: Good) -> String {
    let (catalog, item) = (play.catalog, &play.catalog[good.item]);
    let weapon = weapon_of(play.catalog, good).map(|weapon| {
        let hands = if weapon.two_handed { ", two hands" } else { "" };
        format!(
            "{}% {} damage, by {}{hands}",
            weapon.power, weapon.element, catalog[weapon.skill].name
        )
    });
    let worn = play.sources().gear_modifiers(good).filter(|&(_, amount)| amount != 0);
    let effects =
        |good: Good| words::effects(play, Payload::of_item(play.catalog, play.body(), good), None);
    let magic = match item.magic {
        Some(Magic::Scroll(spell)) => Some(format!("casts {} once", catalog[spell].name)),
        Some(Magic::Charged(spell, charges)) => {
            Some(format!("{charges} charges of {}", catalog[spell].name))
        }
        Some(Magic::Rune(slot)) => Some(format!("{slot} rune. {}", effects(good))),
        None => item.is_consumable().then(|| effects(good)),
    };
    let rune =
        good.rune.map(|rune| format!("{}: {}", catalog[rune].name, effects(Good::plain(rune))));
    let parts = weapon
        .into_iter()
        .chain(worn.map(|(aspect, amount)| words::aspect(catalog, aspect, amount)));
    let gifts = item.gear.iter().flat_map(|gear| {
        gear.abilities.iter().chain(gear.triggers.iter().map(|(_, ability)| ability))
    });
    let gifts = gifts.unique().map(|&ability| catalog[ability].name.to_string());
    let said = words::listed(parts.chain(gifts).chain(magic).chain(rune));
    if said.is_empty() && item.gear.is_none() { "Goods".into() } else { words::capitalised(&said) }
}

fn makers(play: &Play, item: Id<Item>) -> Vec<Id<Task>> {
    let mut tasks: Vec<_> = play
        .catalog
        .tasks
        .iter()
        .filter(|(_, task)| task.products().any(|made| made == item))
        .collect();
    tasks.sort_by_key(|&(id, task)| {
        (task.find == Some(item), play.requirements.is_open(id, task.grades[0]).is_err())
    });
    tasks.into_iter().map(|(id, _)| id).collect()
}

/// So many of an item that something uses, leading to where it comes from.
pub fn ingredient(ui: &mut Ui, play: &Play, id: Id<Item>, count: u64) {
    let (item, held) = (&play.catalog[id], play.pack.count(id));
    let colour = if held >= count { QUIET } else { WARN };
    let (label, note) =
        (format!("Uses {count} × {}", item.name), format!("you have {}", words::count(held)));
    if link_row(ui, (item.icon, colour), &label, &note)
        .hint("Press to see where it comes from.")
        .clicked()
    {
        go_to_source(play, id);
    }
}

/// The task that makes it, if that is open; otherwise its page, with every source.
pub fn go_to_source(play: &Play, item: Id<Item>) {
    let open = |&id: &Id<Task>| {
        let task = &play.catalog[id];
        task.find != Some(item) && play.requirements.is_open(id, task.grades[0]).is_ok()
    };
    makers(play, item)
        .into_iter()
        .find(open)
        .map_or_else(|| play.open_item(item), |task| play.open_task(task));
}

pub fn show(ui: &mut Ui, play: &Play, good: Good) {
    card(ui, |ui| {
        let (catalog, item, shown) =
            (play.catalog, &play.catalog[good.item], words::of_good(play.catalog, good));
        let held = play.pack.count_of(good);
        heading(
            ui,
            shown.icon,
            shown.colour,
            shown.name,
            format!("{} carried", words::count(held)),
        )
        .hint("In your pack, and not worn.");
        ui.label(quiet(&item.text));
        ui.label(text(summary(play, good))).terms(Term::of_good(catalog, good)).hint(IN_YOUR_HANDS);
        if let Some(spell) = item.spell() {
            let payload = Payload::of_spell(
                play.catalog,
                play.body(),
                play.spellbook().device_cast(good.item, spell),
            );
            ui.label(small(words::effects(play, payload, None)))
                .terms(Term::of_effects(&catalog[spell].effects));
        }
        if item.magic.is_some() {
            let check = device_check(play.catalog, good.item);
            fact(
                ui,
                format!("Works, by {}", catalog[check.skill].name),
                words::chance(play.checks.odds(check).success()),
            )
            .hint_ui(|ui| {
                terms(ui, play, &play.explanations().explain(check), "Added to your roll")
            });
        }
        if let Some(gear) = &item.gear {
            gifts(ui, play, gear);
            fitting::wearing(ui, play, good, gear.slot);
            if let Some(skill) = gear.worn_with {
                ui.label(quiet(format!("Ranks in {} ease its penalties.", catalog[skill].name)));
            }
        } else if item.is_consumable() {
            play.offer(ui, Button::primary("Use"), CityIntent::Use(good));
        } else if item.magic.is_some() {
            let odds = words::chance(
                play.checks.odds(inscription_check(play.catalog, good.item)).success(),
            );
            play.offer(
                ui,
                Button::primary("Inscribe").detail(format!("{odds} to take")),
                MagicIntent::Inscribe(good.item),
            );
        }
        trade(ui, play, good, held);
        policy(ui, play, good.item);
        sources(ui, play, good.item);
        let users = catalog.tasks.iter().filter(|(_, task)| task.uses.contains_key(&good.item));
        task_links(ui, play, "Used in", users.map(|(id, _)| id).collect());
    });
}

/// The abilities and triggers that gear gives. What is not worn cannot be priced in hits.
fn gifts(ui: &mut Ui, play: &Play, gear: &Gear) {
    let worn =
        play.equipment.worn(gear.slot).ok().and_then(|it| play.catalog[it.item].gear.as_ref());
    let user = match worn {
        Some(worn) if std::ptr::eq(worn, gear) => User::Seated(play.scene(), HERO),
        _ => User::Anyone(play.catalog),
    };
    for &ability in &gear.abilities {
        let note = match play.catalog[ability].level {
            level if level > play.career.level => format!("A move, from level {level}"),
            _ => "A move".into(),
        };
        describe_ability(ui, user, ability, (&note, GOLD));
    }
    gear.triggers.iter().for_each(|&trigger| describe_trigger(ui, user, trigger, GOLD));
}

pub fn task_links(ui: &mut Ui, play: &Play, name: &str, tasks: Vec<Id<Task>>) {
    if !tasks.is_empty() {
        caption(ui, name);
    }
    for id in tasks.into_iter().take(LINKS_SHOWN) {
        let task = &play.catalog[id];
        let note = play
            .why(play.requirements.is_open(id, task.grades[0]))
            .unwrap_or_else(|| play.catalog[task.district].name.to_string());
        if link_row(ui, (task.icon, QUIET), &task.name, &note).hint(&*task.text).clicked() {
            play.open_task(id);
        }
    }
}

fn sources(ui: &mut Ui, play: &Play, item: Id<Item>) {
    let catalog = play.catalog;
    task_links(ui, play, "Made or found by", makers(play, item));
    let droppers = catalog
        .monsters
        .iter()
        .filter(|(_, monster)| monster.drops.iter().any(|drop| drop.0 == item));
    for (place, (id, monster)) in droppers.take(LINKS_SHOWN).enumerate() {
        if place == 0 {
            caption(ui, "Dropped by");
        }
        if link(ui, (monster.icon, tint(monster.colour)), &monster.name, "") {
            play.open(Screen::Dungeons, |place| {
                (place.dungeons, place.monster) = (DungeonTab::Bestiary, Some(id))
            });
        }
    }
    let heists = catalog
        .heists
        .iter()
        .filter(|(_, heist)| heist.stages.iter().any(|stage| stage.item == Some(item)));
    let hidden = catalog.dungeons.iter().filter(|(_, dungeon)| {
        dungeon.obstacles.iter().any(|obstacle| obstacle.find == Some(item))
    });
    let shop = catalog[item].shop.map(|shop| format!("sold in {}", catalog[shop].name));
    let cargoes = catalog
        .voyages
        .iter()
        .filter(|(_, voyage)| voyage.cargo.iter().any(|cargo| cargo.0 == item));
    let elsewhere = shop
        .into_iter()
        .chain(cargoes.map(|(_, voyage)| format!("shipped from “{}”", voyage.name)))
        .chain(heists.map(|(_, heist)| format!("stolen in “{}”", heist.name)))
        .chain(hidden.map(|(_, dungeon)| format!("hidden in {}", dungeon.name)));
    ui.label(quiet(words::capitalised(&words::listed(elsewhere))));
}
