//! Using an ability: its price, its wind-up and its way to each target.

use super::{
    Battle, CombatEvent, HERO, Payload, Side, Source, Winding, attack::swing, deliver,
    resistance::roll_resistance, targets::in_scope, triggers::react,
};
use crate::{
    content::{Ability, Cue, Delivery, Id, Move, Scope, WindUp},
    rules::percent,
    sim::skills::Lesson,
};

/// Takes the stacks that it spends, and starts its rest.
pub(super) fn pay_for_ability(battle: &mut Battle, seat: usize, id: Id<Ability>) {
    let (catalog, ability, round) = (battle.catalog, &battle.catalog[id], battle.scene().round());
    let fighter = &mut battle.sides[seat];
    if let Some((status, price)) = ability.spends {
        fighter.effects.take_stacks(catalog, status, price);
    }
    if ability.rests > 0 {
        fighter.tempo.rest(Move::Do(id), round.saturating_add(1 + u16::from(ability.rests)));
    }
}

/// Shows what is coming. It is let go in the next round, after the hero's side has acted.
pub(super) fn wind_up(battle: &mut Battle, seat: usize, ability: Id<Ability>, target: usize) {
    let breaks_after = match battle.catalog[ability].wind_up {
        Some(WindUp::Breaks(share)) => Some(percent(battle.at(seat).hits.max().into(), share)),
        _ => None,
    };
    battle.sides[seat].tempo.winding = Some(Winding { ability, target, breaks_after });
    note_seen(battle, seat, ability);
    battle.log(CombatEvent::WindsUp { by: battle.at(seat).who(), ability });
}

/// Lets go of whatever is still wound up.
pub(super) fn release(battle: &mut Battle, seat: usize) {
    if let Some(Winding { ability, target, .. }) = battle.sides[seat].tempo.winding.take() {
        perform(battle, seat, ability, target);
    }
}

/// Breaks a wind-up, unless it is steady.
pub(super) fn interrupt(battle: &mut Battle, seat: usize) {
    let Some(Winding { ability, breaks_after: Some(_), .. }) = battle.at(seat).tempo.winding else {
        return;
    };
    battle.sides[seat].tempo.winding = None;
    battle.log(CombatEvent::Broken { by: battle.at(seat).who(), ability });
    react(battle, seat, None, |cue| cue == Cue::Broken);
}

/// Counts damage towards breaking a wind-up.
pub(super) fn shake(battle: &mut Battle, seat: usize, damage: u64) {
    if battle.at(seat).tempo.winding.is_some()
        && let Some(Winding { breaks_after: Some(left), .. }) =
            &mut battle.sides[seat].tempo.winding
    {
        *left = left.saturating_sub(damage);
        if *left == 0 {
            interrupt(battle, seat);
        }
    }
}

/// Does what an ability does, at once and with no price. `aimed` is the seat that a single one goes to.
pub fn perform(battle: &mut Battle, seat: usize, id: Id<Ability>, aimed: usize) {
    let (catalog, ability) = (battle.catalog, &battle.catalog[id]);
    note_seen(battle, seat, id);
    if !ability.quiet {
        battle.log(CombatEvent::Performed { by: battle.at(seat).who(), ability: id });
    }
    if let Some(skill) = ability.skill.filter(|_| seat == HERO) {
        battle.rolls.learn(Lesson::of_round(catalog, skill, battle.grade()));
    }
    let aimed = match (ability.scope, ability.delivery) {
        (Scope::Foe, Delivery::Blow(_)) => battle.scene().within_reach(seat, aimed),
        (Scope::Foe, _) => battle.retarget(seat, aimed),
        _ => Some(aimed),
    };
    let payload = Payload::of_ability(catalog, battle.at(seat), id);
    for target in aimed.into_iter().flat_map(|aimed| in_scope(ability.scope, seat, aimed)) {
        // One who falls may still call for help with their last breath.
        if target == seat || battle.sides.is_standing(target) {
            carry(battle, id, payload, target);
        }
    }
    deliver(battle, Payload { effects: &ability.own, ..payload }, seat);
}

fn carry(battle: &mut Battle, id: Id<Ability>, payload: Payload, target: usize) {
    let (seat, unbraced) = (payload.maker, battle.scene().past_brace(id, target));
    let payload = payload.share(unbraced);
    let landed = match battle.catalog[id].delivery {
        Delivery::Sure => payload,
        Delivery::Blow(_) if !battle.scene().reaches(seat, target) => return,
        Delivery::Blow(power) => {
            let power = percent(power.into(), unbraced) as u16;
            payload.share(swing(battle, seat, target, Some((id, power))))
        }
        Delivery::Resisted => {
            let against = battle.scene().force_of(seat, id);
            let resisted = roll_resistance(battle, target, Source::Ability(id), against);
            payload.share(resisted.share).told_in(resisted.line)
        }
    };
    if landed.share > 0 {
        deliver(battle, landed, target);
    }
}

fn note_seen(battle: &mut Battle, seat: usize, ability: Id<Ability>) {
    if let Some(fight) = battle.expedition.fight_mut().filter(|_| Side::of(seat) == Side::Foes) {
        fight.seen.insert(ability);
    }
}
