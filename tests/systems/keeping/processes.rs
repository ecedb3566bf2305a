//! Real processes: one that is killed while it saves, and two that open one hero.

use std::{
    env, fs,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skara_brae::{
    content::{ContentSource, load},
    rules::{HOUR, MINUTE},
    save::{Folder, SaveSlots, Session, Store},
};

use super::{hamlet::*, stores::*};

const FOLDER: &str = "SKARA_BRAE_TEST_FOLDER";
const READY: &str = "the hero is open";

/// A folder with the hamlet in `mod` and one hero in `saves`, and that hero's key.
fn home() -> (tempfile::TempDir, SaveSlots, String) {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("mod"), &FILES);
    let slots = SaveSlots::new(Folder(folder.path().join("saves")));
    let key = sit_down(&slots, witch()).key().to_owned();
    (folder, slots, key)
}

/// Runs one of the ignored tests here as a process, and waits until it has opened the hero.
fn start(test: &str, folder: &Path) -> Child {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("keeping::processes::{test}"), "--ignored", "--nocapture"])
        .env(FOLDER, folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(READY)));
    child
}

/// The other side of [`start`]: the hero, and the time of its last save.
fn open_as_child() -> Option<(Session, u64)> {
    let folder = PathBuf::from(env::var_os(FOLDER)?);
    let content = load(ContentSource::Folder(folder.join("mod"))).unwrap();
    let (slots, key) = (SaveSlots::new(Folder(folder.join("saves"))), format!("hero-{NOON}"));
    let wall = slots.load(&content, &key).unwrap().saved_at;
    let session = Session::open(&content, &slots, &key, wall).unwrap();
    println!("{READY}");
    Some((session, wall))
}

#[test]
#[ignore = "it is started by another test"]
fn find_the_hero_taken_over() {
    let Some((mut session, wall)) = open_as_child() else { return };
    assert!(session.trouble.is_none());
    io::read_to_string(io::stdin()).unwrap();
    catch_up(&mut session, wall + HOUR);
    assert!(session.trouble.unwrap().to_string().contains("another window"));
}

#[test]
fn a_process_whose_hero_is_opened_by_another_is_told_and_writes_nothing() {
    let (folder, slots, key) = home();
    let mut child = start("find_the_hero_taken_over", folder.path());
    let mut session = reopen(&slots, &key, NOON);
    let kept = slots.export(&key).unwrap();
    // Waiting closes its input, which lets it go on.
    assert!(child.wait().unwrap().success());
    assert_eq!(slots.export(&key).unwrap(), kept);
    catch_up(&mut session, NOON + MINUTE);
    assert_eq!(slots.load(&HAMLET, &key).unwrap().hero.clock.now, MINUTE);
}

/// Each save is six hours on, so that backups are written too.
#[test]
#[ignore = "it is started, and killed, by another test"]
fn save_until_killed() {
    let Some((mut session, wall)) = open_as_child() else { return };
    // Bounded, in case the test that should kill it has died itself.
    for saves in 1..10_000 {
        session.tick(wall + saves * 6 * HOUR, Duration::ZERO);
        assert!(session.trouble.is_none());
    }
}

/// How long this machine takes from opening the hero to saving them.
fn time_to_save(folder: &Path, slots: &SaveSlots, key: &str) -> Duration {
    let played = || slots.load(&HAMLET, key).unwrap().hero.clock.now;
    let before = played();
    let (mut child, began) = (start("save_until_killed", folder), Instant::now());
    while played() == before {
        assert_eq!(child.try_wait().unwrap(), None, "it was still saving");
    }
    let taken = began.elapsed();
    child.kill().unwrap();
    child.wait().unwrap();
    taken
}

#[test]
fn two_hundred_kills_always_leave_a_hero_that_loads_and_no_litter() {
    let (folder, slots, key) = home();
    let saves = || Folder(folder.path().join("saves"));
    // However slow the machine, the kills must fall before, in and after a save.
    let window = (2 * time_to_save(folder.path(), &slots, &key)).max(Duration::from_millis(10));
    let first = slots.load(&HAMLET, &key).unwrap().hero.clock.now;
    let (mut dice, mut played) = (Pcg32::seed_from_u64(5), first);
    for _ in 0..200 {
        let mut child = start("save_until_killed", folder.path());
        thread::sleep(window.mul_f64(dice.random()));
        assert_eq!(child.try_wait().unwrap(), None, "it was still saving");
        child.kill().unwrap();
        child.wait().unwrap();

        let listing = slots.list(&HAMLET).unwrap().remove(0);
        let names = saves().names().unwrap();
        let backups = names.iter().filter(|name| name.ends_with(".backup")).count();
        assert_eq!(listing.backups.len(), backups, "every backup is whole");
        let now = slots.load(&HAMLET, &key).unwrap().hero.clock.now;
        assert!(now >= played);
        played = now;
    }
    assert!(played > first);
    reopen(&slots, &key, NOON);
    let mut names = saves().names().unwrap();
    names.retain(|name| name.starts_with('.'));
    assert_eq!(names, [".lock"]);
}

#[test]
fn only_the_games_own_unfinished_files_are_swept_up() {
    let folder = tempfile::tempdir().unwrap();
    let names = [".hero-1.ron.Ab3dE9", ".notes.ron.backup", ".hero-1.ron.swp", "hero-1.ron.Ab3dE9"];
    names.iter().for_each(|name| fs::write(folder.path().join(name), "(").unwrap());
    sit_down(&SaveSlots::new(Folder(folder.path().into())), witch());
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true, true]);
}
