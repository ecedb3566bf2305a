//! Buys the ship, trains her crew for the furthest voyage, and keeps her supplied.

use super::{Autoplayer, Goods, Purchase, can_spare, stock_up};
use crate::{
    content::{CrewTrait, HarborRules, Id, TraitKind, Voyage},
    rules::Millis,
    sim::{
        Hero,
        city::{CityIntent, Good},
        companions::{HarborRequest, Venues},
        engine::{Intent, Refusal},
    },
};

pub(super) fn purchases<'a>(hero: &Hero<'a>) -> Vec<Purchase<'a>> {
    let ship = |rules: &'a HarborRules| (HarborRequest::BuyShip.any(), &rules.ship);
    hero.crew().harbor_rules().map(ship).into_iter().collect()
}

fn charted(hero: &Hero) -> Vec<Id<Voyage>> {
    let open = |&id: &_| hero.allows(&HarborRequest::Order(Some(id))).is_ok();
    hero.catalog.voyages.ids().filter(open).collect()
}

/// The trait that adds the most dice to the furthest voyage's doubtful hazards, for its price.
fn best_training(hero: &Hero) -> Option<Id<CrewTrait>> {
    let (catalog, rules, voyage) =
        (hero.catalog, hero.crew().harbor_rules().ok()?, charted(hero).pop()?);
    let above = |&id: &Id<CrewTrait>| match catalog[id].kind {
        TraitKind::Specialization(above) | TraitKind::Skill(above, _) => Some(above),
        TraitKind::Attribute | TraitKind::Arcane => None,
    };
    let mut needs = vec![0.0; catalog.crew.ids().len()];
    for (hazard, roster) in
        catalog[voyage].hazards.iter().zip(hero.crew().hazard_dice(rules, voyage))
    {
        let doubt = 1.0 - roster.chance(hazard);
        std::iter::successors(Some(hazard.skill), above).for_each(|id| needs[id.index()] += doubt);
        let Some(arcane) = hazard.arcane else { continue };
        if hero.crew().crew_level(arcane) == 0 {
            needs[arcane.index()] += doubt * (1.0 + f64::from(hero.crew().crew_level(rules.magic)));
        } else {
            // Without mana the skill is idle, and a level of Magic brings in all its dice.
            let idle = if roster.arcane == 0 { hero.crew().crew_level(arcane) } else { 0 };
            needs[arcane.index()] += if idle == 0 { doubt } else { 0.0 };
            needs[rules.magic.index()] += doubt * (1.0 + f64::from(idle));
        }
    }
    let open = |&id: &_| {
        let verdict = hero.allows(&HarborRequest::Train(id));
        matches!(verdict, Ok(()) | Err(Refusal::Cp(_)))
    };
    let worth =
        |id: Id<CrewTrait>| needs[id.index()] / hero.crew().crew_price(rules, id).max(1) as f64;
    catalog.crew.ids().filter(open).max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
}

/// The furthest voyage that is likely enough, with how often it can sail before the next visit.
fn best_voyage(hero: &Hero, gap: Millis) -> Option<(Id<Voyage>, u64)> {
    let (catalog, rules) = (hero.catalog, hero.crew().harbor_rules().ok()?);
    let hours = gap / catalog.rules.calendar.hour();
    let sailings = |id: Id<Voyage>| hours / u64::from(catalog[id].hours.get()) + 1;
    let stocked = |&(item, count): &(_, u16)| {
        hero.pack.count(item) >= count.into() || hero.allows(&CityIntent::Buy(item, 1)).is_ok()
    };
    let mut voyages = charted(hero);
    voyages.retain(|&id| {
        let supplies = &catalog[id].supplies;
        can_spare(hero, supplies.gold.saturating_mul(sailings(id)))
            && supplies.goods.iter().all(stocked)
    });
    let figures = &catalog.autoplayer.harbor;
    let likely = |&&id: &&_| {
        let least =
            if hero.harbor().sailed.contains(&id) { figures.sound } else { figures.worth_a_try };
        hero.crew().voyage_prospects(rules, id).0 >= least.0
    };
    voyages.iter().rfind(likely).or(voyages.first()).map(|&id| (id, sailings(id)))
}

/// The goods that the furthest voyages take and no shop sells.
pub(super) fn stores(hero: &Hero) -> Goods {
    let furthest = hero.catalog.autoplayer.harbor.voyages_stored.into();
    let goods =
        charted(hero).into_iter().rev().take(furthest).map(|id| &hero.catalog[id].supplies.goods);
    goods.flatten().copied().filter(|&(item, _)| hero.catalog[item].shop.is_none()).collect()
}

pub(super) fn visit(player: &mut Autoplayer, gap: Millis) {
    while let Some(id) = best_training(&player.game.hero()) {
        if !player.ask(HarborRequest::Train(id)) {
            break;
        }
    }
    let (content, hold) = (player.game.content().clone(), player.playbook.harbor.hold);
    for voyage in player.game.hero().harbor().sailed.clone() {
        for &(item, _) in &content[voyage].cargo {
            let good = Good::plain(item);
            let spare = player.game.hero().pack.count_of(good).saturating_sub(hold);
            player.ask(CityIntent::Sell(good, spare));
        }
    }
    let best = best_voyage(&player.game.hero(), gap);
    if let Some((voyage, sailings)) = best {
        for &(item, count) in &content[voyage].supplies.goods {
            stock_up(player, item, u64::from(count) * sailings);
        }
    }
    player.ask(HarborRequest::Order(best.map(|(voyage, _)| voyage)));
}
