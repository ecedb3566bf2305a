//! Saves that a released game wrote open whole, and play on.

use std::{collections::BTreeMap, fs};

use skara_brae::{
    content::Deed,
    rules::MINUTE,
    save::{SAVE_VERSION, Session, state_hash},
    sim::prelude::Snapshot,
};

use super::{
    hamlet::{files_in, in_repository, read},
    stores::{Memory, catch_up},
};
use crate::support::{CONTENT, hash};

fn fixtures() -> Vec<(String, String)> {
    let mut files = files_in(&in_repository("tests/fixtures/format-1"));
    let first = "tests/fixtures/version-1.ron";
    files.insert(first.into(), fs::read(in_repository(first)).unwrap());
    assert!(files.len() > CONTENT.classes.ids().len());
    files.into_iter().map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect()
}

/// Every word and number of a saved hero, counted under the keys that lead to it.
/// It reads the text alone, so that it shares no fault with the game's reader.
fn facts(save: &str) -> BTreeMap<String, usize> {
    let (mut facts, mut path) = (BTreeMap::new(), Vec::new());
    for line in save.split_once(" hero: ").unwrap().1.lines() {
        let said = line.trim_start();
        path.resize(line.len() - said.len(), "");
        // Foes have moved to other seats, so a fighter's number is left out.
        let said = match said.split_once(": ") {
            Some((_, fighter)) if path.last() == Some(&"fighters") => fighter,
            _ => said,
        };
        // An entry of a list has no key, whichever of its fields comes first.
        let keyed = said.split_once(": ").filter(|_| !said.starts_with('('));
        path.push(keyed.map_or("", |(key, _)| key));
        for word in said.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            *facts.entry(format!("{} {word}", path.join("/"))).or_default() += 1;
        }
    }
    facts
}

#[test]
fn every_released_save_keeps_all_that_it_says_through_the_game_and_the_new_format() {
    for (name, text) in fixtures() {
        let mut save = read(&CONTENT, &text);
        assert_eq!(Vec::from_iter(save.shelf.missing()), [""; 0], "{name}");
        let game = save.play(&CONTENT);
        save.update(&game);
        let rewritten = save.to_text(&CONTENT);
        assert!(rewritten.contains(&format!("version: {SAVE_VERSION},")));
        let kept = facts(&rewritten);
        for (fact, count) in facts(&text) {
            assert!(kept.get(&fact) >= Some(&count), "{name} lost {fact}");
        }
        let again = read(&CONTENT, rewritten);
        assert_eq!((again.id, state_hash(&CONTENT, &again.hero)), (save.id, hash(&game)));
        assert_eq!(again.pending, Default::default(), "{name} has nothing to be told again");
    }
}

#[test]
fn every_released_save_plays_on_and_loses_nothing_that_was_earned() {
    for (name, text) in fixtures() {
        let (store, save) = (Memory::default(), read(&CONTENT, &text));
        store.replace_hero("hero-1", &text);
        let (slots, wall) = (store.slots(), save.saved_at + 20 * MINUTE);
        catch_up(&mut Session::open(&CONTENT, &slots, "hero-1", wall).unwrap(), wall);
        let (was, now) = (save.hero, slots.load(&CONTENT, "hero-1").unwrap().hero);
        assert_eq!(now.clock.now, was.clock.now + 20 * MINUTE, "{name}");
        let done = |hero: &Snapshot| [Deed::Actions, Deed::Attacks].map(|it| hero.record.count(it));
        assert!(done(&now) > done(&was), "{name} stood still");

        let skills = was.skills.iter().map(|(id, study)| (study, &now.skills[id]));
        for (was, now) in skills.chain(was.lists.iter().map(|(id, it)| (it, &now.lists[id]))) {
            assert!(now.ranks.total() >= was.ranks.total(), "{name}");
            assert!(now.licence.number >= was.licence.number, "{name}");
        }
        let mut floors = was.record.floors_cleared.iter();
        assert!(floors.all(|(&id, &floors)| now.record.cleared(id) >= floors), "{name}");
        assert!(now.record.medals.is_superset(&was.record.medals), "{name}");
    }
}
