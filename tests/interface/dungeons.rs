use egui::Key;
use skara_brae::{
    content::{Deed, Move, When},
    rules::{MINUTE, SECOND},
    save::state_hash,
};

use crate::desk::*;

#[test]
fn a_held_fight_waits_for_the_players_move() {
    let mut desk = Desk::playing(newcomer("mage"));
    desk.click("Dungeons");
    desk.click("Delve");
    desk.click("Turn by turn");
    desk.wait(MINUTE);
    assert_eq!(desk.hero().fight().map(|fight| fight.round), Some(0));
    desk.click("Spark");
    assert_eq!(desk.hero().orders.overrule, Some(Move::Cast(id("spark"))));
    desk.wait(2 * SECOND);
    assert_eq!(desk.hero().deeds.count(Deed::Casts), 1);
    assert!(desk.shows("Isolde's Spark at"));
}

#[test]
fn a_forecast_leaves_the_hero_as_they_were() {
    let mut desk = Desk::playing(newcomer("warrior"));
    let before = state_hash(&CONTENT, &desk.hero().snapshot());
    desk.press(Key::D);
    for _ in 0..2000 {
        if !desk.shows("Time spent recovering") {
            desk.wait(0);
        }
    }
    assert!(desk.shows("Time spent recovering"));
    assert_eq!(state_hash(&CONTENT, &desk.hero().snapshot()), before);
}

#[test]
fn a_line_is_added_to_the_tactics() {
    let mut desk = Desk::playing(newcomer("cleric"));
    let lines = desk.hero().tactics.0.len();
    desk.click("Dungeons");
    desk.click("Tactics");
    desk.click("Add a line");
    assert_eq!(desk.hero().tactics.0.len(), lines + 1);
    assert_eq!(desk.hero().tactics.0[0].0, When::HitsBelow(50));
}

#[test]
fn a_defeat_is_explained_until_it_is_dismissed() {
    let mut novice = newcomer("mage");
    novice.orders.tactics.clear();
    novice.record.floors_cleared.insert(id("wine_cellar"), 2);
    let mut desk = Desk::playing(novice);
    desk.click("Dungeons");
    desk.click("Delve");
    desk.wait(MINUTE);
    desk.wait(MINUTE);
    assert!(desk.hero().deeds.count(Deed::Defeats) > 0);
    desk.click("Delves");
    assert!(desk.shows("Your last fall") && desk.shows("attacks landed"));
    desk.click("Dismiss");
    assert!(!desk.shows("Your last fall"));
}

#[test]
fn a_tactic_is_changed_from_the_keyboard() {
    use egui::Key::*;
    let mut desk = Desk::playing(newcomer("warrior"));
    let before = desk.hero().tactics.0.clone();
    // Down reaches the first tab, and three more tabs and two buttons lie before the first line's condition.
    let keys = [D, Period, ArrowDown, Tab, Tab, Tab, Tab, Tab, Space, ArrowDown, Space];
    keys.into_iter().for_each(|key| desk.press(key));
    assert_ne!(desk.hero().tactics.0[0].0, before[0].0);
    let ctx = &desk.harness.ctx;
    assert!(!egui::Popup::is_any_open(ctx) && ctx.memory(|memory| memory.focused().is_some()));
}
