//! The character sheet: what a roll or a price may depend on, and work does not use up.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Query, Res, Single},
};

use super::{AspectData, Aspects, RecordData, Requirements};
use crate::{
    content::{Catalog, Content},
    rules::Millis,
    sim::{
        city::Equipment,
        engine::{Clock, Sky},
        skills::{Checks, SkillData, Skills, StudyData, StudyLookup, Tuition},
    },
};

pub(crate) type SheetData<'a> =
    (SkillData<'a>, AspectData<'a>, RecordData<'a>, (&'a Equipment, &'a Tuition));

/// For rules that look at several parts of a character.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    /// The content and rules in play.
    pub catalog: &'a Catalog,
    /// The game clock's time.
    pub now: Millis,
    /// Ranks, and what follows from them.
    pub skills: Skills<'a>,
    /// The sums of gear, perks, medals and effects.
    pub aspects: Aspects<'a>,
    /// The hour and the weather.
    pub sky: Sky<'a>,
    /// Judges whether a requirement is met.
    pub requirements: Requirements<'a>,
    /// What is worn.
    pub equipment: &'a Equipment,
    /// Discounts on the DP price of lists.
    pub tuition: &'a Tuition,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(
        catalog: &'a Catalog,
        clock: &Clock,
        studies: &'a dyn StudyLookup,
        (skills, aspects, record, (equipment, tuition)): SheetData<'a>,
    ) -> Self {
        let (skills, aspects) = (Skills::new(catalog, studies, skills), Aspects::from(aspects));
        let requirements = Requirements::new(skills, record);
        let sky = Sky::new(catalog, clock, requirements.floors_cleared, aspects.effects);
        Self { catalog, now: clock.now, skills, aspects, sky, requirements, equipment, tuition }
    }

    /// The bonuses and odds of skill rolls, under the present sky.
    pub fn checks(&self) -> Checks<'a> {
        Checks { skills: self.skills, aspects: self.aspects, sky: Some(self.sky) }
    }
}

/// Reads the hero's [`Sheet`].
#[derive(SystemParam)]
pub struct ReadSheet<'w, 's> {
    content: Res<'w, Content>,
    clock: Res<'w, Clock>,
    hero: Single<'w, 's, SheetData<'static>>,
    studies: Query<'w, 's, StudyData<'static>>,
}

impl ReadSheet<'_, '_> {
    /// Borrows the view for this run of the system.
    pub fn get(&self) -> Sheet<'_> {
        Sheet::new(&self.content, &self.clock, &self.studies, *self.hero)
    }
}
