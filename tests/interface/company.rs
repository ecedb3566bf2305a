//! The company, the class's paths, and a hero who has something on each of their screens.

use std::sync::LazyLock;

use egui::{Key, vec2};
use skara_brae::{
    content::{ClassPath, Id, Item, Monster, Move, Slot, Tactic, Venue, When},
    sim::{
        combat::Member,
        prelude::{Good, Snapshot},
    },
};
use strum::VariantArray;

use crate::{
    desk::*,
    tactics::{beaten_by_a_boss, knotty_line},
};

fn hireling() -> Id<Monster> {
    id("hired_gudrun")
}

fn warriors_paths() -> Vec<Id<ClassPath>> {
    CONTENT.paths.ids().filter(|&path| CONTENT[path].class == id("warrior")).collect()
}

fn lead(hero: &mut Snapshot, followers: usize) {
    let rules = CONTENT.rules.company.as_ref().unwrap();
    hero.skills.entry(rules.skill).or_default().ranks.practice = rules.ranks[followers - 1];
}

/// Just beaten, with a hireling, a long line of tactics and a path to choose.
pub fn captain() -> Snapshot {
    static CAPTAIN: LazyLock<Snapshot> = LazyLock::new(|| {
        let (mut hero, who) = (beaten_by_a_boss("warrior"), hireling());
        lead(&mut hero, 2);
        hero.career.level = hero.career.level.max(CONTENT[warriors_paths()[0]].level);
        hero.orders.company.push(Member { who, tactics: CONTENT[who].tactics.clone() });
        hero.orders.tactics.insert(0, knotty_line());
        hero
    });
    CAPTAIN.clone()
}

/// The key, and then the controls, that lead to each of the captain's views.
pub fn views() -> Vec<(Key, Vec<&'static str>)> {
    let name = &*CONTENT[hireling()].name;
    vec![
        (Key::D, vec!["Delves"]),
        (Key::D, vec!["Tactics", "Line 1"]),
        (Key::D, vec!["Tactics", "New set", "Add a line"]),
        (Key::D, vec!["Defeat", "Try it"]),
        (Key::H, vec!["Abilities"]),
        (Key::R, vec!["Company", name]),
        (Key::R, vec!["Company", name, "Give orders", "Line 1"]),
    ]
}

fn at(hero: Snapshot, labels: &[&str]) -> Desk {
    let mut desk = Desk::new(vec2(1280.0, 1800.0), [hero]);
    ["Play"].iter().chain(labels).for_each(|label| desk.click(label));
    desk
}

#[test]
fn a_hireling_needs_leadership_and_is_forecast_enlisted_instructed_and_discharged() {
    let (who, mut hero) = (hireling(), newcomer("warrior"));
    hero.record.floors_cleared.insert(id("wine_cellar"), 1);
    let way = ["Review Board", "Company", &CONTENT[who].name];
    let mut desk = at(hero.clone(), &way);
    desk.click("Enlist");
    assert!(desk.hero().company.0.is_empty());

    lead(&mut hero, 1);
    let mut desk = at(hero, &way);
    desk.await_forecasts();
    let gold = desk.beside("Gold an hour").remove(0);
    let (without, with) = gold.split_once('→').unwrap();
    assert_ne!(without.trim(), with.trim());
    desk.click("Enlist");
    desk.await_forecasts();
    assert_eq!(desk.beside("Gold an hour"), [gold], "the forecast was of this very company");

    let own = desk.hero().tactics.0.clone();
    ["Give orders", "Add a line", "Remove the condition"].into_iter().for_each(|it| desk.click(it));
    desk.pick("Best healing", "Guard");
    let guard = Tactic::new(When::Always, Move::Do(id("guard")));
    assert_eq!(desk.hero().company.0[0].tactics[0], guard);
    assert_eq!(desk.hero().tactics.0, own);
    desk.await_forecasts();
    assert!(desk.beside("Always:  Guard")[0].ends_with('%'), "their lines are counted too");

    ["Review Board", "Discharge"].into_iter().for_each(|label| desk.click(label));
    assert!(desk.hero().company.0.is_empty());
}

#[test]
fn a_path_calls_when_its_level_comes_and_may_be_changed() {
    let (paths, mut hero) = (warriors_paths(), newcomer("warrior"));
    let follow = |path: usize| format!("Follow: {}", CONTENT[paths[path]].name);
    let mut desk = at(hero.clone(), &["Character"]);
    assert!(!desk.has_button("Choose a path"));
    desk.click("Abilities");
    assert!(desk.shows(&CONTENT[CONTENT[hero.identity.class].abilities[0]].name));
    desk.click(&follow(0));
    assert_eq!(desk.hero().bearing.path, None);

    hero.career.level = paths.iter().map(|&path| CONTENT[path].level).max().unwrap();
    // A door that opened at this level would be announced over the screen.
    hero.record.venues.extend(Venue::VARIANTS);
    let mut desk = at(hero, &["Dungeons", "Choose a path"]);
    for path in [0, 1] {
        desk.click(&follow(path));
        assert_eq!(desk.hero().bearing.path, Some(paths[path]));
        assert!(CONTENT[paths[path]].tactics.iter().all(|line| desk.hero().tactics.contains(line)));
    }
    desk.click("Sheet");
    assert!(!desk.has_button("Choose a path"));
}

#[test]
fn a_mount_is_shown_among_what_is_worn() {
    let is_mount =
        |&id: &Id<Item>| CONTENT[id].gear.as_ref().is_some_and(|it| it.slot == Slot::Mount);
    let (mount, mut hero) = (CONTENT.items.ids().find(is_mount).unwrap(), newcomer("warrior"));
    assert!(at(hero.clone(), &["Pack", "Worn"]).shows("Mount"));
    hero.equipment.worn.insert(Slot::Mount, Good::plain(mount));
    let desk = at(hero, &["Pack", "Worn"]);
    assert!(desk.beside(&CONTENT[mount].name).contains(&"Mount".to_owned()));
}
