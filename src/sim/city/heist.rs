//! Heists: a chain of rolls, and the choice to bank or press on.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Deed, Heist, Id},
    rules::{Outcome, percent, raised},
    sim::*,
};

/// A heist in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caper {
    pub heist: Id<Heist>,
    /// The stages passed.
    pub stage: u8,
    pub bank_after: u8,
    pub pot: Haul,
}

pub(in crate::sim) fn advance_heist(hero: HeroParam) {
    let mut hero = hero.open();
    let Some(&Caper { heist: id, stage, .. }) = hero.caper() else { return };
    if hero.doing.action == Action::Getaway {
        hero.plan.count_repeat();
        return hero.abandon_heist();
    }
    let heist = &hero.catalog[id];
    let maneuver = hero.roll_action(hero.stage_check(id, stage));
    let outcome = maneuver.outcome;
    let mut attempt = hero.attempt(Trial::Stage(id, stage), maneuver);
    attempt.harm = hero.suffer(&hero.catalog[heist.consequences].outcomes[outcome], heist.grade);
    attempt.harm.wasted = false;
    attempt.gold = hero.stage_gold(id, stage, outcome);
    match hero.caper_mut().filter(|_| outcome.succeeded()) {
        Some(caper) => {
            let item = heist.stages[usize::from(stage)].item;
            attempt.goods.extend(item.map(|item| (Good::plain(item), 1)));
            caper.pot.add(attempt.gold, item);
            caper.stage += 1;
        }
        None => {
            *hero.venture = Venture::None;
            hero.plan.count_repeat();
        }
    }
    hero.report(attempt);
}

impl Hero<'_> {
    pub fn caper(&self) -> Option<&Caper> {
        if let Venture::Heist(caper) = &*self.venture { Some(caper) } else { None }
    }

    fn caper_mut(&mut self) -> Option<&mut Caper> {
        if let Venture::Heist(caper) = &mut *self.venture { Some(caper) } else { None }
    }

    pub fn stage_check(&self, heist: Id<Heist>, stage: u8) -> Check {
        let (grade, stage) =
            (self.catalog[heist].grade, &self.catalog[heist].stages[usize::from(stage)]);
        Check {
            skill: stage.skill,
            grade,
            difficulty: stage.difficulty,
            setting: Setting::in_city(stage.outdoors),
        }
    }

    /// What a stage adds to the pot.
    pub fn stage_gold(&self, heist: Id<Heist>, stage: u8, outcome: Outcome) -> u64 {
        let (catalog, heist) = (self.catalog, &self.catalog[heist]);
        let stage = &heist.stages[usize::from(stage)];
        let gold = percent(
            catalog.gold(heist.grade, stage.gold),
            catalog[heist.consequences].outcomes[outcome].reward,
        );
        raised(gold, self.aspect(Aspect::Yield(catalog[stage.skill].category)))
    }

    pub(crate) fn next_in_heist(&mut self, heist: Id<Heist>, bank_after: u8) -> Action {
        if self.caper().is_none() {
            *self.venture =
                Venture::Heist(Caper { heist, stage: 0, bank_after, pot: Haul::default() });
        }
        if self.caper().is_some_and(|caper| caper.stage >= caper.bank_after) {
            Action::Getaway
        } else {
            Action::Stage
        }
    }

    pub(crate) fn may_press_on(&self) -> Verdict {
        let more =
            |caper: &Caper| usize::from(caper.stage) < self.catalog[caper.heist].stages.len();
        require(
            self.doing.action == Action::Getaway && self.caper().is_some_and(more),
            Refusal::Unavailable,
        )
    }

    pub(crate) fn may_bank(&self) -> Verdict {
        require(
            self.doing.action == Action::Stage && self.caper().is_some_and(|caper| caper.stage > 0),
            Refusal::Unavailable,
        )
    }

    pub(crate) fn press_on(&mut self) {
        self.bank_in(1);
    }

    pub(crate) fn bank_now(&mut self) {
        self.bank_in(0);
    }

    fn bank_in(&mut self, stages: u8) {
        if let Some(caper) = self.caper_mut() {
            caper.bank_after = caper.stage + stages;
        }
        self.interrupt();
    }

    /// Leaves with whatever is in the pot.
    pub(crate) fn abandon_heist(&mut self) {
        let Some(Caper { heist, stage, pot, .. }) = self.caper().cloned() else { return };
        *self.venture = Venture::None;
        self.bank(pot);
        if stage > 0 {
            self.record.add(Deed::HeistsBanked, 1);
        }
        if usize::from(stage) == self.catalog[heist].stages.len()
            && self.record.heists_pulled.insert(heist)
        {
            self.record.unreviewed = true;
            self.chronicle(Event::Pulled(heist));
        }
    }
}
