//! Buying ranks with development points.

use crate::{
    content::{Affinity, Deed, Id, Skill},
    sim::*,
};

impl Hero<'_> {
    pub fn affinity(&self, skill: Id<Skill>) -> Affinity {
        self.derived.affinities[skill.index()]
    }

    /// The DP that the next rank costs.
    pub fn rank_price(&self, subject: Subject) -> u32 {
        let development = &self.catalog.rules.development;
        let listed = match subject {
            Subject::Skill(skill) => development.affinities[self.affinity(skill)].dp.into(),
            Subject::List(list) => {
                let listed = u32::from(self.catalog.list_terms(self.identity.class, list).dp);
                let share = self.tuition_share(list, self.ranks(list).saturating_add(1));
                (listed * u32::from(share)).div_ceil(100)
            }
        };
        development.price(listed, self.study(subject).ranks.bought, self.career.level)
    }

    pub fn bought_limit(&self) -> u16 {
        self.catalog.rules.development.bought_limit(self.career.level)
    }

    pub(crate) fn may_buy_rank(&self, subject: Subject) -> Verdict {
        let (ranks, cap, price) =
            (self.study(subject).ranks, self.rank_cap(subject), self.rank_price(subject));
        require(ranks.total() < cap, Refusal::RankCap(cap))?;
        require(ranks.bought < self.bought_limit(), Refusal::BoughtLimit(self.bought_limit()))?;
        require(self.career.dp >= price, Refusal::Dp(price))
    }

    pub(crate) fn buy_rank(&mut self, subject: Subject) {
        self.career.dp -= self.rank_price(subject);
        self.study_mut(subject).0.bought += 1;
        self.record.add(Deed::RanksBought, 1);
        self.derived.stale = true;
    }
}
