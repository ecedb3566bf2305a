//! What fighters do by themselves: triggers, and a monster's phases.

use super::{
    Battle, CombatEvent, Side,
    abilities::{pay_for_ability, perform},
    targets::usual_target,
};
use crate::content::{Ability, Aim, Cue, Id, Scope, Trigger};

/// A trigger may set off another, and that a third. Without an end, two could answer each other for ever.
const LONGEST_CHAIN: u8 = 3;

/// Sets off those of a fighter's triggers whose cue has come. `other` is whoever gave it.
#[inline]
pub(super) fn react(
    battle: &mut Battle,
    seat: usize,
    other: Option<usize>,
    is_cue: impl Fn(Cue) -> bool,
) {
    let (catalog, fighter) = (battle.catalog, &battle.sides[seat]);
    let of_statuses = fighter.effects.statuses().flat_map(|(id, _)| &catalog[id].triggers);
    let cued = |&(cue, ability): &Trigger| is_cue(cue).then_some(ability);
    let due: Vec<_> = fighter.style.triggers.iter().chain(of_statuses).filter_map(cued).collect();
    if !due.is_empty() && battle.round.chain < LONGEST_CHAIN && battle.expedition.fight().is_some()
    {
        battle.round.chain += 1;
        due.into_iter().for_each(|ability| set_off(battle, seat, other, ability));
        battle.round.chain -= 1;
    }
}

/// Gives a cue to everyone who stands on a side.
pub(super) fn cue_side(battle: &mut Battle, side: Side, other: Option<usize>, cue: Cue) {
    for seat in side.seats() {
        if battle.sides.is_standing(seat) {
            react(battle, seat, other, |waited| waited == cue);
        }
    }
}

fn set_off(battle: &mut Battle, seat: usize, other: Option<usize>, id: Id<Ability>) {
    let ability = &battle.catalog[id];
    if let Some(target) = target_of(battle, seat, other, ability.scope)
        && battle.scene().bar_to(seat, other.unwrap_or(target), id).is_none()
        && !battle.rolls.dice.chance(ability.misfires)
    {
        pay_for_ability(battle, seat, id);
        perform(battle, seat, id, target);
    }
}

fn target_of(
    battle: &mut Battle,
    seat: usize,
    other: Option<usize>,
    scope: Scope,
) -> Option<usize> {
    match (scope, other.filter(|&other| Side::of(other) != Side::of(seat))) {
        (Scope::Foe, Some(foe)) => Some(foe).filter(|&foe| battle.sides.is_standing(foe)),
        (Scope::Foe, None) => usual_target(battle, seat),
        (Scope::Friend, _) => battle.scene().aimed_at(seat, Aim::MostHurtFriend),
        _ => Some(seat),
    }
}

/// Takes a monster into each phase that its hits have brought it to.
pub(super) fn enter_phases(battle: &mut Battle, seat: usize) {
    let Some(monster) = battle.at(seat).monster(battle.catalog) else { return };
    while let Some(phase) = monster.phases.get(usize::from(battle.at(seat).tempo.phase))
        && battle.sides.is_standing(seat)
        && battle.at(seat).hits.is_below(phase.below)
    {
        battle.sides[seat].tempo.phase += 1;
        let (who, phase_entered) = (battle.at(seat).who(), battle.at(seat).tempo.phase);
        battle.log(CombatEvent::Phase(who, phase_entered));
        if let Some(target) = target_of(battle, seat, None, battle.catalog[phase.opens_with].scope)
        {
            perform(battle, seat, phase.opens_with, target);
        }
    }
}

/// Gives a spell's cues: to its caster, and to the other side.
pub(super) fn announce_cast(battle: &mut Battle, caster: usize, target: usize) {
    if battle.sides.is_standing(caster) {
        react(battle, caster, Some(target), |cue| cue == Cue::Casts);
        cue_side(battle, Side::of(caster).other(), Some(caster), Cue::FoeCasts);
    }
}
