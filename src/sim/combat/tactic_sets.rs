//! Named lines of tactics, with gear, for one dungeon, floor or foe.

use bevy::prelude::{Component, Deref, Query, Res, ResMut, Resource, Single};
use serde::{Deserialize, Serialize};

use super::{COMPANY, Delve, Expedition, Seat, Side};
use crate::{
    content::{Dungeon, Id, MOST_TACTICS, Monster, Tactic},
    sim::city::{Loadouts, Wardrobe},
};

/// The most sets that a hero can keep.
pub const MOST_SETS: usize = 16;

/// Where it applies, its lines are tried before the everyday ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TacticSet {
    /// As the player typed it.
    pub name: String,
    /// Where it applies.
    pub tie: Tie,
    /// Tried in order.
    pub lines: Vec<Tactic>,
    /// The loadout that is worn for its fights, and taken off after them.
    pub loadout: Option<u8>,
}

/// What a set is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tie {
    /// Every floor of a dungeon.
    Dungeon(Id<Dungeon>),
    /// One floor, counted from 0, and so the steps of the plan that delve it.
    Floor(Id<Dungeon>, u16),
    /// Every fight that this monster is in.
    Monster(Id<Monster>),
}

impl Tie {
    /// Whether it covers a fight on this floor, with these foes.
    pub fn covers(
        self,
        (dungeon, depth): (Id<Dungeon>, u16),
        mut foes: impl Iterator<Item = Id<Monster>>,
    ) -> bool {
        match self {
            Self::Dungeon(tied) => tied == dungeon,
            Self::Floor(tied, at) => (tied, at) == (dungeon, depth),
            Self::Monster(tied) => foes.any(|foe| foe == tied),
        }
    }
}

/// The hero's sets. Where several apply, the earlier comes first.
#[derive(Clone, Debug, Default, Component, Deref)]
pub struct TacticSets(pub Vec<TacticSet>);

impl TacticSets {
    /// Those that apply to a fight, each with its place.
    pub fn in_force<'a>(
        &'a self,
        delve: &Delve,
        seats: impl Iterator<Item = &'a Seat> + Clone,
    ) -> impl Iterator<Item = (usize, &'a TacticSet)> {
        let foes = seats.filter(|seat| Side::of(seat.index) == Side::Foes);
        let (foes, floor) =
            (foes.filter_map(|seat| Some(seat.creature?.monster)), (delve.dungeon, delve.depth));
        self.iter().enumerate().filter(move |(_, set)| set.tie.covers(floor, foes.clone()))
    }
}

/// One line of the hero's tactics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId {
    /// The place of its set. None for the everyday tactics.
    pub set: Option<usize>,
    /// Its place among their lines.
    pub line: usize,
}

impl LineId {
    /// A line of the hireling at this place in the company. Theirs are counted after the sets.
    pub fn of_member(place: usize, line: usize) -> Self {
        Self { set: Some(MOST_SETS + place), line }
    }
}

/// How often each of the hero's lines has been followed. It is for forecasts, and is not saved.
#[derive(Clone, Copy, Debug, Default, Resource)]
pub struct LinesFollowed([[u32; MOST_TACTICS]; 1 + MOST_SETS + COMPANY.end - COMPANY.start]);

impl LinesFollowed {
    /// The count for one line.
    pub fn of(&self, LineId { set, line }: LineId) -> u32 {
        let lines = self.0.get(set.map_or(0, |set| set + 1));
        lines.and_then(|lines| lines.get(line)).copied().unwrap_or(0)
    }

    pub(super) fn count(&mut self, LineId { set, line }: LineId) {
        let lines = self.0.get_mut(set.map_or(0, |set| set + 1));
        if let Some(count) = lines.and_then(|lines| lines.get_mut(line)) {
            *count = count.saturating_add(1);
        }
    }
}

/// A run condition.
pub(super) fn has_gear_for_fights(sets: Single<&TacticSets>, expedition: Res<Expedition>) -> bool {
    sets.iter().any(|set| set.loadout.is_some())
        || expedition.0.as_ref().is_some_and(|delve| delve.own_gear.is_some())
}

/// Puts on the gear of the first set that has any for this room, or else the hero's own again.
pub(super) fn dress_for_room(
    hero: Single<(&TacticSets, &Loadouts)>,
    seats: Query<&Seat>,
    mut expedition: ResMut<Expedition>,
    mut wardrobe: Wardrobe,
) {
    let ((sets, loadouts), Some(delve)) = (*hero, &mut expedition.0) else { return };
    let seats: Vec<_> = seats.iter().collect();
    let wanted =
        sets.in_force(delve, seats.into_iter()).find_map(|(_, set)| loadouts.get(&set.loadout?));
    if let Some(loadout) = wanted {
        delve.own_gear.get_or_insert_with(|| wardrobe.worn().clone());
        wardrobe.dress(loadout);
    } else if let Some(own) = delve.own_gear.take() {
        wardrobe.dress(&own);
    }
}
