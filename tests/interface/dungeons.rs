use egui::Key;
use skara_brae::{
    content::{Deed, Move},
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
    desk.click("See why");
    assert!(desk.shows("Your last fall") && desk.shows("attacks landed"));
    let worst =
        desk.hero().last_defeat.unwrap().fight.injuries.iter().max_by_key(|it| it.hits).copied();
    let by = &CONTENT[worst.unwrap().by.unwrap()].name;
    assert!(
        desk.texts().iter().any(|(text, ..)| text.galley.text().starts_with(&format!("{by}: ")))
    );
    desk.click("Dismiss");
    assert!(!desk.shows("Your last fall"));
}
