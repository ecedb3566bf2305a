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
    ) -> u64 {
        let (attacker, victim) = (&self.fighters[maker], &self.fighters[target]);
        let opening = self.fight().filter(|fight| fight.round == 0);
        let off_guard = opening.is_some_and(|fight| fight.surprised == Some(Side::of(target)))
            || victim.effects.any(EffectKind::Inflict);
        let when = |applies, aspect| if applies { attacker.aspect(aspect) } else { 0 };
        let added = attacker.aspect(Aspect::Damage)
            + when(opening.is_some(), Aspect::Charge)
            + when(attacker.hits.is_below(50), Aspect::Fury)
            + when(off_guard, Aspect::Opportunism);
        self.hurt(
            Some(maker),
            target,
            element,
            if maker == target { amount } else { raised(amount, added) },
        )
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
    ) -> u64 {
        let catalog = self.catalog;
        let amount = raised(amount, -self.protection(target, element)).max(1);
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
            fighter.hits.gain(revived.max(1));
            self.round.beats.push(Beat::Revived(fighter.who()));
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

    pub(crate) fn heal(&mut self, seat: usize, amount: u64) {
        if self.fighters[seat].is_standing() {
            self.round.healing[seat] += u64::from(self.fighters[seat].hits.gain(amount));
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
        self.round.beats.push(Beat::Critical {
            on: self.fighters[target].who(),
            element,
            severity,
            result,
        });
        let payload = self.payload(maker, Source::Critical(element), effects, *seconds);
        self.deliver(Payload { might, ..payload }, target);
    }

    pub(super) fn fumble(&mut self, seat: usize, magical: bool) {
        let results = self.catalog.fumbles.of(magical);
        let result = self.dice.below(results.len());
        self.round.beats.push(Beat::Fumble { by: self.fighters[seat].who(), magical, result });
        self.deliver(
            self.payload(seat, Source::Fumble, &results[result].effects, results[result].seconds),
            seat,
        );
    }
}
