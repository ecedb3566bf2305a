//! The four schools, and the Archmage who has mastered them.

use bevy::prelude::{Commands, In, Single, With};

use crate::{
    content::{Id, School, SpellList},
    sim::{
        character::{Career, Player, Sheet},
        city::{Account, Wallet},
        engine::{Refusal, Verdict, require},
        journal::Event,
    },
};

/// How a character stands to the schools.
#[derive(Clone, Copy)]
pub struct Schools<'a>(pub Sheet<'a>);

impl Schools<'_> {
    /// Whether the hero's class is of the realm that has schools.
    pub fn has_schools(&self) -> bool {
        self.0.catalog[self.0.skills.class].realm == Some(self.0.catalog.rules.focus.realm)
    }

    /// The first choice is free.
    pub fn focus_fee(&self) -> u64 {
        let career = self.0.skills.career;
        career.school.map_or(0, |_| {
            u64::from(self.0.catalog.rules.focus.change_fee_a_level) * u64::from(career.level)
        })
    }

    pub(super) fn may_focus(&self, school: Id<School>) -> Verdict {
        require(self.has_schools(), Refusal::OtherRealm)?;
        require(self.0.skills.career.school != Some(school), Refusal::AlreadyDone)
    }

    /// The number to which an Archmage must be licensed in a list.
    pub fn archmage_demand(&self, id: Id<SpellList>) -> u16 {
        let (catalog, list) = (self.0.catalog, &self.0.catalog[id]);
        let schooled = catalog.schools.iter().any(|(_, school)| school.lists.contains(&id));
        if schooled { list.last_number() } else { (list.realm == catalog.rules.focus.realm).into() }
    }

    /// The licences held, and those needed.
    pub fn road_to_archmage(&self) -> (u32, u32) {
        self.0.catalog.lists.ids().fold((0, 0), |(held, needed), list| {
            let demand = self.archmage_demand(list);
            (
                held + u32::from(self.0.skills.licence(list).number.min(demand)),
                needed + u32::from(demand),
            )
        })
    }

    pub(super) fn may_claim_archmage(&self) -> Verdict {
        require(self.has_schools(), Refusal::OtherRealm)?;
        require(!self.0.requirements.deeds.is_archmage(), Refusal::AlreadyDone)?;
        let (held, needed) = self.road_to_archmage();
        require(held >= needed, Refusal::SchoolsUnmastered)
    }
}

pub(super) fn focus_on(
    In((school, fee)): In<(Id<School>, u64)>,
    mut career: Single<&mut Career, With<Player>>,
    mut wallet: Wallet,
    mut commands: Commands,
) {
    wallet.spend(Account::Board, fee);
    career.school = Some(school);
    commands.queue(Event::Focus(school));
}
