//! Export to a folder and import from it, for a desktop that has no file dialog.

use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
};

use egui::{Context, TextEdit, Ui};

use crate::{
    save::write_file,
    ui::{
        icon,
        theme::{GOLD, WARN},
        widgets::{Button, dialog, grid, heading, quiet, small, text},
    },
};

const MOST_LISTED: usize = 50;

pub(super) enum Errand {
    Import,
    Export { file: String, bytes: Vec<u8> },
}

pub(super) enum Outcome {
    /// The file to import, or the folder to export to.
    Chosen(PathBuf),
    Closed,
}

pub(super) struct FolderDialog {
    pub errand: Errand,
    typed: String,
    saves: io::Result<Vec<PathBuf>>,
    fault: Option<String>,
}

/// Where a player would look for a file that nobody asked them about.
pub fn downloads() -> PathBuf {
    let known = [dirs::download_dir(), dirs::home_dir()];
    known.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_else(std::env::temp_dir)
}

/// Writes under `file`, or a numbered name if that is taken, and returns the path.
pub fn write_new(folder: &Path, file: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let stem = file.trim_end_matches(".ron");
    let mut names = [file.to_owned()].into_iter().chain((2..).map(|n| format!("{stem}-{n}.ron")));
    let free = names.find(|name| folder.join(name).symlink_metadata().is_err());
    let path = folder.join(free.expect("numbers outlast files"));
    write_file(&path, bytes).map(|()| path)
}

/// Newest first.
fn saves_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut saves: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect();
    saves.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    saves.truncate(MOST_LISTED);
    Ok(saves)
}

impl FolderDialog {
    pub fn new(errand: Errand, folder: &Path) -> Self {
        Self { errand, typed: folder.display().to_string(), saves: saves_in(folder), fault: None }
    }

    pub fn failed(self, fault: String) -> Self {
        Self { fault: Some(fault), ..self }
    }

    pub fn folder(&self) -> PathBuf {
        match (self.typed.strip_prefix("~/"), dirs::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.typed.clone().into(),
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Outcome> {
        let exporting = matches!(self.errand, Errand::Export { .. });
        let (folder, mut picked, mut pressed) = (self.folder(), None, None);
        let refusal = (!folder.is_dir()).then(|| "No such folder".to_owned());
        let buttons = |ui: &mut Ui| {
            let export = (Button::primary("Export here").refused(refusal), Outcome::Chosen(folder));
            let offered = exporting
                .then_some(export)
                .into_iter()
                .chain([(Button::new("Cancel"), Outcome::Closed)]);
            grid(ui, 1 + usize::from(exporting), offered, |ui, (button, outcome)| {
                if button.show(ui) {
                    pressed = Some(outcome);
                }
            });
        };
        let dismissed = dialog(ctx, "folder", |ui| picked = self.contents(ui, exporting), buttons);
        picked.map(Outcome::Chosen).or(pressed).or(dismissed.then_some(Outcome::Closed))
    }

    /// Returns the save that was pressed.
    fn contents(&mut self, ui: &mut Ui, exporting: bool) -> Option<PathBuf> {
        let name = if exporting { "Export to a folder" } else { "Import from a folder" };
        heading(ui, icon::SAVE, GOLD, name, "");
        ui.label(text(
            "The file dialog was closed, or this system has none. It needs an XDG desktop portal or zenity.",
        ));
        let label = ui.label(quiet("Folder"));
        let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(8);
        if ui.add(field).labelled_by(label.id).changed() {
            (self.saves, self.fault) = (saves_in(&self.folder()), None);
        }
        if let Some(fault) = &self.fault {
            ui.label(small(fault).color(WARN));
        }
        if exporting {
            ui.label(quiet("No file there is replaced."));
            return None;
        }
        ui.label(quiet("Or drop a save on this window."));
        let mut picked = None;
        match &self.saves {
            Err(error) => _ = ui.label(small(format!("It cannot be read: {error}.")).color(WARN)),
            Ok(saves) if saves.is_empty() => _ = ui.label(small("There is no .ron file in it.")),
            Ok(saves) => {
                for path in saves {
                    if Button::new(path.file_name().unwrap_or_default().display()).show(ui) {
                        picked = Some(path.clone());
                    }
                }
            }
        }
        picked
    }
}
