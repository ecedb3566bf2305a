//! The venues' doors, and the hero as any venue sees them.

use std::collections::BTreeSet;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Component, Deref, DerefMut, In, Single},
};
use strum::VariantArray;

use crate::{
    content::{Catalog, Grade, Id, Price, Skill, Venue},
    rules::Stat,
    sim::{
        character::{ReadSheet, Sheet},
        city::{Funds, Wallet},
        engine::{Refusal, Verdict, require},
        journal::Event,
        plan::Means,
    },
};

/// A venue that has opened stays open.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct OpenVenues(pub BTreeSet<Venue>);

impl OpenVenues {
    pub(super) fn admit(&self, sheet: &Sheet, venue: Venue) -> Verdict {
        let door = sheet.catalog.companions.door(venue).ok_or(Refusal::Unavailable)?;
        if self.contains(&venue) { Ok(()) } else { sheet.requirements.meets(&door.needs) }
    }
}

pub(super) fn open_venues(
    sheet: ReadSheet,
    mut open: Single<&mut OpenVenues>,
    mut commands: Commands,
) {
    for &venue in Venue::VARIANTS {
        if !open.contains(&venue) && open.admit(&sheet.get(), venue).is_ok() {
            open.insert(venue);
            commands.queue(Event::Venue(venue));
        }
    }
}

/// A character, with what they can pay and where they may go.
#[derive(Clone, Copy)]
pub struct Visitor<'a> {
    /// What rolls and prices depend on.
    pub sheet: Sheet<'a>,
    /// The gold and goods that can be spent.
    pub funds: Funds<'a>,
    /// Those whose doors have opened.
    pub venues: &'a OpenVenues,
}

/// One of the components that a saved hero brings for the companion systems.
pub(super) fn held<'a, C: Component>(means: &Means<'a>) -> &'a C {
    means.entity.get().expect("a hero is spawned with the companion systems' components")
}

/// A skill's ranks as a value to roll under.
pub fn value_of_ranks(catalog: &Catalog, ranks: u16) -> i32 {
    catalog.rules.rank_bands.bonus(ranks)
        / i32::from(catalog.rules.small_dice.rank_bonus_a_value.get())
}

impl<'a> Visitor<'a> {
    pub(super) fn of(means: &Means<'a>) -> Self {
        Self { sheet: means.sheet, funds: means.funds, venues: held(means) }
    }

    /// Whether the venue admits the hero, and if not, what it needs.
    pub fn may_visit(&self, venue: Venue) -> Verdict {
        self.venues.admit(&self.sheet, venue)
    }

    /// A venue's rules, if it has any and is open.
    pub(super) fn rules<R>(&self, venue: Venue, rules: &'a Option<R>) -> Result<&'a R, Refusal> {
        self.may_visit(venue)?;
        rules.as_ref().ok_or(Refusal::Unavailable)
    }

    /// A skill as a value to roll under.
    pub fn value(&self, skill: Id<Skill>) -> i32 {
        value_of_ranks(self.sheet.catalog, self.sheet.skills.ranks(skill))
    }

    /// A stat as it is added to a small die.
    pub fn small_bonus(&self, stat: Stat) -> i32 {
        let rules = &self.sheet.catalog.rules.small_dice;
        (self.sheet.skills.stat_bonus(stat) / i32::from(rules.stat_bonus_a_point.get()))
            .min(rules.most_from_a_stat.into())
    }

    /// Whether the hero has the ranks for work of a grade.
    pub(super) fn is_ready_for(&self, skill: Id<Skill>, grade: Grade) -> Verdict {
        let ranks = self.sheet.catalog[grade].opens_at;
        require(self.sheet.skills.ranks(skill) >= ranks, Refusal::Ranks(skill, ranks))
    }
}

/// Reads the hero's sheet and the venues' doors.
#[derive(SystemParam)]
pub(super) struct Visit<'w, 's> {
    pub sheet: ReadSheet<'w, 's>,
    venues: Single<'w, 's, &'static OpenVenues>,
}

impl Visit<'_, '_> {
    /// The view for a system that also writes the [`Wallet`].
    pub fn paying_from<'a>(&'a self, wallet: &'a Wallet) -> Visitor<'a> {
        Visitor { sheet: self.sheet.get(), funds: wallet.funds(), venues: &self.venues }
    }

    /// A venue's rules, if it has any and is open.
    pub fn rules<'a, R>(&self, venue: Venue, rules: &'a Option<R>) -> Option<&'a R> {
        rules.as_ref().filter(|_| self.venues.admit(&self.sheet.get(), venue).is_ok())
    }
}

/// A system to run once, as an intent pays.
pub(super) fn pay(In(price): In<Price>, mut wallet: Wallet) {
    wallet.pay(&price);
}
