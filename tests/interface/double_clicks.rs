//! Clicks twice on every control of every screen, and looks for a second action.

use std::collections::BTreeSet;

use egui::{
    Key, Pos2, Rect, Vec2,
    accesskit::{Action, Role},
    vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use skara_brae::{
    content::{District, Id},
    rules::{MINUTE, SECOND},
    save::state_hash,
    sim::prelude::{Activity, Game, Good, PlanEdit, Snapshot, Until},
};

use crate::{
    company::{captain, views},
    desk::*,
    every_screen::SCREENS,
    slips::GAPS,
};

/// These are made to be pressed again and again, while they stay under the pointer.
const REPEATED: [&str; 4] = ["Buy ", "Sell ", "Buy rank ,  DP", "+ PP,  karma"];

#[derive(Clone, Copy, Debug)]
enum Step {
    Press(Key),
    Click(&'static str),
}

/// With two of everything to sell, a plan, and a fight in hand.
fn busy_hero() -> Snapshot {
    let mut hero = magnate();
    CONTENT.items.ids().for_each(|item| _ = hero.pack.goods.put_in(Good::plain(item), 2));
    let mut game = Game::restore(&CONTENT, hero);
    for activity in [Activity::Delve(id("wine_cellar"), 0), Activity::Meditate, Activity::Meditate]
    {
        game.apply(PlanEdit::Add(activity, Until::For(MINUTE))).unwrap();
    }
    while game.hero().fight().is_none() {
        game.advance_by(SECOND);
    }
    game.hero().snapshot()
}

/// Each control in view, by its label less any figures. Of a list's tiles, one stands for all.
fn controls(desk: &Desk) -> Vec<(String, Rect)> {
    let screen = desk.harness.ctx.content_rect();
    let pressable = desk.harness.query_all_by(|node| {
        !node.is_disabled()
            && node.role() != Role::Unknown
            && node.data().supports_action(Action::Click)
    });
    let named = pressable.map(|node| {
        let (place, node) = (node.rect(), node.accesskit_node());
        let label = node.label().unwrap_or_else(|| format!("{:?}", node.role()));
        match node.role() {
            Role::Button if place.height() == 68.0 => ("a tile".into(), place),
            _ => (label.replace(char::is_numeric, ""), place),
        }
    });
    named.filter(|(_, place)| screen.contains(place.center())).collect()
}

/// The hero in play, or else the saves.
fn holdings(desk: &mut Desk) -> String {
    if desk.harness.state_mut().0.session().is_some() {
        return format!("{:?}", state_hash(&CONTENT, &desk.hero().snapshot()));
    }
    let files = walkdir::WalkDir::new(desk.folder.path()).sort_by_file_name().into_iter();
    files.map(|file| file.unwrap().path().display().to_string()).collect()
}

/// Whether the second click did something that the first did not ask for.
fn slips(desk: &mut Desk, label: &str, at: Pos2, gap: f64) -> bool {
    desk.frame(1.0, click_at(at));
    (0..2).for_each(|_| desk.frame(0.01, []));
    let repeated = REPEATED.contains(&label)
        && controls(desk).iter().any(|(other, place)| other == label && place.contains(at));
    let before = holdings(desk);
    desk.frame(gap - 0.02, click_at(at));
    holdings(desk) != before && !repeated
}

/// Puts back the hero and the view, as they are after these steps.
fn go_back(desk: &mut Desk, size: Vec2, hero: &Snapshot, route: &[Step]) {
    let ctx = desk.harness.ctx.clone();
    let interface = &mut desk.harness.state_mut().0;
    match interface.session() {
        Some(session) if ctx.zoom_factor() == 1.0 => {
            session.game = Game::restore(&CONTENT, hero.clone());
            interface.reload(&ctx, Ok(CONTENT.clone()));
            ctx.data_mut(|data| data.clear());
            desk.frame(1.0, stroke(Key::Escape));
        }
        _ => {
            if ctx.zoom_factor() != 1.0 {
                desk.click("100%");
            }
            *desk = Desk::new(size, [hero.clone()]);
            desk.click("Play");
        }
    }
    for &step in route {
        match step {
            Step::Press(key) => desk.frame(1.0, stroke(key)),
            Step::Click(label) => desk.click(label),
        }
    }
    desk.frame(1.0, []);
}

/// Returns how many controls were tried.
fn sweep(size: Vec2, hero: &Snapshot, routes: impl IntoIterator<Item = Vec<Step>>) -> usize {
    let mut desk = Desk::new(size, [hero.clone()]);
    desk.click("Play");
    let (mut tried, mut faults) = (BTreeSet::new(), Vec::new());
    for route in routes {
        go_back(&mut desk, size, hero, &route);
        let (all, start) = (controls(&desk), holdings(&mut desk));
        for (label, place) in &all {
            // What several views share is tried once, but each has its own tiles.
            let view = (label == "a tile").then(|| format!("{route:?}"));
            if !tried.insert((label.clone(), view)) {
                continue;
            }
            for gap in GAPS {
                if slips(&mut desk, label, place.center(), gap) {
                    faults.push(format!("{label:?} after {route:?}, {gap} s apart"));
                }
                if controls(&desk) != all || holdings(&mut desk) != start {
                    go_back(&mut desk, size, hero, &route);
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    tried.len()
}

fn every_tab() -> impl Iterator<Item = Vec<Step>> {
    let turn =
        |key, turns| [vec![Step::Press(key)], vec![Step::Press(Key::Period); turns]].concat();
    SCREENS.into_iter().flat_map(move |(key, tabs)| (0..tabs).map(move |turns| turn(key, turns)))
}

#[test]
fn on_a_desktop() {
    use Step::*;
    let district = |id: Id<District>| Click(&CONTENT[id].name);
    let (temple, heists) = (CONTENT.rules.temple, CONTENT.heists.iter().next().unwrap().1.district);
    let deeper = [
        vec![Press(Key::C), district(temple), Click("Blessings")],
        vec![Press(Key::C), district(heists), Click("Heists")],
        vec![
            Press(Key::C),
            district(CONTENT.items.iter().find_map(|(_, item)| item.shop).unwrap()),
            Click("Shop"),
        ],
        vec![Press(Key::C), Click("Add to plan")],
        vec![Press(Key::I), Click("Supplies")],
        vec![Press(Key::A), Click("With a mentor"), Click("Withdraw")],
    ];
    // Tall enough to show each screen's details whole.
    let tried = sweep(vec2(1280.0, 1400.0), &busy_hero(), every_tab().chain(deeper));
    assert!(tried > 150, "{tried}");
}

#[test]
fn on_a_phone_where_a_tile_gives_way_to_its_details() {
    let (size, hero) = (vec2(390.0, 844.0), busy_hero());
    let mut desk = Desk::new(size, [hero.clone()]);
    desk.click("Play");
    let mut tried = 0;
    for route in every_tab() {
        go_back(&mut desk, size, &hero, &route);
        let tiles = controls(&desk).into_iter().filter(|(label, _)| label == "a tile");
        for ((label, place), gap) in tiles.zip(GAPS.into_iter().cycle()) {
            assert!(!slips(&mut desk, &label, place.center(), gap), "{place} after {route:?}");
            go_back(&mut desk, size, &hero, &route);
            tried += 1;
        }
    }
    assert!(tried > 50, "{tried}");
}

#[test]
fn on_tactics_defeats_company_and_paths() {
    let routes = views().into_iter().map(|(key, clicks)| {
        [Step::Press(key)].into_iter().chain(clicks.into_iter().map(Step::Click)).collect()
    });
    let tried = sweep(vec2(1280.0, 1400.0), &captain(), routes);
    assert!(tried > 50, "{tried}");
}

#[test]
fn on_the_playtest_screen() {
    let mut hero = newcomer("mage");
    hero.identity.playtest = true;
    assert!(sweep(DESKTOP, &hero, [vec![Step::Press(Key::X)]]) > 5);
}

#[test]
fn on_the_title_screen() {
    let arrive = || Desk::new(DESKTOP, [newcomer("mage"), newcomer("rogue")]);
    let all = controls(&arrive());
    assert!(all.len() >= 6);
    for (label, place) in all {
        for gap in GAPS {
            assert!(!slips(&mut arrive(), &label, place.center(), gap), "{label}, {gap} s apart");
        }
    }
}
