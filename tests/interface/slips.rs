//! A slip of the hand costs nothing.

use egui::{Event, Key, Pos2, TouchDeviceId, TouchId, TouchPhase};
use skara_brae::{
    rules::MINUTE,
    sim::prelude::{Activity, Good, PlanEdit, Until, Venues},
};

use crate::desk::*;

/// Seconds between the halves of a double click.
pub const GAPS: [f64; 3] = [0.03, 0.2, 0.5];

fn tap_at(pos: Pos2) -> Vec<Event> {
    let (device_id, id) = (TouchDeviceId(0), TouchId(0));
    let touch = |phase| Event::Touch { device_id, id, phase, pos, force: None };
    [vec![touch(TouchPhase::Start)], click_at(pos), vec![touch(TouchPhase::End)]].concat()
}

fn twice(desk: &mut Desk, gap: f64, events: Vec<Event>) {
    desk.frame(1.0, events.clone());
    (0..2).for_each(|_| desk.frame(0.01, []));
    desk.frame(gap - 0.02, events);
    desk.wait(0);
}

fn double_click(desk: &mut Desk, gap: f64, label: &str) {
    twice(desk, gap, click_at(desk.place_of(label).center()));
}

fn at_the_pack(stacks: &[(&str, u64)]) -> Desk {
    let mut hero = magnate();
    hero.pack.goods.clear();
    stacks
        .iter()
        .for_each(|&(item, count)| _ = hero.pack.goods.put_in(Good::plain(id(item)), count));
    let mut desk = Desk::playing(hero);
    desk.press(Key::I);
    desk
}

#[test]
fn the_buttons_of_a_trade_stay_put_and_take_repeated_presses() {
    let mut desk = at_the_pack(&[("knitbone_broth", 2)]);
    let places =
        |desk: &Desk| ["Buy 1", "Buy most", "Sell 1", "Sell all"].map(|label| desk.place_of(label));
    let (before, gold) = (places(&desk), desk.hero().purse.gold);
    double_click(&mut desk, 0.2, "Sell 1");
    assert!(desk.hero().pack.goods.is_empty() && desk.hero().purse.gold > gold);
    assert_eq!(places(&desk), before);
    double_click(&mut desk, 0.1, "Buy 1");
    assert_eq!(desk.hero().pack.count(id("knitbone_broth")), 2);
}

#[test]
fn sell_all_sells_one_stack() {
    let mut desk = at_the_pack(&[("knitbone_broth", 5), ("iron_bar", 5)]);
    double_click(&mut desk, 0.03, "Sell all");
    desk.click("Sell all");
    assert_eq!(desk.hero().pack.goods.len(), 1);
}

#[test]
fn enrolling_twice_does_not_withdraw_and_withdrawing_is_asked_about() {
    let mut desk = Desk::playing(magnate());
    desk.press(Key::A);
    let place = desk.place_of("With a mentor");
    double_click(&mut desk, 0.2, "With a mentor");
    assert!(desk.hero().academy().course.is_some() && desk.place_of("With a mentor") == place);
    desk.click("Withdraw");
    assert!(desk.hero().academy().course.is_some());
    desk.click("Give it up");
    assert!(desk.hero().academy().course.is_none());
}

fn at_a_plan() -> Desk {
    let mut desk = Desk::playing(magnate());
    for minutes in 1..=9 {
        let step = PlanEdit::Add(Activity::Meditate, Until::For(minutes * MINUTE));
        desk.harness.state_mut().0.session().unwrap().game.apply(step).unwrap();
    }
    desk.press(Key::P);
    desk
}

#[test]
fn remove_takes_one_step_by_mouse_or_finger() {
    let mut desk = at_a_plan();
    let (place, mut steps) = (desk.place_of("Remove").center(), 9);
    for events in [click_at(place), tap_at(place)] {
        for gap in GAPS {
            twice(&mut desk, gap, events.clone());
            steps -= 1;
            assert_eq!(desk.hero().plan.steps.len(), steps, "{gap} s apart");
        }
    }
}

#[test]
fn a_control_takes_no_click_just_after_it_has_come_to_mean_another_step() {
    let mut desk = at_a_plan();
    let place = desk.place_of("Remove").center();
    let game = &mut desk.harness.state_mut().0.session().unwrap().game;
    let first = game.hero().plan.steps[0].id;
    game.apply(PlanEdit::Remove(first)).unwrap();
    desk.frame(1.0, []);
    desk.frame(0.1, click_at(place));
    assert_eq!(desk.hero().plan.steps.len(), 8);
    desk.frame(0.5, []);
    desk.frame(0.5, click_at(place));
    assert_eq!(desk.hero().plan.steps.len(), 7);
}

#[test]
fn a_key_that_is_held_or_struck_twice_presses_one_thing() {
    let mut desk = Desk::new(DESKTOP, [newcomer("warrior")]);
    // Enter is Play, and then Start.
    for _ in 0..8 {
        desk.frame(0.3, [key_event(Key::Enter, true)]);
    }
    desk.frame(0.3, [key_event(Key::Enter, false)]);
    assert!(desk.has_button("Start") && desk.hero().plan.steps.is_empty());

    let mut desk = Desk::new(DESKTOP, [newcomer("warrior")]);
    twice(&mut desk, 0.5, stroke(Key::Enter));
    assert!(desk.hero().plan.steps.is_empty());
    // Different keys may follow each other as fast as they are typed.
    for key in [Key::H, Key::C, Key::Enter] {
        desk.frame(0.05, stroke(key));
    }
    assert_eq!(desk.hero().plan.steps.len(), 1);
}

#[test]
fn a_double_click_leaves_open_the_dialog_that_it_opened() {
    let mut desk = Desk::playing(newcomer("warrior"));
    double_click(&mut desk, 0.2, "Add to plan");
    assert!(desk.has_button("Ever after") && desk.hero().plan.steps.is_empty());
}

#[test]
fn spending_most_of_the_purse_is_asked_about() {
    let mut desk = at_the_pack(&[("knitbone_broth", 2)]);
    let (gold, price) =
        (desk.hero().purse.gold, desk.hero().prices().buying_price(id("knitbone_broth")));
    double_click(&mut desk, 0.2, "Buy most");
    assert!(
        desk.shows("Spend most of your gold?") && desk.shows(&format!("{} gold", gold % price))
    );
    desk.press(Key::Enter);
    assert!(!desk.shows("Spend most") && desk.hero().purse.gold == gold);
    desk.click("Buy most");
    desk.click("Spend it");
    assert_eq!(desk.hero().purse.gold, gold % price);
}

#[test]
fn so_is_any_other_dear_thing() {
    let mut hero = magnate();
    hero.pack.gold = CONTENT.rules.guild.apprentice_prices[0];
    let mut desk = Desk::playing(hero);
    ["Review Board", "Guild", "Hire an apprentice"].into_iter().for_each(|label| desk.click(label));
    assert!(desk.hero().apprentices.0.is_empty());
    desk.click("Spend it");
    assert_eq!((desk.hero().apprentices.0.len(), desk.hero().purse.gold), (1, 0));
}
