//! Keeps the forecast of the floor on screen up to date, a few milliseconds a frame.

use std::time::Duration;

use web_time::Instant;

use crate::{
    content::{Dungeon, Id},
    rules::{MINUTE, Millis},
    sim::Game,
    workbench::{Forecast, Forecaster, SpellTrial},
};

pub const FIGHTS: u64 = 1000;
const BUDGET: Duration = Duration::from_millis(12);
/// The hero improves, so a forecast is made again after this long.
const FRESH_FOR: Millis = MINUTE;

pub type FloorId = (Id<Dungeon>, u16);

#[derive(Default)]
pub struct Forecasts {
    begun: Option<(FloorId, Millis)>,
    running: Option<Forecaster>,
    latest: Option<(FloorId, Forecast)>,
    /// The last spell that a playtester tried.
    pub trial: Option<SpellTrial>,
}

impl Forecasts {
    pub fn of(&self, floor: FloorId) -> Option<Forecast> {
        self.latest.filter(|latest| latest.0 == floor).map(|latest| latest.1)
    }

    pub fn outdate(&mut self) {
        self.begun = None;
    }

    /// True if it has done any work, so that another frame is wanted.
    pub fn work_on(&mut self, game: &mut Game, floor: FloorId) -> bool {
        if self.begun.is_none_or(|(begun, at)| begun != floor || game.now() - at > FRESH_FOR) {
            let hero = game.hero().snapshot();
            self.running = Some(Forecaster::new(game.content(), hero, floor.0, floor.1, FIGHTS));
            self.begun = Some((floor, game.now()));
        }
        let Some(running) = &mut self.running else { return false };
        let started = Instant::now();
        while running.step() {
            if started.elapsed() > BUDGET {
                return true;
            }
        }
        (self.latest, self.running) = (Some((floor, running.so_far())), None);
        true
    }
}
