//! The rules: dice, skills, the city, magic and combat.

mod bare_systems;
mod board;
mod careers;
mod delves;
mod development;
mod devices;
mod effects;
mod estimates;
pub mod every_skill;
mod every_spell;
mod fights;
mod formulas;
mod guild;
mod heists;
mod ladder;
mod mangar;
mod modifiers;
mod plan;
mod power;
mod practice;
pub mod prepared;
mod spell_lists;
mod tactics;
mod time;
mod trade;
mod work;
