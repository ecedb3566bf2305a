//! The names of a hero's files. Keys are generated, so a hero's own name never reaches one.

use std::fmt;

#[derive(Clone)]
pub(super) struct Name {
    pub key: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Live,
    /// With the time at which it was made.
    Backup(u64),
    /// With a hash of its contents, so that it never replaces a different one.
    Broken(u64),
    /// Its name is no longer than the live one, so that a full store can still delete.
    Deleted,
}

impl Kind {
    pub fn broken(bytes: &[u8]) -> Self {
        Self::Broken(xxhash_rust::xxh3::xxh3_64(bytes))
    }

    pub fn of(self, key: &str) -> String {
        match self {
            Self::Live => format!("{key}.ron"),
            Self::Backup(time) => format!("{key}.{time}.backup"),
            Self::Broken(hash) => format!("{key}.{hash:016x}.broken"),
            Self::Deleted => format!("{key}.del"),
        }
    }
}

impl Name {
    pub fn parse(file: &str) -> Option<Self> {
        let (stem, ending) = file.rsplit_once('.').filter(|_| !file.starts_with('.'))?;
        let (key, kind) = match (ending, stem.rsplit_once('.')) {
            ("ron", _) => (stem, Kind::Live),
            ("del", _) => (stem, Kind::Deleted),
            ("backup", Some((key, time))) => (key, Kind::Backup(time.parse().ok()?)),
            ("broken", Some((key, hash))) => {
                (key, Kind::Broken(u64::from_str_radix(hash, 16).ok()?))
            }
            _ => return None,
        };
        Some(Self { key: key.to_owned(), kind })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.kind.of(&self.key))
    }
}
