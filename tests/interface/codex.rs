//! Searching the Codex.

use egui::{Event, Key, Modifiers, accesskit::Toggled};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::desk::*;

fn at(screen: Key) -> Desk {
    let mut desk = Desk::playing(magnate());
    desk.press(screen);
    desk.type_in("a");
    desk
}

/// The tiles in view for a new search, in order.
fn find(desk: &mut Desk, words: &str) -> Vec<String> {
    desk.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    desk.harness.event(Event::Text(words.into()));
    desk.wait(0);
    let tiles = desk
        .harness
        .query_all_by(|node| matches!(node.toggled(), Some(Toggled::True | Toggled::False)));
    let tiles = tiles.filter(|node| node.rect().height() > 60.0);
    tiles.filter_map(|node| node.accesskit_node().label()).collect()
}

#[test]
fn the_best_match_comes_first_in_any_order_and_through_a_typo() {
    let mut desk = at(Key::K);
    for (typed, best) in [
        ("resistance roll", "Bolts, balls and resistance"),
        ("smelt iron", "Smelt iron"),
        ("Iron  SMELTING", "Smelt iron"),
        ("smlet iron", "Smelt iron"),
        ("sewers", "The Sewers"),
        ("sewrs", "The Sewers"),
        ("heist", "Heists"),
        ("auto-sell", "Selling and auto-sell"),
        ("how do I auto sell?", "Selling and auto-sell"),
        ("karma", "Karma"),
        ("shortcuts", "Keys"),
    ] {
        let found = find(&mut desk, typed);
        assert_eq!(found.first().map(String::as_str), Some(best), "{typed}: {found:?}");
    }
    assert!(find(&mut desk, "xyzzy").is_empty() && desk.shows("nothing on that"));
}

#[test]
fn every_kind_of_thing_is_found_by_its_name() {
    macro_rules! last_of {
        ($($table:ident),*) => { [$(CONTENT.$table.iter().next_back().unwrap().1.name.to_string()),*] };
    }
    let mut desk = at(Key::K);
    for name in last_of!(
        classes, skills, schools, lists, spells, districts, tasks, heists, blessings, items,
        medals, dungeons, monsters, talents, rivals, teachers, motifs, techniques, merchants,
        cases, voyages, crew
    ) {
        assert_eq!(find(&mut desk, &name).first(), Some(&name));
    }
}

#[test]
fn a_page_leads_to_its_subject() {
    let mut desk = at(Key::K);
    find(&mut desk, "smelt iron");
    desk.click("Go there");
    assert!(desk.has_button("Add to plan") && desk.shows("Smelt iron"));
}

#[test]
fn other_searches_match_alike_and_forgive_only_what_finds_nothing() {
    let mut desk = at(Key::I);
    for typed in ["broth knitbone", "knitbnoe broth"] {
        assert_eq!(find(&mut desk, typed), ["Knitbone broth"], "{typed}");
    }
    let found = find(&mut desk, "ring");
    assert!(
        !found.is_empty() && found.iter().all(|name| name.to_lowercase().contains("ring")),
        "{found:?}"
    );
}
