//! Plays the coming hour of an activity several times, on copies of the hero.
//!
//! The copies have the hero's clock, weather, pack and spells, and they learn as they go.

use super::forecast::{lend, understudy};
use crate::{
    content::Content,
    rules::{HOUR, MINUTE, Millis},
    sim::{
        Game, Hero,
        city::Good,
        engine::Refusal,
        journal::{Event, Flow},
        plan::{Action, Activity, Start},
        saved::Snapshot,
        skills::Subject,
    },
};

const STRIDE: Millis = 5 * MINUTE;
/// More of a material than an hour can use.
const PLENTY: u64 = 1_000_000;

/// The means of the hours that were played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hour {
    /// Less all that was spent.
    pub gold: f64,
    /// In whole XP.
    pub xp: f64,
    /// How many of the activity's product were gained.
    pub products: f64,
    /// XP an hour on the way to the next rank, or nothing if the work stops short of it.
    pub rank_pace: f64,
    /// Sets of materials used an hour, while they last.
    pub batch_pace: f64,
    /// When the work stops, if it mostly does within the hour.
    pub stops_after: Option<Millis>,
    /// The hero lacks the materials, so the copies were lent them.
    pub lent: bool,
}

/// What one hour came to.
struct Played {
    gold: f64,
    xp: f64,
    products: f64,
    batches: f64,
    stopped: Option<Millis>,
    /// The XP gained towards the next rank, and in how long, unless the work stopped short of it.
    towards_rank: Option<(f64, Millis)>,
}

/// It is worked out a little at a time, so that it never stalls the screen.
pub struct Rehearsal {
    content: Content,
    hero: Snapshot,
    activity: Activity,
    lent: bool,
    /// What is trained, with the hundredths of XP held and needed for its next rank.
    goal: Option<(Subject, (u64, u64))>,
    copy: Option<Game>,
    ranked_after: Option<Millis>,
    played: Vec<Played>,
}

impl Rehearsal {
    /// How many times the hour is played.
    pub const HOURS: usize = 16;

    /// Refuses what the hero could not begin, unless only materials are lacking.
    pub fn new(game: &Game, activity: Activity) -> Result<Self, Refusal> {
        let (content, original) = (game.content().clone(), game.hero());
        let mut hero = understudy(original.snapshot(), 0);
        let lent = match (original.means.may_begin(activity), activity) {
            (Err(Refusal::Materials(..)), Activity::Task(job)) => {
                for &item in content[job.task].uses.keys() {
                    lend(&mut hero, Good::plain(item), PLENTY);
                }
                true
            }
            (verdict, _) => verdict.map(|()| false)?,
        };
        hero.chronicle.clear();
        let subject = activity.subject(original.catalog);
        let goal =
            subject.and_then(|subject| Some((subject, original.skills.rank_progress(subject)?)));
        Ok(Self {
            content,
            hero,
            activity,
            lent,
            goal,
            copy: None,
            ranked_after: None,
            played: Vec::new(),
        })
    }

    /// Plays a few minutes. False once every hour has been played.
    pub fn step(&mut self) -> bool {
        if self.played.len() >= Self::HOURS {
            return false;
        }
        let (mut copy, began) =
            (self.copy.take().unwrap_or_else(|| self.begin()), self.hero.clock.now);
        copy.advance_by(STRIDE);
        let hero = copy.hero();
        self.ranked_after = self.ranked_after.or_else(|| Some(self.ranked_at(&hero)? - began));
        if hero.now - began >= HOUR || hero.current.action == Action::Idle {
            self.played.push(self.sum_up(&hero));
            self.ranked_after = None;
        } else {
            self.copy = Some(copy);
        }
        true
    }

    /// Plays all the hours that are left.
    pub fn finish(mut self) -> Hour {
        while self.step() {}
        self.so_far().unwrap_or_default()
    }

    /// None until one hour has been played.
    pub fn so_far(&self) -> Option<Hour> {
        let played = Some(&self.played).filter(|played| !played.is_empty())?;
        let sum = |figure: fn(&Played) -> f64| played.iter().map(figure).sum::<f64>();
        let mean = |figure| sum(figure) / played.len() as f64;
        let hourly = |amount: f64, span: f64| amount * HOUR as f64 / span.max(1.0);
        let stops: Vec<Millis> = played.iter().filter_map(|hour| hour.stopped).collect();
        Some(Hour {
            gold: mean(|hour| hour.gold),
            xp: mean(|hour| hour.xp),
            products: mean(|hour| hour.products),
            rank_pace: hourly(
                sum(|hour| hour.towards_rank.map_or(0.0, |(xp, _)| xp)),
                sum(|hour| hour.towards_rank.map_or(0.0, |(_, span)| span as f64)),
            ),
            batch_pace: hourly(
                sum(|hour| hour.batches),
                sum(|hour| hour.stopped.unwrap_or(HOUR) as f64),
            ),
            stops_after: (2 * stops.len() > played.len())
                .then(|| stops.iter().sum::<Millis>() / stops.len() as Millis),
            lent: self.lent,
        })
    }

    fn begin(&self) -> Game {
        let hero = understudy(self.hero.clone(), self.played.len() as u64);
        let mut copy = Game::restore(&self.content, hero);
        // A copy that cannot start stays idle, and so stops at once.
        copy.apply(Start(self.activity)).ok();
        copy
    }

    fn ranked_at(&self, hero: &Hero) -> Option<Millis> {
        let (subject, _) = self.goal?;
        hero.chronicle.iter().find_map(|&(at, event)| match event {
            Event::Rank(risen, _) if risen == subject => Some(at),
            Event::ApprenticeRank(skill, _) if Subject::Skill(skill) == subject => Some(at),
            _ => None,
        })
    }

    fn sum_up(&self, hero: &Hero) -> Played {
        let (ledger, began) = (&hero.ledger(), self.hero.clock.now);
        let stopped =
            (hero.current.action == Action::Idle).then(|| hero.current.began.saturating_sub(began));
        let gold = Flow::of_all(ledger.gold.values());
        let material = match self.activity {
            Activity::Task(job) => hero.catalog[job.task].uses.first_key_value(),
            _ => None,
        };
        let towards_rank = self.goal.and_then(|(subject, (held, needed))| {
            let (reached, span) = match self.ranked_after {
                Some(span) => (needed, span),
                None if stopped.is_some() => return None,
                None => (hero.skills.study(subject).xp.0, HOUR),
            };
            Some((reached.saturating_sub(held) as f64 / 100.0, span))
        });
        Played {
            gold: gold.gained as f64 - gold.lost as f64,
            xp: ledger.tally.xp as f64 / 100.0,
            products: self
                .activity
                .product(hero.catalog)
                .map_or(0.0, |item| ledger.flow_of(item).gained as f64),
            batches: material.map_or(0.0, |(&item, count)| {
                ledger.flow_of(item).lost as f64 / f64::from(count.get())
            }),
            stopped,
            towards_rank,
        }
    }
}
