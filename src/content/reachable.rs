//! Finds what a player could never open, get or use.

use std::collections::BTreeSet;

use super::{
    Catalog, District, Dungeon, Effect, Entry, Floor, Heist, Id, Item, Problem, Requirement, Table,
    Talent, Task, Voyage,
};

/// Each link may take a pass over all the content, so a far longer chain would stall the check.
const LONGEST_CHAIN: usize = 500;

/// Items with no source or no use, and whatever waits on a cycle of prerequisites.
pub(super) fn dead_ends(catalog: &Catalog) -> Vec<Problem> {
    let mut problems = Vec::new();
    let everything = Reach::everything(catalog);
    let wanted: BTreeSet<_> =
        catalog.tasks.iter().flat_map(|(_, task)| task.uses.keys().copied()).collect();
    for (id, item) in catalog.items.iter() {
        let mut report =
            |cause| problems.push(Problem::about(catalog.items.file(id), &item.id, cause));
        if !everything.items.contains(&id) {
            report("it has no source: no task, heist, monster, spell, shop or class gives it");
        }
        if !item.has_quality() && item.magic.is_none() && !wanted.contains(&id) {
            report("it has no use: it is not gear, has no effects, and no task uses it");
        }
    }
    if !problems.is_empty() {
        return problems;
    }
    let mut reach = Reach::default();
    if (0..=LONGEST_CHAIN).all(|_| reach.grow(catalog, false)) {
        let cause = format!("a chain of prerequisites is over the limit of {LONGEST_CHAIN} links");
        return vec![Problem::new("tasks", cause)];
    }
    report_closed(catalog, &catalog.districts, &reach.districts, &mut problems);
    report_closed(catalog, &catalog.tasks, &reach.tasks, &mut problems);
    report_closed(catalog, &catalog.heists, &reach.heists, &mut problems);
    report_closed(catalog, &catalog.dungeons, &reach.dungeons, &mut problems);
    report_closed(catalog, &catalog.talents, &reach.talents, &mut problems);
    report_closed(catalog, &catalog.voyages, &reach.voyages, &mut problems);
    problems
}

fn report_closed<T: Entry>(
    catalog: &Catalog,
    table: &Table<T>,
    open: &BTreeSet<Id<T>>,
    problems: &mut Vec<Problem>,
) {
    let cause = "it can never open: its prerequisites form a cycle, or wait on one";
    let closed = table.ids().filter(|id| !open.contains(id));
    problems.extend(closed.map(|id| Problem::about(table.file(id), catalog.key(id), cause)));
}

/// What a hero could come to, given any level and ranks.
#[derive(Default)]
struct Reach {
    districts: BTreeSet<Id<District>>,
    tasks: BTreeSet<Id<Task>>,
    heists: BTreeSet<Id<Heist>>,
    dungeons: BTreeSet<Id<Dungeon>>,
    talents: BTreeSet<Id<Talent>>,
    voyages: BTreeSet<Id<Voyage>>,
    items: BTreeSet<Id<Item>>,
}

impl Reach {
    fn everything(catalog: &Catalog) -> Self {
        let mut reach = Self::default();
        reach.grow(catalog, true);
        reach
    }

    fn meets(&self, needs: &[Requirement]) -> bool {
        needs.iter().all(|need| match need {
            Requirement::Done(task) => self.tasks.contains(task),
            Requirement::Pulled(heist) => self.heists.contains(heist),
            Requirement::Cleared(dungeon, _) => self.dungeons.contains(dungeon),
            Requirement::Talent(talent) => self.talents.contains(talent),
            Requirement::Sailed(voyage) => self.voyages.contains(voyage),
            _ => true,
        })
    }

    /// Opens all that can be opened now, or with `freely` all there is. True if anything was new.
    fn grow(&mut self, catalog: &Catalog, freely: bool) -> bool {
        let mut grew = false;
        for (id, district) in catalog.districts.iter() {
            grew |= (freely || self.meets(&district.needs)) && self.districts.insert(id);
        }
        let stocked = |item: &Item| item.shop.is_some_and(|shop| self.districts.contains(&shop));
        self.items.extend(catalog.items.iter().filter(|(_, item)| stocked(item)).map(|(id, _)| id));
        self.items.extend(catalog.classes.iter().flat_map(|(_, class)| &class.gear));
        for effect in catalog.spells.iter().flat_map(|(_, spell)| &spell.effects) {
            if let Effect::Create(item, _) = *effect {
                self.items.insert(item);
            }
        }
        for (id, task) in catalog.tasks.iter() {
            let supplied = task.uses.keys().all(|item| self.items.contains(item));
            let open = self.districts.contains(&task.district) && self.meets(&task.needs);
            if (freely || open && supplied) && self.tasks.insert(id) {
                self.items.extend(task.products());
                grew = true;
            }
        }
        for (id, heist) in catalog.heists.iter() {
            let open = self.districts.contains(&heist.district) && self.meets(&heist.needs);
            if (freely || open) && self.heists.insert(id) {
                self.items.extend(heist.stages.iter().filter_map(|stage| stage.item));
                grew = true;
            }
        }
        for (id, dungeon) in catalog.dungeons.iter() {
            if (freely || self.meets(&dungeon.needs)) && self.dungeons.insert(id) {
                let monsters = dungeon.floors.iter().flat_map(Floor::all_groups).flatten();
                let drops = monsters.flat_map(|&monster| &catalog[monster].drops);
                self.items.extend(drops.map(|&(item, _)| item));
                self.items.extend(dungeon.obstacles.iter().filter_map(|obstacle| obstacle.find));
                grew = true;
            }
        }
        for (id, talent) in catalog.talents.iter() {
            grew |= (freely || self.meets(&talent.needs)) && self.talents.insert(id);
        }
        for (id, voyage) in catalog.voyages.iter() {
            if (freely || self.meets(&voyage.needs)) && self.voyages.insert(id) {
                self.items.extend(voyage.cargo.iter().map(|&(item, _)| item));
                grew = true;
            }
        }
        grew
    }
}
