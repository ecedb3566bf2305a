//! Damage and healing, criticals and fumbles.

use enum_map::Enum;

use super::{Battle, CombatEvent, HERO, Line, Payload, Reason, Side, Source, deliver, loot::loot};
use crate::{
    content::{Critical, Effect, EffectKind, Element, Severity},
    rules::percent,
};

/// Deals damage with all that its maker adds to it. Returns what got past the target's armour.
pub(super) fn strike_for(
    battle: &mut Battle,
    maker: usize,
    target: usize,
    (element, amount): (Element, u64),
    line: Line,
) -> u64 {
    let amount = battle.scene().with_force(maker, Some(target), amount);
    hurt(battle, Some(maker), target, (element, amount), line)
}

/// Deals damage as it is. Returns what got past the target's protection and wards.
pub fn hurt(
    battle: &mut Battle,
    maker: Option<usize>,
    target: usize,
    (element, amount): (Element, u64),
    line: Line,
) -> u64 {
    if !battle.sides.is_standing(target) {
        return 0;
    }
    let (catalog, amount) =
        (battle.catalog, battle.scene().past_protection(target, element, amount));
    let fighter = &mut battle.sides[target];
    let taken = amount - fighter.spend(amount, EffectKind::Ward);
    fighter.hits.lose(taken);
    if fighter.effects.any(EffectKind::Inflict) {
        let conditions = &catalog.rules.combat.conditions;
        fighter.end_effects(catalog, |active| matches!(active.effect, Effect::Inflict(held) if conditions[held].ends_when_hurt));
    }
    battle.round.damage[target] = battle.round.damage[target].saturating_add(taken);
    match line {
        Line::New(reason) => {
            _ = battle.log(CombatEvent::Hurt {
                who: battle.at(target).who(),
                reason,
                element,
                damage: taken,
            })
        }
        Line::Of(place) => {
            if let Some(damage) =
                battle.round.events.get_mut(place).and_then(CombatEvent::damage_mut)
            {
                *damage = damage.saturating_add(taken);
            }
        }
    }
    if let Some(fight) = battle.expedition.fight_mut().filter(|_| target == HERO) {
        fight.taken[element] =
            fight.taken[element].saturating_add(taken.try_into().unwrap_or(u32::MAX));
        fight.last_blow = maker.and_then(|seat| battle.sides.at(seat).who().monster);
    }
    if !battle.sides.is_standing(target) {
        fall(battle, target);
    }
    taken
}

fn fall(battle: &mut Battle, seat: usize) {
    let (who, fighter) = (battle.at(seat).who(), &mut battle.sides[seat]);
    let share = fighter.spend(100, EffectKind::Revive);
    if share > 0 || battle.expedition.fight().is_none() {
        let revived = percent(fighter.hits.max().into(), share as i64);
        let hits = fighter.hits.gain(revived.max(1));
        battle.log(CombatEvent::Revived(who, hits.into()));
        return;
    }
    battle.round.events.push(CombatEvent::Fell(who));
    if let Some(creature) = fighter.seat.creature {
        fighter.effects.clear();
        if Side::of(seat) == Side::Foes && !creature.summoned {
            loot(battle, creature.monster);
        }
    }
}

/// Heals a fighter who still stands.
pub fn heal(battle: &mut Battle, seat: usize, amount: u64, source: Source) {
    if battle.sides.is_standing(seat) {
        let hits = u64::from(battle.sides[seat].hits.gain(amount));
        battle.round.healing[seat] += hits;
        log_healing(battle, seat, Reason::Effect(source), hits);
    }
}

pub(super) fn log_healing(battle: &mut Battle, seat: usize, reason: Reason, hits: u64) {
    if hits > 0 {
        battle.log(CombatEvent::Healed { who: battle.at(seat).who(), reason, hits });
    }
}

/// `margin` is how far the roll went past the threshold for a critical. Below 0 there is none.
pub fn inflict_critical(
    battle: &mut Battle,
    maker: usize,
    target: usize,
    (element, might): (Element, u64),
    margin: i32,
) {
    if margin < 0 || !battle.sides.is_standing(target) {
        return;
    }
    let catalog = battle.catalog;
    let passed = catalog.rules.combat.severities.values().filter(|&&from| margin >= from.into());
    let severity = Severity::from_usize(passed.count().saturating_sub(1));
    let results = catalog.criticals_of(element, severity);
    let result = battle.rolls.dice.below(results.len());
    let Critical { effects, seconds, .. } = &results[result];
    let line = battle.log(CombatEvent::Critical {
        on: battle.at(target).who(),
        element,
        severity,
        result,
        damage: 0,
    });
    let payload = Payload::new(battle.at(maker), Source::Critical(element), effects, *seconds);
    deliver(battle, Payload { might, ..payload }.told_in(line), target);
}

pub(super) fn fumble(battle: &mut Battle, seat: usize, magical: bool) {
    let results = battle.catalog.fumbles.of(magical);
    let result = battle.rolls.dice.below(results.len());
    let Critical { effects, seconds, .. } = &results[result];
    let line =
        battle.log(CombatEvent::Fumble { by: battle.at(seat).who(), magical, result, damage: 0 });
    deliver(
        battle,
        Payload::new(battle.at(seat), Source::Fumble, effects, *seconds).told_in(line),
        seat,
    );
}
