//! What `export-sql` prints. `.ci/postgres` loads it into a real server.

use std::fs;

use serde_json::{Value, json};
use skara_brae::sim::prelude::*;

use super::{changed, desk};
use crate::{
    keeping::{
        commands::{failure, success},
        hamlet::*,
    },
    support::{CONTENT, edited},
};

/// The rows that are inserted in a table, a line each.
fn rows<'a>(script: &'a str, table: &str) -> Vec<&'a str> {
    let heading = format!("INSERT INTO {table} (");
    let lines = script.lines().skip_while(|line| !line.starts_with(&heading)).skip(1);
    lines
        .map_while(|line| line.strip_prefix("    (")?.trim_end_matches(',').strip_suffix(')'))
        .collect()
}

fn exported(game: &Game) -> String {
    let desk = desk(&FILES);
    fs::write(desk.path().join("hero.ron"), saved(game)).unwrap();
    success(desk.path(), "export-sql hero.ron --assets mod")
}

#[test]
fn without_a_save_there_is_every_list_and_spell_and_no_hero() {
    let script = success(&in_repository(""), "export-sql");
    assert_eq!(rows(&script, "spell_lists").len(), CONTENT.lists.ids().len());
    assert_eq!(rows(&script, "spells").len(), CONTENT.spells.ids().len());
    assert!(
        script.contains("TABLE IF NOT EXISTS characters") && !script.contains("INTO character")
    );
    let answer = super::json(&in_repository(""), "export-sql");
    assert_eq!(answer["sql"], script);
}

#[test]
fn a_spells_row_has_its_place_its_cost_and_its_effects_by_name() {
    let modifiers =
        r#"Inflict(Slow), Modify(Protection(Burn), -5), Modify(Skill("digging"), -3), Dispel"#;
    let desk = desk(&changed(FILES.clone(), "lists/hexes.ron", "Inflict(Slow)", modifiers));
    let script = success(desk.path(), "export-sql --assets mod");
    assert_eq!(rows(&script, "spell_lists"), ["'hexes', 'essence', 'base', 'Hexes', 'Spite.'"]);
    let row = rows(&script, "spells")[3];
    let rest = row.strip_prefix("'hexes_4', 'hexes', 4, 'Blight', 'ball', 4, '").expect(row);
    let effects: Value = serde_json::from_str(rest.strip_suffix("', 'Wide.'").unwrap()).unwrap();
    let expected = json!({
        "key": "blight", "target": "all_foes", "only": null, "seconds": 6,
        "effects": [
            {"kind": "drain", "element": "frost", "power": 40},
            {"kind": "inflict", "condition": "slow"},
            {"kind": "modify", "aspect": "protection", "of": "burn", "amount": -5},
            {"kind": "modify", "aspect": "skill", "of": "digging", "amount": -3},
            {"kind": "dispel"},
        ],
    });
    assert_eq!(effects, expected);
}

#[test]
fn a_heros_rows_hold_their_name_ranks_and_castable_rank() {
    let study = |practice, bought, xp, number| SavedStudy {
        ranks: SavedRanks { practice, bought },
        xp,
        licence: SavedLicence { number, credit: 0 },
    };
    let script = exported(&edited(witch(), |hero| {
        hero.identity.name = r#"Zoë "d'A" \"#.into();
        (hero.career.level, hero.career.dp, hero.pack.gold) = (3, 7, 90);
        hero.stats.values.values_mut().zip(21..).for_each(|(stat, value)| *stat = value);
        hero.skills = [(HAMLET.find("digging").unwrap(), study(5, 2, 1250, 0))].into();
        hero.lists = [(HAMLET.find("hexes").unwrap(), study(3, 1, 900, 2))].into();
    }));
    let (id, character) = rows(&script, "characters")[0].split_once(", ").unwrap();
    assert_eq!(character, r#"E'Zoë "d''A" \\', 'witch', 3, 21, 22, 23, 24, 25, 26, 90, 7"#);
    let category = HAMLET.key(HAMLET.skills[HAMLET.find("digging").unwrap()].category);
    assert_eq!(
        rows(&script, "character_skills"),
        [format!("{id}, 'digging', '{category}', 5, 2, 12")]
    );
    assert_eq!(rows(&script, "character_spell_lists"), [format!("{id}, 'hexes', 2, 9")]);
}

fn id_in(script: &str) -> String {
    rows(script, "characters")[0].split(',').next().unwrap().trim_matches('\'').to_owned()
}

#[test]
fn a_hero_keeps_their_id_as_they_grow_and_a_twin_has_their_own() {
    let desk = desk(&FILES);
    let run = |line: &str| success(desk.path(), &format!("{line} --assets mod"));
    for file in ["one.ron", "twin.ron"] {
        run(&format!("simulate --class witch --for 1s --out {file}"));
    }
    run("advance one.ron --for 1m --out older.ron");
    let id = |file| id_in(&run(&format!("export-sql {file}.ron")));
    assert_eq!(id("one"), id("older"));
    assert_ne!(id("one"), id("twin"));
}

#[test]
fn a_researched_list_and_its_spells_have_rows_that_are_their_authors_alone() {
    let folder = in_repository("tests/fixtures/format-1");
    let script = success(&folder, "export-sql mage-month.ron");
    // As the game that wrote this save exported it.
    assert_eq!(id_in(&script), "b4c085a4-e893-84af-a81d-1f554b8c9e48");
    let own = format!("'researched_{}'", id_in(&script));
    for (table, count) in [("spell_lists", 1), ("spells", 6), ("character_spell_lists", 1)] {
        let found = rows(&script, table).into_iter().filter(|row| row.contains(&own));
        assert_eq!(found.count(), count, "{table}");
    }
}

#[test]
fn what_postgresql_could_not_hold_is_refused() {
    let named = |name: &str| desk(&changed(FILES.clone(), "lists/hexes.ron", "Sting", name));
    let line = "export-sql --assets mod";
    assert!(success(named(&"é".repeat(64)).path(), line).contains(&"é".repeat(64)));
    assert!(failure(named(&"é".repeat(65)).path(), line).contains("longer than the 64"));
    assert!(failure(named(r"a\u{0}b").path(), line).contains("NUL"));
    assert!(failure(&in_repository(""), "export-sql nowhere.ron").contains("nowhere.ron"));
}
