//! Lives one career, and takes notes on the way.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{days, novelty::Novelties, risks::Risks};
use crate::{
    content::{Content, Deed, Grade, Id, Item, Milestone, Skill},
    rules::{DAY, HOUR, Millis, SECOND, Stat},
    sim::{
        Hero,
        plan::{Activity, PlanStep, Until},
        skills::Subject,
    },
    workbench::{Autoplayer, Forecaster, Habit, Style, standing},
};

/// Enough for several rests, so that the PP in hand at the start counts for little.
const FIGHTS: u64 = 150;
const BETWEEN_SAMPLES: Millis = 8 * HOUR;
const BETWEEN_RISKS: Millis = 5 * DAY;

/// A career to be played.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// An id as files write it, since two sets of content may order their classes differently.
    pub class: String,
    /// How the autoplayer plays it.
    pub style: Style,
    /// How much thought it is given.
    pub habit: Habit,
    /// Of the hero's dice.
    pub seed: u64,
    /// How long it lasts. Only an attentive career goes on after Mangar has fallen.
    pub span: Millis,
}

impl Entrant {
    /// Its style, after its habit unless that is the usual one.
    pub(super) fn manner(&self) -> String {
        match self.habit {
            Habit::Attentive => self.style.to_string(),
            habit => format!("{habit} {}", self.style),
        }
    }
}

impl std::fmt::Display for Entrant {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}, seed {}", self.manner(), self.class, self.seed)
    }
}

/// A career that has been played.
pub struct Life {
    /// What was played.
    pub entrant: Entrant,
    /// The age at which each was reached.
    pub milestones: BTreeMap<Milestone, Millis>,
    /// When something new came, in order.
    pub novelties: Vec<Millis>,
    /// The hero at the start, every eight hours from the first, and at the end.
    pub(super) samples: Vec<Sample>,
    /// One a day, while the plan has a delve.
    pub(super) delves: Vec<DelveSample>,
    /// The exact chance of each task in each sampled plan.
    pub chances: Vec<(Grade, f64)>,
    /// The age at which each of the story's floors was seen to be cleared. It looks every hour.
    pub floors: Vec<Millis>,
    /// One at the end of each day.
    pub(super) portraits: Vec<Portrait>,
    /// One every few days of an attentive career.
    pub(super) risks: Vec<Risks>,
}

/// What tells one hero from another.
pub(super) struct Portrait {
    pub age: Millis,
    pub worn: Vec<Id<Item>>,
    pub top_skills: Vec<Id<Skill>>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Sample {
    pub day: f64,
    pub level: u16,
    pub floors_cleared: usize,
    pub strength: i64,
    pub agility: i64,
    pub constitution: i64,
    pub intelligence: i64,
    pub wisdom: i64,
    pub charisma: i64,
    pub skill_ranks: u32,
    pub list_ranks: u32,
    /// Of the ten highest skills.
    pub practice_ranks: u32,
    pub development_ranks: u32,
    pub gold: u64,
    pub gold_earned: u64,
    pub dp_unspent: u32,
    pub dp_earned: u32,
}

/// A forecast of the floor that the plan gives most time to. Shares are in percent.
#[derive(Clone, Debug, Serialize)]
pub(super) struct DelveSample {
    pub day: f64,
    pub dungeon: String,
    pub floor: u16,
    pub grade: u8,
    pub cleared: f64,
    pub recovering: f64,
    pub casting: f64,
}

impl Life {
    pub(super) fn live(content: &Content, entrant: &Entrant, progress: &impl Fn(Millis)) -> Self {
        let class = content.find(&entrant.class).expect("the caller checked the class");
        let begin = || {
            Autoplayer::new(content, &content.rules.names[0], class, entrant.seed, entrant.style)
                .with_habit(entrant.habit)
        };
        let mut player = begin();
        let mut novelties = Novelties::new(&player.game.hero());
        let mut samples = vec![Sample::of(&player.game.hero(), 0)];
        let (mut delves, mut chances, mut now) = (Vec::new(), Vec::new(), 0);
        let (mut floors, mut portraits, mut risks) = (Vec::new(), Vec::new(), Vec::new());
        let (is_attentive, mut span) = (entrant.habit == Habit::Attentive, entrant.span);
        while now < span {
            // It looks at every hour, and before each visit where those come closer.
            let next = |every: Millis| (now / every + 1) * every;
            let gap = content.autoplayer.rhythm(entrant.habit, now).gap.length().min(HOUR);
            let stop = next(gap).min(next(HOUR)).min(entrant.span);
            player.play_part(stop, entrant.span);
            progress(stop - now);
            now = stop;
            let hero = player.game.hero();
            novelties.look(&hero);
            floors.resize(floors_cleared(&hero), now);
            if !is_attentive && player.milestones.contains_key(&Milestone::Mangar) {
                progress(span - now);
                span = now;
            }
            if now % DAY == 0 {
                let hero = hero.snapshot();
                let (worn, top_skills) = (standing::worn(&hero), standing::top_skills(&hero));
                portraits.push(Portrait { age: now, worn, top_skills });
            }
            if is_attentive && now % BETWEEN_RISKS == DAY {
                risks.push(Risks::of(&player.game));
            }
            if now % BETWEEN_SAMPLES == HOUR || now == span {
                samples.push(Sample::of(&hero, player.dp_spent));
                chances.extend(planned_chances(&hero));
            }
            if now % DAY == HOUR {
                delves.extend(DelveSample::of(content, &hero));
            }
        }

        let rolled = first_roll(begin()).map(|time| (Milestone::FirstRoll, time));
        Self {
            entrant: Entrant { span, ..entrant.clone() },
            milestones: player.milestones.into_iter().chain(rolled).collect(),
            novelties: novelties.times(),
            samples,
            delves,
            chances,
            floors,
            portraits,
            risks,
        }
    }

    /// The age at a milestone, if it came.
    pub fn reached(&self, milestone: Milestone) -> Option<Millis> {
        self.milestones.get(&milestone).copied()
    }
}

fn floors_cleared(hero: &Hero) -> usize {
    standing::floors_cleared(hero.catalog, |dungeon| hero.requirements.floors_cleared.of(dungeon))
}

/// Watches a twin second by second, because no record keeps the time of the first roll.
fn first_roll(mut twin: Autoplayer) -> Option<Millis> {
    (1..=HOUR / SECOND).map(|seconds| seconds * SECOND).find(|&time| {
        twin.play_to(time);
        let hero = twin.game.hero();
        hero.roll_log.last.is_some() || hero.deeds.count(Deed::Attacks) > 0
    })
}

fn planned_chances(hero: &Hero) -> Vec<(Grade, f64)> {
    let chance = |step: &PlanStep| match step.activity {
        Activity::Task(job) => {
            Some((job.grade, hero.checks.odds(job.check(hero.catalog)).success()))
        }
        _ => None,
    };
    hero.plan.steps.iter().filter_map(chance).collect()
}

impl Sample {
    fn of(hero: &Hero, dp_spent: u32) -> Self {
        let (catalog, stats) = (hero.catalog, &hero.stats.values);
        let (practice_ranks, development_ranks) = hero.snapshot().top_ten_ranks();
        let skills = || catalog.skills.ids().map(Subject::Skill);
        let lists = || catalog.lists.ids().map(Subject::List);
        let ranks = |subject| u32::from(hero.skills.ranks(subject));
        Self {
            day: days(hero.now),
            level: hero.career.level,
            floors_cleared: floors_cleared(hero),
            strength: stats[Stat::Strength],
            agility: stats[Stat::Agility],
            constitution: stats[Stat::Constitution],
            intelligence: stats[Stat::Intelligence],
            wisdom: stats[Stat::Wisdom],
            charisma: stats[Stat::Charisma],
            skill_ranks: skills().map(ranks).sum(),
            list_ranks: lists().map(ranks).sum(),
            practice_ranks,
            development_ranks,
            gold: hero.purse.gold,
            gold_earned: hero.deeds.count(Deed::GoldEarned),
            dp_unspent: hero.dp,
            dp_earned: hero.dp.saturating_add(dp_spent),
        }
    }

    pub fn stats(&self) -> impl Iterator<Item = f64> {
        let Self { strength, agility, constitution, intelligence, wisdom, charisma, .. } = *self;
        [strength, agility, constitution, intelligence, wisdom, charisma]
            .map(|it| it as f64)
            .into_iter()
    }

    /// In percent.
    pub fn practised(&self) -> f64 {
        let all = self.practice_ranks + self.development_ranks;
        100.0 * f64::from(self.practice_ranks) / f64::from(all.max(1))
    }
}

impl DelveSample {
    /// The career's own tally will not do: it counts the meditation between drills too.
    fn of(content: &Content, hero: &Hero) -> Option<Self> {
        let delves = hero.plan.steps.iter().filter_map(|step| match (step.activity, step.until) {
            (Activity::Delve(dungeon, depth), Until::For(span)) => Some((span, dungeon, depth)),
            (Activity::Delve(dungeon, depth), _) => Some((0, dungeon, depth)),
            _ => None,
        });
        let (_, dungeon, depth) = delves.max()?;
        let forecast = Forecaster::new(content, hero.snapshot(), dungeon, depth, FIGHTS).finish();
        (forecast.delves() > 0).then(|| Self {
            day: days(hero.now),
            dungeon: content.key(dungeon).to_owned(),
            floor: depth + 1,
            grade: content.grade_at(dungeon, depth).into(),
            cleared: 100.0 * forecast.cleared(),
            recovering: 100.0 * forecast.recovering(),
            casting: 100.0 * forecast.casting(),
        })
    }
}
