//! Where saves are kept: a folder, or the browser's storage.

use std::io;

/// Named texts. A write happens whole or not at all.
pub trait Store {
    /// The name of every text, in any order.
    fn names(&self) -> io::Result<Vec<String>>;
    /// A missing name fails with [`io::ErrorKind::NotFound`].
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    /// Creates or replaces. Want of room fails with [`io::ErrorKind::StorageFull`].
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Deletes a text, and frees its room.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Replaces whatever is at `to`. It needs no room for a second copy.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from)?;
        match self.write(to, &bytes) {
            Err(error) if is_full(&error) => {
                // A store that refuses even this would not take the text back.
                self.write(from, b"")?;
                self.remove(from)?;
                self.write(to, &bytes).inspect_err(|_| _ = self.write(from, &bytes))
            }
            written => written.and_then(|()| self.remove(from)),
        }
    }
    /// Keeps other processes out until the value is dropped.
    fn lock(&self) -> io::Result<Option<std::fs::File>> {
        Ok(None)
    }
}

pub(super) fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

pub(super) fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, read_file, write_file};

#[cfg(not(target_arch = "wasm32"))]
mod folder {
    use std::{
        fs::{self, File},
        io::{self, Read, Write},
        path::{Path, PathBuf},
    };

    use crate::{content::LARGEST_FILE, save::names::Name};

    /// A folder of saves. It is made at the first write.
    pub struct Folder(pub PathBuf);

    fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
        move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
    }

    /// Reads just enough of an oversized file for the parser to refuse it.
    pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
            .map_err(naming(path))?;
        Ok(bytes)
    }

    /// Where a chain of symbolic links ends, even if nothing is there yet.
    fn target_of(path: &Path) -> io::Result<PathBuf> {
        // The system's own look reports a loop.
        super::if_found(fs::metadata(path))?;
        let mut path = path.to_owned();
        while let Ok(target) = fs::read_link(&path) {
            path.pop();
            path.push(target);
        }
        Ok(path)
    }

    /// Leaves the old file or the new one, whole, whenever the process dies.
    pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            // A device or pipe is written to. Renaming over it would destroy it.
            return fs::write(path, bytes).map_err(naming(path));
        }
        let written = target_of(path).and_then(|target| {
            let mut file = atomic_write_file::AtomicWriteFile::open(target)?;
            file.write_all(bytes)?;
            file.commit()
        });
        written.map_err(naming(path))
    }

    /// Whether a name is that of a hero's file in the making: `.NAME.` and six random letters.
    fn is_unfinished(name: &str) -> bool {
        name.starts_with(".hero-")
            && name.rsplit_once('.').is_some_and(|(target, random)| {
                random.len() == 6 && Name::parse(&target[1..]).is_some()
            })
    }

    impl super::Store for Folder {
        fn names(&self) -> io::Result<Vec<String>> {
            if !self.0.exists() {
                return Ok(Vec::new());
            }
            let entries = fs::read_dir(&self.0).map_err(naming(&self.0))?;
            entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
        }

        fn read(&self, name: &str) -> io::Result<Vec<u8>> {
            read_file(&self.0.join(name))
        }

        fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
            fs::create_dir_all(&self.0).map_err(naming(&self.0))?;
            write_file(&self.0.join(name), bytes)
        }

        fn remove(&self, name: &str) -> io::Result<()> {
            fs::remove_file(self.0.join(name)).map_err(naming(&self.0))
        }

        fn rename(&self, from: &str, to: &str) -> io::Result<()> {
            fs::rename(self.0.join(from), self.0.join(to)).map_err(naming(&self.0))
        }

        fn lock(&self) -> io::Result<Option<File>> {
            let file =
                fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join(".lock")));
            let file = file.and_then(|file| file.lock().map(|()| file)).map_err(naming(&self.0))?;
            // Every writer holds the lock, so whoever left these was killed.
            for name in self.names()?.iter().filter(|name| is_unfinished(name)) {
                self.remove(name).ok();
            }
            Ok(Some(file))
        }
    }
}
