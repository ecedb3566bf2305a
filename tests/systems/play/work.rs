//! What comes of a try: quality, goods, and the price of failure.

use super::prepared::*;

#[test]
fn quality_comes_from_the_roll_and_the_finest_also_from_ranks_above_the_grade() {
    let (job, tiers) = (job("brew_healing_potion"), &CONTENT.rules.quality.0);
    let needs = |quality: Quality| u16::from(tiers[quality].ranks_above_grade.unwrap());
    let crafters = [
        (needs(Quality::Epic) - 1, Quality::Rare),
        (needs(Quality::Legendary) - 1, Quality::Epic),
        (needs(Quality::Legendary), Quality::Legendary),
    ];
    for (above, best) in crafters {
        let hero = a("monk").ranks(skill("alchemy"), CONTENT[job.grade].ranks + above);
        let mut game = hero.supplied(job, 2000).frozen();
        game.ask(Start(Activity::Task(job)));
        let mut finest = None;
        for _ in 0..2000 {
            let attempt = game.next_attempt();
            let earned = match attempt.maneuver.total() {
                ..0 => None,
                0..21 => Some(Quality::Common),
                21..80 => Some(Quality::Uncommon),
                80..130 => Some(Quality::Rare),
                130..180 => Some(Quality::Epic),
                180.. => Some(Quality::Legendary),
            };
            let made = attempt.goods.first().map(|(good, _)| good.quality);
            assert_eq!(made, earned.map(|quality| quality.min(best)));
            finest = finest.max(made);
        }
        assert_eq!(finest, Some(best));
    }
}

#[test]
fn materials_go_on_a_success_or_when_they_are_said_to_be_wasted() {
    let job = Job { difficulty: Difficulty::SheerFolly, ..job("brew_healing_potion") };
    let mut game = a("monk").supplied(job, 500).frozen();
    game.ask(Start(Activity::Task(job)));
    let mut wasted = 0;
    for _ in 0..500 {
        let before = game.count("vial");
        let attempt = game.next_attempt();
        let used = attempt.maneuver.outcome.succeeded() || attempt.harm.wasted;
        assert_eq!(before - game.count("vial"), u64::from(used));
        wasted += u32::from(attempt.harm.wasted);
    }
    assert!(wasted > 0);
}

#[test]
fn better_outcomes_pay_more_and_failures_pay_nothing() {
    for (id, task) in CONTENT.tasks.iter() {
        let rewards: Vec<_> =
            CONTENT[task.consequences].outcomes.values().map(|it| it.reward).collect();
        assert!(rewards[..3].is_sorted_by(|a, b| a >= b) && rewards[2] > 0, "{}", CONTENT.key(id));
        assert_eq!(rewards[3..], [0; 3], "{}", CONTENT.key(id));
    }
}

#[test]
fn a_night_of_failure_at_any_task_costs_no_rank_stat_or_gear_and_never_stops_the_work() {
    for task in CONTENT.tasks.ids() {
        let job = Job { difficulty: Difficulty::Absurd, ..job_of(task) };
        let hero = a("warrior").at_grade(job.grade).stats(10).level(50).travelled();
        let mut game = hero.gold(RICH).schooled_for(job).supplied(job, 1000).game();
        let before = game.hero().snapshot();
        game.ask(Start(Activity::Task(job)));
        game.advance_by(10 * MINUTE);

        let (hero, key) = (game.hero(), CONTENT.key(task));
        assert!(hero.current.action != Action::Idle && hero.body().is_standing(), "{key}");
        assert_eq!(hero.equipment.worn, before.equipment.worn, "{key}");
        assert!(
            before.skills.iter().all(|(&id, study)| hero.skills.ranks(id) >= study.ranks.total())
        );
        assert!(hero.stats.values.values().all(|&value| value >= 10));
    }
}

#[test]
fn the_cells_must_be_served_and_a_fine_takes_only_what_there_is() {
    let job = Job { difficulty: Difficulty::Absurd, ..job("sleeping_drunk") };
    let mut game = a("warrior").gold(0).frozen();
    game.ask(Start(Activity::Task(job)));
    game.play_until(|hero| matches!(hero.current.action, Action::Setback(Setback::Cells, _)));
    let (released, hero) = (game.hero().current.ends, game.hero());
    let fined = hero.roll_log.last.as_ref().unwrap().harm.fine;
    assert!(fined <= hero.deeds.count(Deed::GoldEarned));
    assert_eq!(hero.deeds.count(Deed::Arrests), 1);

    let logs = super::prepared::job("split_inn_logs");
    assert_eq!(game.try_once(logs).at, released + CONTENT[logs.task].length());
}

#[test]
fn a_gambler_who_cannot_cover_the_stake_stops() {
    let job = Job { difficulty: Difficulty::Absurd, ..job("knucklebones") };
    let stake = job.stake(&CONTENT);
    let mut game = a("warrior").gold(3 * stake).frozen();
    game.ask(Start(Activity::Task(job)));
    game.play_out();
    assert!(game.gold() < stake);
    assert_eq!(game.hero().ledger().stops, [(Activity::Task(job), Refusal::Gold(stake))]);
}

#[test]
fn a_hurt_hero_rests_until_whole_and_then_carries_on() {
    let mut game = a("monk").frozen();
    let hits = game.hits(HERO);
    game.lose_hits((hits - 1).into());
    game.ask(Start(task("split_inn_logs")));
    assert_eq!(game.hero().current.action, Action::Rest);
    game.play_until(|hero| matches!(hero.current.action, Action::Task(_)));
    assert_eq!(game.hits(HERO), hits);
}

#[test]
fn the_ledger_keeps_the_best_and_the_worst_roll() {
    let mut game = a("monk").game();
    game.ask(Start(task("draw_nails")));
    let totals: Vec<_> = (0..200).map(|_| game.next_attempt().maneuver.roll.total).collect();
    let ledger = game.hero().ledger();
    let kept = [ledger.best, ledger.worst].map(|it| it.map(|it| it.maneuver.roll.total));
    assert_eq!(kept, [totals.iter().copied().max(), totals.iter().copied().min()]);
}
