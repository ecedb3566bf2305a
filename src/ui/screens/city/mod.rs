//! The districts, and what can be done in each.

mod blessings;
mod heists;
mod map;
mod task;
mod work;

use egui::{Ui, UiBuilder, vec2};

use super::item;
use crate::{
    content::{District, Id},
    sim::city::Good,
    ui::{
        place::{CityTab, Screen},
        play::Play,
        screens::parts::{page, tool_row},
        theme::{FAINT, GOLD, QUIET, TARGET},
        widgets::{Button, Term, Tile, banner, tabs, tiles},
        words,
    },
};
pub use heists::heist_choice;

pub fn show(ui: &mut Ui, play: &Play) {
    let (catalog, place) = (play.catalog, play.place());
    let Some(id) = place.district.or(catalog.districts.ids().next()) else { return };
    let district = &catalog[id];
    let scene = banner(
        ui,
        play.scenery(district.skyline, id.index() as u64),
        &district.name,
        &district.text,
    );
    if scene.width() > 700.0 {
        short_cuts(ui, play, scene, id);
    }

    let offered = [
        (CityTab::Map, true),
        (CityTab::Work, true),
        (CityTab::Heists, catalog.heists.iter().any(|(_, heist)| heist.district == id)),
        (CityTab::Shop, catalog.items.iter().any(|(_, item)| item.shop == Some(id))),
        (CityTab::Blessings, catalog.rules.temple == id),
    ];
    let offered: Vec<_> =
        offered.into_iter().filter_map(|(tab, here)| here.then_some(tab)).collect();
    let tab = if offered.contains(&place.city) { place.city } else { CityTab::Work };
    let ui = &mut page(ui);
    let wanted = tool_row(ui, |ui| {
        if let Some(tab) = tabs(ui, &offered, tab) {
            play.go(Screen::City, |place| place.city = tab);
        }
        (tab == CityTab::Work).then(|| {
            play.search(ui, "work", "Find work by name, skill or product", |place| place.job = None)
        })
    });
    match (tab, wanted) {
        (_, Some(wanted)) => work::show(ui, play, id, &wanted),
        (CityTab::Heists, _) => heists::show(ui, play),
        (CityTab::Shop, _) => shop(ui, play, id),
        (CityTab::Blessings, _) => blessings::show(ui, play),
        _ => map::show(ui, play, id),
    }
}

fn visit(play: &Play, district: Id<District>) {
    play.go(Screen::City, |place| {
        (place.district, place.job, place.heist) = (Some(district), None, None);
        if place.city == CityTab::Map {
            place.city = CityTab::Work;
        }
    });
}

/// The open districts, along the foot of the banner.
fn short_cuts(ui: &mut Ui, play: &Play, scene: egui::Rect, here: Id<District>) {
    let open =
        play.catalog.districts.iter().filter(|&(id, _)| play.requirements.may_enter(id).is_ok());
    let size = vec2(open.clone().count() as f32 * (TARGET + 3.0), TARGET);
    let row = egui::Align2::RIGHT_BOTTOM.anchor_size(scene.right_bottom() - vec2(10.0, 3.0), size);
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("districts").max_rect(row).layout(layout));
    ui.spacing_mut().item_spacing.x = 3.0;
    for (id, district) in open {
        if Button::square(district.icon, &district.name).selected(id == here).show(ui) {
            visit(play, id);
        }
    }
}

fn shop(ui: &mut Ui, play: &Play, district: Id<District>) {
    let catalog = play.catalog;
    let mut wares: Vec<_> =
        catalog.items.ids().filter(|&id| catalog[id].shop == Some(district)).collect();
    wares.sort_by_key(|&id| catalog[id].grade);
    let chosen =
        play.place().good.map(|good| good.item).filter(|id| wares.contains(id)).unwrap_or(wares[0]);
    let tile = |id| {
        let price = play.prices().buying_price(id);
        let affordable = play.purse.affords(price).is_ok();
        Tile::new(catalog[id].icon, QUIET, &catalog[id].name, item::summary(play, Good::plain(id)))
            .terms(Term::of_good(catalog, Good::plain(id)).into_iter().chain([Term::Gold]))
            .note(format!("{} gold", words::count(price)), if affordable { GOLD } else { FAINT })
            .hint(item::IN_YOUR_HANDS)
            .state(id == chosen, !affordable)
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, wares.iter().copied(), tile) {
            play.open(Screen::City, |place| place.good = Some(Good::plain(id)));
        }
    };
    play.browse(ui, ("shop", district), list, |ui| item::show(ui, play, Good::plain(chosen)));
}
