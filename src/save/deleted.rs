//! Deleting a hero, and bringing one back.

use std::io;

use super::{Listing, SaveSlots, names::Kind, store::if_found};
use crate::content::Catalog;

impl SaveSlots {
    /// Sets the hero aside with their backups. Whoever has them open learns so on their next save.
    pub fn delete(&self, key: &str) -> io::Result<()> {
        let _lock = self.0.lock()?;
        let moved = if_found(self.0.rename(&Kind::Live.of(key), &Kind::Deleted.of(key)))?;
        if moved.is_none() && !self.is_deleted(key)? {
            self.leave_mark(key)?;
        }
        Ok(())
    }

    /// Those that can be brought back, newest first.
    pub fn deleted(&self, catalog: &Catalog) -> io::Result<Vec<Listing>> {
        self.listings(catalog, true)
    }

    /// Undoes [`Self::delete`]. It fails for a hero who was deleted for good.
    pub fn bring_back(&self, key: &str) -> io::Result<()> {
        let (_lock, file) = (self.0.lock()?, Kind::Deleted.of(key));
        if !self.is_deleted(key)? {
            Ok(())
        } else if !self.0.read(&file)?.is_empty() {
            self.0.rename(&file, &Kind::Live.of(key))
        } else if !self.backups(key)?.is_empty() {
            self.0.remove(&file)
        } else {
            Err(io::Error::other("this hero has been deleted for good"))
        }
    }

    /// Only a hero who is already deleted is touched.
    pub fn delete_for_good(&self, key: &str) -> io::Result<()> {
        let _lock = self.0.lock()?;
        if !self.is_deleted(key)? {
            return Err(io::Error::other("this hero has been brought back, and is left alone"));
        }
        for name in self.names()? {
            if name.key == key && name.kind != Kind::Deleted {
                self.0.remove(&name.to_string())?;
            }
        }
        self.leave_mark(key)
    }

    /// An empty file, by which a tab that still has the hero open tells deletion from loss.
    pub(super) fn leave_mark(&self, key: &str) -> io::Result<()> {
        let file = Kind::Deleted.of(key);
        if_found(self.0.remove(&file))?;
        self.0.write(&file, b"")
    }

    pub(super) fn is_deleted(&self, key: &str) -> io::Result<bool> {
        let names = self.0.names()?;
        Ok(names.contains(&Kind::Deleted.of(key)) && !names.contains(&Kind::Live.of(key)))
    }
}
