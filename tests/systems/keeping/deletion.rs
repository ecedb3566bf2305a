//! A deleted hero stays deleted, until the player brings them back.

use skara_brae::{
    rules::{HOUR, MINUTE},
    save::{Folder, SaveError, SaveSlots, Session, Store},
};

use super::{
    hamlet::{HAMLET, NOON, busy_witch, witch},
    stores::{Memory, catch_up, sit_down},
};

#[test]
fn a_hero_deleted_in_one_tab_is_not_written_back_by_another() {
    for for_good in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        for slots in [Memory::default().slots(), SaveSlots::new(Folder(folder.path().into()))] {
            let mut session = sit_down(&slots, busy_witch());
            let key = session.key().to_owned();
            let backup = slots.list(&HAMLET).unwrap().remove(0).backups.remove(0).file;
            slots.delete(&key).unwrap();
            if for_good {
                slots.delete_for_good(&key).unwrap();
            }
            catch_up(&mut session, NOON + MINUTE);
            assert!(matches!(session.trouble, Some(SaveError::Deleted)));
            catch_up(&mut session, NOON + HOUR);
            assert_eq!(session.game.now(), MINUTE);
            assert!(matches!(Session::open(&HAMLET, &slots, &key, NOON), Err(SaveError::Deleted)));
            assert!(slots.restore(&HAMLET, &key, &backup, NOON).is_err());
            assert!(slots.list(&HAMLET).unwrap().is_empty());
            assert_eq!(slots.deleted(&HAMLET).unwrap().is_empty(), for_good);
            assert_eq!(slots.bring_back(&key).is_err(), for_good);
        }
    }
}

#[test]
fn a_save_that_is_lost_and_not_deleted_is_written_again() {
    let store = Memory::default();
    let mut session = sit_down(&store.slots(), busy_witch());
    store.files.borrow_mut().clear();
    catch_up(&mut session, NOON + MINUTE);
    assert_eq!(store.slots().load(&HAMLET, session.key()).unwrap().hero.clock.now, MINUTE);
}

#[test]
fn a_hero_comes_back_just_as_they_were_even_with_only_backups_to_their_name() {
    for missing in [false, true] {
        let store = Memory::default();
        let slots = store.slots();
        let key = sit_down(&slots, witch()).key().to_owned();
        if missing {
            store.remove(&format!("{key}.ron")).unwrap();
        }
        let before = store.contents();
        slots.delete(&key).unwrap();
        assert!(slots.list(&HAMLET).unwrap().is_empty());
        assert_eq!(slots.deleted(&HAMLET).unwrap()[0].key, key);
        slots.bring_back(&key).unwrap();
        // A tab that still shows them as deleted can do no harm.
        assert!(slots.delete_for_good(&key).is_err());
        assert_eq!(store.contents(), before);
    }
}

#[test]
fn a_hero_keeps_their_id_in_another_store_and_a_copy_beside_them_gets_its_own() {
    let (home, abroad) = (Memory::default().slots(), Memory::default().slots());
    let session = sit_down(&home, witch());
    let (id, export) = (session.to_save().id, home.export(session.key()).unwrap());
    let imported = |slots: &SaveSlots| {
        let key = slots.import(&HAMLET, "mail.ron", &export, NOON).unwrap();
        slots.load(&HAMLET, &key).unwrap().id
    };
    assert_eq!(imported(&abroad), id);
    assert_ne!(imported(&home), id);
}
