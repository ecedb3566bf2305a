//! Keeps chosen spells up and wands charged at all times, and provisions used while the hero works.

use crate::{
    content::{Effect, Id, Spell, Target},
    rules::{Realm, percent},
    sim::*,
};

/// The known spells that are kept up, and those of them that are of use outside a dungeon.
#[derive(Debug, Default)]
pub(crate) struct Kept {
    anywhere: Vec<Id<Spell>>,
    in_the_city: Vec<Id<Spell>>,
}

impl Hero<'_> {
    pub(crate) fn keep_up(&mut self) {
        if self.fight().is_some() {
            return;
        }
        for index in 0..self.kept_now().len() {
            let spell = self.kept_now()[index];
            if self.spell_does_good(HERO, HERO, spell)
                && self.has_power_for(spell).is_ok()
                && !self.would_spoil_meditation(spell)
            {
                self.cast_at_will(spell);
            }
        }
        if self.is_at_work() {
            self.use_provisions();
        }
        self.recharge_gear();
    }

    /// Meditation must end in a full pool. So it pays for spells only as each sitting begins, and
    /// only if it regains far more than they take.
    fn would_spoil_meditation(&self, spell: Id<Spell>) -> bool {
        self.doing.action.is_meditation()
            && (self.doing.began < self.now
                || self.outruns_meditation(self.catalog.realm_of(spell)))
    }

    /// Whether the spells kept up in a realm would take over half of what meditation brings.
    pub fn outruns_meditation(&self, realm: Realm) -> bool {
        let (rules, sitting) = (&self.catalog.rules, self.length_of(Action::Meditate));
        let hourly = |&spell: &Id<Spell>| {
            u64::from(self.spell_cost(spell)) * rules.calendar.hour() * 1_000_000
                / self.spell_duration(HERO, spell).max(sitting)
        };
        let kept = self.derived.kept.in_the_city.iter();
        let drain: u64 = kept.filter(|&&id| self.catalog.realm_of(id) == realm).map(hourly).sum();
        let rate = self.renewal_rate(realm).saturating_mul(rules.power.meditating.get().into());
        drain > percent(rate.saturating_mul(self.body().pools[realm].max().into()), 50_u8)
    }

    /// Wards wait while the hero rests in a dungeon, since nothing attacks a camp.
    fn kept_now(&self) -> &[Id<Spell>] {
        if self.is_at_work() { self.kept_here() } else { &self.derived.kept.in_the_city }
    }

    fn is_at_work(&self) -> bool {
        matches!(
            self.doing.action,
            Action::Task(_)
                | Action::Stage
                | Action::Walk
                | Action::Obstacle(_)
                | Action::Drill(_)
                | Action::Exam(_)
                | Action::Inscribe(_)
        )
    }

    /// Whether any of these effects is worth paying for where the hero now is.
    pub(crate) fn suits_the_work(&self, effects: &[Effect]) -> bool {
        self.delve().is_some() || helps_in_the_city(effects)
    }

    pub(crate) fn kept_spells(&self) -> Kept {
        let anywhere: Vec<_> =
            self.orders.upkeep.iter().copied().filter(|&spell| self.knows(spell)).collect();
        let civil = |&spell: &Id<Spell>| helps_in_the_city(&self.catalog[spell].effects);
        Kept { in_the_city: anywhere.iter().copied().filter(civil).collect(), anywhere }
    }

    fn kept_here(&self) -> &[Id<Spell>] {
        let kept = &self.derived.kept;
        if self.delve().is_some() { &kept.anywhere } else { &kept.in_the_city }
    }

    /// Whether a spell that should be up waits only for PP.
    pub(crate) fn upkeep_is_starved(&self) -> bool {
        let starved = |&spell: &Id<Spell>| {
            self.has_power_for(spell).is_err()
                && self.spell_does_good(HERO, HERO, spell)
                && self.may_drill(spell).is_ok()
        };
        !self.body().pools.are_full() && self.kept_here().iter().any(starved)
    }

    pub fn most_upkeep(&self) -> usize {
        let upkeep = &self.catalog.rules.upkeep;
        usize::from(upkeep.spells)
            + self.derived.knacks.maintained
            + usize::from(self.career.level / upkeep.levels_a_spell)
    }

    pub(crate) fn may_keep_up(&self, spell: Id<Spell>, kept: bool) -> Verdict {
        if !kept {
            return Ok(());
        }
        require(self.knows(spell), Refusal::NotCastable(spell))?;
        require(self.catalog[spell].target == Target::Caster, Refusal::NeedsFoe)?;
        require(self.orders.upkeep.len() < self.most_upkeep(), Refusal::Limit(self.most_upkeep()))
    }

    /// Lets go of spells that new research or new content has turned against foes.
    pub(crate) fn release_unkeepable(&mut self) {
        self.orders.upkeep.retain(|&spell| !self.catalog[spell].is_hostile());
    }

    pub(crate) fn set_upkeep(&mut self, spell: Id<Spell>, kept: bool) {
        self.orders.upkeep.retain(|&other| other != spell);
        self.orders.upkeep.extend(kept.then_some(spell));
        self.derived.stale = true;
    }
}

fn helps_in_the_city(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| effect.helps_in_the_city())
}
