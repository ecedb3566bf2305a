//! The saved heroes: playing, exporting, restoring and deleting one.

use egui::{Key, Ui};

use super::Title;
use crate::{
    content::Catalog,
    save::{Listing, SaveError, Session, Summary},
    ui::{
        files::Files,
        icon,
        theme::{BLOOD, GOLD, QUIET, WARN},
        widgets::{Button, Hint, card, dialog, grid, heading, quiet, small, text},
        words,
    },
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
    BringBack(usize),
}

fn known(hero: &Listing) -> Option<&Summary> {
    hero.summary.as_ref().ok().or(hero.backups.first().map(|backup| &backup.summary))
}

fn name_of(hero: &Listing) -> &str {
    known(hero).map_or(&hero.key, |summary| &summary.name)
}

fn describe_save(catalog: &Catalog, summary: &Summary, wall: u64) -> String {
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
        let (catalog, slots, heroes) = (&self.content, &self.slots, &self.heroes);
        let done: Result<(), SaveError> = match choice {
            Choice::Manage(managed) => {
                self.managed = managed;
                return None;
            }
            Choice::Play(index) => match Session::open(catalog, slots, &heroes[index].key, wall) {
                Ok(session) => return Some(session),
                Err(error) => Err(error),
            },
            Choice::Export(index) => {
                let hero = &heroes[index];
                slots
                    .export(&hero.key)
                    .map(|bytes| files.export(name_of(hero), bytes))
                    .map_err(Into::into)
            }
            Choice::Restore(index, backup) => slots.restore(
                catalog,
                &heroes[index].key,
                &heroes[index].backups[backup].file,
                wall,
            ),
            Choice::Delete(index) => match &heroes[index] {
                Listing { key, deleted: true, .. } => slots.delete_for_good(key),
                Listing { key, .. } => slots.delete(key),
            }
            .map_err(Into::into),
            Choice::BringBack(index) => slots.bring_back(&heroes[index].key).map_err(Into::into),
        };
        self.news = done.err().map(|error| words::capitalised(&error.to_string()));
        self.read_heroes();
        None
    }

    fn hero(&self, ui: &mut Ui, index: usize, hero: &Listing, wall: u64) -> Option<Choice> {
        let first = match &hero.summary {
            _ if hero.deleted => {
                heading(
                    ui,
                    icon::TRASH_CAN,
                    QUIET,
                    name_of(hero),
                    format!("Deleted {}", self.calling(hero)),
                )
                .hint("A deleted hero waits here, unless a full store needs the room.");
                (Button::new("Bring back"), Choice::BringBack(index))
            }
            Ok(summary) => {
                let note = describe_save(&self.content, summary, wall);
                heading(ui, self.content[summary.class].icon, GOLD, &summary.name, note)
                    .hint("Class and level. Time since the save is played out as the hero opens.");
                let play = Button::primary("Play");
                (
                    if self.heroes[..index].iter().all(|above| above.deleted) {
                        play.key(Key::Enter)
                    } else {
                        play
                    },
                    Choice::Play(index),
                )
            }
            Err(error) => {
                heading(ui, icon::CANCEL, WARN, name_of(hero), "Cannot be opened");
                ui.label(small(match error {
                    SaveError::Missing => "The save is missing, but its backups are here.".into(),
                    other => other.to_string(),
                }));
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
        let missing = matches!(hero.summary, Err(SaveError::Missing));
        let export = Button::new("Export").refused(missing.then(|| "There is no save".into()));
        let backups =
            Button::new("Backups").refused(hero.deleted.then(|| "Bring back first".into()));
        let delete = Button::new(if hero.deleted { "Delete for good" } else { "Delete" });
        let buttons = [
            first,
            (export, Choice::Export(index)),
            (backups, Choice::Manage(Some(Managed::Backups(index)))),
            (delete, Choice::Manage(Some(Managed::Deleting(index)))),
        ];
        choose(ui, if ui.available_width() > 560.0 { 4 } else { 2 }, buttons)
    }

    /// What tells namesakes apart.
    fn calling(&self, hero: &Listing) -> String {
        known(hero).map_or("hero".into(), |summary| {
            format!("{} {}", self.content[summary.class].name, summary.level)
        })
    }

    fn manage(&self, ui: &Ui, managed: Managed, wall: u64) -> Option<Choice> {
        match managed {
            Managed::Backups(index) => self.offer_backups(ui, index, wall),
            Managed::Deleting(index) => self.confirm_deletion(ui, index),
        }
    }

    fn offer_backups(&self, ui: &Ui, index: usize, wall: u64) -> Option<Choice> {
        let (hero, mut chosen, mut closed) = (&self.heroes[index], None, false);
        let contents = |ui: &mut Ui| {
            heading(ui, icon::SAVE, GOLD, "Backups", name_of(hero));
            ui.label(quiet("Restoring one keeps the present save as another backup."));
            for (place, backup) in hero.backups.iter().enumerate() {
                let button = Button::new(format!("Restore {}", date(backup.summary.saved_at)));
                if button.detail(describe_save(&self.content, &backup.summary, wall)).show(ui) {
                    chosen = Some(Choice::Restore(index, place));
                }
            }
        };
        let dismissed =
            dialog(ui.ctx(), "hero", contents, |ui| closed = Button::primary("Back").show(ui));
        chosen.or((closed || dismissed).then_some(Choice::Manage(None)))
    }

    fn confirm_deletion(&self, ui: &Ui, index: usize) -> Option<Choice> {
        let (hero, mut chosen) = (&self.heroes[index], None);
        let (outcome, yes) = if hero.deleted {
            (
                "The hero and all their backups go for good. Export first to keep a copy.",
                "Yes, for good",
            )
        } else {
            (
                "They can be brought back from this screen, unless a full store needs the room.",
                "Yes, delete",
            )
        };
        let contents = |ui: &mut Ui| {
            heading(
                ui,
                icon::TRASH_CAN,
                BLOOD,
                format!("Delete {}?", name_of(hero)),
                self.calling(hero),
            )
            .hint("Class and level.");
            ui.label(text(outcome));
        };
        // Delete is always right of the middle, so its answer is on the left, clear of a second click.
        let answers = [
            (Button::new(yes).icon(icon::TRASH_CAN, BLOOD), Choice::Delete(index)),
            (Button::primary("Back"), Choice::Manage(None)),
        ];
        let dismissed = dialog(ui.ctx(), "delete", contents, |ui| chosen = choose(ui, 2, answers));
        chosen.or(dismissed.then_some(Choice::Manage(None)))
    }
}

fn choose<const N: usize>(
    ui: &mut Ui,
    columns: usize,
    buttons: [(Button, Choice); N],
) -> Option<Choice> {
    let mut chosen = None;
    grid(ui, columns, buttons, |ui, (button, choice)| {
        if button.show(ui) {
            chosen = Some(choice);
        }
    });
    chosen
}
