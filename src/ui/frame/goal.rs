//! The next goal, and the way to it.

use egui::{Key, Ui};

use crate::{
    content::{Affinity, Goal, Id, Pointer, Skill},
    sim::{character::SkipOpening, skills::BuyRank},
    ui::{
        icon,
        place::{BoardTab, CityTab, DungeonTab, Screen},
        play::{Play, UiCommand},
        screens,
        theme::{GOLD, GOOD, TARGET},
        widgets::{Button, Hint, Term, caption, card, is_called, link_row, quiet, strong},
        words,
    },
};

pub fn card_of(ui: &mut Ui, play: &Play, goal: &Goal) {
    caption(ui, "Next");
    card(ui, |ui| {
        ui.label(strong(&goal.name).color(GOLD));
        if goal.opening {
            ui.label(quiet(&goal.text));
            ui.horizontal(|ui| buttons(ui, play, goal));
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let (has, wanted) = play.requirements.progress(goal.until);
        let need = words::capitalised(&words::requirement(play.catalog, goal.until));
        let row = link_row(ui, (icon::STAIRS_GOAL, GOLD), "Show me", &format!("{has} / {wanted}"));
        if row.hint(format_args!("{}\n{need}.", goal.text)).clicked() || is_called(ui, Key::G) {
            show_the_way(play, goal);
        }
        if let Some(skill) =
            (play.dp >= play.development().dp_a_level()).then(|| worth_buying(play)).flatten()
            && link_row(ui, (icon::UPGRADE, GOOD), "Buy ranks", &format!("{} DP", play.dp))
                .terms([Term::Dp, Term::Rank])
                .clicked()
        {
            open_at_board(play, skill);
        }
    });
}

/// The opening's goals, where there is no room for a card.
pub fn bar(ui: &mut Ui, play: &Play, goal: &Goal) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        ui.set_height(TARGET);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            buttons(ui, play, goal);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(strong(&goal.name).color(GOLD)).wrap())
            });
        });
    });
    ui.label(quiet(&goal.text));
}

fn buttons(ui: &mut Ui, play: &Play, goal: &Goal) {
    if Button::new("Show me").key(Key::G).fitted().show(ui) {
        show_the_way(play, goal);
        play.command(UiCommand::FocusHighlighted);
    }
    let skip = Button::new("Skip").hint("Skips the whole opening, and opens every screen.");
    play.offer(ui, skip.fitted(), SkipOpening);
}

fn show_the_way(play: &Play, goal: &Goal) {
    match goal.shows {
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
            let depth = if goal.opening { 0 } else { screens::next_floor(play, id).1 };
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
    let offered = |&id: &Id<Skill>| play.allows(&BuyRank(id.into())).is_ok();
    let favored = |id| play.skills.affinity(id) == Affinity::Favored;
    let skills = play.catalog.skills.ids().filter(offered);
    skills.max_by_key(|&id| {
        (favored(id), play.skills.study(id).ranks.practice, play.skills.study(id).xp.0)
    })
}

fn open_at_board(play: &Play, skill: Id<Skill>) {
    play.open(Screen::Board, |place| (place.board, place.skill) = (BoardTab::Skills, Some(skill)));
}
