//! Fighters, the rounds that they fight, and the delves that hold the rounds.

mod act;
mod attack;
mod battle;
mod damage;
mod delivery;
mod delve;
mod effects;
mod ending;
mod fight;
mod fighter;
mod intents;
mod log;
mod loot;
mod payload;
mod prospect;
mod resistance;
mod round;
mod rules;
mod scene;
mod sides;
mod stats;
mod support;
mod tactician;
mod tactics;
mod terms;
mod usefulness;

pub use act::{Act, Acts, Casting};
pub use attack::{resolve_bolts, resolve_strikes};
pub use battle::{Arena, Battle, FighterMut};
use bevy::prelude::{App, IntoScheduleConfigs};
pub use damage::{heal, hurt, inflict_critical};
pub use delivery::deliver;
pub use delve::{Delve, Expedition, obstacle_check};
pub(crate) use delve::{DelveExit, abandon_delve};
pub use effects::{Active, Effects, Source};
pub use ending::{Defeat, LastDefeat};
pub use fight::{Fight, SeatFoes, stage_fight};
pub(crate) use fighter::FighterData;
pub use fighter::{Creature, Fighter, HERO, Hits, Roster, SEATS, Seat, Side, mend_hits};
pub use intents::CombatIntent;
pub use log::{CombatEvent, Line, Reason, Round, Who};
pub use loot::Bestiary;
pub use payload::{Dose, Payload, spell_duration};
pub use prospect::{Immunity, Prospect, Prospects};
pub use resistance::resolve_balls;
pub use round::Orders;
pub use rules::{FightRule, FightRules, LandedBlow};
pub use scene::Scene;
pub use sides::{AsFighter, Sides};
pub(crate) use stats::measure_hero;
pub use stats::{CombatStats, defence_skill};
pub(crate) use tactics::write_into_tactics;
pub use tactics::{MOST_TACTICS, Tactics};
pub use terms::{Term, Terms};
pub(crate) use usefulness::Usefulness;

use self::{
    act::anyone,
    delve::face_obstacle,
    effects::expire_effects,
    ending::{close_round, learn_from_defending},
    fight::{enter_room, open_with_rules, roll_surprise},
    round::{begin_next_round, begin_round, choose_acts, hold_fight},
    support::cast_support,
};
use crate::sim::{
    engine::{Elapsing, Phase, Reckoning, Step, Turn},
    magic::{wake_runes, wears_runes},
};

pub(super) fn plugin(app: &mut App) {
    let round = (
        (begin_round, choose_acts).chain().in_set(Phase::Open),
        cast_support.run_if(anyone(Phase::Support)).in_set(Phase::Support),
        resolve_bolts.run_if(anyone(Phase::Bolts)).in_set(Phase::Bolts),
        resolve_balls.run_if(anyone(Phase::Balls)).in_set(Phase::Balls),
        resolve_strikes.run_if(anyone(Phase::Strikes)).in_set(Phase::Strikes),
        (learn_from_defending, close_round).chain().in_set(Phase::Close),
    );
    let fight =
        (enter_room, roll_surprise, wake_runes.run_if(wears_runes), open_with_rules).chain();
    app.init_resource::<Roster>()
        .init_resource::<Round>()
        .init_resource::<Expedition>()
        .init_resource::<Orders>()
        .add_systems(Step::Elapse, mend_hits.in_set(Elapsing::Recover))
        .add_systems(Step::Hold, hold_fight.in_set(Turn::Core))
        .add_systems(Step::Obstacle, face_obstacle.in_set(Turn::Core))
        .add_systems(Step::Room, fight.in_set(Turn::Core))
        .add_systems(Step::Round, round)
        .add_systems(
            Step::Reckon,
            (expire_effects.in_set(Reckoning::Tally), measure_hero.in_set(Reckoning::Measure)),
        )
        .add_systems(Step::FightOn, begin_next_round.in_set(Turn::Core));
}
