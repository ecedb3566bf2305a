//! The ordered tactics, beside a forecast of what they would do.

use std::{mem::discriminant, num::NonZeroU8};

use egui::Ui;
use strum::VariantArray;

use super::{
    forecast,
    moves::{is_martial, usable_items},
    wands,
};
use crate::{
    content::{Kin, MOST_FOES, MOST_TACTICS, Move, Role, Tactic, When},
    sim::{combat::CombatIntent, plan::Activity},
    ui::{
        forecasts::FloorId,
        icon,
        play::Play,
        theme::{SOONER, TARGET},
        widgets::{
            Button, Hint, Purpose, grid, number, pick, quiet, scrolling, strong, two_columns,
        },
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play, floor: FloorId) {
    let outlook = |ui: &mut Ui| {
        ui.label(strong(words::of_activity(play.catalog, Activity::Delve(floor.0, floor.1)).name))
            .hint("The floor that is chosen under Delves.");
        forecast::show(ui, play, floor);
    };
    match two_columns(ui, 0.68) {
        Some([mut left, mut right]) => {
            scrolling(&mut left, "tactics", |ui| edit(ui, play));
            scrolling(&mut right, "outlook", outlook);
        }
        None => scrolling(ui, "tactics", |ui| {
            edit(ui, play);
            outlook(ui);
        }),
    }
}

fn edit(ui: &mut Ui, play: &Play) {
    let mut tactics = play.tactics.0.clone();
    ui.label(quiet("Each round you follow the first line that applies and would do some good. Otherwise you strike."));
    // Each line has a key that moves with it, so that its controls are not taken for another's.
    let kept = egui::Id::new("keys of the tactics");
    let mut keys: Vec<u64> = ui.data(|data| data.get_temp(kept)).unwrap_or_default();
    let fresh = ui.ctx().cumulative_pass_nr() * (MOST_TACTICS as u64 + 1);
    if keys.len() != tactics.len() {
        keys = (fresh + 1..).take(tactics.len()).collect();
    }
    let (mut added, mut reset) = (false, false);
    ui.horizontal(|ui| {
        let full = (tactics.len() >= MOST_TACTICS).then(|| format!("No more than {MOST_TACTICS}"));
        added = Button::primary("Add a line").fitted().refused(full).show(ui);
        reset = Button::new(format!("Reset to a {}'s", play.class().name)).fitted().show(ui);
    });
    let (mut removed, mut raised) = (None, None);
    for (index, tactic) in tactics.iter_mut().enumerate() {
        ui.scope_builder(egui::UiBuilder::new().id(kept.with(keys[index])), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (TARGET, 10.0);
            grid(
                ui,
                if ui.available_width() > 500.0 { 2 } else { 1 },
                [true, false],
                |ui, first| {
                    ui.horizontal(|ui| {
                        if first {
                            return condition(ui, play, &mut tactic.when);
                        }
                        order(ui, play, &mut tactic.order);
                        let square = |icon, name| {
                            Button::square(icon, name).purpose(Purpose::once((name, keys[index])))
                        };
                        let first = (index == 0).then(|| "It is first".into());
                        if square(SOONER, "Sooner").refused(first).show(ui) {
                            raised = Some(index);
                        }
                        if square(icon::TRASH_CAN, "Remove").show(ui) {
                            removed = Some(index);
                        }
                    });
                },
            );
            ui.separator();
        });
    }
    wands::show(ui, play);
    if let Some(index) = raised {
        tactics.swap(index - 1, index);
        keys.swap(index - 1, index);
    } else if let Some(index) = removed {
        tactics.remove(index);
        keys.remove(index);
    } else if added {
        tactics.insert(0, Tactic::new(When::HitsBelow(50), Move::Best(Role::Heal)));
        keys.insert(0, fresh);
    } else if reset {
        tactics.clone_from(&play.class().tactics);
    }
    ui.data_mut(|data| data.insert_temp(kept, keys));
    if tactics != play.tactics.0 {
        play.ask(CombatIntent::SetTactics(tactics));
    }
}

fn condition(ui: &mut Ui, play: &Play, when: &mut When) {
    let plain = [
        When::Always,
        When::HitsBelow(50),
        When::PowerAbove(50),
        When::FoesAtLeast(3),
        When::Every(NonZeroU8::MIN.saturating_add(2)),
        When::FacingBoss,
    ];
    let numbered = matches!(
        when,
        When::HitsBelow(_) | When::PowerAbove(_) | When::FoesAtLeast(_) | When::Every(_)
    );
    let held = when.clone();
    let all = plain.into_iter().chain(Kin::VARIANTS.iter().map(|&kin| When::Facing(kin)));
    let all = all.map(|other| {
        if numbered && discriminant(&other) == discriminant(&held) { held.clone() } else { other }
    });
    leaving(ui, if numbered { 80.0 } else { 0.0 }, |ui| {
        pick(ui, "condition", when, all, |when| words::when(play.catalog, &when))
            .hint("When the line applies.");
    });
    match when {
        When::HitsBelow(share) | When::PowerAbove(share) => number(ui, share, 1..=100, "%"),
        When::FoesAtLeast(foes) => number(ui, foes, 1..=MOST_FOES as u8, ""),
        When::Every(rounds) => number(ui, rounds, NonZeroU8::MIN..=NonZeroU8::MAX, ""),
        _ => {}
    }
}

fn order(ui: &mut Ui, play: &Play, order: &mut Move) {
    let catalog = play.catalog;
    let spells = play.skills.known_spells().filter(|&spell| is_martial(&catalog[spell].effects));
    let best = Role::VARIANTS.iter().map(|&role| Move::Best(role));
    // Listing the items is put off until the list is opened.
    let items = std::iter::once_with(|| usable_items(play)).flatten().map(Move::Use);
    let all = [Move::Strike, Move::Flee]
        .into_iter()
        .chain(best)
        .chain(spells.map(Move::Cast))
        .chain(items);
    leaving(ui, 2.0 * (TARGET + 4.0), |ui| {
        pick(ui, "move", order, all, |order| words::order(catalog, order));
    });
}

/// Gives `contents` the rest of a row, but for some room at its end.
fn leaving(ui: &mut Ui, room: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui(egui::vec2(ui.available_width() - room, TARGET), contents);
}
