//! Where the player is looking: the screen, and what is chosen on each.

use egui::Key;
use enum_map::EnumMap;
use strum::{Display, VariantArray};

use super::{forecasts::FloorId, icon};
use crate::{
    content::*,
    sim::{Activity, Good, Hero, Job, Until},
};

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum Screen {
    #[default]
    City,
    Dungeons,
    Character,
    Skills,
    Spellbook,
    #[strum(to_string = "Review Board")]
    Board,
    Pack,
    Plan,
    Chronicle,
    Academy,
    Scriptorium,
    Hall,
    Harbor,
    Playtest,
}

impl Screen {
    pub fn venue(self) -> Option<Venue> {
        match self {
            Self::Academy => Some(Venue::Academy),
            Self::Scriptorium => Some(Venue::Scriptorium),
            Self::Hall => Some(Venue::Hall),
            Self::Harbor => Some(Venue::Harbor),
            _ => None,
        }
    }

    pub fn key(self) -> Key {
        use Key::*;
        [C, D, H, S, B, R, I, P, J, A, O, L, Y, X][self as usize]
    }

    /// Its icon and name, once it is open to the hero.
    pub fn sign(self, hero: &Hero) -> Option<(Icon, String)> {
        let icon = match self {
            Self::City => icon::VILLAGE,
            Self::Dungeons => icon::CROSSED_SWORDS,
            Self::Character => icon::WIZARD_FACE,
            Self::Skills => icon::UPGRADE,
            Self::Spellbook => icon::SPELL_BOOK,
            Self::Board => icon::WAX_SEAL,
            Self::Pack => icon::KNAPSACK,
            Self::Plan => icon::CHECKLIST,
            Self::Chronicle => icon::SCROLL_QUILL,
            Self::Playtest => hero.identity.playtest.then_some(icon::TEST_TUBES)?,
            Self::Academy | Self::Scriptorium | Self::Hall | Self::Harbor => {
                let venue = self.venue().filter(|&venue| hero.may_visit(venue).is_ok())?;
                return hero
                    .catalog
                    .companions
                    .door(venue)
                    .map(|door| (door.icon, door.name.to_string()));
            }
        };
        Some((icon, self.to_string()))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Display)]
pub enum CityTab {
    Map,
    #[default]
    Work,
    Heists,
    Shop,
    Blessings,
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum DungeonTab {
    #[default]
    Delves,
    Fight,
    Tactics,
    Bestiary,
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum BoardTab {
    #[default]
    #[strum(to_string = "Spell lists")]
    Lists,
    Skills,
    School,
    Guild,
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum PackTab {
    #[default]
    Carried,
    Worn,
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum ChronicleTab {
    #[default]
    Story,
    Medals,
    Deeds,
}

/// A step whose end is being chosen: a new one, or the one at an index.
#[derive(Clone, Copy)]
pub struct Draft {
    pub activity: Activity,
    pub until: Until,
    pub index: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub screen: Screen,
    /// Where there is room for one column, it is the chosen thing and not the list.
    pub opened: bool,
    pub menu_open: bool,
    pub draft: Option<Draft>,

    pub city: CityTab,
    pub district: Option<Id<District>>,
    pub job: Option<Job>,
    pub heist: Option<(Id<Heist>, u8)>,
    pub dungeons: DungeonTab,
    pub floor: Option<FloorId>,
    pub monster: Option<Id<Monster>>,
    pub every_move: bool,
    pub skill: Option<Id<Skill>>,
    pub spell: Option<Id<Spell>>,
    pub board: BoardTab,
    pub list: Option<Id<SpellList>>,
    pub pack: PackTab,
    pub good: Option<Good>,
    pub chronicle: ChronicleTab,

    /// The tab of each venue, by its place.
    pub venue_tabs: EnumMap<Venue, u8>,
    pub talent: Option<Id<Talent>>,
    pub rival: Option<Id<Rival>>,
    pub teacher: Option<Id<Teacher>>,
    pub technique: Option<Id<Technique>>,
    pub case: Option<Id<Case>>,
    pub voyage: Option<Id<Voyage>>,
}
