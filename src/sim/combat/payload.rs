//! Delivers the effects of a spell, potion or critical.

use crate::{
    content::{Aspect, Effect, Id, Monster, Spell},
    rules::{Millis, SECOND, eased, percent, raised},
    sim::*,
};

#[derive(Clone, Copy)]
pub(crate) struct Payload<'a> {
    pub maker: usize,
    pub source: Source,
    pub effects: &'a [Effect],
    pub might: u64,
    pub skill: i32,
    pub duration: Millis,
    /// Percent of each modifier.
    pub strength: u16,
}

impl Payload<'_> {
    /// What is left after a glancing hit or a half resistance.
    pub fn share(self, share: u8) -> Self {
        Self { might: percent(self.might, share), duration: percent(self.duration, share), ..self }
    }
}

impl<'a> Hero<'a> {
    pub(crate) fn payload(
        &self,
        maker: usize,
        source: Source,
        effects: &'a [Effect],
        seconds: u32,
    ) -> Payload<'a> {
        let (might, duration) =
            (self.fighters[maker].prowess.might, Millis::from(seconds) * SECOND);
        Payload { maker, source, effects, might, skill: 0, duration, strength: 100 }
    }

    /// How long a spell lasts when cast by the fighter in `seat`.
    pub fn spell_duration(&self, seat: usize, spell: Id<Spell>) -> Millis {
        let spell = &self.catalog[spell];
        let aspect = if spell.is_hostile() { Aspect::Grip } else { Aspect::Sustain };
        raised(Millis::from(spell.seconds) * SECOND, self.fighters[seat].aspect(aspect))
    }

    pub(crate) fn spell_payload(&self, seat: usize, cast: Cast) -> Payload<'a> {
        let payload =
            self.payload(seat, Source::Spell(cast.spell), &self.catalog[cast.spell].effects, 0);
        Payload {
            might: cast.might,
            skill: cast.skill,
            duration: self.spell_duration(seat, cast.spell),
            ..payload
        }
    }

    /// The might, duration and percent strength of a potion, meal or rune.
    pub fn item_strength(&self, good: Good) -> (u64, Millis, u16) {
        let (catalog, item) = (self.catalog, &self.catalog[good.item]);
        let strength = catalog.rules.quality.0[good.quality].strength;
        let might =
            percent(catalog.rules.combat.might(catalog[item.grade].bonus()).into(), strength);
        let digestion = if item.is_consumable() { self.aspect(Aspect::Digestion) } else { 0 };
        (might, raised(Millis::from(item.seconds) * SECOND, digestion), strength)
    }

    pub(crate) fn item_payload(&self, good: Good) -> Payload<'a> {
        let (item, (might, duration, strength)) =
            (&self.catalog[good.item], self.item_strength(good));
        let payload = self.payload(HERO, Source::Item(good.item), &item.effects, 0);
        Payload { might, duration, strength, skill: self.catalog[item.grade].bonus(), ..payload }
    }

    /// Returns the damage dealt at once.
    pub(crate) fn deliver(&mut self, payload: Payload, target: usize) -> u64 {
        let dealt = self.deliver_instant(payload, target);
        self.deliver_lasting(payload, target);
        dealt
    }

    pub(crate) fn deliver_instant(&mut self, payload: Payload, target: usize) -> u64 {
        let (catalog, maker) = (self.catalog, payload.maker);
        let mut dealt = 0;
        for &effect in payload.effects {
            let amount = percent(payload.might, effect.power().unwrap_or(0));
            let fighter = &mut self.fighters[target];
            match effect {
                Effect::Damage(element, _) => {
                    dealt += self.strike_for(maker, target, element, amount)
                }
                Effect::Drain(element, _) => {
                    let drained = self.strike_for(maker, target, element, amount);
                    self.heal(maker, drained / 2);
                    dealt += drained;
                }
                Effect::Heal(_) => self.heal(target, amount),
                Effect::Restore(share) => fighter.pools.values_mut().for_each(|pool| {
                    pool.gain(percent(percent(pool.max().into(), share), payload.strength));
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
        dealt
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
            let fighter = &mut self.fighters[target];
            let (mut effect, mut duration) = (listed, payload.duration);
            let mut amount = percent(payload.might, effect.power().unwrap_or(0));
            match listed {
                _ if !fighter.is_standing() => return,
                Effect::Inflict(condition) if fighter.is_immune(catalog, condition) => continue,
                Effect::Inflict(_) => duration = eased(duration, fighter.aspect(Aspect::Resolve)),
                Effect::Modify(aspect, points @ 1..) => {
                    let points = percent(points.unsigned_abs().into(), payload.strength);
                    effect = Effect::Modify(aspect, points.try_into().unwrap_or(i16::MAX));
                }
                Effect::Forewarn(uses) | Effect::Revive(uses) => amount = uses.into(),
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
