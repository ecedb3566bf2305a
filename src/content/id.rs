//! Typed ids. In a file an id is a string; in memory it is an index into the catalog.
//!
//! Serde cannot pass context to a derived impl, so [`Names::lend`] puts the names in scope for the
//! length of one call. In return, a dangling id is reported by the parser, with its line.

use std::{collections::HashMap, fmt, hash::Hash, marker::PhantomData, ops::Index, sync::Arc};

use indexmap::IndexSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::UnknownIds;

scoped_tls::scoped_thread_local!(static NAMES: Names);

/// Something that the catalog holds a table of.
pub trait Entry {
    /// What to call one in a message.
    const KIND: &'static str;
}

/// The place of a `T` in the catalog.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(super) fn at(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    /// Its place in its table, from 0. It can change when the content does.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

// Derives would demand these traits of `T`.
impl<T> Copy for Id<T> {}
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Eq for Id<T> {}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}
impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
impl<T> Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
impl<T: Entry> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} #{}", T::KIND, self.0)
    }
}

/// Outside [`Catalog::with_ids`](super::Catalog::with_ids), and for an id of other content, it fails.
impl<T: Entry> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let written =
            Names::in_scope(|names| match self.index().checked_sub(names.count(T::KIND)) {
                None => Some(out.serialize_str(names.key(*self))),
                Some(place) => UnknownIds::name(T::KIND, place).map(|key| out.serialize_str(&key)),
            });
        written.map_err(ser::Error::custom)?.unwrap_or_else(|| {
            Err(ser::Error::custom(format_args!("{self:?} is not in this catalog")))
        })
    }
}

impl<'de, T: Entry> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let key = String::deserialize(input)?;
        let unknown_id = |names: &Names| {
            UnknownIds::admit(T::KIND, key.trim(), names.count(T::KIND)).map(Id::at)
        };
        Names::in_scope(|names| names.find(key.trim()).or_else(|| unknown_id(names)))
            .map_err(de::Error::custom)?
            .ok_or_else(|| {
                de::Error::custom(format_args!("there is no {} with the id \"{key}\"", T::KIND))
            })
    }
}

/// Every id's string form.
#[derive(Debug, Default)]
pub(super) struct Names {
    keys: HashMap<&'static str, IndexSet<String>>,
    pub grades: usize,
}

impl Names {
    /// Adds the next id of a kind.
    pub fn declare(&mut self, kind: &'static str, key: &str) -> Result<(), String> {
        let keys = self.keys.entry(kind).or_default();
        if keys.len() >= u16::MAX.into() {
            Err(format!("there can be at most {} of the kind \"{kind}\"", u16::MAX))
        } else if keys.insert(key.to_owned()) {
            Ok(())
        } else {
            Err(format!("another {kind} already has this id"))
        }
    }

    pub fn find<T: Entry>(&self, key: &str) -> Option<Id<T>> {
        self.keys.get(T::KIND)?.get_index_of(key).map(Id::at)
    }

    fn count(&self, kind: &str) -> usize {
        self.keys.get(kind).map_or(0, IndexSet::len)
    }

    pub fn key<T: Entry>(&self, id: Id<T>) -> &str {
        &self.keys[T::KIND][id.index()]
    }

    /// Runs `work`, in which ids can be read and written.
    pub fn lend<R>(&self, work: impl FnOnce() -> R) -> R {
        NAMES.set(self, work)
    }

    /// Runs `work` on the names that have been lent.
    pub fn in_scope<R>(work: impl FnOnce(&Self) -> R) -> Result<R, &'static str> {
        NAMES
            .is_set()
            .then(|| NAMES.with(work))
            .ok_or("ids are read and written inside `Catalog::with_ids`")
    }
}

/// All the entries of one kind, in the order of their files. A clone shares them.
#[derive(Debug)]
pub struct Table<T> {
    entries: Arc<[T]>,
    files: Arc<[String]>,
    /// Entries past this are reserved: they can be named, but are not gone through.
    listed: usize,
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self { entries: self.entries.clone(), files: self.files.clone(), listed: self.listed }
    }
}

/// From each entry and its file.
impl<'a, T> FromIterator<(T, &'a str)> for Table<T> {
    fn from_iter<I: IntoIterator<Item = (T, &'a str)>>(entries: I) -> Self {
        let (entries, files): (Vec<_>, Vec<_>) =
            entries.into_iter().map(|(entry, file)| (entry, file.to_owned())).unzip();
        Self { listed: entries.len(), entries: entries.into(), files: files.into() }
    }
}

impl<T: Clone> Table<T> {
    pub(super) fn reserve(&mut self, blanks: Vec<T>) {
        self.entries = self.entries.iter().cloned().chain(blanks).collect();
    }

    pub(super) fn replace(&mut self, id: Id<T>, entry: T) {
        Arc::make_mut(&mut self.entries)[id.index()] = entry;
    }

    pub(super) fn show_reserved(&mut self, shown: bool) {
        self.listed = if shown { self.entries.len() } else { self.files.len() };
    }
}

impl<T> Table<T> {
    /// With the reserved ones.
    pub fn all_ids(&self) -> impl Iterator<Item = Id<T>> + use<T> {
        (0..self.entries.len()).map(Id::at)
    }

    /// The file that defines an entry.
    pub fn file(&self, id: Id<T>) -> &str {
        &self.files[id.index()]
    }

    /// The id of each entry in order, without the reserved ones.
    pub fn ids(
        &self,
    ) -> impl DoubleEndedIterator<Item = Id<T>> + ExactSizeIterator + Clone + use<T> {
        (0..self.listed).map(Id::at)
    }

    /// Each entry with its id, without the reserved ones.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &T)> + ExactSizeIterator + Clone {
        self.ids().zip(self.entries.iter())
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.entries[id.index()]
    }
}
