//! From the saved form to entities and resources.

use bevy::prelude::{Bundle, Entity, World};

use super::{
    SavedAction, SavedCareer, SavedEquipment, SavedFighter, SavedIdentity, SavedPack, SavedPlan,
    SavedRanks, SavedRecord, SavedStats, SavedStudy, Snapshot, Venture,
};
use crate::{
    content::{Catalog, Content},
    sim::{
        character::{
            Career, Deeds, DevelopmentPoints, FloorsCleared, HeistsPulled, Identity, LevelXp,
            Medals, OpenDistricts, OpeningSkipped, Player, Stats, TasksDone,
        },
        city::{ActiveHeist, Apprentices, Charges, Equipment, Loadouts, Pack, Policies, Purse},
        combat::{
            Bearing, Bestiary, Company, Effects, Expedition, HERO, Hits, LastDefeat, Orders, SEATS,
            Seat, TacticSets, Tactics, Tempo,
        },
        companions::OpenVenues,
        engine::{Clock, Dice, Rebuild, Step},
        journal::Chronicle,
        magic::{ExamCredit, KeptSpells, Licence, PowerPools, SpellsCast},
        plan::{CurrentAction, Plan},
        skills::{PracticeXp, Ranks, Studied, StudyIndex, StudyOf, Subject},
    },
};

impl Snapshot {
    /// Puts the hero in a world that has the game's plugin and no hero yet. No time passes.
    pub fn spawn(mut self, world: &mut World) {
        let content = world.resource::<Content>().clone();
        let SavedPlan { steps, looped, at, repeats, since, earlier, errands, exam_fees, next_id } =
            self.plan;
        let mut plan =
            Plan { steps, looped, at, repeats, since, earlier, errands, exam_fees, next_id };
        plan.name_steps();
        let SavedAction { action, began, ends } = self.doing;
        world.insert_resource(plan);
        world.insert_resource(CurrentAction { action, began, ends, held: false });
        world.insert_resource(Clock {
            now: self.clock.now,
            elapsed: 0,
            weather_seed: self.clock.weather_seed,
        });
        world.insert_resource(Dice(self.dice.0));
        world.insert_resource(Orders { overrule: self.orders.overrule, turn_by_turn: false });
        world.insert_resource(Chronicle(self.chronicle));
        match self.venture {
            Venture::None => {}
            Venture::Heist(run) => world.insert_resource(ActiveHeist(Some(run))),
            Venture::Delve(delve) => world.insert_resource(Expedition(Some(delve))),
        }

        let (SavedIdentity { name, class, playtest }, SavedStats { values, thousandths }) =
            (self.identity, self.stats);
        let (
            SavedCareer { level, xp, dp, school },
            SavedPack { gold, goods, sold_up_to, provisions },
        ) = (self.career, self.pack);
        let SavedEquipment { worn, charges, loadouts } = self.equipment;
        let hero = world.spawn((
            (Player, Seat { index: HERO, creature: None }, StudyIndex::default()),
            condition(&content, self.fighters.remove(&HERO).unwrap_or_default()),
            (Identity { name, class, playtest }, Stats { values, thousandths }),
            (Career { level, school }, LevelXp(xp), DevelopmentPoints(dp)),
            (Purse { gold }, Pack { goods }, Policies { sold_up_to, provisions }),
            (
                Equipment { worn },
                Charges(charges),
                Loadouts(loadouts),
                Apprentices(self.apprentices),
            ),
            (Tactics(self.orders.tactics), KeptSpells(self.orders.upkeep)),
            (
                TacticSets(self.orders.sets),
                Company(self.orders.company),
                Bearing { path: self.orders.path, row: self.orders.row },
            ),
            record(self.record),
            (
                self.scriptorium.components(),
                self.hall.components(),
                self.academy.components(),
                self.harbor.components(),
            ),
        ));
        let hero = hero.id();
        for skill in content.skills.ids() {
            world.spawn(study(hero, skill.into(), self.skills.remove(&skill).unwrap_or_default()));
        }
        for list in content.lists.all_ids() {
            let saved = self.lists.remove(&list).unwrap_or_default();
            world.spawn((
                study(hero, list.into(), saved),
                Licence { number: saved.licence.number },
                ExamCredit(saved.licence.credit),
            ));
        }
        for (seat, saved) in self.fighters.into_iter().filter(|&(seat, _)| seat < SEATS) {
            if let Some(creature) = saved.creature {
                let (seat, combat, style, modifiers, ..) = creature.in_seat(&content, seat);
                world.spawn((seat, combat, style, modifiers, condition(&content, saved)));
            }
        }
        world.run_schedule(Rebuild::Grant);
        world.run_schedule(Step::Reckon);
    }
}

fn study(owner: Entity, subject: Subject, saved: SavedStudy) -> impl Bundle {
    let SavedRanks { practice, bought } = saved.ranks;
    (StudyOf(owner), Studied(subject), Ranks { practice, bought }, PracticeXp(saved.xp))
}

fn condition(catalog: &Catalog, saved: SavedFighter) -> (Hits, PowerPools, Effects, Tempo) {
    (Hits(saved.hits), PowerPools(saved.pools), Effects::new(catalog, saved.effects), saved.tempo)
}

fn record(saved: SavedRecord) -> impl Bundle {
    (
        (Deeds(saved.deeds.into_iter().collect()), OpeningSkipped(saved.opening_skipped)),
        (
            TasksDone(saved.tasks_done),
            HeistsPulled(saved.heists_pulled),
            FloorsCleared(saved.floors_cleared),
        ),
        (OpenDistricts(saved.districts), OpenVenues(saved.venues), Medals(saved.medals)),
        (
            Bestiary { kills: saved.kills, drops: saved.drops, seen: saved.seen },
            LastDefeat(saved.last_defeat),
            SpellsCast(saved.casts),
        ),
    )
}
