//! Where saves are kept: a folder, or the browser's storage.

use std::io;

/// Named texts. A write happens whole or not at all.
pub trait Store {
    fn names(&self) -> io::Result<Vec<String>>;
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Keeps other processes out until the value is dropped.
    fn lock(&self) -> io::Result<Option<std::fs::File>> {
        Ok(None)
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

    use crate::content::LARGEST_FILE;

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

    /// Leaves the old file or the new one, whole, whenever the process dies.
    pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            // A device or pipe is written to. Renaming over it would destroy it.
            return fs::write(path, bytes).map_err(naming(path));
        }
        let written = atomic_write_file::AtomicWriteFile::open(path).and_then(|mut file| {
            file.write_all(bytes)?;
            file.commit()
        });
        written.map_err(naming(path))
    }

    /// Whether a name is that of a hero's file in the making: `.NAME.` and six random letters.
    fn is_unfinished(name: &str) -> bool {
        name.starts_with(".hero-")
            && name.rsplit_once('.').is_some_and(|(target, random)| {
                random.len() == 6
                    && [".ron", ".backup", ".broken"].iter().any(|end| target.ends_with(end))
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
