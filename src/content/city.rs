//! Districts, weather, blessings and medals.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Colour, Icon, Modifier, Requirement, Text};

/// A part of the city, where tasks and shops are.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct District {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Where it lies on the map, in percent from the top left.
    pub place: (u8, u8),
    /// What its banner shows.
    pub skyline: Skyline,
    /// All of these must be met first.
    #[serde(default)]
    pub needs: Vec<Requirement>,
}

/// What a district's banner shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Skyline {
    /// Houses.
    Roofs,
    /// Keeps and spires.
    Towers,
    /// A market.
    Stalls,
    /// Temples.
    Domes,
    /// Ships at anchor.
    Masts,
    /// Woods.
    Pines,
}

/// It is winter until the last dungeon is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Season {
    /// Until the finale is cleared.
    #[default]
    Winter,
    /// From then on.
    Spring,
}

/// One kind of sky, drawn afresh every few game hours.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// When it can come. A season with no weather uses them all.
    #[serde(default)]
    pub season: Season,
    /// How often it comes, against the others of its season.
    pub weight: NonZeroU32,
    /// How thickly snow is drawn, up to 100.
    pub snow: u8,
    /// They bear on outdoor tasks.
    pub modifiers: Vec<Modifier>,
}

/// Modifiers that the temple gives for a time.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blessing {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// All of these must be met first.
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// The gold that it costs.
    pub offering: u64,
    /// How long it lasts, in real seconds.
    pub seconds: NonZeroU32,
    /// They are in force while it lasts.
    pub modifiers: Vec<Modifier>,
}

/// An award that is given unasked, and never lost.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medal {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// The tint with which it is drawn.
    pub colour: Colour,
    /// A line of description for the player.
    pub text: Text,
    /// It is awarded when all of these are met.
    pub needs: Vec<Requirement>,
    /// Kept for good.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
}
