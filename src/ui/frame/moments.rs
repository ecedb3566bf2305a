//! News that gets its moment: a rank or medal over the screen, and a dungeon's ending.

use std::collections::VecDeque;

use egui::{Align2, Area, Frame, Order, Rect, Shadow, Stroke, Ui, vec2};

use crate::{
    content::Dungeon,
    rules::{Millis, SECOND},
    save::Pending,
    sim::{Hero, journal::Event},
    ui::{
        icon,
        play::Play,
        screens,
        theme::{GOLD, PANEL, QUIET, RADIUS, tint},
        widgets::{Scenery, banner, caption, fact, glyph, heading, line, notice, strong, text},
        words::{self, Emblem},
    },
};

const SHOWN_FOR: Millis = 4 * SECOND;
const MOST_SHOWN: usize = 3;

pub struct Moments {
    /// The last event that has been seen.
    seen: Option<(Millis, Event)>,
    shown: VecDeque<(Millis, Emblem)>,
}

impl Moments {
    /// All that the hero has done so far is old news.
    pub fn after(hero: &Hero) -> Self {
        let seen = hero.chronicle.back().copied();
        Self { seen, shown: VecDeque::new() }
    }

    pub fn tell(&mut self, now: Millis, name: String) {
        self.shown.push_back((now, Emblem { icon: icon::INFO, colour: QUIET, name }));
    }

    /// What a report is about to tell is not told here too.
    pub fn show(&mut self, ui: &Ui, play: &Play, over: Rect, reported: bool) {
        let chronicle = &play.chronicle;
        let new = chronicle.iter().rev().take_while(|&&entry| Some(entry) != self.seen).count();
        for &(at, event) in chronicle.range(chronicle.len() - new..).filter(|_| !reported) {
            self.shown.push_back((at, words::of_event(play.catalog, event)));
        }
        self.seen = chronicle.back().copied();
        self.shown.retain(|&(at, _)| play.now < at + SHOWN_FOR);
        if self.shown.is_empty() {
            return;
        }
        let area =
            Area::new("moments".into()).order(Order::Tooltip).interactable(false).fade_in(false);
        // A screen has its tabs and its figures at the top.
        let corner = Align2::LEFT_BOTTOM;
        area.pivot(corner).fixed_pos(corner.pos_in_rect(&over.shrink2(vec2(10.0, 6.0)))).show(
            ui.ctx(),
            |ui| {
                ui.set_width((over.width() - 20.0).min(320.0));
                for (_, told) in self.shown.iter().rev().take(MOST_SHOWN) {
                    let glow = Shadow {
                        offset: [0, 0],
                        blur: 14,
                        spread: 0,
                        color: told.colour.gamma_multiply(0.35),
                    };
                    let frame =
                        Frame::new().fill(PANEL).stroke(Stroke::new(1.0, told.colour)).shadow(glow);
                    frame.corner_radius(RADIUS).inner_margin(vec2(10.0, 5.0)).show(ui, |ui| {
                        ui.set_width(ui.available_width());
                        line(ui, [glyph(told.icon, 20.0, told.colour), strong(&told.name)]);
                    });
                }
            },
        );
    }
}

/// True while a venue that has just opened is being explained.
pub fn tell_of_venue(ui: &Ui, play: &Play, pending: &mut Pending) -> bool {
    let Some((venue, door)) = pending
        .welcomes
        .iter()
        .find_map(|&venue| Some((venue, play.catalog.companions.door(venue)?)))
    else {
        return false;
    };
    let welcome = |ui: &mut Ui| {
        heading(ui, door.icon, GOLD, &door.name, "Now in the menu");
        ui.label(text(&door.welcome).size(17.0));
    };
    if notice(ui.ctx(), "venue", welcome, "Go on") {
        pending.welcomes.remove(&venue);
    }
    true
}

/// True while an ending is on screen.
pub fn tell_ending(ui: &Ui, play: &Play, pending: &mut Pending) -> bool {
    let Some(id) = pending.endings.iter().filter_map(|key| play.catalog.find::<Dungeon>(key)).min()
    else {
        return false;
    };
    let (dungeon, finale) = (&play.catalog[id], id == play.catalog.rules.finale);
    let story = |ui: &mut Ui| {
        if finale {
            let dawn =
                Scenery { hour: 8.0, snow: 0, ..play.scenery(crate::content::Skyline::Towers, 0) };
            banner(ui, dawn, "The Thaw", "");
        }
        heading(ui, dungeon.icon, tint(dungeon.colour), &dungeon.name, "Cleared");
        ui.label(text(&dungeon.ending).size(17.0));
        if finale {
            caption(ui, format!("{}, {}", play.identity.name, screens::rank_and_title(play)));
            fact(ui, "Time in the city", words::span(play.now));
            screens::deeds(ui, play);
        }
    };
    if notice(ui.ctx(), "ending", story, "Go on") {
        pending.endings.remove(play.catalog.key(id));
    }
    true
}
