//! A hero who cannot be saved can still be taken away.

use std::{
    fs,
    future::ready,
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::{Key, vec2};
use skara_brae::{
    rules::{MINUTE, SECOND},
    save::Save,
    ui::{Answer, Asking, Copier, FileDialog, Interface, Spare},
};
use tempfile::TempDir;

use crate::desk::{CONTENT, DESKTOP, Desk, newcomer};

const EXPORTED: &str = "skara-brae-Isolde.ron";

/// A system's dialog, in which the player chooses this path. With none, there is no dialog.
struct Choosing(Option<PathBuf>);

impl FileDialog for Choosing {
    fn open(&self) -> Asking {
        Box::pin(ready(self.0.clone().map_or(Answer::Missing, Answer::Chosen)))
    }

    fn save(&self, _: &str) -> Asking {
        self.open()
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn interface(desk: &mut Desk) -> &mut Interface {
    &mut desk.harness.state_mut().0
}

/// Returns the player's downloads. `chosen` is the name that they give the dialog, if there is one.
fn with_dialog(desk: &mut Desk, chosen: Option<&str>) -> TempDir {
    let downloads = TempDir::new().unwrap();
    let dialog = Choosing(chosen.map(|name| downloads.path().join(name)));
    interface(desk).use_dialog(dialog, downloads.path().into());
    downloads
}

/// A minute into play, none of which is saved.
fn unsaved() -> Desk {
    let mut desk = Desk::playing(newcomer("rogue"));
    fs::remove_dir_all(desk.folder.path()).unwrap();
    fs::write(desk.folder.path(), "in the way").unwrap();
    desk.wait(MINUTE);
    desk
}

fn close(desk: &mut Desk) -> bool {
    interface(desk).ask_to_close();
    desk.wait(0);
    interface(desk).may_close()
}

fn age_in(file: &Path) -> u64 {
    Save::read(&CONTENT, "export", &fs::read(file).unwrap()).unwrap().hero.clock.now
}

#[test]
fn a_saved_hero_closes_without_a_question() {
    assert!(close(&mut Desk::playing(newcomer("rogue"))));
    assert!(close(&mut Desk::new(DESKTOP, [])));
}

#[test]
fn closing_asks_when_its_own_save_is_the_first_to_fail() {
    let mut desk = Desk::playing(newcomer("rogue"));
    fs::remove_dir_all(desk.folder.path()).unwrap();
    fs::write(desk.folder.path(), "in the way").unwrap();
    assert!(!close(&mut desk) && desk.shows("Isolde is not saved"));
    assert!(!close(&mut desk), "a second click on the window's cross is no answer");
    desk.click("Keep playing");
    assert!(!interface(&mut desk).may_close() && !desk.shows("Isolde is not saved"));
    close(&mut desk);
    desk.click("Close anyway");
    assert!(interface(&mut desk).may_close());
}

#[test]
fn an_unsaved_hero_is_exported_on_the_way_out() {
    let mut desk = unsaved();
    let downloads = with_dialog(&mut desk, Some("mine.ron"));
    close(&mut desk);
    desk.press(Key::Enter);
    assert_eq!(age_in(&downloads.path().join("mine.ron")), MINUTE);
    assert!(desk.shows("Exported as") && !interface(&mut desk).may_close());
    desk.click("Close");
    assert!(interface(&mut desk).may_close());
}

#[test]
fn the_window_closes_once_a_save_works() {
    let mut desk = unsaved();
    assert!(!close(&mut desk));
    fs::remove_file(desk.folder.path()).unwrap();
    desk.wait(20 * SECOND);
    assert!(interface(&mut desk).may_close());
}

#[test]
fn a_failed_export_says_so_until_it_is_read() {
    let mut desk = unsaved();
    let _downloads = with_dialog(&mut desk, Some("gone/mine.ron"));
    desk.click("Export");
    desk.wait(MINUTE);
    assert!(desk.shows("Nothing was exported") && !desk.shows("Exported as"));
}

#[test]
fn an_export_never_writes_into_the_file_that_it_replaces() {
    let mut desk = unsaved();
    let downloads = with_dialog(&mut desk, Some("mine.ron"));
    let file = downloads.path().join("mine.ron");
    fs::write(&file, "the last export").unwrap();
    let old = fs::File::open(&file).unwrap();
    desk.click("Export");
    assert_eq!(age_in(&file), MINUTE);
    assert_eq!(std::io::read_to_string(old).unwrap(), "the last export");
}

#[test]
fn with_no_dialog_a_hero_leaves_by_a_folder_and_comes_back() {
    let mut desk = unsaved();
    let downloads = with_dialog(&mut desk, None);
    fs::write(downloads.path().join(EXPORTED), "another Isolde").unwrap();
    desk.click("Export");
    assert!(desk.shows("this system has none"));
    desk.click("Export here");
    assert_eq!(fs::read(downloads.path().join(EXPORTED)).unwrap(), b"another Isolde");
    assert!(desk.shows("skara-brae-Isolde-2.ron"));

    let mut other = Desk::new(vec2(390.0, 1400.0), []);
    interface(&mut other).use_dialog(Choosing(None), downloads.path().into());
    other.press(Key::I);
    other.click("skara-brae-Isolde-2.ron");
    other.click("Play");
    assert_eq!(other.hero().now, MINUTE);
}

#[test]
fn a_dropped_save_is_imported_at_the_title_and_in_play() {
    let mut desk = Desk::new(DESKTOP, []);
    let downloads = TempDir::new().unwrap();
    let file = downloads.path().join("monk.txt");
    fs::write(&file, Save::new(newcomer("monk"), desk.harness.state().1).to_text(&CONTENT))
        .unwrap();
    let drop_it = |desk: &mut Desk| {
        desk.harness.input_mut().dropped_files.push(Arc::new(Dropped(file.clone())));
        desk.wait(0);
    };
    drop_it(&mut desk);
    desk.click("Play");
    drop_it(&mut desk);
    assert!(desk.shows("waits on the title screen"));
    let names = fs::read_dir(desk.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(names.filter(|path| path.extension().is_some_and(|end| end == "ron")).count(), 2);
}

#[test]
fn the_spare_copy_follows_a_failure_and_a_key_at_once() {
    let mut desk = Desk::playing(newcomer("rogue"));
    let mut copier = Copier::default();
    let mut renewed = |desk: &mut Desk| -> Option<Spare> {
        let (ctx, wall, mut held) = (desk.harness.ctx.clone(), desk.harness.state().1, None);
        copier.renew(&ctx, interface(desk).session(), wall, |spare| held = spare);
        held
    };
    assert_eq!(renewed(&mut desk).unwrap().trouble, None);
    assert!(renewed(&mut desk).is_none());

    fs::remove_dir_all(desk.folder.path()).unwrap();
    fs::write(desk.folder.path(), "in the way").unwrap();
    interface(&mut desk).save();
    let before = renewed(&mut desk).unwrap();
    assert!(before.trouble.is_some());

    desk.harness.key_down(Key::Enter);
    desk.harness.step();
    assert!(renewed(&mut desk).unwrap().text != before.text, "the copy has the new task");
}
