//! The autoplayer plays by `autoplayer.ron`.

use std::sync::Arc;

use skara_brae::{
    content::{Caster, Catalog, Content, Files, built_in_files},
    rules::MINUTE,
    sim::plan::Activity,
    workbench::{Autoplayer, Style},
};

use super::changed;
use crate::support::CONTENT;

const FILE: &str = "autoplayer.ron";

fn plan(files: &Files, style: Style) -> Vec<Activity> {
    let content = Content(Arc::new(Catalog::from_files(files).unwrap()));
    let mut player = Autoplayer::new(&content, "Isolde", content.find("rogue").unwrap(), 1, style);
    player.play_to(MINUTE);
    player.game.hero().plan.steps.iter().map(|step| step.activity).collect()
}

#[test]
fn content_without_the_file_is_played_by_the_built_in_one() {
    let mut files = built_in_files();
    files.remove(FILE).unwrap();
    assert_eq!(plan(&files, Style::Thief), plan(&built_in_files(), Style::Thief));
}

#[test]
fn a_file_without_habits_has_the_built_in_ones() {
    let mut files = built_in_files();
    let text = str::from_utf8(&files[FILE]).unwrap();
    let (before, rest) = text.split_once("    habits: (").unwrap();
    let (_, after) = rest.split_once("\n    ),\n").unwrap();
    files.insert(FILE.into(), format!("{before}{after}").into());
    assert_eq!(plan(&files, Style::Balanced), plan(&built_in_files(), Style::Balanced));
}

#[test]
fn a_category_that_only_the_built_in_file_names_may_be_missing() {
    let mut files = built_in_files();
    let own = files.remove(FILE).unwrap();
    for bytes in files.values_mut() {
        *bytes = str::from_utf8(bytes).unwrap().replace("\"subterfuge\"", "\"guile\"").into();
    }
    assert!(!plan(&files, Style::Thief).is_empty());
    files.insert(FILE.into(), own);
    let refusal = Catalog::from_files(&files).unwrap_err().to_string();
    assert!(refusal.starts_with(FILE) && refusal.contains("\"subterfuge\""), "{refusal}");
}

#[test]
fn the_shares_of_a_style_set_its_plan() {
    let delves = |files: &Files| {
        plan(files, Style::Thief).iter().any(|step| matches!(step, Activity::Delve(..)))
    };
    assert!(!delves(&built_in_files()));
    assert!(delves(&changed(built_in_files(), FILE, "(Thieving, 100)", "(Delving, 100)")));
}

#[test]
fn bad_figures_are_refused_with_their_cause() {
    for (old, new, cause) in [
        ("safe: 0.7", "safe: 70", "a chance is from 0 to 1"),
        ("laps: 4", "laps: 0", "nonzero"),
        ("(Delving, 75)", "(Delving, 70)", "Delver add up to 95"),
        ("dabbling: 4", "dabbling: 101", "up to 100"),
        ("[1, 8, 8, 32]", "[]", "at least one"),
        ("daring: [0, 2]", "daring: []", "each need an entry"),
        ("longest_chain: 6", "longest_chain: 11", "the limit is 10"),
    ] {
        let files = changed(built_in_files(), FILE, old, new);
        let refusal = Catalog::from_files(&files).unwrap_err().to_string();
        assert!(refusal.starts_with(FILE) && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn classes_are_full_casters_minor_ones_or_neither() {
    let classes = |caster| {
        let alike = CONTENT.classes.iter().filter(|(_, class)| class.caster() == caster);
        alike.map(|(_, class)| &*class.id).collect::<Vec<_>>()
    };
    assert_eq!(classes(Caster::Full), ["mage", "bard", "cleric"]);
    assert_eq!(classes(Caster::Minor), ["ranger", "paladin"]);
    assert_eq!(classes(Caster::None), ["warrior", "rogue", "monk"]);
}
