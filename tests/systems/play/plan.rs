//! The plan: its ends, its order, and the steps that cannot be done.

use super::prepared::*;

const LOGS: &str = "split_inn_logs";
const NAILS: &str = "draw_nails";
const EELS: &str = "bob_for_eels";
const POTIONS: &str = "brew_healing_potion";

/// A hero who never fails at a first task.
fn adept() -> Prepared {
    a("monk").stats(1 << 60)
}

fn tries(game: &Game) -> u64 {
    game.hero().deeds.count(Deed::Actions)
}

#[track_caller]
fn assert_next_tasks(game: &mut Game, keys: &[&str]) {
    for key in keys {
        assert_eq!(game.next_attempt().trial, Trial::Task(id(key)), "{key}");
    }
}

fn edit(game: &mut Game, edit: PlanEdit) {
    game.ask(edit);
}

#[test]
fn so_many_times() {
    let mut game = a("monk").game();
    game.plan(task(LOGS), Until::Times(7));
    game.advance_by(HOUR);
    assert_eq!(tries(&game), 7);
    assert!(game.has_chronicled(Event::PlanEnded));
}

#[test]
fn for_so_long_finishes_the_try_under_way() {
    let mut game = adept().frozen();
    let length = game.hero().means.timing.length_of(Action::Task(job(LOGS)));
    game.plan(task(LOGS), Until::For(10 * length + 1));
    game.play_out();
    assert_eq!((tries(&game), game.now()), (11, 11 * length));
}

#[test]
fn until_a_rank() {
    let mut game = a("monk").game();
    game.plan(task(LOGS), Until::Rank(3));
    game.play_until(|hero| hero.skills.ranks(skill("woodcutting")) == 3);
    game.play_until(|hero| !matches!(hero.current.action, Action::Setback(..)));
    assert_eq!(game.hero().current.action, Action::Idle);
}

#[test]
fn until_the_pack_holds_so_many() {
    let mut game = adept().carrying(id("healing_potion"), 4).supplied(job(POTIONS), 50).game();
    game.plan(task(POTIONS), Until::Have(10));
    game.play_out();
    assert_eq!((game.count("healing_potion"), tries(&game)), (10, 6));
}

#[test]
fn until_full() {
    let mut game = a("mage").game();
    game.lose_hits(20);
    game.lose_pp(Realm::Essence, 20);
    game.plan(Activity::Meditate, Until::Full);
    game.play_out();
    let hero = game.hero();
    assert!(hero.body().hits.is_full() && hero.body().pools.are_full());
}

#[test]
fn an_end_that_could_never_come_is_refused() {
    let never = [
        (task(NAILS), Until::Have(5)),
        (task(NAILS), Until::Full),
        (task(NAILS), Until::Rank(51)),
        (task(NAILS), Until::Times(0)),
        (task(NAILS), Until::For(0)),
        (Activity::Sleep, Until::Rank(1)),
    ];
    for (activity, until) in never {
        let refusal = a("monk").game().apply(PlanEdit::Add(activity, until));
        assert_eq!(refusal, Err(Refusal::Unavailable), "{until:?}");
    }
}

#[test]
fn ten_queued_with_materials_for_three_make_three_and_say_why() {
    let mut game = adept().supplied(job(POTIONS), 3).carrying(id("vial"), 10).game();
    game.plan(task(POTIONS), Until::Times(10));
    game.advance_by(HOUR);
    assert_eq!(["healing_potion", "woundwort", "vial"].map(|item| game.count(item)), [3, 0, 10]);
    let reason = Refusal::Materials(id("woundwort"), 1);
    assert_eq!(game.hero().ledger().stops, [(task(POTIONS), reason)]);
    assert!(game.has_chronicled(Event::Stopped(task(POTIONS), reason)));
}

#[test]
fn selling_the_materials_during_a_try_makes_nothing_from_nothing() {
    let mut game = adept().supplied(job(POTIONS), 1).game();
    game.ask(Start(task(POTIONS)));
    game.ask(CityIntent::Sell(good("vial"), 1));
    game.advance_by(MINUTE);
    assert_eq!((game.count("healing_potion"), game.count("woundwort")), (0, 1));
}

#[test]
fn steps_run_in_order_and_a_loop_starts_again() {
    let mut game = a("monk").game();
    game.plan(task(LOGS), Until::Times(2));
    game.plan(task(NAILS), Until::Times(1));
    edit(&mut game, PlanEdit::Loop(true));
    assert_next_tasks(&mut game, &[LOGS, LOGS, NAILS, LOGS, LOGS, NAILS, LOGS]);
}

#[test]
fn steps_can_be_reordered_removed_and_jumped_to() {
    let planned = || {
        let mut game = adept().game();
        [LOGS, NAILS, EELS].iter().for_each(|key| game.plan(task(key), Until::Times(1)));
        game
    };
    let edits: [(PlanEdit, &[&str]); 7] = [
        (PlanEdit::Lower(0), &[NAILS, LOGS, EELS]),
        (PlanEdit::Lower(1), &[LOGS, EELS, NAILS]),
        (PlanEdit::Remove(0), &[NAILS, EELS]),
        (PlanEdit::Remove(1), &[LOGS, EELS]),
        (PlanEdit::GoTo(2), &[EELS]),
        (PlanEdit::SetUntil(0, Until::Times(2)), &[LOGS, LOGS, NAILS, EELS]),
        (PlanEdit::Clear, &[]),
    ];
    for (change, order) in edits {
        let mut game = planned();
        edit(&mut game, change);
        assert_next_tasks(&mut game, order);
        assert_eq!(game.hero().current.action, Action::Idle);
    }
    assert_eq!(planned().apply(PlanEdit::Lower(2)), Err(Refusal::Unavailable));
    for gone in [PlanEdit::Remove(3), PlanEdit::GoTo(usize::MAX)] {
        assert_eq!(planned().apply(gone), Err(Refusal::StepGone));
    }
}

#[test]
fn a_step_with_an_end_goes_before_one_that_has_none() {
    let mut game = adept().game();
    game.ask(Start(task(LOGS)));
    game.plan(task(NAILS), Until::Times(1));
    assert_next_tasks(&mut game, &[NAILS, LOGS, LOGS]);
}

#[test]
fn a_short_break_returns_to_the_work_that_it_interrupted() {
    let mut game = adept().game();
    game.ask(Start(task(LOGS)));
    game.ask(Start(Activity::Sleep));
    assert_eq!(game.hero().current.action, Action::Sleep);
    assert_next_tasks(&mut game, &[LOGS]);
}

#[test]
fn a_blocked_step_is_skipped_with_its_reason() {
    let mut game = adept().game();
    for key in [LOGS, POTIONS, "noble_vault", NAILS] {
        game.plan(task(key), Until::Times(1));
    }
    assert_next_tasks(&mut game, &[LOGS, NAILS]);
    let skipped: Vec<_> = game.hero().plan.steps.iter().map(|step| step.skipped).collect();
    assert!(matches!(
        skipped[..],
        [None, Some(Refusal::Materials(..)), Some(Refusal::Needs(_)), None]
    ));
}

#[test]
fn a_loop_gathers_and_crafts_by_turns() {
    let mut game = adept().carrying(id("vial"), 25).game();
    game.plan(task("pick_woundwort"), Until::Have(5));
    game.plan(task(POTIONS), Until::Forever);
    edit(&mut game, PlanEdit::Loop(true));
    game.advance_by(HOUR);
    assert_eq!((game.count("healing_potion"), game.count("vial")), (25, 0));
}

#[test]
fn time_passes_over_a_loop_that_is_all_blocked_or_met_and_it_wakes_when_it_can() {
    let mut game =
        adept().carrying(id("firewood"), 5).carrying(id("woundwort"), 1).gold(100).game();
    edit(&mut game, PlanEdit::Loop(true));
    game.plan(task(POTIONS), Until::Forever);
    game.plan(task(LOGS), Until::Have(5));
    game.advance_by(7 * DAY);
    assert_eq!((game.now(), tries(&game)), (7 * DAY, 0));
    assert_eq!(game.hero().ledger().stops, [(task(POTIONS), Refusal::Materials(id("vial"), 1))]);
    assert!(game.has_chronicled(Event::Arrived), "the chronicle is not flooded");

    game.ask(CityIntent::Buy(id("vial"), 1));
    assert_next_tasks(&mut game, &[POTIONS]);
}

#[test]
fn a_plan_holds_only_so_many_steps() {
    let mut game = adept().game();
    (0..MOST_STEPS).for_each(|_| game.plan(task(LOGS), Until::Times(1)));
    let one_more = PlanEdit::Add(task(LOGS), Until::Times(1));
    assert_eq!(game.apply(one_more), Err(Refusal::Limit(MOST_STEPS)));
}

#[test]
fn a_step_puts_on_its_loadout() {
    let mut game = a("warrior").game();
    game.ask(CityIntent::SaveLoadout(0));
    game.ask(CityIntent::Unequip(Slot::Armour));
    game.plan(task(LOGS), Until::Times(1));
    game.plan(task(NAILS), Until::Times(1));
    edit(&mut game, PlanEdit::SetLoadout(1, Some(0)));
    assert!(game.hero().equipment.worn(Slot::Armour).is_err());
    game.play_out();
    assert_eq!(game.hero().equipment.worn(Slot::Armour), Ok(good("patched_mail")));
}
