//! Ten thousand mutated saves and content files: each is refused, or plays and saves.

use std::{
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, LazyLock, mpsc},
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use skara_brae::{
    content::{Catalog, Content},
    rules::MINUTE,
    save::Save,
    sim::prelude::Game,
};

use super::{hamlet::*, invariants::random_intent};

/// No case needs a thousandth of this. It is only so that a hang has a name.
const PATIENCE: Duration = Duration::from_secs(120);

static SAVES: LazyLock<[String; 4]> = LazyLock::new(|| {
    [witch(), busy_witch(), witch_mid_heist(), witch_mid_fight()].map(|mut game| saved(&mut game))
});

/// Where each run of matching bytes lies.
fn runs(bytes: &[u8], matches: fn(&u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let all = bytes.chunk_by(|a, b| matches(a) == matches(b)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    all.filter(|run| matches(&bytes[run.start])).collect()
}

/// Changes a number, a word, a line or a few bytes, and says what it did.
pub fn mutate(dice: &mut Pcg32, bytes: &mut Vec<u8>) -> String {
    let edges = [0, 0, 0, 1, -1, 100, 127, 255, 32_767, -32_768, 65_535].into_iter();
    let huge = [i32::MAX.into(), u32::MAX.into(), i64::MAX.into(), u64::MAX.into()];
    let edges: Vec<i128> = edges.chain(huge).collect();
    let kind = dice.random_range(0..10);
    let places = match kind {
        0..=5 => runs(bytes, u8::is_ascii_digit),
        6 => runs(bytes, |byte| byte.is_ascii_alphabetic() || *byte == b'_'),
        7 => runs(bytes, |&byte| byte != b'\n'),
        _ => (0..bytes.len()).map(|start| start..bytes.len().min(start + kind - 7)).collect(),
    };
    let Some(place) = places.choose(dice).cloned() else { return String::new() };
    let new = match kind {
        0..=5 => edges.choose(dice).unwrap().to_string().into(),
        7 if dice.random() => Vec::new(),
        8 => vec![dice.random()],
        _ => bytes[places.choose(dice).unwrap().clone()].to_vec(),
    };
    let before = String::from_utf8_lossy(&bytes[place.start.saturating_sub(40)..place.end]);
    let told = format!("the end of {before:?} became {:?}; ", String::from_utf8_lossy(&new));
    bytes.splice(place, new);
    told
}

/// False if the save was refused.
pub fn play(dice: &mut Pcg32, content: &Content, save: &[u8]) -> bool {
    let Ok(mut save) = Save::read(content, "hero.ron", save) else { return false };
    let mut game = Game::restore(content, save.hero);
    game.advance_by(3 * MINUTE);
    for _ in 0..6 {
        let intent = random_intent(dice, &game.hero());
        game.apply(intent).ok();
        game.advance_by(MINUTE / 12);
    }
    save.hero = game.hero().snapshot();
    assert_eq!(read(content, save.to_text(content)).hero.clock.now, game.now());
    true
}

fn try_save(dice: &mut Pcg32, announce: &dyn Fn(String)) -> bool {
    let mut save = SAVES.choose(dice).unwrap().clone().into_bytes();
    announce((0..dice.random_range(1..3)).map(|_| mutate(dice, &mut save)).collect());
    play(dice, &HAMLET, &save)
}

fn try_content(dice: &mut Pcg32, announce: &dyn Fn(String)) -> bool {
    let mut files = FILES.clone();
    // The rules have the most numbers by far.
    let names: Vec<_> = FILES.keys().map(String::as_str).chain(["rules.ron"; 10]).collect();
    let name = *names.choose(dice).unwrap();
    let file = files.get_mut(name).unwrap();
    let told: String = (0..dice.random_range(1..3)).map(|_| mutate(dice, file)).collect();
    announce(format!("in {name}, {told}"));
    let Ok(catalog) = Catalog::from_files(&files) else { return false };
    let content = Content(Arc::new(catalog));
    if dice.random_ratio(1, 8) {
        Game::new(&content, "Inga", content.classes.ids().next_back().unwrap(), 1)
            .advance_by(MINUTE);
    }
    let save = SAVES[1..].choose(dice).unwrap();
    play(dice, &content, save.as_bytes())
}

pub fn survive(seeds: Range<u64>, case: fn(&mut Pcg32, &dyn Fn(String)) -> bool) {
    let (count, (sender, cases)) = (seeds.clone().count(), mpsc::channel());
    let worker = thread::spawn(move || {
        let (mut played, mut panics) = (0, Vec::new());
        for seed in seeds {
            let last = std::cell::RefCell::new(String::new());
            let announce = |told: String| {
                last.replace(format!("seed {seed}: {told}"));
                sender.send(last.borrow().clone()).unwrap();
            };
            let mut dice = Pcg32::seed_from_u64(seed);
            match catch_unwind(AssertUnwindSafe(|| case(&mut dice, &announce))) {
                Ok(loaded) => played += usize::from(loaded),
                Err(_) => panics.push(last.take()),
            }
        }
        (played, panics)
    });
    let mut current = String::new();
    loop {
        match cases.recv_timeout(PATIENCE) {
            Ok(next) => current = next,
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("it hangs on {current}"),
            Err(mpsc::RecvTimeoutError::Disconnected) => break,
        }
    }
    let (played, panics) = worker.join().unwrap();
    assert!(panics.is_empty(), "it panics on\n{}", panics.join("\n"));
    assert!((count / 10..count * 9 / 10).contains(&played), "{played} of {count} were played");
}

#[test]
fn five_thousand_mutated_saves_cause_no_panic_or_hang() {
    survive(0..5000, try_save);
}

#[test]
fn five_thousand_mutated_content_files_cause_no_panic_or_hang() {
    survive(0..5000, try_content);
}
