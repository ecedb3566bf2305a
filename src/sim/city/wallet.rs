//! Gold and goods coming in and going out. All of it is entered in the [`Accounts`].

use bevy::{
    ecs::system::SystemParam,
    prelude::{Component, Message, MessageWriter, ResMut, Single},
};
use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::{Good, Pack};
use crate::{
    content::{Id, Item, Price},
    sim::{
        engine::{Refusal, Verdict, require},
        journal::{Accounts, Flow},
    },
};

/// What gold was earned by, or spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
pub enum Account {
    /// Pay for tasks and cases.
    Work,
    /// Hauls from delves and heists.
    Loot,
    /// Goods sold, by hand or by policy.
    Sales,
    /// Wagers on tasks and bouts.
    Stakes,
    /// Goods bought in shops.
    Purchases,
    /// What failures cost.
    Fines,
    /// Paid for blessings.
    Offerings,
    /// The Review Board's fees.
    Board,
    /// Apprentices and endowments.
    Guild,
    /// Courses, and sessions with a master.
    Tuition,
    /// The gold part of a [`Price`].
    Supplies,
}

/// The hero's gold. Systems change it through a [`Wallet`].
#[derive(Clone, Copy, Debug, Default, Component)]
pub struct Purse {
    /// In whole pieces.
    pub gold: u64,
}

impl Purse {
    /// Refuses with [`Refusal::Gold`] if the purse is short.
    pub fn affords(&self, price: u64) -> Verdict {
        require(self.gold >= price, Refusal::Gold(price))
    }
}

/// So much gold has come in.
#[derive(Clone, Copy, Debug, Message)]
pub struct Earned(pub u64);

/// What the hero has to pay with.
#[derive(Clone, Copy)]
pub struct Funds<'a> {
    /// The gold in hand.
    pub purse: &'a Purse,
    /// The goods that are carried and not worn.
    pub pack: &'a Pack,
}

impl Funds<'_> {
    /// Whether there are both the goods and the gold.
    pub fn may_pay(&self, price: &Price) -> Verdict {
        price.goods.iter().try_for_each(|&(item, count)| self.pack.has(item, count.into()))?;
        self.purse.affords(price.gold)
    }
}

/// Writes the purse and the pack.
#[derive(SystemParam)]
pub struct Wallet<'w, 's> {
    hero: Single<'w, 's, (&'static mut Purse, &'static mut Pack)>,
    accounts: ResMut<'w, Accounts>,
    earnings: MessageWriter<'w, Earned>,
}

impl Wallet<'_, '_> {
    /// A read-only view, for checking a price.
    pub fn funds(&self) -> Funds<'_> {
        Funds { purse: &self.hero.0, pack: &self.hero.1 }
    }

    /// Adds gold to the purse, and enters it under an account.
    pub fn earn(&mut self, account: Account, gold: u64) {
        if gold > 0 {
            let gained = gold.min(u64::MAX - self.hero.0.gold);
            self.hero.0.gold += gained;
            self.accounts.gold[account].add(Flow { gained, lost: 0 });
            self.earnings.write(Earned(gold));
        }
    }

    /// Takes no more than there is, and returns what it took.
    pub fn spend(&mut self, account: Account, gold: u64) -> u64 {
        let lost = gold.min(self.hero.0.gold);
        self.hero.0.gold -= lost;
        self.accounts.gold[account].add(Flow { gained: 0, lost });
        lost
    }

    /// Puts goods in the pack, whatever their policy.
    pub fn add(&mut self, good: Good, count: u64) {
        let gained = self.hero.1.goods.put_in(good, count);
        if gained > 0 {
            self.accounts.goods.entry(good).or_default().add(Flow { gained, lost: 0 });
        }
    }

    /// Removes goods of exactly this quality and rune.
    pub fn take(&mut self, good: Good, count: u64) {
        self.hero.1.take(good, count, &mut self.accounts);
    }

    /// Takes the plainest first.
    pub fn use_up(&mut self, item: Id<Item>, mut count: u64) {
        while count > 0 {
            let Some((good, held)) = self.hero.1.stacks(item).next() else { return };
            self.take(good, count);
            count -= count.min(held);
        }
    }

    /// Takes the gold and the goods. Check [`Funds::may_pay`] first.
    pub fn pay(&mut self, price: &Price) {
        self.spend(Account::Supplies, price.gold);
        price.goods.iter().for_each(|&(item, count)| self.use_up(item, count.into()));
    }
}
