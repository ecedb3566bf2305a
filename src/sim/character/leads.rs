//! Which goal is next. It follows from the record, so nothing about it is saved but a skip.

use crate::{content::Lead, sim::*};

impl<'a> Hero<'a> {
    /// Those that are meant for this hero and not yet met, in order.
    pub fn leads(&self) -> impl Iterator<Item = &'a Lead> {
        let meant = |lead: &&Lead| {
            !(lead.opening && self.record.opening_skipped)
                && (lead.classes.is_empty() || lead.classes.contains(&self.identity.class))
                && lead.casters.is_none_or(|casters| casters == self.class().realm.is_some())
        };
        let all = self.catalog.leads.iter().map(|(_, lead)| lead);
        all.filter(meant).filter(|lead| self.meets(&[lead.until]).is_err())
    }
}
