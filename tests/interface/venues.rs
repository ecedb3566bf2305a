use skara_brae::{
    content::{Deed, Venue},
    rules::{DAY, MINUTE},
    sim::prelude::{Good, Snapshot, Venues},
};
use strum::VariantArray;

use crate::desk::*;

/// Rich, well read, and known at every door.
fn patron() -> Snapshot {
    let mut hero = newcomer("mage");
    (hero.career.level, hero.pack.gold) = (30, 1_000_000_000);
    hero.record.venues.extend(Venue::VARIANTS);
    hero.record.tasks_done.extend(CONTENT.tasks.ids());
    hero.skills.entry(id("magical_lore")).or_default().ranks.practice = 40;
    hero.skills.entry(id("two_handed")).or_default().ranks.practice = 10;
    CONTENT.items.ids().for_each(|item| _ = hero.pack.goods.put_in(Good::plain(item), 1000));
    hero
}

#[test]
fn a_talent_is_bought_slept_on_and_taken_to_the_pit() {
    let mut desk = Desk::playing(patron());
    for label in ["Academy", "Buy it", "Sleep on it"] {
        desk.click(label);
    }
    desk.wait(10 * MINUTE);
    for label in ["Carry on", "The Pit", "Fight"] {
        desk.click(label);
    }
    desk.wait(MINUTE + MINUTE / 2);
    assert!(desk.hero().deeds.count(Deed::BoutsWon) > 0);
}

#[test]
fn the_first_draft_of_a_list_is_researched_and_reaches_the_board() {
    let mut desk = Desk::playing(patron());
    for label in ["Scriptorium", "Research", "Steady"] {
        desk.click(label);
    }
    desk.wait(DAY);
    assert!(desk.shows("Your list is published"));
    for label in ["Carry on", "Isolde's Law", "Buy rank 1"] {
        desk.click(label);
    }
    assert!(desk.shows("Rank 1 earned, 0 licensed"));
}

#[test]
fn a_technique_is_trained_and_a_merchant_haggled_with_once() {
    let mut desk = Desk::playing(patron());
    for label in ["Masters' Hall", "Yell", "Train"] {
        desk.click(label);
    }
    desk.wait(10 * MINUTE);
    assert!(desk.hero().hall().technique(id("yell")) > 0);
    for label in ["Carry on", "Haggling", "Haggle"] {
        desk.click(label);
    }
    assert_eq!(desk.hero().hall().bargains.len(), 1);
}

#[test]
fn a_ship_is_bought_and_sails_while_the_player_is_away() {
    let mut desk = Desk::playing(patron());
    for label in ["Skyship", "Buy the ship", "Sail this"] {
        desk.click(label);
    }
    desk.wait(DAY);
    assert!(desk.shows("The ship made") && desk.hero().deeds.count(Deed::Voyages) > 3);
}
