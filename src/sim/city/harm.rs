//! The price of failure: time, hits and gold, and never ranks, stats or worn gear.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Consequence, Deed, Grade},
    rules::{Millis, SECOND, eased, percent},
    sim::*,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    pub wound: u64,
    pub fine: u64,
    pub delay: Millis,
    pub cells: Millis,
    pub wasted: bool,
}

impl Hero<'_> {
    /// What a consequence costs this hero, if its harms happen.
    pub fn harm_of(&self, consequence: &Consequence, grade: Grade) -> Harm {
        let (leniency, hits) = (self.aspect(Aspect::Leniency), self.body().hits.max());
        Harm {
            wound: eased(percent(hits.into(), consequence.wound), self.aspect(Aspect::Toughness)),
            fine: eased(self.catalog.gold(grade, consequence.fine), leniency),
            delay: Millis::from(consequence.delay) * SECOND,
            cells: eased(Millis::from(consequence.cells) * SECOND, leniency),
            wasted: consequence.wastes,
        }
    }

    pub(crate) fn suffer(&mut self, consequence: &Consequence, grade: Grade) -> Harm {
        if consequence.is_harmless() || !self.dice.chance(consequence.chance) {
            return Harm::default();
        }
        let mut harm = self.harm_of(consequence, grade);
        harm.wound = harm.wound.min(self.body().hits.current().saturating_sub(1).into());
        harm.fine = harm.fine.min(self.pack.gold);
        self.body_mut().hits.lose(harm.wound);
        self.spend(Account::Fines, harm.fine);
        if harm.cells > 0 {
            self.record.add(Deed::Arrests, 1);
            self.begin(Action::Setback(Setback::Cells, harm.cells + harm.delay));
        } else if harm.delay > 0 {
            self.begin(Action::Setback(Setback::Delay, harm.delay));
        }
        harm
    }
}
