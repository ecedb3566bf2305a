//! Headless tests of the real systems. They are one binary, because each links all of Bevy.

mod keeping;
mod play;
mod support;
mod workbench;
