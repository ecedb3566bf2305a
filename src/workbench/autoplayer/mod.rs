//! Lives a career through the player's own intents. Its figures are in `autoplayer.ron`.

mod companions;
mod delving;
mod outfit;
mod study;
mod work;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::milestone;
use crate::{
    content::{Caster, Class, Content, Habits, Id, Milestone, Occupation, Style, Venue},
    rules::Millis,
    sim::{
        Game, Hero,
        combat::CombatIntent,
        engine::Intent,
        plan::{Activity, PlanEdit, Until},
    },
};

type Steps = Vec<(Activity, Until)>;

fn is_full_caster(hero: &Hero) -> bool {
    hero.class().caster() == Caster::Full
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
    habits: Arc<Habits>,
    style: Style,
    /// Counts visits and turns at crafting, and so picks the next craft.
    turn: usize,
    next_visit: Millis,
}

impl Autoplayer {
    /// With a new hero. The same arguments give the same career.
    pub fn new(content: &Content, name: &str, class: Id<Class>, seed: u64, style: Style) -> Self {
        let game = Game::new(content, name, class, seed);
        let (milestones, shunned) = Default::default();
        let habits = content.autoplayer.clone();
        Self { game, milestones, shunned, dp_spent: 0, habits, style, turn: 0, next_visit: 0 }
    }

    /// Plays until the hero is of this age. A visit that is under way then is cut short.
    pub fn play_to(&mut self, time: Millis) {
        self.play_part(time, time);
    }

    /// Plays towards `end`, and pauses at `pause` or after any visit that is under way then.
    pub(crate) fn play_part(&mut self, pause: Millis, end: Millis) {
        while self.game.now() < pause {
            let now = self.game.now();
            let rhythm = self.habits.rhythm(now);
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
        self.habits.styles[self.style].iter().any(|&(work, _)| work == Occupation::Delving)
    }

    fn is_long(&self, gap: Millis) -> bool {
        gap >= self.habits.visits.long_gap.length()
    }

    fn visit(&mut self, gap: Millis, deadline: Millis) {
        self.turn += 1;
        self.ask(CombatIntent::DismissDefeat);
        companions::haggle(self);
        outfit::outfit(self);
        // It trusts its class's tactics over any wand that it has just taken up.
        let tactics = self.game.hero().class().tactics.clone();
        self.ask(CombatIntent::SetTactics(tactics));
        companions::visit_venues(self, gap);
        study::spend_dp(self);
        self.make_plan(gap);
        companions::plan_pursuits(self, gap);
        study::visit_board(self, deadline);
        delving::choose_upkeep(self);
        study::visit_guild(self);
    }

    /// Like a player, it tries things and shrugs off a refusal.
    fn ask(&mut self, intent: impl Intent) -> bool {
        self.game.apply(intent).is_ok()
    }

    fn make_plan(&mut self, gap: Millis) {
        // The plan goes round several times between visits, so that no step is starved.
        let round = if self.is_long(gap) { self.habits.visits.laps.of(gap) } else { gap };
        let share = |percent: u8| round * Millis::from(percent) / 100;
        let mut steps = Steps::new();
        for (work, percent) in self.habits.styles[self.style].clone() {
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
            steps.splice(0..0, study::dabbling(self, share(self.habits.dabbling)));
        }
        self.ask(PlanEdit::Clear);
        self.ask(PlanEdit::Loop(true));
        for (activity, until) in steps {
            self.ask(PlanEdit::Add(activity, until));
        }
    }

    fn note_milestones(&mut self) {
        let hero = self.game.hero();
        for milestone in milestone::reached(&hero) {
            self.milestones.entry(milestone).or_insert(hero.now);
        }
    }
}
