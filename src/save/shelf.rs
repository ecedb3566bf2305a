//! Fits a save to content that has changed. What no longer exists is set aside, and written back.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::{
    content::{Catalog, Class, Effect, Id, Skill, Tactic, UnknownIds},
    sim::{
        city::{Good, Haul},
        combat::{Active, HERO},
        plan::{Action, PlanStep, Setback},
        saved::{SavedAction, SavedFighter, Snapshot, Venture},
    },
};

/// The parts of a save that name what the content lacks, kept until it returns.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    unknown: UnknownIds,
    kept: Option<Box<Kept>>,
}

#[derive(Clone, Debug)]
struct Kept {
    /// The hero as read, but with only the unknown entries of each of `for_collections`.
    hero: Snapshot,
    /// The order of these two matters, so each entry keeps its place.
    tactics: Vec<(usize, Tactic)>,
    steps: Vec<(usize, PlanStep)>,
    class: Option<Id<Class>>,
    apprentices: Vec<(usize, Id<Skill>)>,
    /// What those apprentices practise meanwhile.
    pastime: Id<Skill>,
}

/// Calls `$each!` for every collection whose entries can be shelved one by one.
macro_rules! for_collections {
    ($each:ident) => {
        $each!(skills);
        $each!(lists);
        $each!(pack.goods.0);
        $each!(pack.sold_up_to);
        $each!(pack.provisions);
        $each!(record.tasks_done);
        $each!(record.heists_pulled);
        $each!(record.floors_cleared);
        $each!(record.districts);
        $each!(record.medals);
        $each!(record.kills);
        $each!(record.drops);
        $each!(record.seen);
        $each!(record.casts);
        $each!(orders.sets);
        $each!(orders.company);
        $each!(orders.upkeep);
        $each!(scriptorium.teachers);
        $each!(hall.values);
        $each!(hall.readied);
        $each!(hall.bargains);
        $each!(hall.manuals);
        $each!(hall.schooling);
        $each!(academy.talents);
        $each!(academy.dormant);
        $each!(academy.failures);
        $each!(academy.rivals_beaten);
        $each!(harbor.crew);
        $each!(harbor.sailed);
    };
}

/// The same, for every option that is shelved whole.
macro_rules! for_options {
    ($each:ident) => {
        $each!(career.school);
        $each!(orders.path);
        $each!(scriptorium.research);
        $each!(scriptorium.published);
        $each!(academy.course);
        $each!(harbor.orders);
        $each!(harbor.away);
    };
}

impl Shelf {
    /// The kinds and ids that the content lacks.
    pub fn missing(&self) -> BTreeSet<String> {
        self.unknown.list()
    }

    pub(super) fn sift(catalog: &Catalog, mut unknown: UnknownIds, hero: &mut Snapshot) -> Self {
        let has_unknown = !unknown.list().is_empty();
        let kept = catalog.with_ids(|| {
            unknown.lend(|| {
                loosen_runes(hero);
                dismiss_strays(hero);
                unseat_misfits(catalog, hero);
                has_unknown.then(|| Box::new(set_aside(catalog, hero)))
            })
        });
        Self { unknown, kept }
    }

    pub(super) fn returned_to(&self, mut hero: Snapshot) -> (Snapshot, UnknownIds) {
        if let Some(kept) = self.kept.clone() {
            kept.put_back(&mut hero);
        }
        (hero, self.unknown.clone())
    }
}

impl Kept {
    fn put_back(self, hero: &mut Snapshot) {
        macro_rules! put_back {
            ($($field:tt).+) => { hero.$($field).+.extend(self.hero.$($field).+) };
        }
        for_collections!(put_back);
        for (place, tactic) in self.tactics {
            hero.orders.tactics.insert(place.min(hero.orders.tactics.len()), tactic);
        }
        for (place, step) in self.steps {
            let place = place.min(hero.plan.steps.len());
            hero.plan.steps.insert(place, step);
            hero.plan.at += usize::from(place <= hero.plan.at);
        }
        for (place, skill) in self.apprentices {
            if hero.apprentices.get(place) == Some(&self.pastime) {
                hero.apprentices[place] = skill;
            }
        }
        macro_rules! refill {
            ($($field:tt).+) => { hero.$($field).+ = hero.$($field).+.take().or(self.hero.$($field).+) };
        }
        for_options!(refill);
        hero.identity.class = self.class.unwrap_or(hero.identity.class);
    }
}

/// The entries that name something unknown, with their places.
fn unknown_in<T: Serialize + Clone>(list: &[T]) -> Vec<(usize, T)> {
    list.iter().cloned().enumerate().filter(|(_, entry)| UnknownIds::are_in(entry)).collect()
}

fn set_aside(catalog: &Catalog, hero: &mut Snapshot) -> Kept {
    hero.plan.steps.iter_mut().for_each(|step| forget_unknown(&mut step.skipped));
    if hero.plan.steps.get(hero.plan.at).is_some_and(UnknownIds::are_in) {
        (hero.plan.repeats, hero.plan.since, hero.plan.earlier) = (0, None, 0);
    }
    hero.plan.at =
        hero.plan.steps.iter().take(hero.plan.at).filter(|step| !UnknownIds::are_in(step)).count();
    let (tactics, steps) = (unknown_in(&hero.orders.tactics), unknown_in(&hero.plan.steps));
    hero.orders.tactics.retain(|tactic| !UnknownIds::are_in(tactic));
    hero.plan.steps.retain(|step| !UnknownIds::are_in(step));
    let mut kept = hero.clone();
    macro_rules! split {
        ($($field:tt).+) => {
            (kept.$($field).+, hero.$($field).+) = std::mem::take(&mut hero.$($field).+).into_iter().partition(UnknownIds::are_in)
        };
    }
    for_collections!(split);
    macro_rules! take {
        ($($field:tt).+) => { kept.$($field).+ = hero.$($field).+.take_if(|value| UnknownIds::are_in(value)) };
    }
    for_options!(take);

    // What remains is no progress, or has a stand-in.
    forget_unknown(&mut hero.harbor.last);
    forget_unknown(&mut hero.orders.overrule);
    forget_unknown(&mut hero.record.last_defeat);
    hero.chronicle.retain(|entry| !UnknownIds::are_in(entry));
    hero.plan.errands.retain(|errand| !UnknownIds::are_in(errand));
    hero.equipment
        .loadouts
        .values_mut()
        .for_each(|worn| worn.retain(|_, good| !UnknownIds::are_in(good)));
    for fighter in hero.fighters.values_mut() {
        fighter.effects.retain(|active| !UnknownIds::are_in(active));
        fighter.tempo.resting.retain(|rest| !UnknownIds::are_in(rest));
        forget_unknown(&mut fighter.tempo.winding);
    }
    let (apprentices, pastime) = (unknown_in(&hero.apprentices), catalog.rules.skills.meditation);
    apprentices.iter().for_each(|&(place, _)| hero.apprentices[place] = pastime);
    let stand_in =
        catalog.classes.ids().next().filter(|_| UnknownIds::are_in(&hero.identity.class));
    let class = stand_in.map(|class| std::mem::replace(&mut hero.identity.class, class));
    Kept { hero: kept, tactics, steps, class, apprentices, pastime }
}

/// An unknown rune comes off its gear into the pack, so that the gear is not shelved with it.
fn loosen_runes(hero: &mut Snapshot) {
    let loosen =
        |good: &mut Good| good.rune.take_if(|rune| UnknownIds::are_in(rune)).map(Good::plain);
    for (mut good, count) in std::mem::take(&mut hero.pack.goods.0) {
        loosen(&mut good)
            .into_iter()
            .chain([good])
            .for_each(|good| _ = hero.pack.goods.put_in(good, count));
    }
    hero.equipment
        .worn
        .values_mut()
        .filter_map(loosen)
        .for_each(|rune| _ = hero.pack.goods.put_in(rune, 1));
    for good in hero.equipment.loadouts.values_mut().flat_map(BTreeMap::values_mut) {
        loosen(good);
    }
}

/// A summoned creature leaves when its summons ends, so it must not outlast an unknown one.
fn dismiss_strays(hero: &mut Snapshot) {
    let unknown_summons =
        |active: &Active| matches!(active.effect, Effect::Summon(_)) && UnknownIds::are_in(active);
    hero.fighters
        .retain(|&seat, fighter| seat == HERO || !fighter.effects.iter().any(unknown_summons));
}

fn forget_unknown<T: Serialize>(value: &mut Option<T>) {
    value.take_if(|value| UnknownIds::are_in(value));
}

/// Takes off gear that no longer fits its slot, and ends a venture that can no longer go on.
fn unseat_misfits(catalog: &Catalog, hero: &mut Snapshot) {
    let fits = |slot, good: &Good| {
        !UnknownIds::are_in(good)
            && catalog[good.item].gear.as_ref().is_some_and(|gear| gear.slot == slot)
    };
    let (worn, misfits): (BTreeMap<_, _>, BTreeMap<_, _>) =
        hero.equipment.worn.iter().partition(|&(&slot, good)| fits(slot, good));
    hero.equipment.charges.retain(|slot, _| worn.contains_key(slot));
    hero.equipment.worn = worn;
    misfits.into_values().for_each(|good| _ = hero.pack.goods.put_in(good, 1));

    let seated = |(&seat, fighter): (&usize, &SavedFighter)| {
        (seat == HERO) == fighter.creature.is_none() && !UnknownIds::are_in(&fighter.creature)
    };
    if UnknownIds::are_in(&(&hero.venture, hero.doing))
        || !hero.fighters.iter().all(seated)
        || !can_go_on(catalog, hero)
    {
        let haul = match std::mem::take(&mut hero.venture) {
            Venture::None => Haul::default(),
            Venture::Heist(run) => run.pot,
            Venture::Delve(delve) => delve.haul,
        };
        hero.pack.gold = hero.pack.gold.saturating_add(haul.gold);
        haul.items.into_iter().for_each(|item| _ = hero.pack.goods.put_in(Good::plain(item), 1));
        hero.fighters.retain(|&seat, fighter| seat == HERO && fighter.creature.take().is_none());
        // A delay that is already over, so that the plan goes on at once.
        let (action, now) = (Action::Setback(Setback::Delay, 0), hero.clock.now);
        hero.doing = SavedAction { action, began: now, ends: now };
    }
}

fn can_go_on(catalog: &Catalog, hero: &Snapshot) -> bool {
    let action = hero.doing.action;
    match &hero.venture {
        Venture::None => !matches!(
            action,
            Action::Stage | Action::Getaway | Action::Walk | Action::Obstacle(_) | Action::Round
        ),
        Venture::Heist(run) => {
            let ahead = u8::from(action == Action::Stage);
            !matches!(action, Action::Walk | Action::Obstacle(_) | Action::Round)
                && run.stage.saturating_add(ahead) <= run.bank_after
                && usize::from(run.bank_after) <= catalog[run.heist].stages.len()
        }
        Venture::Delve(delve) => {
            let dungeon = &catalog[delve.dungeon];
            delve.depth < dungeon.depths()
                && (action != Action::Round || delve.fight.is_some())
                && !matches!(action, Action::Obstacle(index) if usize::from(index) >= dungeon.obstacles.len())
        }
    }
}
