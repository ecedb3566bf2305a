//! How the player likes the screens, kept beside the saves for all heroes.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::save::SaveSlots;

pub const SCALES: [u8; 5] = [85, 100, 115, 130, 150];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// In percent.
    pub scale: u8,
    pub reduced_motion: bool,
    pub colour_blind: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { scale: 100, reduced_motion: false, colour_blind: false }
    }
}

thread_local! {
    /// Every widget reads them, and the interface lives on one thread.
    static CURRENT: Cell<Settings> = Cell::default();
}

impl Settings {
    pub fn get() -> Self {
        CURRENT.get()
    }

    pub fn set(self) {
        CURRENT.set(Self { scale: self.scale.clamp(SCALES[0], SCALES[4]), ..self });
    }

    /// They are not progress, so a file that cannot be read gives the usual ones.
    pub fn load(slots: &SaveSlots) -> Self {
        let read =
            slots.settings().ok().and_then(|bytes| crate::content::parse("settings", &bytes).ok());
        read.unwrap_or_default()
    }

    pub fn save(self, slots: &SaveSlots) {
        slots.keep_settings(&ron::to_string(&self).unwrap_or_default()).ok();
    }
}
