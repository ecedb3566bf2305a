//! Power points, spells, the Review Board and magic items.

mod board;
mod casting;
mod devices;
mod intents;
mod power;
mod repertoire;
mod school;
mod spellbook;
mod upkeep;

use bevy::prelude::{App, IntoScheduleConfigs};
pub(crate) use board::pay_for_exam;
pub use board::{Advantage, Board, ExamCredit, Licence, exam_check};
pub use casting::{Cast, SpellsCast, drill_check, drill_lesson};
pub(crate) use casting::{pay_and_learn, spell_might};
pub use devices::{Kit, device_check, inscription_check};
pub(crate) use devices::{Supplies, activate, consume, may_inscribe, wake_runes, wears_runes};
pub use intents::MagicIntent;
pub use power::{
    BonusPower, PowerPools, Recovery, RecoveryRates, Renewal, regenerate_power, set_recovery_rates,
};
pub(crate) use repertoire::Repertoire;
pub use repertoire::SpellRoom;
pub use school::Schools;
pub use spellbook::Spellbook;
pub use upkeep::KeptSpells;
pub(crate) use upkeep::{Upkeep, helps_in_the_city};

use self::{
    board::finish_exam,
    casting::finish_drill,
    devices::finish_inscription,
    power::size_power_pools,
    repertoire::derive_repertoire,
    upkeep::{derive_upkeep, keep_spells_up, keeps_spells, lacks_charges, recharge_gear},
};
use crate::sim::{
    combat::mend_hits,
    engine::{Choosing, Deriving, Elapsing, Rebuild, Step, Turn},
};

pub(super) fn plugin(app: &mut App) {
    let derived = (derive_upkeep, size_power_pools, derive_repertoire).chain();
    app.add_systems(
        Step::Elapse,
        (
            set_recovery_rates.in_set(Elapsing::Rates),
            regenerate_power.in_set(Elapsing::Recover).before(mend_hits),
        ),
    )
    .add_systems(Step::Drill, finish_drill.in_set(Turn::Core))
    .add_systems(Step::Errand, (finish_exam, finish_inscription).chain().in_set(Turn::Core))
    .add_systems(Step::Choose, keep_spells_up.run_if(keeps_spells).in_set(Choosing::Spells))
    .add_systems(Step::Choose, recharge_gear.run_if(lacks_charges).in_set(Choosing::Charges))
    .add_systems(Rebuild::Derive, derived.in_set(Deriving::Magic));
}
