use skara_brae::{
    content::{Deed, Id, SpellList},
    rules::{Realm, SECOND},
    sim::prelude::Source,
};

use crate::desk::*;

#[test]
fn a_mage_buys_a_rank_sits_the_exam_and_casts_the_new_spell() {
    let (list, spell): (Id<SpellList>, _) = (id("fire_law"), id("ember_cloak"));
    let mut mage = newcomer("mage");
    mage.pack.gold = 25;
    let mut desk = Desk::playing(mage);
    let dp = desk.hero().dp;
    desk.click("Review Board");
    desk.click("Fire Law");

    desk.click("Sit the exam");
    assert_eq!(desk.hero().purse.gold, 25, "the exam is refused until the rank is earned");
    desk.click("Buy rank 2, 1 DP");
    assert!(desk.shows("Rank 2 earned, 1 licensed"));
    assert_eq!(desk.hero().dp, dp - 1);

    // A failed exam leaves the fee as credit, so the one fee covers every try.
    for _ in 0..10 {
        if !desk.hero().skills.knows(spell) {
            desk.click("Sit the exam");
            desk.wait(20 * SECOND);
        }
    }
    assert!(desk.shows("Rank 2 earned, 2 licensed"));
    assert_eq!((desk.hero().skills.licence(list).number, desk.hero().purse.gold), (2, 0));

    desk.click("Spellbook");
    desk.click("Ember Cloak");
    let power = desk.hero().body().pools[Realm::Essence].current();
    desk.click("Cast");
    let hero = desk.hero();
    assert_eq!(hero.body().pools[Realm::Essence].current(), power - 2);
    assert!(hero.body().effects.end_of(Source::Spell(spell)).is_some());
    assert_eq!(hero.deeds.count(Deed::Casts), 1);
}

#[test]
fn a_mage_chooses_a_school() {
    let mut desk = Desk::playing(newcomer("mage"));
    desk.click("Review Board");
    desk.click("School");
    desk.click("Become a Conjurer");
    assert_eq!(desk.hero().career.school, Some(id("conjurer")));
    assert!(desk.shows("Mage 1, Conjurer"));
}
