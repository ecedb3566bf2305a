//! The saved heroes: playing, exporting, restoring and deleting one.

use egui::{Key, Ui};

use super::Title;
use crate::{
    content::Catalog,
    save::{Listing, SaveError, Session, Summary},
    ui::{files::Files, theme::*, widgets::*, *},
};

/// A dialog about the hero at an index.
#[derive(Clone, Copy)]
pub enum Managed {
    Backups(usize),
    Deleting(usize),
}

enum Choice {
    Play(usize),
    Export(usize),
    Manage(Option<Managed>),
    Restore(usize, usize),
    Delete(usize),
}

fn name_of(hero: &Listing) -> &str {
    let known = hero.summary.as_ref().ok().or(hero.backups.first().map(|backup| &backup.summary));
    known.map_or(&hero.key, |summary| &summary.name)
}

fn standing(catalog: &Catalog, summary: &Summary, wall: u64) -> String {
    let saved = words::ago(wall.saturating_sub(summary.saved_at));
    let marked = if summary.playtest { "Playtest " } else { "" };
    format!("{marked}{} {}, saved {saved}", catalog[summary.class].name, summary.level)
}

fn date(wall: u64) -> String {
    // The formatter refuses years past 9999.
    let time =
        std::time::UNIX_EPOCH + std::time::Duration::from_millis(wall.min(253_402_300_799_000));
    format!("{} UTC", humantime::format_rfc3339_seconds(time).to_string()[..16].replace('T', " "))
}

impl Title {
    pub(super) fn show_heroes(
        &mut self,
        ui: &mut Ui,
        files: &mut Files,
        wall: u64,
    ) -> Option<Session> {
        let mut choice = None;
        for (index, hero) in self.heroes.iter().enumerate() {
            card(ui, |ui| choice = self.hero(ui, index, hero, wall).or(choice.take()));
        }
        let choice = self.managed.and_then(|managed| self.manage(ui, managed, wall)).or(choice)?;
        self.managed = None;
        let (catalog, vault, heroes) = (&self.content, &self.vault, &self.heroes);
        let done: Result<(), SaveError> = match choice {
            Choice::Manage(managed) => {
                self.managed = managed;
                return None;
            }
            Choice::Play(index) => match Session::open(catalog, vault, &heroes[index].key, wall) {
                Ok(session) => return Some(session),
                Err(error) => Err(error),
            },
            Choice::Export(index) => {
                let hero = &heroes[index];
                vault
                    .export(&hero.key)
                    .map(|bytes| files.export(name_of(hero), bytes))
                    .map_err(Into::into)
            }
            Choice::Restore(index, backup) => vault.restore(
                catalog,
                &heroes[index].key,
                &heroes[index].backups[backup].file,
                wall,
            ),
            Choice::Delete(index) => vault.delete(&heroes[index].key).map_err(Into::into),
        };
        self.news = done.err().map(|error| words::capitalised(&error.to_string()));
        self.read_heroes();
        None
    }

    fn hero(&self, ui: &mut Ui, index: usize, hero: &Listing, wall: u64) -> Option<Choice> {
        let first = match &hero.summary {
            Ok(summary) => {
                let note = standing(&self.content, summary, wall);
                heading(ui, self.content[summary.class].icon, GOLD, &summary.name, note)
                    .hint("Class and level. Time since the save is played out as the hero opens.");
                let play = Button::primary("Play");
                (if index == 0 { play.key(Key::Enter) } else { play }, Choice::Play(index))
            }
            Err(error) => {
                heading(ui, icon::CANCEL, WARN, name_of(hero), "Cannot be opened");
                ui.label(small(error));
                let refusal = match error {
                    SaveError::Newer { .. } => Some("Needs a newer game".into()),
                    _ => hero.backups.is_empty().then(|| "There is no backup".into()),
                };
                let latest = hero.backups.first().map(|backup| date(backup.summary.saved_at));
                let restore =
                    Button::primary("Restore last backup").detail(latest.unwrap_or_default());
                (restore.refused(refusal), Choice::Restore(index, 0))
            }
        };
        let buttons = [
            first,
            (Button::new("Export"), Choice::Export(index)),
            (Button::new("Backups"), Choice::Manage(Some(Managed::Backups(index)))),
            (Button::new("Delete"), Choice::Manage(Some(Managed::Deleting(index)))),
        ];
        let mut chosen = None;
        grid(
            ui,
            if ui.available_width() > 560.0 { 4 } else { 2 },
            buttons,
            |ui, (button, choice)| {
                if button.show(ui) {
                    chosen = Some(choice);
                }
            },
        );
        chosen
    }

    fn manage(&self, ui: &Ui, managed: Managed, wall: u64) -> Option<Choice> {
        let (mut chosen, mut closed) = (None, false);
        let contents = |ui: &mut Ui| match managed {
            Managed::Backups(index) => {
                let hero = &self.heroes[index];
                heading(ui, icon::SAVE, GOLD, "Backups", name_of(hero));
                ui.label(quiet("Restoring one keeps the present save as another backup."));
                for (place, backup) in hero.backups.iter().enumerate() {
                    let button = Button::new(format!("Restore {}", date(backup.summary.saved_at)));
                    if button.detail(standing(&self.content, &backup.summary, wall)).show(ui) {
                        chosen = Some(Choice::Restore(index, place));
                    }
                }
            }
            Managed::Deleting(index) => {
                heading(
                    ui,
                    icon::TRASH_CAN,
                    BLOOD,
                    format!("Delete {}?", name_of(&self.heroes[index])),
                    "",
                );
                ui.label(text(
                    "The hero and all their backups go for good. Export first to keep a copy.",
                ));
                if Button::new("Delete for good").icon(icon::TRASH_CAN, BLOOD).show(ui) {
                    chosen = Some(Choice::Delete(index));
                }
            }
        };
        let dismissed =
            dialog(ui.ctx(), "hero", contents, |ui| closed = Button::primary("Back").show(ui));
        chosen.or((closed || dismissed).then_some(Choice::Manage(None)))
    }
}
