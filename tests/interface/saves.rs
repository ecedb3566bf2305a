use std::fs;

use egui::{Event, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::kittest::Queryable;
use skara_brae::{
    content::Venue,
    rules::{HOUR, MINUTE, SECOND},
    save::{Folder, SaveSlots},
    sim::prelude::{FloorsCleared, OpenVenues, Snapshot, hero_mut},
    ui::Interface,
};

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

fn slots(desk: &Desk) -> SaveSlots {
    SaveSlots::new(Folder(desk.folder.path().into()))
}

/// As F5 does: nothing is saved on the way out.
fn reload(desk: &mut Desk) {
    desk.harness.state_mut().0 = Interface::new(CONTENT.clone(), slots(desk));
    desk.harness.ctx.data_mut(|data| data.clear());
    desk.wait(SECOND);
    desk.click("Play");
}

fn places(desk: &Desk, label: &str) -> Vec<Rect> {
    desk.harness.query_all_by_label(label).map(|node| node.rect()).collect()
}

fn click_at(desk: &mut Desk, pos: Pos2) {
    desk.harness.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        desk.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    desk.wait(0);
}

#[test]
fn a_deleted_hero_is_brought_back_or_deleted_for_good() {
    let mut desk = Desk::new(DESKTOP, [newcomer("ranger")]);
    let file = save_file(&desk);
    let kept = fs::read(&file).unwrap();
    desk.click("Delete");
    assert!(file.exists() && desk.shows("Delete Isolde?"));
    desk.click("Yes, delete");
    assert!(!file.exists() && !desk.has_button("Play"));
    desk.click("Bring back");
    assert_eq!(fs::read(&file).unwrap(), kept);

    for label in ["Delete", "Yes, delete", "Delete for good", "Yes, for good"] {
        desk.click(label);
    }
    assert!(!file.exists() && desk.shows("Who comes to the city?"));
}

#[test]
fn no_second_click_on_delete_however_late_can_land_on_its_answer() {
    for size in [DESKTOP, vec2(390.0, 800.0), vec2(800.0, 390.0), vec2(620.0, 900.0)] {
        let mut desk = Desk::new(size, [newcomer("ranger")]);
        let delete = places(&desk, "Delete")[0];
        click_at(&mut desk, delete.center());
        // Wholly to one side, so this holds for a hero at any height in the list.
        assert!(places(&desk, "Yes, delete")[0].right() < delete.left(), "{size}");
        click_at(&mut desk, delete.center());
        assert_eq!(slots(&desk).list(&CONTENT).unwrap().len(), 1);
    }
}

#[test]
fn neither_a_deletion_nor_news_moves_the_titles_controls() {
    let mut desk = Desk::new(DESKTOP, ["ranger", "monk"].map(newcomer));
    let controls = |desk: &Desk| [places(desk, "Export"), places(desk, "Import a hero")];
    let before = controls(&desk);
    desk.click("Delete");
    desk.click("Yes, delete");
    assert!(desk.has_button("Bring back"));
    assert_eq!(controls(&desk), before);

    let (slots, key) = (slots(&desk), slots(&desk).list(&CONTENT).unwrap().remove(0).key);
    slots.delete(&key).unwrap();
    desk.click("Play");
    assert!(desk.shows("deleted in another window"));
    assert_eq!(controls(&desk), before);
}

#[test]
fn a_hero_deleted_elsewhere_stops_and_can_still_be_exported() {
    let mut desk = Desk::playing(newcomer("monk"));
    let slots = slots(&desk);
    slots.delete(&slots.list(&CONTENT).unwrap()[0].key).unwrap();
    desk.wait(20 * SECOND);
    assert!(desk.shows("Deleted elsewhere") && desk.has_button("Export"));
    desk.click("Title screen");
    assert!(desk.has_button("Bring back") && !desk.has_button("Play"));
}

#[test]
fn a_missing_save_is_restored_from_its_backup() {
    let mut desk = Desk::playing(newcomer("monk"));
    desk.click("Settings");
    desk.click("Title screen");
    fs::remove_file(save_file(&desk)).unwrap();
    desk.click("Play");
    assert!(desk.shows("its backups are here"));
    desk.click("Restore last backup");
    desk.click("Play");
    assert_eq!(desk.hero().identity.class, id("monk"));
}

#[test]
fn the_return_report_outlasts_a_reload_until_it_is_read() {
    let mut desk = Desk::playing(newcomer("monk"));
    desk.wait(HOUR);
    reload(&mut desk);
    assert!(desk.shows("While you were away"));
    desk.click("Carry on");
    reload(&mut desk);
    assert!(!desk.shows("While you were away"));
}

#[test]
fn an_ending_and_a_welcome_outlast_a_reload_until_they_are_read() {
    let mut desk = Desk::playing(newcomer("monk"));
    let (first, dungeon) = CONTENT.dungeons.iter().next().unwrap();
    let world = desk.harness.state_mut().0.session().unwrap().game.world_mut();
    hero_mut::<FloorsCleared>(world).0.insert(first, dungeon.depths());
    hero_mut::<OpenVenues>(world).0.insert(Venue::Harbor);
    desk.wait(20 * SECOND);
    for story in [&dungeon.ending, &CONTENT.companions.door(Venue::Harbor).unwrap().welcome] {
        reload(&mut desk);
        assert!(desk.shows(story));
        desk.click("Go on");
        reload(&mut desk);
        assert!(!desk.shows(story));
    }
}

#[test]
fn a_half_made_list_outlasts_a_reload() {
    let mut hero: Snapshot = newcomer("mage");
    hero.record.venues.insert(Venue::Scriptorium);
    let mut desk = Desk::playing(hero);
    let open = |desk: &mut Desk| ["Scriptorium", "Research"].map(|label| desk.click(label));
    let name = |desk: &Desk| {
        let mut fields = desk.harness.query_all_by_role(egui::accesskit::Role::TextInput);
        fields.next().unwrap().value().unwrap()
    };
    open(&mut desk);
    desk.type_in(" of Eels");
    let typed = name(&desk);
    assert!(typed.contains(" of Eels"));
    reload(&mut desk);
    open(&mut desk);
    assert_eq!(name(&desk), typed);
}

#[test]
fn content_that_has_gone_is_reported_on_opening() {
    let mut desk = Desk::new(DESKTOP, [newcomer("mage")]);
    let text = fs::read_to_string(save_file(&desk)).unwrap();
    fs::write(save_file(&desk), text.replace("\"ice_law\"", "\"sleet_law\"")).unwrap();
    desk.click("Play");
    assert!(desk.shows("The content has changed") && desk.shows("sleet_law"));
}
