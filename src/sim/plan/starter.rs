//! Turns an activity into its next action, with any rest that must come first.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Entity, Query, ResMut, World},
};

use super::{Action, Activity, CurrentAction, Means};
use crate::{
    content::{Dungeon, EffectKind, Id, ObstacleKind},
    sim::{
        city::ActiveHeist,
        combat::{Delve, Effects, Expedition, Fighter, FighterData, Scene, Side, Usefulness},
        engine::{Dice, hero_mut},
        journal::{Event, Tally},
        magic::Upkeep,
    },
};

/// Writes the current action, and sets a heist or a delve going.
#[derive(SystemParam)]
pub(super) struct Starter<'w, 's> {
    current: ResMut<'w, CurrentAction>,
    heist: ResMut<'w, ActiveHeist>,
    expedition: ResMut<'w, Expedition>,
    dice: ResMut<'w, Dice>,
    tally: ResMut<'w, Tally>,
    upkeep: Query<'w, 's, &'static Upkeep>,
    fighters: Query<'w, 's, (Entity, FighterData<'static>)>,
    pub commands: Commands<'w, 's>,
}

impl Starter<'_, '_> {
    /// The heist or delve that is under way.
    pub fn venture(&self) -> Option<Activity> {
        let heist = self.heist.0.as_ref().map(|run| Activity::Heist(run.heist, run.bank_after));
        heist.or(self
            .expedition
            .0
            .as_ref()
            .map(|delve| Activity::Delve(delve.dungeon, delve.depth)))
    }

    pub fn begin(&mut self, means: &Means, action: Action) {
        let length = means.timing.length_of(action);
        *self.current = CurrentAction::new(action, means.sheet.now, length);
        if matches!(action, Action::Recover | Action::Rest) {
            self.tally.recovering += length;
        }
    }

    pub fn fall_idle(&mut self, means: &Means) {
        if self.current.action != Action::Idle {
            self.commands.queue(Event::PlanEnded);
            self.begin(means, Action::Idle);
        }
    }

    pub fn take_up(&mut self, means: &Means, activity: Activity) {
        let action = self.recovery_before(means, activity).unwrap_or_else(|| match activity {
            Activity::Task(job) => Action::Task(job),
            Activity::Heist(heist, bank_after) => self.heist.next_action(heist, bank_after),
            Activity::Delve(dungeon, depth) => self.next_in_delve(means, dungeon, depth),
            Activity::Drill(spell) => Action::Drill(spell),
            Activity::Meditate => Action::Meditate,
            Activity::Sleep => Action::Sleep,
            Activity::Pray(blessing) => Action::Pray(blessing),
            Activity::Pursuit(pursuit) => Action::Pursuit(pursuit),
        });
        self.begin(means, action);
    }

    /// A hero who is spent recovers in full before going on.
    fn recovery_before(&self, means: &Means, activity: Activity) -> Option<Action> {
        let (body, recovery, previous) =
            (means.body, &means.sheet.catalog.rules.recovery, self.current.action);
        let is_drained = || match activity {
            Activity::Drill(spell) => means.spellbook().has_power_for(spell).is_err(),
            Activity::Delve(..) => {
                body.pools.any_below(recovery.meditate_below) || self.upkeep_is_starved(means)
            }
            Activity::Task(_) | Activity::Heist(..) => self.upkeep_is_starved(means),
            _ => false,
        };
        if activity.is_respite() {
            None
        } else if !body.pools.are_full() && (previous == Action::Recover || is_drained()) {
            Some(Action::Recover)
        } else if body.hits.is_below(recovery.rest_below)
            || (previous == Action::Rest && !body.hits.is_full())
        {
            Some(Action::Rest)
        } else {
            None
        }
    }

    fn upkeep_is_starved(&self, means: &Means) -> bool {
        self.upkeep.get(means.entity.id()).is_ok_and(|upkeep| {
            upkeep.is_needed(&self.expedition) && {
                let sides =
                    &self.fighters.iter().map(|(_, fighter)| Fighter::from(fighter)).collect();
                let scene =
                    Scene { catalog: means.sheet.catalog, sides, expedition: &self.expedition };
                upkeep.is_starved(means.spellbook(), Usefulness { scene, pack: means.funds.pack })
            }
        })
    }

    fn next_in_delve(&mut self, means: &Means, dungeon: Id<Dungeon>, depth: u16) -> Action {
        let catalog = means.sheet.catalog;
        if self.expedition.0.is_none() {
            for (foe, _) in
                self.fighters.iter().filter(|(_, (seat, ..))| Side::of(seat.index) == Side::Foes)
            {
                self.commands.entity(foe).despawn();
            }
        }
        let delve = self.expedition.0.get_or_insert_with(|| Delve::new(dungeon, depth));
        let Some(index) = delve.draw_obstacle(catalog, &mut self.dice) else { return Action::Walk };
        if catalog[dungeon].obstacles[index].kind == ObstacleKind::Trap
            && means.body.effects.has_left(EffectKind::Forewarn)
        {
            self.commands.queue(|world: &mut World| {
                _ = hero_mut::<Effects>(world).spend(1, EffectKind::Forewarn)
            });
            return Action::Walk;
        }
        Action::Obstacle(index as u8)
    }
}
