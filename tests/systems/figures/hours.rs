//! "An hour of this" is read once, and then the hour is played.

use skara_brae::workbench::{Hour, Rehearsal};

use crate::play::prepared::*;

fn promised(hero: &Prepared, activity: Activity) -> Hour {
    Rehearsal::new(&hero.clone().game(), activity).unwrap().finish()
}

/// The mean of a figure after an hour, on dice that the rehearsal did not use.
fn played(hero: &Prepared, activity: Activity, figure: impl Fn(&Hero) -> f64) -> f64 {
    let hours = (0..30).map(|seed| {
        let mut game = hero.clone().seed(seed).game();
        game.ask(Start(activity));
        game.advance_by(HOUR);
        figure(&game.hero())
    });
    hours.sum::<f64>() / 30.0
}

#[track_caller]
fn assert_near(promised: f64, played: f64, share: f64) {
    assert!((promised - played).abs() <= share * played.abs(), "{promised} for {played}");
}

#[test]
fn a_night_blizzard_does_not_last_the_hour() {
    let pots = id("haul_crab_pots");
    let (job, crab) = (job_of(pots), CONTENT[pots].makes.unwrap().0);
    let night =
        a("ranger").at_grade(job.grade).stats(CONTENT[grade(3)].stat).travelled().at_hour(23);
    // Winter lasts until Mangar falls.
    let night = night.with(|hero| hero.record.floors_cleared.clear());
    let skies = (0..200).map(|seed| night.clone().with(|hero| hero.clock.weather_seed = seed));
    let hero =
        { skies }.find(|hero| hero.clone().game().hero().sky.weather() == id("blizzard")).unwrap();

    let caught = played(&hero, Activity::Task(job), |hero| hero.pack.count(crab) as f64);
    // Few tries succeed, so the catch swings widely from one hour to the next.
    assert_near(promised(&hero, Activity::Task(job)).products, caught, 0.1);
    let instant = hero.game().hero().estimates().estimate(job).products;
    assert!(instant < 0.85 * caught, "the moment promises {instant} of {caught}");
}

#[test]
fn ranks_that_are_gained_on_the_way_count() {
    let (hero, nails) = (a("monk"), task("draw_nails"));
    let (hour, had) = (promised(&hero, nails), hero.0.pack.gold as f64);
    assert_near(hour.gold, played(&hero, nails, |hero| hero.purse.gold as f64 - had), 0.06);
    assert_near(hour.xp, played(&hero, nails, |hero| hero.tally.xp as f64 / 100.0), 0.05);
}

#[test]
fn the_hour_ends_with_the_materials() {
    let (job, potion) = (job("brew_healing_potion"), id("healing_potion"));
    let (hero, brew) = (a("mage").stats(1000).supplied(job, 100), Activity::Task(job));
    let (hour, had) = (promised(&hero, brew), hero.0.pack.goods.count(potion));
    assert_near(
        hour.products,
        played(&hero, brew, |hero| (hero.pack.count(potion) - had) as f64),
        0.06,
    );
    let stopped = played(&hero, brew, |hero| hero.current.began as f64);
    assert_near(hour.stops_after.unwrap() as f64, stopped, 0.06);
    assert_near(
        time_supplied(&hero.game().hero(), job, hour.batch_pace).unwrap() as f64,
        stopped,
        0.06,
    );
    assert!(!hour.lent && promised(&a("mage"), brew).lent);
}

#[test]
fn the_next_rank_comes_when_it_was_promised() {
    let (job, alchemy) = (job("brew_healing_potion"), skill("alchemy"));
    let hero = a("mage").stats(1000).ranks(alchemy, 8).supplied(job, 5000);
    let pace = promised(&hero, Activity::Task(job)).rank_pace;
    let mut game = hero.clone().game();
    let wait = game.hero().skills.time_to_rank(alchemy.into(), pace).unwrap();
    game.ask(Start(Activity::Task(job)));
    game.play_until(|hero| hero.skills.ranks(alchemy) == 9);
    assert_near(wait as f64, game.now() as f64, 0.06);

    let short = a("mage").stats(1000).ranks(alchemy, 8).supplied(job, 2);
    assert_eq!(promised(&short, Activity::Task(job)).rank_pace, 0.0);
}

#[test]
fn advantage_helps_one_bout_and_not_the_whole_hour() {
    let rival = CONTENT.rivals.ids().next().unwrap();
    let talent = CONTENT.talents.iter().find(|(_, it)| it.pit == Some(PitDie::Skill)).unwrap().0;
    let hero = a("warrior").at_grade(CONTENT[rival].grade).travelled().gold(RICH);
    let hero = hero.with(|hero| {
        hero.academy.talents.insert(talent);
        hero.record.venues.insert(Venue::Academy);
    });
    let lucky = hero.clone().with(|hero| hero.academy.advantage = true);
    let (bout, rules) = (Pursuit::Bout(rival), &CONTENT.companions.academy.as_ref().unwrap().pit);
    let [plain_purse, lucky_purse] =
        [&hero, &lucky].map(|hero| hero.clone().game().hero().tutors().mean_purse(rules, rival));
    let bouts = HOUR as f64
        / hero.clone().game().hero().means.timing.length_of(Action::Pursuit(bout)) as f64;
    let [plain, lucky] = [&hero, &lucky].map(|hero| promised(hero, Activity::Pursuit(bout)).gold);
    assert!((lucky - plain).abs() < bouts * (lucky_purse - plain_purse) / 4.0, "{plain}, {lucky}");
}

#[test]
fn daring_multiplies_loot_by_what_it_says_on_every_task() {
    let game = a("rogue").game();
    let hero = game.hero();
    for task in CONTENT.tasks.ids() {
        let (plain, dared) = (job_of(task), Job { difficulty: Difficulty::Absurd, ..job_of(task) });
        let [had, has] =
            [plain, dared].map(|job| hero.rewards().winnings(job, Outcome::CompleteSuccess));
        let times = f64::from(dared.daring_loot(&CONTENT)) / 100.0;
        assert_near(times * had.0 as f64, has.0 as f64, 0.03);
        assert_near(times * had.1 as f64, has.1 as f64, 0.03);
    }
}
