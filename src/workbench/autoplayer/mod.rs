//! Lives a career through the player's own intents, knowing only what the screens show.

mod companions;
mod delving;
mod outfit;
mod study;
mod work;

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, VariantArray};

use super::Milestone;
use crate::{
    content::{Class, Content, Id, Venue},
    rules::{DAY, HOUR, MINUTE, Millis},
    sim::{
        Game, Hero,
        combat::CombatIntent,
        engine::Intent,
        plan::{Activity, PlanEdit, Until},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    #[default]
    Balanced,
    Delver,
    Artisan,
    Thief,
}

type Steps = Vec<(Activity, Until)>;

/// Whether the class leans on its spells more than on its weapon.
fn is_caster(hero: &Hero) -> bool {
    hero.class().pp_multiplier >= 100
}

pub struct Autoplayer {
    pub game: Game,
    pub milestones: BTreeMap<Milestone, Millis>,
    /// The companion systems that it keeps away from, to show what they are worth.
    pub shunned: BTreeSet<Venue>,
    /// Prices change with the level, so the ranks bought do not tell this.
    pub dp_spent: u32,
    style: Style,
    visits: usize,
    next_visit: Millis,
}

impl Autoplayer {
    pub fn new(content: &Content, name: &str, class: Id<Class>, seed: u64, style: Style) -> Self {
        let game = Game::new(content, name, class, seed);
        let (milestones, shunned) = Default::default();
        Self { game, milestones, shunned, dp_spent: 0, style, visits: 0, next_visit: 0 }
    }

    /// Plays one attentive hour, and then three visits a day.
    pub fn play_to(&mut self, time: Millis) {
        while self.game.now() < time {
            let now = self.game.now();
            let attentive = now < HOUR;
            if now >= self.next_visit {
                let gap = if attentive { 2 * MINUTE } else { DAY / 3 };
                self.next_visit = now + gap;
                self.visit(gap, time);
            }
            // Milestones are looked for on a fixed grid, so that they do not depend on `time`.
            let grid = if attentive { MINUTE / 12 } else { 10 * MINUTE };
            self.game
                .advance_to(((self.game.now() / grid + 1) * grid).min(time).min(self.next_visit));
            self.note_milestones();
        }
    }

    fn visit(&mut self, gap: Millis, deadline: Millis) {
        self.visits += 1;
        self.ask(CombatIntent::DismissDefeat);
        self.haggle();
        self.outfit();
        // It trusts its class's tactics over any wand that it has just taken up.
        let tactics = self.game.hero().class().tactics.clone();
        self.ask(CombatIntent::SetTactics(tactics));
        self.visit_venues(gap);
        self.spend_dp();
        self.make_plan(gap);
        self.plan_pursuits(gap);
        self.visit_board(deadline);
        self.choose_upkeep();
        self.visit_guild();
    }

    /// Like a player, it tries things and shrugs off a refusal.
    fn ask(&mut self, intent: impl Intent) -> bool {
        self.game.apply(intent).is_ok()
    }

    fn make_plan(&mut self, gap: Millis) {
        // The plan goes round several times between visits, so that no step is starved.
        let round = if gap < HOUR { gap } else { gap / 4 };
        let share = |percent: Millis| round * percent / 100;
        let parts = match self.style {
            Style::Balanced => vec![
                self.delving(share(55)),
                self.training(share(20)),
                self.earning(share(12)),
                self.crafting(share(13)),
            ],
            Style::Delver => vec![self.delving(share(75)), self.training(share(25))],
            Style::Artisan => vec![self.crafting(share(50)), self.crafting(share(50))],
            Style::Thief => vec![self.thieving(round)],
        };
        let mut steps: Steps = parts.concat();
        if steps.is_empty() {
            steps = self.earning(round);
        }
        if self.game.now() > 0 {
            steps.splice(0..0, self.dabbling(share(4)));
        }
        self.ask(PlanEdit::Clear);
        self.ask(PlanEdit::Loop(true));
        for (activity, until) in steps {
            self.ask(PlanEdit::Add(activity, until));
        }
    }

    fn note_milestones(&mut self) {
        let hero = self.game.hero();
        for milestone in Milestone::reached_by(&hero) {
            self.milestones.entry(milestone).or_insert(hero.now);
        }
    }
}
