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
    ("warrior", Style::Balanced, 401, 2, "5c6c3522df1ff248"),
    ("rogue", Style::Balanced, 402, 2, "3225315797e23621"),
    ("mage", Style::Balanced, 403, 2, "8e865d754978c209"),
    ("bard", Style::Balanced, 404, 2, "0e31a6c5fe1a97ff"),
    ("cleric", Style::Balanced, 405, 2, "b6e2c416243d282a"),
    ("ranger", Style::Balanced, 406, 2, "a5bb10e737073f7e"),
    ("paladin", Style::Balanced, 407, 2, "f6539f95bd49a6b7"),
    ("monk", Style::Balanced, 408, 2, "94886d405aa2136b"),
    ("rogue", Style::Thief, 409, 2, "21a06ab07c7e7090"),
    ("ranger", Style::Artisan, 410, 2, "e712141f2b01d75d"),
    ("mage", Style::Delver, 411, 2, "3587f8cd5e81a700"),
];

/// Each released save, two days on.
const RELEASED: [(&str, &str); 11] = [
    ("bard-month", "dd6f07459b4ba5e9"),
    ("cleric-mid-research", "0700892f9cec661b"),
    ("cleric-month", "43a30a0de91db517"),
    ("mage-mid-fight", "4679f157a4f2e479"),
    ("mage-month", "1533419cde204981"),
    ("monk-month", "87c2be181d59d19c"),
    ("paladin-month", "f92524a08bfbc759"),
    ("ranger-month", "18f25b378761450c"),
    ("rogue-mid-heist", "26639697d057c9c7"),
    ("rogue-month", "9d259132a10eb182"),
    ("warrior-month", "4eef10d07301d6b6"),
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
