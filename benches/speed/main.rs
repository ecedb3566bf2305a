//! Times the simulation and the screens on heroes that the autoplayer has raised.
//!
//! `cargo bench -- WORD` runs the rows whose names hold that word.

#[cfg(feature = "window")]
mod screens;
mod simulation;

use std::time::Duration;

use cpu_time::ThreadTime;
use skara_brae::{
    content::{Content, ContentSource, load},
    rules::{DAY, HOUR, Millis},
    sim::prelude::Snapshot,
    workbench::{Autoplayer, Style},
};

const RUNS: usize = 5;

fn is_wanted(name: &str) -> bool {
    std::env::args().skip(1).filter(|word| !word.starts_with('-')).all(|word| name.contains(&word))
}

/// The median CPU time of `work`, with what its last run returned.
fn time<T, R>(mut prepare: impl FnMut() -> T, mut work: impl FnMut(&mut T) -> R) -> (Duration, R) {
    let mut runs: Vec<_> = (0..RUNS)
        .map(|_| {
            let (mut subject, started) = (prepare(), ThreadTime::now());
            let result = work(&mut subject);
            (started.elapsed(), result)
        })
        .collect();
    runs.sort_by_key(|run| run.0);
    runs.swap_remove(RUNS / 2)
}

fn raise(content: &Content, class: &str, age: Millis) -> Snapshot {
    let class = content.find(class).expect("the class exists");
    let mut player = Autoplayer::new(content, "Isolde", class, 101, Style::Balanced);
    player.play_to(age);
    player.game.hero().snapshot()
}

fn main() {
    let content = load(ContentSource::BuiltIn).expect("the content is sound");
    for (class, age, stage) in
        [("mage", 2 * HOUR, "early"), ("mage", 14 * DAY, "late"), ("warrior", 14 * DAY, "late")]
    {
        let name = format!("{stage} {class}");
        let hero = std::cell::LazyCell::new(|| raise(&content, class, age));
        if is_wanted(&format!("{name} simulation")) {
            simulation::measure(&content, &name, &hero);
        }
        #[cfg(feature = "window")]
        if class == "mage" && is_wanted(&format!("{name} screens")) {
            screens::measure(&content, &name, &hero);
        }
    }
}
