use std::sync::Arc;

use egui::Key;
use skara_brae::{
    content::{Catalog, Content, built_in_files},
    rules::{DAY, HOUR, MINUTE, Stat},
    sim::prelude::{Refusal, Tweak},
};

use crate::desk::*;

#[test]
fn a_playtest_hero_is_aged_marked_and_can_skip_time_and_try_a_spell() {
    let mut desk = Desk::new(DESKTOP, []);
    for label in ["Mage", "Playtest", "A day old", "Enter the city"] {
        desk.click(label);
    }
    while desk.harness.state_mut().0.session().is_none() {
        desk.wait(0);
    }
    desk.wait(0);
    assert!(desk.hero().now == DAY && desk.hero().career.level > 5 && desk.shows("playtest"));
    desk.click("Playtest");
    desk.click("Cast it");
    assert!(desk.shows("Damage in the round of casting") && desk.shows("Absolute"));
    desk.click("Skip 1 h");
    assert_eq!(desk.hero().now, DAY + HOUR);
    let game = &mut desk.harness.state_mut().0.session().unwrap().game;
    game.apply(Tweak::Stat(Stat::Wisdom, 10_000)).unwrap();
    assert_eq!(game.hero().skills.stat_bonus(Stat::Wisdom), 99);
}

#[test]
fn an_honest_hero_has_no_playtest_powers() {
    let mut desk = Desk::playing(newcomer("mage"));
    desk.press(Key::X);
    assert!(!desk.shows("Try a spell"));
    assert_eq!(desk.hero().allows(&Tweak::Gold(1)), Err(Refusal::Unavailable));
    desk.harness.state_mut().0.session().unwrap().skip(DAY);
    desk.wait(0);
    assert_eq!(desk.hero().now, 0);
}

#[test]
fn edited_content_is_taken_up_and_a_faulty_edit_is_shown_and_left_out() {
    let edited = |from: &str, to: &str| {
        let mut files = built_in_files();
        let districts = String::from_utf8_lossy(&files["districts.ron"]).replacen(from, to, 1);
        files.insert("districts.ron".into(), districts.into());
        Catalog::from_files(&files).map(|catalog| Content(Arc::new(catalog)))
    };
    let mut desk = Desk::playing(newcomer("rogue"));
    desk.click("Start");
    desk.wait(MINUTE);
    let ctx = desk.harness.ctx.clone();
    desk.harness.state_mut().0.reload(&ctx, edited("The Guild", "The Lodge"));
    desk.wait(MINUTE);
    assert!(desk.has_button("The Lodge") && desk.has_button("Under way"));
    assert_eq!(desk.hero().now, 2 * MINUTE);

    desk.harness.state_mut().0.reload(&ctx, edited("name:", "nom:"));
    desk.wait(0);
    assert!(desk.shows("districts.ron, line 2") && desk.has_button("The Lodge"));
}
