//! Makes room in a full store. A hero's live save comes before every spare copy.

use std::io;

use super::{
    SaveSlots,
    names::{Kind, Name},
    store::is_full,
};
use crate::content::Catalog;

impl SaveSlots {
    /// Writes, giving up as few spare copies as it takes. If that is in vain, they are put back.
    pub(super) fn put(&self, catalog: &Catalog, file: &str, bytes: &[u8]) -> io::Result<()> {
        let mut written = self.0.write(file, bytes);
        if !written.as_ref().is_err_and(is_full) {
            return written;
        }
        let mut given_up = Vec::new();
        for spare in self.spares(catalog)? {
            let Ok(held) = self.give_up(&spare) else { continue };
            given_up.push((spare, held));
            written = self.0.write(file, bytes);
            if !written.as_ref().is_err_and(is_full) {
                break;
            }
        }
        if written.is_err() {
            for (spare, held) in given_up.iter().rev() {
                self.0.write(&spare.to_string(), held).ok();
            }
        }
        written
    }

    /// Returns what it held.
    fn give_up(&self, spare: &Name) -> io::Result<Vec<u8>> {
        let file = spare.to_string();
        let held = self.0.read(&file)?;
        if spare.kind == Kind::Deleted {
            self.leave_mark(&spare.key)?;
        } else {
            // A store that refuses even this would not take the copy back.
            self.0.write(&file, b"")?;
            self.0.remove(&file)?;
        }
        Ok(held)
    }

    /// The least missed first. The copies of a hero who cannot be opened are never spare.
    fn spares(&self, catalog: &Catalog) -> io::Result<Vec<Name>> {
        let (mut spares, names) = (Vec::new(), self.names()?);
        for key in self.keys()? {
            let deleted = self.is_deleted(&key)?;
            if !deleted && self.load(catalog, &key).is_err() {
                continue;
            }
            let latest = self.backups(&key)?.first().map(|&(time, _)| time);
            for name in names.iter().filter(|name| name.key == key) {
                let worth = match name.kind {
                    Kind::Live => continue,
                    Kind::Broken(_) => (0, 0),
                    Kind::Backup(time) if deleted => (1, time),
                    Kind::Backup(time) if Some(time) != latest => (2, time),
                    Kind::Backup(time) => (3, time),
                    Kind::Deleted => (4, 0),
                };
                spares.push((worth, name.clone()));
            }
        }
        spares.sort_by_key(|&(worth, _)| worth);
        Ok(spares.into_iter().map(|(_, name)| name).collect())
    }
}
