//! Chooses floors by their forecasts, and the spells to keep up in them.

use super::{Autoplayer, Steps};
use crate::{
    content::{Dungeon, Id, Role},
    rules::{Millis, SECOND},
    sim::{
        combat::spell_duration,
        magic::MagicIntent,
        plan::{Activity, Until},
    },
    workbench::{Forecast, Forecaster},
};

/// A floor that is cleared this often is safe to leave to itself.
const SAFE: f64 = 0.7;
const FIGHTS: u64 = 80;
/// How many floors past the last one open are queued, so that visits do not set the pace.
const FLOORS_AHEAD: usize = 6;
/// A ward shorter than this is left to tactics.
const WORTH_KEEPING: Millis = 40 * SECOND;

impl Autoplayer {
    fn forecast(&mut self, (dungeon, depth): (Id<Dungeon>, u16)) -> Forecast {
        let hero = self.game.hero().snapshot();
        Forecaster::new(self.game.content(), hero, dungeon, depth, FIGHTS).finish()
    }

    /// A few tries at the first floor not yet cleared, then the deepest that is safe.
    pub(super) fn delving(&mut self, span: Millis) -> Steps {
        let hero = self.game.hero();
        let floors = hero
            .catalog
            .dungeons
            .iter()
            .flat_map(|(id, dungeon)| (0..dungeon.depths()).map(move |depth| (id, depth)));
        let open: Vec<_> = floors
            .clone()
            .filter(|&(id, depth)| hero.means.may_begin(Activity::Delve(id, depth)).is_ok())
            .collect();
        let beyond: Vec<_> =
            floors.filter(|floor| Some(floor) > open.last()).take(FLOORS_AHEAD).collect();
        let frontier = open
            .last()
            .copied()
            .filter(|&(id, depth)| hero.requirements.floors_cleared.of(id) <= depth);
        let safe = open
            .iter()
            .rev()
            .take(12)
            .copied()
            .find(|&floor| self.forecast(floor).cleared() >= SAFE);
        let delve = |(id, depth)| Activity::Delve(id, depth);
        let mut steps = Steps::new();
        if let Some(floor) =
            frontier.filter(|&floor| Some(floor) != safe && self.forecast(floor).cleared() > 0.05)
        {
            steps.push((delve(floor), Until::For(span / 6)));
        }
        steps.extend(safe.or(open.first().copied()).map(|floor| (delve(floor), Until::For(span))));
        // One try at each floor beyond, which is blocked until the one before has been cleared.
        if safe == open.last().copied() {
            steps.extend(beyond.into_iter().map(|floor| (delve(floor), Until::Times(1))));
        }
        steps
    }

    pub(super) fn choose_upkeep(&mut self) {
        let hero = self.game.hero();
        let catalog = hero.catalog;
        let lasting =
            |&spell: &_| spell_duration(hero.catalog, hero.sheet.aspects, spell) >= WORTH_KEEPING;
        let mut spells: Vec<_> = hero
            .skills
            .known_spells()
            .filter(lasting)
            .filter(|&spell| matches!(catalog[spell].role(), Some(Role::Ward | Role::Summon)))
            .collect();
        spells.sort_by_key(|&spell| std::cmp::Reverse(catalog[spell].number));
        for spell in hero.kept_spells.0.clone() {
            self.ask(MagicIntent::KeepUp(spell, false));
        }
        for spell in spells {
            self.ask(MagicIntent::KeepUp(spell, true));
        }
    }
}
