//! What the player can ask in the city.

use bevy::prelude::World;

use super::{
    Apprentices, Good, LOADOUTS, Policies, Policy, equip,
    equipment::{save_loadout, unequip},
    guild::{endow, hire},
    heist::bank_in,
    provisions::{may_use, use_now},
    shop::{buy, sell},
    wear_loadout,
};
use crate::{
    content::{Id, Item, Skill, Slot},
    sim::{
        Hero,
        combat::write_into_tactics,
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        plan::Action,
    },
};

/// An intent about goods, gear, heists or the guild.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CityIntent {
    /// Goes on to a heist's next stage instead of getting away.
    PressOn,
    /// Leaves the heist under way with its pot.
    Bank,
    /// Buys this many from a shop.
    Buy(Id<Item>, u64),
    /// Sells this many from the pack.
    Sell(Good, u64),
    /// Uses one from the pack, outside a fight.
    Use(Good),
    /// Sets what is done with an item unattended.
    SetPolicy(Id<Item>, Policy),
    /// Puts gear on. What it replaces goes to the pack.
    Equip(Good),
    /// Returns a slot's gear to the pack.
    Unequip(Slot),
    /// Records what is worn as the loadout of this number.
    SaveLoadout(u8),
    /// Puts on the loadout of this number.
    WearLoadout(u8),
    /// Takes on an apprentice in a skill, for gold.
    Hire(Id<Skill>),
    /// Moves the apprentice at this index to a skill.
    Assign(usize, Id<Skill>),
    /// Gives the guild an endowment of gold.
    Endow,
}

impl Intent for CityIntent {
    fn check(&self, hero: &Hero) -> Verdict {
        let (catalog, action, offered) =
            (hero.catalog, hero.current.action, |holds| require(holds, Refusal::Unavailable));
        match *self {
            Self::PressOn => offered(
                action == Action::Getaway
                    && hero.heist().is_some_and(|run| {
                        usize::from(run.stage) < catalog[run.heist].stages.len()
                    }),
            ),
            Self::Bank => {
                offered(action == Action::Stage && hero.heist().is_some_and(|run| run.stage > 0))
            }
            Self::Buy(item, count) => {
                hero.requirements.may_enter(catalog[item].shop.ok_or(Refusal::Unavailable)?)?;
                let price = hero.prices().buying_price(item).checked_mul(count.max(1));
                hero.purse.affords(price.ok_or(Refusal::Gold(u64::MAX))?).and(offered(count > 0))
            }
            Self::Sell(good, count) => hero.pack.holds(good, count),
            Self::Use(good) => may_use(hero.usefulness(), good),
            Self::SetPolicy(item, policy) => offered(policy.suits(&catalog[item])),
            Self::Equip(good) => {
                offered(catalog[good.item].gear.is_some()).and(hero.pack.holds(good, 1))
            }
            Self::Unequip(slot) => hero.equipment.worn(slot).map(drop),
            Self::SaveLoadout(number) => offered(number < LOADOUTS),
            Self::WearLoadout(number) => offered(hero.loadouts.contains_key(&number)),
            Self::Hire(_) => {
                hero.guild().apprentice_price().and_then(|price| hero.purse.affords(price))
            }
            Self::Assign(apprentice, _) => offered(apprentice < hero.apprentices.0.len()),
            Self::Endow => {
                require(!hero.deeds.is_patron(), Refusal::AlreadyDone)?;
                hero.requirements
                    .meets(&catalog.rules.guild.endowment_needs)
                    .and(hero.purse.affords(catalog.rules.guild.endowment))
            }
        }
    }

    fn carry_out(self, world: &mut World) {
        match self {
            Self::PressOn => run_once(world, bank_in, 1),
            Self::Bank => run_once(world, bank_in, 0),
            Self::Buy(item, count) => run_once(world, buy, (item, count)),
            Self::Sell(good, count) => run_once(world, sell, (good, count)),
            Self::Use(good) => run_once(world, use_now, good),
            Self::SetPolicy(item, policy) => hero_mut::<Policies>(world).set(item, policy),
            Self::Equip(good) => {
                run_once(world, equip, good);
                run_once(world, write_into_tactics, good.item);
            }
            Self::Unequip(slot) => run_once(world, unequip, slot),
            Self::SaveLoadout(number) => run_once(world, save_loadout, number),
            Self::WearLoadout(number) => run_once(world, wear_loadout, number),
            Self::Hire(skill) => {
                let price = Hero::of(world).guild().apprentice_price().unwrap_or(0);
                run_once(world, hire, (skill, price));
            }
            Self::Assign(apprentice, skill) => hero_mut::<Apprentices>(world).0[apprentice] = skill,
            Self::Endow => run_once(world, endow, ()),
        }
    }
}
