//! Explanations by touch.

use egui::{Event, Key, Order, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use crate::desk::*;

/// Taps the first text that holds these words.
fn tap(desk: &mut Desk, words: &str) {
    let texts = desk.texts();
    let said: Vec<_> = texts.iter().map(|(text, ..)| text.galley.text()).collect();
    let found = said.iter().position(|text| text.contains(words));
    let pos = texts[found.unwrap_or_else(|| panic!("no {words:?} in {said:?}"))].1.center();
    tap_at(desk, pos);
}

/// Sends what a touch screen does.
fn tap_at(desk: &mut Desk, pos: Pos2) {
    desk.harness.event(Event::PointerMoved(pos));
    for (phase, pressed) in [(TouchPhase::Start, true), (TouchPhase::End, false)] {
        let (device_id, id, modifiers) = (TouchDeviceId(0), TouchId(0), Default::default());
        let events = &mut desk.harness.input_mut().events;
        events.push(Event::Touch { device_id, id, phase, pos, force: None });
        events.push(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers,
        });
        events.extend((!pressed).then_some(Event::PointerGone));
        desk.harness.step();
    }
    desk.wait(0);
}

#[test]
fn a_tap_explains_a_figure_until_the_next_tap() {
    let mut desk = Desk::new(vec2(390.0, 844.0), [newcomer("mage")]);
    desk.click("Play");
    desk.press(Key::H);
    assert!(!desk.shows("Each doubling adds"));
    tap(&mut desk, "Bonus rises at");
    assert!(desk.shows("Each doubling adds"));
    tap(&mut desk, "Spells");
    assert!(!desk.shows("Each doubling adds") && desk.has_button("Meditate"));
}

#[test]
fn a_tap_on_a_hint_does_not_press_what_it_covers() {
    let mut desk = Desk::new(vec2(390.0, 844.0), [newcomer("warrior")]);
    desk.click("Play");
    tap(&mut desk, "Spar with the recruits");
    tap(&mut desk, "1H Edged 1 → 2");
    assert!(desk.shows("towards the next rank"));
    let start = desk.place_of("Start");
    let covered = desk.harness.ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        let hints = layers.filter(|layer| layer.order == Order::Tooltip);
        let shared = hints.filter_map(|layer| Some(memory.area_rect(layer.id)?.intersect(start)));
        shared.max_by_key(|part| part.height() as i32).filter(|part| part.is_positive())
    });
    let covered = covered.expect("the hint lies over Start").center();
    tap_at(&mut desk, covered);
    assert!(desk.hero().plan.steps.is_empty() && !desk.shows("towards the next rank"));
    tap_at(&mut desk, covered);
    assert_eq!(desk.hero().plan.steps.len(), 1);
}

#[test]
fn a_figure_has_its_own_terms_whatever_words_stand_beside_it() {
    let mut hero = newcomer("mage");
    hero.identity.name = "Will Gold 3".into();
    let mut desk = Desk::new(DESKTOP, [hero]);
    desk.click("Play");
    tap(&mut desk, "Will Gold 3");
    assert!(!desk.shows("against a spell") && !desk.shows("From work, loot and sales"));
    tap(&mut desk, " DP");
    assert!(desk.shows("Development points"));
}
