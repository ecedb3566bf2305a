//! The plan's screens, and what the game says that the hero is doing.

use egui::{Key, vec2};
use skara_brae::{
    content::{Deed, Move, Slot},
    rules::{MINUTE, SECOND},
    sim::prelude::{
        Action, Activity, AnyIntent, Game, Good, Intent, Job, PlanEdit, Snapshot, Start, Until,
    },
};

use crate::desk::*;

fn told(class: &str, intents: impl FnOnce(&Game) -> Vec<AnyIntent>) -> Snapshot {
    let mut game = Game::restore(&CONTENT, newcomer(class));
    intents(&game).into_iter().for_each(|intent| game.apply(intent).unwrap());
    game.hero().snapshot()
}

fn add(game: &Game, task: &str, until: Until) -> AnyIntent {
    PlanEdit::Add(Activity::Task(Job::suggested(game.hero().sheet, id(task))), until).any()
}

/// The plan is played a part of a frame at a time.
fn look_ahead(desk: &mut Desk) {
    while desk.shows("Looking ahead") {
        desk.wait(0);
    }
}

fn caption(desk: &mut Desk) -> String {
    desk.harness.state_mut().0.caption()
}

#[test]
fn the_editor_changes_its_own_step_after_the_list_has_shifted() {
    let mut desk = Desk::playing(told("warrior", |game| {
        let steps = [("split_inn_logs", 500), ("draw_nails", 700)];
        let steps = steps.map(|(task, times)| add(game, task, Until::Times(times)));
        steps.into_iter().chain([Start(Activity::Sleep).any()]).collect()
    }));
    desk.press(Key::P);
    desk.click("500 times");
    while desk.hero().current.action == Action::Sleep {
        desk.wait(10 * SECOND);
    }
    ["10", "Change"].into_iter().for_each(|label| desk.click(label));
    let ends: Vec<_> = desk.hero().plan.steps.iter().map(|step| step.until).collect();
    assert_eq!(ends, [Until::Times(10), Until::Times(700)]);
}

#[test]
fn the_plan_says_as_it_is_made_when_work_stops_and_what_never_runs() {
    let mut desk = Desk::playing(newcomer("warrior"));
    ["Add to plan", "So many times"].into_iter().for_each(|label| desk.click(label));
    look_ahead(&mut desk);
    assert!(desk.shows("Begins now") && desk.shows("Work stops in about"));

    let asleep = PlanEdit::Add(Activity::Sleep, Until::Forever);
    let hero = told("warrior", |game| vec![asleep.any(), add(game, "draw_nails", Until::Forever)]);
    let mut desk = Desk::new(vec2(390.0, 844.0), [hero]);
    desk.click("Play");
    desk.press(Key::P);
    look_ahead(&mut desk);
    assert!(desk.shows("Never runs: Sleep has no end") && desk.shows("Work goes on"));
}

#[test]
fn training_is_quoted_on_its_button_and_in_the_plan() {
    let mut hero = newcomer("warrior");
    hero.record.venues.insert(skara_brae::content::Venue::Hall);
    hero.skills.entry(id("two_handed")).or_default().ranks.practice = 10;
    hero.pack.gold = 1_000_000;
    let mut desk = Desk::playing(hero);
    ["Masters' Hall", "Yell", "Train, 25 gold"].into_iter().for_each(|label| desk.click(label));
    (0..6).for_each(|_| desk.wait(20 * SECOND));
    assert_eq!(desk.hero().purse.gold, 1_000_000 - 25);
    ["Add to plan", "10"].into_iter().for_each(|label| desk.click(label));
    // 25 gold × the squares of 2 to 11.
    assert!(desk.shows("At most 12,625 gold") && !desk.has_button("Ever after"));
}

#[test]
fn a_fight_is_held_only_while_it_is_watched_and_the_title_says_so() {
    let cellar = Activity::Delve(id("wine_cellar"), 0);
    let mut desk = Desk::playing(told("warrior", |_| vec![Start(cellar).any()]));
    ["Dungeons", "Fight", "Turn by turn"].into_iter().for_each(|label| desk.click(label));
    (0..6).for_each(|_| desk.wait(10 * SECOND));
    assert!(desk.hero().current.held && caption(&mut desk).starts_with("Waiting for your move"));
    desk.press(Key::C);
    assert!(caption(&mut desk).starts_with("Fighting"));
    (0..6).for_each(|_| desk.wait(MINUTE / 6));
    assert!(desk.hero().deeds.count(Deed::FightsWon) > 0);
}

#[test]
fn the_title_names_what_the_hero_is_doing_and_not_the_step() {
    let mut game = Game::restore(&CONTENT, newcomer("mage"));
    game.apply(Start(Activity::Drill(id("spark")))).unwrap();
    while game.hero().current.action != Action::Recover {
        game.advance_by(SECOND);
    }
    assert!(
        caption(&mut Desk::playing(game.hero().snapshot())).starts_with("Spent, and meditating")
    );
}

#[test]
fn a_wand_that_no_tactic_fires_says_so_and_is_given_a_line() {
    let (mut hero, wand) = (newcomer("warrior"), id("wand_of_sparks"));
    hero.equipment.worn.insert(Slot::Wand, Good::plain(wand));
    let mut desk = Desk::playing(hero);
    ["Dungeons", "Tactics"].into_iter().for_each(|label| desk.click(label));
    assert!(desk.shows("No line of your tactics fires it"));
    desk.click("Give it a line");
    assert!(desk.hero().tactics.0.iter().any(|line| line.order == Move::Use(wand)));
}

#[test]
fn a_kept_spell_that_cannot_be_cast_can_be_let_go() {
    let mut hero = newcomer("mage");
    hero.orders.upkeep.push(id("forge_heat"));
    let mut desk = Desk::playing(hero);
    desk.click("Spellbook");
    desk.click("Let Forge");
    assert!(desk.hero().kept_spells.0.is_empty());
}

#[test]
fn the_plan_is_cleared_only_once_that_is_confirmed() {
    let mut desk =
        Desk::playing(told("warrior", |game| vec![add(game, "draw_nails", Until::Times(5))]));
    desk.press(Key::P);
    ["Clear", "Keep it"].into_iter().for_each(|label| desk.click(label));
    assert_eq!(desk.hero().plan.steps.len(), 1);
    ["Clear", "Clear it"].into_iter().for_each(|label| desk.click(label));
    assert!(desk.hero().plan.steps.is_empty());
}
