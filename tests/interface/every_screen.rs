use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use skara_brae::{
    content::Venue,
    rules::{HOUR, MINUTE, SECOND},
    sim::{Activity, Intent},
    workbench::{Autoplayer, Style},
};
use strum::VariantArray;

use crate::desk::*;

const SCREENS: [(Key, &[&str]); 15] = [
    (Key::C, &["Map", "Work"]),
    (Key::D, &["Fight", "Tactics", "Bestiary", "Delves"]),
    (Key::H, &[]),
    (Key::S, &[]),
    (Key::B, &[]),
    (Key::R, &["School", "Guild", "Spell lists"]),
    (Key::I, &["Worn", "Carried"]),
    (Key::P, &[]),
    (Key::J, &["Medals", "Deeds", "Story"]),
    (Key::A, &["The Pit", "Karma"]),
    (Key::O, &["Books", "Research"]),
    (Key::L, &["Haggling", "Manuals", "Cases"]),
    (Key::Y, &["Crew"]),
    (Key::K, &[]),
    (Key::Z, &[]),
];

#[test]
fn no_screen_runs_off_the_side_of_a_phone_or_a_monitor() {
    let mut player =
        Autoplayer::new(&CONTENT, "Αλέξανδρος of the North", id("mage"), 3, Style::Balanced);
    player.play_to(10 * HOUR);
    player.game.apply(Intent::Start(Activity::Delve(id("wine_cellar"), 0))).unwrap();
    player.game.advance_by(MINUTE);
    player.game.hero().record.venues.extend(Venue::VARIANTS);
    for size in [vec2(390.0, 844.0), vec2(800.0, 600.0), DESKTOP, vec2(2560.0, 1440.0)] {
        let mut desk = Desk::new(size, [player.game.hero().snapshot()]);
        desk.click("Play");
        for (key, tabs) in SCREENS {
            desk.press(key);
            assert_fits(&desk, size.x);
            for tab in tabs {
                desk.click(tab);
                desk.wait(SECOND);
                assert_fits(&desk, size.x);
            }
        }
    }
}

fn assert_fits(desk: &Desk, width: f32) {
    let worded =
        |node: &egui_kittest::kittest::AccessKitNode| node.label().or(node.value()).is_some();
    let nodes: Vec<_> =
        desk.harness.query_all_by(|node| worded(node) && node.bounding_box().is_some()).collect();
    assert!(nodes.len() > 10);
    for node in nodes {
        let words = node.accesskit_node().label().or(node.accesskit_node().value());
        assert!(node.rect().right() <= width + 1.0, "{words:?} is cut off at a width of {width}");
    }
}
