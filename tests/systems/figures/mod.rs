//! What is shown is what is rolled.

mod accounts;
mod fitting;
mod hours;
mod log;
mod shown;
mod spells;
