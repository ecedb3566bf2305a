//! From components to the saved form.

use super::{
    SavedAcademy, SavedAction, SavedCareer, SavedClock, SavedDice, SavedEquipment, SavedFighter,
    SavedHall, SavedHarbor, SavedIdentity, SavedLicence, SavedOrders, SavedPack, SavedPlan,
    SavedRanks, SavedRecord, SavedScriptorium, SavedStats, SavedStudy, Snapshot, Venture,
};
use crate::sim::{
    Hero,
    character::{
        FloorsCleared, HeistsPulled, Identity, OpenDistricts, OpeningSkipped, Stats, TasksDone,
    },
    city::Policies,
    combat::{Bestiary, Fighter, SEATS},
    companions::OpenVenues,
    engine::{Clock, Dice},
    magic::SpellsCast,
    plan::{CurrentAction, Plan},
    skills::{Ranks, Study, Subject},
};

impl Hero<'_> {
    /// A copy of all that is saved.
    pub fn snapshot(&self) -> Snapshot {
        let saved = |subject| {
            let Study { ranks: Ranks { practice, bought }, xp, licence, credit } =
                self.skills.study(subject);
            let study = SavedStudy {
                ranks: SavedRanks { practice, bought },
                xp: xp.0,
                licence: SavedLicence { number: licence.number, credit: credit.0 },
            };
            (study != SavedStudy::default()).then_some(study)
        };
        let fighter = |seat| {
            let Fighter { seat, hits, pools, effects, tempo, .. } = self.fighters.get(seat)?;
            Some((
                seat.index,
                SavedFighter {
                    creature: seat.creature,
                    hits: hits.0,
                    pools: pools.0,
                    effects: effects.iter().copied().collect(),
                    tempo: tempo.clone(),
                },
            ))
        };
        let (Identity { name, class, playtest }, Stats { values, thousandths }) =
            (self.identity.clone(), self.stats.clone());
        let Plan { steps, looped, at, repeats, since, earlier, errands, exam_fees, next_id } =
            self.plan.clone();
        let (Policies { sold_up_to, provisions }, &CurrentAction { action, began, ends, .. }) =
            (self.policies.clone(), self.current);
        let venture =
            self.heist().cloned().map(Venture::Heist).or(self.delve().cloned().map(Venture::Delve));
        Snapshot {
            identity: SavedIdentity { name, class, playtest },
            clock: SavedClock {
                now: self.now,
                weather_seed: self.world().resource::<Clock>().weather_seed,
            },
            dice: SavedDice(self.world().resource::<Dice>().0.clone()),
            stats: SavedStats { values, thousandths },
            career: SavedCareer {
                level: self.career.level,
                xp: self.level_xp,
                dp: self.dp,
                school: self.career.school,
            },
            skills: self
                .catalog
                .skills
                .ids()
                .filter_map(|id| Some((id, saved(Subject::Skill(id))?)))
                .collect(),
            lists: self
                .catalog
                .lists
                .all_ids()
                .filter_map(|id| Some((id, saved(Subject::List(id))?)))
                .collect(),
            pack: SavedPack {
                gold: self.purse.gold,
                goods: self.pack.goods.clone(),
                sold_up_to,
                provisions,
            },
            equipment: SavedEquipment {
                worn: self.equipment.worn.clone(),
                charges: self.charges.0.clone(),
                loadouts: self.loadouts.0.clone(),
            },
            apprentices: self.apprentices.0.clone(),
            orders: SavedOrders {
                tactics: self.tactics.0.clone(),
                upkeep: self.kept_spells.0.clone(),
                overrule: self.orders.overrule,
                sets: self.tactic_sets.0.clone(),
                path: self.bearing.path,
                row: self.bearing.row,
                company: self.company.0.clone(),
            },
            plan: SavedPlan {
                steps,
                looped,
                at,
                repeats,
                since,
                earlier,
                errands,
                exam_fees,
                next_id,
            },
            doing: SavedAction { action, began, ends },
            venture: venture.unwrap_or_default(),
            fighters: (0..SEATS).filter_map(fighter).collect(),
            record: record(self),
            scriptorium: SavedScriptorium::of(self),
            hall: SavedHall::of(self),
            academy: SavedAcademy::of(self),
            harbor: SavedHarbor::of(self),
            chronicle: self.chronicle.0.clone(),
        }
    }
}

fn record(hero: &Hero) -> SavedRecord {
    let Bestiary { kills, drops, seen } = hero.bestiary.clone();
    SavedRecord {
        deeds: hero.deeds.0.into_iter().filter(|&(_, count)| count > 0).collect(),
        tasks_done: hero.get::<TasksDone>().0.clone(),
        heists_pulled: hero.get::<HeistsPulled>().0.clone(),
        floors_cleared: hero.get::<FloorsCleared>().0.clone(),
        districts: hero.get::<OpenDistricts>().0.clone(),
        venues: hero.get::<OpenVenues>().0.clone(),
        medals: hero.medals.0.clone(),
        kills,
        drops,
        seen,
        casts: hero.get::<SpellsCast>().0.clone(),
        opening_skipped: hero.get::<OpeningSkipped>().0,
        last_defeat: hero.last_defeat.cloned(),
    }
}
