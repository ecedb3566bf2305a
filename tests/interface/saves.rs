use std::fs;

use skara_brae::rules::{MINUTE, SECOND};

use crate::desk::*;

fn save_file(desk: &Desk) -> std::path::PathBuf {
    let mut files = fs::read_dir(desk.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    files.find(|path| path.extension().is_some_and(|ending| ending == "ron")).unwrap()
}

#[test]
fn a_broken_save_is_named_and_its_backup_restored() {
    let mut desk = Desk::playing(newcomer("monk"));
    desk.click("Settings");
    desk.click("Title screen");
    fs::write(save_file(&desk), "(version: 1, saved_at").unwrap();
    desk.click("Play");
    assert!(desk.shows("Cannot be opened") && desk.shows("line 1"));
    desk.click("Restore last backup");
    desk.click("Play");
    assert_eq!(desk.hero().identity.class, id("monk"));
}

#[test]
fn a_save_that_fails_offers_an_export_and_play_goes_on() {
    let mut desk = Desk::playing(newcomer("rogue"));
    fs::remove_dir_all(desk.folder.path()).unwrap();
    fs::write(desk.folder.path(), "in the way").unwrap();
    desk.wait(MINUTE);
    assert!(desk.shows("Not saved.") && desk.shows("Export to keep a copy"));
    desk.click("Settings");
    desk.click("Title screen");
    assert!(desk.shows("stays in play"));
    assert_eq!(desk.hero().now, MINUTE);

    fs::remove_file(desk.folder.path()).unwrap();
    desk.wait(20 * SECOND);
    assert!(!desk.shows("Not saved."));
    assert!(fs::read_to_string(save_file(&desk)).unwrap().contains("now: 80000"));
}

#[test]
fn deleting_a_hero_asks_first() {
    let mut desk = Desk::new(DESKTOP, [newcomer("ranger")]);
    let file = save_file(&desk);
    desk.click("Delete");
    assert!(file.exists() && desk.shows("Delete Isolde?"));
    desk.click("Delete for good");
    assert!(!file.exists() && desk.shows("Who comes to the city?"));
}

#[test]
fn content_that_has_gone_is_reported_on_opening() {
    let mut desk = Desk::new(DESKTOP, [newcomer("mage")]);
    let text = fs::read_to_string(save_file(&desk)).unwrap();
    fs::write(save_file(&desk), text.replace("\"ice_law\"", "\"sleet_law\"")).unwrap();
    desk.click("Play");
    assert!(desk.shows("The content has changed") && desk.shows("sleet_law"));
}
