//! Heroes made ready for one rule, and the few moves that most tests share.

use bevy::{
    ecs::component::Mutable,
    prelude::{Component, Mut},
};
use proptest::test_runner::{Config, RngSeed};
pub use skara_brae::{content::*, rules::*, sim::prelude::*};
pub use strum::VariantArray;

pub use crate::support::{CONTENT, edited, hash, id, newcomer};

pub const CLASSES: [&str; 8] =
    ["warrior", "rogue", "mage", "bard", "cleric", "ranger", "paladin", "monk"];
/// The seat of the first foe.
pub const FOE: usize = SEATS - MOST_FOES;
pub const RICH: u64 = 1_000_000_000;

pub fn skill(key: &str) -> Id<Skill> {
    id(key)
}

pub fn list(key: &str) -> Id<SpellList> {
    id(key)
}

pub fn good(key: &str) -> Good {
    Good::plain(id(key))
}

pub fn grade(step: usize) -> Grade {
    CONTENT.grades().nth(step).expect("there is such a grade")
}

pub fn game_hour() -> Millis {
    CONTENT.rules.calendar.hour()
}

/// A task at its lowest grade and its own difficulty.
pub fn job_of(task: Id<Task>) -> Job {
    Job { task, grade: CONTENT[task].grades[0], difficulty: CONTENT[task].difficulty }
}

pub fn job(key: &str) -> Job {
    job_of(id(key))
}

pub fn task(key: &str) -> Activity {
    Activity::Task(job(key))
}

/// A hero's saved state, changed a step at a time.
#[derive(Clone)]
pub struct Prepared(pub Snapshot);

pub fn a(class: &str) -> Prepared {
    Prepared(newcomer(class, 1).hero().snapshot())
}

impl Prepared {
    pub fn with(mut self, edit: impl FnOnce(&mut Snapshot)) -> Self {
        edit(&mut self.0);
        self
    }

    pub fn seed(self, seed: u64) -> Self {
        self.with(|hero| hero.dice = SavedDice::seeded(seed))
    }

    pub fn level(self, level: u16) -> Self {
        self.with(|hero| hero.career.level = level)
    }

    pub fn gold(self, gold: u64) -> Self {
        self.with(|hero| hero.pack.gold = gold)
    }

    pub fn stats(self, value: i64) -> Self {
        self.with(|hero| hero.stats.values.values_mut().for_each(|stat| *stat = value))
    }

    pub fn ranks(self, skill: Id<Skill>, practice: u16) -> Self {
        self.with(|hero| hero.skills.entry(skill).or_default().ranks.practice = practice)
    }

    /// Every skill and stat is what the grade is meant for.
    pub fn at_grade(self, grade: Grade) -> Self {
        let step = &CONTENT[grade];
        let hero = self.stats(step.stat).level(step.level);
        CONTENT.skills.ids().fold(hero, |hero, skill| hero.ranks(skill, step.ranks))
    }

    pub fn studied(self, list: Id<SpellList>, earned: u16, licensed: u16) -> Self {
        let study = SavedStudy {
            ranks: SavedRanks { practice: earned, bought: 0 },
            xp: 0,
            licence: SavedLicence { number: licensed, credit: 0 },
        };
        self.with(|hero| hero.lists.extend([(list, study)]))
    }

    pub fn knowing(self, spell: Id<Spell>) -> Self {
        self.studied(CONTENT[spell].list, CONTENT[spell].number, CONTENT[spell].number)
    }

    pub fn carrying(self, item: Id<Item>, count: u64) -> Self {
        self.with(|hero| _ = hero.pack.goods.put_in(Good::plain(item), count))
    }

    /// Carries the materials for so many tries.
    pub fn supplied(self, job: Job, tries: u64) -> Self {
        let uses = CONTENT[job.task].uses.iter();
        uses.fold(self, |hero, (&item, count)| hero.carrying(item, tries * u64::from(count.get())))
    }

    /// Has any talent without which the work cannot be tried.
    pub fn schooled_for(mut self, job: Job) -> Self {
        for need in &CONTENT[job.task].needs {
            if let Requirement::Talent(talent) = *need {
                self.0.academy.talents.insert(talent);
            }
        }
        self
    }

    pub fn wearing(self, item: Id<Item>) -> Self {
        let slot = CONTENT[item].gear.as_ref().expect("it is gear").slot;
        self.with(|hero| hero.equipment.worn.extend([(slot, Good::plain(item))]))
    }

    pub fn fighting_by(self, tactics: &[Tactic]) -> Self {
        self.with(|hero| hero.orders.tactics = tactics.to_vec())
    }

    pub fn under(self, effect: Active) -> Self {
        self.with(|hero| hero.fighters.entry(HERO).or_default().effects.push(effect))
    }

    pub fn at_hour(self, hour: u64) -> Self {
        let hours = (hour + 24 - u64::from(CONTENT.rules.calendar.first_hour)) % 24;
        self.with(|hero| hero.clock.now = hours * game_hour())
    }

    /// Has been everywhere, so that only ranks and supplies can bar the way.
    pub fn travelled(self) -> Self {
        self.with(|hero| {
            let record = &mut hero.record;
            record.districts.extend(CONTENT.districts.ids());
            record.tasks_done.extend(CONTENT.tasks.ids());
            record.heists_pulled.extend(CONTENT.heists.ids());
            let floors = CONTENT.dungeons.iter().map(|(id, dungeon)| (id, dungeon.floors.len()));
            record.floors_cleared.extend(floors.map(|(id, count)| (id, count as u16)));
        })
    }

    pub fn game(self) -> Game {
        Game::restore(&CONTENT, self.0)
    }

    /// A hero who learns nothing, so that every roll is made with the same numbers.
    pub fn frozen(self) -> Game {
        let mut game = self.game();
        game.freeze();
        game
    }

    /// A frozen hero in a fight's second round, against foes too sturdy to fall.
    pub fn facing(self, foes: &[Creature]) -> Game {
        let body = self.0.fighters[&HERO].clone();
        let mut game = self.frozen();
        game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
        game.play_until(|hero| hero.fight().is_some());
        let staged = Prepared(game.hero().snapshot()).with(|hero| {
            hero.fighters = [(HERO, body)].into();
            for (seat, &foe) in (FOE..).zip(foes) {
                let hits = Pool::full(1_000_000);
                hero.fighters
                    .insert(seat, SavedFighter { creature: Some(foe), hits, ..Default::default() });
            }
            let Venture::Delve(delve) = &mut hero.venture else { unreachable!() };
            delve.fight = Some(Fight { round: 1, ..Fight::default() });
        });
        staged.frozen()
    }
}

/// A monster at its own grade. It has no PP, so it only strikes.
pub fn foe(key: &str) -> Creature {
    let monster: Id<Monster> = id(key);
    let step = &CONTENT[CONTENT[monster].grade];
    Creature { monster, skill: step.bonus() as i16, level: step.level, summoned: false }
}

/// An effect that outlasts any test, and that neither a fight's end nor Dispel removes.
pub fn lasting(effect: Effect, amount: u64) -> Active {
    Active { source: Source::Blessing(id("hearth_blessing")), effect, amount, ends: 1000 * DAY }
}

pub trait Play {
    fn game(&mut self) -> &mut Game;

    fn view(&self) -> Hero<'_>;

    /// A component of the fighter in a seat, to change behind the rules' back.
    #[track_caller]
    fn fighter_mut<C: Component<Mutability = Mutable>>(&mut self, seat: usize) -> Mut<'_, C> {
        let world = self.game().world_mut();
        let fighter = world.resource::<Roster>().get(seat).expect("someone is in the seat");
        world.get_mut(fighter).expect("the fighter has this component")
    }

    #[track_caller]
    fn delve_mut(&mut self) -> &mut Delve {
        let expedition = self.game().world_mut().resource_mut::<Expedition>().into_inner();
        expedition.0.as_mut().expect("a delve is under way")
    }

    #[track_caller]
    fn fight_mut(&mut self) -> &mut Fight {
        self.delve_mut().fight.as_mut().expect("a fight is under way")
    }

    fn lose_hits(&mut self, hits: u64) {
        self.fighter_mut::<Hits>(HERO).lose(hits);
    }

    fn lose_pp(&mut self, realm: Realm, pp: u64) {
        self.fighter_mut::<PowerPools>(HERO)[realm].lose(pp);
    }

    /// Lets a frozen hero learn again.
    fn thaw(&mut self) {
        let world = self.game().world_mut();
        world.entity_mut(world.resource::<Roster>().hero()).remove::<Frozen>();
    }

    fn clear_ledger(&mut self) {
        Ledger::default().open_in(self.game().world_mut());
    }

    #[track_caller]
    fn ask(&mut self, intent: impl Intent) {
        assert_eq!(self.game().apply(intent.clone()), Ok(()), "{intent:?}");
    }

    #[track_caller]
    fn plan(&mut self, activity: Activity, until: Until) {
        self.ask(PlanEdit::Add(activity, until));
    }

    #[track_caller]
    fn finish_action(&mut self) {
        let current = *self.view().current;
        assert!(current.action != Action::Idle && !current.held, "nothing is under way");
        self.game().advance_to(current.ends);
    }

    #[track_caller]
    fn play_until(&mut self, done: impl Fn(&Hero) -> bool) {
        let deadline = self.game().now() + DAY;
        while !done(&self.view()) {
            assert!(self.game().now() < deadline, "it did not happen in a day");
            self.finish_action();
        }
    }

    #[track_caller]
    fn play_out(&mut self) {
        self.play_until(|hero| hero.current.action == Action::Idle);
    }

    #[track_caller]
    fn next_attempt(&mut self) -> Attempt {
        self.game().world_mut().resource_mut::<RollLog>().last = None;
        self.play_until(|hero| hero.roll_log.last.is_some());
        self.view().roll_log.last.clone().unwrap()
    }

    #[track_caller]
    fn try_once(&mut self, job: Job) -> Attempt {
        self.ask(Start(Activity::Task(job)));
        self.next_attempt()
    }

    #[track_caller]
    fn round(&mut self) -> Vec<CombatEvent> {
        assert_eq!(self.view().current.action, Action::Round);
        self.finish_action();
        self.view().round.events.clone()
    }

    /// Undoes the harm of a round, so that a fight can be sampled for as long as is needed.
    fn patch_up(&mut self) {
        *self.fight_mut() = Fight { round: 1, ..Fight::default() };
        let world = self.game().world_mut();
        let mut fighters = world.query::<(&mut Hits, &mut Effects, &mut PowerPools)>();
        for (mut hits, mut effects, mut pools) in fighters.iter_mut(world) {
            hits.refill();
            *effects = Effects::default();
            pools.values_mut().for_each(Pool::refill);
        }
    }

    /// Leaves the foes out of the coming round.
    fn catch_foes_napping(&mut self) {
        *self.fight_mut() = Fight { surprised: Some(Side::Foes), ..Fight::default() };
    }

    fn gold(&self) -> u64 {
        self.view().purse.gold
    }

    fn count(&self, item: &str) -> u64 {
        self.view().pack.count(id(item))
    }

    fn pp(&self, realm: Realm) -> u32 {
        self.view().body().pools[realm].current()
    }

    fn hits(&self, seat: usize) -> u32 {
        self.view().fighters[seat].hits.current()
    }

    fn has_chronicled(&self, event: Event) -> bool {
        self.view().chronicle.iter().any(|&(_, told)| told == event)
    }
}

impl Play for Game {
    fn game(&mut self) -> &mut Game {
        self
    }

    fn view(&self) -> Hero<'_> {
        self.hero()
    }
}

/// The first roll and damage of the attacks that a seat made in a round.
pub fn attack_by(seat: usize, events: &[CombatEvent]) -> Option<(Maneuver, u64)> {
    events.iter().find_map(|event| match event {
        CombatEvent::Attack { by, maneuver, damage, .. } if by.seat == seat => {
            Some((maneuver.clone(), *damage))
        }
        _ => None,
    })
}

pub fn is_mishap(event: &CombatEvent) -> bool {
    matches!(event, CombatEvent::Critical { .. } | CombatEvent::Fumble { .. })
}

/// Asserts that a count is within five standard deviations of its exact odds.
#[track_caller]
pub fn assert_rate(count: usize, tries: usize, chance: f64) {
    let mean = tries as f64 * chance;
    let allowed = 5.0 * (mean * (1.0 - chance)).sqrt() + 1.0;
    assert!((count as f64 - mean).abs() <= allowed, "{count} of {tries}, against {mean:.1}");
}

pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
