//! The save format, ordinary variations of files, and the limits on what is read.

use skara_brae::{
    content::{Catalog, ContentSource, Files, LARGEST_FILE, load},
    rules::{HOUR, MINUTE, Stat},
    save::{Folder, Save, SaveError, SaveSlots, Session, state_hash},
    sim::prelude::*,
};

use super::{hamlet::*, stores::*};
use crate::support::hash;

fn refusal(save: impl AsRef<[u8]>) -> String {
    Save::read(&HAMLET, "hero.ron", save.as_ref()).unwrap_err().to_string()
}

fn faults(files: &Files) -> String {
    Catalog::from_files(files).expect_err("it should be refused").to_string()
}

/// As Windows editors and mail programs leave a file.
fn variations(clean: &str) -> [Vec<u8>; 5] {
    let windows = clean.replace("\r\n", "\n").replace('\n', "\r\n");
    let wide = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    [
        format!("\u{feff}{clean}").into(),
        format!("\n{clean}\n\n \t\n").into(),
        format!("\u{feff}{windows}\r\n\r\n").into(),
        windows.into(),
        wide,
    ]
}

#[test]
fn a_save_edited_on_windows_or_mailed_loads_as_the_clean_one() {
    let game = witch_mid_fight();
    for bytes in variations(&saved(&game)) {
        assert_eq!(state_hash(&HAMLET, &read(&HAMLET, bytes).hero), hash(&game));
    }
}

#[test]
fn content_edited_on_windows_or_mailed_loads_as_the_clean_one() {
    let entries = |catalog: &Catalog| {
        format!("{:?}", (&catalog.rules, &catalog.tasks, &catalog.spells, &catalog.dungeons))
    };
    for kind in 0..variations("").len() {
        let vary = |name: &String| (name.clone(), variations(text(&FILES, name))[kind].clone());
        assert_eq!(entries(&content_of(&FILES.keys().map(vary).collect())), entries(&HAMLET));
    }
}

#[test]
fn any_script_may_be_in_a_name_and_in_the_save_folder() {
    let folder = tempfile::tempdir().unwrap();
    let slots = SaveSlots::new(Folder(folder.path().join("Données de Þóra/勇者 #1")));
    for name in ["Sigrún", "Ярослава", "勇者", "ليلى", "a/..\\\"b\": CON", "e\u{301}🔥"]
    {
        let session = Session::create(&HAMLET, &slots, name, id("witch"), NOON);
        assert_eq!(reopen(&slots, session.key(), NOON).game.hero().identity.name, name);
    }
}

#[test]
fn any_script_may_be_in_content_and_its_folders() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join(".内容 de Þóra #2");
    let mut files = with(&[("tasks.ron", r#""busk", name: "Busk""#, r#""петь", name: "歌う""#)]);
    let tasks = files.remove("tasks.ron").unwrap();
    files.insert("tasks/été/métiers #1.ron".into(), tasks);
    // What editors and file managers leave behind.
    files.insert("tasks/._métiers.ron".into(), vec![0, 5, 22, 7]);
    files.insert("tasks/notes.txt".into(), b"Not RON".into());
    write_files(&root, &files);
    #[cfg(unix)]
    std::os::unix::fs::symlink("nobody.1", root.join(".#rules.ron")).unwrap();
    let content = load(ContentSource::Folder(root)).unwrap();
    assert_eq!(&*content.tasks[content.find("петь").unwrap()].name, "歌う");
}

#[test]
fn a_misspelt_field_is_named_with_its_line() {
    let save = replaced(&saved(&witch()), "gold:", "glod:");
    let tasks = replaced(text(&FILES, "tasks.ron"), "stake:", "steak:");
    for (save, tasks_file) in variations(&save).into_iter().zip(variations(&tasks)) {
        let lines = |bytes: &[u8], word| line_of(&encoding_rs::UTF_8.decode(bytes).0, word);
        let said = refusal(&save);
        assert!(said.starts_with(&format!("hero.ron, line {}: ", lines(&save, "glod"))), "{said}");
        assert!(said.contains("`glod`") && said.contains("`gold`"), "{said}");

        let (mut files, line) = (FILES.clone(), lines(&tasks_file, "steak"));
        files.insert("tasks.ron".into(), tasks_file);
        let said = faults(&files);
        assert!(said.starts_with(&format!("tasks.ron, line {line}: ")), "{said}");
        assert!(said.contains("`steak`"), "{said}");
    }
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    let save = replaced(&saved(&witch()), "Isolde", "Sigrún");
    let said = refusal(encoding_rs::WINDOWS_1252.encode(&save).0);
    let expected = format!("hero.ron, line {}: this is not UTF-8", line_of(&save, "Sigrún"));
    assert!(said.starts_with(&expected), "{said}");
}

#[test]
fn a_file_may_be_four_megabytes_and_no_more() {
    let mut save = saved(&witch()).into_bytes();
    save.resize(LARGEST_FILE, b'\n');
    assert_eq!(read(&HAMLET, &save).hero.identity.name, "Isolde");
    save.push(b'\n');
    assert_eq!(refusal(&save), "hero.ron: it is over the limit of 4 MB");

    let (folder, mut files) = (tempfile::tempdir().unwrap(), FILES.clone());
    files.get_mut("items.ron").unwrap().resize(2 * LARGEST_FILE, b'\n');
    write_files(folder.path(), &files);
    let problems = load(ContentSource::Folder(folder.path().into())).err().unwrap();
    assert_eq!(problems.to_string(), "items.ron: it is over the limit of 4 MB");
}

#[test]
fn nesting_past_the_limit_is_refused() {
    for opening in ["[", "(", "{", "Some(", "(a:", "A("] {
        let nest = opening.repeat(200_000);
        let said = faults(&with(&[("items.ron", "\"Heavy.\"", &nest)]));
        assert_eq!(said, "items.ron, line 2: it is nested past the limit of 64 levels");
        assert!(refusal(format!("(hero: {nest}")).starts_with("hero.ron, line 1: "));
    }
    assert!(refusal("/*".repeat(200_000)).starts_with("hero.ron, line 1: "));
}

#[test]
fn a_save_that_no_game_could_have_written_is_refused_with_the_cause() {
    let save = saved(&witch());
    let crowd = format!("apprentices: [{}", "\"digging\",".repeat(1000));
    for (absurd, cause) in [
        (with_number(&save, "now:", u64::MAX), "1,000 years old"),
        (with_number(&save, "level:", 0), "the level is 0"),
        (with_number(&save, "Strength:", -5), "a stat is 0 or less"),
        (with_number(&save, "current:", u32::MAX), "more than its maximum"),
        (with_number(&save, "gold:", u128::MAX), "out of bounds"),
        (replaced(&save, "Strength:", "Agility:"), "lacks one of its entries"),
        (replaced(&save, "apprentices: [", &crowd), "1,000 entries"),
        (replaced(&save, "Isolde", " "), "A name is"),
    ] {
        let error = Save::read(&HAMLET, "hero.ron", absurd.as_bytes()).unwrap_err();
        assert!(matches!(error, SaveError::Broken(_)));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_largest_stat_and_purse_saturate() {
    let save = with_number(&saved(&busy_witch()), "Strength:", i64::MAX);
    let mut game =
        Game::restore(&HAMLET, read(&HAMLET, with_number(&save, "gold:", u64::MAX)).hero);
    game.apply(CityIntent::Sell(good("tonic"), 1)).unwrap();
    assert_eq!(game.hero().purse.gold, u64::MAX);
    game.advance_by(10 * MINUTE);
    assert_eq!(game.hero().stats.values[Stat::Strength], i64::MAX);
}

#[test]
fn an_end_to_idleness_does_not_stall_the_clock() {
    let save = with_number(&saved(&witch()), "ends:", 0);
    let mut game = Game::restore(&HAMLET, read(&HAMLET, save).hero);
    game.advance_by(HOUR);
    assert_eq!(game.now(), HOUR);
}

#[test]
fn a_duration_of_nothing_or_a_huge_count_in_content_is_refused_with_its_line() {
    for (name, field, number) in [
        ("tasks.ron", " seconds:", 0),
        ("blessings.ron", "seconds:", 0),
        ("rules.ron", " round:", 0),
        ("rules.ron", "seconds_an_hour:", 0),
        ("dungeons.ron", "rooms:", u64::MAX),
        ("tasks.ron", "\"ore\":", 1_000_000),
        ("items.ron", "grade:", 255),
    ] {
        let (mut files, line) = (FILES.clone(), line_of(text(&FILES, name), field));
        files.insert(name.into(), with_number(text(&FILES, name), field, number).into());
        let said = faults(&files);
        assert!(said.starts_with(&format!("{name}, line {line}: ")), "{said}");
    }
}
