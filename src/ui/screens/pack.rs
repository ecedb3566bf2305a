//! What is carried and worn, and the loadouts.

use std::cmp::Reverse;

use egui::Ui;
use strum::VariantArray;

use super::item;
use crate::{
    content::Slot,
    sim::city::{CityIntent, Good, LOADOUTS, Policy},
    ui::{
        place::{PackTab, Screen},
        play::Play,
        screens::parts::{named_page, nothing},
        theme::TEXT,
        widgets::{Button, Search, Term, Tile, card, grid, line, quiet, small, tabs, tiles},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let (catalog, tab, mut wanted) = (play.catalog, play.place().pack, None);
    let ui = &mut named_page(ui, "Pack", |ui| {
        if let Some(tab) = tabs(ui, PackTab::VARIANTS, tab) {
            play.go(Screen::Pack, |place| (place.pack, place.good) = (tab, None));
        }
        wanted = (tab != PackTab::Worn)
            .then(|| play.search(ui, "pack", "Find any item", |place| place.good = None));
    });
    let goods = match &wanted {
        Some(wanted) => carried(play, wanted, tab),
        None => play.equipment.worn.values().copied().collect(),
    };
    let chosen = play.place().good.or(goods.first().copied());
    // It stays open when the last is sold, so that the next stack does not take its buttons.
    play.mark(|place| place.good = chosen);
    let tile = |good: Good| {
        let (shown, held) = (words::of_good(catalog, good), play.pack.count_of(good));
        let slot =
            catalog[good.item].gear.as_ref().map(|gear| gear.slot).filter(|_| tab == PackTab::Worn);
        let note = match (slot, play.policies.of(good.item)) {
            (Some(slot), _) if catalog[good.item].spell().is_some() => {
                words::several(play.charges.of(slot), "charge")
            }
            (Some(slot), _) => slot.to_string(),
            (_, Policy::Keep) => words::count(held),
            (_, Policy::Use) => format!("in use, {}", words::count(held)),
            _ => format!("auto-sold, {}", words::count(held)),
        };
        let tile = Tile::new(shown.icon, shown.colour, shown.name, item::summary(play, good))
            .terms(Term::of_good(catalog, good));
        let hint = if slot.is_some() {
            item::IN_YOUR_HANDS
        } else {
            "At the top right is how many you carry."
        };
        tile.note(note, TEXT).hint(hint).state(Some(good) == chosen, slot.is_none() && held == 0)
    };
    let list = |ui: &mut Ui| {
        if tab == PackTab::Worn {
            loadouts(ui, play);
        }
        if let Some(good) = tiles(ui, goods.iter().copied(), tile) {
            play.open(Screen::Pack, |place| place.good = Some(good));
        }
        if tab == PackTab::Worn {
            let bare = Slot::VARIANTS.iter().filter(|&&slot| play.equipment.worn(slot).is_err());
            line(ui, [quiet("Empty"), small(words::listed(bare))]);
        } else if goods.is_empty() {
            nothing(ui, "Nothing here. The pack has no limit, so no night's work is ever wasted.");
        }
    };
    play.browse(ui, tab as u8, list, |ui| {
        chosen.into_iter().for_each(|good| item::show(ui, play, good))
    });
}

/// What is held or has a standing order. A search reaches every item.
fn carried(play: &Play, wanted: &Search, tab: PackTab) -> Vec<Good> {
    let (catalog, pack) = (play.catalog, &play.pack);
    let absent = catalog.items.ids().filter(|&id| {
        pack.count(id) == 0 && (!wanted.is_empty() || play.policies.of(id) != Policy::Keep)
    });
    let mut goods: Vec<_> = pack.goods.keys().copied().chain(absent.map(Good::plain)).collect();
    goods.retain(|good| {
        let item = &catalog[good.item];
        let shelf = match item {
            _ if item.gear.is_some() => PackTab::Gear,
            _ if item.is_consumable() || item.magic.is_some() => PackTab::Supplies,
            _ => PackTab::Goods,
        };
        [PackTab::Carried, shelf].contains(&tab) && wanted.finds(&[&item.name])
    });
    goods.sort_by_key(|&good| {
        let item = &catalog[good.item];
        (
            pack.count_of(good) == 0,
            item.gear.is_none(),
            !item.is_consumable(),
            Reverse(item.grade),
            good.item,
            Reverse(good.quality),
        )
    });
    goods
}

fn loadouts(ui: &mut Ui, play: &Play) {
    card(ui, |ui| {
        ui.label(quiet("Loadouts. A step of the plan can put one on."));
        grid(ui, LOADOUTS.into(), 0..LOADOUTS, |ui, number| {
            let saved = play.loadouts.get(&number);
            let wear = Button::new(format!("Wear {}", number + 1))
                .selected(saved == Some(&play.equipment.worn))
                .hint("Puts on this loadout.");
            if wear.refused(saved.is_none().then(|| "Empty".into())).show(ui) {
                play.ask(CityIntent::WearLoadout(number));
            }
            play.offer(
                ui,
                Button::new(format!("Save {}", number + 1))
                    .hint("Keeps what you wear now as this loadout."),
                CityIntent::SaveLoadout(number),
            );
        });
    });
}
