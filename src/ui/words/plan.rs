//! What the hero is at, and what it costs.

use super::{count, listed, of_action, of_activity};
use crate::sim::{
    Hero,
    companions::Venues,
    plan::{Activity, Pursuit, Until},
};

/// For the window's title.
pub fn work_in_hand(hero: &Hero) -> String {
    let delve = hero.delve().map(|delve| Activity::Delve(delve.dungeon, delve.depth));
    let heist = hero.heist().map(|run| Activity::Heist(run.heist, run.bank_after));
    let doing = of_action(hero).name;
    match delve.or(heist) {
        Some(venture) => format!("{doing}: {}", of_activity(hero.catalog, venture).name),
        None => doing,
    }
}

/// What work that ends so would spend unattended, if anything.
pub fn outlay(hero: &Hero, activity: Activity, until: Until) -> Option<String> {
    let catalog = hero.catalog;
    if let Some(most) = hero.means.quote(activity, until) {
        return Some(match until {
            Until::Times(1) => format!("One session, {} gold", count(most)),
            _ => format!("At most {} gold in all, as the fee rises", count(most)),
        });
    }
    let stake = match activity {
        Activity::Task(job) => job.stake(catalog),
        Activity::Pursuit(Pursuit::Bout(rival)) => {
            catalog.gold(catalog[rival].grade, hero.tutors().academy_rules().ok()?.pit.stake)
        }
        Activity::Pray(id) => return Some(format!("Offers {} gold", count(catalog[id].offering))),
        _ => 0,
    };
    let goods = hero.means.timing.materials(activity);
    let goods = goods.map(|(item, number)| format!("{number} × {}", catalog[item].name));
    let all =
        listed(goods.chain((stake > 0).then(|| format!("{} gold if it fails", count(stake)))));
    (!all.is_empty()).then(|| format!("Each try takes {all}"))
}
