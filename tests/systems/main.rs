//! Headless tests of the real systems. They are one binary, because each links all of Bevy.

mod companions;
mod keeping;
mod play;
mod support;
mod workbench;
