//! The hero's tactics, as they are written.

use bevy::prelude::{Component, Deref, In, Res, Single, With};

use crate::{
    content::{Aim, Catalog, ClassPath, Content, Id, Item, MOST_TACTICS, Move, Role, Tactic, When},
    sim::character::Player,
};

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
        let fires = |&Tactic { order, .. }: &Tactic| {
            order == Move::Use(item) || Some(order) == role.map(Move::Best)
        };
        if tactics.iter().take_while(|tactic| !is_last(tactic)).any(fires) {
            return None;
        }
        tactics.retain(|line| !matches!(line.order, Move::Use(old) if slot_of(old).is_some_and(|old| old.0 == slot)));
        let when = if role == Some(Role::Heal) { When::HitsBelow(50) } else { When::Always };
        let place = tactics.iter().position(is_last).unwrap_or(tactics.len());
        tactics.insert(place, Tactic::new(when, Move::Use(item)));
        Some(tactics)
    }

    /// The tactics with one path's lines in place of another's, as far as there is room.
    /// They go after the lines for fleeing and healing.
    pub fn with_path(&self, left: Option<&ClassPath>, taken: &ClassPath) -> Vec<Tactic> {
        let mut tactics = self.0.clone();
        let paths = || left.into_iter().chain([taken]);
        tactics.retain(|line| !paths().any(|path| path.tactics.contains(line)));
        let saves = |line: &&Tactic| matches!(line.order, Move::Flee | Move::Best(Role::Heal));
        let (place, room) =
            (tactics.iter().take_while(saves).count(), MOST_TACTICS.saturating_sub(tactics.len()));
        tactics.splice(place..place, taken.tactics.iter().take(room).cloned());
        tactics
    }
}

/// Whether no line after this one can be reached.
fn is_last(line: &Tactic) -> bool {
    (&line.when, line.aim) == (&When::Always, Aim::Usual)
        && matches!(line.order, Move::Strike | Move::Flee)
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
