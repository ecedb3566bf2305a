//! A very small world under the shipped rules. It loads in a moment, and retuning leaves it alone.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use skara_brae::{
    content::{Catalog, Content, Element, Entry, Files, Id},
    rules::{Difficulty, HOUR, SECOND},
    save::Save,
    sim::prelude::*,
};
use strum::VariantArray;

use crate::support::{CONTENT, edited};

pub static FILES: LazyLock<Files> = LazyLock::new(gather);
pub static HAMLET: LazyLock<Content> = LazyLock::new(|| content_of(&FILES));

/// A day in 2027 on the wall clock.
pub const NOON: u64 = 1_800_000_000_000;

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_in(folder: &Path) -> Files {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let name =
        |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
        .map(|path| (name(&path), fs::read(path).unwrap()))
        .collect()
}

pub fn write_files(folder: &Path, files: &Files) {
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
}

fn gather() -> Files {
    let mut files = files_in(&in_repository("tests/fixtures/content"));
    for name in ["rules.ron", "grades.ron", "categories.ron"] {
        files.insert(name.into(), fs::read(in_repository("assets").join(name)).unwrap());
    }
    let rules = text(&files, "rules.ron");
    let called_on = CONTENT.skills.iter().filter(|(_, skill)| rules.contains(&quoted(&skill.id)));
    let skills: String = called_on
        .map(|(_, skill)| {
            let id = quoted(&skill.id);
            format!(r#"(id: {id}, name: {id}, icon: "hood", category: "lore", stats: [Wisdom], text: "Key."),"#)
        })
        .collect();
    let result = r#"[(text: "Ow.", effects: [Wound(Burn, 8)], seconds: 4)]"#;
    let results =
        ["A", "B", "C", "D", "E"].map(|severity| format!("{severity}: {result}")).join(", ");
    let criticals: String = Element::VARIANTS
        .iter()
        .map(|element| {
            format!("(id: \"{element}\", element: {element:?}, results: {{{results}}}),\n")
        })
        .collect();
    files.insert("skills/key.ron".into(), format!("[{skills}]\n").into());
    files.insert("criticals.ron".into(), format!("[{criticals}]\n").into());
    files
}

pub fn quoted(key: &str) -> String {
    format!("\"{key}\"")
}

pub fn text<'a>(files: &'a Files, name: &str) -> &'a str {
    str::from_utf8(&files[name]).unwrap()
}

pub fn content_of(files: &Files) -> Content {
    Content(Arc::new(Catalog::from_files(files).unwrap_or_else(|problems| panic!("{problems}"))))
}

/// The hamlet's files, with each `(file, old, new)` replaced once.
pub fn with(edits: &[(&str, &str, &str)]) -> Files {
    let mut files = FILES.clone();
    for &(name, old, new) in edits {
        files.insert(name.into(), replaced(text(&files, name), old, new).into());
    }
    files
}

pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old} in {text}");
    text.replacen(old, new, 1)
}

/// Gives the first field of this name another number.
pub fn with_number(text: &str, field: &str, number: impl ToString) -> String {
    let (before, rest) = text.split_once(field).unwrap_or_else(|| panic!("there is no {field}"));
    let rest =
        rest.trim_start_matches(|letter: char| " _-".contains(letter) || letter.is_numeric());
    format!("{before}{field} {}{rest}", number.to_string())
}

pub fn line_of(text: &str, wanted: &str) -> usize {
    text.lines().position(|line| line.contains(wanted)).unwrap() + 1
}

pub fn id<T: Entry>(key: &str) -> Id<T> {
    HAMLET.find(key).unwrap_or_else(|| panic!("the hamlet has no {} \"{key}\"", T::KIND))
}

pub fn good(key: &str) -> Good {
    Good::plain(id(key))
}

pub fn work(key: &str) -> Activity {
    let task = id(key);
    Activity::Task(Job { task, grade: HAMLET[task].grades[0], difficulty: Difficulty::Easy })
}

pub fn plan(game: &mut Game, steps: &[(Activity, Until)]) {
    for &(activity, until) in steps {
        game.apply(PlanEdit::Add(activity, until)).unwrap();
    }
}

/// She knows every spell, and has something in every part of her save.
pub fn witch() -> Game {
    edited(Game::new(&HAMLET, "Isolde", id("witch"), 7), |hero| {
        let study = |practice, number| SavedStudy {
            ranks: SavedRanks { practice, bought: 1 },
            licence: SavedLicence { number, credit: 0 },
            ..Default::default()
        };
        hero.lists.insert(id("hexes"), study(4, 4));
        hero.skills.extend(["whistling", "smithing", "fencing"].map(|key| (id(key), study(8, 0))));
        hero.career.school = Some(id("hedge"));
        hero.pack.gold = 5000;
        hero.pack.goods.put_in(good("tonic"), 5);
        hero.pack.goods.put_in(Good { rune: Some(id("glyph")), ..good("sword") }, 2);
        hero.pack.provisions.insert(id("tonic"));
        hero.equipment.worn.values_mut().next().unwrap().rune = Some(id("glyph"));
        hero.equipment.loadouts.insert(0, hero.equipment.worn.clone());
        hero.apprentices.push(id("whistling"));
        hero.orders.upkeep.push(id("shell"));
    })
}

/// The witch on a looped plan of every kind of activity.
pub fn busy_witch() -> Game {
    let mut game = witch();
    let steps = [
        (Activity::Pray(id("vigour")), Until::Times(1)),
        (work("dig"), Until::For(12 * SECOND)),
        (work("forge"), Until::Times(1)),
        (work("busk"), Until::Times(2)),
        (Activity::Drill(id("sting")), Until::Times(2)),
        (Activity::Heist(id("larder"), 3), Until::Times(1)),
        (Activity::Delve(id("burrow"), 0), Until::Times(1)),
        (Activity::Meditate, Until::Times(1)),
    ];
    plan(&mut game, &steps);
    game.apply(PlanEdit::Loop(true)).unwrap();
    game
}

pub fn play_until(mut game: Game, reached: impl Fn(&Hero) -> bool) -> Game {
    while !reached(&game.hero()) {
        assert!(game.now() < 10 * HOUR, "it never happened");
        game.advance_by(SECOND - 1);
    }
    game
}

/// On her second pass, with a ward up, a toad beside her and a tooth in the haul.
pub fn witch_mid_fight() -> Game {
    play_until(busy_witch(), |hero| {
        hero.fight().is_some_and(|fight| fight.round > 0)
            && hero.requirements.floors_cleared.of(id("burrow")) > 0
            && hero.delve().is_some_and(|delve| delve.haul.items.contains(&id("tooth")))
            && hero.body().effects.end_of(Source::Spell(id("shell"))).is_some()
            && hero.fighters.standing(Side::Hero).count() > 1
    })
}

pub fn witch_mid_heist() -> Game {
    play_until(busy_witch(), |hero| {
        hero.current.action == Action::Stage && hero.heist().is_some_and(|run| run.stage == 2)
    })
}

/// With a fixed id, so that the same hero gives the same text.
pub fn saved(game: &Game) -> String {
    Save { id: Default::default(), ..Save::new(game.hero().snapshot(), NOON) }
        .to_text(game.content())
}

pub fn read(content: &Content, text: impl AsRef<[u8]>) -> Save {
    Save::read(content, "hero.ron", text.as_ref()).unwrap_or_else(|error| panic!("{error}"))
}
