//! Fighters, the rounds that they fight, and the delves that hold the rounds.

mod attack;
mod beat;
mod damage;
mod delve;
mod effects;
mod fight;
mod fighter;
mod payload;
mod prospect;
mod prowess;
mod round;
mod spells;
mod tactics;
mod terms;
mod usefulness;

pub(super) use attack::{resolve_bolts, resolve_strikes};
pub(crate) use beat::Line;
pub use beat::{Beat, Reason, Who};
pub(super) use delve::advance_delve;
pub use delve::{Defeat, Delve};
pub use effects::{Active, Effects, Source};
pub use fight::Fight;
pub(super) use fight::{close_round, hold_fight};
pub(super) use fighter::mend_hits;
pub use fighter::{Creature, Fighter, HERO, Hits, SEATS, Seat, Side};
pub use payload::{Dose, Payload};
pub use prospect::{Immunity, Prospect};
pub use prowess::Prowess;
use round::Act;
pub(super) use round::Phase;
pub use round::Round;
pub(super) use round::{anyone, open_round};
pub(super) use spells::{cast_support, resolve_balls};
pub use tactics::{MOST_TACTICS, Orders};
pub use terms::{Term, Terms};
