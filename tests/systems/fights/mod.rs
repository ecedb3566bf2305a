//! The language of fights, tried on a few fighters of its own, and what fights pay.

mod abilities;
mod company;
mod dull_plans;
mod monsters;
mod rewards;
mod targets;
mod wind_ups;
mod written_tactics;
mod yard;
