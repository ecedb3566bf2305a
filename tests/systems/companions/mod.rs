//! The Academy, the Scriptorium, the Masters' Hall and the skyship.

mod absurd;
mod academy;
mod careers;
mod exploits;
mod hall;
mod harbor;
pub mod keeping;
mod odds;
mod own_list;
pub mod regular;
pub mod requests;
mod scriptorium;
mod techniques;
pub mod village;
