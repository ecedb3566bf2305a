//! The next goal, and the way to it.

use egui::{Key, Ui};

use crate::{
    content::{Lead, Pointer},
    sim::Intent,
    ui::{play::Wish, theme::*, widgets::*, *},
};

pub fn card_of(ui: &mut Ui, play: &Play, lead: &Lead) {
    caption(ui, "Next");
    card(ui, |ui| {
        ui.label(strong(&lead.name).color(GOLD));
        if lead.opening {
            ui.label(quiet(&lead.text));
            ui.horizontal(|ui| buttons(ui, play, lead));
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let (has, wanted) = play.progress(lead.until);
        let need = words::capitalised(&words::requirement(play.catalog, lead.until));
        let row = link_row(ui, (icon::STAIRS_GOAL, GOLD), "Show me", &format!("{has} / {wanted}"));
        if row.hint(format_args!("{}\n{need}.", lead.text)).clicked() || is_called(ui, Key::G) {
            show_the_way(play, lead);
        }
        if play.career.dp >= play.dp_a_level()
            && link(ui, (icon::UPGRADE, GOOD), "Buy ranks", &format!("{} DP", play.career.dp))
        {
            open_own_skill(play);
        }
    });
}

/// The opening's goals, where there is no room for a card.
pub fn bar(ui: &mut Ui, play: &Play, lead: &Lead) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        ui.set_height(TARGET);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            buttons(ui, play, lead);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(strong(&lead.name).color(GOLD)).wrap())
            });
        });
    });
    ui.label(quiet(&lead.text));
}

fn buttons(ui: &mut Ui, play: &Play, lead: &Lead) {
    if Button::new("Show me").key(Key::G).fitted().show(ui) {
        show_the_way(play, lead);
        play.wish(Wish::FocusBeckoned);
    }
    let skip = Button::new("Skip").hint("Skips the whole opening, and opens every screen.");
    play.offer(ui, skip.fitted(), Intent::SkipOpening);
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
        Pointer::OwnSkill => open_own_skill(play),
    }
}

fn open_own_skill(play: &Play) {
    play.open(Screen::Board, |place| {
        (place.board, place.skill) = (BoardTab::Skills, Some(play.weapon().skill))
    });
}
