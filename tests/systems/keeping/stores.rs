//! A store in memory that can be made to fail, and sessions on it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    io,
    rc::Rc,
    time::Duration,
};

use skara_brae::{
    save::{Save, SaveSlots, Session, Store},
    sim::prelude::Game,
};

use super::hamlet::{HAMLET, NOON};

#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// Writes to names that end so fail in this way.
    pub fault: Rc<Cell<Option<(&'static str, io::ErrorKind)>>>,
    /// In bytes of names and texts together, as a browser counts.
    pub quota: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn slots(&self) -> SaveSlots {
        SaveSlots::new(self.clone())
    }

    pub fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        self.files.borrow().clone()
    }

    pub fn ending_in(&self, end: &str) -> Vec<Vec<u8>> {
        self.contents()
            .into_iter()
            .filter(|(name, _)| name.ends_with(end))
            .map(|file| file.1)
            .collect()
    }

    /// Leaves only so many bytes free.
    pub fn fill_to(&self, free: usize) {
        self.quota.set(Some(size(&self.contents()) + free));
    }

    pub fn replace_hero(&self, key: &str, bytes: impl AsRef<[u8]>) {
        self.write(&format!("{key}.ron"), bytes.as_ref()).unwrap();
    }
}

fn size(files: &BTreeMap<String, Vec<u8>>) -> usize {
    files.iter().map(|(name, bytes)| name.len() + bytes.len()).sum()
}

impl Store for Memory {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.files.borrow().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.files.borrow().get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if let Some((_, kind)) = self.fault.get().filter(|(end, _)| name.ends_with(end)) {
            return Err(kind.into());
        }
        if let Some(quota) = self.quota.get() {
            let mut others = self.contents();
            others.remove(name);
            if size(&others) + name.len() + bytes.len() > quota {
                return Err(io::ErrorKind::StorageFull.into());
            }
        }
        self.files.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Begins to play a hero at noon.
pub fn sit_down(slots: &SaveSlots, game: Game) -> Session {
    Session::adopt(&HAMLET, slots, Save::new(game.hero().snapshot(), NOON), NOON)
}

pub fn reopen(slots: &SaveSlots, key: &str, wall: u64) -> Session {
    Session::open(&HAMLET, slots, key, wall).unwrap()
}

/// One frame that has all the time it needs.
pub fn catch_up(session: &mut Session, wall: u64) {
    assert_eq!(session.tick(wall, Duration::MAX), None);
}
