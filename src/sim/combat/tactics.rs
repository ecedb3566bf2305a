//! The hero's tactics, as they are written.

use bevy::prelude::{Component, Deref, In, Res, Single, With};

use crate::{
    content::{Catalog, Content, Id, Item, Move, Role, Tactic, When},
    sim::character::Player,
};

/// The most lines that they may have.
pub const MOST_TACTICS: usize = 12;

/// The first line that applies, and would do some good, is followed.
#[derive(Clone, Debug, Default, Component, Deref)]
pub struct Tactics(pub Vec<Tactic>);

impl Tactics {
    /// The tactics with a line for a staff or wand, if none that can be reached would fire it.
    /// The line takes the place of one for what it replaced.
    pub fn with_line_for(&self, catalog: &Catalog, item: Id<Item>) -> Option<Vec<Tactic>> {
        let slot_of =
            |item: Id<Item>| Some((catalog[item].gear.as_ref()?.slot, catalog[item].spell()?));
        let ((slot, spell), mut tactics) = (slot_of(item)?, self.0.clone());
        let role = catalog[spell].role();
        let is_last = |tactic: &Tactic| matches!(tactic, (When::Always, Move::Strike | Move::Flee));
        let fires =
            |&(_, order): &Tactic| order == Move::Use(item) || Some(order) == role.map(Move::Best);
        if tactics.iter().take_while(|tactic| !is_last(tactic)).any(fires) {
            return None;
        }
        tactics.retain(|&(_, order)| !matches!(order, Move::Use(old) if slot_of(old).is_some_and(|old| old.0 == slot)));
        let when = if role == Some(Role::Heal) { When::HitsBelow(50) } else { When::Always };
        let place = tactics.iter().position(is_last).unwrap_or(tactics.len());
        tactics.insert(place, (when, Move::Use(item)));
        Some(tactics)
    }
}

/// Whoever takes up a wand means to use it.
pub(crate) fn write_into_tactics(
    In(item): In<Id<Item>>,
    content: Res<Content>,
    mut tactics: Single<&mut Tactics, With<Player>>,
) {
    if let Some(lines) =
        tactics.with_line_for(&content, item).filter(|all| all.len() <= MOST_TACTICS)
    {
        tactics.0 = lines;
    }
}
