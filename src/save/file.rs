//! A save as RON text.

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{LONGEST_ABSENCE, Shelf};
use crate::{
    content::{Catalog, Ghosts, Problem, parse, ron_options},
    rules::{DAY, Millis},
    sim::{Action, Identity, Snapshot},
};

pub const SAVE_VERSION: u32 = 1;
const OLDEST_HERO: Millis = 1000 * 365 * DAY;
const LONGEST_LIST: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(
        "{file} is from a newer version of the game (save format {version}), and is left as it is"
    )]
    Newer { file: String, version: u32 },
    #[error(transparent)]
    Broken(#[from] Problem),
    #[error(transparent)]
    Storage(#[from] std::io::Error),
    #[error("this hero has been opened in another window or tab")]
    TakenOver,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub hero: Snapshot,
    /// When it was written, in milliseconds since 1970.
    pub saved_at: u64,
    /// Time away that had not yet been played.
    pub owed: Millis,
    /// What the content no longer has.
    pub shelf: Shelf,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Save", deny_unknown_fields)]
struct Written {
    version: u32,
    saved_at: u64,
    owed: Millis,
    /// Sets one opening's saves apart from another's.
    writer: u64,
    hero: Snapshot,
}

/// All that a later format is sure to share with this one.
#[derive(Deserialize)]
#[serde(rename = "Save")]
struct Versioned {
    version: u32,
}

impl Save {
    pub fn new(hero: Snapshot, saved_at: u64) -> Self {
        Self { hero, saved_at, owed: 0, shelf: Shelf::default() }
    }

    /// `file` is the name to give in an error.
    pub fn read(catalog: &Catalog, file: &str, bytes: &[u8]) -> Result<Self, SaveError> {
        let mut ghosts = Ghosts::default();
        let written = catalog.with_ids(|| ghosts.lend(|| parse::<Written>(file, bytes)));
        let version = written.as_ref().map(|written| written.version);
        if let Ok(version) =
            version.or_else(|_| parse::<Versioned>(file, bytes).map(|read| read.version))
            && version > SAVE_VERSION
        {
            return Err(SaveError::Newer { file: file.to_owned(), version });
        }
        let Written { saved_at, owed, mut hero, .. } = written?;
        hero.identity.name = hero.identity.name.trim().to_owned();
        if let Some(cause) = absurdity(&hero) {
            return Err(Problem::new(file, cause).into());
        }
        bound(&mut hero);
        let shelf = Shelf::sift(catalog, ghosts, &mut hero);
        Ok(Self { hero, saved_at, owed: owed.min(LONGEST_ABSENCE), shelf })
    }

    pub fn to_text(&self, catalog: &Catalog) -> String {
        self.signed_text(catalog, 0)
    }

    pub(super) fn signed_text(&self, catalog: &Catalog, writer: u64) -> String {
        let (hero, mut ghosts) = self.shelf.returned_to(self.hero.clone());
        let written = Written {
            version: SAVE_VERSION,
            saved_at: self.saved_at,
            owed: self.owed,
            writer,
            hero,
        };
        ghosts.lend(|| to_ron(catalog, &written))
    }
}

fn to_ron(catalog: &Catalog, value: &impl Serialize) -> String {
    let layout = PrettyConfig::new().depth_limit(4).indentor(" ").new_line("\n");
    catalog
        .with_ids(|| ron_options().to_string_pretty(value, layout))
        .expect("RON can write every saved type")
        + "\n"
}

/// Equal for two heroes exactly when all their saved state is, on every platform.
pub fn state_hash(catalog: &Catalog, hero: &Snapshot) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(to_ron(catalog, hero).as_bytes()))
}

/// Brings within range what would otherwise stall the game.
fn bound(hero: &mut Snapshot) {
    let (now, doing) = (hero.clock.now, &mut hero.doing);
    doing.began = doing.began.min(now);
    doing.ends = match doing.action {
        // Nothing follows idleness, so an end to it would fall due for ever.
        Action::Idle => Millis::MAX,
        _ => doing.ends.clamp(doing.began, now + LONGEST_ABSENCE),
    };
    hero.plan.at = hero.plan.at.min(hero.plan.steps.len());
}

/// What no game could have written.
fn absurdity(hero: &Snapshot) -> Option<String> {
    let effects = hero.fighters.values().map(|fighter| fighter.effects.len());
    let lists = [
        hero.plan.steps.len(),
        hero.plan.errands.len(),
        hero.orders.tactics.len(),
        hero.orders.upkeep.len(),
        hero.apprentices.0.len(),
        hero.chronicle.len(),
    ];
    let pools =
        hero.fighters.values().flat_map(|fighter| fighter.pools.values().chain([&fighter.hits.0]));
    let checks = [
        (hero.clock.now <= OLDEST_HERO, "the hero is over 1,000 years old"),
        (hero.career.level > 0, "the level is 0"),
        (hero.stats.values.values().all(|&stat| stat > 0), "a stat is 0 or less"),
        (
            effects.chain(lists).all(|length| length <= LONGEST_LIST),
            "a list is over 1,000 entries long",
        ),
        (
            pools.into_iter().all(|pool| pool.current() <= pool.max()),
            "a pool holds more than its maximum",
        ),
    ];
    let failed = checks.into_iter().find(|(sound, _)| !sound).map(|(_, cause)| cause.to_owned());
    failed.or_else(|| Identity::fault_in(&hero.identity.name))
}
