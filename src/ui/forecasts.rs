//! Keeps up to date what is worked out on copies of the hero, a few milliseconds a frame.

use std::{cell::RefCell, time::Duration};

use web_time::Instant;

use super::choices::{Choices, Edits};
use crate::{
    content::{Dungeon, Id, Monster, Spell},
    rules::{MINUTE, Millis},
    sim::{Game, city::Good, engine::Refusal, plan::Activity},
    workbench::{
        FORECAST_FIGHTS, Fitting, Forecast, Forecaster, Hour, Rehearsal, SpellTrial, try_on,
    },
};

const BUDGET: Duration = Duration::from_millis(12);
/// Where a frame is slow to draw, the work may take as long as the drawing does, up to this.
const MOST_BUDGET: Duration = Duration::from_millis(50);
/// A first, rough forecast is shown once so many delves have ended.
const ROUGH_DELVES: u64 = 12;
/// The hero improves, so a forecast is made again after this long.
const FRESH_FOR: Millis = MINUTE;

pub type FloorId = (Id<Dungeon>, u16);

/// What a forecast plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Floor(FloorId),
    /// Entered rested, again and again.
    LastRoom(FloorId),
}

impl Ground {
    /// Each fight in a last room is a whole try, and a long one, so fewer are needed.
    pub fn fights(self) -> u64 {
        match self {
            Self::Floor(_) => FORECAST_FIGHTS,
            Self::LastRoom(_) => FORECAST_FIGHTS / 4,
        }
    }

    /// Whether a forecast is from only the first of its fights.
    pub fn is_rough(self, forecast: &Forecast) -> bool {
        (1..self.fights()).contains(&forecast.tally.fights)
    }

    /// One of a forecast's figures, marked if it is rough.
    pub fn marked(self, forecast: &Forecast, figure: String) -> String {
        if self.is_rough(forecast) { format!("~{figure}") } else { figure }
    }

    fn forecaster(self, game: &Game, choices: &Choices) -> Forecaster {
        let (content, hero, fights) =
            (game.content(), choices.made_by(&game.hero()), self.fights());
        match self {
            Self::Floor((id, depth)) => Forecaster::new(content, hero, id, depth, fights),
            Self::LastRoom((id, depth)) => {
                Forecaster::of_last_room(content, hero, id, depth, fights)
            }
        }
    }
}

/// What a screen wants worked out.
#[derive(Clone, PartialEq)]
pub enum Question {
    Hour(Activity),
    Fights(Ground, Choices),
    TryOn(Good),
    TrySpell(Id<Spell>, Id<Monster>),
}

enum Work {
    Hour(Box<Rehearsal>),
    /// Its copy is made when its turn comes, since a screen may ask for many at once.
    Fights(Option<Box<Forecaster>>),
    TryOn(Box<[Forecaster; 2]>),
}

enum Answer {
    Hour(Result<Hour, Refusal>),
    Fights(Box<Forecast>),
    /// The forecasts, before and after, come later.
    TryOn(Box<Fitting>, Option<Box<[Forecast; 2]>>),
}

/// A question that is on screen. Its last answer stands while a new one is worked out.
struct Open {
    question: Question,
    begun: Option<(Millis, Footing)>,
    work: Option<Work>,
    answer: Option<Answer>,
    /// The answer is from all of its work, and not from the first of it.
    whole: bool,
}

/// What makes an hour's figures false at once if it changes: the rank trained, and any refusal.
type Footing = Option<(Option<u16>, Option<Refusal>)>;

#[derive(Default)]
pub struct Forecasts {
    asked: RefCell<Vec<Question>>,
    open: Vec<Open>,
    /// When the last frame left off, if it wanted another.
    paused: Option<Instant>,
    /// The last spell that a playtester tried.
    pub trial: Option<SpellTrial>,
    /// What a forecast of the tactics is compared with.
    pub edits: RefCell<Edits>,
}

impl Forecasts {
    pub fn ask(&self, question: Question) {
        self.asked.borrow_mut().push(question);
    }

    fn answer_to(&self, question: Question) -> Option<&Answer> {
        let open = self.open.iter().find(|open| open.question == question);
        self.ask(question);
        open?.answer.as_ref()
    }

    /// How the hero would fare, having chosen so.
    pub fn of(&self, ground: Ground, choices: &Choices) -> Option<&Forecast> {
        let question = Question::Fights(ground, choices.clone());
        let Answer::Fights(forecast) = self.answer_to(question)? else { return None };
        Some(forecast)
    }

    /// The coming hour of an activity, or why there can be none.
    pub fn hour(&self, activity: Activity) -> Option<Result<Hour, Refusal>> {
        let Answer::Hour(hour) = self.answer_to(Question::Hour(activity))? else { return None };
        Some(*hour)
    }

    pub fn fitting(&self, good: Good) -> Option<(&Fitting, Option<[Forecast; 2]>)> {
        let Answer::TryOn(fitting, delves) = self.answer_to(Question::TryOn(good))? else {
            return None;
        };
        Some((fitting, delves.as_deref().copied()))
    }

    pub fn outdate(&mut self) {
        self.open.iter_mut().for_each(|open| open.begun = None);
    }

    /// Works on what this frame has asked. True if another frame is wanted. An hour is always on
    /// screen, so once it is shown it is kept up in the frames that come anyway.
    pub fn answer(&mut self, game: &Game) -> bool {
        let (asked, started, mut more) = (self.asked.take(), Instant::now(), false);
        let budget = self.paused.map_or(BUDGET, |at| (started - at).clamp(BUDGET, MOST_BUDGET));
        self.open.retain(|open| asked.contains(&open.question));
        for question in asked {
            if let Question::TrySpell(spell, monster) = question {
                (self.trial, more) = (Some(SpellTrial::run(game, spell, monster)), true);
            } else if self.open.iter().all(|open| open.question != question) {
                self.open.push(Open {
                    question,
                    begun: None,
                    work: None,
                    answer: None,
                    whole: false,
                });
            }
        }
        for open in &mut self.open {
            more |= open.begun.is_none();
            open.renew(game);
        }
        // A blank on the screen comes before a figure that could be better.
        let urgency = |open: &&mut Open| {
            (open.answer.is_some(), open.whole, !matches!(open.question, Question::Hour(_)))
        };
        while let Some(open) =
            self.open.iter_mut().filter(|open| open.work.is_some()).min_by_key(urgency)
        {
            open.step(game);
            more |= !matches!(open.question, Question::Hour(_));
            if started.elapsed() > budget {
                break;
            }
        }
        self.paused = more.then(Instant::now);
        more
    }
}

impl Open {
    /// Begins again if the answer is out of date.
    fn renew(&mut self, game: &Game) {
        let hero = game.hero();
        let (now, footing) = match self.question {
            Question::Hour(activity) => {
                let ranks =
                    activity.subject(hero.catalog).map(|subject| hero.skills.ranks(subject));
                (hero.now, Some((ranks, hero.means.may_begin(activity).err())))
            }
            _ => (hero.now, None),
        };
        let fresh = |at: Millis| self.work.is_some() || now - at <= FRESH_FOR;
        if self.begun.is_some_and(|(at, was)| fresh(at) && was == footing) {
            return;
        }
        self.begun = Some((now, footing));
        self.work = match self.question {
            Question::Hour(activity) => match Rehearsal::new(game, activity) {
                Ok(rehearsal) => Some(Work::Hour(rehearsal.into())),
                Err(refusal) => {
                    (self.answer, self.whole) = (Some(Answer::Hour(Err(refusal))), false);
                    None
                }
            },
            Question::Fights(..) => Some(Work::Fights(None)),
            Question::TryOn(good) => {
                let (fitting, forecasters) = try_on(game, good, FORECAST_FIGHTS);
                let delves = match self.answer.take() {
                    Some(Answer::TryOn(old, delves))
                        if (old.floor, &old.displaced) == (fitting.floor, &fitting.displaced) =>
                    {
                        delves
                    }
                    _ => None,
                };
                self.answer = Some(Answer::TryOn(fitting.into(), delves));
                Some(Work::TryOn(forecasters.into()))
            }
            Question::TrySpell(..) => None,
        };
    }

    fn step(&mut self, game: &Game) {
        if let (Some(Work::Fights(waiting @ None)), Question::Fights(ground, choices)) =
            (&mut self.work, &self.question)
        {
            *waiting = Some(ground.forecaster(game, choices).into());
        }
        let Some(work) = &mut self.work else { return };
        let more = match work {
            Work::Hour(rehearsal) => rehearsal.step(),
            Work::Fights(begun) => begun.as_mut().is_some_and(|forecaster| forecaster.step()),
            Work::TryOn(both) => both.iter_mut().any(Forecaster::step),
        };
        match (work, &mut self.answer) {
            (Work::Hour(rehearsal), answer) if !more || !self.whole => {
                *answer = rehearsal.so_far().map(|hour| Answer::Hour(Ok(hour))).or(answer.take());
            }
            (Work::Fights(Some(forecaster)), answer) if !more || !self.whole => {
                let forecast = forecaster.so_far();
                if !more || forecast.delves() >= ROUGH_DELVES {
                    *answer = Some(Answer::Fights(forecast.into()));
                }
            }
            (Work::TryOn(both), Some(Answer::TryOn(_, delves))) if !more => {
                *delves = Some(both.each_ref().map(Forecaster::so_far).into());
            }
            _ => {}
        }
        if !more {
            (self.work, self.whole) = (None, true);
        }
    }
}
