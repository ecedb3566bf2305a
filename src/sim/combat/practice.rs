//! What a fight teaches. It is paid for the foes beaten, so a long or a lost one is never the better.

use bevy::prelude::{MessageWriter, Messages, Query, Res, ResMut, Single};

use super::{Company, Expedition, Round, Seat, defence_skill, wages};
use crate::{
    content::{Catalog, Content, Deed, Occasion, Slot},
    rules::percent,
    sim::{
        character::AspectData,
        city::Equipment,
        skills::{Checks, Lesson, Rolls, SkillData, Skills, StudyData},
    },
};

pub(super) fn learn_from_defending(
    content: Res<Content>,
    hero: Single<(SkillData, AspectData, &Equipment, &Company)>,
    studies: Query<StudyData>,
    round: Res<Round>,
    expedition: Res<Expedition>,
    mut rolls: Rolls,
) {
    let (catalog, (skills, aspects, equipment, company)): (&Catalog, _) = (&content, *hero);
    let (key, grade) = (&catalog.rules.skills, expedition.grade(catalog));
    if round.attacked || round.resisted {
        rolls.learn(Lesson::of_round(catalog, key.hits, grade));
    }
    if round.attacked {
        let checks = Checks::sheltered(Skills::new(catalog, &studies, skills), aspects.into());
        rolls.learn(Lesson::of_round(catalog, defence_skill(checks, equipment), grade));
        rolls.learn_on(catalog, Occasion::Defending, grade);
        if let Some(shield) = equipment.skill_worn_with(catalog, Slot::Shield) {
            rolls.learn(Lesson::of_round(catalog, shield, grade));
        }
    }
    if round.resisted {
        rolls.learn(Lesson::new(catalog, key.will, grade, catalog.round()));
        rolls.learn_on(catalog, Occasion::Resisting, grade);
    }
    if let Some(rules) = catalog.rules.company.as_ref().filter(|_| !company.0.is_empty()) {
        rolls.learn(Lesson::in_passing(catalog, rules.skill, grade));
    }
    rolls.did(Deed::Actions);
}

/// Keeps a round's lessons back until the fight is over.
pub(super) fn hold_lessons(
    mut lessons: ResMut<Messages<Lesson>>,
    mut expedition: ResMut<Expedition>,
) {
    if let Some(fight) = expedition.fight_mut() {
        lessons.drain().for_each(|lesson| lesson.add_to(&mut fight.lessons));
    }
}

/// Each foe beaten is worth the rounds that it takes at its grade. Those are shared out as the
/// fight's own rounds were used, and a part stays at stake until the floor is left.
pub(super) fn pay_lessons(
    content: Res<Content>,
    seats: Query<&Seat>,
    mut expedition: ResMut<Expedition>,
    mut lessons: MessageWriter<Lesson>,
) {
    let Some(delve) = &mut expedition.0 else { return };
    let Some(fight) = &mut delve.fight else { return };
    let (rules, rounds) = (&content.rules, u64::from(fight.round.max(1)));
    let worth = u64::from(fight.beaten) * u64::from(rules.combat.monster_hits.get());
    let worth = percent(worth, 100 - wages(&content, seats.iter()));
    for held in std::mem::take(&mut fight.lessons) {
        // However many triggers use a skill, a round is only a round.
        let most = Lesson::new(&content, held.subject, held.grade, content.round()).weight;
        let used = u64::from(held.weight).min(u64::from(most) * rounds);
        let earned = (used.saturating_mul(worth) / (100 * rounds)).try_into().unwrap_or(u32::MAX);
        let at_stake = percent(earned.into(), rules.practice.at_stake) as u32;
        if earned > at_stake {
            lessons.write(Lesson { weight: earned - at_stake, ..held });
        }
        if at_stake > 0 {
            Lesson { weight: at_stake, ..held }.add_to(&mut delve.lessons);
        }
    }
}
