//! The price of failure: time, hits and gold, and never ranks, stats or worn gear.

use bevy::{
    ecs::system::SystemParam,
    prelude::{ResMut, Single, With},
};
use serde::{Deserialize, Serialize};

use super::{Account, Wallet};
use crate::{
    content::{Aspect, Consequence, Deed, Grade},
    rules::{Millis, SECOND, eased, percent},
    sim::{
        character::Player,
        combat::Hits,
        plan::{CurrentAction, Setback},
        skills::{Checks, Rolls},
    },
};

/// What one failure costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    /// Hits lost.
    pub wound: u64,
    /// Gold lost.
    pub fine: u64,
    /// Time lost before the next action.
    pub delay: Millis,
    /// Time to be served in the cells.
    pub cells: Millis,
    /// Whether the materials are lost.
    pub wasted: bool,
}

impl Harm {
    /// What a consequence costs a character, if its harms happen.
    pub fn of(checks: Checks, hits: &Hits, consequence: &Consequence, grade: Grade) -> Self {
        let leniency = checks.aspects.of(Aspect::Leniency);
        Self {
            wound: eased(
                percent(hits.max().into(), consequence.wound),
                checks.aspects.of(Aspect::Toughness),
            ),
            fine: eased(checks.skills.catalog.gold(grade, consequence.fine), leniency),
            delay: Millis::from(consequence.delay) * SECOND,
            cells: eased(Millis::from(consequence.cells) * SECOND, leniency),
            wasted: consequence.wastes,
        }
    }
}

/// Writes what a failure can take: hits, gold and goods, and the hero's time.
#[derive(SystemParam)]
pub struct Mishaps<'w, 's> {
    hits: Single<'w, 's, &'static mut Hits, With<Player>>,
    /// Pays fines, and gives up materials.
    pub wallet: Wallet<'w, 's>,
    /// Replaced by a setback when time is lost.
    pub current: ResMut<'w, CurrentAction>,
}

impl Mishaps<'_, '_> {
    /// Rolls whether a consequence's harms happen, and returns those that did.
    pub fn suffer(
        &mut self,
        (checks, now): (Checks, Millis),
        rolls: &mut Rolls,
        consequence: &Consequence,
        grade: Grade,
    ) -> Harm {
        if consequence.is_harmless() || !rolls.dice.chance(consequence.chance) {
            return Harm::default();
        }
        let mut harm = Harm::of(checks, &self.hits, consequence, grade);
        harm.wound = self.hits.wound(harm.wound);
        harm.fine = self.wallet.spend(Account::Fines, harm.fine);
        if harm.cells > 0 {
            rolls.did(Deed::Arrests);
            *self.current = CurrentAction::setback(Setback::Cells, now, harm.cells + harm.delay);
        } else if harm.delay > 0 {
            *self.current = CurrentAction::setback(Setback::Delay, now, harm.delay);
        }
        harm
    }
}

impl Hits {
    /// Outside a fight nobody loses their last hit. Returns how many were lost.
    pub fn wound(&mut self, amount: u64) -> u64 {
        let lost = amount.min(self.current().saturating_sub(1).into());
        self.lose(lost);
        lost
    }
}
