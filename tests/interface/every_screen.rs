//! Walks every tab of every screen, with a new hero and a seasoned one.

use std::{collections::BTreeSet, sync::LazyLock};

use egui::{Event, Key, Order, Vec2, vec2};
use skara_brae::{
    content::Venue,
    rules::{HOUR, MINUTE, SECOND},
    sim::prelude::{Activity, Game, Snapshot, Start},
    workbench::{Autoplayer, Style},
};
use strum::VariantArray;

use crate::{
    company::{captain, views},
    desk::*,
};

/// Each screen's key, and its tabs at most.
pub const SCREENS: [(Key, usize); 15] = [
    (Key::C, 2),
    (Key::D, 5),
    (Key::H, 2),
    (Key::S, 1),
    (Key::B, 1),
    (Key::R, 5),
    (Key::I, 5),
    (Key::P, 1),
    (Key::J, 3),
    (Key::A, 3),
    (Key::O, 3),
    (Key::L, 4),
    (Key::Y, 2),
    (Key::K, 1),
    (Key::Z, 1),
];
/// A text of this many words explains itself.
const SENTENCE: usize = 7;

static HEROES: LazyLock<[Snapshot; 2]> = LazyLock::new(|| {
    let mut player =
        Autoplayer::new(&CONTENT, "Αλέξανδρος of the North", id("mage"), 3, Style::Balanced);
    player.play_to(10 * HOUR);
    player.game.apply(Start(Activity::Delve(id("wine_cellar"), 0))).unwrap();
    player.game.advance_by(MINUTE);
    let mut seasoned = player.game.hero().snapshot();
    seasoned.record.venues.extend(Venue::VARIANTS);
    [Game::new(&CONTENT, "Isolde", id("rogue"), 7).hero().snapshot(), seasoned]
});

/// Returns every fault that `inspect` finds.
fn walk(size: Vec2, mut inspect: impl FnMut(&mut Desk) -> Vec<String>) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for hero in &*HEROES {
        let mut desk = Desk::new(size, [hero.clone()]);
        faults.extend(inspect(&mut desk));
        desk.click("Play");
        let districts = [CONTENT.rules.temple, CONTENT.heists.iter().next().unwrap().1.district];
        let city = districts.map(|district| (Key::C, 4, Some(&CONTENT[district].name)));
        for (key, tabs, district) in
            SCREENS.map(|(key, tabs)| (key, tabs, None)).into_iter().chain(city)
        {
            desk.press(key);
            if let Some(district) = district {
                desk.click("Map");
                desk.click(district);
            }
            for _ in 0..tabs {
                // On a phone, the keys open the chosen thing of a list.
                for keys in [&[][..], &[Key::ArrowDown, Key::Space, Key::Escape]] {
                    keys.iter().for_each(|&key| desk.press(key));
                    clear_popups(&mut desk);
                    assert!(desk.texts().len() > 10);
                    faults.extend(inspect(&mut desk));
                }
                desk.press(Key::Period);
            }
        }
    }
    for (key, clicks) in views() {
        let mut desk = Desk::new(size, [captain()]);
        desk.click("Play");
        desk.press(key);
        clicks.into_iter().for_each(|label| desk.activate(label));
        for _ in 0..3 {
            clear_popups(&mut desk);
            faults.extend(inspect(&mut desk));
            desk.press(Key::PageDown);
        }
    }
    faults
}

/// Hints and news lie over the screen for a while.
fn clear_popups(desk: &mut Desk) {
    desk.harness.event(Event::PointerGone);
    desk.wait(SECOND);
    while has_popup(desk) {
        desk.wait(SECOND);
    }
}

fn has_popup(desk: &Desk) -> bool {
    let layers = desk.harness.ctx.memory(|memory| memory.areas().visible_layer_ids());
    layers.iter().any(|layer| layer.order == Order::Tooltip)
}

#[test]
fn no_text_is_clipped_or_overlaps_or_lacks_a_glyph() {
    for size in [vec2(390.0, 844.0), vec2(800.0, 600.0), DESKTOP, vec2(2560.0, 1440.0)] {
        let faults = walk(size, |desk| {
            // A fight's figures cross one another as they move. Out of focus, they stand still.
            desk.harness.input_mut().focused = false;
            desk.harness.step();
            desk.harness.input_mut().focused = true;
            let (texts, mut faults) = (desk.texts(), Vec::new());
            for (index, (text, place, clip)) in texts.iter().enumerate() {
                let (job, words) = (&text.galley.job, text.galley.text());
                if place.left() < clip.left() - 1.0 || place.right() > clip.right() + 1.0 {
                    faults.push(format!("{words:?} is clipped"));
                }
                for (other, other_place, other_clip) in &texts[..index] {
                    let shared =
                        place.intersect(*clip).intersect(other_place.intersect(*other_clip));
                    if shared.width() > 2.0
                        && shared.height() > 2.0
                        && !words.starts_with(['−', '+'])
                    {
                        faults.push(format!("{words:?} overlaps {:?}", other.galley.text()));
                    }
                }
                for section in &job.sections {
                    let part = &words[section.byte_range.start.0..section.byte_range.end.0];
                    let drawn = |letter: char| {
                        letter.is_whitespace()
                            || desk.harness.ctx.fonts_mut(|fonts| {
                                fonts
                                    .fonts
                                    .font(&section.format.font_id.family)
                                    .characters()
                                    .contains_key(&letter)
                            })
                    };
                    if !part.chars().all(drawn) {
                        faults.push(format!("{part:?} lacks a glyph"));
                    }
                }
            }
            faults
        });
        assert!(faults.is_empty(), "at {size}: {faults:#?}");
    }
}

#[test]
fn every_figure_and_every_text_cut_short_explains_itself_under_the_pointer() {
    let mut seen = BTreeSet::new();
    // Tall enough to show each screen's details whole.
    let faults = walk(vec2(1280.0, 1800.0), |desk| {
        let mut silent = Vec::new();
        for (text, place, clip) in desk.texts() {
            let words = text.galley.text();
            let figure = words.replace("1H", "").replace("2-H", "").contains(char::is_numeric)
                && words.split_whitespace().count() < SENTENCE;
            let kind = (words.replace(char::is_numeric, ""), place.left() as i32 / 100);
            if (figure || text.galley.elided) && clip.contains_rect(place) && seen.insert(kind) {
                desk.harness.hover_at(place.center());
                desk.wait(0);
                silent.extend((!has_popup(desk)).then(|| words.to_owned()));
            }
        }
        silent
    });
    assert!(seen.len() > 200 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn left_alone_hardly_a_frame_asks_for_another() {
    let mut desk = Desk::playing(HEROES[1].clone());
    desk.harness.event(Event::PointerGone);
    desk.wait(SECOND);
    let mut causes = Vec::new();
    for _ in 0..1200 {
        desk.harness.state_mut().1 += SECOND;
        desk.harness.step();
        causes.extend(desk.harness.ctx.repaint_causes().iter().map(ToString::to_string));
    }
    // egui sizes a new toast in one frame and shows it in the next.
    assert!(causes.len() < 12, "{causes:#?}");
}
