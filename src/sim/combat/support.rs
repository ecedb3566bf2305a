//! Wards, healing and potions, which come first in a round.

use bevy::prelude::Single;

use super::{Act, Acts, Arena, Battle, Casting, CombatEvent, HERO, Payload, Side, deliver};
use crate::{
    content::Effect,
    sim::{
        engine::Phase,
        magic::{Cast, SpellRoom, Supplies, consume},
    },
};

pub(super) fn cast_support(
    acts: Acts,
    arena: Arena,
    room: Single<&SpellRoom>,
    mut supplies: Supplies,
) {
    let battle = &mut arena.open();
    for (seat, act) in acts.in_phase(Phase::Support) {
        match act {
            _ if !battle.may_act(seat) => {}
            Act::Support(Casting { cast, .. }) => {
                battle.log(CombatEvent::Cast { by: battle.at(seat).who(), spell: cast.spell });
                deliver(battle, Payload::of_spell(battle.catalog, battle.at(seat), cast), seat);
                if seat == HERO {
                    share_with_allies(battle, cast, room.reach);
                }
            }
            Act::Consume(item) => {
                battle.log(CombatEvent::Consumed(item));
                if let Some(good) = supplies.kit(battle.catalog).pack.plainest(item) {
                    consume(battle, &mut supplies, good);
                }
            }
            _ => {}
        }
    }
}

fn share_with_allies(battle: &mut Battle, cast: Cast, reach: usize) {
    let summons =
        battle.catalog[cast.spell].effects.iter().any(|effect| matches!(effect, Effect::Summon(_)));
    for ally in Side::Hero.seats().skip(1).take(if summons { 0 } else { reach }) {
        if battle.sides.get(ally).is_some() {
            deliver(battle, Payload::of_spell(battle.catalog, battle.at(HERO), cast), ally);
        }
    }
}
