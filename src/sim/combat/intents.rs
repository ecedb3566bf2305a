//! What the player can ask of a fight.

use bevy::prelude::{In, ResMut, World};

use super::{LastDefeat, MOST_TACTICS, Orders, Tactics};
use crate::{
    content::{Move, Tactic},
    sim::{
        Hero,
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        plan::{Action, CurrentAction},
    },
};

/// An intent about how the hero fights.
#[derive(Clone, Debug, PartialEq)]
pub enum CombatIntent {
    /// Replaces the tactics, which are tried in order.
    SetTactics(Vec<Tactic>),
    /// Overrules the tactics for one round. With no move, lets them play a held round.
    Order(Option<Move>),
    /// Whether each round waits for the player's order.
    TurnByTurn(bool),
    /// Clears the [`LastDefeat`] once it has been read.
    DismissDefeat,
}

impl Intent for CombatIntent {
    fn check(&self, hero: &Hero) -> Verdict {
        match *self {
            Self::SetTactics(ref tactics) => {
                require(tactics.len() <= MOST_TACTICS, Refusal::Limit(MOST_TACTICS))
            }
            Self::Order(order) => {
                require(hero.fight().is_some(), Refusal::NeedsFoe)?;
                match order {
                    Some(Move::Cast(spell)) => hero.spellbook().may_cast(spell),
                    Some(Move::Use(item)) => hero.kit().has_ready(item),
                    _ => Ok(()),
                }
            }
            Self::TurnByTurn(_) | Self::DismissDefeat => Ok(()),
        }
    }

    fn carry_out(self, world: &mut World) {
        match self {
            Self::SetTactics(tactics) => hero_mut::<Tactics>(world).0 = tactics,
            Self::Order(order) => run_once(world, give_order, order),
            Self::TurnByTurn(wanted) => run_once(world, go_turn_by_turn, wanted),
            Self::DismissDefeat => hero_mut::<LastDefeat>(world).0 = None,
        }
    }
}

fn give_order(
    In(order): In<Option<Move>>,
    mut orders: ResMut<Orders>,
    mut current: ResMut<CurrentAction>,
) {
    (orders.overrule, current.held) = (order, false);
}

fn go_turn_by_turn(
    In(wanted): In<bool>,
    mut orders: ResMut<Orders>,
    mut current: ResMut<CurrentAction>,
) {
    orders.turn_by_turn = wanted;
    current.held = wanted && current.action == Action::Round;
}
