//! What is added to a skill's roll, term by term.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Query, Res, Single},
};

use super::{Lesson, SkillData, Skills, StudyData};
use crate::{
    content::{Aspect, Catalog, Content, Grade, Id, Skill},
    rules::{Difficulty, ManeuverOdds, eased},
    sim::{
        character::{AspectData, Aspects, FloorsCleared, Origin},
        engine::{Clock, Sky, sum_of},
    },
};

/// A maneuver that is about to be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// Whose bonus is added.
    pub skill: Id<Skill>,
    /// Sets the challenge that is taken off.
    pub grade: Grade,
    /// Adds to the roll, or takes from it.
    pub difficulty: Difficulty,
    /// Whether the hour and the weather count.
    pub setting: Setting,
}

/// Which of the hour and the weather bear on a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Neither counts.
    Sheltered,
    /// Only the hour counts.
    Indoors,
    /// Both count.
    Outdoors,
}

impl Setting {
    /// For work in the city, which is never sheltered from the hour.
    pub fn in_city(outdoors: bool) -> Self {
        if outdoors { Self::Outdoors } else { Self::Indoors }
    }
}

impl Check {
    /// A Medium maneuver that neither hour nor weather touches.
    pub fn plain(skill: Id<Skill>, grade: Grade) -> Self {
        Self { skill, grade, difficulty: Difficulty::Medium, setting: Setting::Sheltered }
    }
}

/// The one source of a skill's bonus, of a check's modifier and odds, and of their terms.
#[derive(Clone, Copy)]
pub struct Checks<'a> {
    /// Ranks, and what follows from them.
    pub skills: Skills<'a>,
    /// The sums of gear, perks, medals and effects.
    pub aspects: Aspects<'a>,
    /// None in a fight, where every check is sheltered.
    pub sky: Option<Sky<'a>>,
}

impl<'a> Checks<'a> {
    /// Checks that take no account of the hour or the weather.
    pub fn sheltered(skills: Skills<'a>, aspects: Aspects<'a>) -> Self {
        Self { skills, aspects, sky: None }
    }

    pub(crate) fn aspects_of(&self, skill: Id<Skill>) -> [Aspect; 2] {
        [Aspect::Skill(skill), Aspect::Category(self.skills.catalog[skill].category)]
    }

    pub(crate) fn each_skill_term(&self, skill: Id<Skill>, term: &mut impl FnMut(Origin, i32)) {
        let (skills, rules) = (self.skills, &self.skills.catalog.rules);
        term(Origin::Ranks(skill), rules.rank_bands.bonus(skills.ranks(skill)));
        for &stat in &skills.catalog[skill].stats {
            term(Origin::Stat(stat), skills.stat_bonus(stat));
        }
        term(Origin::Profession, rules.development.affinities[skills.affinity(skill)].bonus.into());
        term(
            Origin::Modifiers,
            self.aspects_of(skill).map(|aspect| self.aspects.of(aspect)).iter().sum(),
        );
    }

    pub(crate) fn each_term(&self, check: Check, term: &mut impl FnMut(Origin, i32)) {
        let (catalog, aspects) = (self.skills.catalog, self.aspects_of(check.skill));
        self.each_skill_term(check.skill, term);
        if let Some(sky) = self.sky.filter(|_| check.setting != Setting::Sheltered) {
            term(Origin::Night, sky.calendar.by_night(&aspects));
            if check.setting == Setting::Outdoors {
                let weather = sky.weather();
                let amount = sum_of(&catalog[weather].modifiers, &aspects);
                let penalty =
                    eased(amount.min(0).unsigned_abs().into(), self.aspects.of(Aspect::Shelter));
                term(Origin::Weather(weather), amount.max(0) - penalty as i32);
            }
        }
        term(Origin::Challenge, -catalog.challenge(check.grade, catalog[check.skill].stats.len()));
        term(
            Origin::Difficulty(check.difficulty),
            catalog.rules.maneuver.modifier(check.difficulty),
        );
    }

    /// What the skill adds to a roll, before grade, difficulty and sky.
    pub fn skill_bonus(&self, skill: Id<Skill>) -> i32 {
        let mut bonus = 0;
        self.each_skill_term(skill, &mut |_, amount| bonus += amount);
        bonus
    }

    /// A skill's bonus with the mean of its stats in place of their sum.
    pub fn one_stat_bonus(&self, skill: Id<Skill>) -> i32 {
        let stats = &self.skills.catalog[skill].stats;
        let sum: i32 = stats.iter().map(|&stat| self.skills.stat_bonus(stat)).sum();
        self.skill_bonus(skill) - sum + sum / stats.len() as i32
    }

    /// All that is added to the roll.
    pub fn modifier(&self, check: Check) -> i32 {
        let mut modifier = 0;
        self.each_term(check, &mut |_, amount| modifier += amount);
        modifier
    }

    /// The exact chance of each outcome.
    pub fn odds(&self, check: Check) -> ManeuverOdds {
        self.skills.catalog.odds(self.modifier(check))
    }

    /// The XP that a lesson is worth to this character, in hundredths.
    pub fn xp_of(&self, lesson: Lesson) -> u64 {
        lesson.xp(self.skills, self.aspects)
    }
}

/// Reads all that the hero's [`Checks`] depend on.
#[derive(SystemParam)]
pub struct ReadChecks<'w, 's> {
    content: Res<'w, Content>,
    /// The game's time, for a system that needs it too.
    pub clock: Res<'w, Clock>,
    hero: Single<'w, 's, (SkillData<'static>, AspectData<'static>, &'static FloorsCleared)>,
    studies: Query<'w, 's, StudyData<'static>>,
}

impl ReadChecks<'_, '_> {
    /// The content and rules in play.
    pub fn catalog(&self) -> &Catalog {
        &self.content
    }

    /// Borrows the view for this run of the system.
    pub fn get(&self) -> Checks<'_> {
        let (skills, aspects, cleared) = *self.hero;
        let sky = Some(Sky::new(&self.content, &self.clock, cleared, aspects.1));
        Checks {
            skills: Skills::new(&self.content, &self.studies, skills),
            aspects: aspects.into(),
            sky,
        }
    }
}
