//! Unattended work spends only what was quoted.

use proptest::prelude::*;

use super::*;

fn yell() -> Activity {
    Activity::Pursuit(Pursuit::Session(id("yell")))
}

#[test]
fn train_buys_the_one_session_that_it_quotes_and_goes_back_to_work() {
    let mut game = regular("warrior").game();
    game.ask(Start(task(LOGS)));
    let (gold, fee) = (game.gold(), game.hero().masters().session_fee(id("yell")));
    game.ask(Start(yell()));
    game.finish_action();
    assert_eq!((gold - game.gold(), game.hero().current.action), (fee, Action::Task(job(LOGS))));
    game.advance_by(HOUR);
    assert_eq!(game.hero().deeds.count(Deed::Sessions), 1);
}

#[test]
fn training_cannot_be_planned_without_a_sum_and_an_old_endless_step_stops() {
    let endless = PlanEdit::Add(yell(), Until::Forever);
    assert_eq!(regular("warrior").game().apply(endless), Err(Refusal::Unavailable));
    let old = PlanStep::new(yell(), Until::Forever);
    let mut game = regular("warrior").with(|hero| hero.plan.steps.push(old)).game();
    game.advance_by(HOUR);
    assert_eq!(game.gold(), RICH);
    assert!(game.has_chronicled(Event::Stopped(yell(), Refusal::Unagreed(25))));
    edit(&mut game, PlanEdit::SetUntil(0, Until::Times(2)));
    edit(&mut game, PlanEdit::GoTo(0));
    game.play_out();
    assert_eq!(game.hero().deeds.count(Deed::Sessions), 2);
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn planned_training_is_all_done_within_its_quote_even_in_a_loop(
        seed: u64, value in 0..16_u8, sessions in 1..12_u32, timed: bool, looped: bool,
    ) {
        let mut game = regular("warrior").seed(seed).technique("yell", value).game();
        let length = game.hero().means.timing.length_of(Action::Pursuit(Pursuit::Session(id("yell"))));
        let until = if timed { Until::For(length * u64::from(sessions) - 1) } else { Until::Times(sessions) };
        let quote = game.hero().means.quote(yell(), until).unwrap();
        edit(&mut game, PlanEdit::Loop(looped));
        game.plan(yell(), until);
        game.advance_by(3 * HOUR);
        prop_assert!(RICH - game.gold() <= quote);
        prop_assert!(game.hero().deeds.count(Deed::Sessions) >= sessions.into());
    }
}

#[test]
fn a_case_uses_only_the_antidote_that_was_chosen() {
    let (salts, syrup) = (id("smelling_salts"), id("surgeons_syrup"));
    let chosen = [
        (Pursuit::Case(id("bad_eels")), [0, 5], salts),
        (Pursuit::Makeshift(id("bad_eels"), syrup), [3, 0], syrup),
    ];
    for (pursuit, left, lacking) in chosen {
        let mut game = regular("cleric").carrying(salts, 3).carrying(syrup, 5).game();
        game.ask(pursue(pursuit));
        game.advance_by(HOUR);
        assert_eq!(["smelling_salts", "surgeons_syrup"].map(|item| game.count(item)), left);
        let why = Refusal::Materials(lacking, 1);
        assert!(game.has_chronicled(Event::Stopped(Activity::Pursuit(pursuit), why)));
    }
    let mut game = regular("cleric").carrying(id("firewood"), 1).game();
    let absurd = pursue(Pursuit::Makeshift(id("bad_eels"), id("firewood")));
    assert_eq!(game.apply(absurd), Err(Refusal::Unavailable));
}

#[test]
fn a_run_of_exams_stays_within_its_quote_when_a_discount_lapses() {
    let list = CONTENT[id::<Class>("mage")].base_lists[0];
    let hero = regular("mage").stats(1 << 60).studied(list, 8, 1);
    let ends = hero.0.clock.now + SECOND;
    let mut game =
        hero.under(Active { ends, ..lasting(Effect::Modify(Aspect::Fees, 50), 0) }).game();
    let quote: u64 =
        CONTENT[list].spells[1..8].iter().map(|&spell| game.hero().board().exam_fee(spell)).sum();
    game.ask(MagicIntent::SitExams(list, 8));
    game.play_out();
    assert!(RICH - game.gold() <= quote);
    assert!((3..8).contains(&game.hero().skills.licence(list).number));
}
