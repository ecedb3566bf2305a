//! What the plan says of itself is what then happens.

use skara_brae::workbench::{Fate, Outlook};

use super::*;

/// Played a few actions at a time, as the screen does.
fn outlook(game: &Game, edit: Option<PlanEdit>) -> Outlook {
    let (mut outlook, mut actions) = (Outlook::new(&CONTENT, game.hero().snapshot(), edit), 0);
    while !outlook.play(&CONTENT, || {
        actions += 1;
        actions > 10 || actions % 3 > 0
    }) {}
    outlook
}

#[test]
fn it_says_when_each_step_begins_and_when_and_why_work_stops() {
    let mut game = adept().supplied(job(POTIONS), 3).carrying(id("firewood"), 1).game();
    game.plan(task(NAILS), Until::Times(4));
    game.plan(task(LOGS), Until::Have(1));
    game.plan(task("noble_vault"), Until::Times(1));
    let added = PlanEdit::Add(task(POTIONS), Until::Forever);
    let (before, said) = (hash(&game), outlook(&game, Some(added)));
    assert_eq!(hash(&game), before);

    edit(&mut game, added);
    game.play_until(|hero| hero.current.action == Action::Task(job(POTIONS)));
    let barred = game.hero().plan.steps[2].skipped.unwrap();
    let fates = [Fate::Begins(0), Fate::Met, Fate::Blocked(barred), Fate::Begins(game.now())];
    assert_eq!(said.fates, fates.into_iter().enumerate().collect::<Vec<_>>());
    game.play_out();
    assert_eq!(said.stops, Some(game.now()));
    assert_eq!(said.cause, game.hero().ledger().stops.last().copied());
}

#[test]
fn it_says_what_will_never_run() {
    let mut game = adept().game();
    game.plan(Activity::Sleep, Until::Forever);
    let said = outlook(&game, Some(PlanEdit::Add(task(NAILS), Until::Forever)));
    assert_eq!((said.fate(1), said.stops), (Some(Fate::Behind(Activity::Sleep)), None));
}

#[test]
fn a_step_that_a_loop_always_finds_met_is_not_called_unreached() {
    let mut game = adept().carrying(id("firewood"), 1).game();
    edit(&mut game, PlanEdit::Loop(true));
    game.plan(Activity::Sleep, Until::Times(1));
    game.plan(task(LOGS), Until::Have(1));
    assert_eq!(outlook(&game, None).fate(1), Some(Fate::Met));
}

#[test]
fn the_opening_is_not_ended_by_a_plan_that_runs_dry() {
    let is_asked = |game: &Game| game.hero().goals().any(|goal| &*goal.id == "first_plan");
    let mut game = a("warrior").supplied(job("grind_seax"), 1).game();
    game.ask(Start(task("grind_seax")));
    game.plan(task("grind_seax"), Until::Forever);
    game.play_out();
    assert!(is_asked(&game));
    game.plan(Activity::Delve(id("wine_cellar"), 0), Until::Forever);
    game.advance_by(10 * MINUTE);
    assert!(!is_asked(&game) && game.hero().current.action != Action::Idle);
}
