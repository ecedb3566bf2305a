use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use skara_brae::{
    content::Deed,
    rules::{HOUR, MINUTE},
    sim::prelude::Until,
};

use crate::desk::*;

#[test]
fn a_new_hero_starts_a_task_and_is_told_of_the_night() {
    let mut desk = Desk::new(DESKTOP, []);
    desk.click("Bard");
    desk.click("Enter the city");
    assert_eq!(desk.hero().identity.class, id("bard"));
    desk.click("Start");
    desk.wait(8 * HOUR);
    for words in ["While you were away", "8 h", "Ranks", "The best roll"] {
        assert!(desk.shows(words), "{words}");
    }
    assert!(desk.hero().deeds.count(Deed::Actions) > 4000);
    desk.click("Carry on");
    assert!(!desk.shows("While you were away"));
}

#[test]
fn a_planned_step_ends_as_it_was_told_to() {
    let mut desk = Desk::playing(newcomer("warrior"));
    desk.click("Add to plan");
    desk.click("So many times");
    desk.click("10");
    desk.click("Add");
    assert_eq!(desk.hero().plan.steps[0].until, Until::Times(10));
    desk.wait(30 * MINUTE);
    assert_eq!(desk.hero().deeds.count(Deed::Actions), 10);
    assert!(desk.shows("There was nothing to do for"));
    assert!(desk.harness.state_mut().0.caption().starts_with("Idle"));
}

#[test]
fn the_arrows_enter_a_list_and_bring_each_row_into_view() {
    let mut desk = Desk::playing(newcomer("warrior"));
    desk.press(Key::K);
    let focused = |desk: &Desk| {
        let node = desk.harness.query_by(|node| node.is_focused_in_tree()).unwrap();
        (node.accesskit_node().label().unwrap(), node.rect())
    };
    desk.press(Key::ArrowDown);
    assert_eq!(focused(&desk).0, "The dice");
    (0..20).for_each(|_| desk.press(Key::ArrowDown));
    let (name, place) = focused(&desk);
    assert!(name != "The dice" && place.bottom() <= DESKTOP.y, "{name} is at {place:?}");
}

#[test]
fn a_span_is_typed_with_its_unit() {
    for (typed, minutes) in [("2 h", 120), ("90", 90), (" 1D 30 min", 1470), ("soon", 30)] {
        let mut desk = Desk::playing(newcomer("warrior"));
        ["Add to plan", "For so long"].into_iter().for_each(|label| desk.click(label));
        desk.harness.get_by_role(egui::accesskit::Role::SpinButton).click();
        desk.wait(0);
        desk.harness.event(egui::Event::Text(typed.into()));
        desk.wait(0);
        desk.click("Add");
        assert_eq!(desk.hero().plan.steps[0].until, Until::For(minutes * MINUTE), "{typed}");
    }
}

#[test]
fn planning_the_work_in_hand_makes_one_step() {
    let mut desk = Desk::playing(newcomer("warrior"));
    ["Start", "Add to plan", "Add"].into_iter().for_each(|label| desk.click(label));
    let steps = &desk.hero().plan.steps;
    assert!(matches!(steps[..], [step] if !step.passing && step.until == Until::Forever));
}
