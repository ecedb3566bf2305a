//! The real binary, by the names that scripts rely on.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;
use skara_brae::{
    content::Deed,
    rules::{Difficulty, HOUR, Outcome, Resistance},
    save::state_hash,
};

use super::hamlet::*;
use crate::support::{CONTENT, hash};

fn run(folder: &Path, line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skara-brae"));
    command.args(line.split_whitespace()).current_dir(folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

/// What a command that works prints.
#[track_caller]
pub fn success(folder: &Path, line: &str) -> String {
    let output = run(folder, line);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.is_empty(), "{line}: {said}");
    String::from_utf8(output.stdout).unwrap()
}

/// The error of a command that fails as it should: on standard error alone, and with no panic.
#[track_caller]
pub fn failure(folder: &Path, line: &str) -> String {
    let output = run(folder, line);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{line}: {said}");
    assert!(output.stdout.is_empty() && said.starts_with("error: "), "{line}: {said}");
    said
}

fn json_in(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&success(folder, &format!("{line} --json"))).unwrap()
}

fn json(line: &str) -> Value {
    json_in(Path::new("."), line)
}

/// A folder with the hamlet in `mod` and a hero in `hero.ron`.
fn desk() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("mod"), &FILES);
    fs::write(folder.path().join("hero.ron"), saved(&witch_mid_fight())).unwrap();
    folder
}

#[track_caller]
fn assert_chances(answer: &Value, expected: &[(&str, f64)]) {
    assert_eq!(answer.as_object().unwrap().len(), expected.len());
    for (key, chance) in expected {
        assert!((answer[key].as_f64().unwrap() - chance).abs() < 1e-12, "{key} in {answer}");
    }
}

#[test]
fn check_passes_the_built_in_content_and_the_folder_that_it_came_from() {
    assert_eq!(json("check")["skills"], CONTENT.skills.ids().len());
    assert_eq!(json("check"), json_in(&in_repository(""), "check --assets assets"));
}

#[test]
fn list_gives_every_entry_with_its_keys() {
    for (kind, count, more) in [
        ("skills", CONTENT.skills.ids().len(), &["category"][..]),
        ("lists", CONTENT.lists.ids().len(), &["realm"]),
        ("spells", CONTENT.spells.ids().len(), &["list"]),
        ("tasks", CONTENT.tasks.ids().len(), &[]),
        ("monsters", CONTENT.monsters.ids().len(), &[]),
        ("items", CONTENT.items.ids().len(), &[]),
    ] {
        let rows = json(&format!("list {kind}"));
        assert_eq!(rows.as_array().unwrap().len(), count);
        for row in rows.as_array().unwrap() {
            assert!(["id", "name"].iter().chain(more).all(|key| row[key].is_string()), "{row}");
        }
        assert_eq!(success(Path::new("."), &format!("list {kind}")).lines().count(), count + 1);
    }
    let spell = &json_in(desk().path(), "list spells --assets mod")[1];
    assert!(spell["id"] == "shell" && spell["list"] == "hexes" && spell["number"] == 2, "{spell}");
}

#[test]
fn odds_bonus_adds_ranks_and_every_stat() {
    let rules = &CONTENT.rules;
    let (ranks, stats) = (rules.rank_bands.bonus(52), [90, i64::MAX]);
    let stats: i32 = stats.map(|stat| rules.stat_curve.bonus(stat)).iter().sum();
    let expected =
        serde_json::json!({"rank_bonus": ranks, "stat_bonus": stats, "total": ranks + stats});
    for between in ["", "--stat"] {
        let line = format!("odds bonus --ranks 52 --stat 90 {between} {}", i64::MAX);
        assert_eq!(json(&line), expected);
    }
}

#[test]
fn odds_maneuver_gives_six_chances_for_any_bonus() {
    for bonus in [-30, 45, i32::MIN, i32::MAX] {
        let modifier = bonus.saturating_add(CONTENT.rules.maneuver.modifier(Difficulty::VeryHard));
        let odds = CONTENT.odds(modifier).0;
        let expected = [
            ("absolute_success", odds[Outcome::AbsoluteSuccess]),
            ("complete_success", odds[Outcome::CompleteSuccess]),
            ("partial_success", odds[Outcome::PartialSuccess]),
            ("failure", odds[Outcome::Failure]),
            ("absolute_failure", odds[Outcome::AbsoluteFailure]),
            ("spectacular_failure", odds[Outcome::SpectacularFailure]),
        ];
        let answer = json(&format!("odds maneuver --bonus {bonus} --difficulty very-hard"));
        assert_chances(&answer, &expected);
    }
}

#[test]
fn odds_resist_gives_three_chances() {
    let table = CONTENT.rules.resistance;
    let odds = table.odds(&CONTENT.rolls, -20 + 5, table.spell_level(10, -30));
    let expected = [
        ("full", odds[Resistance::Full]),
        ("half", odds[Resistance::Half]),
        ("resisted", odds[Resistance::Resisted]),
    ];
    let answer = json("odds resist --will -20 --level 5 --spell-number 10 --casting-bonus -30");
    assert_chances(&answer, &expected);
}

#[test]
fn simulate_reports_the_hero_that_it_writes() {
    let folder = tempfile::tempdir().unwrap();
    let line = "simulate --class mage --seed 3 --for 20m --name Þóra --out Þóra.ron";
    let answer = json_in(folder.path(), line);
    let hero = read(&CONTENT, fs::read(folder.path().join("Þóra.ron")).unwrap()).hero;
    assert_eq!((&*hero.identity.name, hero.clock.now), ("Þóra", HOUR / 3));
    assert_eq!(answer["state_hash"], state_hash(&CONTENT, &hero));
    assert_eq!(answer["level"], hero.career.level);
    assert_eq!(answer["actions"], hero.record.count(Deed::Actions));
    assert_eq!(answer["attacks"], hero.record.count(Deed::Attacks));
    assert_eq!(answer["practice_ranks"], hero.top_ten_ranks().0);
    assert_eq!(answer["development_ranks"], hero.top_ten_ranks().1);
    assert!((0.0..=1.0 / 3.0).contains(&answer["milestones"]["first_rank"].as_f64().unwrap()));
}

#[test]
fn simulate_depends_only_on_its_seed_and_style() {
    let hash = |more: &str| {
        json(&format!("simulate --class rogue --for 10m {more}"))["state_hash"].clone()
    };
    let styles = ["balanced", "delver", "artisan", "thief"];
    let hashes = styles.map(|style| hash(&format!("--seed 1 --style {style}")));
    assert_eq!(hash("--seed 1"), hashes[0]);
    assert_ne!(hash("--seed 2"), hashes[0]);
    assert_ne!(hashes[1], hashes[2]);
}

#[test]
fn advance_gives_one_hash_however_it_is_sliced_and_leaves_the_save_alone() {
    let (desk, mut game) = (desk(), witch_mid_fight());
    let (before, record) = (saved(&game), game.hero().snapshot().record);
    game.advance_by(2 * HOUR);
    for span in ["2h", "120m --slice 700ms", "7200s --slice 7m", "7200000ms --slice 1d"] {
        let answer = json_in(desk.path(), &format!("advance hero.ron --assets mod --for {span}"));
        assert_eq!(answer["state_hash"], hash(&game));
        for (key, deed) in [("actions", Deed::Actions), ("attacks", Deed::Attacks)] {
            assert_eq!(answer[key], game.hero().deeds.count(deed) - record.count(deed));
        }
        assert!(
            ["level", "practice_ranks", "development_ranks"].iter().all(|key| answer[key].is_u64())
        );
        assert!(answer["milestones"].is_object());
    }
    json_in(desk.path(), "advance hero.ron --assets mod --for 1h --out half.ron");
    let answer = json_in(desk.path(), "advance half.ron --assets mod --for 1h");
    assert_eq!(answer["state_hash"], hash(&game));
    assert_eq!(fs::read_to_string(desk.path().join("hero.ron")).unwrap(), before);
}

#[test]
fn advance_notes_missing_content_on_standard_error_and_keeps_it() {
    let desk = desk();
    let output = run(desk.path(), "advance hero.ron --for 1m --out moved.ron --json");
    assert!(serde_json::from_slice::<Value>(&output.stdout).is_ok());
    assert!(String::from_utf8(output.stderr).unwrap().contains("spell list \"hexes\""));
    let moved = read(&HAMLET, fs::read(desk.path().join("moved.ron")).unwrap());
    assert_eq!(moved.hero.lists[&id("hexes")].licence.number, 4);
}

#[test]
#[cfg(unix)]
fn a_save_can_be_written_to_a_pipe() {
    use std::os::unix::fs::FileTypeExt;

    let desk = desk();
    let pipe = desk.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    let answer = json_in(desk.path(), "advance hero.ron --assets mod --for 1s --out pipe");
    assert!(fs::metadata(desk.path().join("pipe")).unwrap().file_type().is_fifo());
    let hero = read(&HAMLET, reader.join().unwrap()).hero;
    assert_eq!(answer["state_hash"], state_hash(&HAMLET, &hero));
}

#[test]
fn a_mistake_is_named_on_standard_error() {
    let desk = desk();
    fs::write(desk.path().join("half.ron"), &saved(&witch())[..500]).unwrap();
    for (line, cause) in [
        ("list dragons", "skills"),
        ("odds bonus --ranks 5 --stat 0", "--stat"),
        ("odds maneuver --bonus 1 --difficulty tricky", "very-hard"),
        ("simulate --class plumber --for 1s", "mage"),
        ("simulate --class mage --for 7", "ms, s, m, h or d"),
        ("simulate --class mage --for 1M", "ms, s, m, h or d"),
        ("simulate --class mage --for 99999d", "the limit is"),
        ("simulate --class mage --for 1s --style idle", "--style"),
        ("simulate --class mage --for 1s --name=", "A name is"),
        ("simulate --class mage --for 1s --out nowhere/hero.ron", "nowhere/hero.ron"),
        ("advance absent.ron --for 1s --json", "absent.ron"),
        ("advance half.ron --for 1s", "half.ron, line "),
        ("advance hero.ron --for 1s --slice 0s", "--slice"),
        ("check --assets hero.ron", "not a folder of content"),
    ] {
        let said = failure(desk.path(), line);
        assert!(said.contains(cause), "{line}: {said}");
    }
}

#[test]
fn an_empty_save_is_called_so_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hero.ron"), "\r\n").unwrap();
    let said = failure(folder.path(), "advance hero.ron --for 1s");
    assert_eq!(said.trim(), "error: hero.ron: this file is empty");
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "window")))]
fn with_no_display_the_game_says_so_plainly() {
    let folder = tempfile::tempdir().unwrap();
    let said = failure(folder.path(), "--data-dir saves");
    assert!(said.lines().count() == 1 && said.contains("window"), "{said}");
}
