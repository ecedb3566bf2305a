//! Wards, healing, potions and help for friends, which come first in a round.

use bevy::prelude::Single;

use super::{
    Act, Acts, Arena, Battle, Casting, CombatEvent, HERO, Payload, Side, deliver, perform,
    triggers::announce_cast,
};
use crate::{
    content::Effect,
    sim::{
        city::Good,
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
            Act::Support(Casting { cast, target, .. }) => {
                battle.log(CombatEvent::Cast { by: battle.at(seat).who(), spell: cast.spell });
                let target =
                    Some(target).filter(|&at| battle.sides.is_standing(at)).unwrap_or(seat);
                deliver(battle, Payload::of_spell(battle.catalog, battle.at(seat), cast), target);
                if (seat, target) == (HERO, HERO) {
                    share_with_allies(battle, cast, room.reach);
                }
                announce_cast(battle, seat, target);
            }
            Act::Assist(ability, target) => perform(battle, seat, ability, target),
            Act::Consume(item) => {
                battle.log(CombatEvent::Consumed(battle.at(seat).who(), item));
                if seat != HERO {
                    deliver(
                        battle,
                        Payload::of_item(battle.catalog, battle.at(seat), Good::plain(item)),
                        seat,
                    );
                } else if let Some(good) = supplies.kit(battle.catalog).pack.plainest(item) {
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
    let mut left = if summons { 0 } else { reach };
    for ally in Side::Hero.seats().skip(1) {
        if left > 0 && battle.sides.is_standing(ally) {
            left -= 1;
            deliver(battle, Payload::of_spell(battle.catalog, battle.at(HERO), cast), ally);
        }
    }
}
