//! What every test needs: the shipped content, and heroes to try it on.

use std::sync::LazyLock;

use skara_brae::{
    content::{Content, ContentSource, Entry, Id, load},
    save::state_hash,
    sim::prelude::{Game, Snapshot},
};

pub static CONTENT: LazyLock<Content> =
    LazyLock::new(|| load(ContentSource::BuiltIn).expect("the shipped content is sound"));

pub fn id<T: Entry>(key: &str) -> Id<T> {
    CONTENT.find(key).unwrap_or_else(|| panic!("there is no {} \"{key}\"", T::KIND))
}

pub fn newcomer(class: &str, seed: u64) -> Game {
    Game::new(&CONTENT, "Isolde", id(class), seed)
}

/// The same hero, with some of their saved state changed.
pub fn edited(game: Game, edit: impl FnOnce(&mut Snapshot)) -> Game {
    let mut hero = game.hero().snapshot();
    edit(&mut hero);
    Game::restore(game.content(), hero)
}

pub fn hash(game: &Game) -> String {
    let hero = game.hero().snapshot();
    state_hash(game.content(), &hero)
}
