//! All that the player has chosen about fighting, as one value to forecast, edit and take back.

use super::play::Play;
use crate::{
    content::{ClassPath, Id, Row, Tactic},
    sim::{
        Hero,
        combat::{CombatIntent, Member, TacticSet},
        saved::Snapshot,
    },
};

/// How many edits can be taken back.
const EDITS_KEPT: usize = 30;

#[derive(Clone, Default, PartialEq)]
pub struct Choices {
    pub tactics: Vec<Tactic>,
    pub sets: Vec<TacticSet>,
    pub row: Row,
    pub path: Option<Id<ClassPath>>,
    pub company: Vec<Member>,
}

impl Choices {
    pub fn of(hero: &Hero) -> Self {
        Self {
            tactics: hero.tactics.0.clone(),
            sets: hero.tactic_sets.0.clone(),
            row: hero.bearing.row,
            path: hero.bearing.path,
            company: hero.company.0.clone(),
        }
    }

    /// A copy of the hero who has chosen so.
    pub fn made_by(&self, hero: &Hero) -> Snapshot {
        let (mut copy, Self { tactics, sets, row, path, company }) =
            (hero.snapshot(), self.clone());
        let orders = &mut copy.orders;
        (orders.tactics, orders.sets, orders.row) = (tactics, sets, row);
        (orders.path, orders.company) = (path, company);
        copy
    }

    /// What turns these lines, sets and rank into another's.
    fn steps_to(&self, other: &Self) -> Vec<CombatIntent> {
        let own = [
            (self.tactics != other.tactics)
                .then(|| CombatIntent::SetTactics(other.tactics.clone())),
            (self.sets != other.sets).then(|| CombatIntent::SetTacticSets(other.sets.clone())),
            (self.row != other.row).then_some(CombatIntent::Stand(other.row)),
        ];
        let changed = other.company.iter().filter(|member| !self.company.contains(member));
        let told = changed.map(|member| CombatIntent::Instruct(member.who, member.tactics.clone()));
        own.into_iter().flatten().chain(told).collect()
    }
}

/// The choices as they were before each of the latest edits.
#[derive(Default)]
pub struct Edits {
    past: Vec<Choices>,
    /// As the last edit left them. A change by other means, such as a new path, ends the history.
    left: Choices,
    /// Changes that follow each other under one topic are one edit.
    topic: Option<egui::Id>,
}

impl Edits {
    fn record(&mut self, before: Choices, after: Choices, topic: Option<egui::Id>) {
        if self.left != before {
            *self = Self::default();
        }
        if topic.is_none() || topic != self.topic {
            self.past.push(before);
        }
        self.topic = topic;
        if self.past.pop_if(|last| *last == after).is_some() {
            self.topic = None;
        }
        self.past.drain(..self.past.len().saturating_sub(EDITS_KEPT));
        self.left = after;
    }
}

impl Play<'_> {
    /// Asks for other lines, sets or rank, in a way that can be undone.
    pub fn revise(&self, after: Choices, topic: Option<egui::Id>) {
        let before = Choices::of(self);
        let steps = before.steps_to(&after);
        if !steps.is_empty() && steps.iter().all(|step| self.allows(step).is_ok()) {
            self.forecasts.edits.borrow_mut().record(before, after, topic);
        }
        steps.into_iter().for_each(|step| self.ask(step));
    }

    /// Makes the next change an edit of its own, whatever its topic.
    pub fn end_edit(&self) {
        self.forecasts.edits.borrow_mut().topic = None;
    }

    /// What an undo would bring back.
    pub fn before_edit(&self) -> Option<Choices> {
        let edits = self.forecasts.edits.borrow();
        edits.past.last().filter(|_| edits.left == Choices::of(self)).cloned()
    }

    pub fn undo(&self) {
        let Some(before) = self.before_edit() else { return };
        Choices::of(self).steps_to(&before).into_iter().for_each(|step| self.ask(step));
        let mut edits = self.forecasts.edits.borrow_mut();
        edits.past.pop();
        (edits.left, edits.topic) = (before, None);
    }
}
