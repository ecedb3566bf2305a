//! A piece of gear against what is worn: how the same foes would fare with each.

use std::cmp::Ordering;

use egui::Ui;

use super::summary;
use crate::{
    content::Slot,
    sim::city::{CityIntent, Good},
    ui::{
        Play,
        theme::{GOOD, TEXT, WARN},
        widgets::{Button, Hint, Term, between, caption, line, quiet, small},
        words,
    },
    workbench::{FORECAST_FIGHTS, Fitting, Forecast},
};

/// Forecasts are rolled, so a smaller difference than this may be the dice.
const NOISE: f64 = 0.06;

struct Change {
    name: String,
    figures: [String; 2],
    /// `Greater` is for the better.
    verdict: Ordering,
    hint: String,
}

pub fn wearing(ui: &mut Ui, play: &Play, good: Good, slot: Slot) {
    if play.equipment.worn(slot) == Ok(good) {
        play.offer(ui, Button::new("Take off"), CityIntent::Unequip(slot));
        return;
    }
    let tried = play.forecasts.fitting(good);
    let changes = tried.map_or_else(Vec::new, |(fitting, _)| changes(fitting));
    let delves = delves(tried.and_then(|(_, delves)| delves));
    let any = |verdict| changes.iter().chain(&delves).any(|change| change.verdict == verdict);
    // Gold would recommend it.
    let gains = any(Ordering::Greater) && !any(Ordering::Less);
    play.offer(
        ui,
        if gains { Button::primary("Equip") } else { Button::new("Equip") },
        CityIntent::Equip(good),
    );

    let Some((fitting, _)) = tried else { return };
    if fitting.displaced.is_empty() {
        line(ui, [quiet(format!("{slot} now")), small("nothing")]);
    }
    for &worn in &fitting.displaced {
        let what = format!("{}: {}", words::of_good(play.catalog, worn).name, summary(play, worn));
        line(ui, [quiet("Takes off"), small(what)]).terms(Term::of_good(play.catalog, worn));
    }
    caption(ui, format!("In {}", play.catalog[fitting.floor.0].floor(fitting.floor.1).name));
    for Change { name, figures: [before, after], verdict, hint } in
        changes.into_iter().chain(delves)
    {
        let colour = match verdict {
            Ordering::Greater => GOOD,
            Ordering::Equal => TEXT,
            Ordering::Less => WARN,
        };
        between(ui, quiet(name), small(format!("{before} → {after}")).color(colour)).hint(hint);
    }
}

/// Those that are large enough to show.
fn changes(fitting: &Fitting) -> Vec<Change> {
    let all = fitting.measures.iter().map(|(measure, &[before, after])| {
        let rise = after.total_cmp(&before);
        Change {
            name: measure.to_string(),
            figures: [before, after].map(if measure.is_chance() {
                words::chance
            } else {
                words::mean
            }),
            verdict: if measure.is_better_lower() { rise.reverse() } else { rise },
            hint: "Now, and with this on. It is the mean over the foes of this floor.".into(),
        }
    });
    all.filter(|change| change.figures[0] != change.figures[1]).collect()
}

/// Their rows are there before their figures, so that nothing moves when they come.
fn delves(forecasts: Option<[Forecast; 2]>) -> [Change; 2] {
    let change = |name: &str, figure: fn(&Forecast) -> f64, said: fn(f64) -> String| {
        let both = forecasts.map(|both| both.each_ref().map(figure));
        let told = both
            .filter(|[before, after]| (after - before).abs() > NOISE * before.max(*after).max(1.0));
        Change {
            name: name.into(),
            figures: both.map_or_else(|| ["…".into(), "…".into()], |both| both.map(said)),
            verdict: told.map_or(Ordering::Equal, |[before, after]| after.total_cmp(&before)),
            hint: format!(
                "Now, and with this on. Each is from {} fights, played by a copy of you with your tactics.",
                words::count(FORECAST_FIGHTS)
            ),
        }
    };
    [
        change("Delves cleared", Forecast::cleared, words::chance),
        change("Gold an hour", Forecast::gold_an_hour, words::mean),
    ]
}
