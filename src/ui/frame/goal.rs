//! The next goal, and the way to it.

use egui::{Key, Ui};

use crate::{
    content::{Lead, Pointer},
    sim::Intent,
    ui::{theme::*, widgets::*, *},
};

pub fn card_of(ui: &mut Ui, play: &Play, lead: &Lead) {
    caption(ui, "Next");
    card(ui, |ui| {
        if lead.opening {
            ui.label(strong(&lead.name).color(GOLD));
            ui.label(quiet(&lead.text));
            ui.horizontal(|ui| buttons(ui, play, lead));
            return;
        }
        let (has, wanted) = play.progress(lead.until);
        let shown = ui.scope(|ui| {
            link(ui, (icon::STAIRS_GOAL, GOLD), &lead.name, &format!("{has} / {wanted}"))
        });
        shown.response.on_hover_text(&*lead.text);
        if shown.inner {
            show_the_way(play, lead);
        }
    });
}

/// The opening's goals, where there is no room for a card.
pub fn bar(ui: &mut Ui, play: &Play, lead: &Lead) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
        buttons(ui, play, lead);
        ui.vertical(|ui| line(ui, [strong(&lead.name).color(GOLD), quiet(&lead.text)]));
    });
}

fn buttons(ui: &mut Ui, play: &Play, lead: &Lead) {
    if Button::new("Show me").key(Key::G).fitted().show(ui) {
        show_the_way(play, lead);
    }
    play.offer(
        ui,
        Button::square(icon::FAST_FORWARD_BUTTON, "Skip the opening"),
        Intent::SkipOpening,
    );
}

fn show_the_way(play: &Play, lead: &Lead) {
    match lead.shows {
        Pointer::AnyTask => play.open(Screen::City, |place| place.city = CityTab::Work),
        Pointer::Task(task) => play.open_task(task),
        Pointer::Item(item) => play.open_item(item),
        Pointer::Dungeon(id) => {
            // The opening keeps to the floor that a newcomer can clear.
            let depth = if lead.opening { 0 } else { screens::next_floor(play, id).1 };
            play.open(Screen::Dungeons, |place| {
                (place.dungeons, place.floor) = (DungeonTab::Delves, Some((id, depth)))
            });
        }
        Pointer::OwnList => {
            play.class().base_lists.iter().take(1).for_each(|&list| play.open_list(list))
        }
        Pointer::OwnSkill => play.open(Screen::Board, |place| {
            (place.board, place.skill) = (BoardTab::Skills, Some(play.weapon().skill))
        }),
    }
}
