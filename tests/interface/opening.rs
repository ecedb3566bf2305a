use egui::{Key, vec2};
use skara_brae::{
    content::Deed,
    rules::{HOUR, MINUTE, SECOND},
    sim::prelude::{Action, Game, weapon_of},
};

use crate::desk::*;

fn arrive(class: &str, size: egui::Vec2) -> Desk {
    let mut desk =
        Desk::new(size, [Game::new(&CONTENT, "Isolde", id(class), 11).hero().snapshot()]);
    desk.click("Play");
    desk
}

#[test]
fn each_class_plays_the_opening_by_clicking_what_the_goals_point_at() {
    for (_, class) in CONTENT.classes.iter() {
        let mut desk = arrive(&class.id, DESKTOP);
        let mut met = Vec::new();
        loop {
            let hero = desk.hero();
            let goal = hero.goals().next().filter(|goal| goal.opening);
            let Some(press) = goal.map(|goal| goal.press.as_ref().unwrap().to_string()) else {
                break;
            };
            assert!(
                hero.now < 10 * MINUTE,
                "a {} is stuck at \"{}\"",
                class.name,
                goal.unwrap().name
            );
            met.push((hero.now, hero.deeds.0));
            desk.click("Show me");
            // The second press is for a dialog's own button.
            for _ in 0..1 + u8::from(press == "Add") {
                if desk.has_button(&press) {
                    desk.click(&press);
                }
            }
            desk.wait(5 * SECOND);
        }
        let first = |deeds: &[Deed]| {
            met.iter().find(|(_, counts)| deeds.iter().any(|&deed| counts[deed] > 0)).unwrap().0
        };
        assert!(first(&[Deed::Actions]) <= 15 * SECOND, "{}", class.name);
        assert!(first(&[Deed::RanksPractised]) <= MINUTE, "{}", class.name);
        assert!(first(&[Deed::ExamsPassed, Deed::Crafts]) <= 5 * MINUTE, "{}", class.name);
        if class.realm.is_none() {
            let hero = desk.hero();
            let made = hero.pack.goods.keys().find_map(|&good| {
                weapon_of(hero.catalog, good).filter(|made| made.skill == hero.weapon().skill)
            });
            assert!(
                made.unwrap().power > hero.weapon().power,
                "a {} forges a better weapon",
                class.name
            );
        }
        desk.wait(8 * HOUR);
        let hero = desk.hero();
        assert!(
            hero.current.action != Action::Idle && hero.deeds.count(Deed::FightsWon) > 500,
            "{}",
            class.name
        );
        assert!(hero.goals().next().is_some(), "there is still a goal");
    }
}

#[test]
fn screens_join_the_menu_as_they_matter_or_when_the_opening_is_skipped() {
    let mut desk = arrive("warrior", DESKTOP);
    assert!(!desk.has_button("Review Board") && !desk.has_button("Dungeons"));
    desk.click("Skip");
    assert!(desk.has_button("Review Board") && desk.shows("Empty the Wine Cellar"));
}

#[test]
fn the_opening_starts_on_a_phone_and_from_the_keyboard() {
    let mut desk = arrive("bard", vec2(390.0, 844.0));
    desk.press(Key::G);
    desk.press(Key::Enter);
    desk.wait(10 * SECOND);
    assert!(desk.shows("Gain a rank"));
}

#[test]
fn the_codex_finds_a_rule_with_the_numbers_in_play() {
    let mut desk = arrive("monk", DESKTOP);
    desk.click("Codex");
    desk.type_in("meditating");
    assert!(desk.shows(&format!("Meditating is {} times as fast", CONTENT.rules.power.meditating)));
}

#[test]
fn settings_are_kept_beside_the_saves() {
    let mut desk = arrive("monk", DESKTOP);
    desk.click("Settings");
    desk.click("Reduced motion");
    desk.click("115%");
    assert_eq!(desk.harness.ctx.zoom_factor(), 1.15);
    let kept = std::fs::read_to_string(desk.folder.path().join("settings")).unwrap();
    assert!(kept.contains("reduced_motion:true") && kept.contains("scale:115"), "{kept}");
}

#[test]
fn each_class_plays_the_opening_from_the_keyboard() {
    for (_, class) in CONTENT.classes.iter() {
        let mut desk = arrive(&class.id, DESKTOP);
        while desk.hero().goals().next().is_some_and(|goal| goal.opening) {
            assert!(desk.hero().now < 10 * MINUTE, "a {} is stuck", class.name);
            let planning = desk.hero().goals().next().is_some_and(|goal| &*goal.id == "first_plan");
            let keys = [Key::G, Key::Enter, Key::Enter];
            keys[..2 + usize::from(planning)].iter().for_each(|&key| desk.press(key));
            desk.wait(5 * SECOND);
        }
        assert_eq!(desk.hero().deeds.count(Deed::StepsPlanned), 1, "{}", class.name);
    }
}

#[test]
fn a_search_does_not_follow_the_player_to_another_hero() {
    let mut desk = Desk::playing(newcomer("rogue"));
    desk.type_in("no such work");
    assert!(desk.shows("No task is called that"));
    for label in ["Settings", "Title screen", "Play"] {
        desk.click(label);
    }
    assert!(desk.has_button("Start"));
}
