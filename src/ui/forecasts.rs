//! Keeps up to date what is worked out on copies of the hero, a few milliseconds a frame.

use std::{cell::RefCell, time::Duration};

use web_time::Instant;

use crate::{
    content::{Dungeon, Id, Monster, Spell},
    rules::{MINUTE, Millis},
    sim::{Game, Good},
    workbench::{Fitting, Forecast, Forecaster, SpellTrial, try_on},
};

pub const FIGHTS: u64 = 1000;
const BUDGET: Duration = Duration::from_millis(12);
/// The hero improves, so a forecast is made again after this long.
const FRESH_FOR: Millis = MINUTE;

pub type FloorId = (Id<Dungeon>, u16);

/// What a screen wants worked out.
#[derive(Clone, Copy)]
pub enum Question {
    Floor(FloorId),
    TryOn(Good),
    TrySpell(Id<Spell>, Id<Monster>),
}

#[derive(Default)]
pub struct Forecasts {
    asked: RefCell<Vec<Question>>,
    begun: Option<(FloorId, Millis)>,
    running: Option<Forecaster>,
    latest: Option<(FloorId, Forecast)>,
    fitted: Option<(Good, Millis, Fitting)>,
    /// The last spell that a playtester tried.
    pub trial: Option<SpellTrial>,
}

impl Forecasts {
    pub fn ask(&self, question: Question) {
        self.asked.borrow_mut().push(question);
    }

    /// Works on what this frame has asked. True if another frame is wanted.
    pub fn answer(&mut self, game: &mut Game) -> bool {
        let mut more = false;
        for question in self.asked.take() {
            more |= match question {
                Question::Floor(floor) => self.work_on(game, floor),
                Question::TryOn(good) => self.try_on(game, good),
                Question::TrySpell(spell, monster) => {
                    self.trial = Some(SpellTrial::run(game, spell, monster));
                    true
                }
            };
        }
        more
    }

    pub fn of(&self, floor: FloorId) -> Option<Forecast> {
        self.ask(Question::Floor(floor));
        self.latest.filter(|latest| latest.0 == floor).map(|latest| latest.1)
    }

    pub fn outdate(&mut self) {
        (self.begun, self.fitted) = (None, None);
    }

    pub fn fitting(&self, good: Good) -> Option<Fitting> {
        self.fitted.filter(|fitted| fitted.0 == good).map(|fitted| fitted.2)
    }

    /// True if there is something new to show.
    fn try_on(&mut self, game: &mut Game, good: Good) -> bool {
        let stale = self
            .fitted
            .is_none_or(|(fitted, at, _)| fitted != good || game.now() - at > FRESH_FOR / 10);
        if stale {
            self.fitted = Some((good, game.now(), try_on(game, good)));
        }
        stale
    }

    /// True if it has done any work, so that another frame is wanted.
    fn work_on(&mut self, game: &mut Game, floor: FloorId) -> bool {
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
