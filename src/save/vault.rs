//! All of a player's heroes, with their dated backups.

use std::{cmp::Reverse, io, rc::Rc};

use super::{Save, SaveError, Store};
use crate::{
    content::{Catalog, Class, Id},
    rules::{HOUR, Millis},
};

const SETTINGS: &str = "settings";
const BACKUPS_KEPT: usize = 5;
const BACKUP_INTERVAL: Millis = 6 * HOUR;

/// A hero is `KEY.ron`. Beside it are `KEY.TIME.backup` and, if it was ever damaged, `KEY.HASH.broken`.
/// Keys are generated, so a hero's name never reaches a file's.
#[derive(Clone)]
pub struct Vault(pub(super) Rc<dyn Store>);

pub struct Listing {
    pub key: String,
    pub summary: Result<Summary, SaveError>,
    /// Those that can be read, newest first.
    pub backups: Vec<Backup>,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub name: String,
    pub class: Id<Class>,
    pub level: u16,
    pub playtest: bool,
    pub saved_at: u64,
}

pub struct Backup {
    pub file: String,
    pub summary: Summary,
}

impl Vault {
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Rc::new(store))
    }

    pub(super) fn file_of(key: &str) -> String {
        format!("{key}.ron")
    }

    pub fn read(&self, catalog: &Catalog, file: &str) -> Result<Save, SaveError> {
        Save::read(catalog, file, &self.0.read(file)?)
    }

    pub fn load(&self, catalog: &Catalog, key: &str) -> Result<Save, SaveError> {
        self.read(catalog, &Self::file_of(key))
    }

    /// Newest first, with those that cannot be read before them all.
    pub fn list(&self, catalog: &Catalog) -> io::Result<Vec<Listing>> {
        let summary = |file: &str| {
            let Save { hero, saved_at, .. } = self.read(catalog, file)?;
            Ok(Summary {
                name: hero.identity.name,
                class: hero.identity.class,
                level: hero.career.level,
                playtest: hero.identity.playtest,
                saved_at,
            })
        };
        let mut listings = Vec::new();
        for file in self.0.names()? {
            let Some(key) = file.strip_suffix(".ron").filter(|key| !key.starts_with('.')) else {
                continue;
            };
            let readable =
                |(_, file): (u64, String)| Some(Backup { summary: summary(&file).ok()?, file });
            let backups = self.backups(key)?.into_iter().filter_map(readable).collect();
            listings.push(Listing { key: key.to_owned(), summary: summary(&file), backups });
        }
        listings.sort_by_key(|listing| {
            Reverse(listing.summary.as_ref().map_or(u64::MAX, |summary| summary.saved_at))
        });
        Ok(listings)
    }

    /// With their times, newest first.
    fn backups(&self, key: &str) -> io::Result<Vec<(u64, String)>> {
        let time_of = |file: &str| {
            file.strip_prefix(key)?.strip_prefix('.')?.strip_suffix(".backup")?.parse().ok()
        };
        let mut backups: Vec<_> =
            self.0.names()?.into_iter().filter_map(|file| Some((time_of(&file)?, file))).collect();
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
        self.0.write(&format!("{key}.{wall}.backup"), bytes)?;
        // By distance, or those dated by a fast clock would crowd out the real ones for years.
        backups.sort_by_key(|&(time, _)| time.abs_diff(wall));
        backups
            .drain(backups.len().min(BACKUPS_KEPT - 1)..)
            .try_for_each(|(_, file)| self.0.remove(&file))
    }

    /// The copy is named by its contents, so it never replaces a different one.
    pub(super) fn keep_broken(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(&format!("{key}.{:016x}.broken", xxhash_rust::xxh3::xxh3_64(bytes)), bytes)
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
        let (file, bytes) = (Self::file_of(key), self.0.read(backup)?);
        Save::read(catalog, backup, &bytes)?;
        let displaced = self.0.read(&file)?;
        match Save::read(catalog, &file, &displaced) {
            Ok(_) => self.0.write(&format!("{key}.{wall}.backup"), &displaced)?,
            Err(SaveError::Broken(_)) => self.keep_broken(key, &displaced)?,
            Err(other) => return Err(other),
        }
        Ok(self.0.write(&file, &bytes)?)
    }

    /// Adds a save as a new hero, wholly or not at all, and returns its key.
    pub fn import(
        &self,
        catalog: &Catalog,
        file: &str,
        bytes: &[u8],
        wall: u64,
    ) -> Result<String, SaveError> {
        let text = Save::read(catalog, file, bytes)?.to_text(catalog);
        let _lock = self.0.lock()?;
        let key = self.fresh_key(wall);
        self.0.write(&Self::file_of(&key), text.as_bytes())?;
        Ok(key)
    }

    pub fn settings(&self) -> io::Result<Vec<u8>> {
        self.0.read(SETTINGS)
    }

    pub fn keep_settings(&self, text: &str) -> io::Result<()> {
        self.0.write(SETTINGS, text.as_bytes())
    }

    /// The save exactly as it is kept, sound or not.
    pub fn export(&self, key: &str) -> io::Result<Vec<u8>> {
        self.0.read(&Self::file_of(key))
    }

    pub fn delete(&self, key: &str) -> io::Result<()> {
        self.0.remove(&Self::file_of(key))?;
        self.backups(key)?.iter().try_for_each(|(_, file)| self.0.remove(file))
    }
}
