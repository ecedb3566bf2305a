//! When room is short, the live save comes first.

use skara_brae::{
    rules::{DAY, HOUR, MINUTE},
    save::{SaveError, Session, Store, state_hash},
    sim::prelude::CityIntent,
};

use super::{
    hamlet::{HAMLET, NOON, busy_witch, id, witch, witch_mid_fight},
    stores::{Memory, catch_up, reopen, sit_down},
};
use crate::support::hash;

fn backup_times(store: &Memory) -> Vec<u64> {
    let hero = store.slots().list(&HAMLET).unwrap().remove(0);
    hero.backups.iter().map(|backup| backup.summary.saved_at).collect()
}

#[test]
fn a_growing_save_takes_the_room_of_the_oldest_backup_and_no_more() {
    let store = Memory::default();
    let mut session = sit_down(&store.slots(), witch());
    for hours in [6, 12, 18] {
        catch_up(&mut session, NOON + hours * HOUR);
    }
    session.absence = None;
    session.save();
    let backups = store.ending_in(".backup");
    store.fill_to(0);
    session.decide(CityIntent::Buy(id("ore"), 1));
    catch_up(&mut session, NOON + 18 * HOUR);
    assert!(session.trouble.is_none());
    assert_eq!(
        store.slots().load(&HAMLET, session.key()).unwrap().hero.pack.goods.count(id("ore")),
        1
    );
    assert_eq!(store.ending_in(".backup"), backups[1..]);
}

#[test]
fn wherever_the_quota_falls_a_hero_who_fits_is_saved() {
    let size = {
        let store = Memory::default();
        let mut session = sit_down(&store.slots(), busy_witch());
        catch_up(&mut session, NOON + 20 * MINUTE);
        session.absence = None;
        session.to_save().to_text(&HAMLET).len()
    };
    for tenths in (12..32).step_by(2) {
        let store = Memory::default();
        store.fill_to(size * tenths / 10);
        let mut session = sit_down(&store.slots(), busy_witch());
        for minutes in [1, 2, 10, 20] {
            catch_up(&mut session, NOON + minutes * MINUTE);
            assert!(session.trouble.is_none(), "{tenths} tenths, {minutes} minutes");
        }
        let saved = store.slots().load(&HAMLET, session.key()).unwrap();
        assert_eq!(state_hash(&HAMLET, &saved.hero), hash(&session.game));
    }
}

#[test]
fn backups_given_up_in_vain_are_put_back_and_a_broken_heros_are_never_taken() {
    let store = Memory::default();
    let slots = store.slots();
    sit_down(&slots, witch());
    let broken = sit_down(&slots, witch_mid_fight()).key().to_owned();
    store.replace_hero(&broken, "(vers");
    store.fill_to(0);
    let before = store.contents();
    assert!(matches!(sit_down(&slots, witch_mid_fight()).trouble, Some(SaveError::Storage(_))));
    assert_eq!(store.contents(), before);
}

#[test]
fn a_broken_or_missing_save_is_restored_with_no_room_at_all() {
    for damage in [Some("(vers"), Some(""), None] {
        let store = Memory::default();
        let slots = store.slots();
        let key = sit_down(&slots, witch()).key().to_owned();
        match damage {
            Some(text) => store.replace_hero(&key, text),
            None => store.remove(&format!("{key}.ron")).unwrap(),
        }
        store.fill_to(0);
        let hero = slots.list(&HAMLET).unwrap().remove(0);
        assert_eq!(matches!(hero.summary, Err(SaveError::Missing)), damage.is_none());
        slots.restore(&HAMLET, &key, &hero.backups[0].file, NOON + HOUR).unwrap();
        assert_eq!(hash(&reopen(&slots, &key, NOON).game), hash(&witch()));
    }
}

#[test]
fn with_no_room_a_backup_and_a_sound_save_change_places() {
    let store = Memory::default();
    let slots = store.slots();
    let mut session = sit_down(&slots, busy_witch());
    catch_up(&mut session, NOON + MINUTE);
    store.fill_to(0);
    let backup = slots.list(&HAMLET).unwrap().remove(0).backups.remove(0).file;
    slots.restore(&HAMLET, session.key(), &backup, NOON + HOUR).unwrap();
    assert_eq!(slots.load(&HAMLET, session.key()).unwrap().saved_at, NOON);
    assert_eq!(backup_times(&store), [NOON + MINUTE]);
}

#[test]
fn a_full_store_can_delete_a_hero_and_gives_their_room_to_the_living() {
    let store = Memory::default();
    let slots = store.slots();
    let old = sit_down(&slots, witch_mid_fight());
    store.fill_to(0);
    slots.delete(old.key()).unwrap();
    let begin = |name| Session::create(&HAMLET, &slots, name, id("brute"), NOON + DAY);
    assert!(begin("Inga").trouble.is_none());
    assert_eq!(slots.deleted(&HAMLET).unwrap().len(), 1, "their backup was enough");
    let fitted = (0..100).take_while(|_| begin("Osric").trouble.is_none()).count();
    assert!((1..100).contains(&fitted));
    assert_eq!(slots.list(&HAMLET).unwrap().len(), fitted + 1);
    assert!(store.ending_in(".del").concat().is_empty());
}
