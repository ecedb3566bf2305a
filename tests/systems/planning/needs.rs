//! The plan's needs come before an item's policy.

use super::*;

fn selling(hero: Prepared, item: &str) -> Game {
    let mut game = hero.game();
    game.ask(CityIntent::SetPolicy(id(item), Policy::Sell));
    game
}

#[test]
fn until_i_have_twenty_ends_with_the_item_on_auto_sell() {
    let mut game = selling(adept(), "firewood");
    game.plan(task(LOGS), Until::Have(20));
    game.advance_by(HOUR);
    assert_eq!((game.count("firewood"), game.hero().current.action), (20, Action::Idle));
}

#[test]
fn a_loop_of_mining_and_smelting_makes_bars_with_ore_on_auto_sell() {
    let mut game = selling(regular("monk").carrying(id("charcoal"), 1000), "iron_ore");
    edit(&mut game, PlanEdit::Loop(true));
    game.plan(task("dig_bog_iron"), Until::Have(100));
    game.plan(task("smelt_iron"), Until::Times(50));
    game.advance_by(HOUR);
    assert!(game.count("iron_bar") > 100, "{}", game.count("iron_bar"));
}

#[test]
fn what_a_later_step_uses_is_kept_and_the_rest_is_sold() {
    let mut game = selling(adept().carrying(id("vial"), 50), "woundwort");
    game.plan(task("pick_woundwort"), Until::Times(40));
    game.plan(task(POTIONS), Until::Times(5));
    let gold = game.gold();
    game.play_out();
    assert_eq!((game.count("healing_potion"), game.count("woundwort")), (5, 0));
    assert!(game.gold() > gold);
}

#[test]
fn the_stores_for_the_ships_next_voyage_are_not_sold() {
    let mut voyages = CONTENT.voyages.iter();
    let (voyage, (item, count)) =
        voyages.find_map(|(id, voyage)| Some((id, *voyage.supplies.goods.first()?))).unwrap();
    let game = adept().with(|hero| hero.harbor.orders = Some(voyage)).game();
    assert_eq!(game.hero().reserved(item), u64::from(count));
}

#[test]
fn a_provision_is_not_drunk_by_the_step_that_is_stocking_it() {
    let oil: Id<Item> = id("midnight_oil");
    let makes_oil = |&task: &Id<Task>| CONTENT[task].makes.is_some_and(|made| made.0 == oil);
    let job = job_of(CONTENT.tasks.ids().find(makes_oil).unwrap());
    let mut game = regular("monk")
        .at_grade(job.grade)
        .stats(1 << 60)
        .schooled_for(job)
        .supplied(job, 50)
        .frozen();
    game.ask(CityIntent::SetPolicy(oil, Policy::Use));
    game.plan(Activity::Task(job), Until::Have(10));
    game.play_out();
    assert_eq!(game.hero().body().effects.end_of(Source::Item(oil)), None);
    assert!(game.count("midnight_oil") >= 10);
}
