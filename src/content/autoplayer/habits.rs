//! The `habits` section of `autoplayer.ron`. The file itself comments on every field.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use super::{AUTOPLAYER_FILE, BUILT_IN};
use crate::content::{Span, parse};

/// What sets each habit apart.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Habits {
    pub attentive: Attentive,
    pub casual: Casual,
    pub absent: Absent,
}

/// For a file that leaves the section out.
pub(super) fn built_in() -> Habits {
    #[derive(Deserialize)]
    struct File {
        habits: Habits,
    }
    parse::<File>(AUTOPLAYER_FILE, BUILT_IN).expect("the built-in file is sound").habits
}

/// How it weighs a change by the forecast.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attentive {
    pub floor_fights: NonZeroU16,
    pub last_room_fights: NonZeroU16,
    pub ambition: u8,
    pub margin: u8,
    pub stale_after: Span,
    pub stuck_after: Span,
    pub most_lag: u8,
    pub provisions_tried: u8,
}

/// When it visits, and how long it watches.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Casual {
    pub gap: Span,
    pub patience: Span,
}

/// The plans that it chooses among.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Absent {
    pub longest_step: Span,
    pub slopes: Vec<NonZeroU16>,
    pub training: Vec<(u8, u16)>,
    pub daring: Vec<u8>,
    pub heats: Vec<(Span, NonZeroU8)>,
}
