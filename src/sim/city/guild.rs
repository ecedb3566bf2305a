//! Apprentices and patronage.

use std::collections::BTreeMap;

use bevy::prelude::{Commands, Component, In, MessageWriter, Query, Res, Single, Without};

use super::{Account, Wallet};
use crate::{
    content::{Aspect, Content, Deed, Id, Skill},
    rules::{eased, raised},
    sim::{
        character::{AspectData, Did},
        engine::Refusal,
        journal::Event,
        skills::{Checks, Frozen, Lesson, SkillData, Skills, StudyDataMut, practise},
    },
};

/// The skill that each apprentice practises for the hero.
#[derive(Clone, Debug, Default, Component)]
pub struct Apprentices(pub Vec<Id<Skill>>);

/// The percent that plugins add to an apprentice's XP in each skill.
#[derive(Debug, Default, Component)]
pub struct ApprenticeHelp(pub BTreeMap<Id<Skill>, u8>);

impl ApprenticeHelp {
    /// The help that is given in a skill, or 0.
    pub fn of(&self, skill: Id<Skill>) -> u8 {
        self.0.get(&skill).copied().unwrap_or(0)
    }
}

/// The Guild's terms for one character.
#[derive(Clone, Copy)]
pub struct Guild<'a> {
    /// The bonuses and odds of skill rolls.
    pub checks: Checks<'a>,
    /// The skill at which each apprentice works.
    pub apprentices: &'a Apprentices,
    /// What plugins add to the apprentices' worth.
    pub help: &'a ApprenticeHelp,
}

impl Guild<'_> {
    /// What the next one costs, if there is room for another.
    pub fn apprentice_price(&self) -> Result<u64, Refusal> {
        let prices = &self.checks.skills.catalog.rules.guild.apprentice_prices;
        let listed = prices.get(self.apprentices.0.len()).ok_or(Refusal::Limit(prices.len()))?;
        Ok(eased(*listed, self.checks.aspects.of(Aspect::Fees)))
    }

    /// What an apprentice earns in a game hour, in hundredths.
    pub fn apprentice_xp(&self, skill: Id<Skill>) -> u64 {
        let catalog = self.checks.skills.catalog;
        let grade = catalog.grade_for_ranks(self.checks.skills.ranks(skill));
        let lesson = Lesson::new(catalog, skill, grade, catalog.rules.calendar.hour())
            .share(catalog.rules.guild.apprentice_share);
        raised(self.checks.xp_of(lesson), self.help.of(skill).into())
    }
}

type Master<'a> = (SkillData<'a>, AspectData<'a>, &'a Apprentices, &'a ApprenticeHelp);

pub(super) fn train_apprentices(
    content: Res<Content>,
    masters: Query<Master, Without<Frozen>>,
    mut studies: Query<StudyDataMut>,
    mut commands: Commands,
) {
    for (skills @ (identity, .., index), aspects, apprentices, help) in masters {
        for &skill in &apprentices.0 {
            let checks = Checks::sheltered(Skills::new(&content, &studies, skills), aspects.into());
            let xp = Guild { checks, apprentices, help }.apprentice_xp(skill);
            if let Some(ranks) =
                practise(&content, (identity, index), &mut studies, skill.into(), xp)
            {
                commands.queue(Event::ApprenticeRank(skill, ranks));
            }
        }
    }
}

pub(super) fn hire(
    In((skill, price)): In<(Id<Skill>, u64)>,
    mut apprentices: Single<&mut Apprentices>,
    mut wallet: Wallet,
    mut deeds: MessageWriter<Did>,
) {
    wallet.spend(Account::Guild, price);
    apprentices.0.push(skill);
    deeds.write(Did(Deed::Apprentices, 1));
}

pub(super) fn endow(
    _: In<()>,
    content: Res<Content>,
    mut wallet: Wallet,
    mut deeds: MessageWriter<Did>,
    mut commands: Commands,
) {
    wallet.spend(Account::Guild, content.rules.guild.endowment);
    deeds.write(Did(Deed::Endowments, 1));
    commands.queue(Event::Patron);
}
