//! The rates of the moment, by which the autoplayer ranks its choices, are those that play brings.

use super::prepared::*;

const HOURS: u64 = 12;

/// Plays on, and returns the mean of what was promised as night and weather came and went.
fn promised<const N: usize>(game: &mut Game, promise: impl Fn(&Hero) -> [f64; N]) -> [f64; N] {
    let (samples, mut sums) = (HOURS * HOUR / game_hour(), [0.0; N]);
    for _ in 0..samples {
        sums.iter_mut().zip(promise(&game.hero())).for_each(|(sum, value)| *sum += value);
        game.advance_by(game_hour());
    }
    sums.map(|sum| sum / samples as f64)
}

#[track_caller]
fn assert_near(what: &str, total: f64, promised: f64, tolerance: f64) {
    let hourly = total / HOURS as f64;
    assert!(
        (hourly - promised).abs() <= promised.abs() * tolerance,
        "{what}: {hourly} for {promised}"
    );
}

#[test]
fn a_tasks_estimate_agrees_with_hours_of_it() {
    let jobs = [
        job("draw_nails"),
        job("brew_healing_potion"),
        job("jig_for_trout"),
        job("sober_merchant"),
        job("city_wall"),
        job("fence_brandy"),
        job("knucklebones"),
        Job { difficulty: Difficulty::VeryHard, ..job("pick_slag_heap") },
        Job { difficulty: Difficulty::ExtremelyHard, ..job("draw_nails") },
    ];
    for job in jobs {
        let (task, key) = (&CONTENT[job.task], CONTENT.key(job.task));
        let hero = a("rogue").at_grade(job.grade).travelled().gold(RICH);
        let mut game = hero.supplied(job, 100_000).frozen();
        game.ask(Start(Activity::Task(job)));
        let [tries, gold, xp, products, finds, batches] = promised(&mut game, |hero| {
            let mean = hero.estimates().estimate(job);
            [mean.tries, mean.gold, mean.xp, mean.products, mean.finds, mean.batches]
        });

        let hero = game.hero();
        let near = |what, total: u64, promised, tolerance| {
            assert_near(&format!("{key} {what}"), total as f64, promised, tolerance)
        };
        near("tries", hero.deeds.count(Deed::Actions), tries, 0.06);
        if task.gold > 0 {
            assert_near(key, hero.purse.gold as f64 - RICH as f64, gold, 0.1);
        }
        if task.also.is_empty() {
            near("xp", hero.tally.xp / 100, xp, 0.06);
        }
        if let Some((item, _)) = task.makes {
            near("products", hero.pack.count(item), products, 0.06);
        }
        if let Some(item) = task.find {
            near("finds", hero.pack.count(item), finds, 0.25);
        }
        for (&item, count) in &task.uses {
            near(
                "batches",
                100_000 - hero.pack.count(item) / u64::from(count.get()),
                batches,
                0.06,
            );
        }
    }
}

#[test]
fn a_heists_estimate_agrees_with_hours_of_it() {
    for (key, stages) in [("rent_box", 3), ("weigh_house", 2), ("reliquary", 5)] {
        let heist: Id<Heist> = id(key);
        let own = grade(usize::from(u8::from(CONTENT[heist].grade)) + 1);
        let mut game = a("rogue").at_grade(own).travelled().gold(RICH).frozen();
        game.ask(Start(Activity::Heist(heist, stages)));
        let [chance, gold] =
            promised(&mut game, |hero| hero.estimates().estimate_heist(heist, stages).into());

        let hero = game.hero();
        assert_near(key, hero.purse.gold as f64 - RICH as f64, gold, 0.1);
        assert_rate(
            hero.deeds.count(Deed::HeistsBanked) as usize,
            hero.plan.repeats as usize,
            chance,
        );
    }
}

#[test]
fn a_drills_estimate_counts_the_time_spent_meditating() {
    let fire_ball = id("fire_ball");
    let mut game = a("mage").at_grade(grade(3)).knowing(fire_ball).frozen();
    game.ask(Start(Activity::Drill(fire_ball)));
    let [tries] = promised(&mut game, |hero| [hero.estimates().estimate_drill(fire_ball).tries]);
    assert_near("drills", game.hero().plan.repeats.into(), tries, 0.1);
}

#[test]
fn quality_odds_agree_with_what_is_made() {
    let (job, tries) = (job("brew_healing_potion"), 10_000);
    for ranks in [0, 6, 14] {
        let hero = a("mage").ranks(skill("alchemy"), ranks).supplied(job, tries as u64);
        // Medals that are won on the way would shift the odds.
        let mut game = hero.with(|hero| hero.record.medals.extend(CONTENT.medals.ids())).frozen();
        let odds = game.hero().rewards().quality_odds(job).unwrap();
        game.plan(Activity::Task(job), Until::Times(tries as u32));
        game.play_out();
        for (quality, chance) in odds {
            let made = game.hero().pack.count_of(Good { quality, ..good("healing_potion") });
            assert_rate(made as usize, tries, chance);
        }
    }
}

#[test]
fn the_time_to_a_rank_and_to_the_end_of_the_materials_come_true() {
    let (job, alchemy) = (job("brew_healing_potion"), skill("alchemy"));
    let hero = a("mage").stats(1000).ranks(alchemy, 8).supplied(job, 2000);
    let mut game = hero.game();
    let mean = game.hero().estimates().estimate(job);
    let to_rank = game.hero().skills.time_to_rank(alchemy.into(), mean.xp).unwrap();
    let supplied = time_supplied(&game.hero(), job, mean.batches).unwrap();
    game.ask(Start(Activity::Task(job)));
    game.play_until(|hero| hero.skills.ranks(alchemy) == 9);
    assert!(game.now().abs_diff(to_rank) < to_rank / 20);
    game.play_out();
    assert!(game.now().abs_diff(supplied) < supplied / 20);
}
