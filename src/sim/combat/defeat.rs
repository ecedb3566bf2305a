//! The account of a fight that was lost.

use bevy::prelude::{Component, Query, Res, ResMut, Single};
use serde::{Deserialize, Serialize};

use super::{Expedition, Fight, HERO, Hits, Round, Seat, Side, Source};
use crate::{
    content::{Content, Dungeon, Id, Monster},
    rules::percent,
    sim::journal::Tally,
};

/// Why a fight was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defeat {
    /// Where it was fought.
    pub dungeon: Id<Dungeon>,
    /// The floor, counted from 0.
    pub depth: u16,
    /// The room of that floor.
    pub room: u8,
    /// The monsters that were fought.
    pub foes: Vec<Id<Monster>>,
    /// The fight's counts as it ended.
    pub fight: Fight,
    /// What the defeat cost.
    pub gold_lost: u64,
    /// The hero did not fall, but got away from a boss.
    #[serde(default)]
    pub fled: bool,
    /// The percent of their hits that the foes had left, not counting those who were called in.
    #[serde(default)]
    pub foes_left: u8,
}

/// All that one cause took from the hero in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Injury {
    /// Who did it. None for a wound that bled, or the hero's own doing.
    pub by: Option<Id<Monster>>,
    /// What did it. None for a plain blow.
    pub source: Option<Source>,
    /// The damage.
    pub hits: u32,
}

/// Kept until the player dismisses it.
#[derive(Clone, Debug, Default, Component)]
pub struct LastDefeat(pub Option<Defeat>);

/// A flight counts only from a boss, since tactics flee lesser fights as a matter of course.
pub(super) fn record_defeat(
    content: Res<Content>,
    expedition: Res<Expedition>,
    round: Res<Round>,
    fighters: Query<(&Seat, &Hits)>,
    mut last: Single<&mut LastDefeat>,
    mut tally: ResMut<Tally>,
) {
    let Some((delve, fight)) = expedition.0.as_ref().zip(expedition.fight()) else { return };
    let fled = fighters.iter().any(|(seat, hits)| seat.index == HERO && !hits.is_empty());
    let mut foes: Vec<_> = fighters
        .iter()
        .filter(|(seat, _)| Side::of(seat.index) == Side::Foes)
        .filter_map(|(seat, hits)| Some((seat.index, seat.creature?, hits)))
        .collect();
    foes.sort_by_key(|&(seat, ..)| seat);
    let first = foes.iter().filter(|(_, creature, _)| !creature.summoned);
    let (left, most) = first.fold((0, 0), |(left, most), (.., hits)| {
        (left + u64::from(hits.current()), most + u64::from(hits.max()))
    });
    let foes_left = (left * 100).div_ceil(u64::max(most, 1));
    tally.foes_left += foes_left;
    if fled && !foes.iter().any(|(_, creature, _)| content[creature.monster].boss) {
        return;
    }
    let kept = match fled {
        true if round.escaped => 100,
        true => content.rules.combat.fleeing_share,
        false => 0,
    };
    last.0 = Some(Defeat {
        dungeon: delve.dungeon,
        depth: delve.depth,
        room: delve.room,
        foes: foes.iter().map(|(_, creature, _)| creature.monster).collect(),
        fight: fight.clone(),
        gold_lost: delve.haul.gold.saturating_sub(percent(delve.haul.gold, kept)),
        fled,
        foes_left: foes_left as u8,
    });
}
