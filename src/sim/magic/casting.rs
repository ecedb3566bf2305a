//! Casting a spell: its strength, its price and what it teaches.

use crate::{
    content::{Aspect, Deed, Grade, Id, Occasion, Spell, Target},
    rules::raised,
    sim::*,
};

/// A spell on its way, with the numbers of whoever or whatever cast it.
#[derive(Clone, Copy, Debug)]
pub struct Cast {
    pub spell: Id<Spell>,
    /// The one-stat skill behind it, which a summoned creature fights with.
    pub skill: i32,
    pub might: u64,
    /// What targets must resist, beyond the base and the spell's number.
    pub force: i32,
    /// The bonus of a bolt, and the number of stats in it.
    pub aim: (i32, usize),
}

pub(in crate::sim) fn finish_drill(hero: HeroParam) {
    let mut hero = hero.open();
    let Action::Drill(spell) = hero.doing.action else { return };
    if hero.may_cast(spell).is_err() {
        return;
    }
    hero.pay_for(spell);
    let check = hero.drill_check(spell);
    let maneuver = hero.roll_action(check);
    let lesson = hero.lesson_after(hero.drill_lesson(spell), maneuver.outcome);
    hero.learn(lesson);
    let lists_skill = hero.catalog.lists_skill(spell);
    if check.skill != lists_skill {
        hero.learn(Lesson { subject: lists_skill.into(), ..lesson });
    }
    hero.plan.count_repeat();
    hero.report(hero.attempt(Trial::Drill(spell), maneuver));
}

impl Hero<'_> {
    pub fn drill_check(&self, spell: Id<Spell>) -> Check {
        let catalog = self.catalog;
        let skill = if catalog[spell].is_bolt() {
            catalog.rules.skills.bolts
        } else {
            catalog.lists_skill(spell)
        };
        Check::plain(skill, catalog.licence(spell).drill)
    }

    /// What a drill teaches the spell's list.
    pub fn drill_lesson(&self, spell: Id<Spell>) -> Lesson {
        let length = self.length_of(Action::Drill(spell));
        self.lesson(self.catalog[spell].list, self.catalog.licence(spell).drill, length)
    }

    /// The spell as the fighter in `seat` would cast it.
    pub fn cast_by(&self, seat: usize, spell: Id<Spell>) -> Cast {
        let prowess = &self.fighters[seat].prowess;
        let cast =
            self.cast_with(seat, spell, prowess.lists[self.catalog.realm_of(spell)], prowess.bolts);
        let potency = if seat == HERO { self.potency(self.catalog[spell].list) } else { 0 };
        let added = i32::from(potency) * i32::from(self.catalog.rules.power.potency_strength);
        Cast { might: raised(cast.might, added), ..cast }
    }

    pub(super) fn cast_with(
        &self,
        seat: usize,
        spell: Id<Spell>,
        skill: i32,
        aim: (i32, usize),
    ) -> Cast {
        let caster = &self.fighters[seat];
        let casting = caster.aspect(Aspect::Casting);
        Cast {
            spell,
            skill,
            might: self.spell_might(seat, skill),
            force: skill + caster.prowess.level + casting,
            aim: (aim.0 + casting, aim.1),
        }
    }

    pub(crate) fn spell_might(&self, seat: usize, skill: i32) -> u64 {
        raised(
            self.catalog.rules.combat.might(skill).into(),
            self.fighters[seat].aspect(Aspect::SpellPower),
        )
    }

    pub(crate) fn pay_for(&mut self, spell: Id<Spell>) {
        let (realm, cost) = (self.catalog.realm_of(spell), self.spell_cost(spell));
        self.body_mut().pools[realm].lose(cost.into());
        self.record.add(Deed::Casts, 1);
    }

    /// What a cast that is not a drill teaches.
    pub(crate) fn learn_from_cast(&mut self, spell: Id<Spell>, grade: Grade) {
        self.learn(self.round_lesson(self.catalog[spell].list, grade));
        self.learn(self.round_lesson(self.catalog.lists_skill(spell), grade));
        self.learn_on(Occasion::Casting, grade);
    }

    pub(crate) fn may_cast_at_will(&self, spell: Id<Spell>) -> Verdict {
        self.may_cast(spell)?;
        require(self.catalog[spell].target == Target::Caster, Refusal::NeedsFoe)?;
        require(self.fight().is_none(), Refusal::NotInFight)?;
        let renews = self.catalog[spell].effects.iter().any(|effect| effect.lasts());
        require(renews || self.spell_does_good(HERO, HERO, spell), Refusal::NoEffect)
    }

    /// Casts on the hero, outside a fight. It takes no time.
    pub(crate) fn cast_at_will(&mut self, spell: Id<Spell>) {
        self.pay_for(spell);
        self.learn_from_cast(spell, self.catalog.licence(spell).drill);
        self.deliver(self.spell_payload(HERO, self.cast_by(HERO, spell)), HERO);
    }
}
