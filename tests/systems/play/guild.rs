//! Apprentices, blessings, medals and districts.

use super::prepared::*;

#[test]
fn an_apprentice_earns_half_of_what_the_hero_would_and_no_levels() {
    let (cooking, step) = (skill("cooking"), &CONTENT[grade(8)]);
    let mut game = a("monk").gold(RICH).ranks(cooking, step.ranks).game();
    game.ask(CityIntent::Hire(cooking));
    game.advance_by(3 * game_hour());
    let actions =
        3 * game_hour() / (u64::from(CONTENT.rules.practice.standard_seconds.get()) * SECOND);
    assert_eq!(game.hero().skills.study(cooking).xp.0, actions * u64::from(step.xp) * 100 / 2);
    assert_eq!(game.hero().level_xp, 0);
}

#[test]
fn an_apprentice_can_be_set_to_another_skill() {
    let mut game = a("monk").gold(RICH).game();
    assert_eq!(game.apply(CityIntent::Assign(0, skill("bow"))), Err(Refusal::Unavailable));
    game.ask(CityIntent::Hire(skill("cooking")));
    game.ask(CityIntent::Assign(0, skill("bow")));
    game.advance_by(HOUR);
    assert!(game.has_chronicled(Event::ApprenticeRank(skill("bow"), 1)));
    assert_eq!(game.hero().skills.study(skill("cooking")), Study::default());
}

#[test]
fn each_apprentice_has_a_price_and_there_are_only_so_many() {
    let (prices, hire) = (&CONTENT.rules.guild.apprentice_prices, CityIntent::Hire(skill("bow")));
    assert_eq!(a("monk").gold(0).game().apply(hire), Err(Refusal::Gold(prices[0])));
    let mut game = a("monk").gold(prices.iter().sum()).game();
    prices.iter().for_each(|_| game.ask(hire));
    assert_eq!((game.gold(), game.apply(hire)), (0, Err(Refusal::Limit(prices.len()))));
}

#[test]
fn every_blessing_costs_its_offering_and_gives_its_modifiers_for_its_time() {
    for (id, blessing) in CONTENT.blessings.iter() {
        let mut game = a("monk").level(50).travelled().gold(blessing.offering).game();
        game.ask(Start(Activity::Pray(id)));
        game.play_out();
        assert_eq!(game.gold(), 0);

        game.advance_by(Millis::from(blessing.seconds.get()) * SECOND - 1);
        for &(aspect, amount) in &blessing.modifiers {
            assert_eq!(game.hero().body().effects.total(aspect), i32::from(amount));
        }
        game.advance_by(1);
        assert_eq!(game.hero().body().effects.iter().len(), 0);
    }
}

#[test]
fn a_looped_prayer_keeps_a_blessing_up_without_wasting_offerings() {
    let blessing: Id<Blessing> = id("hearth_blessing");
    let mut game = a("monk").travelled().gold(RICH).frozen();
    let duration = blessing_duration(game.hero().sheet, blessing);
    game.plan(Activity::Pray(blessing), Until::Times(1));
    game.plan(task("split_inn_logs"), Until::Times(1));
    game.ask(PlanEdit::Loop(true));
    for _ in 0..50 {
        game.advance_by(duration / 10);
        assert!(game.hero().body().effects.end_of(Source::Blessing(blessing)).is_some());
    }
    assert!(game.hero().deeds.count(Deed::Blessings) <= 11);
}

#[test]
fn a_first_deed_earns_its_medal_at_once_and_opens_its_district() {
    let (medal, district) = (id("downstairs"), id("lower_city"));
    let mut game = a("rogue").game();
    assert_eq!(
        game.hero().requirements.may_enter(district),
        Err(Refusal::Needs(Requirement::Done(id("cellar_door"))))
    );
    game.ask(Start(task("cellar_door")));
    while !game.next_attempt().maneuver.outcome.succeeded() {}
    assert!(
        game.has_chronicled(Event::Medal(medal)) && game.has_chronicled(Event::Opened(district))
    );

    game.advance_by(5 * MINUTE);
    let chronicle = game.hero().chronicle;
    assert_eq!(chronicle.iter().filter(|told| told.1 == Event::Medal(medal)).count(), 1);
}

#[test]
fn a_medal_for_mastery_adds_its_bonus_under_its_own_name() {
    let (mining, medal) = (skill("mining"), id::<Medal>("deep_delver"));
    let mut game = a("monk").ranks(mining, 29).game();
    game.advance_by(game_hour());
    assert!(!game.hero().medals.contains(&medal));
    game.ask(BuyRank(mining.into()));
    let term = (Origin::Medal(medal), CONTENT[medal].modifiers[0].1.into());
    assert!(game.hero().explanations().explain_skill(mining).contains(&term));
}

#[test]
fn a_running_tally_earns_its_medal_within_the_game_hour() {
    let mut game = a("monk").with(|hero| hero.record.deeds.extend([(Deed::Actions, 999)])).game();
    game.ask(Start(task("split_inn_logs")));
    game.advance_by(game_hour());
    assert!(game.has_chronicled(Event::Medal(id("steady_hand"))));
}
