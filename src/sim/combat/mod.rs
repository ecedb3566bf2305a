//! Fighters, the rounds that they fight, and the delves that hold the rounds.

mod abilities;
mod act;
mod attack;
mod battle;
mod choice;
mod company;
mod damage;
mod defeat;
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
mod practice;
mod prospect;
mod resistance;
mod round;
mod rules;
mod scene;
mod sides;
mod situation;
mod stats;
mod style;
mod support;
mod tactic_sets;
mod tactician;
mod tactics;
mod targets;
mod tempo;
mod terms;
mod triggers;
mod usefulness;

pub use abilities::perform;
pub use act::{Act, Acts, Casting};
pub use attack::{resolve_bolts, resolve_strikes};
pub use battle::{Arena, Battle, FighterMut};
use bevy::prelude::{App, IntoScheduleConfigs};
pub use company::{Company, Member, wages};
pub use damage::{heal, hurt, inflict_critical};
pub use defeat::{Defeat, Injury, LastDefeat};
pub use delivery::deliver;
pub use delve::{Delve, Expedition, obstacle_check};
pub(crate) use delve::{DelveExit, abandon_delve};
pub use effects::{Active, Effects, Source};
pub use fight::{Fight, SeatFoes, stage_fight};
pub(crate) use fighter::FighterData;
pub use fighter::{COMPANY, Creature, Fighter, HERO, Hits, Roster, SEATS, Seat, Side, mend_hits};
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
pub use situation::Bar;
pub(crate) use stats::measure_hero;
pub use stats::{CombatStats, defence_skill};
pub use style::{Bearing, FightingStyle};
pub use tactic_sets::{LineId, LinesFollowed, MOST_SETS, TacticSet, TacticSets, Tie};
pub use tactics::Tactics;
pub(crate) use tactics::write_into_tactics;
pub use tempo::{Tempo, Winding};
pub use terms::{Term, Terms};
pub(crate) use usefulness::Usefulness;

use self::{
    act::anyone,
    choice::choose_acts,
    company::seat_company,
    delve::face_obstacle,
    effects::expire_effects,
    ending::close_round,
    fight::{enter_room, open_with_rules, roll_surprise},
    practice::{hold_lessons, learn_from_defending},
    round::{begin_next_round, begin_round, hold_fight},
    style::derive_style,
    support::cast_support,
    tactic_sets::{dress_for_room, has_gear_for_fights},
};
use crate::sim::{
    engine::{Deriving, Elapsing, Phase, Rebuild, Reckoning, Step, Turn},
    magic::{wake_runes, wears_runes},
};

pub(super) fn plugin(app: &mut App) {
    let round = (
        (begin_round, choose_acts).chain().in_set(Phase::Open),
        cast_support.run_if(anyone(Phase::Support)).in_set(Phase::Support),
        resolve_bolts.run_if(anyone(Phase::Bolts)).in_set(Phase::Bolts),
        resolve_balls.run_if(anyone(Phase::Balls)).in_set(Phase::Balls),
        resolve_strikes.run_if(anyone(Phase::Strikes)).in_set(Phase::Strikes),
        (learn_from_defending, hold_lessons, close_round).chain().in_set(Phase::Close),
    );
    let arrival = (enter_room, seat_company, dress_for_room.run_if(has_gear_for_fights)).chain();
    let fight = (arrival, roll_surprise, wake_runes.run_if(wears_runes), open_with_rules).chain();
    app.init_resource::<Roster>()
        .init_resource::<Round>()
        .init_resource::<Expedition>()
        .init_resource::<Orders>()
        .init_resource::<LinesFollowed>()
        .add_systems(Rebuild::Derive, derive_style.in_set(Deriving::Style))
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
