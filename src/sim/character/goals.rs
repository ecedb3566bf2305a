//! Which goal is next. It follows from the record, so nothing about it is saved but a skip.

use bevy::prelude::{Component, World};

use super::Sheet;
use crate::{
    content::Goal,
    sim::{
        Hero,
        engine::{Intent, Verdict, hero_mut},
    },
};

/// Whether the player has skipped the opening's goals.
#[derive(Clone, Copy, Debug, Default, Component)]
pub struct OpeningSkipped(pub bool);

/// Skips the opening's goals, and opens every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkipOpening;

impl Intent for SkipOpening {
    fn check(&self, _: &Hero) -> Verdict {
        Ok(())
    }

    fn carry_out(self, world: &mut World) {
        hero_mut::<OpeningSkipped>(world).0 = true;
    }
}

/// Those that are meant for this hero and not yet met, in order.
pub fn open_goals<'a>(sheet: Sheet<'a>, skipped: OpeningSkipped) -> impl Iterator<Item = &'a Goal> {
    let class = sheet.skills.class;
    let meant = move |goal: &&Goal| {
        !(goal.opening && skipped.0)
            && (goal.classes.is_empty() || goal.classes.contains(&class))
            && goal.casters.is_none_or(|casters| casters == sheet.catalog[class].is_caster())
    };
    let all = sheet.catalog.leads.iter().map(|(_, goal)| goal);
    all.filter(meant).filter(move |goal| sheet.requirements.meets(&[goal.until]).is_err())
}
