//! Drives the real screens through egui_kittest, with no window.

mod board;
mod city;
mod desk;
mod dungeons;
mod every_screen;
mod hints;
mod opening;
mod playtest;
mod saves;
mod venues;
