//! Ten thousand mutated saves and content files: each is refused, or plays and saves.

use std::sync::LazyLock;

use rand::{RngExt, seq::IndexedRandom};
use skara_brae::{rules::MINUTE, sim::prelude::Game};

use super::{
    hamlet::{FILES, HAMLET, busy_witch, saved, witch, witch_mid_fight, witch_mid_heist},
    mutants::{play, survive},
};

static SAVES: LazyLock<[(&str, String); 4]> = LazyLock::new(|| {
    [
        ("an idle save", saved(&witch())),
        ("a busy save", saved(&busy_witch())),
        ("a save in a heist", saved(&witch_mid_heist())),
        ("a save in a fight", saved(&witch_mid_fight())),
    ]
});

#[test]
fn five_thousand_mutated_saves_cause_no_panic_or_hang() {
    let originals = SAVES.iter().map(|(name, save)| (*name, save.as_bytes()));
    survive(5000, originals.collect(), 2, |dice, save| play(dice, &HAMLET, &save.bytes));
}

#[test]
fn five_thousand_mutated_content_files_cause_no_panic_or_hang() {
    // The rules have the most numbers by far.
    let names = FILES.keys().map(String::as_str).chain(["rules.ron"; 10]);
    survive(5000, names.map(|name| (name, &*FILES[name])).collect(), 2, |dice, file| {
        let Some(content) = file.among(FILES.clone()) else { return false };
        if dice.random_ratio(1, 8) {
            Game::new(&content, "Inga", content.classes.ids().next_back().unwrap(), 1)
                .advance_by(MINUTE);
        }
        let (_, save) = SAVES[1..].choose(dice).unwrap();
        play(dice, &content, save.as_bytes())
    });
}
