//! What a report on returning is made from. It is saved until it has been read.

use serde::{Deserialize, Serialize};

use super::Shelf;
use crate::{
    content::{Catalog, UnknownIds},
    sim::{
        Game,
        journal::{Attempt, Ledger, Trial},
        saved::Snapshot,
    },
};

/// The hero before and after time away, and what came and went in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Absence {
    /// The hero as the absence began, without their chronicle.
    pub before: Snapshot,
    /// Filled in when the absence has been played. A report that is reopened runs to the present.
    #[serde(skip)]
    pub after: Option<Snapshot>,
    /// The totals and highlights of the time away.
    pub ledger: Ledger,
    /// It was longer than the limit.
    pub cut_short: bool,
}

impl Absence {
    pub(super) fn begin(game: &mut Game) -> Self {
        Ledger::default().open_in(game.world_mut());
        let hero = game.hero();
        let mut before = hero.snapshot();
        // No report reads it, and it is a third of a save.
        before.chronicle.clear();
        Self { before, after: None, ledger: Ledger::default(), cut_short: false }
    }

    /// Goes on counting in a game that has just been restored.
    pub(super) fn resume(&self, game: &mut Game) {
        self.ledger.clone().open_in(game.world_mut());
    }

    pub(super) fn finish(&mut self, game: &Game) {
        let hero = game.hero();
        (self.after, self.ledger) = (Some(hero.snapshot()), hero.ledger());
    }

    /// With all that has been counted up to now.
    pub(super) fn so_far(&self, game: &Game) -> Self {
        let (before, ledger) = (self.before.clone(), game.hero().ledger());
        Self { before, after: None, ledger, cut_short: self.cut_short }
    }

    /// False if it cannot be this hero's past, as after an edit by hand.
    pub(super) fn leads_to(&self, hero: &Snapshot) -> bool {
        let mut deeds = self.before.record.deeds.iter();
        self.before.clock.now <= hero.clock.now
            && deeds.all(|(&deed, &count)| count <= hero.record.count(deed))
    }

    /// Leaves out what the content no longer has.
    pub(super) fn sift(&mut self, catalog: &Catalog, unknown: &UnknownIds) {
        Shelf::sift(catalog, unknown.clone(), &mut self.before);
        let ledger = &mut self.ledger;
        catalog.with_ids(|| {
            unknown.clone().lend(|| {
                for roll in [&mut ledger.best, &mut ledger.worst] {
                    roll.take_if(|roll| {
                        UnknownIds::are_in(roll) || has_lost_its_place(catalog, roll)
                    });
                }
                ledger.stops.retain(|stop| !UnknownIds::are_in(stop));
                ledger.goods.retain(|good, _| !UnknownIds::are_in(good));
                // A report with no figures is better than an unknown id in play.
                if UnknownIds::are_in(ledger) {
                    *ledger = Ledger::default();
                }
            })
        });
    }
}

fn has_lost_its_place(catalog: &Catalog, attempt: &Attempt) -> bool {
    match attempt.trial {
        Trial::Stage(heist, place) => usize::from(place) >= catalog[heist].stages.len(),
        Trial::Obstacle(dungeon, place) => usize::from(place) >= catalog[dungeon].obstacles.len(),
        _ => false,
    }
}
