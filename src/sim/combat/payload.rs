//! Delivers the effects of a spell, potion or critical.

use crate::{
    content::{Aspect, Effect, Id, Monster, Spell, SpellDesign, Target},
    rules::{Millis, Realm, SECOND, percent, raised},
    sim::*,
};

#[derive(Clone, Copy)]
pub struct Payload<'a> {
    pub maker: usize,
    pub source: Source,
    pub effects: &'a [Effect],
    pub might: u64,
    pub skill: i32,
    pub duration: Millis,
    /// Percent of each modifier.
    pub strength: u16,
    /// The percent that gets through.
    pub(crate) share: u8,
    pub(crate) line: Line,
}

/// One effect of a payload, at the size at which it is delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dose {
    pub effect: Effect,
    /// Its power in hits, or its uses.
    pub amount: u64,
    pub duration: Millis,
}

impl Payload<'_> {
    /// What is left after a glancing hit or a half resistance.
    pub fn share(self, share: u8) -> Self {
        Self { share: percent(self.share.into(), share) as u8, ..self }
    }

    pub(crate) fn told_in(self, line: Line) -> Self {
        Self { line, ..self }
    }

    /// A share lessens each effect once: in its power if it has any, and otherwise in its time.
    pub fn dose(&self, listed: Effect) -> Dose {
        let (amount, duration) = match listed.power() {
            Some(power) => (percent(percent(self.might, self.share), power), self.duration),
            None => (0, percent(self.duration, self.share)),
        };
        let mut dose = Dose { effect: listed, amount, duration };
        match &mut dose.effect {
            // Quality raises a bonus, and leaves a penalty as it is.
            Effect::Modify(_, points @ 1..) => {
                *points = percent(points.unsigned_abs().into(), self.strength)
                    .try_into()
                    .unwrap_or(i16::MAX);
            }
            Effect::Restore(share) => {
                *share = percent((*share).into(), self.strength).min(100) as u8
            }
            Effect::Forewarn(uses) | Effect::Revive(uses) => dose.amount = (*uses).into(),
            _ => {}
        }
        dose
    }
}

impl<'a> Hero<'a> {
    pub fn payload<'e>(
        &self,
        maker: usize,
        source: Source,
        effects: &'e [Effect],
        seconds: u32,
    ) -> Payload<'e> {
        let (might, duration) =
            (self.fighters[maker].prowess.might, Millis::from(seconds) * SECOND);
        let line = Line::New(Reason::Effect(source));
        Payload {
            maker,
            source,
            effects,
            might,
            skill: 0,
            duration,
            strength: 100,
            share: 100,
            line,
        }
    }

    /// How long a spell lasts when cast by the fighter in `seat`.
    pub fn spell_duration(&self, seat: usize, spell: Id<Spell>) -> Millis {
        let spell = &self.catalog[spell];
        self.prolonged(seat, spell.seconds, spell.is_hostile())
    }

    fn prolonged(&self, seat: usize, seconds: u32, hostile: bool) -> Millis {
        let aspect = if hostile { Aspect::Grip } else { Aspect::Sustain };
        raised(Millis::from(seconds) * SECOND, self.fighters[seat].aspect(aspect))
    }

    /// A spell that is only a design, as the hero would cast it.
    pub fn design_payload<'e>(
        &self,
        realm: Realm,
        design: &SpellDesign,
        effects: &'e [Effect],
    ) -> Payload<'e> {
        let hostile = design.target(self.catalog).is_some_and(|target| target != Target::Caster);
        Payload {
            might: self.spell_might(HERO, self.body().prowess.lists[realm]),
            duration: self.prolonged(HERO, design.seconds(self.catalog), hostile),
            ..self.payload(HERO, Source::Blow, effects, 0)
        }
    }

    pub fn spell_payload(&self, seat: usize, cast: Cast) -> Payload<'a> {
        let payload =
            self.payload(seat, Source::Spell(cast.spell), &self.catalog[cast.spell].effects, 0);
        Payload {
            might: cast.might,
            skill: cast.skill,
            duration: self.spell_duration(seat, cast.spell),
            ..payload
        }
    }

    /// A potion, meal or rune, as the hero would have it.
    pub fn item_payload(&self, good: Good) -> Payload<'a> {
        let (catalog, item) = (self.catalog, &self.catalog[good.item]);
        let strength = catalog.rules.quality.0[good.quality].strength;
        let might =
            percent(catalog.rules.combat.might(catalog[item.grade].bonus()).into(), strength);
        let digestion = if item.is_consumable() { self.aspect(Aspect::Digestion) } else { 0 };
        let duration = raised(Millis::from(item.seconds) * SECOND, digestion);
        let payload = self.payload(HERO, Source::Item(good.item), &item.effects, 0);
        Payload { might, duration, strength, skill: self.catalog[item.grade].bonus(), ..payload }
    }

    pub(crate) fn deliver(&mut self, payload: Payload, target: usize) {
        self.deliver_instant(payload, target);
        self.deliver_lasting(payload, target);
    }

    pub(crate) fn deliver_instant(&mut self, payload: Payload, target: usize) {
        let (catalog, Payload { maker, source, line, .. }) = (self.catalog, payload);
        for &listed in payload.effects {
            let Dose { effect, amount, .. } = payload.dose(listed);
            let fighter = &mut self.fighters[target];
            match effect {
                Effect::Damage(element, _) => {
                    self.strike_for(maker, target, element, amount, line);
                }
                Effect::Drain(element, _) => {
                    let drained = self.strike_for(maker, target, element, amount, line);
                    self.heal(maker, drained / 2, source);
                }
                Effect::Heal(_) => self.heal(target, amount, source),
                Effect::Restore(share) => fighter.pools.values_mut().for_each(|pool| {
                    pool.gain(percent(pool.max().into(), share));
                }),
                Effect::Cure(_) | Effect::Staunch | Effect::Dispel => {
                    fighter.effects.remove(catalog, |active| ends(effect, active, maker == target));
                }
                // Only the hero has a pack, or a delve to hurry.
                _ if target != HERO => {}
                Effect::Create(item, count) => {
                    self.pack.add(Good::plain(item), count.into());
                    self.pack.provisions.insert(item);
                }
                Effect::Skip(rooms) => self.skip_rooms(rooms),
                Effect::Escape => self.round.escaped = true,
                _ => {}
            }
        }
    }

    pub(crate) fn deliver_lasting(&mut self, payload: Payload, target: usize) {
        let catalog = self.catalog;
        for &listed in payload.effects.iter().filter(|effect| effect.lasts()) {
            if let Effect::Inflict(condition) = listed
                && target == HERO
                && self.fight().is_some()
                && self.shrugs_off(condition)
            {
                continue;
            }
            let fighter = &self.fighters[target];
            if !fighter.is_standing() {
                return;
            }
            let Dose { effect, amount, mut duration } = payload.dose(listed);
            if self.is_spared(target, fighter.immunity_to(catalog, effect)) {
                continue;
            }
            match effect {
                Effect::Inflict(_) => duration = self.fighters[target].endures(duration),
                Effect::Summon(monster) => {
                    self.summon(payload, monster);
                    continue;
                }
                _ => {}
            }
            if effect.is_harmful() && self.doing.action == Action::Round {
                duration = self.dice.whole_rounds(duration, catalog.round());
            }
            let ends = self.now.saturating_add(duration);
            self.fighters[target]
                .effects
                .add(catalog, Active { source: payload.source, effect, amount, ends });
        }
    }

    fn summon(&mut self, payload: Payload, monster: Id<Monster>) {
        let Some(seat) = self.free_seat(Side::of(payload.maker)) else { return };
        let level = self.fighters[payload.maker].prowess.level as u16;
        let (catalog, ends) = (self.catalog, self.now.saturating_add(payload.duration));
        let creature = &mut self.fighters[seat];
        creature.take_seat(
            catalog,
            Creature { monster, skill: payload.skill as i16, level, summoned: true },
        );
        creature.effects.add(
            catalog,
            Active { source: payload.source, effect: Effect::Summon(monster), amount: 0, ends },
        );
        self.round.acts[seat] = None;
    }
}

/// Whether a curing effect ends an active one.
pub(super) fn ends(cure: Effect, active: &Active, friendly: bool) -> bool {
    match (cure, active.effect) {
        (Effect::Cure(condition), Effect::Inflict(held)) => condition == held,
        (Effect::Staunch, Effect::Wound(..)) => true,
        (Effect::Dispel, Effect::Summon(_)) => false,
        (Effect::Dispel, held) => {
            held.is_harmful() == friendly && !matches!(active.source, Source::Blessing(_))
        }
        _ => false,
    }
}
