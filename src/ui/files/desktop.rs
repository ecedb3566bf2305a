//! Files on the desktop: by the system's dialog, from a folder, or dropped on the window.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
};

use bevy::tasks::{IoTaskPool, Task, TaskPool, futures::check_ready};
use egui::Context;

use super::{
    Answer, FileDialog, Transfer, file_name,
    folder::{Errand, FolderDialog, Outcome, write_new},
};
use crate::save::{read_file, write_file};

/// Until it is given a system's dialog, it asks for a folder.
#[derive(Default)]
pub struct Files {
    dialog: Option<Box<dyn FileDialog>>,
    /// Where the folder dialog starts.
    folder: PathBuf,
    asking: Vec<(Task<Answer>, Errand)>,
    fallback: Option<FolderDialog>,
    ended: VecDeque<Transfer>,
}

impl Files {
    pub fn new(dialog: impl FileDialog + 'static, folder: PathBuf) -> Self {
        Self { dialog: Some(Box::new(dialog)), folder, ..Self::default() }
    }

    pub fn import(&mut self) {
        self.begin(Errand::Import);
    }

    pub fn export(&mut self, hero: &str, bytes: Vec<u8>) {
        self.begin(Errand::Export { file: file_name(hero), bytes });
    }

    fn begin(&mut self, errand: Errand) {
        let Some(dialog) = &self.dialog else { return self.finish(errand, Answer::Missing) };
        let answer = match &errand {
            Errand::Import => dialog.open(),
            Errand::Export { file, .. } => dialog.save(file),
        };
        // An earlier dialog may still be open, and what is chosen there must count too.
        self.asking.push((IoTaskPool::get_or_init(TaskPool::new).spawn_local(answer), errand));
    }

    fn finish(&mut self, errand: Errand, answer: Answer) {
        match (answer, errand) {
            (Answer::Chosen(path), Errand::Import) => self.ended.push_back(read(&path)),
            (Answer::Chosen(path), Errand::Export { bytes, .. }) => {
                self.ended.push_back(exported(write_file(&path, &bytes).map(|()| path)));
            }
            (Answer::Missing, errand) => {
                self.fallback = Some(FolderDialog::new(errand, &self.folder));
            }
            (Answer::Cancelled, _) => {}
        }
    }

    pub fn poll(&mut self, ctx: &Context) -> Option<Transfer> {
        for (mut task, errand) in std::mem::take(&mut self.asking) {
            match check_ready(&mut task) {
                Some(answer) => self.finish(errand, answer),
                None => self.asking.push((task, errand)),
            }
        }
        for dropped in ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            self.fallback.take_if(|fallback| matches!(fallback.errand, Errand::Import));
            self.ended.push_back(read(dropped.path()));
        }
        self.ended.pop_front()
    }

    /// True while the folder dialog is up.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let Some(mut fallback) = self.fallback.take() else { return false };
        let outcome = fallback.show(ctx);
        self.folder = fallback.folder();
        match (outcome, &fallback.errand) {
            (Some(Outcome::Closed), _) => {}
            (Some(Outcome::Chosen(path)), Errand::Import) => self.ended.push_back(read(&path)),
            (Some(Outcome::Chosen(folder)), Errand::Export { file, bytes }) => {
                match exported(write_new(&folder, file, bytes)) {
                    // Another folder may do.
                    Transfer::Failed(fault) => self.fallback = Some(fallback.failed(fault)),
                    done => self.ended.push_back(done),
                }
            }
            (None, _) => self.fallback = Some(fallback),
        }
        true
    }
}

fn read(path: &Path) -> Transfer {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match read_file(path) {
        Ok(bytes) => Transfer::Read(name, bytes),
        Err(error) => Transfer::Failed(format!("Nothing was imported. {error}.")),
    }
}

fn exported(written: io::Result<PathBuf>) -> Transfer {
    match written {
        Ok(path) => Transfer::Exported(format!("Exported as {}.", path.display())),
        Err(error) => Transfer::Failed(format!("Nothing was exported. {error}.")),
    }
}
