//! Changes that only a playtest hero may make.

use super::*;
use crate::rules::Stat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tweak {
    Stat(Stat, i64),
    /// Practised ranks. A list is licensed to match.
    Ranks(Subject, u16),
    Gold(u64),
}

impl Hero<'_> {
    pub(super) fn may_tweak(&self, tweak: Tweak) -> Verdict {
        require(self.identity.playtest, Refusal::Unavailable)?;
        match tweak {
            Tweak::Stat(_, value) => require(value > 0, Refusal::Unavailable),
            Tweak::Ranks(subject, ranks) => {
                let cap = self.rank_cap(subject);
                require(ranks <= cap, Refusal::RankCap(cap))
            }
            Tweak::Gold(_) => Ok(()),
        }
    }

    pub(super) fn tweak(&mut self, tweak: Tweak) {
        self.derived.stale = true;
        match tweak {
            Tweak::Stat(stat, value) => {
                self.stats.values[stat] = value;
                self.measure_stat(stat);
            }
            Tweak::Ranks(subject, practice) => {
                let (ranks, xp) = self.study_mut(subject);
                (*ranks, *xp) = (Ranks { practice, bought: 0 }, PracticeXp(0));
                if let Subject::List(list) = subject {
                    let number = practice.min(self.catalog[list].last_number());
                    self.licences[list.index()] = Licence { number, credit: 0 };
                }
            }
            Tweak::Gold(gold) => self.pack.gold = gold,
        }
    }
}
