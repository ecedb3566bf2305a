//! Drives the real screens through egui_kittest, with no window.

mod board;
mod city;
mod codex;
mod company;
mod desk;
mod double_clicks;
mod dungeons;
mod every_screen;
mod fights;
mod figures;
mod hints;
mod numbers;
mod opening;
mod planning;
mod playtest;
mod rescue;
mod saves;
mod slips;
mod tactics;
mod venues;
