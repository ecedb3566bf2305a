//! Headless tests of the real systems. They are one binary, because each links all of Bevy.

mod companions;
mod extending;
mod fights;
mod figures;
mod golden;
mod keeping;
mod planning;
mod play;
mod support;
mod workbench;
