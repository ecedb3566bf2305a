//! Buying ranks with development points.

use bevy::prelude::{Component, In, MessageWriter, Query, Single, With, World};

use super::{Ranks, StudyIndex, Subject};
use crate::{
    content::{Catalog, Deed, Id, SpellList},
    sim::{
        Hero,
        character::{DevelopmentPoints, Did, Player, Sheet},
        engine::{Intent, Refusal, Verdict, require, run_once},
    },
};

/// The lists that plugins make cheaper to learn.
#[derive(Debug, Default, PartialEq, Component)]
pub struct Tuition(pub Vec<Discount>);

/// A lower price for the ranks and exams of one list.
#[derive(Debug, PartialEq)]
pub struct Discount {
    /// The list whose ranks cost less.
    pub list: Id<SpellList>,
    /// The last circle of spells that it covers.
    pub highest_circle: u8,
    /// The percent that is paid.
    pub share: u8,
}

impl Tuition {
    /// The percent of the usual DP and fee that a rank of a list costs.
    pub fn share(&self, catalog: &Catalog, list: Id<SpellList>, rank: u16) -> u8 {
        let circle = catalog.rules.power.circle(rank);
        let bearing =
            self.0.iter().filter(|each| each.list == list && circle <= each.highest_circle.into());
        bearing.map(|discount| discount.share).min().unwrap_or(100)
    }
}

/// What ranks cost a character.
#[derive(Clone, Copy)]
pub struct Development<'a>(pub Sheet<'a>);

impl Development<'_> {
    /// The DP that the next rank costs.
    pub fn rank_price(&self, subject: Subject) -> u32 {
        let Sheet { catalog, skills, tuition, .. } = self.0;
        let development = &catalog.rules.development;
        let listed = match subject {
            Subject::Skill(skill) => development.affinities[skills.affinity(skill)].dp.into(),
            Subject::List(list) => {
                let share = tuition.share(catalog, list, skills.ranks(list).saturating_add(1));
                (u32::from(catalog.list_terms(skills.class, list).dp) * u32::from(share))
                    .div_ceil(100)
            }
        };
        development.price(listed, skills.study(subject).ranks.bought, skills.career.level)
    }

    /// The most ranks that may be bought in one skill or list.
    pub fn bought_limit(&self) -> u16 {
        self.0.catalog.rules.development.bought_limit(self.0.skills.career.level)
    }

    /// The DP that the next level will bring.
    pub fn dp_a_level(&self) -> u32 {
        DevelopmentPoints::a_level(
            self.0.catalog,
            self.0.skills.stat_bonuses,
            self.0.requirements.deeds,
        )
    }
}

/// Buys the next rank of a skill or list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BuyRank(pub Subject);

impl Intent for BuyRank {
    fn check(&self, hero: &Hero) -> Verdict {
        let (ranks, cap) = (hero.skills.study(self.0).ranks, hero.skills.rank_cap(self.0));
        let (limit, price) =
            (hero.development().bought_limit(), hero.development().rank_price(self.0));
        require(ranks.total() < cap, Refusal::RankCap(cap))?;
        require(ranks.bought < limit, Refusal::BoughtLimit(limit))?;
        require(hero.dp >= price, Refusal::Dp(price))
    }

    fn carry_out(self, world: &mut World) {
        let price = Hero::of(world).development().rank_price(self.0);
        run_once(world, buy_rank, (self.0, price));
    }
}

fn buy_rank(
    In((subject, price)): In<(Subject, u32)>,
    hero: Single<(&StudyIndex, &mut DevelopmentPoints), With<Player>>,
    mut studies: Query<&mut Ranks>,
    mut deeds: MessageWriter<Did>,
) {
    let (index, mut points) = hero.into_inner();
    if let Some(mut ranks) = index.get(subject).and_then(|study| studies.get_mut(study).ok()) {
        points.0 -= price;
        ranks.bought += 1;
        deeds.write(Did(Deed::RanksBought, 1));
    }
}
