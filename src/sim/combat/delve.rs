//! A floor of a dungeon, room by room, with its loot at stake until the end.

use std::collections::BTreeMap;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Res, ResMut, Resource},
};
use serde::{Deserialize, Serialize};

use super::{COMPANY, Fight, Roster};
use crate::{
    content::{Aspect, Catalog, Dungeon, Grade, Id, Slot},
    rules::{Outcome, percent, raised},
    sim::{
        city::{Good, Haul, Mishaps, bank, dress},
        engine::Dice,
        journal::{Attempt, RollLog, Trial},
        plan::{Action, Plan, listed_length},
        skills::{Check, Lesson, ReadChecks, Rolls},
    },
};

/// One run through a floor.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delve {
    /// The dungeon that the floor is in.
    pub dungeon: Id<Dungeon>,
    /// The floor, counted from 0.
    pub depth: u16,
    /// The rooms behind the hero.
    pub room: u8,
    /// Found so far, and at stake until the delve ends.
    pub haul: Haul,
    /// `None` between fights.
    pub fight: Option<Fight>,
    /// Whether the way to this room has had its chance of an obstacle, and of a short cut.
    way_tested: bool,
    skipped: bool,
    /// The player has turned to something else, so the delve ends with this fight.
    pub leaving: bool,
    /// Practice that is at stake, as the haul is.
    #[serde(default)]
    pub lessons: Vec<Lesson>,
    /// What the hero wore before a set of tactics changed it.
    #[serde(default)]
    pub own_gear: Option<BTreeMap<Slot, Good>>,
}

impl Delve {
    /// At the door of a floor.
    pub fn new(dungeon: Id<Dungeon>, depth: u16) -> Self {
        Self {
            dungeon,
            depth,
            room: 0,
            haul: Haul::default(),
            fight: None,
            way_tested: false,
            skipped: false,
            leaving: false,
            lessons: Vec::new(),
            own_gear: None,
        }
    }

    pub(super) fn go_to_next_room(&mut self) {
        (self.room, self.way_tested, self.skipped) = (self.room + 1, false, false);
    }

    /// The obstacle that stands before the next room, if it has not been drawn already.
    pub(crate) fn draw_obstacle(&mut self, catalog: &Catalog, dice: &mut Dice) -> Option<usize> {
        let (tested, obstacles) =
            (std::mem::replace(&mut self.way_tested, true), &catalog[self.dungeon].obstacles);
        (!tested && !obstacles.is_empty() && dice.chance(catalog.rules.combat.obstacle_chance))
            .then(|| dice.below(obstacles.len()))
    }
}

/// The delve that is under way, if any.
#[derive(Clone, Debug, Default, Resource)]
pub struct Expedition(pub Option<Delve>);

impl Expedition {
    /// The fight under way, if any.
    #[inline]
    pub fn fight(&self) -> Option<&Fight> {
        self.0.as_ref()?.fight.as_ref()
    }

    /// The fight under way, to be changed.
    pub fn fight_mut(&mut self) -> Option<&mut Fight> {
        self.0.as_mut()?.fight.as_mut()
    }

    pub(crate) fn grade(&self, catalog: &Catalog) -> Grade {
        self.0
            .as_ref()
            .map_or_else(Grade::default, |delve| catalog.grade_at(delve.dungeon, delve.depth))
    }

    /// The roll that sees an ambush coming.
    pub fn ambush_check(&self, catalog: &Catalog) -> Check {
        Check::plain(catalog.rules.skills.wariness, self.grade(catalog))
    }

    pub(super) fn may_skip_rooms(&self, catalog: &Catalog) -> bool {
        self.0.as_ref().is_some_and(|delve| {
            !delve.skipped && delve.fight.is_none() && delve.room < last_room(catalog, delve)
        })
    }

    pub(super) fn skip_rooms(&mut self, catalog: &Catalog, rooms: u8) {
        let open = self.may_skip_rooms(catalog);
        if let Some(delve) = self.0.as_mut().filter(|_| open) {
            (delve.room, delve.skipped) =
                (delve.room.saturating_add(rooms).min(last_room(catalog, delve)), true);
        }
    }
}

fn last_room(catalog: &Catalog, delve: &Delve) -> u8 {
    catalog[delve.dungeon].floor(delve.depth).rooms.get()
}

/// Ends a delve: its loot is banked, and the plan counts it.
#[derive(SystemParam)]
pub(crate) struct DelveExit<'w, 's> {
    pub(super) expedition: ResMut<'w, Expedition>,
    plan: ResMut<'w, Plan>,
    pub(super) roster: Res<'w, Roster>,
    pub(super) commands: Commands<'w, 's>,
}

impl DelveExit<'_, '_> {
    /// Keeps its goods, and this percent of its gold. Its practice is kept only with all the gold.
    pub(super) fn leave(&mut self, share: u8) {
        if let Some(delve) = self.expedition.0.take() {
            self.commands.run_system_cached_with(
                bank,
                Haul { gold: percent(delve.haul.gold, share), ..delve.haul },
            );
            for lesson in delve.lessons.into_iter().filter(|_| share == 100) {
                self.commands.write_message(lesson);
            }
            if let Some(gear) = delve.own_gear {
                self.commands.run_system_cached_with(dress, gear);
            }
            self.roster.dismiss(COMPANY, &mut self.commands);
            if !delve.leaving {
                self.plan.count_repeat();
            }
        }
    }
}

/// Between rooms the hero walks out. In a fight they see it through first.
pub(crate) fn abandon_delve(mut exit: DelveExit) {
    let Some(delve) = &mut exit.expedition.0 else { return };
    delve.leaving = true;
    if delve.fight.is_none() {
        exit.leave(100);
    }
}

/// The roll that passes one of a dungeon's obstacles.
pub fn obstacle_check(catalog: &Catalog, dungeon: Id<Dungeon>, depth: u16, index: u8) -> Check {
    let obstacle = &catalog[dungeon].obstacles[usize::from(index)];
    Check {
        difficulty: obstacle.difficulty,
        ..Check::plain(obstacle.skill, catalog.grade_at(dungeon, depth))
    }
}

pub(super) fn face_obstacle(
    reads: ReadChecks,
    mut expedition: ResMut<Expedition>,
    mut rolls: Rolls,
    mut mishaps: Mishaps,
    mut log: ResMut<RollLog>,
) {
    let (Action::Obstacle(index), Some(delve)) = (mishaps.current.action, &mut expedition.0) else {
        return;
    };
    let (catalog, checks, now) = (reads.catalog(), reads.get(), reads.clock.now);
    let (obstacle, check) = (
        &catalog[delve.dungeon].obstacles[usize::from(index)],
        obstacle_check(catalog, delve.dungeon, delve.depth, index),
    );
    let maneuver = rolls.action(checks, check, listed_length(catalog, mishaps.current.action));
    let (outcome, consequence) =
        (maneuver.outcome, &catalog[obstacle.consequences].outcomes[maneuver.outcome]);
    let mut attempt = Attempt::new(now, Trial::Obstacle(delve.dungeon, index), maneuver);
    attempt.gold = raised(
        percent(catalog.gold(check.grade, obstacle.gold), consequence.reward),
        checks.aspects.of(Aspect::Plunder),
    );
    let find = obstacle.find.filter(|_| outcome == Outcome::AbsoluteSuccess);
    attempt.goods.extend(find.map(|item| (Good::plain(item), 1)));
    attempt.harm = mishaps.suffer((checks, now), &mut rolls, consequence, check.grade);
    delve.haul.add(attempt.gold, find);
    log.report(attempt);
}
