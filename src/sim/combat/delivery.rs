//! What each effect does to its target.

use super::{
    Active, Battle, Creature, Dose, Effects, HERO, Payload, Side, Source, abilities::interrupt,
    damage::strike_for, heal, triggers::react,
};
use crate::{
    content::{Catalog, Cue, Effect, Id, Monster, Status},
    rules::{Millis, percent},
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
            Effect::Heal(_) => {
                let was_hurt =
                    battle.sides.is_standing(target) && !battle.at(target).hits.is_full();
                heal(battle, target, amount, source);
                if was_hurt {
                    react(battle, maker, Some(target), |cue| cue == Cue::Heals);
                }
            }
            Effect::Grant(status, _) | Effect::Afflict(status, _) => {
                give_status(battle, target, status, Active { source, effect, amount, ends: 0 })
            }
            Effect::Interrupt if payload.takes_hold() => interrupt(battle, target),
            Effect::Restore(share) => battle.sides[target]
                .pools
                .values_mut()
                .for_each(|pool| _ = pool.gain(percent(pool.max().into(), share))),
            Effect::Cure(_) | Effect::Staunch | Effect::Dispel | Effect::Lift(_) => {
                battle.sides[target].end_effects(catalog, |active| {
                    is_ended_by(catalog, effect, active, Side::of(maker) == Side::of(target))
                })
            }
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
        if let Effect::Summon(monster) = listed {
            summon(battle, payload, monster);
            continue;
        }
        if !battle.sides.is_standing(target) {
            continue;
        }
        let Dose { effect, amount, mut duration } = payload.dose(listed);
        if battle.is_spared(target, battle.at(target).immunity_to(catalog, effect)) {
            continue;
        }
        if matches!(effect, Effect::Inflict(_)) {
            duration = battle.at(target).endures(duration);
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

/// `given` has the stacks to add as its amount.
fn give_status(battle: &mut Battle, target: usize, id: Id<Status>, given: Active) {
    let (catalog, status) = (battle.catalog, &battle.catalog[id]);
    if given.amount == 0 || !battle.sides.is_standing(target) {
        return;
    }
    let span = status.rounds.map(|rounds| Millis::from(rounds) * catalog.round());
    let ends = span.map_or(Millis::MAX, |span| battle.now.saturating_add(span));
    let fighter = &mut battle.sides[target];
    fighter.end_effects(catalog, |held| {
        held.effect.status().is_some_and(|(held, _)| held != id && status.replaces.contains(&held))
    });
    let stacks = u64::from(fighter.effects.stacks(id)) + given.amount;
    let amount = stacks.min(status.most_stacks().into());
    fighter.effects.add(catalog, Active { amount, ends, ..given });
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
    if let Some(fight) = battle.expedition.fight_mut().filter(|_| Side::of(seat) == Side::Foes) {
        fight.foes_called = fight.foes_called.saturating_add(1);
    }
}

/// Whether a curing effect ends an active one.
pub(super) fn is_ended_by(
    catalog: &Catalog,
    cure: Effect,
    active: &Active,
    friendly: bool,
) -> bool {
    match (cure, active.effect) {
        (Effect::Cure(condition), Effect::Inflict(held)) => condition == held,
        (Effect::Staunch, Effect::Wound(..)) => true,
        (Effect::Lift(status), held) => held.status().is_some_and(|(held, _)| held == status),
        (Effect::Dispel, Effect::Summon(_)) => false,
        (Effect::Dispel, Effect::Grant(id, _) | Effect::Afflict(id, _)) if !catalog[id].magical => {
            false
        }
        (Effect::Dispel, held) => {
            held.is_harmful() == friendly && !matches!(active.source, Source::Blessing(_))
        }
        _ => false,
    }
}
