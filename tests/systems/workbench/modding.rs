//! `unpack`, and the modding guide followed as it is written.

use std::{fs, path::Path};

use skara_brae::{
    content::{Content, ContentSource, Entry, Id, Move, Tactic, When, load},
    rules::MINUTE,
    sim::prelude::*,
    workbench::{advice::fit, veteran},
};

use super::json;
use crate::{
    keeping::{
        commands::{failure, success},
        hamlet::{files_in, in_repository},
    },
    support::CONTENT,
};

/// Runs the guide's commands and writes its files, and returns the content that it ends by playing.
fn follow_the_guide(folder: &Path) -> Content {
    let guide = fs::read_to_string(in_repository("docs/modding.md")).unwrap().replace('\r', "");
    let mut played = None;
    for block in guide.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("ron", text) => {
                let path = folder.join(text.lines().next().unwrap().strip_prefix("// ").unwrap());
                assert!(!path.exists(), "{} is not a new file", path.display());
                fs::write(path, text).unwrap();
            }
            ("sh", lines) => {
                for line in lines.lines().map(|line| line.strip_prefix("skara-brae ").unwrap()) {
                    match line.strip_prefix("--assets ") {
                        Some(name) => played = Some(ContentSource::Folder(folder.join(name))),
                        None => drop(success(folder, line)),
                    }
                }
            }
            (language, _) => panic!("a block of {language} cannot be followed"),
        }
    }
    load(played.expect("the guide ends in play")).unwrap()
}

/// The first entry that the mod has and the game lacks.
fn added<T: Entry>(content: &Content, mut ids: impl Iterator<Item = Id<T>>) -> Id<T> {
    ids.find(|&id| CONTENT.find::<T>(content.key(id)).is_none()).expect("the guide adds one")
}

#[test]
fn a_new_mage_can_play_all_that_the_guide_adds() {
    let folder = tempfile::tempdir().unwrap();
    let content = &follow_the_guide(folder.path());
    let (list, task) = (added(content, content.lists.ids()), added(content, content.tasks.ids()));
    let monster = added(content, content.monsters.ids());
    let dungeon = added(content, content.dungeons.ids());
    let spell = content[list].spells[0];
    let mut game = Game::new(content, "Isolde", content.find("mage").unwrap(), 1);

    let (job, purse) = (Job::suggested(game.hero().sheet, task), game.hero().purse.gold);
    game.apply(Start(Activity::Task(job))).unwrap();
    game.advance_by(10 * MINUTE);
    assert!(game.hero().requirements.tasks_done.contains(&task) && game.hero().purse.gold > purse);

    game.apply(BuyRank(list.into())).unwrap();
    let licensed = (0..10).any(|_| {
        game.apply(MagicIntent::SitExams(list, 1)).unwrap();
        game.advance_by(10 * MINUTE);
        game.hero().skills.knows(spell)
    });
    assert!(licensed);

    game.apply(CombatIntent::SetTactics(vec![Tactic::new(When::Always, Move::Cast(spell))]))
        .unwrap();
    game.apply(Start(Activity::Delve(dungeon, 0))).unwrap();
    game.advance_by(20 * MINUTE);
    let hero = game.hero();
    assert!(hero.bestiary.kills[&monster] > 0 && hero.requirements.floors_cleared.of(dungeon) >= 1);
    assert!(hero.skills.study(list).ranks.practice > 0, "casting the spell trains its list");
}

#[test]
fn the_guides_boss_has_its_status_and_both_phases_and_its_answer_helps() {
    let folder = tempfile::tempdir().unwrap();
    let content = &follow_the_guide(folder.path());
    let (dungeon, status) =
        (added(content, content.dungeons.ids()), added(content, content.statuses.ids()));
    let hero = veteran(content, content.find("warrior").unwrap(), content.grade_at(dungeon, 1));
    let mut game = Game::restore(content, hero);
    let fitted = fit(&game, (dungeon, 1), 200);
    let [plain, answered] = fitted.forecasts.map(|forecast| forecast.cleared());
    assert!(answered > plain + 0.1, "{plain}, then {answered}");

    game.apply(Start(Activity::Delve(dungeon, 1))).unwrap();
    let (mut rung, mut cracked) = (false, false);
    for _ in 0..600 {
        game.advance_by(content.round());
        let hero = game.hero();
        rung |= hero.body().effects.stacks(status) > 1;
        cracked |= hero.fight().is_some_and(|fight| fight.foes_called == 1);
    }
    assert!(rung && cracked);
}

#[test]
fn unpack_writes_the_built_in_content_and_the_icons_names() {
    let folder = tempfile::tempdir().unwrap();
    let answer = json(folder.path(), "unpack deep/mod");
    let (unpacked, shipped) = (folder.path().join("deep/mod"), files_in(&in_repository("assets")));
    assert!(files_in(&unpacked) == shipped);
    assert!(unpacked.join("fonts/icons.txt").is_file());
    assert_eq!(answer["written"].as_array().unwrap().len(), shipped.len() + 1);
}

#[test]
fn unpack_brings_back_a_deleted_file_and_overwrites_none() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("mod/rules.ron");
    success(folder.path(), "unpack mod");
    fs::write(&rules, "mine").unwrap();
    fs::remove_file(folder.path().join("mod/grades.ron")).unwrap();
    let answer = json(folder.path(), "unpack mod --assets mod");
    assert_eq!(answer["written"], serde_json::json!(["grades.ron"]));
    assert!(failure(folder.path(), "unpack mod/rules.ron").contains("mod/rules.ron"));
    assert_eq!(fs::read_to_string(rules).unwrap(), "mine");
}
