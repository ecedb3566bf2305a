//! Meditation, sleep and prayer.

use strum::VariantArray;

use crate::{
    content::{Aspect, Blessing, Deed, Effect, Id},
    rules::{Millis, Realm, SECOND, percent, raised},
    sim::*,
};

pub(in crate::sim) fn finish_respite(hero: HeroParam) {
    let mut hero = hero.open();
    let action = hero.doing.action;
    match action {
        Action::Sleep => {
            hero.body_mut().hits.refill();
            for &realm in Realm::VARIANTS {
                let share = hero.renewal_share(realm);
                let pool = &mut hero.body_mut().pools[realm];
                pool.gain(percent(pool.max().into(), share));
            }
            hero.wake_talents();
        }
        Action::Pray(blessing) if hero.may_pray(blessing).is_ok() => {
            hero.receive_blessing(blessing)
        }
        Action::Meditate | Action::Recover => hero.learn(hero.meditation_lesson()),
        _ => return,
    }
    if action != Action::Recover {
        hero.plan.count_repeat();
    }
}

impl Hero<'_> {
    /// Meditation has no roll to fail, so it teaches as slowly as a round of a fight does.
    pub fn meditation_lesson(&self) -> Lesson {
        let rules = &self.catalog.rules;
        let grade = self.catalog.grade_for_ranks(self.ranks(rules.skills.meditation));
        self.lesson(rules.skills.meditation, grade, self.length_of(Action::Meditate))
            .share(rules.practice.combat_share)
    }

    pub fn blessing_duration(&self, blessing: Id<Blessing>) -> Millis {
        raised(
            Millis::from(self.catalog[blessing].seconds.get()) * SECOND,
            self.aspect(Aspect::Devotion),
        )
    }

    /// A blessing is renewed only in its second half, so that a looped plan wastes no offerings.
    pub(crate) fn may_pray(&self, id: Id<Blessing>) -> Verdict {
        self.may_enter(self.catalog.rules.temple)?;
        self.meets(&self.catalog[id].needs)?;
        let left = self
            .body()
            .effects
            .end_of(Source::Blessing(id))
            .map_or(0, |ends| ends.saturating_sub(self.now));
        require(left <= self.blessing_duration(id) / 2, Refusal::StillBlessed)?;
        self.affords(self.catalog[id].offering)
    }

    fn receive_blessing(&mut self, id: Id<Blessing>) {
        let (catalog, ends) = (self.catalog, self.now.saturating_add(self.blessing_duration(id)));
        self.spend(Account::Offerings, catalog[id].offering);
        self.record.add(Deed::Blessings, 1);
        for &(aspect, amount) in &catalog[id].modifiers {
            let active = Active {
                source: Source::Blessing(id),
                effect: Effect::Modify(aspect, amount),
                amount: 0,
                ends,
            };
            self.body_mut().effects.add(catalog, active);
        }
    }
}
