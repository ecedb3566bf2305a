//! Damage and healing, criticals and fumbles.

use enum_map::Enum;

use crate::{
    content::{Aspect, Critical, Effect, EffectKind, Element, Severity},
    rules::{percent, raised},
    sim::*,
};

impl Hero<'_> {
    /// Deals damage with all that its maker adds to it. Returns what got past the target's armour.
    pub(super) fn strike_for(
        &mut self,
        maker: usize,
        target: usize,
        element: Element,
        amount: u64,
        line: Line,
    ) -> u64 {
        self.hurt(Some(maker), target, element, self.with_force(maker, Some(target), amount), line)
    }

    /// Damage with what its maker adds: always, and against a target as the fight now stands.
    pub(super) fn with_force(&self, maker: usize, target: Option<usize>, amount: u64) -> u64 {
        let attacker = &self.fighters[maker];
        let target = match target {
            None => return raised(amount, attacker.aspect(Aspect::Damage)),
            Some(target) if target == maker => return amount,
            Some(target) => target,
        };
        let victim = &self.fighters[target];
        let opening = self.fight().filter(|fight| fight.round == 0);
        let off_guard = opening.is_some_and(|fight| fight.surprised == Some(Side::of(target)))
            || victim.effects.any(EffectKind::Inflict);
        let when = |applies, aspect| if applies { attacker.aspect(aspect) } else { 0 };
        let added = attacker.aspect(Aspect::Damage)
            + when(opening.is_some(), Aspect::Charge)
            + when(attacker.hits.is_below(50), Aspect::Fury)
            + when(off_guard, Aspect::Opportunism);
        raised(amount, added)
    }

    pub(super) fn past_protection(&self, target: usize, element: Element, amount: u64) -> u64 {
        raised(amount, -self.protection(target, element)).max(1)
    }

    /// The percent by which a fighter lessens one kind of damage.
    pub fn protection(&self, seat: usize, element: Element) -> i32 {
        self.fighters[seat]
            .aspect(Aspect::Protection(element))
            .min(self.catalog.rules.combat.most_protection.into())
    }

    pub(crate) fn hurt(
        &mut self,
        maker: Option<usize>,
        target: usize,
        element: Element,
        amount: u64,
        line: Line,
    ) -> u64 {
        let catalog = self.catalog;
        let amount = self.past_protection(target, element, amount);
        let fighter = &mut self.fighters[target];
        if !fighter.is_standing() {
            return 0;
        }
        let taken = amount - fighter.effects.spend(amount, EffectKind::Ward);
        fighter.hits.lose(taken);
        let wakes = |active: &Active| matches!(active.effect, Effect::Inflict(held) if catalog.rules.combat.conditions[held].ends_when_hurt);
        if fighter.effects.any(EffectKind::Inflict) {
            fighter.effects.remove(catalog, wakes);
        }
        self.round.damage[target] = self.round.damage[target].saturating_add(taken);
        self.log_damage(line, target, element, taken);
        if target == HERO {
            self.note_harm(maker, element, taken);
        }
        if !self.fighters[target].is_standing() {
            self.fall(target);
        }
        taken
    }

    fn fall(&mut self, seat: usize) {
        let fighting = self.fight().is_some();
        let fighter = &mut self.fighters[seat];
        let share = fighter.effects.spend(100, EffectKind::Revive);
        if share > 0 || !fighting {
            let revived = percent(fighter.hits.max().into(), share as i64);
            let beat = Beat::Revived(fighter.who(), fighter.hits.gain(revived.max(1)).into());
            self.log(beat);
            return;
        }
        self.round.beats.push(Beat::Fell(fighter.who()));
        if let Some(creature) = fighter.seat.creature {
            fighter.effects.clear();
            if Side::of(seat) == Side::Foes && !creature.summoned {
                self.loot(creature.monster);
            }
        }
    }

    pub(crate) fn heal(&mut self, seat: usize, amount: u64, source: Source) {
        if self.fighters[seat].is_standing() {
            let hits = u64::from(self.fighters[seat].hits.gain(amount));
            self.round.healing[seat] += hits;
            self.log_healing(seat, Reason::Effect(source), hits);
        }
    }

    pub(super) fn log_healing(&mut self, seat: usize, reason: Reason, hits: u64) {
        if hits > 0 {
            self.log(Beat::Healed { who: self.fighters[seat].who(), reason, hits });
        }
    }

    /// `margin` is how far the roll went past the threshold for a critical.
    pub(crate) fn inflict_critical(
        &mut self,
        maker: usize,
        target: usize,
        element: Element,
        margin: i32,
        might: u64,
    ) {
        if !self.fighters[target].is_standing() {
            return;
        }
        let catalog = self.catalog;
        let reached =
            catalog.rules.combat.severities.values().filter(|&&from| margin >= from.into());
        let severity = Severity::from_usize(reached.count().saturating_sub(1));
        let results = catalog.criticals_of(element, severity);
        let result = self.dice.below(results.len());
        let Critical { effects, seconds, .. } = &results[result];
        let line = self.log(Beat::Critical {
            on: self.fighters[target].who(),
            element,
            severity,
            result,
            damage: 0,
        });
        let payload = self.payload(maker, Source::Critical(element), effects, *seconds);
        self.deliver(Payload { might, ..payload }.told_in(line), target);
    }

    pub(super) fn fumble(&mut self, seat: usize, magical: bool) {
        let results = self.catalog.fumbles.of(magical);
        let result = self.dice.below(results.len());
        let Critical { effects, seconds, .. } = &results[result];
        let line =
            self.log(Beat::Fumble { by: self.fighters[seat].who(), magical, result, damage: 0 });
        self.deliver(self.payload(seat, Source::Fumble, effects, *seconds).told_in(line), seat);
    }
}
