//! Practice XP: how doing a thing turns into ranks, stats and levels.

use bevy::{
    ecs::query::QueryData,
    prelude::{
        Commands, Component, Has, Local, MessageWriter, Messages, Query, Res, ResMut, Single, With,
    },
};

use super::{
    Lesson, Skills, StudyDataMut, StudyIndex, Subject,
    ranks::{rank_cap, xp_needed},
};
use crate::{
    content::{Catalog, Content, Deed},
    rules::percent,
    sim::{
        character::{
            AspectData, Career, Deeds, DevelopmentPoints, Did, Identity, LevelXp, Player,
            StatBonuses, Stats,
        },
        journal::{Event, Tally},
    },
};

/// While the hero has this, XP is counted and nothing is learned, as a forecast needs.
#[derive(Component)]
pub struct Frozen;

/// What practice changes in a character, apart from their studies.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Learner {
    identity: &'static Identity,
    index: &'static StudyIndex,
    aspects: AspectData<'static>,
    deeds: &'static Deeds,
    frozen: Has<Frozen>,
    stats: &'static mut Stats,
    bonuses: &'static mut StatBonuses,
    career: &'static mut Career,
    xp: &'static mut LevelXp,
    points: &'static mut DevelopmentPoints,
}

/// Turns the event's lessons into XP, the latest first.
#[expect(clippy::too_many_arguments, reason = "a system names all that it touches")]
pub fn award_practice_xp(
    content: Res<Content>,
    mut lessons: ResMut<Messages<Lesson>>,
    mut hero: Single<Learner, With<Player>>,
    mut studies: Query<StudyDataMut>,
    mut tally: ResMut<Tally>,
    mut deeds: MessageWriter<Did>,
    mut commands: Commands,
    mut waiting: Local<Vec<Lesson>>,
) {
    let (catalog, hero): (&Catalog, _) = (&content, &mut *hero);
    waiting.extend(lessons.drain());
    while let Some(lesson) = waiting.pop() {
        let skills = Skills::new(
            catalog,
            &studies,
            (hero.identity, &hero.career, &hero.bonuses, hero.index),
        );
        let (xp, grade) = (lesson.xp(skills, hero.aspects.into()), lesson.grade_for(skills));
        tally.xp = tally.xp.saturating_add(xp);
        if hero.frozen {
            continue;
        }
        if let Subject::Skill(skill) = lesson.subject {
            let gain = percent(catalog[grade].stat_gain, lesson.weight);
            catalog[skill].stats.iter().for_each(|&stat| hero.stats.train(stat, gain));
        }
        if let Some(ranks) =
            practise(catalog, (hero.identity, hero.index), &mut studies, lesson.subject, xp)
        {
            deeds.write(Did(Deed::RanksPractised, 1));
            commands.queue(Event::Rank(lesson.subject, ranks));
        }
        hero.xp.0 = hero.xp.0.saturating_add(xp);
        while let Some(needed) =
            hero.career.xp_for_next_level(catalog).filter(|&needed| hero.xp.0 >= needed)
        {
            hero.xp.0 -= needed;
            hero.career.level += 1;
            // The stat that sets a level's DP may have risen in this very event.
            hero.bonuses.measure(catalog, &hero.stats);
            hero.points.gain(DevelopmentPoints::a_level(catalog, &hero.bonuses, hero.deeds));
            commands.queue(Event::Level(hero.career.level));
        }
    }
}

/// Adds XP to a study, and returns its new total of ranks if that rose.
pub(crate) fn practise(
    catalog: &Catalog,
    (identity, index): (&Identity, &StudyIndex),
    studies: &mut Query<StudyDataMut>,
    subject: Subject,
    xp: u64,
) -> Option<u16> {
    let (mut ranks, mut held, _) = studies.get_mut(index.get(subject)?).ok()?;
    let (cap, before) = (rank_cap(catalog, identity.class, subject), ranks.practice);
    let mut needed = xp_needed(catalog, *ranks, cap)?;
    held.0 = held.0.saturating_add(xp);
    while held.0 >= needed {
        held.0 -= needed;
        ranks.practice += 1;
        match xp_needed(catalog, *ranks, cap) {
            Some(next) => needed = next,
            None => held.0 = 0,
        }
    }
    (ranks.practice > before).then(|| ranks.total())
}
