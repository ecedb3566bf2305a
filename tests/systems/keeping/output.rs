//! `--out` replaces nothing whose loss would be felt, unless it is forced to.

use std::{fs, path::Path};

use skara_brae::{rules::MINUTE, save::SAVE_VERSION};
use tempfile::TempDir;

use super::{
    commands::{failure, success},
    hamlet::{FILES, HAMLET, busy_witch, read, saved, witch, with_number, write_files},
};
use crate::support::edited;

const SIMULATE: &str = "simulate --assets mod --class witch --out out.ron";
const ADVANCE: &str = "advance hero.ron --assets mod --out out.ron";
const BALANCE: &str = "balance --assets mod --out site --days 1 --seeds 1 --classes brute";

fn desk() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("mod"), &FILES);
    fs::write(folder.path().join("hero.ron"), saved(&busy_witch())).unwrap();
    folder
}

fn age(file: &Path) -> u64 {
    read(&HAMLET, fs::read(file).unwrap()).hero.clock.now
}

#[track_caller]
fn assert_spared(desk: &Path, line: &str, file: &str, cause: &str) {
    let before = fs::read(desk.join(file)).unwrap();
    let said = failure(desk, line);
    assert!([file, cause, "--force"].iter().all(|words| said.contains(words)), "{said}");
    assert_eq!(fs::read(desk.join(file)).unwrap(), before);
}

#[test]
fn a_text_another_hero_and_a_newer_format_are_replaced_only_by_force() {
    let stranger = saved(&edited(witch(), |hero| hero.identity.name = "Inga".into()));
    let newer = with_number(&saved(&busy_witch()), "version:", SAVE_VERSION + 1);
    for (held, cause) in
        [("Dear Inga,", "not a save"), (&stranger, "another hero (Inga"), (&newer, "newer version")]
    {
        for line in [SIMULATE, ADVANCE] {
            let desk = desk();
            fs::write(desk.path().join("out.ron"), held).unwrap();
            assert_spared(desk.path(), &format!("{line} --for 1m"), "out.ron", cause);
            success(desk.path(), &format!("{line} --for 1m --force"));
            assert_eq!(age(&desk.path().join("out.ron")), MINUTE);
        }
    }
}

#[test]
fn a_hero_is_replaced_by_their_own_future_and_not_by_their_past() {
    for line in [SIMULATE, ADVANCE] {
        let desk = desk();
        let out = desk.path().join("out.ron");
        fs::write(&out, "").unwrap();
        let ids = [3, 3, 5].map(|minutes| {
            success(desk.path(), &format!("{line} --for {minutes}m"));
            assert_eq!(age(&out), minutes * MINUTE);
            read(&HAMLET, fs::read(&out).unwrap()).id
        });
        assert_eq!(ids, [ids[0]; 3]);
        assert_spared(desk.path(), &format!("{line} --for 1s"), "out.ron", "lived longer");

        fs::write(&out, with_number(&fs::read_to_string(&out).unwrap(), "gold:", 987_654)).unwrap();
        for span in ["5m", "9m"] {
            assert_spared(desk.path(), &format!("{line} --for {span}"), "out.ron", "differently");
        }
    }
}

#[test]
fn a_save_advances_onto_itself_unless_it_is_read_only() {
    let (desk, line) = (desk(), "advance hero.ron --assets mod --for 1m --out ./hero.ron");
    let hero = desk.path().join("hero.ron");
    success(desk.path(), line);
    success(desk.path(), line);
    assert_eq!(age(&hero), 2 * MINUTE);
    let mut permissions = fs::metadata(&hero).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&hero, permissions).unwrap();
    assert_spared(desk.path(), line, "hero.ron", "read-only");
}

#[test]
#[cfg(unix)]
fn writing_to_a_link_writes_its_target_and_keeps_the_link_and_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = desk();
    let at = |name| desk.path().join(name);
    symlink("../hero.ron", at("mod/link")).unwrap();
    symlink("mod/link", at("out.ron")).unwrap();
    fs::set_permissions(at("hero.ron"), PermissionsExt::from_mode(0o640)).unwrap();
    success(desk.path(), &format!("{ADVANCE} --for 1m"));
    assert!(at("out.ron").is_symlink() && at("mod/link").is_symlink());
    assert_eq!(age(&at("hero.ron")), MINUTE);
    assert_eq!(fs::metadata(at("hero.ron")).unwrap().permissions().mode() & 0o777, 0o640);

    symlink("new.ron", at("dangling")).unwrap();
    success(desk.path(), "advance hero.ron --assets mod --for 1m --out dangling");
    assert_eq!(age(&at("new.ron")), 2 * MINUTE);
    symlink("loop", at("loop")).unwrap();
    assert!(
        failure(desk.path(), "advance hero.ron --assets mod --for 1s --out loop").contains("loop")
    );
}

#[test]
fn a_report_replaces_an_earlier_report_and_other_files_only_by_force() {
    let desk = desk();
    let site = desk.path().join("site");
    fs::create_dir(&site).unwrap();
    for file in ["site/tasks.csv", "site/index.html"] {
        fs::write(desk.path().join(file), "content,mine").unwrap();
        assert_spared(desk.path(), BALANCE, file, "not from an earlier report");
    }
    success(desk.path(), &format!("{BALANCE} --force"));
    fs::write(site.join("notes.txt"), "mine").unwrap();
    success(desk.path(), BALANCE);
    assert_eq!(fs::read(site.join("notes.txt")).unwrap(), b"mine");
    fs::write(site.join("spells.csv"), "name,mine").unwrap();
    assert_spared(desk.path(), BALANCE, "site/spells.csv", "not from an earlier report");
}
