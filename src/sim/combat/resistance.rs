//! Balls, and whatever else is met with a Resistance Roll.

use super::{
    Act, Acts, Arena, Battle, Casting, CombatEvent, HERO, Line, Payload, Source, deliver,
    inflict_critical, prospect::reached, triggers::announce_cast,
};
use crate::{
    content::Catalog,
    rules::Resistance,
    sim::{engine::Phase, magic::Cast},
};

/// Each target of a ball, or of any resisted spell, rolls for itself.
pub fn resolve_balls(acts: Acts, arena: Arena) {
    let battle = &mut arena.open();
    for (seat, act) in acts.in_phase(Phase::Balls) {
        let (Act::Ball(Casting { cast, target, .. }), true) = (act, battle.may_act(seat)) else {
            continue;
        };
        let Some(aimed) = battle.retarget(seat, target) else { continue };
        let spell = &battle.catalog[cast.spell];
        battle.log(CombatEvent::Cast { by: battle.at(seat).who(), spell: cast.spell });
        for target in reached(spell, aimed) {
            if battle.sides.is_standing(target)
                && !battle.is_spared(target, battle.scene().immunity(spell, target))
            {
                hit_with_ball(battle, seat, target, cast);
            }
        }
        announce_cast(battle, seat, aimed);
    }
}

fn hit_with_ball(battle: &mut Battle, seat: usize, target: usize, cast: Cast) {
    let catalog = battle.catalog;
    let Resisted { share, margin, line } =
        roll_resistance(battle, target, Source::Spell(cast.spell), cast.level(catalog));
    battle.count_attack(seat, share > 0);
    if share == 0 {
        return;
    }
    deliver(
        battle,
        Payload::of_spell(catalog, battle.at(seat), cast).share(share).told_in(line),
        target,
    );
    if let Some(element) = catalog[cast.spell].element() {
        inflict_critical(
            battle,
            seat,
            target,
            (element, cast.might),
            i32::from(catalog.rules.resistance.critical_at) - margin,
        );
    }
}

pub(super) struct Resisted {
    /// The percent of the spell that gets through.
    pub share: u8,
    margin: i32,
    pub line: Line,
}

pub(super) fn roll_resistance(
    battle: &mut Battle,
    target: usize,
    source: Source,
    against: i32,
) -> Resisted {
    let (catalog, rules) = (battle.catalog, &battle.catalog.rules);
    let terms = battle.at(target).resistance_terms();
    let roll = battle.rolls.dice.roll(rules.open_ended);
    let margin = roll.total + terms.total() - against;
    let result = rules.resistance.result(margin);
    battle.round.resisted |= target == HERO;
    let line = battle.log(CombatEvent::Resist {
        who: battle.at(target).who(),
        source,
        roll,
        terms,
        against,
        result,
        damage: 0,
    });
    Resisted { share: share_after(catalog, result), margin, line }
}

/// The percent of thorns that gets through. With no roll they would fell a foe of any grade.
pub(super) fn resist_thorns(battle: &mut Battle, attacker: usize, bearer: usize) -> u8 {
    let rules = &battle.catalog.rules;
    let against = rules.resistance.spell_level(0, battle.at(bearer).resistance());
    let total = battle.rolls.dice.roll(rules.open_ended).total + battle.at(attacker).resistance();
    share_after(battle.catalog, rules.resistance.result(total - against))
}

fn share_after(catalog: &Catalog, result: Resistance) -> u8 {
    match result {
        Resistance::Full => 100,
        Resistance::Half => catalog.rules.combat.resisted_share,
        Resistance::Resisted => 0,
    }
}
