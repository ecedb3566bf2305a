//! A save opens after the designer renames, removes or retunes, and nothing in it is lost.

use skara_brae::{
    content::{Content, Deed, Files, Slot},
    rules::{HOUR, MINUTE},
    save::{Save, Session},
    sim::prelude::*,
};

use super::{hamlet::*, stores::*};

pub fn renamed(key: &str) -> Content {
    let rename = |name: &String| text(&FILES, name).replace(&quoted(key), "\"renamed\"").into();
    content_of(&FILES.keys().map(|name| (name.clone(), rename(name))).collect())
}

fn without_line(mut files: Files, name: &str, holding: &str) -> Files {
    let lines = text(&files, name).split_inclusive('\n');
    let kept: String = lines.filter(|line| !line.contains(holding)).collect();
    assert_ne!(files.insert(name.into(), kept.clone().into()).unwrap(), kept.as_bytes());
    files
}

/// Opens a hero under other content, plays for a while, and returns what is then in the store.
fn visit(content: &Content, save: &str, span: u64) -> (Session, String) {
    let slots = Memory::default().slots();
    let mut session = Session::adopt(content, &slots, read(content, save), NOON);
    catch_up(&mut session, NOON + span);
    session.save();
    let stored = String::from_utf8(slots.export(session.key()).unwrap()).unwrap();
    (session, stored)
}

fn owned(hero: &Snapshot, key: &str) -> u64 {
    let goods = hero.pack.goods.iter().map(|(good, &count)| (good, count));
    let goods = goods.chain(hero.equipment.worn.values().map(|good| (good, 1)));
    let holding = goods.filter(|(good, _)| good.item == id(key) || good.rune == Some(id(key)));
    let haul = match &hero.venture {
        Venture::None => &[][..],
        Venture::Heist(run) => &run.pot.items,
        Venture::Delve(delve) => &delve.haul.items,
    };
    holding.map(|(_, count)| count).sum::<u64>()
        + haul.iter().filter(|&&item| item == id(key)).count() as u64
}

/// All that a player would miss.
fn progress(hero: &Snapshot) -> String {
    let steps: Vec<_> = hero.plan.steps.iter().map(|step| (step.activity, step.until)).collect();
    let goods = HAMLET.items.iter().map(|(_, item)| owned(hero, &item.id)).collect::<Vec<_>>();
    let record = &hero.record;
    format!(
        "{:?}",
        (
            (&hero.identity, &hero.career, &hero.stats, &hero.skills, &hero.lists),
            (goods, &hero.pack.provisions, &hero.apprentices),
            (steps, &hero.orders.tactics, &hero.orders.upkeep),
            (&record.tasks_done, &record.heists_pulled, &record.floors_cleared, &record.districts),
            (&record.medals, &record.kills, &record.drops),
        )
    )
}

#[test]
fn whatever_is_renamed_is_reported_kept_in_the_file_and_returns_with_the_content() {
    let keys = "whistling digging fencing hexes sting shell croak sword coat wand glyph tooth tonic \
                dig busk larder rat toad burrow witch hedge yard spade vigour";
    let saves = [saved(&witch_mid_fight()), saved(&witch_mid_heist())];
    for key in keys.split(' ') {
        let content = renamed(key);
        let holding: Vec<_> = saves.iter().filter(|save| save.contains(&quoted(key))).collect();
        assert!(!holding.is_empty(), "no save holds {key}");
        for save in holding {
            let (session, stored) = visit(&content, save, 0);
            let missing = session.shelf.missing();
            assert!(missing.len() == 1 && missing.first().unwrap().ends_with(&quoted(key)));
            // A second opening must not lose or double what the first set aside.
            let (_, stored) = visit(&content, &stored, 0);
            let returned = read(&HAMLET, stored);
            assert!(returned.shelf.missing().is_empty());
            assert_eq!(progress(&returned.hero), progress(&read(&HAMLET, save).hero), "{key}");

            let (session, stored) = visit(&content, save, 10 * MINUTE);
            let actions = read(&HAMLET, save).hero.record.count(Deed::Actions);
            assert!(session.game.hero().deeds.count(Deed::Actions) > actions, "{key}");
            visit(&HAMLET, &stored, MINUTE);
        }
    }
}

#[test]
fn a_removed_skill_and_its_task_wait_in_the_file_while_play_goes_on() {
    let files = without_line(FILES.clone(), "skills.ron", "whistling");
    let content = content_of(&without_line(files, "tasks.ron", "whistling"));
    let before = witch_mid_fight().hero().snapshot();
    let (session, stored) = visit(&content, &saved(&witch_mid_fight()), HOUR);
    assert_eq!(Vec::from_iter(session.shelf.missing()), ["skill \"whistling\"", "task \"busk\""]);
    let after = read(&HAMLET, stored).hero;
    assert_eq!(after.skills[&id("whistling")], before.skills[&id("whistling")]);
    assert!(
        after.skills[&id("digging")].ranks.practice > before.skills[&id("digging")].ranks.practice
    );
    assert_eq!(after.plan.steps[3].activity, work("busk"));
    assert_eq!(after.apprentices, [id("whistling")]);
}

#[test]
fn the_step_under_way_stays_so_when_an_earlier_one_goes_and_returns() {
    let (session, stored) = visit(&renamed("dig"), &saved(&witch_mid_fight()), 0);
    assert!(matches!(session.game.hero().plan.current().unwrap().activity, Activity::Delve(..)));
    assert_eq!(read(&HAMLET, stored).hero.plan.at, witch_mid_fight().hero().plan.at);
}

#[test]
fn gear_outlives_its_rune() {
    let content = content_of(&without_line(FILES.clone(), "items.ron", "glyph"));
    let (session, stored) = visit(&content, &saved(&witch()), 0);
    let sword = Good::plain(content.find("sword").unwrap());
    assert_eq!(session.game.hero().equipment.worn(Slot::Weapon), Ok(sword));
    assert_eq!(session.game.hero().pack.count_of(sword), 2);
    assert_eq!(read(&HAMLET, stored).hero.pack.goods.count(id("glyph")), 3);
}

#[test]
fn gear_that_now_belongs_in_another_slot_goes_to_the_pack() {
    let content = content_of(&with(&[("items.ron", "slot: Cloak", "slot: Head")]));
    let hero = read(&content, saved(&witch())).hero;
    assert!(!hero.equipment.worn.contains_key(&Slot::Cloak));
    assert_eq!(hero.pack.goods.count(id("coat")), 1);
}

#[test]
fn a_creature_does_not_outstay_a_spell_that_is_gone() {
    let (session, _) = visit(&renamed("croak"), &saved(&witch_mid_fight()), 0);
    assert_eq!(session.game.hero().fighters.standing(Side::Hero).count(), 1);
    assert!(session.game.hero().fight().is_some());
}

#[test]
fn a_delve_whose_monster_or_dungeon_is_gone_ends_with_its_haul_banked() {
    let game = witch_mid_fight();
    let gold = game.hero().purse.gold + game.hero().delve().unwrap().haul.gold;
    for key in ["rat", "burrow", "tooth"] {
        let content = renamed(key);
        let hero = read(&content, saved(&game)).hero;
        assert!(matches!(hero.venture, Venture::None));
        assert_eq!((hero.pack.gold, hero.fighters.len()), (gold, 1));
        let mut game = Game::restore(&content, hero);
        game.advance_by(1);
        assert!(
            game.hero().current.ends > game.now() && game.hero().current.action != Action::Idle
        );
    }
}

#[test]
fn a_heist_that_has_lost_the_stage_under_way_ends_with_its_pot_banked() {
    let content = content_of(&without_line(FILES.clone(), "heists.ron", "Shelf"));
    let game = witch_mid_heist();
    let gold = game.hero().purse.gold + game.hero().heist().unwrap().pot.gold;
    assert_eq!(read(&content, saved(&game)).hero.pack.gold, gold);
    let (session, _) = visit(&content, &saved(&game), 10 * MINUTE);
    assert_eq!(session.game.hero().plan.steps[5].skipped, Some(Refusal::Unavailable));
}

#[test]
fn a_delve_ends_when_its_floor_or_obstacle_is_gone() {
    let mut on_the_floor = witch_mid_fight();
    on_the_floor.apply(Start(Activity::Delve(id("burrow"), 1))).unwrap();
    let on_the_floor =
        play_until(on_the_floor, |hero| hero.delve().is_some_and(|delve| delve.depth == 1));
    let at_the_pit = play_until(busy_witch(), |hero| hero.current.action == Action::Obstacle(0));
    for (game, gone) in [(on_the_floor, "\"Den\""), (at_the_pit, "\"Pit\"")] {
        let content = content_of(&without_line(FILES.clone(), "dungeons.ron", gone));
        assert!(matches!(read(&content, saved(&game)).hero.venture, Venture::None));
        let (session, _) = visit(&content, &saved(&game), 10 * MINUTE);
        assert_eq!(session.game.now(), game.now() + 10 * MINUTE);
    }
}

#[test]
fn retuning_never_lowers_ranks_licences_level_or_dp() {
    let mut files = with(&[
        ("classes.ron", "hits: 400", "hits: 10"),
        ("classes.ron", "base_pp: 60", "base_pp: 1"),
        ("classes.ron", "list_cap: 60", "list_cap: 1"),
        ("skills.ron", "stats: [Strength, Agility]", "stats: [Wisdom]"),
        ("monsters.ron", "hits: 80", "hits: 1"),
        ("tasks.ron", "grades: [0, 1]", "grades: [1]"),
        ("lists/hexes.ron", "Ward(125)", "Ward(1)"),
        ("rules.ron", "xp_for_rank: [", "xp_for_rank: [900_000_000, "),
        ("rules.ron", "xp_for_level: [", "xp_for_level: [900_000_000, "),
    ]);
    files = without_line(files, "lists/hexes.ron", "blight");
    let content = content_of(&files);
    let game = witch_mid_fight();
    let Save { hero, shelf, .. } = read(&content, saved(&game));
    assert!(shelf.missing().iter().all(|missing| missing == "spell \"blight\""));
    let mut retuned = Game::restore(&content, hero);
    let earned = |hero: Snapshot| format!("{:?}", (hero.skills, hero.lists, hero.career));
    assert_eq!(earned(retuned.hero().snapshot()), earned(game.hero().snapshot()));
    assert!(retuned.hero().body().hits.max() < game.hero().body().hits.max());
    retuned.advance_by(HOUR);
    assert_eq!(retuned.hero().skills.licence(id("hexes")).number, 4);
}
