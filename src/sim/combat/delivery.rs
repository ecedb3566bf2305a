//! What each effect does to its target.

use super::{
    Active, Battle, Creature, Dose, Effects, HERO, Payload, Side, Source, damage::strike_for, heal,
};
use crate::{
    content::{Effect, Id, Monster},
    rules::percent,
    sim::city::stock_provisions,
};

/// Delivers all of a payload.
pub fn deliver(battle: &mut Battle, payload: Payload, target: usize) {
    deliver_instant(battle, payload, target);
    deliver_lasting(battle, payload, target);
}

pub(super) fn deliver_instant(battle: &mut Battle, payload: Payload, target: usize) {
    let (catalog, Payload { maker, source, line, .. }) = (battle.catalog, payload);
    for &listed in payload.effects {
        let Dose { effect, amount, .. } = payload.dose(listed);
        match effect {
            Effect::Damage(element, _) => {
                _ = strike_for(battle, maker, target, (element, amount), line)
            }
            Effect::Drain(element, _) => {
                let drained = strike_for(battle, maker, target, (element, amount), line);
                heal(battle, maker, drained / 2, source);
            }
            Effect::Heal(_) => heal(battle, target, amount, source),
            Effect::Restore(share) => battle.sides[target]
                .pools
                .values_mut()
                .for_each(|pool| _ = pool.gain(percent(pool.max().into(), share))),
            Effect::Cure(_) | Effect::Staunch | Effect::Dispel => battle.sides[target]
                .end_effects(catalog, |active| is_ended_by(effect, active, maker == target)),
            // Only the hero has a pack, or a delve to hurry.
            _ if target != HERO => {}
            Effect::Create(item, count) => {
                battle.commands.run_system_cached_with(stock_provisions, (item, count.into()))
            }
            Effect::Skip(rooms) => battle.expedition.skip_rooms(catalog, rooms),
            Effect::Escape => battle.round.escaped = true,
            _ => {}
        }
    }
}

pub(super) fn deliver_lasting(battle: &mut Battle, payload: Payload, target: usize) {
    let (catalog, fighting) = (battle.catalog, battle.expedition.fight().is_some());
    for &listed in payload.effects.iter().filter(|effect| effect.lasts()) {
        if let Effect::Inflict(condition) = listed
            && fighting
            && battle.rules_of(target).any(|rule| rule.shrugs_off(battle, target, condition))
        {
            continue;
        }
        if !battle.sides.is_standing(target) {
            return;
        }
        let Dose { effect, amount, mut duration } = payload.dose(listed);
        if battle.is_spared(target, battle.at(target).immunity_to(catalog, effect)) {
            continue;
        }
        match effect {
            Effect::Inflict(_) => duration = battle.at(target).endures(duration),
            Effect::Summon(monster) => {
                summon(battle, payload, monster);
                continue;
            }
            _ => {}
        }
        if effect.is_harmful() && battle.round.is_open {
            duration = battle.rolls.dice.whole_rounds(duration, catalog.round());
        }
        let ends = battle.now.saturating_add(duration);
        battle.sides[target]
            .effects
            .add(catalog, Active { source: payload.source, effect, amount, ends });
    }
}

/// The creature takes the place of a fallen one, if it must.
fn summon(battle: &mut Battle, payload: Payload, monster: Id<Monster>) {
    let Some(seat) = battle.sides.free_seat(Side::of(payload.maker)) else { return };
    if battle.sides.get(seat).is_some() {
        battle.commands.entity(battle.sides[seat].entity).despawn();
    }
    let level = battle.at(payload.maker).combat.level as u16;
    let creature = Creature { monster, skill: payload.skill as i16, level, summoned: true };
    let ends = battle.now.saturating_add(payload.duration);
    let summons =
        Active { source: payload.source, effect: Effect::Summon(monster), amount: 0, ends };
    battle
        .commands
        .spawn((creature.in_seat(battle.catalog, seat), Effects::new(battle.catalog, [summons])));
    battle.sides.promised[seat] = true;
}

/// Whether a curing effect ends an active one.
pub(super) fn is_ended_by(cure: Effect, active: &Active, friendly: bool) -> bool {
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
