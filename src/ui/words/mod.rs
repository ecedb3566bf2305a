//! Turns the game's data into words.

mod abilities;
mod articles;
mod attempts;
mod combat_log;
mod effects;
mod events;
mod fighting;
mod glossary;
mod numbers;
mod plan;
mod reasons;
mod tactics;
mod terms;

pub use abilities::{
    User, ability, ability_alone, ability_gist, ability_of, bar, occasion, stacked, status,
    statuses_given, trigger,
};
pub use articles::articles;
pub use attempts::{harm, spoils, tale, verdict};
pub use combat_log::{event, name_of, phase, resistance, terms_of};
pub use effects::{
    active, aspect, condition, effect, effects, immunity, modifiers, reach, source, spell, state,
    weaknesses,
};
pub use events::{
    Emblem, of_action, of_activity, of_event, of_good, of_source, of_spell, of_stat, of_subject,
    of_trial, until,
};
pub use glossary::{Term, band, glossary};
pub use numbers::{
    ago, capitalised, chance, count, exactly, listed, mean, several, signed, span, whole,
};
pub use plan::{outlay, work_in_hand};
pub use reasons::{about, deed, origin, price, refusal, requirement};
pub use tactics::{aim, aimed_order, order, test, tie, when};
