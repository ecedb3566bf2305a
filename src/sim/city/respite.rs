//! Meditation, sleep and prayer.

use bevy::prelude::{Commands, In, MessageWriter, Res, ResMut, Single, With};

use super::{Account, Purse, Wallet};
use crate::{
    content::{Aspect, Blessing, Content, Deed, Effect, Id},
    rules::{Millis, SECOND, percent, raised},
    sim::{
        character::{Did, Player, ReadSheet, Sheet},
        combat::{Active, Effects, Hits, Source},
        engine::{Refusal, Verdict, require},
        magic::{PowerPools, Renewal},
        plan::{Action, CurrentAction, Plan, listed_length},
        skills::{Lesson, Skills},
    },
};

/// Meditation has no roll to fail, so it teaches as slowly as a round of a fight does.
pub fn meditation_lesson(skills: Skills) -> Lesson {
    let (catalog, skill) = (skills.catalog, skills.catalog.rules.skills.meditation);
    let grade = catalog.grade_for_ranks(skills.ranks(skill));
    Lesson::new(catalog, skill, grade, listed_length(catalog, Action::Meditate))
        .share(catalog.rules.practice.combat_share)
}

/// How long a blessing stays on a character.
pub fn blessing_duration(sheet: Sheet, blessing: Id<Blessing>) -> Millis {
    raised(
        Millis::from(sheet.catalog[blessing].seconds.get()) * SECOND,
        sheet.aspects.of(Aspect::Devotion),
    )
}

/// A blessing is renewed only in its second half, so that a looped plan wastes no offerings.
pub(crate) fn may_pray(sheet: Sheet, purse: &Purse, id: Id<Blessing>) -> Verdict {
    sheet.requirements.may_enter(sheet.catalog.rules.temple)?;
    sheet.requirements.meets(&sheet.catalog[id].needs)?;
    let left = sheet
        .aspects
        .effects
        .end_of(Source::Blessing(id))
        .map_or(0, |ends| ends.saturating_sub(sheet.now));
    require(left <= blessing_duration(sheet, id) / 2, Refusal::StillBlessed)?;
    purse.affords(sheet.catalog[id].offering)
}

pub(super) fn finish_respite(
    sheet: ReadSheet,
    current: Res<CurrentAction>,
    hero: Single<(&mut Hits, &mut PowerPools, &Renewal, &Purse)>,
    mut plan: ResMut<Plan>,
    mut lessons: MessageWriter<Lesson>,
    mut commands: Commands,
) {
    let (sheet, (mut hits, mut pools, renewal, purse)) = (sheet.get(), hero.into_inner());
    match current.action {
        Action::Sleep => {
            hits.refill();
            pools.iter_mut().for_each(|(realm, pool)| {
                _ = pool.gain(percent(pool.max().into(), renewal.at_liberty[realm]))
            });
        }
        Action::Pray(blessing) if may_pray(sheet, purse, blessing).is_ok() => {
            let ends = sheet.now.saturating_add(blessing_duration(sheet, blessing));
            commands.run_system_cached_with(bless, (blessing, ends));
        }
        Action::Meditate | Action::Recover => _ = lessons.write(meditation_lesson(sheet.skills)),
        _ => return,
    }
    if current.action != Action::Recover {
        plan.count_repeat();
    }
}

fn bless(
    In((id, ends)): In<(Id<Blessing>, Millis)>,
    content: Res<Content>,
    mut effects: Single<&mut Effects, With<Player>>,
    mut wallet: Wallet,
    mut deeds: MessageWriter<Did>,
) {
    wallet.spend(Account::Offerings, content[id].offering);
    deeds.write(Did(Deed::Blessings, 1));
    for &(aspect, amount) in &content[id].modifiers {
        effects.add(
            &content,
            Active {
                source: Source::Blessing(id),
                effect: Effect::Modify(aspect, amount),
                amount: 0,
                ends,
            },
        );
    }
}
