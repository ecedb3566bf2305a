//! Work, crime, goods, and the services of the Guild and the temple.

mod equipment;
mod estimate;
mod guild;
mod harm;
mod heist;
mod intents;
mod job;
mod pack;
mod policy;
mod provisions;
mod respite;
mod shop;
mod task;
mod wallet;

use bevy::prelude::{App, IntoScheduleConfigs};
pub use equipment::{Charges, Equipment, LOADOUTS, Loadouts, weapon_of};
pub(crate) use equipment::{Wardrobe, dress, equip, wear_loadout};
pub use estimate::{Estimate, Estimates, time_supplied};
pub use guild::{ApprenticeHelp, Apprentices, Guild};
pub use harm::{Harm, Mishaps};
pub(crate) use heist::leave_heist;
pub use heist::{ActiveHeist, HeistRun, stage_check};
pub use intents::CityIntent;
pub use job::{Job, Rewards};
pub use pack::{Good, Goods, Haul, Pack};
pub(crate) use policy::bank;
pub use policy::{Intake, Policies, Policy, receive};
pub(crate) use provisions::stock_provisions;
pub(crate) use respite::may_pray;
pub use respite::{blessing_duration, meditation_lesson};
pub use shop::{Bargains, Prices, ReadPrices, ShopDiscount};
pub use wallet::{Account, Earned, Funds, Purse, Wallet};

use self::{
    guild::train_apprentices,
    heist::advance_heist,
    provisions::{has_provisions, use_provisions},
    respite::finish_respite,
    task::finish_task,
};
use crate::sim::engine::{Choosing, Step, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Earned>()
        .init_resource::<ActiveHeist>()
        .add_systems(Step::Task, finish_task.in_set(Turn::Core))
        .add_systems(Step::Heist, advance_heist.in_set(Turn::Core))
        .add_systems(Step::Respite, finish_respite.in_set(Turn::Core))
        .add_systems(Step::Hour, train_apprentices.in_set(Turn::Core))
        .add_systems(
            Step::Choose,
            use_provisions.run_if(has_provisions).in_set(Choosing::Provisions),
        );
}
