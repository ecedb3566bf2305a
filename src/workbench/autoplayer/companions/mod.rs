//! Uses the four companion systems, and brings in the goods that they ask for.

mod academy;
mod hall;
mod harbor;
mod scriptorium;

use std::collections::BTreeMap;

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

impl Autoplayer {
    fn frequents(&self, venue: Venue) -> bool {
        !self.shunned.contains(&venue) && self.game.hero().visitor().may_visit(venue).is_ok()
    }

    fn venues(&self) -> Vec<Venue> {
        Venue::VARIANTS.iter().copied().filter(|&venue| self.frequents(venue)).collect()
    }

    /// What it means to pay for next, with the goods that each takes.
    fn purchases(&self) -> Vec<(AnyIntent, Goods)> {
        let (venues, hero) = (self.venues(), self.game.hero());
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
    pub(super) fn reserved_goods(&self) -> BTreeMap<Id<Item>, u64> {
        let mut goods = self.wanted_goods();
        if self.frequents(Venue::Hall) {
            let cases = &self.game.content().cases;
            let antidotes = cases.iter().filter_map(|(_, case)| case.antidote);
            antidotes.for_each(|item| {
                *goods.entry(item).or_default() += u64::from(self.habits.hall.doses)
            });
        }
        goods
    }

    fn wanted_goods(&self) -> BTreeMap<Id<Item>, u64> {
        let mut wanted = BTreeMap::new();
        let sails = self.frequents(Venue::Harbor);
        let stores = if sails { harbor::stores(&self.game.hero()) } else { Vec::new() };
        for (item, count) in self.purchases().into_iter().flat_map(|(_, goods)| goods).chain(stores)
        {
            *wanted.entry(item).or_default() += u64::from(count);
        }
        wanted
    }

    /// Buys what is lacking of so many, if a shop has it.
    fn stock_up(&mut self, item: Id<Item>, count: u64) {
        let hero = self.game.hero();
        let lacking = count.saturating_sub(hero.pack.count(item));
        if can_spare(&hero, hero.prices().buying_price(item).saturating_mul(lacking)) {
            self.ask(CityIntent::Buy(item, lacking));
        }
    }

    pub(super) fn visit_venues(&mut self, gap: Millis) {
        for (intent, goods) in self.purchases() {
            // An earlier purchase may have emptied the purse.
            if self.purchases().iter().any(|(still, _)| *still == intent) {
                goods.into_iter().for_each(|(item, count)| self.stock_up(item, count.into()));
                self.ask(intent);
            }
        }
        // The Academy comes last, since it would leave no karma for PP.
        for venue in self.venues().into_iter().rev() {
            match venue {
                Venue::Academy => self.visit_academy(),
                Venue::Scriptorium => self.visit_scriptorium(),
                Venue::Hall => self.ready_techniques(),
                Venue::Harbor => self.visit_harbor(gap),
            }
        }
    }

    /// Adds to the plan. It waits for a long absence, since each visit begins the plan again.
    pub(super) fn plan_pursuits(&mut self, gap: Millis) {
        if !self.is_long(gap) {
            return;
        }
        let (venues, wanted, fights) = (self.venues(), self.wanted_goods(), self.fights());
        let hero = self.game.hero();
        let (mut steps, mut purchases, mut paid) = (Steps::new(), Vec::new(), Vec::new());
        for (item, count) in wanted {
            let mut supplies = Supplies::default();
            if hero.pack.count(item) < count
                && supply(&hero, item, count, 0, &mut supplies).is_some()
            {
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
        let hourly = paid
            .into_iter()
            .map(|(pursuit, mean)| (pursuit, hero.means.timing.hourly(pursuit, mean)));
        if let Some((pursuit, gold)) = hourly.max_by(|a, b| a.1.total_cmp(&b.1)) {
            let job = best_job(&hero, |task| task.uses.is_empty(), |_, estimate| estimate.gold);
            if gold > job.map_or(0.0, |job| hero.estimates().estimate(job).gold) {
                steps.push((
                    Activity::Pursuit(pursuit),
                    Until::For(self.habits.companions.earning_parts.of(gap)),
                ));
            }
        }
        let drowsy = !hero.academy().dormant.is_empty();
        for purchase in purchases {
            self.ask(purchase);
        }
        for (activity, until) in steps {
            self.ask(PlanEdit::Add(activity, until));
        }
        if drowsy {
            self.ask(Start(Activity::Sleep));
        }
    }
}
