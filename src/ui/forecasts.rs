//! Keeps up to date what is worked out on copies of the hero, a few milliseconds a frame.

use std::time::Duration;

use web_time::Instant;

use crate::{
    content::{Dungeon, Id},
    rules::{MINUTE, Millis},
    sim::{Game, Good},
    workbench::{Fitting, Forecast, Forecaster, SpellTrial, try_on},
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
    fitted: Option<(Good, Millis, Fitting)>,
    /// The last spell that a playtester tried.
    pub trial: Option<SpellTrial>,
}

impl Forecasts {
    pub fn of(&self, floor: FloorId) -> Option<Forecast> {
        self.latest.filter(|latest| latest.0 == floor).map(|latest| latest.1)
    }

    pub fn outdate(&mut self) {
        (self.begun, self.fitted) = (None, None);
    }

    pub fn fitting(&self, good: Good) -> Option<Fitting> {
        self.fitted.filter(|fitted| fitted.0 == good).map(|fitted| fitted.2)
    }

    /// True if there is something new to show.
    pub fn try_on(&mut self, game: &mut Game, good: Good) -> bool {
        let stale = self
            .fitted
            .is_none_or(|(fitted, at, _)| fitted != good || game.now() - at > FRESH_FOR / 10);
        if stale {
            self.fitted = Some((good, game.now(), try_on(game, good)));
        }
        stale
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
