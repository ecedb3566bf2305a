//! Lets the autoplayer live a playtest hero's first days.

use std::time::Duration;

use egui::Ui;
use web_time::Instant;

use super::{creation::Newcomer, stage};
use crate::{
    content::Content,
    rules::{HOUR, Millis},
    sim::saved::Snapshot,
    ui::{
        icon,
        theme::GOLD,
        widgets::{Gauge, Hint, Term, card, heading, meter},
        words,
    },
    workbench::{Autoplayer, Style},
};

const BUDGET: Duration = Duration::from_millis(100);

pub struct Ageing {
    player: Autoplayer,
    age: Millis,
}

impl Ageing {
    pub fn new(content: &Content, newcomer: &Newcomer, age: Millis, seed: u64) -> Self {
        Self {
            player: Autoplayer::new(content, &newcomer.name, newcomer.class, seed, Style::Balanced),
            age,
        }
    }

    /// Returns the hero once they are old enough.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Snapshot> {
        let started = Instant::now();
        while self.player.game.now() < self.age && started.elapsed() < BUDGET {
            self.player.play_to((self.player.game.now() + HOUR).min(self.age));
        }
        let hero = self.player.game.hero();
        stage(ui, |ui| {
            card(ui, |ui| {
                heading(
                    ui,
                    icon::TEST_TUBES,
                    GOLD,
                    "The autoplayer is at work",
                    format!("Level {}", hero.career.level),
                )
                .terms([Term::Level]);
                meter(
                    ui,
                    &hero.identity.name,
                    words::span(hero.now),
                    Gauge::of(hero.now, self.age, GOLD),
                );
            });
        });
        ui.ctx().request_repaint();
        let mut grown = (hero.now >= self.age).then(|| hero.snapshot())?;
        (grown.identity.playtest, grown.record.opening_skipped) = (true, true);
        Some(grown)
    }
}
