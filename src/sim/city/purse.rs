//! Gold coming in and going out.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use crate::{content::Deed, sim::*};

/// What gold was earned by, or spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
pub enum Account {
    Work,
    Loot,
    Sales,
    Stakes,
    Purchases,
    Fines,
    Offerings,
    Board,
    Guild,
    Tuition,
    Supplies,
}

impl Hero<'_> {
    pub fn affords(&self, price: u64) -> Result<(), Refusal> {
        require(self.pack.gold >= price, Refusal::Gold(price))
    }

    pub(crate) fn earn(&mut self, account: Account, gold: u64) {
        if gold > 0 {
            let gained = gold.min(u64::MAX - self.pack.gold);
            self.pack.gold += gained;
            self.record.add(Deed::GoldEarned, gold);
            self.journal.ledger.gold.entry(account).or_default().add(Flow { gained, lost: 0 });
        }
    }

    pub(crate) fn spend(&mut self, account: Account, gold: u64) {
        if gold > 0 {
            self.pack.gold -= gold;
            self.journal
                .ledger
                .gold
                .entry(account)
                .or_default()
                .add(Flow { gained: 0, lost: gold });
        }
    }
}
