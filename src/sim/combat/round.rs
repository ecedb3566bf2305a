//! The pace of rounds, and how each opens: with triggers and lingering effects.

use bevy::prelude::{Query, Res, ResMut, Resource};

use super::{
    Active, Arena, Effects, HERO, Line, Reason, SEATS, damage::log_healing, heal, hurt,
    triggers::react,
};
use crate::{
    content::{Content, Cue, Effect, Move},
    sim::{
        engine::Clock,
        plan::{Action, CurrentAction},
    },
};

/// The player's say in a fight.
#[derive(Clone, Debug, Default, Resource)]
pub struct Orders {
    /// The player's move for the coming round.
    pub overrule: Option<Move>,
    /// Each round waits for the player. It is not saved: nothing waits on an absent player.
    pub turn_by_turn: bool,
}

pub(super) fn begin_next_round(
    mut current: ResMut<CurrentAction>,
    clock: Res<Clock>,
    orders: Res<Orders>,
    content: Res<Content>,
) {
    if current.is_over(clock.now) {
        *current = CurrentAction {
            held: orders.turn_by_turn,
            ..CurrentAction::new(Action::Round, clock.now, content.round())
        };
    }
}

/// While the player holds a round, nothing in the fight moves on.
pub(super) fn hold_fight(
    clock: Res<Clock>,
    mut current: ResMut<CurrentAction>,
    fighters: Query<&mut Effects>,
) {
    current.began += clock.elapsed;
    current.ends += clock.elapsed;
    for mut effects in fighters {
        effects.postpone(clock.elapsed);
    }
}

/// Wounds bleed and regeneration mends.
pub(super) fn begin_round(arena: Arena) {
    let battle = &mut arena.open();
    let mended = battle.round.mended;
    battle.round.reset(battle.now);
    battle.round.is_open = true;
    log_healing(battle, HERO, Reason::Mending, mended);
    // Only these are counted, since a wound may end a sleep and so shift the effects after it.
    let lingers = |held: &&Active| matches!(held.effect, Effect::Wound(..) | Effect::Regenerate(_));
    for seat in 0..SEATS {
        if !battle.sides.is_standing(seat) {
            continue;
        }
        for rule in battle.rules_of(seat) {
            rule.as_round_opens(battle, seat);
        }
        react(battle, seat, None, |cue| cue == Cue::Round);
        let mut index = 0;
        while let Some(&Active { source, effect, amount, .. }) =
            battle.at(seat).effects.iter().filter(lingers).nth(index)
        {
            match effect {
                Effect::Wound(element, _) => {
                    _ = hurt(
                        battle,
                        None,
                        seat,
                        (element, amount),
                        Line::New(Reason::Effect(source)),
                    )
                }
                _ => heal(battle, seat, amount, source),
            }
            index += 1;
        }
    }
}
