//! How the hero stands to what is asked of them, and the districts and medals that this earns.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Single, World},
};

use super::{
    Attainments, Deeds, FloorsCleared, HeistsPulled, Medals, OpenDistricts, Stats, TasksDone,
};
use crate::{
    content::{District, Dungeon, Grade, Id, Requirement, Task},
    sim::{
        engine::{Refusal, Verdict, hero_mut, require},
        journal::Event,
        skills::{ReadSkills, Skills},
    },
};

pub(crate) type RecordData<'a> = (
    &'a Stats,
    &'a Deeds,
    &'a TasksDone,
    &'a HeistsPulled,
    &'a FloorsCleared,
    &'a Attainments,
    &'a OpenDistricts,
);

/// Judges requirements.
#[derive(Clone, Copy)]
pub struct Requirements<'a> {
    skills: Skills<'a>,
    stats: &'a Stats,
    /// Lifetime counts of what has been done.
    pub deeds: &'a Deeds,
    /// The tasks that have succeeded at least once.
    pub tasks_done: &'a TasksDone,
    /// The heists that have been seen through.
    pub heists_pulled: &'a HeistsPulled,
    /// How many floors of each dungeon have been cleared.
    pub floors_cleared: &'a FloorsCleared,
    attainments: &'a Attainments,
    districts: &'a OpenDistricts,
}

impl<'a> Requirements<'a> {
    pub(crate) fn new(skills: Skills<'a>, record: RecordData<'a>) -> Self {
        let (stats, deeds, tasks_done, heists_pulled, floors_cleared, attainments, districts) =
            record;
        Self {
            skills,
            stats,
            deeds,
            tasks_done,
            heists_pulled,
            floors_cleared,
            attainments,
            districts,
        }
    }

    /// How far the hero has come towards a requirement, and how far it asks.
    pub fn progress(&self, need: Requirement) -> (u64, u64) {
        let (skills, small) = (self.skills, |has: u16, wanted: u16| (has.into(), wanted.into()));
        match need {
            Requirement::Level(level) => small(skills.career.level, level),
            Requirement::Ranks(skill, ranks) => small(skills.ranks(skill), ranks),
            Requirement::Skills(count, ranks) => {
                let held =
                    skills.catalog.skills.ids().filter(|&skill| skills.ranks(skill) >= ranks);
                small(held.count() as u16, count)
            }
            Requirement::Licensed(list, number) => small(skills.licence(list).number, number),
            Requirement::Stat(value) => {
                (self.stats.highest().max(0).unsigned_abs(), value.max(0).unsigned_abs())
            }
            Requirement::Done(task) => (self.tasks_done.contains(&task).into(), 1),
            Requirement::Pulled(heist) => (self.heists_pulled.contains(&heist).into(), 1),
            Requirement::Cleared(dungeon, floors) => small(self.floors_cleared.of(dungeon), floors),
            Requirement::Tally(deed, count) => (self.deeds.count(deed), count),
            vouched => (self.attainments.contains(&vouched).into(), 1),
        }
    }

    /// Fails with the first requirement that is not met.
    pub fn meets(&self, needs: &[Requirement]) -> Verdict {
        needs.iter().try_for_each(|&need| {
            let (has, wanted) = self.progress(need);
            require(has >= wanted, Refusal::Needs(need))
        })
    }

    /// A district that has once opened stays open; any other is judged by its needs.
    pub fn may_enter(&self, district: Id<District>) -> Verdict {
        if self.districts.contains(&district) {
            Ok(())
        } else {
            self.meets(&self.skills.catalog[district].needs)
        }
    }

    /// Whether the task is open to the hero, supplies apart.
    pub fn is_open(&self, task: Id<Task>, grade: Grade) -> Verdict {
        let catalog = self.skills.catalog;
        let (task, needed) = (&catalog[task], catalog[grade].opens_at);
        self.may_enter(task.district)?;
        self.meets(&task.needs)?;
        require(self.skills.ranks(task.skill) >= needed, Refusal::Ranks(task.skill, needed))
    }

    pub(crate) fn may_delve(&self, dungeon: Id<Dungeon>, depth: u16) -> Verdict {
        self.meets(&self.skills.catalog[dungeon].needs)
            .and(self.meets(&[Requirement::Cleared(dungeon, depth)]))
    }
}

/// Reads the hero's ranks and record, for [`Requirements`].
#[derive(SystemParam)]
pub struct ReadRequirements<'w, 's> {
    skills: ReadSkills<'w, 's>,
    record: Single<'w, 's, RecordData<'static>>,
}

impl ReadRequirements<'_, '_> {
    /// Borrows the view for this run of the system.
    pub fn get(&self) -> Requirements<'_> {
        Requirements::new(self.skills.get(), *self.record)
    }
}

pub(super) fn open_districts(requirements: ReadRequirements, mut commands: Commands) {
    let hero = requirements.get();
    for district in hero.skills.catalog.districts.ids() {
        if !hero.districts.contains(&district) && hero.may_enter(district).is_ok() {
            commands.queue(move |world: &mut World| {
                _ = hero_mut::<OpenDistricts>(world).insert(district)
            });
            commands.queue(Event::Opened(district));
        }
    }
}

pub(super) fn award_medals(
    requirements: ReadRequirements,
    mut medals: Single<&mut Medals>,
    mut commands: Commands,
) {
    let hero = requirements.get();
    for (id, medal) in hero.skills.catalog.medals.iter() {
        if !medals.contains(&id) && hero.meets(&medal.needs).is_ok() {
            medals.insert(id);
            commands.queue(Event::Medal(id));
        }
    }
}
