//! Sums that other games have got wrong, checked on a hero who has been saved and loaded.

use skara_brae::{
    content::Aspect,
    rules::{HOUR, MINUTE},
    sim::prelude::*,
};

use super::hamlet::*;
use crate::support::{self, CONTENT, edited, newcomer};

fn reloaded(game: Game) -> Game {
    let save = saved(&game);
    Game::restore(game.content(), read(game.content(), save).hero)
}

#[test]
fn seven_billion_gold_buys_all_that_it_can() {
    let (gold, ore) = (7_000_000_000, id("ore"));
    let mut game = reloaded(edited(witch(), |hero| hero.pack.gold = gold));
    let price = game.hero().prices().buying_price(ore);
    assert!(matches!(game.apply(CityIntent::Buy(ore, gold / price + 1)), Err(Refusal::Gold(_))));
    game.apply(CityIntent::Buy(ore, gold / price)).unwrap();
    let game = reloaded(game);
    let Hero { pack, purse, .. } = game.hero();
    assert_eq!((pack.count(ore), purse.gold), (gold / price, gold % price));
}

#[test]
fn a_blessing_a_spell_and_a_potion_all_apply_each_by_its_source() {
    let boost = ("lists/hexes.ron", "Ward(125)", "Modify(Skill(\"digging\"), 7)");
    let content = content_of(&with(&[boost]));
    let mut game = Game::restore(&content, witch().hero().snapshot());
    game.apply(Start(Activity::Pray(id("vigour")))).unwrap();
    game.advance_by(MINUTE);
    game.apply(MagicIntent::Cast(id("shell"))).unwrap();
    game.apply(CityIntent::Use(good("tonic"))).unwrap();
    let (game, digging) = (reloaded(game), Aspect::Skill(id("digging")));
    let expected = [
        (Origin::Effect(Source::Blessing(id("vigour"))), 20),
        (Origin::Effect(Source::Spell(id("shell"))), 7),
        (Origin::Effect(Source::Item(id("tonic"))), 5),
    ];
    assert_eq!(game.hero().explanations().sources_of(&[digging]), expected);
    assert_eq!(game.hero().aspect(digging), 32);
}

#[test]
fn ten_queued_with_materials_for_three_make_three_and_say_why() {
    // A master, so that every try succeeds.
    let mut game = edited(witch(), |hero| {
        hero.stats.values.values_mut().for_each(|stat| *stat = 1 << 40);
        hero.pack.goods.put_in(good("ore"), 6);
    });
    let swords = game.hero().pack.count(id("sword"));
    plan(&mut game, &[(work("forge"), Until::Times(10))]);
    let mut game = reloaded(game);
    game.advance_by(HOUR);
    let (hero, reason) = (game.hero(), Refusal::Materials(id("ore"), 2));
    assert_eq!((hero.pack.count(id("sword")), hero.pack.count(id("ore"))), (swords + 3, 0));
    assert_eq!(hero.ledger().stops, [(work("forge"), reason)]);
}

#[test]
fn a_further_die_chains_only_upwards() {
    for (dice, total) in [(&[97, 3][..], 100), (&[3, 98, 40], -135)] {
        let mut left = dice.iter();
        assert_eq!(CONTENT.rules.open_ended.roll(|| *left.next().unwrap()).total, total);
    }
}

#[test]
fn practised_and_bought_ranks_are_rounded_once() {
    let (bow, ranks) = (support::id("bow"), SavedRanks { practice: 26, bought: 26 });
    let game =
        edited(newcomer("mage", 1), |hero| hero.skills.entry(bow).or_default().ranks = ranks);
    assert!(
        reloaded(game)
            .hero()
            .explanations()
            .explain_skill(bow)
            .contains(&(Origin::Ranks(bow), 121))
    );
}
