//! Pure arithmetic: dice, bonuses, outcomes and their exact odds. Every constant arrives as data.

mod bonus;
pub mod d20;
mod dice;
mod maneuver;
pub mod pools;
mod power;
mod quality;
mod resistance;

pub use bonus::{RankBands, Stat, StatCurve};
pub use dice::{OpenEnded, Roll, RollOdds};
pub use maneuver::{Difficulty, ManeuverOdds, ManeuverTable, Outcome};
pub use power::{Pool, PowerRules, Realm};
pub use quality::{Quality, QualityTable};
pub use resistance::{Resistance, ResistanceOdds, ResistanceTable};

/// Real milliseconds, as a span or counted from the hero's first moment.
pub type Millis = u64;

/// Milliseconds in a second.
pub const SECOND: Millis = 1000;
/// Milliseconds in a real minute.
pub const MINUTE: Millis = 60 * SECOND;
/// Milliseconds in a real hour.
pub const HOUR: Millis = 60 * MINUTE;
/// Milliseconds in a real day.
pub const DAY: Millis = 24 * HOUR;

/// `share` percent of `value`, rounded down. A negative share gives nothing.
pub fn percent(value: u64, share: impl Into<i64>) -> u64 {
    value.saturating_mul(share.into().max(0).unsigned_abs()) / 100
}

/// `value` raised by `change` percent, or lowered if that is negative.
pub fn raised(value: u64, change: i32) -> u64 {
    percent(value, 100 + i64::from(change))
}

/// `value` divided by `1 + relief%`: relief of 100 halves it, and none ever brings it to nothing.
/// Negative relief raises it instead.
pub fn eased(value: u64, relief: i32) -> u64 {
    match u64::try_from(relief) {
        Ok(relief) => value.saturating_mul(100).div_ceil(100 + relief),
        Err(_) => raised(value, relief.saturating_neg()),
    }
}
