//! Uses the four companion systems, and brings in the goods that they ask for.

mod academy;
mod hall;
mod harbor;
mod scriptorium;

use std::collections::BTreeMap;

pub(super) use hall::haggle;
use strum::VariantArray;

use super::{
    Autoplayer, Steps, is_full_caster,
    work::{Supplies, best_job, supply},
};
use crate::{
    content::{Id, Item, Price, Venue},
    rules::Millis,
    sim::{
        Hero,
        city::CityIntent,
        companions::Venues,
        engine::{AnyIntent, Refusal},
        plan::{Activity, PlanEdit, Start, Until},
    },
};

/// A request that waits on nothing but its price.
type Purchase<'a> = (AnyIntent, &'a Price);
type Goods = Vec<(Id<Item>, u16)>;

fn can_spare(hero: &Hero, gold: u64) -> bool {
    gold <= hero.catalog.autoplayer.companions.purse_parts.of(hero.purse.gold)
}

/// Whether it would be allowed once its goods were in the pack.
fn is_within_reach(hero: &Hero, (intent, price): &Purchase) -> bool {
    matches!(hero.allows(intent), Ok(()) | Err(Refusal::Materials(..)))
        && can_spare(hero, price.gold)
}

fn frequents(player: &Autoplayer, venue: Venue) -> bool {
    !player.shunned.contains(&venue) && player.game.hero().visitor().may_visit(venue).is_ok()
}

fn venues(player: &Autoplayer) -> Vec<Venue> {
    Venue::VARIANTS.iter().copied().filter(|&venue| frequents(player, venue)).collect()
}

/// What it means to pay for next, with the goods that each takes.
fn purchases(player: &Autoplayer) -> Vec<(AnyIntent, Goods)> {
    let (venues, hero) = (venues(player), player.game.hero());
    let purchases = venues.into_iter().flat_map(|venue| match venue {
        Venue::Academy => Vec::new(),
        Venue::Scriptorium => scriptorium::purchases(&hero),
        Venue::Hall => hall::purchases(&hero),
        Venue::Harbor => harbor::purchases(&hero),
    });
    purchases
        .filter(|purchase| is_within_reach(&hero, purchase))
        .map(|(intent, price)| (intent, price.goods.clone()))
        .collect()
}

/// The goods that must not be sold.
pub(super) fn reserved_goods(player: &Autoplayer) -> BTreeMap<Id<Item>, u64> {
    let mut goods = wanted_goods(player);
    if frequents(player, Venue::Hall) {
        let cases = &player.game.content().cases;
        let antidotes = cases.iter().filter_map(|(_, case)| case.antidote);
        antidotes.for_each(|item| {
            *goods.entry(item).or_default() += u64::from(player.playbook.hall.doses)
        });
    }
    goods
}

fn wanted_goods(player: &Autoplayer) -> BTreeMap<Id<Item>, u64> {
    let mut wanted = BTreeMap::new();
    let sails = frequents(player, Venue::Harbor);
    let stores = if sails { harbor::stores(&player.game.hero()) } else { Vec::new() };
    for (item, count) in purchases(player).into_iter().flat_map(|(_, goods)| goods).chain(stores) {
        *wanted.entry(item).or_default() += u64::from(count);
    }
    wanted
}

/// Buys what is lacking of so many, if a shop has it.
fn stock_up(player: &mut Autoplayer, item: Id<Item>, count: u64) {
    let hero = player.game.hero();
    let lacking = count.saturating_sub(hero.pack.count(item));
    if can_spare(&hero, hero.prices().buying_price(item).saturating_mul(lacking)) {
        player.ask(CityIntent::Buy(item, lacking));
    }
}

pub(super) fn visit_venues(player: &mut Autoplayer, gap: Millis) {
    for (intent, goods) in purchases(player) {
        // An earlier purchase may have emptied the purse.
        if purchases(player).iter().any(|(still, _)| *still == intent) {
            goods.into_iter().for_each(|(item, count)| stock_up(player, item, count.into()));
            player.ask(intent);
        }
    }
    // The Academy comes last, since it would leave no karma for PP.
    for venue in venues(player).into_iter().rev() {
        match venue {
            Venue::Academy => academy::visit(player),
            Venue::Scriptorium => scriptorium::visit(player),
            Venue::Hall => hall::ready_techniques(player),
            Venue::Harbor => harbor::visit(player, gap),
        }
    }
}

/// Adds to the plan. It waits for a long absence, since each visit begins the plan again.
pub(super) fn plan_pursuits(player: &mut Autoplayer, gap: Millis) {
    if !player.is_long(gap) {
        return;
    }
    let (venues, wanted, fights) = (venues(player), wanted_goods(player), player.fights());
    let hero = player.game.hero();
    let (mut steps, mut purchases, mut paid) = (Steps::new(), Vec::new(), Vec::new());
    for (item, count) in wanted {
        let mut supplies = Supplies::default();
        if hero.pack.count(item) < count && supply(&hero, item, count, 0, &mut supplies).is_some() {
            steps.extend(supplies.steps);
            purchases.extend(supplies.purchases);
        }
    }
    for venue in venues {
        match venue {
            Venue::Academy => {
                steps.extend(academy::challenge(&hero));
                paid.extend(academy::purses(&hero));
            }
            Venue::Scriptorium => steps.extend(scriptorium::unlocking(&hero)),
            Venue::Hall => {
                steps.extend(hall::sessions(&hero, fights));
                steps.extend(hall::first_case(&hero));
                paid.extend(hall::fees(&hero));
            }
            Venue::Harbor => {}
        }
    }
    let hourly =
        paid.into_iter().map(|(pursuit, mean)| (pursuit, hero.means.timing.hourly(pursuit, mean)));
    if let Some((pursuit, gold)) = hourly.max_by(|a, b| a.1.total_cmp(&b.1)) {
        let job = best_job(&hero, |task| task.uses.is_empty(), |_, estimate| estimate.gold);
        if gold > job.map_or(0.0, |job| hero.estimates().estimate(job).gold) {
            steps.push((
                Activity::Pursuit(pursuit),
                Until::For(player.playbook.companions.earning_parts.of(gap)),
            ));
        }
    }
    let drowsy = !hero.academy().dormant.is_empty();
    for purchase in purchases {
        player.ask(purchase);
    }
    for (activity, until) in steps {
        player.ask(PlanEdit::Add(activity, until));
    }
    if drowsy {
        player.ask(Start(Activity::Sleep));
    }
}
