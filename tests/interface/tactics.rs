//! The tactics editor, and the answers to a defeat.

use egui::{Key, Modifiers, vec2};
use skara_brae::{
    content::{Aim, Dungeon, Id, Kin, Move, Role, Row, Tactic, Test, When},
    rules::MINUTE,
    sim::{
        combat::Tie,
        prelude::{Activity, Game, Snapshot, Start},
    },
    workbench::{advice, veteran},
};

use crate::desk::*;

fn editing(hero: Snapshot) -> Desk {
    let mut desk = Desk::new(vec2(1280.0, 1800.0), [hero]);
    ["Play", "Dungeons", "Tactics"].into_iter().for_each(|label| desk.click(label));
    desk
}

fn with_lines(lines: Vec<Tactic>) -> Snapshot {
    let mut hero = newcomer("warrior");
    hero.orders.tactics = lines;
    hero
}

/// It has a short form, a double denial, groups in groups and a number that no field would take.
pub fn knotty_line() -> Tactic {
    let not = |when: When| When::Not(when.into());
    let inner = When::All(vec![When::FacingBoss, When::FoesAtLeast(9), When::Always]);
    let either = When::Any(vec![When::Facing(Kin::Dragon), not(inner)]);
    let stacked = When::Friend(Test::Stacks(id("guarding"), 4));
    let when = When::All(vec![When::Me(Test::HitsBelow(120)), not(not(stacked)), either]);
    Tactic { when, order: Move::Flee, aim: Aim::Foe(Test::Armoured) }
}

/// The percentages in a text.
pub fn percents(text: &str) -> Vec<u32> {
    let figures = text.split_whitespace().filter_map(|word| word.strip_suffix('%'));
    figures.map(|figure| figure.trim_start_matches(['<', '>']).parse().unwrap()).collect()
}

#[test]
fn a_line_is_written_with_conditions_that_combine_and_an_aim() {
    let mut desk = editing(with_lines(Vec::new()));
    desk.click("Add a line");
    assert_eq!(desk.hero().tactics.0, [Tactic::new(When::HitsBelow(50), Move::Best(Role::Heal))]);
    desk.pick("If", "Unless");
    desk.click("Add a condition");
    desk.pick("and", "or");
    desk.pick("Best healing", "Strike");
    desk.pick("on the usual", "on a foe who…");
    desk.pick("is a caster", "is in the back rank");
    let when = When::Any(vec![When::Not(When::HitsBelow(50).into()), When::Foe(Test::WindingUp)]);
    let line = Tactic { when, order: Move::Strike, aim: Aim::Foe(Test::Behind) };
    assert_eq!(desk.hero().tactics.0, [line]);
    assert!(desk.shows("Hits at 50% or more or a foe is winding up"));

    desk.click("Undo");
    assert!(desk.hero().tactics.0.is_empty(), "the work on one line is one edit");
}

#[test]
fn what_is_not_touched_stays_as_it_was_written() {
    let mut desk = editing(with_lines(vec![knotty_line()]));
    desk.click("Line 1");
    assert_eq!(desk.hero().tactics.0, [knotty_line()]);
    desk.click("Add a condition");
    let mut longer = knotty_line();
    let When::All(parts) = &mut longer.when else { unreachable!() };
    parts.push(When::Foe(Test::WindingUp));
    assert_eq!(desk.hero().tactics.0, [longer]);
}

#[test]
fn lines_are_moved_and_removed_and_each_edit_is_undone_in_turn() {
    let [flee, strike] = [Move::Flee, Move::Strike].map(|it| Tactic::new(When::HitsBelow(20), it));
    let mut desk = editing(with_lines(vec![flee.clone(), strike.clone()]));
    ["Line 1", "Later", "Remove the line", "Back"].into_iter().for_each(|label| desk.click(label));
    assert_eq!(desk.hero().tactics.0, std::slice::from_ref(&strike));
    assert_eq!(desk.hero().bearing.row, Row::Back);
    desk.click("Undo");
    assert_eq!(desk.hero().bearing.row, Row::Front);
    desk.click("Undo");
    assert_eq!(desk.hero().tactics.0, [strike.clone(), flee.clone()]);
    desk.click("Undo");
    assert_eq!(desk.hero().tactics.0, [flee, strike]);
}

#[test]
fn a_wind_up_is_offered_only_once_it_has_been_seen() {
    let own = |id| CONTENT.classes.iter().any(|(_, class)| class.abilities.contains(&id));
    let mut all = CONTENT.abilities.iter();
    let (seen, ability) = all.find(|&(id, it)| it.wind_up.is_some() && !own(id)).unwrap();
    let mut hero = with_lines(vec![Tactic::new(When::Foe(Test::Caster), Move::Strike)]);
    let mut desk = editing(hero.clone());
    desk.click("Line 1");
    let offered = desk.open_list("is a caster");
    assert!(offered.contains(&"is a boss".into()) && !offered.contains(&"is winding up:".into()));

    hero.record.seen.insert(seen);
    let mut desk = editing(hero);
    desk.click("Line 1");
    desk.pick("is a caster", "is winding up:");
    assert_eq!(desk.hero().tactics.0[0].when, When::Foe(Test::Readying(seen)));
    assert!(desk.shows(&format!("A foe is winding up {}", ability.name)));
}

#[test]
fn the_forecast_says_how_often_each_line_fired_and_what_an_edit_changed() {
    let [strike, flee] = [Move::Strike, Move::Flee].map(|it| Tactic::new(When::Always, it));
    let mut desk = editing(with_lines(vec![strike, flee]));
    desk.await_forecasts();
    assert!(percents(&desk.beside("Always:  Strike")[0])[0] > 70);
    assert_eq!(desk.beside("Always:  Flee"), ["never"]);
    let cleared = percents(&desk.beside("Floor cleared")[0])[0];
    assert!(cleared > 20, "{cleared}");

    ["Line 2", "Sooner"].into_iter().for_each(|label| desk.click(label));
    desk.await_forecasts();
    assert_eq!(desk.beside("Always:  Strike"), ["never"]);
    assert_eq!(percents(&desk.beside("Floor cleared")[0]), [cleared, 0]);
}

#[test]
fn a_set_is_named_tied_dressed_and_given_lines_of_its_own() {
    let mut hero = newcomer("warrior");
    let everyday = hero.orders.tactics.clone();
    hero.equipment.loadouts.insert(1, hero.equipment.worn.clone());
    let mut desk = editing(hero);
    desk.click("New set");
    assert_eq!(desk.hero().tactic_sets[0].tie, Tie::Floor(id("wine_cellar"), 0));
    desk.pick("On floor", "In all of");
    desk.pick("With no change", "Wearing loadout 2");
    desk.type_in("");
    desk.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    desk.press(Key::Backspace);
    assert_eq!(desk.hero().tactic_sets[0].name, *CONTENT[id::<Dungeon>("wine_cellar")].name);
    desk.type_in("Rats ");
    desk.click("Add a line");
    let set = desk.hero().tactic_sets[0].clone();
    assert_eq!(
        (&*set.name, set.tie, set.loadout),
        ("Rats", Tie::Dungeon(id("wine_cellar")), Some(1))
    );
    assert_eq!((set.lines.len(), &desk.hero().tactics.0), (1, &everyday));

    desk.click("Delete the set");
    assert!(desk.hero().tactic_sets.is_empty());
    desk.click("Undo");
    assert_eq!(desk.hero().tactic_sets.0, [set]);
}

#[test]
fn a_tactic_is_changed_from_the_keyboard() {
    use Key::{ArrowDown, Space, Tab};
    let mut desk = editing(with_lines(vec![Tactic::new(When::HitsBelow(20), Move::Flee)]));
    // Down reaches the first tab. Two more, the page's list and three buttons lie before the line.
    desk.press(ArrowDown);
    (0..7).for_each(|_| desk.press(Tab));
    [Space, Tab, Space, ArrowDown, ArrowDown, Space].into_iter().for_each(|key| desk.press(key));
    assert_eq!(desk.hero().tactics.0[0].when, When::Not(When::HitsBelow(20).into()));
    let ctx = &desk.harness.ctx;
    assert!(!egui::Popup::is_any_open(ctx) && ctx.memory(|memory| memory.focused().is_some()));
}

/// A veteran who has just lost to the first boss that needs an answer and has one.
pub fn beaten_by_a_boss(class: &str) -> Snapshot {
    let floors = CONTENT.dungeons.iter().map(|(id, it)| (id, it.floors.len() as u16 - 1));
    let hero_for = |(dungeon, depth): (Id<Dungeon>, u16)| {
        let mut hero = veteran(&CONTENT, id(class), CONTENT.grade_at(dungeon, depth));
        hero.record.opening_skipped = true;
        Game::restore(&CONTENT, hero)
    };
    let mut puzzles = floors.map(|floor| (floor, hero_for(floor))).filter(|(floor, game)| {
        let [before, after] = advice::fit(game, *floor, 30).forecasts;
        before.cleared() < 0.3 && after.cleared() > 0.7
    });
    let ((dungeon, depth), mut game) = puzzles.next().expect("some boss is a puzzle");
    game.apply(Start(Activity::Delve(dungeon, depth))).unwrap();
    let last = CONTENT[dungeon].floor(depth).rooms.get();
    for _ in 0..600 {
        game.advance_by(MINUTE / 2);
        if game.hero().last_defeat.is_some_and(|defeat| defeat.room == last) {
            return game.hero().snapshot();
        }
    }
    panic!("the boss never won");
}

#[test]
fn a_boss_is_beaten_with_what_the_account_of_the_defeat_suggests() {
    let mut desk = Desk::new(vec2(1280.0, 4000.0), [beaten_by_a_boss("warrior")]);
    ["Play", "Dungeons", "Defeat", "Try all"].into_iter().for_each(|label| desk.click(label));
    let (dungeon, depth) = desk.hero().last_defeat.map(|it| (it.dungeon, it.depth)).unwrap();
    desk.await_forecasts();
    assert!(desk.hero().tactic_sets.is_empty(), "trying changes nothing");
    let chance = |desk: &Desk| *percents(&desk.beside("Beating ")[0]).last().unwrap();
    let first = chance(&desk);
    for _ in 0..3 {
        // The first row of each kind is for the tactics as they stand.
        let after = |label| desk.beside(label).into_iter().skip(1).map(|it| percents(&it)[1]);
        let worth =
            after("Beating ").zip(after("Their hits left")).map(|(won, left)| 2 * won + 100 - left);
        let (best, _) = worth.enumerate().max_by_key(|&(_, worth)| worth).unwrap();
        desk.click_nth("Keep it", best);
        desk.await_forecasts();
        if chance(&desk) > 70 {
            break;
        }
    }
    assert!(first < 50 && chance(&desk) > 60, "from {first}% to {}%", chance(&desk));
    assert!(matches!(desk.hero().tactic_sets[0].tie, Tie::Monster(foe) if CONTENT[foe].boss));

    let cleared = desk.hero().tally.delves_cleared;
    assert_eq!(
        desk.hero().plan.current().map(|it| it.activity),
        Some(Activity::Delve(dungeon, depth))
    );
    desk.wait(60 * MINUTE);
    assert!(desk.hero().tally.delves_cleared > cleared + 1);
}
