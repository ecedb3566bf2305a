//! Grimoires and superiors, who halve the cost of the circles that they know.

use bevy::prelude::{Commands, In, ResMut, Single};

use super::{Scribes, Scriptorium};
use crate::{
    content::{Catalog, Id, Price, Teacher, Winning},
    sim::{
        character::Sheet,
        city::Mishaps,
        companions::visitor::held,
        engine::{Refusal, Verdict, require},
        journal::{Attempt, Event, RollLog, Trial},
        plan::{Action, Means, Plan, Pursuit, PursuitRules, listed_length},
        skills::{Check, ReadChecks, Rolls},
    },
};

pub(super) struct Grimoires;

impl PursuitRules for Grimoires {
    fn cover(&self, pursuit: Pursuit) -> bool {
        matches!(pursuit, Pursuit::Unlock(_))
    }

    fn may_begin(&self, means: &Means, pursuit: Pursuit) -> Verdict {
        let (scribes, Pursuit::Unlock(teacher)) = (Scribes::of(means), pursuit) else {
            return Err(Refusal::Unavailable);
        };
        scribes.scriptorium_rules()?;
        let Winning::Grimoire(owner) = means.sheet.catalog[teacher].won_by else {
            return Err(Refusal::Unavailable);
        };
        require(!self.is_fulfilled(means, pursuit), Refusal::AlreadyDone)?;
        require(scribes.bestiary.kills.contains_key(&owner), Refusal::Unslain(owner))
    }

    fn is_fulfilled(&self, means: &Means, pursuit: Pursuit) -> bool {
        matches!(pursuit, Pursuit::Unlock(teacher) if held::<Scriptorium>(means).teachers.contains(&teacher))
    }
}

/// The rolls for a grimoire's trap and then its lock.
pub fn grimoire_checks(catalog: &Catalog, teacher: Id<Teacher>) -> Option<[Check; 2]> {
    let (rules, &Winning::Grimoire(owner)) =
        (catalog.companions.scriptorium.as_ref()?, &catalog[teacher].won_by)
    else {
        return None;
    };
    Some(
        [rules.trap_skill, rules.lock_skill].map(|skill| Check::plain(skill, catalog[owner].grade)),
    )
}

pub(super) fn unlock_grimoire(
    reads: ReadChecks,
    mut rolls: Rolls,
    mut mishaps: Mishaps,
    mut plan: ResMut<Plan>,
    mut log: ResMut<RollLog>,
    mut commands: Commands,
) {
    let (catalog, checks, now) = (reads.catalog(), reads.get(), reads.clock.now);
    let action @ Action::Pursuit(Pursuit::Unlock(teacher)) = mishaps.current.action else { return };
    let (Some(rules), Some([trap, lock])) =
        (&catalog.companions.scriptorium, grimoire_checks(catalog, teacher))
    else {
        return;
    };
    plan.count_repeat();
    let length = listed_length(catalog, action);
    let mut attempt = Attempt::new(now, Trial::Trap(teacher), rolls.action(checks, trap, length));
    let outcome = attempt.maneuver.outcome;
    if outcome.succeeded() {
        attempt = Attempt::new(now, Trial::Lock(teacher), rolls.action(checks, lock, length));
        if attempt.maneuver.outcome.succeeded() {
            commands.run_system_cached_with(gain_teacher, teacher);
        }
    } else {
        attempt.harm = mishaps.suffer(
            (checks, now),
            &mut rolls,
            &catalog[rules.traps].outcomes[outcome],
            trap.grade,
        );
    }
    log.report(attempt);
}

impl<'a> Scribes<'a> {
    pub(super) fn quest_price(&self, teacher: Id<Teacher>) -> Result<&'a Price, Refusal> {
        let Sheet { catalog, requirements, .. } = self.visitor.sheet;
        let Winning::Quest(needs, price) = &catalog[teacher].won_by else {
            return Err(Refusal::Unavailable);
        };
        require(!self.scriptorium.teachers.contains(&teacher), Refusal::AlreadyDone)?;
        requirements.meets(needs).map(|()| price)
    }
}

pub(super) fn gain_teacher(
    In(teacher): In<Id<Teacher>>,
    mut scriptorium: Single<&mut Scriptorium>,
    mut commands: Commands,
) {
    scriptorium.teachers.insert(teacher);
    commands.queue(Event::Teacher(teacher));
}
