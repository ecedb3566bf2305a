//! `check` and the catalog refuse the same content, and say where and why.

use skara_brae::content::{Catalog, Files};

use super::{
    commands::{failure, success},
    hamlet::*,
};

#[track_caller]
fn assert_refused(files: &Files, place: &str, cause: &str) {
    let said = Catalog::from_files(files).expect_err("it should be refused").to_string();
    assert!(said.lines().any(|line| line.starts_with(place) && line.contains(cause)), "{said}");
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), files);
    assert_eq!(failure(folder.path(), "check --assets .").trim(), format!("error: {said}"));
}

#[test]
fn sound_content_passes() {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("mod"), &FILES);
    assert!(success(folder.path(), "check --assets mod").contains("3 tasks, 7 items"));
}

#[test]
fn an_item_needs_a_source() {
    let files = with(&[("monsters.ron", "(\"tooth\", 100)", "")]);
    assert_refused(&files, "items.ron, \"tooth\"", "no source");
}

#[test]
fn an_item_needs_a_use() {
    let files = with(&[("tasks.ron", "uses: {\"ore\": 2},", "")]);
    assert_refused(&files, "items.ron, \"ore\"", "no use");
}

#[test]
fn an_id_must_lead_somewhere() {
    let files = with(&[("tasks.ron", "\"whistling\"", "\"wistling\"")]);
    assert_refused(&files, "tasks.ron, line 4", "no skill with the id \"wistling\"");
}

#[test]
fn an_ingredient_is_given_once() {
    let files = with(&[("tasks.ron", "{\"ore\": 2}", "{\"ore\": 2, \"ore\": 1}")]);
    assert_refused(&files, "tasks.ron, line", "duplicate key");
}

#[test]
fn an_id_is_given_once() {
    let files = with(&[("tasks.ron", "\"busk\"", "\"dig\"")]);
    assert_refused(&files, "tasks.ron, \"dig\"", "already has this id");
}

#[test]
fn prerequisites_may_not_form_a_cycle() {
    let files = with(&[
        ("tasks.ron", "id: \"forge\",", "id: \"forge\", needs: [Done(\"busk\")],"),
        ("tasks.ron", "id: \"busk\",", "id: \"busk\", needs: [Done(\"forge\")],"),
    ]);
    assert_refused(&files, "tasks.ron, \"forge\"", "cycle");
    let files = with(&[("tasks.ron", "district: \"yard\"", "district: \"attic\"")]);
    assert_refused(&files, "districts.ron, \"attic\"", "cycle");
}

#[test]
fn a_chain_of_prerequisites_may_be_long_but_not_endless() {
    let chain = |links: usize| {
        let busk = text(&FILES, "tasks.ron").lines().find(|line| line.contains("busk")).unwrap();
        // Each waits on the next, which is the slowest order to follow.
        let link = |n: usize| {
            let next = if n == links { "busk".to_owned() } else { (n + 1).to_string() };
            replaced(busk, "\"busk\",", &format!("\"{n}\", needs: [Done(\"{next}\")],"))
        };
        let (mut files, tasks) = (FILES.clone(), (1..=links).map(link).collect::<String>());
        files.insert("tasks/chain.ron".into(), format!("[{tasks}]").into());
        files
    };
    assert_eq!(content_of(&chain(500)).tasks.ids().len(), 503);
    assert_refused(&chain(501), "tasks", "over the limit of 500 links");
}

#[test]
fn a_spell_must_do_something() {
    for (old, new) in [
        ("Ward(125), Thorns(Burn, 15)", ""),
        ("Ward(125)", "Ward(0)"),
        ("seconds: 40,", ""),
        ("Ward(125), Thorns(Burn, 15)", "Inflict(Stun)"),
    ] {
        let files = with(&[("lists/hexes.ron", old, new)]);
        assert_refused(&files, "lists/hexes.ron, \"shell\"", "does nothing");
    }
}

#[test]
fn a_missing_or_stray_file_is_named() {
    let mut files = FILES.clone();
    files.remove("fumbles.ron");
    assert_refused(&files, "fumbles.ron", "missing");
    files.insert("task.ron".into(), b"[]".into());
    assert_refused(&files, "task.ron", "no file of this name");
}

#[test]
fn a_missing_or_wrong_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert!(failure(folder.path(), "check --assets nowhere").contains("nowhere: "));
    assert!(!folder.path().join("nowhere").exists());
    assert!(failure(folder.path(), "check --assets .").contains("it has no rules.ron"));
}
