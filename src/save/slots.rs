//! All of a player's heroes, with their dated backups.

use std::{cmp::Reverse, collections::BTreeSet, io, rc::Rc};

use bevy::asset::uuid::Uuid;

use super::{
    Save, SaveError, Store,
    names::{Kind, Name},
    store::{if_found, is_full},
};
use crate::{
    content::{Catalog, Class, Id},
    rules::{HOUR, Millis},
};

const SETTINGS: &str = "settings";
const BACKUPS_KEPT: usize = 5;
const BACKUP_INTERVAL: Millis = 6 * HOUR;

/// Each hero has a key, under which are their save and its copies.
#[derive(Clone)]
pub struct SaveSlots(pub(super) Rc<dyn Store>);

/// One hero in the store, whether or not their save can be read.
pub struct Listing {
    /// What [`SaveSlots`] knows the hero by.
    pub key: String,
    /// Whether the hero is set aside, and must be brought back to be played.
    pub deleted: bool,
    /// Who they are, or why the save cannot be read.
    pub summary: Result<Summary, SaveError>,
    /// Those that can be read, newest first.
    pub backups: Vec<Backup>,
}

/// Enough of a save to choose it from a list.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Tells this hero from every other.
    pub id: Uuid,
    /// The hero's own name.
    pub name: String,
    /// A stand-in, if the content has lost theirs.
    pub class: Id<Class>,
    /// The level when it was saved.
    pub level: u16,
    /// Whether the hero may be changed by a tweak.
    pub playtest: bool,
    /// When it was written, in milliseconds since 1970.
    pub saved_at: u64,
}

/// An earlier copy of a hero's save.
pub struct Backup {
    /// The name to give to [`SaveSlots::restore`].
    pub file: String,
    /// The hero as they were then.
    pub summary: Summary,
}

impl SaveSlots {
    /// The heroes in a store. Clones share it.
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Rc::new(store))
    }

    pub(super) fn names(&self) -> io::Result<Vec<Name>> {
        Ok(self.0.names()?.iter().filter_map(|file| Name::parse(file)).collect())
    }

    pub(super) fn keys(&self) -> io::Result<BTreeSet<String>> {
        Ok(self.names()?.into_iter().map(|name| name.key).collect())
    }

    /// The live save, or why there is none.
    pub(super) fn stored(&self, key: &str) -> Result<Vec<u8>, SaveError> {
        match if_found(self.0.read(&Kind::Live.of(key)))? {
            Some(bytes) => Ok(bytes),
            None if self.is_deleted(key)? => Err(SaveError::Deleted),
            None => Err(SaveError::Missing),
        }
    }

    /// Reads a hero's live save, without becoming its writer.
    pub fn load(&self, catalog: &Catalog, key: &str) -> Result<Save, SaveError> {
        Save::read(catalog, &Kind::Live.of(key), &self.stored(key)?)
    }

    /// Newest first, with those that cannot be read before them all.
    pub fn list(&self, catalog: &Catalog) -> io::Result<Vec<Listing>> {
        self.listings(catalog, false)
    }

    pub(super) fn listings(&self, catalog: &Catalog, deleted: bool) -> io::Result<Vec<Listing>> {
        let summary = |file: &str| {
            let bytes = if_found(self.0.read(file))?.filter(|bytes| !(deleted && bytes.is_empty()));
            let Save { id, hero, saved_at, .. } =
                Save::read(catalog, file, &bytes.ok_or(SaveError::Missing)?)?;
            Ok(Summary {
                id,
                name: hero.identity.name,
                class: hero.identity.class,
                level: hero.career.level,
                playtest: hero.identity.playtest,
                saved_at,
            })
        };
        let (mut listings, kind) = (Vec::new(), if deleted { Kind::Deleted } else { Kind::Live });
        for key in self.keys()? {
            if self.is_deleted(&key)? != deleted {
                continue;
            }
            let readable =
                |(_, file): (u64, String)| Some(Backup { summary: summary(&file).ok()?, file });
            let backups: Vec<_> = self.backups(&key)?.into_iter().filter_map(readable).collect();
            let summary = summary(&kind.of(&key));
            if !(matches!(summary, Err(SaveError::Missing)) && backups.is_empty()) {
                listings.push(Listing { key, deleted, summary, backups });
            }
        }
        listings.sort_by_key(|listing| {
            Reverse(listing.summary.as_ref().map_or(u64::MAX, |summary| summary.saved_at))
        });
        Ok(listings)
    }

    /// With their times, newest first.
    pub(super) fn backups(&self, key: &str) -> io::Result<Vec<(u64, String)>> {
        let dated = |name: Name| match name.kind {
            Kind::Backup(time) if name.key == key => Some((time, name.to_string())),
            _ => None,
        };
        let mut backups: Vec<_> = self.names()?.into_iter().filter_map(dated).collect();
        backups.sort_by_key(|&(time, _)| Reverse(time));
        Ok(backups)
    }

    pub(super) fn fresh_key(&self, wall: u64) -> String {
        let taken = self.0.names().unwrap_or_default();
        let mut keys = (wall..).map(|number| format!("hero-{number}"));
        keys.find(|key| !taken.iter().any(|name| name.starts_with(key)))
            .expect("numbers outlast files")
    }

    /// Keeps a copy of a sound save, unless there is a recent one.
    pub(super) fn back_up(&self, key: &str, bytes: &[u8], wall: u64) -> io::Result<()> {
        let mut backups = self.backups(key)?;
        if backups.iter().any(|&(time, _)| time.abs_diff(wall) < BACKUP_INTERVAL) {
            return Ok(());
        }
        self.0.write(&Kind::Backup(wall).of(key), bytes)?;
        // By distance, or those dated by a fast clock would crowd out the real ones for years.
        backups.sort_by_key(|&(time, _)| time.abs_diff(wall));
        backups
            .drain(backups.len().min(BACKUPS_KEPT - 1)..)
            .try_for_each(|(_, file)| self.0.remove(&file))
    }

    /// Puts a backup in the hero's place. What was there becomes a backup, or is kept aside if broken.
    pub fn restore(
        &self,
        catalog: &Catalog,
        key: &str,
        backup: &str,
        wall: u64,
    ) -> Result<(), SaveError> {
        let _lock = self.0.lock()?;
        let (file, bytes) = (Kind::Live.of(key), self.0.read(backup)?);
        Save::read(catalog, backup, &bytes)?;
        let displaced = match self.stored(key) {
            Err(SaveError::Missing) => return Ok(self.promote(backup, &file, &bytes)?),
            stored => stored?,
        };
        let kind = match Save::read(catalog, &file, &displaced) {
            Ok(_) => Kind::Backup(wall),
            Err(SaveError::Broken(_)) => Kind::broken(&displaced),
            Err(other) => return Err(other),
        };
        match self.0.write(&kind.of(key), &displaced) {
            Err(error) if is_full(&error) => {}
            kept => return Ok(kept.and_then(|()| self.promote(backup, &file, &bytes))?),
        }
        // With no room for a third copy, the two change places.
        self.0.rename(backup, &file)?;
        if matches!(kind, Kind::Broken(_)) {
            self.0.write(&kind.of(key), &displaced).ok();
        } else if let Err(error) = self.put(catalog, &kind.of(key), &displaced) {
            self.0.write(&file, &displaced)?;
            self.0.write(backup, &bytes)?;
            return Err(error.into());
        }
        Ok(())
    }

    /// Copies a backup to the live save, or moves it there if there is no room for both.
    fn promote(&self, backup: &str, file: &str, bytes: &[u8]) -> io::Result<()> {
        match self.0.write(file, bytes) {
            Err(error) if is_full(&error) => self.0.rename(backup, file),
            written => written,
        }
    }

    /// Adds a save as a new hero, wholly or not at all, and returns its key.
    pub fn import(
        &self,
        catalog: &Catalog,
        file: &str,
        bytes: &[u8],
        wall: u64,
    ) -> Result<String, SaveError> {
        let mut save = Save::read(catalog, file, bytes)?;
        let _lock = self.0.lock()?;
        // A hero who moves house stays the same hero. A copy beside the original is another.
        let mut heroes = self.list(catalog)?.into_iter().filter_map(|hero| hero.summary.ok());
        if heroes.any(|hero| hero.id == save.id) {
            save.id = Uuid::new_v4();
        }
        let key = self.fresh_key(wall);
        self.put(catalog, &Kind::Live.of(&key), save.to_text(catalog).as_bytes())?;
        Ok(key)
    }

    /// The player's settings as they were kept. It fails if there are none yet.
    pub fn settings(&self) -> io::Result<Vec<u8>> {
        self.0.read(SETTINGS)
    }

    /// Replaces the settings, which all heroes share.
    pub fn keep_settings(&self, text: &str) -> io::Result<()> {
        self.0.write(SETTINGS, text.as_bytes())
    }

    /// The save exactly as it is kept, sound or not.
    pub fn export(&self, key: &str) -> io::Result<Vec<u8>> {
        let kind = if self.is_deleted(key)? { Kind::Deleted } else { Kind::Live };
        self.0.read(&kind.of(key))
    }
}
