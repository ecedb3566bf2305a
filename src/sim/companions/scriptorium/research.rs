//! Researching a list of one's own, beside other work.

use bevy::prelude::{Changed, Commands, Component, In, Query, Res, ResMut, Single};
use serde::{Deserialize, Serialize};

use super::{Scribes, Scriptorium};
use crate::{
    content::{Content, Deed, Design, Pace, ResearchRules, Venue},
    rules::{Millis, d20, percent},
    sim::{
        character::{Did, Identity, Sheet},
        companions::visitor::Visit,
        engine::{Clock, Dice, Refusal, Verdict, require},
        journal::Event,
    },
};

/// Research that runs beside other work.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Research {
    /// The list that it will publish if it succeeds.
    pub design: Design,
    /// When it began, by the game clock.
    pub began: Millis,
    /// When it will end, by the game clock.
    pub ends: Millis,
    /// What the die must not pass.
    pub value: i32,
    /// Thrown at the start and seen at the end, so that reloading changes nothing.
    die: u8,
}

/// The hero's own list, once research has succeeded.
#[derive(Clone, Debug, Default, Component)]
pub struct Published(pub Option<Design>);

impl Scribes<'_> {
    /// The game hours that research takes at a pace, and the value that it is rolled under.
    pub fn research_terms(&self, rules: &ResearchRules, pace: Pace) -> (u64, i32) {
        let (time, skill) = rules.paces[pace];
        (
            percent(rules.hours.into(), time),
            self.visitor.value(rules.skill) * i32::from(skill) / 100,
        )
    }

    pub(super) fn may_research(&self, rules: &ResearchRules, design: &Design) -> Verdict {
        let (Sheet { catalog, now, requirements, .. }, barred_until) =
            (self.visitor.sheet, self.scriptorium.barred_until);
        require(self.scriptorium.research.is_none(), Refusal::AlreadyDone)?;
        require(now >= barred_until, Refusal::NotYet(barred_until.saturating_sub(now)))?;
        require(Identity::fault_in(&design.name).is_none(), Refusal::Unnamed)?;
        for ((spell, budget), number) in design.spells.iter().zip(rules.budgets).zip(1..) {
            require(Identity::fault_in(&spell.name).is_none(), Refusal::Unnamed)?;
            require(spell.is_coherent(catalog), Refusal::Incoherent(number))?;
            require(spell.price(catalog) <= budget.into(), Refusal::OverBudget(number))?;
        }
        requirements.meets(&rules.needs).and(self.visitor.funds.may_pay(&rules.price))
    }
}

pub(super) fn begin_research(
    In((design, ends, value)): In<(Design, Millis, i32)>,
    clock: Res<Clock>,
    mut scriptorium: Single<&mut Scriptorium>,
    mut dice: ResMut<Dice>,
) {
    scriptorium.research =
        Some(Research { design, began: clock.now, ends, value, die: dice.d20() });
}

/// A run condition.
pub(super) fn research_is_due(scriptorium: Single<&Scriptorium>, clock: Res<Clock>) -> bool {
    scriptorium.research.as_ref().is_some_and(|research| research.ends <= clock.now)
}

pub(super) fn finish_research(
    visit: Visit,
    hero: Single<(&mut Scriptorium, &mut Published)>,
    mut commands: Commands,
) {
    let (Sheet { catalog, sky, .. }, (mut scriptorium, mut published)) =
        (visit.sheet.get(), hero.into_inner());
    let Some(rules) = visit.rules(Venue::Scriptorium, &catalog.companions.scriptorium) else {
        return;
    };
    let Some(Research { design, value, die, .. }) = scriptorium.research.take() else { return };
    let succeeded = d20::rolls_under(die, value);
    if succeeded {
        published.0 = Some(design);
        commands.write_message(Did(Deed::ListsResearched, 1));
    } else {
        scriptorium.barred_until = sky.calendar.hours_on(rules.research.barred_hours.into());
    }
    commands.queue(Event::Researched { die, succeeded });
}

/// A researched list changes the content itself, so its author's world holds a catalog of its own.
pub(super) fn list_research(
    designs: Query<&Published, Changed<Published>>,
    mut content: ResMut<Content>,
) {
    for Published(design) in designs {
        *content = content.with_own_list(design.as_ref());
    }
}
