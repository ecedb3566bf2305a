//! The four schools, and the Archmage who has mastered them.

use crate::{
    content::{Deed, Id, School, SpellList},
    sim::*,
};

impl Hero<'_> {
    pub fn is_in_focus(&self, list: Id<SpellList>) -> bool {
        self.career.school.is_some_and(|school| self.catalog[school].lists.contains(&list))
    }

    /// Percent added to a list's practice XP.
    pub fn list_aptitude(&self, list: Id<SpellList>) -> i32 {
        let focus = if self.is_in_focus(list) { self.catalog.rules.focus.practice } else { 0 };
        i32::from(self.catalog.list_terms(self.identity.class, list).practice) + i32::from(focus)
    }

    pub fn has_schools(&self) -> bool {
        self.class().realm == Some(self.catalog.rules.focus.realm)
    }

    /// The first choice is free.
    pub fn focus_fee(&self) -> u64 {
        let fee =
            u64::from(self.catalog.rules.focus.change_fee_a_level) * u64::from(self.career.level);
        self.career.school.map_or(0, |_| fee)
    }

    pub(crate) fn may_focus(&self, school: Id<School>) -> Verdict {
        require(self.has_schools(), Refusal::OtherRealm)?;
        require(self.career.school != Some(school), Refusal::AlreadyDone)?;
        self.affords(self.focus_fee())
    }

    pub(crate) fn focus_on(&mut self, school: Id<School>) {
        self.spend(Account::Board, self.focus_fee());
        self.career.school = Some(school);
        self.chronicle(Event::Focus(school));
    }

    pub fn is_archmage(&self) -> bool {
        self.record.count(Deed::Archmage) > 0
    }

    /// The number to which an Archmage must be licensed in a list.
    pub fn archmage_demand(&self, id: Id<SpellList>) -> u16 {
        let (catalog, list) = (self.catalog, &self.catalog[id]);
        let schooled = catalog.schools.iter().any(|(_, school)| school.lists.contains(&id));
        if schooled { list.last_number() } else { (list.realm == catalog.rules.focus.realm).into() }
    }

    /// The licences held, and those needed.
    pub fn road_to_archmage(&self) -> (u32, u32) {
        self.catalog.lists.ids().fold((0, 0), |(held, needed), list| {
            let demand = self.archmage_demand(list);
            (held + u32::from(self.licence(list).number.min(demand)), needed + u32::from(demand))
        })
    }

    pub(crate) fn may_claim_archmage(&self) -> Verdict {
        require(self.has_schools(), Refusal::OtherRealm)?;
        require(!self.is_archmage(), Refusal::AlreadyDone)?;
        let (held, needed) = self.road_to_archmage();
        require(held >= needed, Refusal::SchoolsUnmastered)
    }

    pub(crate) fn become_archmage(&mut self) {
        self.record.add(Deed::Archmage, 1);
        self.chronicle(Event::Archmage);
    }
}
