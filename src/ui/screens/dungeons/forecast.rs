//! How a floor would go, from many fights on a copy of the hero.

use egui::Ui;

use super::comparison::boss_of;
use crate::{
    sim::plan::Activity,
    ui::{
        choices::Choices,
        forecasts::{FloorId, Ground},
        play::Play,
        screens::parts::yield_of,
        theme::{BLOOD, COOL, GOOD, WARN},
        widgets::{Hint, Term, caption, card, fact, quiet, strong},
        words,
    },
    workbench::FORECAST_FIGHTS,
};

pub fn show(ui: &mut Ui, play: &Play, floor: FloorId) {
    caption(ui, "Forecast");
    card(ui, |ui| {
        ui.set_min_height(132.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let choices = Choices::of(play);
        let forecast = play.forecasts.of(Ground::Floor(floor), &choices);
        let last = Ground::LastRoom(floor);
        let boss =
            boss_of(play.catalog, floor).map(|boss| (boss, play.forecasts.of(last, &choices)));
        let Some(forecast) = forecast else {
            return drop(ui.label(quiet("Rolling…")));
        };
        let (verdict, colour) = match forecast.cleared() {
            0.9.. => ("Safe to leave overnight", GOOD),
            0.7.. => ("You will mostly win", COOL),
            0.05.. => ("A gamble", WARN),
            _ => ("Beyond you, for now", BLOOD),
        };
        ui.label(strong(verdict).color(colour));
        if forecast.cleared() < 0.5 {
            ui.label(quiet(match boss {
                Some((_, Some(alone))) if alone.cleared() < 0.5 => {
                    "A boss wants tactics of its own. Fight it once, and the account of the defeat will suggest some."
                }
                _ => "Train on an easier floor, buy ranks at the Board, or wear better gear.",
            }));
        }
        fact(
            ui,
            "Cleared",
            Ground::Floor(floor).marked(forecast, words::chance(forecast.cleared())),
        )
        .hint(format_args!(
            "Of the delves in {} fights, played by a copy of you with your tactics.",
            words::count(FORECAST_FIGHTS)
        ));
        if let Some((boss, alone)) = boss {
            let chance = alone
                .map_or("…".into(), |alone| last.marked(alone, words::chance(alone.cleared())));
            fact(ui, format!("Beating {}", play.catalog[boss].name), chance).hint(format_args!(
                "Of {} fights in the last room alone, each begun rested.",
                words::count(last.fights())
            ));
        }
        fact(
            ui,
            "Fled, fallen",
            format!("{}, {}", words::chance(forecast.fled()), words::chance(forecast.lost())),
        )
        .hint("The delves that ended in flight, and in defeat.");
        fact(ui, "An hour", yield_of(play, Activity::Delve(floor.0, floor.1))).terms([
            Term::AnHour,
            Term::Gold,
            Term::Xp,
        ]);
        fact(ui, "Time spent recovering", words::chance(forecast.recovering()))
            .hint("Resting or meditating between fights.");
        if play.body().pools.held().next().is_some() {
            let dry = (forecast.dry() > 0.0)
                .then(|| format!("{} of rounds", words::chance(forecast.dry())));
            fact(ui, "PP runs out mid-fight", dry.unwrap_or("never".into()))
                .hint("Between fights you meditate it back.");
        }
    });
}
