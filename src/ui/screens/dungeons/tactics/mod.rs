//! The tactics editor: pages of ordered lines, beside a forecast of what the last edit changed.

mod clause;
mod condition;
mod line;
mod lines;
mod sets;
mod vocabulary;

use egui::Ui;
pub use lines::sentences;
use strum::VariantArray;

use super::{
    comparison::{Figure, OUTCOME, choose_floor, compare},
    wands,
};
use crate::{
    content::{Aspect, Row, Tactic},
    ui::{
        choices::Choices,
        forecasts::FloorId,
        icon,
        place::{BoardTab, DungeonTab, Page, Screen},
        play::Play,
        screens::abilities,
        theme::{GAP, QUIET, TARGET, WARN},
        widgets::{Button, Hint, caption, card, grid, pick, quiet, scrolling, small, two_columns},
    },
};

/// The choices as this frame's controls leave them.
struct Draft {
    choices: Choices,
    /// What is being worked on, if more changes to it belong to the same edit.
    topic: Option<egui::Id>,
}

/// Goes to one page of the editor.
pub fn open_page(play: &Play, page: Page) {
    play.end_edit();
    play.go(Screen::Dungeons, |place| {
        (place.dungeons, place.page, place.line) = (DungeonTab::Tactics, page, None)
    });
}

fn pages(choices: &Choices) -> impl Iterator<Item = Page> {
    let members = choices.company.iter().map(|member| Page::Member(member.who));
    [Page::Everyday].into_iter().chain(members).chain((0..choices.sets.len()).map(Page::Set))
}

fn lines_on(choices: &mut Choices, page: Page) -> Option<&mut Vec<Tactic>> {
    match page {
        Page::Everyday => Some(&mut choices.tactics),
        Page::Set(place) => choices.sets.get_mut(place).map(|set| &mut set.lines),
        Page::Member(who) => {
            choices.company.iter_mut().find(|it| it.who == who).map(|it| &mut it.tactics)
        }
    }
}

pub fn show(ui: &mut Ui, play: &Play, floor: FloorId) {
    let (now, before) = (Choices::of(play), play.before_edit());
    let (mut draft, both) = (Draft { choices: now.clone(), topic: None }, (before.as_ref(), &now));
    let page = pages(&now).find(|&page| page == play.place().page).unwrap_or_default();
    let mut undone = false;
    let undo = |button: Button| {
        let button =
            button.hint("Takes back the last edit. All that you do to one open line is one edit.");
        button.refused(before.is_none().then(|| "Nothing to take back".into()))
    };
    let mut all = vec![Figure::Cleared, Figure::Fallen, Figure::Won, Figure::FoesLeft];
    all.extend([Figure::Gold, Figure::Xp, Figure::Recovering]);
    all.extend(play.body().pools.held().next().map(|_| Figure::Dry));
    match two_columns(ui, 0.64) {
        Some([mut left, mut right]) => {
            scrolling(&mut left, "tactics", |ui| edit(ui, play, floor, page, &mut draft));
            scrolling(&mut right, "outlook", |ui| {
                choose_floor(ui, play, floor);
                card(ui, |ui| {
                    caption(ui, if before.is_some() { "Before and after" } else { "Forecast" });
                    compare(ui, play, floor, both, &all);
                    undone = undo(Button::new("Undo").icon(icon::RETURN_ARROW, QUIET)).show(ui);
                });
                stand(ui, play, &mut draft.choices.row);
            });
        }
        None => {
            // It stays in sight while the lines scroll.
            ui.horizontal(|ui| {
                leaving(ui, TARGET + GAP + 9.0, |ui| compare(ui, play, floor, both, OUTCOME));
                undone = undo(Button::square(icon::RETURN_ARROW, "Undo")).show(ui);
            });
            scrolling(ui, "tactics", |ui| {
                edit(ui, play, floor, page, &mut draft);
                stand(ui, play, &mut draft.choices.row);
                caption(ui, "Forecast");
                choose_floor(ui, play, floor);
                card(ui, |ui| compare(ui, play, floor, both, &all));
            });
        }
    }
    if undone {
        play.undo();
        play.mark(|place| place.line = None);
    } else {
        play.revise(draft.choices, draft.topic);
    }
}

fn edit(ui: &mut Ui, play: &Play, floor: FloorId, page: Page, draft: &mut Draft) {
    abilities::call_to_path(ui, play);
    choose_page(ui, play, floor, page, &mut draft.choices);
    match page {
        Page::Everyday => _ = ui.label(quiet(
            "Each round you follow the first line that applies and would do some good. Otherwise you strike.",
        )),
        Page::Member(who) => _ = ui.label(quiet(format!(
            "{} follows these in every fight, and otherwise strikes.",
            play.catalog[who].name
        ))),
        Page::Set(place) => sets::show(ui, play, floor, place, draft),
    }
    if let Some(lines) = lines_on(&mut draft.choices, page) {
        let topic = lines::show(ui, play, floor, page, lines);
        draft.topic = draft.topic.or(topic);
    }
    if page == Page::Everyday {
        wands::show(ui, play);
    }
}

fn choose_page(ui: &mut Ui, play: &Play, floor: FloorId, page: Page, choices: &mut Choices) {
    let mut chosen = page;
    ui.horizontal(|ui| {
        leaving(ui, 100.0, |ui| {
            let name = |page| match page {
                Page::Everyday => "Everyday tactics".into(),
                Page::Set(place) => format!("Set: {}", choices.sets[place].name),
                Page::Member(who) => format!("Company: {}", play.catalog[who].name),
            };
            pick(ui, "page", &mut chosen, pages(choices), name).hint("Whose lines are shown.");
        });
        if chosen != page {
            if let Page::Set(place) = chosen {
                let suited = sets::floor_for(play, choices.sets[place].tie, floor);
                play.mark(|place| place.floor = suited.or(place.floor));
            }
            open_page(play, chosen);
        }
        sets::offer_new(ui, play, floor, choices);
    });
}

fn stand(ui: &mut Ui, play: &Play, row: &mut Row) {
    caption(ui, "Your rank");
    grid(ui, 2, Row::VARIANTS, |ui, &each| {
        let name = if each == Row::Front { "Front" } else { "Back" };
        if Button::new(name).selected(each == *row).show(ui) {
            *row = each;
        }
    });
    ui.label(quiet("The back rank is covered from blows while a friend stands in the front."));
    if *row == Row::Back && play.aspect(Aspect::Reach) <= 0 {
        ui.label(small("Your weapon has no reach, so under cover you cannot strike.").color(WARN));
    }
    if play.catalog.rules.company.is_some() && Button::new("Hire company").show(ui) {
        play.go(Screen::Board, |place| place.board = BoardTab::Company);
    }
}

/// Gives `contents` the rest of a row, but for some room at its end.
fn leaving(ui: &mut Ui, room: f32, contents: impl FnOnce(&mut Ui)) {
    within(ui, ui.available_width() - room, contents);
}

/// Gives `contents` so much of a row.
fn within(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let layout = egui::Layout::top_down(egui::Align::Min);
    ui.allocate_ui_with_layout(egui::vec2(width, TARGET), layout, |ui| {
        ui.set_width(width);
        contents(ui);
    });
}
