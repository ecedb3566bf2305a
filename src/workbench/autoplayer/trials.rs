//! Weighs a change to the hero by making it on a copy, and forecasting.

use std::collections::BTreeMap;

use super::{Autoplayer, Floor, delving::frontier};
use crate::{
    rules::Millis,
    sim::{Game, city::Good, engine::AnyIntent},
    workbench::{Forecaster, advice::pace},
};

/// Intents that are weighed, and then asked for, together.
pub(super) type Change = Vec<AnyIntent>;

/// Something that is decided by forecasts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Question {
    Bearing,
    /// With so many seats open.
    Company(usize),
    Goods(Good),
    /// For the last room of this floor.
    Boss(Floor),
    /// The same, once it is the next to be cleared.
    Barrier(Floor),
    Tactics,
}

/// What the player recalls between visits, so as not to forecast the same thing at each.
#[derive(Default)]
pub(super) struct Memory {
    /// The floor that the last plan gave most time to.
    pub farm: Option<Floor>,
    weighed: BTreeMap<Question, Millis>,
}

impl Autoplayer {
    /// Whether a question is new or has gone stale. If so, it counts as weighed from now.
    pub(super) fn takes_up(&mut self, question: Question) -> bool {
        let (now, figures) = (self.game.now(), &self.playbook.habits.attentive);
        let stale = match question {
            Question::Barrier(_) => figures.stuck_after.length(),
            _ => figures.stale_after.length(),
        };
        let is_due = self.memory.weighed.get(&question).is_none_or(|&then| now - then >= stale);
        if is_due {
            self.memory.weighed.insert(question, now);
        }
        is_due
    }

    pub(super) fn make(&mut self, change: Change) {
        change.into_iter().for_each(|intent| _ = self.ask(intent));
    }
}

/// Where changes are tried: on the floor that is farmed, and in the last room that bars the way.
pub(super) struct Trials {
    farm: Floor,
    ahead: Floor,
    /// The worth of the hero as they are, once it has been needed.
    held: Option<f64>,
}

impl Trials {
    /// None until a floor has been farmed.
    pub fn new(player: &Autoplayer) -> Option<Self> {
        let farm = player.memory.farm?;
        Some(Self { farm, ahead: frontier(&player.game.hero()).unwrap_or(farm), held: None })
    }

    /// The pace after wages, raised by the promise of what is ahead. Nothing, if it is refused.
    pub fn worth(&self, player: &Autoplayer, change: &[AnyIntent]) -> f64 {
        let (content, figures) = (player.game.content(), &player.playbook.habits.attentive);
        let mut hero = player.game.hero().snapshot();
        if !change.is_empty() {
            let mut copy = Game::restore(content, hero);
            if change.iter().any(|intent| copy.apply(intent.clone()).is_err()) {
                return 0.0;
            }
            hero = copy.hero().snapshot();
        }
        let terms = hero.orders.company.iter().filter_map(|it| content[it.who].hire.as_ref());
        let kept = 1.0 - terms.map(|terms| f64::from(terms.wage)).sum::<f64>() / 100.0;
        let ((dungeon, depth), fights) = (self.farm, figures.floor_fights.get().into());
        let farming = Forecaster::new(content, hero.clone(), dungeon, depth, fights).finish();
        let ((dungeon, depth), fights) = (self.ahead, figures.last_room_fights.get().into());
        let ahead = Forecaster::of_last_room(content, hero, dungeon, depth, fights).finish();
        pace(content, self.farm, &farming)
            * kept
            * (1.0 + f64::from(figures.ambition) * ahead.promise())
    }

    /// Makes the best of the changes, if it is clearly better than none.
    pub fn take_best(&mut self, player: &mut Autoplayer, changes: Vec<Change>) -> bool {
        let margin = player.playbook.habits.attentive.margin;
        self.take_above(player, changes, 1.0 + f64::from(margin) / 100.0)
    }

    /// Makes a change unless it is clearly worse than none.
    pub fn take_unless_worse(&mut self, player: &mut Autoplayer, change: Change) -> bool {
        let margin = player.playbook.habits.attentive.margin;
        self.take_above(player, vec![change], 1.0 - f64::from(margin) / 100.0)
    }

    fn take_above(&mut self, player: &mut Autoplayer, changes: Vec<Change>, factor: f64) -> bool {
        let tried = changes.into_iter().map(|change| (self.worth(player, &change), change));
        let Some((worth, change)) = tried.max_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        let held = self.held.unwrap_or_else(|| self.worth(player, &[]));
        let is_taken = worth > held * factor;
        self.held = Some(if is_taken { worth } else { held });
        if is_taken {
            player.make(change);
        }
        is_taken
    }
}
