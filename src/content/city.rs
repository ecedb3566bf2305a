//! Districts, weather, blessings and medals.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Colour, Icon, Modifier, Requirement, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct District {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    /// Where it lies on the map, in percent from the top left.
    pub place: (u8, u8),
    pub skyline: Skyline,
    #[serde(default)]
    pub needs: Vec<Requirement>,
}

/// What a district's banner shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Skyline {
    Roofs,
    Towers,
    Stalls,
    Domes,
    Masts,
    Pines,
}

/// It is winter until the last dungeon is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Season {
    #[default]
    Winter,
    Spring,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    #[serde(default)]
    pub season: Season,
    /// How often it comes, against the others of its season.
    pub weight: NonZeroU32,
    /// How thickly snow is drawn, up to 100.
    pub snow: u8,
    /// They bear on outdoor tasks.
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blessing {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    #[serde(default)]
    pub needs: Vec<Requirement>,
    pub offering: u64,
    pub seconds: NonZeroU32,
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medal {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub colour: Colour,
    pub text: Text,
    pub needs: Vec<Requirement>,
    /// Kept for good.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
}
