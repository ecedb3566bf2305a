//! Spells in a round, other than bolts: those on oneself, and those that are resisted.

use super::Act;
use crate::{
    content::{Deed, Effect},
    rules::{Resistance, ResistanceOdds},
    sim::*,
};

/// Wards, healing and potions come first in a round.
pub(in crate::sim) fn cast_support(hero: HeroParam) {
    let mut hero = hero.open();
    for seat in 0..SEATS {
        match hero.act_of(seat) {
            Some((Act::Cast(cast, _), _)) if !hero.catalog[cast.spell].is_hostile() => {
                hero.round
                    .beats
                    .push(Beat::Cast { by: hero.fighters[seat].who(), spell: cast.spell });
                hero.deliver(hero.spell_payload(seat, cast), seat);
                if seat == HERO {
                    hero.share_with_allies(cast);
                }
            }
            Some((Act::Consume(item), _)) => {
                hero.round.beats.push(Beat::Consumed(item));
                hero.consume_plainest(item);
            }
            _ => {}
        }
    }
}

/// Each target of a ball, or of any resisted spell, rolls for itself.
pub(in crate::sim) fn resolve_balls(hero: HeroParam) {
    let mut hero = hero.open();
    for seat in 0..SEATS {
        let Some((Act::Cast(cast, _), target)) = hero.act_of(seat) else { continue };
        let spell = &hero.catalog[cast.spell];
        let aimed = hero
            .retarget(seat, target, spell.target)
            .filter(|_| spell.is_hostile() && !spell.is_bolt());
        let Some(aimed) = aimed else { continue };
        hero.round.beats.push(Beat::Cast { by: hero.fighters[seat].who(), spell: cast.spell });
        for target in Hero::reached(spell, aimed) {
            if hero.fighters[target].is_standing()
                && !hero.is_spared(target, hero.immunity(spell, target))
            {
                hero.engulf(seat, target, cast);
            }
        }
    }
}

impl Hero<'_> {
    /// Distance carries a spell on oneself to allies too.
    fn share_with_allies(&mut self, cast: Cast) {
        let summons = self.catalog[cast.spell]
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Summon(_)));
        for ally in
            Side::Hero.seats().skip(1).take(if summons { 0 } else { self.derived.knacks.reach })
        {
            self.deliver(self.spell_payload(HERO, cast), ally);
        }
    }

    /// Tells of an immunity. False if there is none.
    pub(super) fn is_spared(&mut self, target: usize, immunity: Option<Immunity>) -> bool {
        immunity.map(|why| self.log(Beat::Unaffected(self.fighters[target].who(), why))).is_some()
    }

    /// The number that targets roll against.
    pub fn spell_level(&self, cast: Cast) -> i32 {
        self.catalog
            .rules
            .resistance
            .spell_level(self.catalog[cast.spell].number.into(), cast.force)
    }

    pub fn resistance_odds(&self, target: usize, cast: Cast) -> ResistanceOdds {
        self.catalog.rules.resistance.odds(
            &self.catalog.rolls,
            self.fighters[target].resistance(),
            self.spell_level(cast),
        )
    }

    /// Returns the percent of the spell that gets through, the margin, and the line.
    pub(super) fn roll_resistance(&mut self, target: usize, cast: Cast) -> (u8, i32, Line) {
        let rules = &self.catalog.rules;
        let (terms, against) = (self.fighters[target].resistance_terms(), self.spell_level(cast));
        let roll = self.dice.roll(rules.open_ended);
        let margin = roll.total + terms.total() - against;
        let result = rules.resistance.result(margin);
        self.round.resisted |= target == HERO;
        let line = self.log(Beat::Resist {
            who: self.fighters[target].who(),
            spell: cast.spell,
            roll,
            terms,
            against,
            result,
            damage: 0,
        });
        (self.share_after(result), margin, line)
    }

    /// The percent of thorns that gets through. With no roll they would fell a foe of any grade.
    pub(super) fn resist_thorns(&mut self, attacker: usize, bearer: usize) -> u8 {
        let rules = &self.catalog.rules;
        let against = rules.resistance.spell_level(0, self.fighters[bearer].resistance());
        let total = self.dice.roll(rules.open_ended).total + self.fighters[attacker].resistance();
        self.share_after(rules.resistance.result(total - against))
    }

    fn share_after(&self, result: Resistance) -> u8 {
        match result {
            Resistance::Full => 100,
            Resistance::Half => self.catalog.rules.combat.resisted_share,
            Resistance::Resisted => 0,
        }
    }

    fn engulf(&mut self, seat: usize, target: usize, cast: Cast) {
        let (share, margin, line) = self.roll_resistance(target, cast);
        self.record.add(Deed::Attacks, 1);
        if seat == HERO {
            self.note_swing(share > 0);
        }
        if share == 0 {
            return;
        }
        self.deliver(self.spell_payload(seat, cast).share(share).told_in(line), target);
        let past = i32::from(self.catalog.rules.resistance.critical_at) - margin;
        if let Some(element) = self.catalog[cast.spell].element().filter(|_| past >= 0) {
            self.inflict_critical(seat, target, element, past, cast.might);
        }
    }
}
