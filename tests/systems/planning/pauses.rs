//! Interruptions, the order of new steps, and their identity.

use super::*;

fn breaks() -> [Activity; 4] {
    [Activity::Meditate, Activity::Sleep, Activity::Pray(id("hearth_blessing")), task(NAILS)]
}

/// Breaks in with other work, and stops it if it has no end.
fn break_in(game: &mut Game, activity: Activity) {
    game.lose_hits(1);
    game.ask(Start(activity));
    if activity.natural_end() == Until::Forever {
        game.advance_by(SECOND);
        let started = game.hero().plan.current_id().unwrap();
        edit(game, PlanEdit::Remove(started));
    }
}

#[test]
fn an_interrupted_step_goes_on_from_its_count_even_after_a_reload() {
    for activity in breaks() {
        let mut game = adept().gold(RICH).travelled().game();
        game.plan(task(LOGS), Until::Times(50));
        game.play_until(|hero| hero.plan.repeats == 30);
        break_in(&mut game, activity);
        let mut game = reloaded(&game);
        game.play_out();
        assert_eq!(tries(&game), 50, "{activity:?}");
    }
}

#[test]
fn a_timed_step_is_not_charged_for_a_sleep_or_an_exam() {
    let list = CONTENT[id::<Class>("mage")].base_lists[0];
    for intent in [Start(Activity::Sleep).any(), MagicIntent::SitExams(list, 2).any()] {
        let mut game = a("mage").stats(1 << 60).gold(RICH).studied(list, 2, 1).frozen();
        let length = game.hero().means.timing.length_of(Action::Task(job(LOGS)));
        game.plan(task(LOGS), Until::For(20 * length));
        game.advance_by(12 * length);
        game.ask(intent.clone());
        game.play_until(|hero| matches!(hero.current.action, Action::Task(_)));
        let resumed = game.now();
        game.play_out();
        assert_eq!(game.now() - resumed, 8 * length, "{intent:?}");
    }
}

#[test]
fn moving_a_step_or_going_to_another_keeps_its_count() {
    for (change, all) in [(PlanEdit::Lower(0), 15), (PlanEdit::GoTo(1), 15)] {
        let mut game = adept().game();
        game.plan(task(LOGS), Until::Times(10));
        game.plan(task(NAILS), Until::Times(5));
        game.play_until(|hero| hero.plan.repeats == 6);
        edit(&mut game, change);
        game.play_until(|hero| hero.plan.current_id() != Some(1));
        edit(&mut game, PlanEdit::GoTo(0));
        game.play_until(|hero| hero.plan.current_id() != Some(0));
        assert_eq!(tries(&game), all, "{change:?}");
    }
}

#[test]
fn a_plan_that_has_ended_keeps_its_steps() {
    for activity in breaks() {
        let mut game = adept().gold(RICH).travelled().game();
        game.plan(task(LOGS), Until::Times(2));
        game.play_out();
        break_in(&mut game, activity);
        game.play_out();
        assert_eq!((step_ids(&game), tries(&game)), (vec![0], 2), "{activity:?}");
    }
}

#[test]
fn a_step_added_after_a_start_runs_and_the_started_work_stays_passing() {
    for until in [Until::Forever, Until::Times(3)] {
        for looped in [false, true] {
            let mut game = adept().game();
            edit(&mut game, PlanEdit::Loop(looped));
            game.ask(Start(task(LOGS)));
            game.plan(task(NAILS), until);
            assert_eq!(game.next_attempt().trial, Trial::Task(id(NAILS)));
            let hero = game.hero();
            assert!(
                hero.plan.steps.iter().all(|step| step.passing == (step.activity == task(LOGS)))
            );
            assert_eq!(hero.plan.steps.len(), if looped { 1 } else { 2 });
        }
    }
}

#[test]
fn a_step_goes_after_one_that_will_run_out_of_materials() {
    let mut game = adept().supplied(job(POTIONS), 2).game();
    game.plan(task(POTIONS), Until::Forever);
    game.plan(task(NAILS), Until::Times(1));
    let done = [(); 3].map(|()| game.next_attempt().trial);
    assert_eq!(done, [POTIONS, POTIONS, NAILS].map(|key| Trial::Task(id(key))));
}

#[test]
fn an_edit_finds_its_step_after_the_list_has_shifted() {
    let mut game = adept().game();
    game.plan(task(LOGS), Until::Times(1000));
    game.plan(task(NAILS), Until::Times(5));
    game.ask(Start(Activity::Sleep));
    let [sleep, logs, _] = step_ids(&game)[..] else { panic!("three steps") };
    game.finish_action();
    edit(&mut game, PlanEdit::SetUntil(logs, Until::Times(7)));
    let ends: Vec<_> = game.hero().plan.steps.iter().map(|step| step.until).collect();
    assert_eq!(ends, [Until::Times(7), Until::Times(5)]);
    game.plan(task(NAILS), Until::Times(1));
    assert_eq!(game.apply(PlanEdit::Remove(sleep)), Err(Refusal::StepGone));
}

#[test]
fn the_steps_of_a_save_without_ids_are_told_apart() {
    let step = PlanStep::new(task(LOGS), Until::Times(1));
    let mut game = adept().with(|hero| hero.plan.steps = vec![step; 3]).game();
    game.plan(task(NAILS), Until::Times(1));
    assert_eq!(step_ids(&game), [0, 1, 2, 3]);
}
