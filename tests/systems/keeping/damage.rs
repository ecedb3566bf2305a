//! Backups, broken saves, failing stores, imports and rival writers.

use std::{fs, io::ErrorKind};

use skara_brae::{
    rules::{DAY, HOUR, MINUTE},
    save::{Folder, SAVE_VERSION, SaveError, SaveSlots, Session, Store, state_hash},
    sim::prelude::CityIntent,
};

use super::{hamlet::*, stores::*};
use crate::support::hash;

fn backup_times(slots: &SaveSlots) -> Vec<u64> {
    slots.list(&HAMLET).unwrap()[0].backups.iter().map(|backup| backup.summary.saved_at).collect()
}

#[test]
fn heroes_are_listed_newest_first_and_namesakes_stay_apart() {
    let slots = Memory::default().slots();
    for (name, wall) in [("Inga", NOON), ("Inga", NOON), ("Osric", NOON + 2), ("Maeve", NOON + 1)] {
        Session::create(&HAMLET, &slots, name, id("brute"), wall);
    }
    let listed = slots.list(&HAMLET).unwrap().into_iter();
    let names: Vec<_> = listed.map(|listing| listing.summary.unwrap().name).collect();
    assert_eq!(names, ["Osric", "Maeve", "Inga", "Inga"]);
}

#[test]
fn five_backups_are_kept_six_hours_apart_newest_first() {
    let slots = Memory::default().slots();
    let mut session = sit_down(&slots, witch());
    (1..=48).for_each(|hours| catch_up(&mut session, NOON + hours * HOUR));
    // Each is the save that was about to be replaced.
    assert_eq!(backup_times(&slots), [47, 41, 35, 29, 23].map(|hours| NOON + hours * HOUR));
}

#[test]
fn backups_dated_by_a_fast_clock_do_not_crowd_out_later_ones() {
    let slots = Memory::default().slots();
    let fast = NOON + 3650 * DAY;
    let mut session = Session::create(&HAMLET, &slots, "Inga", id("brute"), fast);
    (1..=5).for_each(|days| catch_up(&mut session, fast + days * DAY));
    (0..=5).for_each(|days| catch_up(&mut session, NOON + days * DAY));
    assert_eq!(backup_times(&slots), [4, 3, 2, 1, 0].map(|days| NOON + days * DAY));
}

#[test]
fn restoring_a_backup_can_itself_be_undone() {
    let slots = Memory::default().slots();
    let mut session = sit_down(&slots, busy_witch());
    catch_up(&mut session, NOON + MINUTE);
    let key = session.key().to_owned();
    for (wall, expected) in [(HOUR, hash(&busy_witch())), (2 * HOUR, hash(&session.game))] {
        let newest = slots.list(&HAMLET).unwrap().remove(0).backups.remove(0);
        slots.restore(&HAMLET, &key, &newest.file, NOON + wall).unwrap();
        assert_eq!(state_hash(&HAMLET, &slots.load(&HAMLET, &key).unwrap().hero), expected);
    }
}

#[test]
fn a_broken_save_is_left_until_its_backup_is_restored_and_then_kept_aside() {
    let store = Memory::default();
    let slots = store.slots();
    let key = sit_down(&slots, witch()).key().to_owned();
    let damages = [&b"(version: 1, her"[..], b"", &[0; 4096]];
    for damage in damages {
        store.replace_hero(&key, damage);
        let before = store.contents();
        assert!(matches!(Session::open(&HAMLET, &slots, &key, NOON), Err(SaveError::Broken(_))));
        let listing = slots.list(&HAMLET).unwrap().remove(0);
        assert!(listing.summary.unwrap_err().to_string().contains(&key));
        assert_eq!(store.contents(), before);

        slots.restore(&HAMLET, &key, &listing.backups[0].file, NOON + HOUR).unwrap();
        assert_eq!(hash(&reopen(&slots, &key, NOON).game), hash(&witch()));
    }
    let kept = store.ending_in(".broken");
    assert!(damages.iter().all(|damage| kept.contains(&damage.to_vec())));
}

#[test]
fn a_save_that_breaks_during_play_is_kept_aside_and_play_goes_on() {
    let store = Memory::default();
    let mut session = sit_down(&store.slots(), busy_witch());
    store.replace_hero(session.key(), "(vers");
    catch_up(&mut session, NOON + DAY / 4);
    assert!(session.trouble.is_none());
    assert_eq!(store.ending_in(".broken"), [b"(vers"]);
    assert!(!store.ending_in(".backup").contains(&b"(vers".to_vec()));
    assert_eq!(store.slots().load(&HAMLET, session.key()).unwrap().hero.clock.now, DAY / 4);
}

#[test]
fn a_damaged_backup_is_neither_offered_nor_restored() {
    let store = Memory::default();
    let slots = store.slots();
    let key = sit_down(&slots, witch()).key().to_owned();
    let backup = slots.list(&HAMLET).unwrap().remove(0).backups.remove(0).file;
    store.write(&backup, b"(version: 1,").unwrap();
    let before = store.contents();
    assert!(backup_times(&slots).is_empty());
    assert!(slots.restore(&HAMLET, &key, &backup, NOON + HOUR).is_err());
    assert_eq!(store.contents(), before);
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_left_alone() {
    let same_shape = with_number(&saved(&witch()), "version:", SAVE_VERSION + 1);
    for newer in [same_shape, "(party: [Knight(hp: 3.5)], version: 99)".to_owned()] {
        let store = Memory::default();
        let slots = store.slots();
        let mut session = sit_down(&slots, witch());
        let key = session.key().to_owned();
        let backup = slots.list(&HAMLET).unwrap().remove(0).backups.remove(0).file;
        store.replace_hero(&key, &newer);
        let before = store.contents();
        session.save();
        let refusals = [
            Session::open(&HAMLET, &slots, &key, NOON).err(),
            slots.restore(&HAMLET, &key, &backup, NOON + HOUR).err(),
            slots.import(&HAMLET, "mail.ron", newer.as_bytes(), NOON).err(),
        ];
        assert!(refusals.iter().all(|error| matches!(error, Some(SaveError::Newer { .. }))));
        assert_eq!(store.contents(), before);
    }
}

#[test]
fn play_goes_on_when_the_store_is_full_or_read_only() {
    for kind in [ErrorKind::StorageFull, ErrorKind::ReadOnlyFilesystem] {
        let store = Memory::default();
        let mut session = sit_down(&store.slots(), busy_witch());
        let before = store.contents();
        store.fault.set(Some(("", kind)));
        session.decide(CityIntent::Buy(id("ore"), 1));
        catch_up(&mut session, NOON + MINUTE);
        assert!(
            matches!(&session.trouble, Some(SaveError::Storage(error)) if error.kind() == kind)
        );
        assert_eq!(store.contents(), before);
        assert_eq!(read(&HAMLET, session.to_save().to_text(&HAMLET)).hero.clock.now, MINUTE);

        store.fault.set(None);
        catch_up(&mut session, NOON + 2 * MINUTE);
        assert!(session.trouble.is_none());
        assert_eq!(store.slots().load(&HAMLET, session.key()).unwrap().hero.clock.now, 2 * MINUTE);
    }
}

#[test]
fn a_backup_that_does_not_fit_costs_neither_the_save_nor_the_older_backups() {
    let store = Memory::default();
    let mut session = sit_down(&store.slots(), witch());
    store.fault.set(Some((".backup", ErrorKind::StorageFull)));
    catch_up(&mut session, NOON + DAY);
    assert!(session.trouble.is_none());
    assert_eq!(backup_times(&store.slots()), [NOON]);
}

#[test]
fn a_folder_that_cannot_be_made_is_named_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session = sit_down(&SaveSlots::new(Folder(file.path().join("saves"))), busy_witch());
    catch_up(&mut session, NOON + MINUTE);
    assert_eq!(session.game.now(), MINUTE);
    assert!(session.trouble.unwrap().to_string().contains("saves"));
}

#[test]
fn the_last_to_open_a_hero_is_its_one_writer_and_the_other_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let slots = || SaveSlots::new(Folder(folder.path().into()));
    let mut stale = sit_down(&slots(), busy_witch());
    // Even in the same millisecond, with nothing yet played.
    let mut fresh = reopen(&slots(), stale.key(), NOON);
    let kept = slots().export(fresh.key()).unwrap();
    stale.decide(CityIntent::Buy(id("ore"), 1));
    catch_up(&mut stale, NOON + 1);
    assert!(stale.is_taken_over());
    catch_up(&mut stale, NOON + HOUR);
    stale.save();
    assert_eq!(stale.game.now(), 1);
    assert_eq!(slots().export(fresh.key()).unwrap(), kept);

    catch_up(&mut fresh, NOON + MINUTE);
    assert!(fresh.trouble.is_none());
}

#[test]
fn a_short_save_over_a_long_one_leaves_nothing_of_the_long() {
    let folder = tempfile::tempdir().unwrap();
    let store = Folder(folder.path().into());
    let (long, short) = (saved(&witch_mid_fight()), saved(&witch()));
    assert!(short.len() < long.len());
    store.write("hero.ron", long.as_bytes()).unwrap();
    store.write("hero.ron", short.as_bytes()).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("hero.ron")).unwrap(), short);
    assert_eq!(store.names().unwrap(), ["hero.ron"]);
}

#[test]
fn an_import_cut_short_anywhere_is_refused_and_changes_nothing() {
    let store = Memory::default();
    let key = sit_down(&store.slots(), witch_mid_fight()).key().to_owned();
    let (whole, before) = (store.slots().export(&key).unwrap(), store.contents());
    for length in (1..whole.len() - 1).step_by(37) {
        let error = store.slots().import(&HAMLET, "mail.ron", &whole[..length], NOON).unwrap_err();
        assert!(error.to_string().starts_with("mail.ron, line "), "{error}");
    }
    assert_eq!(store.contents(), before);
}

#[test]
fn an_export_imports_as_a_new_hero_and_deleting_one_spares_the_other() {
    let store = Memory::default();
    let slots = store.slots();
    let key = sit_down(&slots, witch_mid_fight()).key().to_owned();
    let copy = slots.import(&HAMLET, "mail.ron", &slots.export(&key).unwrap(), NOON).unwrap();
    slots.delete(&key).unwrap();
    assert_eq!(Vec::from_iter(slots.list(&HAMLET).unwrap().iter().map(|hero| &hero.key)), [&copy]);
    assert_eq!(hash(&reopen(&slots, &copy, NOON).game), hash(&witch_mid_fight()));
}
