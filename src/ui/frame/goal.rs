//! The next goal, and the way to it.

use egui::{Key, Ui};

use crate::{
    content::{Affinity, Id, Lead, Pointer, Skill},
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
        if let Some(skill) =
            (play.career.dp >= play.dp_a_level()).then(|| worth_buying(play)).flatten()
            && link(ui, (icon::UPGRADE, GOOD), "Buy ranks", &format!("{} DP", play.career.dp))
        {
            open_at_board(play, skill);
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
        Pointer::Task(task) => {
            // With a material run out, the way lies through the task that brings it.
            let mut uses = play.catalog[task].uses.iter();
            match uses.find(|&(&item, count)| play.pack.count(item) < count.get().into()) {
                Some((&item, _)) => screens::go_to_source(play, item),
                None => play.open_task(task),
            }
        }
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
        Pointer::OwnSkill => open_at_board(play, play.weapon().skill),
    }
}

/// Of the skills in which a rank can be bought now, the class's own that is most practised.
fn worth_buying(play: &Play) -> Option<Id<Skill>> {
    let offered = |&id: &Id<Skill>| play.allows(&Intent::BuyRank(id.into())).is_ok();
    let favored = |id| play.affinity(id) == Affinity::Favored;
    let skills = play.catalog.skills.ids().filter(offered);
    skills.max_by_key(|&id| (favored(id), play.study(id).ranks.practice, play.study(id).xp.0))
}

fn open_at_board(play: &Play, skill: Id<Skill>) {
    play.open(Screen::Board, |place| (place.board, place.skill) = (BoardTab::Skills, Some(skill)));
}
