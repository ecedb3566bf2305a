//! What waits for the player: stories not yet read, and a list not yet sent to be researched.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Catalog, Design, Dungeon, Id, UnknownIds, Venue};

/// What is kept for the player between sessions, and has no part in play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pending {
    /// The keys of dungeons. One that the content has lost waits for its return.
    pub endings: BTreeSet<String>,
    /// The venues whose welcome has not been read.
    pub welcomes: BTreeSet<Venue>,
    /// The draft of a list of one's own.
    pub design: Option<Design>,
}

/// Every story that a hero has earned, read or not.
pub(super) struct Stories {
    endings: BTreeSet<String>,
    welcomes: BTreeSet<Venue>,
}

impl Stories {
    pub(super) fn earned(
        catalog: &Catalog,
        cleared: &BTreeMap<Id<Dungeon>, u16>,
        venues: &BTreeSet<Venue>,
    ) -> Self {
        let finished = cleared.iter().filter(|&(&id, &floors)| floors >= catalog[id].depths());
        Self {
            endings: finished.map(|(&id, _)| catalog.key(id).to_owned()).collect(),
            welcomes: venues.clone(),
        }
    }
}

impl Pending {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn add_new(&mut self, before: &Stories, after: &Stories) {
        self.endings.extend(after.endings.difference(&before.endings).cloned());
        self.welcomes.extend(after.welcomes.difference(&before.welcomes));
    }

    /// Fits the design to the motifs that there now are.
    pub(super) fn sift(&mut self, catalog: &Catalog, unknown: &UnknownIds) {
        for spell in self.design.iter_mut().flat_map(|design| &mut design.spells) {
            catalog.with_ids(|| {
                unknown.clone().lend(|| spell.motifs.retain(|motif| !UnknownIds::are_in(motif)))
            });
            for (motif, measures) in &mut spell.motifs {
                *measures = (*measures).min(catalog[*motif].most).max(1);
            }
        }
    }
}
