//! What the hero has at the harbour, and what can be asked there.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Changed, Component, In, Query, Res, Single, World};

use super::{Passage, voyages::set_sail};
use crate::{
    content::{Content, CrewTrait, Id, Requirement, TraitKind, Voyage},
    sim::{
        Hero,
        character::Attainments,
        city::Wallet,
        companions::Venues,
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        plan::Reserved,
    },
};

/// The hero's ship, crew and voyages.
#[derive(Clone, Debug, Default, Component)]
pub struct Harbor {
    /// Nothing sails until one is bought.
    pub has_ship: bool,
    /// Unspent.
    pub cp: u64,
    /// The level trained in each trait.
    pub crew: BTreeMap<Id<CrewTrait>, u8>,
    /// Sailed again and again, while there are supplies.
    pub orders: Option<Id<Voyage>>,
    /// The voyage under way, if any.
    pub away: Option<Passage>,
    /// The voyage that ended most recently, kept to be shown.
    pub last: Option<Passage>,
    /// Those that have been sailed to the end.
    pub sailed: BTreeSet<Id<Voyage>>,
}

/// An intent at the harbour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HarborRequest {
    /// Pays for the one ship.
    BuyShip,
    /// Spends CP on the next level of a trait.
    Train(Id<CrewTrait>),
    /// What to sail when the ship is next in, if anything.
    Order(Option<Id<Voyage>>),
}

impl Intent for HarborRequest {
    fn check(&self, hero: &Hero) -> Verdict {
        let (rules, has_ship) = (hero.crew().harbor_rules()?, hero.harbor().has_ship);
        match *self {
            Self::BuyShip => {
                require(!has_ship, Refusal::AlreadyDone).and(hero.means.funds.may_pay(&rules.ship))
            }
            _ if !has_ship => Err(Refusal::NoShip),
            Self::Train(id) => hero.crew().may_train(rules, id),
            Self::Order(voyage) => {
                voyage.map_or(Ok(()), |voyage| hero.requirements.meets(&hero.catalog[voyage].needs))
            }
        }
    }

    fn carry_out(self, world: &mut World) {
        let crew = Hero::of(world).crew();
        let Ok(rules) = crew.harbor_rules() else { return };
        match self {
            Self::BuyShip => run_once(world, buy_ship, ()),
            Self::Train(id) => {
                let (price, mut harbor) = (crew.crew_price(rules, id), hero_mut::<Harbor>(world));
                harbor.cp -= price;
                *harbor.crew.entry(id).or_default() += 1;
            }
            Self::Order(voyage) => {
                hero_mut::<Harbor>(world).orders = voyage;
                world.run_system_cached(set_sail).expect("a game has a hero");
            }
        }
    }
}

fn buy_ship(_: In<()>, content: Res<Content>, mut harbor: Single<&mut Harbor>, mut wallet: Wallet) {
    let Some(rules) = &content.companions.harbor else { return };
    wallet.pay(&rules.ship);
    (harbor.has_ship, harbor.cp) = (true, rules.starting_cp.into());
    let attributes = content.crew.iter().filter(|(_, each)| each.kind == TraitKind::Attribute);
    harbor.crew.extend(attributes.map(|(id, _)| (id, 1)));
}

pub(super) fn grant_voyages(
    content: Res<Content>,
    heroes: Query<(&Harbor, &mut Reserved, &mut Attainments), Changed<Harbor>>,
) {
    for (harbor, mut reserved, attainments) in heroes {
        let stores = harbor.orders.iter().flat_map(|&id| &content[id].supplies.goods);
        reserved.0 = stores.map(|&(item, count)| (item, count.into())).collect();
        Attainments::vouch(attainments, harbor.sailed.iter().copied().map(Requirement::Sailed));
    }
}
