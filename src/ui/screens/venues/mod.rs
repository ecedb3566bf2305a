//! The companion systems' screens, which share a frame.

mod academy;
mod hall;
mod harbor;
mod scriptorium;

use egui::Ui;

use super::item;
use crate::{
    content::{Price, Skyline, Venue},
    rules::Millis,
    sim::companions::{Cause, Throw, Venues},
    ui::{
        play::Play,
        screens::parts::{page, tool_row},
        theme::{COOL, GOLD, GOOD, WARN},
        widgets::{
            Gauge, Hint, Term, banner, caption, have_landed, line, meter, numbered_tabs, small,
            small_dice, strong,
        },
        words,
    },
};

/// A tab's name, and what draws it.
type Tab = (&'static str, fn(&mut Ui, &Play));

pub fn show(ui: &mut Ui, play: &Play) {
    let screen = play.place().screen;
    let Some((venue, door)) =
        screen.venue().and_then(|venue| Some((venue, play.catalog.companions.door(venue)?)))
    else {
        return;
    };
    let karma = format!("{} karma", words::count(play.karma()));
    let (skyline, all, purse) = match venue {
        Venue::Academy => (Skyline::Domes, academy::TABS, karma),
        Venue::Scriptorium => (Skyline::Towers, scriptorium::TABS, karma),
        Venue::Hall => (Skyline::Roofs, hall::TABS, String::new()),
        Venue::Harbor => (
            Skyline::Masts,
            harbor::TABS,
            format!("{} crew points (CP)", words::count(play.harbor().cp)),
        ),
    };
    banner(ui, play.scenery(skyline, 20 + venue as u64), &door.name, &door.motto);
    let (ui, current) = (&mut page(ui), usize::from(play.place().venue_tabs[venue]));
    let (_, draw) = all[current];
    tool_row(ui, |ui| {
        let names: Vec<_> = all.iter().map(|tab| tab.0).collect();
        if let Some(pressed) = numbered_tabs(ui, &names, current) {
            play.go(screen, |place| place.venue_tabs[venue] = pressed as u8);
        }
        if !purse.is_empty() {
            ui.label(strong(purse).color(GOLD)).terms([if venue == Venue::Harbor {
                Term::Cp
            } else {
                Term::Karma
            }]);
        }
    });
    draw(ui, play);
}

/// The goods of a price, each leading to its source.
fn goods(ui: &mut Ui, play: &Play, price: &Price) {
    for &(id, count) in &price.goods {
        item::ingredient(ui, play, id, count.into());
    }
}

fn countdown(ui: &mut Ui, play: &Play, name: impl ToString, began: Millis, ends: Millis) {
    let gauge = Gauge::of(play.now.saturating_sub(began), ends.saturating_sub(began), COOL);
    meter(ui, name, words::span(ends.saturating_sub(play.now)), gauge)
        .hint("The real time that is left.");
}

/// What goes on while the hero works.
pub fn beside_work(ui: &mut Ui, play: &Play) {
    let catalog = play.catalog;
    let running = [
        play.academy()
            .course
            .map(|course| (&*catalog[course.talent].name, course.began, course.ends)),
        play.scriptorium()
            .research
            .as_ref()
            .map(|research| (&*research.design.name, research.began, research.ends)),
        play.harbor()
            .away
            .as_ref()
            .map(|passage| (&*catalog[passage.voyage].name, passage.began, passage.ends)),
    ];
    for (place, (name, began, ends)) in running.into_iter().flatten().enumerate() {
        if place == 0 {
            caption(ui, "Meanwhile");
        }
        countdown(ui, play, name, began, ends);
    }
}

pub fn throw(ui: &mut Ui, play: &Play, throw: &Throw) {
    let age = play.now - throw.at;
    small_dice(ui, &throw.volleys, age);
    if have_landed(&throw.volleys, age) {
        let gold = (throw.gold > 0).then(|| {
            format!("{}{} gold", if throw.won { '+' } else { '−' }, words::count(throw.gold))
        });
        line(
            ui,
            [
                strong(words::verdict(throw)).color(if throw.won { GOOD } else { WARN }),
                small(gold.unwrap_or_default()),
            ],
        )
        .terms([Term::Gold]);
    }
}

/// The last dice, if they were thrown for this.
fn last_throw(ui: &mut Ui, play: &Play, cause: Cause) {
    if let Some(last) = play.last_throw().filter(|last| last.cause == cause) {
        throw(ui, play, last);
    }
}
