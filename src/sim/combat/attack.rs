//! Weapon blows and bolts: maneuvers with the target's defence subtracted.

use super::Act;
use crate::{
    content::{Aspect, Condition, Deed, Effect, EffectKind, Element, Occasion, Target},
    rules::{Outcome, percent},
    sim::*,
};

pub(in crate::sim) fn resolve_bolts(hero: HeroParam) {
    let mut hero = hero.open();
    for seat in 0..SEATS {
        if let Some((Act::Cast(cast, device), target)) = hero.act_of(seat)
            && hero.catalog[cast.spell].is_bolt()
            && let Some(target) = hero.retarget(seat, target, Target::Foe)
        {
            let outcome = hero.loose_bolt(seat, target, cast);
            if seat == HERO && device.is_none() {
                let lesson = hero.round_lesson(hero.catalog.rules.skills.bolts, hero.fight_grade());
                hero.learn(hero.lesson_after(lesson, outcome));
            }
        }
    }
}

pub(in crate::sim) fn resolve_strikes(hero: HeroParam) {
    let mut hero = hero.open();
    for seat in 0..SEATS {
        let Some((Act::Strike, _)) = hero.act_of(seat) else { continue };
        let flurry = hero.dice.chance(hero.fighters[seat].aspect(Aspect::Flurry));
        for blow in 0..1 + u8::from(flurry) {
            let target =
                hero.act_of(seat).and_then(|(_, target)| hero.retarget(seat, target, Target::Foe));
            let Some(target) = target else { break };
            let outcome = hero.swing(seat, target);
            if seat == HERO && blow == 0 {
                let grade = hero.fight_grade();
                hero.learn(
                    hero.lesson_after(hero.round_lesson(hero.weapon().skill, grade), outcome),
                );
                hero.learn_on(Occasion::Striking, grade);
            }
        }
    }
}

impl Hero<'_> {
    /// The chance that the hero's next weapon blow lands, with any sweep of the guard counted in.
    pub fn chance_to_strike(&self, target: usize) -> f64 {
        let modifier = self.attack_terms(HERO, target, None).total();
        let lands = |added: i32| self.catalog.odds(modifier + added).success();
        let unswept = lands(0);
        self.sweeps(target).rfold(unswept, |otherwise, (chance, added)| {
            chance * lands(added) + (1.0 - chance) * otherwise
        })
    }

    /// A fighter's bonus with its weapon, and the number of stats in it.
    pub fn weapon_bonus(&self, seat: usize) -> (i32, usize) {
        let (fighter, (bonus, stats)) = (&self.fighters[seat], self.fighters[seat].prowess.weapon);
        (bonus + fighter.aspect(Aspect::Attack), stats)
    }

    /// Rolls an attack, and returns it with the percent of its damage that lands, and its line.
    fn roll_attack(
        &mut self,
        seat: usize,
        target: usize,
        cast: Option<Cast>,
    ) -> (Maneuver, u8, Line) {
        let swept = if seat == HERO && cast.is_none() { self.sweep_guard(target) } else { None };
        let mut terms = self.attack_terms(seat, target, cast);
        terms.0[Term::Sweep] = swept.unwrap_or(0);
        let maneuver = self.roll_with(terms.total());
        let outcome = maneuver.outcome;
        self.record.add(Deed::Attacks, 1);
        self.round.attacked |= target == HERO;
        if seat == HERO {
            self.note_swing(outcome.succeeded());
        }
        let blocked = outcome.succeeded()
            && swept.is_none()
            && (self.dice.chance(self.fighters[target].aspect(Aspect::Block))
                || (target == HERO && cast.is_some() && self.parries_missile()));
        let share = match outcome {
            Outcome::PartialSuccess => self.catalog.rules.combat.glancing_share,
            _ if outcome.succeeded() => 100,
            _ => 0,
        };
        let (by, at, spell) =
            (self.fighters[seat].who(), self.fighters[target].who(), cast.map(|cast| cast.spell));
        let line = self.log(Beat::Attack {
            by,
            at,
            spell,
            maneuver: maneuver.clone(),
            terms,
            blocked,
            damage: 0,
        });
        if outcome == Outcome::SpectacularFailure {
            self.fumble(seat, cast.is_some());
        }
        (maneuver, if blocked { share / 2 } else { share }, line)
    }

    fn crown(
        &mut self,
        seat: usize,
        target: usize,
        maneuver: &Maneuver,
        element: Element,
        might: u64,
    ) {
        let margin = maneuver.total() - self.catalog.rules.maneuver.floor(Outcome::AbsoluteSuccess);
        if margin >= 0 {
            self.inflict_critical(seat, target, element, margin, might);
        }
    }

    fn loose_bolt(&mut self, seat: usize, target: usize, cast: Cast) -> Outcome {
        let spell = &self.catalog[cast.spell];
        let (maneuver, share, line) = self.roll_attack(seat, target, Some(cast));
        if share == 0 || self.is_spared(target, self.immunity(spell, target)) {
            return maneuver.outcome;
        }
        let payload = self.spell_payload(seat, cast).share(share).told_in(line);
        self.deliver_instant(payload, target);
        let lasting = spell.effects.iter().filter(|effect| effect.lasts());
        if self.fighters[target].is_standing()
            && lasting.clone().next().is_some()
            && !self.is_spared(target, self.immunity_to_all(lasting, target))
        {
            let (share, ..) = self.roll_resistance(target, cast);
            if share > 0 {
                self.deliver_lasting(payload.share(share), target);
            }
        }
        if let Some(element) = spell.element() {
            self.crown(seat, target, &maneuver, element, cast.might);
        }
        maneuver.outcome
    }

    fn swing(&mut self, seat: usize, target: usize) -> Outcome {
        let (maneuver, share, line) = self.roll_attack(seat, target, None);
        if share == 0 {
            return maneuver.outcome;
        }
        let (element, blow) = self.fighters[seat].prowess.blow;
        let mut dealt = self.strike_for(seat, target, element, percent(blow, share), line);
        for index in 0.. {
            let Some((element, brand)) = self.harm_by(seat, EffectKind::Brand, index) else {
                break;
            };
            dealt += self.strike_for(seat, target, element, percent(brand.amount, share), line);
        }
        if seat == HERO {
            self.follow_through(target, maneuver.outcome, dealt);
        }
        self.poison_or_stun(seat, target);
        self.crown(seat, target, &maneuver, element, self.fighters[seat].prowess.might);
        for index in 0.. {
            let Some((element, thorns)) = self.harm_by(target, EffectKind::Thorns, index) else {
                break;
            };
            let share = self.resist_thorns(seat, target);
            if share > 0 {
                let line = Line::New(Reason::Thorns(thorns.source));
                self.hurt(Some(target), seat, element, percent(thorns.amount, share), line);
            }
        }
        maneuver.outcome
    }

    /// One of a fighter's brands or thorns. Going by index leaves it free to change.
    fn harm_by(&self, seat: usize, kind: EffectKind, index: usize) -> Option<(Element, Active)> {
        let active = *self.fighters[seat].effects.of_kind(kind).nth(index)?;
        Some((active.effect.element()?, active))
    }

    fn poison_or_stun(&mut self, seat: usize, target: usize) {
        let combat = &self.catalog.rules.combat;
        let riders = [
            (Aspect::Venom, Effect::Wound(Element::Poison, combat.venom.0), combat.venom.1),
            (Aspect::Stunning, Effect::Inflict(Condition::Stun), combat.stunning_seconds),
        ];
        for (aspect, effect, seconds) in riders {
            if self.dice.chance(self.fighters[seat].aspect(aspect)) {
                let payload = self.payload(seat, Source::Blow, &[], seconds.into());
                self.deliver_lasting(Payload { effects: &[effect], ..payload }, target);
            }
        }
    }
}
