//! Ids that a save holds and the content no longer does.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use indexmap::IndexSet;
use serde::Serialize;

scoped_tls::scoped_thread_local!(static GHOSTS: RefCell<Ghosts>);

/// While these are lent, an unknown id is read as a place past the end of its table, and is
/// written back under its own name. Such an id must be sifted out before it reaches the game.
#[derive(Clone, Debug, Default)]
pub struct Ghosts {
    keys: HashMap<&'static str, IndexSet<String>>,
    /// How many have been written, which shows whether a value holds any.
    sightings: usize,
}

impl Ghosts {
    pub fn lend<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let lent = RefCell::new(std::mem::take(self));
        let result = GHOSTS.set(&lent, work);
        *self = lent.into_inner();
        result
    }

    /// Whether a value holds an unknown id. Ids and ghosts must both be in scope.
    pub fn haunt(value: &impl Serialize) -> bool {
        let sightings = || GHOSTS.with(|ghosts| ghosts.borrow().sightings);
        let before = sightings();
        ron::to_string(value).is_err() || sightings() > before
    }

    /// Each as its kind and id.
    pub fn list(&self) -> BTreeSet<String> {
        self.keys
            .iter()
            .flat_map(|(kind, keys)| keys.iter().map(move |key| format!("{kind} \"{key}\"")))
            .collect()
    }

    pub(super) fn are_admitted() -> bool {
        GHOSTS.is_set()
    }

    /// The place of an unknown id, past the `known` ones of its kind.
    pub(super) fn admit(kind: &'static str, key: &str, known: usize) -> Option<usize> {
        let place = || {
            GHOSTS.with(|ghosts| {
                ghosts.borrow_mut().keys.entry(kind).or_default().insert_full(key.to_owned()).0
            })
        };
        GHOSTS.is_set().then(|| known + place()).filter(|&place| place <= u16::MAX.into())
    }

    pub(super) fn name(kind: &'static str, place: usize) -> String {
        GHOSTS.with(|ghosts| {
            let mut ghosts = ghosts.borrow_mut();
            ghosts.sightings += 1;
            ghosts.keys[kind][place].clone()
        })
    }
}
