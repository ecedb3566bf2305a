//! What `--out` may replace: without `--force`, nothing whose loss would be felt.

use std::{
    fmt::Display,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Error, Result, anyhow, bail};
use clap::Args;

use crate::{
    content::Catalog,
    rules::Millis,
    save::{Save, SaveError, read_file, state_hash, write_file},
    sim::saved::Snapshot,
};

pub(super) fn refusal(path: &Path, cause: impl Display) -> Error {
    let path = path.display();
    anyhow!("{path} {cause}, and is left as it is. Choose another --out, or add --force")
}

/// What writing to a path would replace. A pipe, a device and an empty file hold nothing.
pub(super) fn at_stake(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => bail!("{} is a folder", path.display()),
        Ok(found) if found.is_file() && found.permissions().readonly() => {
            Err(refusal(path, "is read-only"))
        }
        Ok(found) if found.is_file() && found.len() > 0 => Ok(Some(read_file(path)?)),
        _ => Ok(None),
    }
}

#[derive(Args)]
pub(super) struct OutSave {
    /// Write the hero to this file
    #[arg(long, value_name = "SAVE")]
    out: Option<PathBuf>,
    /// Replace that file even if something would be lost
    #[arg(long, requires = "out")]
    force: bool,
}

/// Where a run's hero goes. It replaces only a save whose very state the run passes through.
pub(super) struct Destination<'a> {
    catalog: &'a Catalog,
    request: OutSave,
    /// What was there when the run began.
    found: Option<Vec<u8>>,
    occupant: Option<Save>,
}

impl<'a> Destination<'a> {
    /// Refuses before the long wait whatever can be known before it.
    /// `replay` gives the hero as a shorter run, of the span given, would leave them.
    pub fn new(
        catalog: &'a Catalog,
        request: OutSave,
        (start, span): (&Save, Millis),
        replay: impl FnOnce(Millis) -> Snapshot,
    ) -> Result<Self> {
        let mut this = Self { catalog, request, found: None, occupant: None };
        let Some(path) = this.guarded().map(Path::to_owned) else { return Ok(this) };
        this.found = at_stake(&path)?;
        let Some(bytes) = &this.found else { return Ok(this) };
        let occupant = match Save::read(catalog, &path.to_string_lossy(), bytes) {
            Ok(save) => save,
            Err(SaveError::Newer { .. }) => {
                return Err(refusal(&path, "is from a newer version of the game"));
            }
            Err(_) => return Err(refusal(&path, "is not a save that can be read")),
        };
        let origin = |Save { hero, shelf, .. }: &Save| {
            let identity = &hero.identity;
            (identity.name.clone(), identity.class, hero.clock.weather_seed, shelf.missing())
        };
        let (age, first) = (occupant.hero.clock.now, start.hero.clock.now);
        let fault = if origin(&occupant) != origin(start) {
            Some("another hero")
        } else if age > first + span {
            Some("a hero who has lived longer")
        } else {
            (age < first).then_some("an earlier save")
        };
        if let Some(fault) = fault {
            return Err(refusal(&path, holding(catalog, fault, &occupant.hero)));
        }
        this.occupant = Some(occupant);
        if age == first {
            this.compare(&start.hero)?;
        } else if age < first + span {
            this.compare(&replay(age - first))?;
        }
        Ok(this)
    }

    fn guarded(&self) -> Option<&Path> {
        self.request.out.as_deref().filter(|_| !self.request.force)
    }

    /// Refuses an occupant of the same age who is in another state.
    fn compare(&self, hero: &Snapshot) -> Result<()> {
        let hash = |hero| state_hash(self.catalog, hero);
        match self.guarded().zip(self.occupant.as_ref().map(|save| &save.hero)) {
            Some((path, held)) if held.clock.now == hero.clock.now && hash(held) != hash(hero) => {
                Err(refusal(path, holding(self.catalog, "a hero who has lived differently", held)))
            }
            _ => Ok(()),
        }
    }

    pub fn write(self, save: &Save) -> Result<()> {
        let Some(path) = &self.request.out else { return Ok(()) };
        if self.guarded().is_some() && at_stake(path)? != self.found {
            return Err(refusal(path, "has changed since this run began"));
        }
        self.compare(&save.hero)?;
        let mut save = save.clone();
        // The file goes on being the same hero.
        if let Some(occupant) = self.occupant {
            save.id = occupant.id;
            save.pending.design = occupant.pending.design.or(save.pending.design);
        }
        Ok(write_file(path, save.to_text(self.catalog).as_bytes())?)
    }
}

fn holding(catalog: &Catalog, what: &str, hero: &Snapshot) -> String {
    let (name, class) = (&hero.identity.name, &catalog[hero.identity.class].name);
    format!("holds {what} ({name}, {class} {})", hero.career.level)
}
