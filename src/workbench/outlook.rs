//! How the plan will go, found by playing it on a copy of the hero.

use std::{
    fmt,
    sync::{Arc, Mutex},
};

use crate::{
    content::Content,
    rules::{DAY, Millis},
    sim::{
        Game, Hero,
        engine::{Intent, Refusal, settle},
        journal::Stops,
        plan::{Action, Activity, PlanEdit, PlanStep, StepId},
        saved::{SavedDice, Snapshot},
    },
};

/// The copy has dice of its own, so it neither uses up nor foretells the hero's.
const SEED: u64 = 0x5ca2_ab2a_e001;

/// What becomes of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// At this time.
    Begins(Millis),
    /// It is reached and skipped.
    Blocked(Refusal),
    /// It is reached with its end already met.
    Met,
    /// The plan is past it, and does not come round again.
    Past,
    /// This work comes first, and has no end.
    Behind(Activity),
    /// It is not reached in the time that was played.
    Distant,
}

/// The copy as it was left, kept because restoring it takes a good part of a frame.
/// Of an outlook's clones, the first to play on takes it, and the others restore their own.
#[derive(Clone, Default)]
struct Paused(Arc<Mutex<Option<Game>>>);

impl Paused {
    fn new(game: Game) -> Self {
        Self(Arc::new(Mutex::new(Some(game))))
    }

    fn take(&self) -> Option<Game> {
        self.0.lock().ok()?.take()
    }
}

impl fmt::Debug for Paused {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Paused").finish_non_exhaustive()
    }
}

/// How a plan will go. It is played a little at a time, so that it never stalls the screen.
#[derive(Clone, Debug)]
pub struct Outlook {
    copy: Snapshot,
    paused: Paused,
    began: Millis,
    gold_before: u64,
    /// The loop has been once round, so every step has had its turn.
    lapped: bool,
    /// For each step of the plan, in order.
    pub fates: Vec<(StepId, Fate)>,
    /// When the hero falls idle.
    pub stops: Option<Millis>,
    /// The last step that was blocked before then.
    pub cause: Option<(Activity, Refusal)>,
}

impl Outlook {
    /// How far it looks.
    pub const SPAN: Millis = DAY;

    /// Of the plan as it would be after an edit, if one is given.
    pub fn new(content: &Content, mut hero: Snapshot, edit: Option<PlanEdit>) -> Self {
        hero.dice = SavedDice::seeded(SEED);
        hero.plan.steps.iter_mut().for_each(|step| step.skipped = None);
        let mut game = Game::restore(content, hero);
        if let Some(edit) = edit.filter(|edit| game.hero().allows(edit).is_ok()) {
            edit.carry_out(game.world_mut());
        }
        let hero = game.hero();
        let fate = |(index, step): (usize, &PlanStep)| {
            let is_past = index < hero.plan.at && !hero.plan.looped;
            (step.id, if is_past { Fate::Past } else { Fate::Distant })
        };
        let fates = hero.plan.steps.iter().enumerate().map(fate).collect();
        let (began, gold_before) = (hero.now, hero.purse.gold);
        settle(game.world_mut());
        let hero = game.hero();
        let cause = hero.world().resource::<Stops>().last().copied();
        let (copy, paused) = (hero.snapshot(), Paused::new(game));
        Self { copy, paused, began, gold_before, lapped: false, fates, stops: None, cause }
    }

    /// None for a step that is not in the plan.
    pub fn fate(&self, id: StepId) -> Option<Fate> {
        self.fates.iter().find(|fate| fate.0 == id).map(|fate| fate.1)
    }

    /// What the purse is the lighter by in the end.
    pub fn gold_lost(&self) -> u64 {
        self.gold_before.saturating_sub(self.copy.pack.gold)
    }

    /// Plays for as long as `has_time` allows. True once it is complete.
    pub fn play(&mut self, content: &Content, mut has_time: impl FnMut() -> bool) -> bool {
        let restore = || Game::restore(content, self.copy.clone());
        let (mut game, end) = (self.paused.take().unwrap_or_else(restore), self.began + Self::SPAN);
        let complete = loop {
            let hero = game.hero();
            self.watch(&hero);
            if hero.current.action == Action::Idle || hero.now >= end {
                self.conclude(&hero);
                break true;
            }
            let next = hero.current.ends.clamp(hero.now + 1, end);
            game.advance_to(next);
            if !has_time() {
                self.watch(&game.hero());
                break false;
            }
        };
        self.copy = game.hero().snapshot();
        self.paused = if complete { Paused::default() } else { Paused::new(game) };
        complete
    }

    fn watch(&mut self, hero: &Hero) {
        self.cause = hero.world().resource::<Stops>().last().copied().or(self.cause);
        let (Some(since), Some(id)) = (hero.plan.since, hero.plan.current_id()) else { return };
        match self.fates.iter_mut().find(|fate| fate.0 == id) {
            Some((_, Fate::Begins(first))) => {
                self.lapped |= since > *first && hero.plan.earlier == 0
            }
            Some((_, fate)) => *fate = Fate::Begins(hero.now),
            None => {}
        }
    }

    fn conclude(&mut self, hero: &Hero) {
        let plan = &hero.plan;
        self.stops = (hero.current.action == Action::Idle).then_some(hero.now);
        let endless = plan.current().filter(|step| hero.means.is_endless(step));
        for (id, fate) in self.fates.iter_mut().filter(|fate| fate.1 == Fate::Distant) {
            let index = plan.place_of(*id);
            let is_passed =
                self.lapped || self.stops.is_some() || index.is_none_or(|index| index < plan.at);
            *fate = match (index.and_then(|index| plan.steps[index].skipped), endless) {
                (Some(refusal), _) => Fate::Blocked(refusal),
                _ if is_passed => Fate::Met,
                (_, Some(step)) => Fate::Behind(step.activity),
                _ => Fate::Distant,
            };
        }
    }
}
