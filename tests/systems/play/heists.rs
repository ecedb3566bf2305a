//! Heists: banking, pressing on, and what they pay against honest work.

use super::prepared::*;

fn rent_box() -> Id<Heist> {
    id("rent_box")
}

fn master() -> Game {
    a("rogue").stats(1 << 60).gold(0).frozen()
}

fn pot(game: &Game, stages: u8) -> u64 {
    (0..stages)
        .map(|stage| game.hero().rewards().stage_gold(rent_box(), stage, Outcome::AbsoluteSuccess))
        .sum()
}

#[test]
fn an_unattended_heist_banks_at_the_depth_in_the_plan() {
    for stages in 1..=3 {
        let mut game = master();
        game.plan(Activity::Heist(rent_box(), stages), Until::Times(1));
        game.play_until(|hero| hero.current.action == Action::Getaway);
        assert_eq!(game.gold(), 0, "nothing is safe before the getaway");
        game.play_out();
        assert_eq!(game.gold(), pot(&game, stages));
        assert_eq!(game.count("landlords_slippers"), u64::from(stages == 3));
        assert_eq!(game.has_chronicled(Event::Pulled(rent_box())), stages == 3);
    }
}

#[test]
fn pressing_on_adds_one_stage_until_there_are_none() {
    let mut game = master();
    game.plan(Activity::Heist(rent_box(), 1), Until::Times(1));
    assert_eq!(game.apply(CityIntent::PressOn), Err(Refusal::Unavailable));
    for stage in 1..=3 {
        game.finish_action();
        assert_eq!(game.hero().heist().unwrap().stage, stage);
        assert_eq!(game.apply(CityIntent::PressOn).is_ok(), stage < 3);
    }
    game.play_out();
    assert_eq!(game.gold(), pot(&game, 3));
}

#[test]
fn banking_early_keeps_what_is_in_the_pot() {
    let mut game = master();
    game.plan(Activity::Heist(rent_box(), 3), Until::Times(1));
    assert_eq!(game.apply(CityIntent::Bank), Err(Refusal::Unavailable));
    game.finish_action();
    game.ask(CityIntent::Bank);
    game.play_out();
    assert_eq!(game.gold(), pot(&game, 1));
}

#[test]
fn any_failure_loses_the_pot() {
    let clumsy = lasting(Effect::Modify(Aspect::Skill(skill("lockpicking")), -5000), 0);
    let mut game = a("rogue").stats(1 << 60).gold(0).under(clumsy).frozen();
    game.plan(Activity::Heist(rent_box(), 3), Until::Times(2));
    game.play_out();
    assert_eq!((game.gold(), game.hero().deeds.count(Deed::Actions)), (0, 6));
    assert!(game.hero().heist().is_none());
}

/// The gold an hour of a heist that is repeated, with its prizes sold.
fn takings(hero: &Prepared, heist: Id<Heist>, stages: u8) -> f64 {
    let mut game = hero.clone().frozen();
    for item in CONTENT[heist].stages.iter().filter_map(|stage| stage.item) {
        game.ask(CityIntent::SetPolicy(item, Policy::Sell));
    }
    game.ask(Start(Activity::Heist(heist, stages)));
    game.advance_by(4 * HOUR);
    (game.gold() as f64 - RICH as f64) / 4.0
}

/// The median gold an hour of the tasks that need no materials, each at its best Daring.
fn median_wage(hero: &Prepared, grade: Grade) -> f64 {
    let game = hero.clone().at_hour(12).game();
    let hero = game.hero();
    let worth = |item: Option<Id<Item>>| {
        item.map_or(0.0, |item| hero.prices().selling_price(Good::plain(item), 100) as f64 / 100.0)
    };
    let offered =
        CONTENT.tasks.iter().filter(|(_, it)| it.uses.is_empty() && it.grades.contains(&grade));
    let wages = offered.map(|(task, it)| {
        let tiers = Difficulty::VARIANTS.iter().filter(|&&tier| tier >= it.difficulty);
        let means =
            tiers.map(|&difficulty| hero.estimates().estimate(Job { task, grade, difficulty }));
        let product = worth(it.makes.map(|made| made.0));
        means
            .map(|mean| mean.gold + mean.products * product + mean.finds * worth(it.find))
            .fold(0.0, f64::max)
    });
    let mut wages: Vec<_> = wages.collect();
    wages.sort_by(f64::total_cmp);
    wages[(wages.len() - 1) / 2]
}

#[test]
fn no_heist_pays_more_than_twice_the_median_task_of_its_grade() {
    let mut ratios = Vec::new();
    for (id, heist) in CONTENT.heists.iter() {
        for above in 0..3 {
            let own = grade(usize::from(u8::from(heist.grade)) + above);
            let hero = a("rogue").at_grade(own).travelled().gold(RICH);
            let depths = 1..=heist.stages.len() as u8;
            let best = depths.map(|stages| takings(&hero, id, stages)).fold(0.0, f64::max);
            let ratio = best / median_wage(&hero, heist.grade);
            println!("{} at grade {own}: {ratio:.2}", CONTENT.key(id));
            // A hero who has outgrown a heist earns more by daring at tasks, and that is no fault.
            ratios.push((ratio, if above == 0 { 1.0 } else { 0.0 }));
        }
    }
    assert!(ratios.iter().all(|&(ratio, least)| least < ratio && ratio <= 2.0));
}
