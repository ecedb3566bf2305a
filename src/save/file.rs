//! A save as RON text.

use bevy::asset::uuid::{Builder, Uuid};
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{Absence, LONGEST_ABSENCE, Pending, Shelf, pending::Stories};
use crate::{
    content::{Catalog, Content, Problem, UnknownIds, parse, ron_options},
    rules::{DAY, Millis},
    sim::{
        Game,
        character::Identity,
        combat::{COMPANY, SEATS},
        plan::Action,
        saved::Snapshot,
    },
};

/// The format that is written. Earlier ones are read, and later ones refused.
pub const SAVE_VERSION: u32 = 2;
const OLDEST_HERO: Millis = 1000 * 365 * DAY;
const LONGEST_LIST: usize = 1000;

/// Why a hero could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// A later version of the game wrote it.
    #[error(
        "{file} is from a newer version of the game (save format {version}), and is left as it is"
    )]
    Newer {
        /// The name under which it was read.
        file: String,
        /// Its format, which is above [`SAVE_VERSION`].
        version: u32,
    },
    /// It does not parse, or holds what no game could have written.
    #[error(transparent)]
    Broken(#[from] Problem),
    /// The folder or the browser's storage failed.
    #[error(transparent)]
    Storage(#[from] std::io::Error),
    /// Another session has become the hero's writer.
    #[error("this hero has been opened in another window or tab")]
    TakenOver,
    /// Another session has deleted the hero.
    #[error("this hero has been deleted in another window or tab")]
    Deleted,
    /// There is no live save under the key.
    #[error("the save is missing")]
    Missing,
}

/// All that one save file holds.
#[derive(Clone, Debug)]
pub struct Save {
    /// Tells this hero from every other, however alike. It has no part in play.
    pub id: Uuid,
    /// The state of the game.
    pub hero: Snapshot,
    /// When it was written, in milliseconds since 1970.
    pub saved_at: u64,
    /// Time away that had not yet been played.
    pub owed: Millis,
    /// What the content no longer has.
    pub shelf: Shelf,
    /// For a report that has not been read.
    pub absence: Option<Absence>,
    /// Stories not yet read, and a design not yet sent.
    pub pending: Pending,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Save", deny_unknown_fields)]
struct Written {
    version: u32,
    saved_at: u64,
    owed: Millis,
    /// Sets one opening's saves apart from another's.
    writer: u64,
    /// Format 1 has none of the fields below but `hero`.
    #[serde(default)]
    id: Option<Uuid>,
    hero: Snapshot,
    #[serde(default, skip_serializing_if = "Pending::is_empty")]
    pending: Pending,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absence: Option<Absence>,
}

/// All that a later format is sure to share with this one.
#[derive(Deserialize)]
#[serde(rename = "Save")]
struct Versioned {
    version: u32,
}

impl Save {
    /// The save of a new hero.
    pub fn new(hero: Snapshot, saved_at: u64) -> Self {
        let (id, shelf, pending) = (Uuid::new_v4(), Shelf::default(), Pending::default());
        Self { id, hero, saved_at, owed: 0, shelf, absence: None, pending }
    }

    /// The hero in a game of their own.
    pub fn play(&self, content: &Content) -> Game {
        let mut game = Game::restore(content, self.hero.clone());
        if let Some(absence) = &self.absence {
            absence.resume(&mut game);
        }
        game
    }

    /// Takes in all that has happened in a game from [`Self::play`].
    pub fn update(&mut self, game: &Game) {
        let before = std::mem::replace(&mut self.hero, game.hero().snapshot());
        let earned = |hero: &Snapshot| {
            Stories::earned(game.content(), &hero.record.floors_cleared, &hero.record.venues)
        };
        self.pending.add_new(&earned(&before), &earned(&self.hero));
        self.absence = self.absence.as_ref().map(|absence| absence.so_far(game));
    }

    /// `file` is the name to give in an error.
    pub fn read(catalog: &Catalog, file: &str, bytes: &[u8]) -> Result<Self, SaveError> {
        let mut unknown = UnknownIds::default();
        let written = catalog.with_ids(|| unknown.lend(|| parse::<Written>(file, bytes)));
        let version = written.as_ref().map(|written| written.version);
        if let Ok(version) =
            version.or_else(|_| parse::<Versioned>(file, bytes).map(|read| read.version))
            && version > SAVE_VERSION
        {
            return Err(SaveError::Newer { file: file.to_owned(), version });
        }
        let Written { version, saved_at, owed, id, mut hero, mut pending, absence, .. } = written?;
        if version == 1 {
            make_room_for_company(&mut hero);
        }
        hero.identity.name = hero.identity.name.trim().to_owned();
        if let Some(cause) = absurdity(&hero) {
            return Err(Problem::new(file, cause).into());
        }
        bound(&mut hero);
        let id = id.unwrap_or_else(|| unknown.lend(|| id_from_origin(catalog, &hero)));
        let mut absence = absence.filter(|absence| absence.leads_to(&hero));
        if let Some(absence) = &mut absence {
            absence.sift(catalog, &unknown);
        }
        pending.sift(catalog, &unknown);
        let shelf = Shelf::sift(catalog, unknown, &mut hero);
        Ok(Self { id, hero, saved_at, owed: owed.min(LONGEST_ABSENCE), shelf, absence, pending })
    }

    /// The RON that [`Self::read`] takes, with whatever is shelved put back.
    pub fn to_text(&self, catalog: &Catalog) -> String {
        self.signed_text(catalog, 0)
    }

    pub(super) fn signed_text(&self, catalog: &Catalog, writer: u64) -> String {
        let (hero, mut unknown) = self.shelf.returned_to(self.hero.clone());
        // What is shelved goes into both, or its return would be reported as a gain.
        let absence = self
            .absence
            .clone()
            .map(|absence| Absence { before: self.shelf.returned_to(absence.before).0, ..absence });
        let written = Written {
            version: SAVE_VERSION,
            saved_at: self.saved_at,
            owed: self.owed,
            writer,
            id: Some(self.id),
            hero,
            pending: self.pending.clone(),
            absence,
        };
        unknown.lend(|| to_ron(catalog, &written))
    }
}

fn to_ron(catalog: &Catalog, value: &impl Serialize) -> String {
    let layout = PrettyConfig::new().depth_limit(4).indentor(" ").new_line("\n");
    catalog
        .with_ids(|| ron_options().to_string_pretty(value, layout))
        .expect("RON can write every saved type")
        + "\n"
}

/// In format 1 the foes sat where hirelings now do.
fn make_room_for_company(hero: &mut Snapshot) {
    let foes = hero.fighters.split_off(&COMPANY.start).into_iter();
    hero.fighters.extend(foes.map(|(seat, foe)| (seat.saturating_add(COMPANY.len()), foe)));
}

/// The id that the SQL export gave a hero of format 1, so that their rows stay theirs.
fn id_from_origin(catalog: &Catalog, hero: &Snapshot) -> Uuid {
    // Through RON, since the class may be one that the content has lost.
    let class: String = ron::from_str(&to_ron(catalog, &hero.identity.class)).unwrap_or_default();
    let origin = format!("{}\n{class}\n{}", hero.identity.name, hero.clock.weather_seed);
    let hash = xxhash_rust::xxh3::xxh3_128(origin.as_bytes());
    Builder::from_custom_bytes(hash.to_be_bytes()).into_uuid()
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
    for fighter in hero.fighters.values_mut() {
        fighter.tempo.winding.take_if(|winding| winding.target >= SEATS);
    }
}

/// What no game could have written.
fn absurdity(hero: &Snapshot) -> Option<String> {
    let effects = hero.fighters.values().map(|fighter| fighter.effects.len());
    let lists = [
        hero.plan.steps.len(),
        hero.plan.errands.len(),
        hero.orders.tactics.len(),
        hero.orders.upkeep.len(),
        hero.orders.sets.iter().map(|set| 1 + set.lines.len()).sum(),
        hero.orders.company.iter().map(|member| 1 + member.tactics.len()).sum(),
        hero.apprentices.len(),
        hero.chronicle.len(),
    ];
    let pools =
        hero.fighters.values().flat_map(|fighter| fighter.pools.values().chain([&fighter.hits]));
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
