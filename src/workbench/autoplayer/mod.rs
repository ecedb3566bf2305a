//! Lives a career through the player's own intents. Its figures are in `autoplayer.ron`.

mod absence;
mod bearing;
mod companions;
mod delving;
mod gear;
mod outfit;
mod study;
mod tactics;
mod trials;
mod work;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use self::trials::Memory;
use super::milestone;
use crate::{
    content::{
        Caster, Class, Content, Dungeon, Habit, Id, Milestone, Occupation, Playbook, Style, Venue,
    },
    rules::Millis,
    sim::{
        Game, Hero,
        city::Job,
        combat::CombatIntent,
        engine::Intent,
        plan::{Activity, PlanEdit, Until},
    },
};

type Steps = Vec<(Activity, Until)>;
/// A dungeon, and a floor counted from 0.
type Floor = (Id<Dungeon>, u16);

fn is_full_caster(hero: &Hero) -> bool {
    hero.class().caster() == Caster::Full
}

/// Replaces the plan. A step that is refused is left out.
fn lay_loop(game: &mut Game, steps: &[(Activity, Until)]) {
    let steps = steps.iter().map(|&(activity, until)| PlanEdit::Add(activity, until));
    for edit in [PlanEdit::Clear, PlanEdit::Loop(true)].into_iter().chain(steps) {
        game.apply(edit).ok();
    }
}

/// A player who visits at set times, spends what there is, and leaves a plan.
pub struct Autoplayer {
    /// The career so far.
    pub game: Game,
    /// The age at which each was first seen.
    pub milestones: BTreeMap<Milestone, Millis>,
    /// The companion systems that it keeps away from, to show what they are worth.
    pub shunned: BTreeSet<Venue>,
    /// Prices change with the level, so the ranks bought do not tell this.
    pub(super) dp_spent: u32,
    playbook: Arc<Playbook>,
    style: Style,
    habit: Habit,
    memory: Memory,
    /// Counts visits and turns at crafting, and so picks the next craft.
    turn: usize,
    next_visit: Millis,
}

impl Autoplayer {
    /// An attentive player with a new hero. The same arguments give the same career.
    pub fn new(content: &Content, name: &str, class: Id<Class>, seed: u64, style: Style) -> Self {
        Self {
            game: Game::new(content, name, class, seed),
            milestones: BTreeMap::new(),
            shunned: BTreeSet::new(),
            dp_spent: 0,
            playbook: content.autoplayer.clone(),
            style,
            habit: Habit::default(),
            memory: Memory::default(),
            turn: 0,
            next_visit: 0,
        }
    }

    /// The same player, with another habit.
    pub fn with_habit(self, habit: Habit) -> Self {
        Self { habit, ..self }
    }

    /// Plays until the hero is of this age. A visit that is under way then is cut short.
    pub fn play_to(&mut self, time: Millis) {
        self.play_part(time, time);
    }

    /// Plays towards `end`, and pauses at `pause` or after any visit that is under way then.
    pub(crate) fn play_part(&mut self, pause: Millis, end: Millis) {
        while self.game.now() < pause {
            let now = self.game.now();
            let rhythm = self.playbook.rhythm(self.habit, now);
            if now >= self.next_visit {
                self.next_visit = now + rhythm.gap.length();
                self.visit(rhythm.gap.length(), end);
            }
            // Milestones are looked for on a fixed grid, so that they do not depend on the pauses.
            let (now, grid) = (self.game.now(), rhythm.watch.length());
            let next = ((now / grid + 1) * grid).min(pause).min(self.next_visit);
            self.game.advance_to(next.max(now));
            self.note_milestones();
        }
    }

    /// Whether its style delves, and so whether it builds the hero for fights.
    fn fights(&self) -> bool {
        self.playbook.styles[self.style].iter().any(|&(work, _)| work == Occupation::Delving)
    }

    fn is_long(&self, gap: Millis) -> bool {
        gap >= self.playbook.visits.long_gap.length()
    }

    /// Whether the close watch that every habit begins with is over.
    fn is_settled(&self) -> bool {
        self.game.now() >= self.playbook.visits.attentive_for.length()
    }

    fn is_casual(&self) -> bool {
        self.habit == Habit::Casual && self.is_settled()
    }

    fn visit(&mut self, gap: Millis, deadline: Millis) {
        self.turn += 1;
        let (casual, leaving) =
            (self.is_casual(), self.habit == Habit::Absent && self.is_settled());
        // Forecasts are dear, so choices are weighed only when they will stand for a while.
        let weighs = !casual && self.fights() && self.is_long(gap);
        companions::haggle(self);
        outfit::wear_the_best(self, weighs);
        bearing::take_first_path(self);
        if weighs {
            gear::weigh_gear(self, gap);
        }
        outfit::sell_the_rest(self);
        if !casual {
            tactics::restore_everyday(self);
        }
        companions::visit_venues(self, gap);
        study::spend_dp(self);
        if weighs {
            bearing::weigh_bearing(self);
            tactics::fit_tactics(self);
        } else if casual && self.fights() {
            tactics::heed_defeat(self, deadline);
        }
        self.ask(CombatIntent::DismissDefeat);
        self.make_plan(gap);
        companions::plan_pursuits(self, gap);
        study::visit_board(self, deadline);
        delving::choose_upkeep(self);
        study::visit_guild(self);
        if leaving {
            absence::leave_best_plan(self);
            self.next_visit = Millis::MAX;
        }
    }

    /// Like a player, it tries things and shrugs off a refusal.
    fn ask(&mut self, intent: impl Intent) -> bool {
        self.game.apply(intent).is_ok()
    }

    fn make_plan(&mut self, gap: Millis) {
        // The plan goes round several times between visits, so that no step is starved.
        let round = if self.is_long(gap) { self.playbook.visits.laps.of(gap) } else { gap };
        let share = |percent: u8| round * Millis::from(percent) / 100;
        let mut steps = Steps::new();
        for (work, percent) in self.playbook.styles[self.style].clone() {
            let span = share(percent);
            steps.extend(match work {
                Occupation::Delving => delving::delving(self, span),
                Occupation::Training => study::training(self, span),
                Occupation::Earning => work::earning(self, span),
                Occupation::Crafting => work::crafting(self, span),
                Occupation::Thieving => work::thieving(self, span),
            });
        }
        if steps.is_empty() {
            steps = work::earning(self, round);
        }
        if self.game.now() > 0 {
            steps.splice(0..0, study::dabbling(self, share(self.playbook.dabbling)));
        }
        if self.is_casual() {
            let sheet = self.game.hero().sheet;
            for (activity, _) in &mut steps {
                if let Activity::Task(job) = activity {
                    *job = Job::suggested(sheet, job.task);
                }
            }
        }
        lay_loop(&mut self.game, &steps);
    }

    fn note_milestones(&mut self) {
        let hero = self.game.hero();
        for milestone in milestone::reached(&hero) {
            self.milestones.entry(milestone).or_insert(hero.now);
        }
    }
}
