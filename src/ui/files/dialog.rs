//! Asking the desktop for a file.

use std::{path::PathBuf, pin::Pin};

use rfd::{AsyncFileDialog, FileHandle};

/// How a file dialog ended.
pub enum Answer {
    /// The player chose this file.
    Chosen(PathBuf),
    /// The player closed it.
    Cancelled,
    /// It may never have been shown.
    Missing,
}

/// A dialog that is open.
pub type Asking = Pin<Box<dyn Future<Output = Answer>>>;

/// A way to ask the player for a file: the system's, or a test's.
pub trait FileDialog {
    /// Asks which file to import.
    fn open(&self) -> Asking;
    /// Asks where to export, and suggests a name.
    fn save(&self, file_name: &str) -> Asking;
}

pub struct SystemDialog;

impl FileDialog for SystemDialog {
    fn open(&self) -> Asking {
        answer(for_heroes().pick_file())
    }

    fn save(&self, file_name: &str) -> Asking {
        answer(for_heroes().set_file_name(file_name).save_file())
    }
}

fn for_heroes() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Skara Brae hero", &["ron"])
}

fn answer(chosen: impl Future<Output = Option<FileHandle>> + 'static) -> Asking {
    Box::pin(async {
        match chosen.await {
            Some(file) => Answer::Chosen(file.path().to_owned()),
            None if cfg!(any(windows, target_os = "macos")) => Answer::Cancelled,
            // With no portal and no zenity, rfd answers just as it does to Cancel.
            None => Answer::Missing,
        }
    })
}
