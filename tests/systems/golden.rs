//! Pinned state hashes. The other tests compare a build with itself, so dice drawn in another order
//! would pass them. Renew these only with a change that is meant to alter play: a failure prints
//! the new hashes.

use skara_brae::{
    rules::DAY,
    save::Save,
    sim::Game,
    workbench::{Autoplayer, Style},
};

use crate::support::{CONTENT, hash, id};

/// Class, style, seed, days and hash, as `simulate` would print it.
const CAREERS: [(&str, Style, u64, u64, &str); 11] = [
    ("warrior", Style::Balanced, 401, 2, "d7f4ce07c451cf5b"),
    ("rogue", Style::Balanced, 402, 2, "6d11db3c6ab13ba2"),
    ("mage", Style::Balanced, 403, 2, "1c5e9ec04590a370"),
    ("bard", Style::Balanced, 404, 2, "50cff8f6d5ed5ac4"),
    ("cleric", Style::Balanced, 405, 2, "583de3a797380afd"),
    ("ranger", Style::Balanced, 406, 2, "cc6c7c99e24bb535"),
    ("paladin", Style::Balanced, 407, 2, "dcd55ad7a2da428e"),
    ("monk", Style::Balanced, 408, 2, "f83655e54021a0bd"),
    ("rogue", Style::Thief, 409, 2, "c00ddc99d7915c9d"),
    ("ranger", Style::Artisan, 410, 2, "66bc47a7724d60ef"),
    ("mage", Style::Delver, 411, 2, "344d8d8fa07a9925"),
];

/// Each released save, two days on.
const RELEASED: [(&str, &str); 11] = [
    ("bard-month", "3e3280e8b27a1055"),
    ("cleric-mid-research", "8e02a2582836a82b"),
    ("cleric-month", "1bd7effd7a6ee0a5"),
    ("mage-mid-fight", "ba0edc5850abbd1e"),
    ("mage-month", "4d3de0ef38928ee7"),
    ("monk-month", "e347f29d038905a5"),
    ("paladin-month", "58970e5c4a6eef58"),
    ("ranger-month", "0762b2492f7e471b"),
    ("rogue-mid-heist", "54328ca7314cb98d"),
    ("rogue-month", "ac1056b3e12d04cd"),
    ("warrior-month", "b1e8cb735e6a57e4"),
];

#[test]
fn careers_of_every_class_end_as_pinned() {
    let lived = CAREERS.map(|(class, style, seed, days, _)| {
        let mut player = Autoplayer::new(&CONTENT, &CONTENT.rules.names[0], id(class), seed, style);
        player.play_to(days * DAY);
        (class, hash(&player.game))
    });
    assert_eq!(lived, CAREERS.map(|(class, .., pinned)| (class, pinned.to_owned())));
}

#[test]
fn released_heroes_play_on_as_pinned() {
    let played = RELEASED.map(|(name, _)| {
        let path = format!("{}/tests/fixtures/format-1/{name}.ron", env!("CARGO_MANIFEST_DIR"));
        let save = Save::read(&CONTENT, name, &std::fs::read(path).unwrap()).unwrap();
        let mut game = Game::restore(&CONTENT, save.hero);
        game.advance_by(2 * DAY);
        (name, hash(&game))
    });
    assert_eq!(played, RELEASED.map(|(name, pinned)| (name, pinned.to_owned())));
}
