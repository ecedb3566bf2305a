//! Fits a save to content that has changed. What no longer exists is set aside, and written back.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::{
    content::{Catalog, Class, Ghosts, Id},
    sim::*,
};

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    ghosts: Ghosts,
    /// Only the entries that name something unknown.
    kept: Option<Box<Snapshot>>,
    class: Option<Id<Class>>,
}

/// Calls `$each!` for every collection whose entries can be shelved one by one.
macro_rules! for_collections {
    ($each:ident) => {
        $each!(skills);
        $each!(lists);
        $each!(pack.goods);
        $each!(pack.sold_up_to);
        $each!(pack.provisions);
        $each!(record.tasks_done);
        $each!(record.heists_pulled);
        $each!(record.floors_cleared);
        $each!(record.districts);
        $each!(record.medals);
        $each!(record.kills);
        $each!(record.drops);
        $each!(orders.tactics);
        $each!(orders.upkeep);
        $each!(plan.steps);
    };
}

impl Shelf {
    /// The kinds and ids that the content lacks.
    pub fn missing(&self) -> BTreeSet<String> {
        self.ghosts.list()
    }

    pub(super) fn sift(catalog: &Catalog, mut ghosts: Ghosts, hero: &mut Snapshot) -> Self {
        let haunted = !ghosts.list().is_empty();
        let (kept, class) = catalog.with_ids(|| {
            ghosts.lend(|| {
                unseat_misfits(catalog, hero);
                haunted.then(|| set_aside(catalog, hero)).unzip()
            })
        });
        Self { ghosts, kept, class: class.flatten() }
    }

    pub(super) fn returned_to(&self, mut hero: Snapshot) -> (Snapshot, Ghosts) {
        if let Some(kept) = self.kept.clone() {
            macro_rules! put_back {
                ($($field:ident).+) => { hero.$($field).+.extend(kept.$($field).+) };
            }
            for_collections!(put_back);
        }
        hero.identity.class = self.class.unwrap_or(hero.identity.class);
        (hero, self.ghosts.clone())
    }
}

fn set_aside(catalog: &Catalog, hero: &mut Snapshot) -> (Box<Snapshot>, Option<Id<Class>>) {
    hero.plan.steps.iter_mut().for_each(|step| forget_haunted(&mut step.skipped));
    if hero.plan.current().is_some_and(Ghosts::haunt) {
        (hero.plan.repeats, hero.plan.since) = (0, None);
    }
    hero.plan.at =
        hero.plan.steps.iter().take(hero.plan.at).filter(|step| !Ghosts::haunt(step)).count();
    let mut kept = Box::new(hero.clone());
    macro_rules! split {
        ($($field:ident).+) => {
            (kept.$($field).+, hero.$($field).+) = std::mem::take(&mut hero.$($field).+).into_iter().partition(Ghosts::haunt)
        };
    }
    for_collections!(split);

    // What remains is no progress, or has a stand-in.
    forget_haunted(&mut hero.career.school);
    forget_haunted(&mut hero.orders.overrule);
    forget_haunted(&mut hero.record.last_defeat);
    hero.chronicle.retain(|entry| !Ghosts::haunt(entry));
    hero.plan.errands.retain(|errand| !Ghosts::haunt(errand));
    hero.equipment
        .loadouts
        .values_mut()
        .for_each(|worn| worn.retain(|_, good| !Ghosts::haunt(good)));
    hero.fighters
        .values_mut()
        .for_each(|fighter| fighter.effects.retain(|active| !Ghosts::haunt(active)));
    for skill in hero.apprentices.0.iter_mut().filter(|skill| Ghosts::haunt(skill)) {
        *skill = catalog.rules.skills.meditation;
    }
    let stand_in = catalog.classes.ids().next().filter(|_| Ghosts::haunt(&hero.identity.class));
    (kept, stand_in.map(|class| std::mem::replace(&mut hero.identity.class, class)))
}

fn forget_haunted<T: Serialize>(value: &mut Option<T>) {
    value.take_if(|value| Ghosts::haunt(value));
}

/// Takes off gear that no longer fits its slot, and ends a venture that can no longer go on.
fn unseat_misfits(catalog: &Catalog, hero: &mut Snapshot) {
    let fits = |slot, good: &Good| {
        !Ghosts::haunt(good)
            && catalog[good.item].gear.as_ref().is_some_and(|gear| gear.slot == slot)
    };
    let (worn, misfits): (BTreeMap<_, _>, BTreeMap<_, _>) =
        hero.equipment.worn.iter().partition(|&(&slot, good)| fits(slot, good));
    hero.equipment.worn = worn;
    misfits.into_values().for_each(|good| hero.pack.add(good, 1));

    let seated = |(&seat, fighter): (&usize, &SavedFighter)| {
        (seat == HERO) == fighter.creature.is_none() && !Ghosts::haunt(&fighter.creature)
    };
    if Ghosts::haunt(&(&hero.venture, hero.doing))
        || !hero.fighters.iter().all(seated)
        || !can_go_on(catalog, hero)
    {
        let haul = match std::mem::take(&mut hero.venture) {
            Venture::None => Haul::default(),
            Venture::Heist(caper) => caper.pot,
            Venture::Delve(delve) => delve.haul,
        };
        hero.pack.gold = hero.pack.gold.saturating_add(haul.gold);
        haul.items.into_iter().for_each(|item| hero.pack.add(Good::plain(item), 1));
        hero.fighters.retain(|&seat, fighter| seat == HERO && fighter.creature.take().is_none());
        hero.doing = Doing::default();
    }
}

fn can_go_on(catalog: &Catalog, hero: &Snapshot) -> bool {
    let action = hero.doing.action;
    match &hero.venture {
        Venture::None => !matches!(
            action,
            Action::Stage | Action::Getaway | Action::Walk | Action::Obstacle(_) | Action::Round
        ),
        Venture::Heist(caper) => {
            let ahead = u8::from(action == Action::Stage);
            caper.stage.saturating_add(ahead) <= caper.bank_after
                && usize::from(caper.bank_after) <= catalog[caper.heist].stages.len()
        }
        Venture::Delve(delve) => {
            let dungeon = &catalog[delve.dungeon];
            delve.depth < dungeon.depths()
                && !matches!(action, Action::Obstacle(index) if usize::from(index) >= dungeon.obstacles.len())
        }
    }
}
