//! Damage and healing, criticals and fumbles.

use enum_map::Enum;

use super::{
    Battle, CombatEvent, HERO, Injury, Line, Payload, Reason, Side, Source,
    abilities::shake,
    deliver,
    loot::loot,
    triggers::{cue_side, enter_phases, react},
};
use crate::{
    content::{Critical, Cue, Effect, EffectKind, Element, Severity},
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
    let before = *fighter.hits;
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
    if target == HERO {
        note_injury(battle, maker, (element, taken), line);
    }
    if !battle.sides.is_standing(target) {
        fall(battle, target, maker);
        return taken;
    }
    shake(battle, target, taken);
    let (other, after) = (maker.filter(|&maker| maker != target), *battle.at(target).hits);
    react(battle, target, other, |cue| match cue {
        Cue::Hurt(kind) => kind == element && other.is_some(),
        Cue::HitsBelow(share) => after.is_below(share) && !before.is_below(share),
        _ => false,
    });
    if let Some(foe) = other.filter(|&other| Side::of(other) != Side::of(target)) {
        react(battle, foe, Some(target), |cue| cue == Cue::Deals(element));
    }
    enter_phases(battle, target);
    taken
}

fn note_injury(
    battle: &mut Battle,
    maker: Option<usize>,
    (element, taken): (Element, u64),
    line: Line,
) {
    let by = maker.and_then(|seat| battle.at(seat).who().monster);
    let source = match line {
        Line::New(Reason::Effect(source) | Reason::Thorns(source)) => Some(source),
        Line::New(Reason::Mending) => None,
        Line::Of(place) => battle.round.events.get(place).and_then(CombatEvent::source),
    };
    let Some(fight) = battle.expedition.fight_mut() else { return };
    let hits = taken.try_into().unwrap_or(u32::MAX);
    (fight.taken[element], fight.last_blow) = (fight.taken[element].saturating_add(hits), by);
    match fight.injuries.iter_mut().find(|held| (held.by, held.source) == (by, source)) {
        Some(held) => held.hits = held.hits.saturating_add(hits),
        None => fight.injuries.push(Injury { by, source, hits }),
    }
}

fn fall(battle: &mut Battle, seat: usize, feller: Option<usize>) {
    let (who, fighter) = (battle.at(seat).who(), &mut battle.sides[seat]);
    let share = fighter.spend(100, EffectKind::Revive);
    if share > 0 || battle.expedition.fight().is_none() {
        let revived = percent(fighter.hits.max().into(), share as i64);
        let hits = fighter.hits.gain(revived.max(1));
        battle.log(CombatEvent::Revived(who, hits.into()));
        return;
    }
    battle.round.events.push(CombatEvent::Fell(who));
    react(battle, seat, feller, |cue| cue == Cue::Falls);
    if let Some(creature) = battle.at(seat).seat.creature {
        battle.sides[seat].effects.clear();
        battle.sides[seat].tempo.winding = None;
        if Side::of(seat) == Side::Foes && !creature.summoned {
            loot(battle, creature.monster);
        }
    }
    cue_side(battle, Side::of(seat), feller, Cue::FriendFalls);
    let victor =
        |&other: &usize| Side::of(other) != Side::of(seat) && battle.sides.is_standing(other);
    if let Some(victor) = feller.filter(victor) {
        react(battle, victor, None, |cue| cue == Cue::Kills);
    }
}

/// Heals a fighter who still stands.
pub fn heal(battle: &mut Battle, seat: usize, amount: u64, source: Source) {
    if battle.sides.is_standing(seat) {
        let hits = u64::from(battle.sides[seat].hits.gain(amount));
        battle.round.healing[seat] += hits;
        log_healing(battle, seat, Reason::Effect(source), hits);
        if let Some(fight) = battle.expedition.fight_mut().filter(|_| Side::of(seat) == Side::Foes)
        {
            fight.foes_mended = fight.foes_mended.saturating_add(hits as u32);
        }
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
