//! Ids that a save holds and the content no longer does.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use indexmap::IndexSet;
use serde::Serialize;

scoped_tls::scoped_thread_local!(static UNKNOWN_IDS: RefCell<UnknownIds>);

/// While these are lent, an unknown id is read as a place past the end of its table, and is
/// written back under its own name. Such an id must be sifted out before it reaches the game.
#[derive(Clone, Debug, Default)]
pub struct UnknownIds {
    keys: HashMap<&'static str, IndexSet<String>>,
    /// How many have been written, which shows whether a value holds any.
    sightings: usize,
}

impl UnknownIds {
    /// Runs `work` with these in scope, and keeps the unknown ids that it reads.
    pub fn lend<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let lent = RefCell::new(std::mem::take(self));
        let result = UNKNOWN_IDS.set(&lent, work);
        *self = lent.into_inner();
        result
    }

    /// Whether a value holds an unknown id. The catalog's ids and the unknown ones must both be lent.
    pub fn are_in(value: &impl Serialize) -> bool {
        let sightings = || UNKNOWN_IDS.with(|unknown| unknown.borrow().sightings);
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
        UNKNOWN_IDS.is_set()
    }

    /// The place of an unknown id, past the `known` ones of its kind.
    pub(super) fn admit(kind: &'static str, key: &str, known: usize) -> Option<usize> {
        let place = || {
            UNKNOWN_IDS.with(|unknown| {
                unknown.borrow_mut().keys.entry(kind).or_default().insert_full(key.to_owned()).0
            })
        };
        UNKNOWN_IDS.is_set().then(|| known + place()).filter(|&place| place <= u16::MAX.into())
    }

    pub(super) fn name(kind: &'static str, place: usize) -> Option<String> {
        let sight = |unknown: &RefCell<Self>| {
            let mut unknown = unknown.borrow_mut();
            unknown.sightings += 1;
            unknown.keys.get(kind)?.get_index(place).cloned()
        };
        UNKNOWN_IDS.is_set().then(|| UNKNOWN_IDS.with(sight))?
    }
}
