//! The shipped content with `tests/fixtures/yard` added, whose abilities need no roll.

use std::sync::{Arc, LazyLock};

use bevy::prelude::Command;
use serde::de::DeserializeOwned;

use crate::{
    keeping::hamlet::{files_in, in_repository},
    play::prepared::*,
};

pub static YARD: LazyLock<Content> = LazyLock::new(|| {
    let mut files = files_in(&in_repository("assets"));
    files.extend(files_in(&in_repository("tests/fixtures/yard")));
    Content(Arc::new(Catalog::from_files(&files).unwrap_or_else(|faults| panic!("{faults}"))))
});

/// One of the yard's own entries.
pub fn y<T: Entry>(key: &str) -> Id<T> {
    YARD.find(&format!("y_{key}")).unwrap_or_else(|| panic!("the yard has no {key}"))
}

pub fn written<T: DeserializeOwned>(text: &str) -> T {
    YARD.with_ids(|| parse("a test", text.as_bytes())).unwrap()
}

/// A hero of no skill, who follows these lines.
pub fn novice(lines: &str) -> Game {
    let mut game = Game::new(&YARD, "Isolde", y("novice"), 1);
    game.ask(CombatIntent::SetTactics(written(&format!("[{lines}]"))));
    game
}

/// In the first round of a fight, with nobody surprised.
pub fn against(mut game: Game, foes: &[&str]) -> Game {
    stage_fight(game.world_mut(), y(foes[0]));
    let group = foes.iter().map(|key| y(key)).collect();
    SeatFoes { group, added: 0 }.apply(game.world_mut());
    game.freeze();
    game
}

pub fn bout(lines: &str, foes: &[&str]) -> Game {
    against(novice(lines), foes)
}

/// The hits that an effect of power 100 comes to, from a novice or a monster of grade 0.
pub fn might() -> u64 {
    YARD.rules.combat.might(0).into()
}

pub fn lost(game: &Game, seat: usize) -> u64 {
    let hits = game.hero().fighters[seat].hits.0;
    (hits.max() - hits.current()).into()
}

pub fn stacks(game: &Game, seat: usize, status: &str) -> u8 {
    game.hero().fighters[seat].effects.stacks(y(status))
}

/// The names of the abilities that a seat used in a round.
pub fn used_by(seat: usize, events: &[CombatEvent]) -> Vec<&'static str> {
    let name = |event: &CombatEvent| match *event {
        CombatEvent::Performed { by, ability } if by.seat == seat => Some(&*YARD[ability].name),
        _ => None,
    };
    events.iter().filter_map(name).collect()
}

/// Plays a round, and returns the damage that each seat took in it.
pub fn damage_in_round(game: &mut Game) -> [u64; SEATS] {
    game.round();
    game.hero().round.damage
}
