//! A character's ranks, and what follows from them alone.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Entity, Query, Res, Single, With},
};

use super::{Ranks, Study, StudyData, StudyIndex, StudyLookup, Subject};
use crate::{
    content::{Affinity, Catalog, Class, Content, Grade, Id, Skill, Spell, SpellList},
    rules::{HOUR, Millis, Stat},
    sim::{
        character::{Career, Identity, Player, StatBonuses},
        magic::Licence,
    },
};

pub(crate) type SkillData<'a> = (&'a Identity, &'a Career, &'a StatBonuses, &'a StudyIndex);

/// A character's class, stat bonuses, skills and lists.
#[derive(Clone, Copy)]
pub struct Skills<'a> {
    /// The content and rules in play.
    pub catalog: &'a Catalog,
    /// Sets affinities and rank caps.
    pub class: Id<Class>,
    /// Level and school.
    pub career: &'a Career,
    /// What each stat adds to a roll.
    pub stat_bonuses: &'a StatBonuses,
    index: &'a StudyIndex,
    studies: &'a dyn StudyLookup,
}

impl<'a> Skills<'a> {
    pub(crate) fn new(
        catalog: &'a Catalog,
        studies: &'a dyn StudyLookup,
        (identity, career, stat_bonuses, index): SkillData<'a>,
    ) -> Self {
        Self { catalog, class: identity.class, career, stat_bonuses, index, studies }
    }

    /// The entity of a skill or list.
    pub fn entity(&self, subject: impl Into<Subject>) -> Option<Entity> {
        self.index.get(subject)
    }

    /// A copy of the subject's ranks and XP, all zero if it has no entity.
    #[inline]
    pub fn study(&self, subject: impl Into<Subject>) -> Study {
        self.index.get(subject).and_then(|entity| self.studies.study(entity)).unwrap_or_default()
    }

    /// Practised and bought together.
    #[inline]
    pub fn ranks(&self, subject: impl Into<Subject>) -> u16 {
        self.study(subject).ranks.total()
    }

    /// The highest grade that its ranks are meant for, and that with its stats it is equal to.
    pub fn own_grade(&self, subject: Subject) -> Grade {
        let (catalog, ranks) = (self.catalog, self.ranks(subject));
        let Subject::Skill(skill) = subject else { return catalog.grade_for_ranks(ranks) };
        let stats = &catalog[skill].stats;
        let mean =
            stats.iter().map(|&stat| self.stat_bonus(stat)).sum::<i32>() / stats.len() as i32;
        let bonus = catalog.rules.rank_bands.bonus(ranks) + mean;
        catalog.grade_for_ranks(ranks).min(catalog.grade_for_bonus(bonus))
    }

    /// What the stat adds to a roll.
    pub fn stat_bonus(&self, stat: Stat) -> i32 {
        self.stat_bonuses.of(stat)
    }

    /// How well the skill suits the class.
    pub fn affinity(&self, skill: Id<Skill>) -> Affinity {
        self.catalog.affinity(self.class, skill)
    }

    /// The most ranks that the class can have in it.
    pub fn rank_cap(&self, subject: Subject) -> u16 {
        rank_cap(self.catalog, self.class, subject)
    }

    /// The hundredths of XP held and needed for the next practice rank, if there can be one.
    pub fn rank_progress(&self, subject: Subject) -> Option<(u64, u64)> {
        let study = self.study(subject);
        Some((study.xp.0, xp_needed(self.catalog, study.ranks, self.rank_cap(subject))?))
    }

    /// How long the next rank takes at a rate.
    pub fn time_to_rank(&self, subject: Subject, xp_an_hour: f64) -> Option<Millis> {
        let (held, needed) = self.rank_progress(subject).filter(|_| xp_an_hour > 0.0)?;
        Some((needed.saturating_sub(held) as f64 / 100.0 / xp_an_hour * HOUR as f64) as Millis)
    }

    /// How far the Board has examined the list.
    pub fn licence(&self, list: Id<SpellList>) -> Licence {
        self.study(list).licence
    }

    /// The lower of a list's earned and licensed ranks.
    pub fn castable(&self, list: Id<SpellList>) -> u16 {
        let study = self.study(list);
        study.ranks.total().min(study.licence.number).min(self.catalog[list].last_number())
    }

    /// Whether the spell's number is within what can be cast of its list.
    pub fn knows(&self, spell: Id<Spell>) -> bool {
        self.catalog[spell].number <= self.castable(self.catalog[spell].list)
    }

    /// Every spell that can be cast, list by list.
    pub fn known_spells(self) -> impl Iterator<Item = Id<Spell>> {
        self.catalog
            .lists
            .iter()
            .flat_map(move |(id, list)| list.spells.iter().copied().take(self.castable(id).into()))
    }

    /// Ranks past the last spell.
    pub fn potency(&self, list: Id<SpellList>) -> u16 {
        self.ranks(list).saturating_sub(self.catalog[list].last_number())
    }

    /// Whether the list belongs to the hero's school.
    pub fn is_in_focus(&self, list: Id<SpellList>) -> bool {
        self.career.school.is_some_and(|school| self.catalog[school].lists.contains(&list))
    }

    /// Percent added to a list's practice XP.
    pub fn list_aptitude(&self, list: Id<SpellList>) -> i32 {
        let focus = if self.is_in_focus(list) { self.catalog.rules.focus.practice } else { 0 };
        i32::from(self.catalog.list_terms(self.class, list).practice) + i32::from(focus)
    }
}

pub(super) fn rank_cap(catalog: &Catalog, class: Id<Class>, subject: Subject) -> u16 {
    match subject {
        Subject::Skill(skill) => catalog[catalog[skill].category].rank_cap,
        Subject::List(list) => catalog.list_terms(class, list).rank_cap,
    }
}

/// The hundredths of XP that the next practice rank takes, if there can be one.
pub(super) fn xp_needed(catalog: &Catalog, ranks: Ranks, cap: u16) -> Option<u64> {
    let needed = catalog.rules.practice.xp_to_next_rank(ranks.practice)?;
    (ranks.total() < cap).then_some(needed.saturating_mul(100))
}

/// Reads the hero's [`Skills`].
#[derive(SystemParam)]
pub struct ReadSkills<'w, 's> {
    content: Res<'w, Content>,
    hero: Single<'w, 's, SkillData<'static>, With<Player>>,
    studies: Query<'w, 's, StudyData<'static>>,
}

impl ReadSkills<'_, '_> {
    /// Borrows the view for this run of the system.
    pub fn get(&self) -> Skills<'_> {
        Skills::new(&self.content, &self.studies, *self.hero)
    }
}
