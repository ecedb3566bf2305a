//! Asking the desktop for a file.

use std::{path::PathBuf, pin::Pin};

use rfd::{AsyncFileDialog, FileHandle};

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// It may never have been shown.
    Missing,
}

pub type Asking = Pin<Box<dyn Future<Output = Answer>>>;

pub trait FileDialog {
    fn open(&self) -> Asking;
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
