//! Typed numbers are read as they were meant, or refused in plain sight.

use egui::{Event, Key, accesskit::Role};
use egui_kittest::kittest::Queryable;
use skara_brae::{rules::MINUTE, sim::prelude::Until};

use crate::desk::*;

/// A letter at a time, into the field at a place.
fn type_number(desk: &mut Desk, field: usize, typed: &str) {
    desk.harness.query_all_by_role(Role::SpinButton).nth(field).unwrap().click();
    desk.wait(0);
    typed.chars().for_each(|letter| desk.frame(0.1, [Event::Text(letter.into())]));
    desk.wait(0);
}

#[test]
fn a_steps_end_is_read_or_refused() {
    let cases = [
        ("So many times", "1,000", Until::Times(1000), None),
        ("So many times", "10k", Until::Times(10_000), None),
        ("For so long", "2:30", Until::For(150 * MINUTE), None),
        ("So many times", "25x0", Until::Times(100), Some("“25x0” cannot be read")),
        ("So many times", "5b", Until::Times(100), Some("The most is 1,000,000,000")),
    ];
    for (kind, typed, until, refusal) in cases {
        let mut desk = Desk::playing(newcomer("warrior"));
        ["Add to plan", kind].into_iter().for_each(|label| desk.click(label));
        type_number(&mut desk, 0, typed);
        assert_eq!(desk.shows(refusal.unwrap_or("It stays")), refusal.is_some(), "{typed}");
        desk.click("Add");
        assert_eq!(desk.hero().plan.steps[0].until, until, "{typed}");
    }
}

#[test]
fn a_playtest_number_is_set_when_it_is_whole() {
    let mut hero = newcomer("warrior");
    hero.identity.playtest = true;
    let mut desk = Desk::playing(hero);
    desk.press(Key::X);
    // Gold follows the stats.
    let (field, before) = (desk.hero().stats.values.len(), desk.hero().purse.gold);
    type_number(&mut desk, field, "2,500");
    assert_eq!(desk.hero().purse.gold, before);
    desk.press(Key::Enter);
    assert_eq!(desk.hero().purse.gold, 2500);
    type_number(&mut desk, field, "7 or so");
    desk.press(Key::Enter);
    assert!(desk.shows("It stays 2,500") && desk.hero().purse.gold == 2500);
}
