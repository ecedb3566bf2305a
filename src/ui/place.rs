//! Where the player is looking: the screen, and what is chosen on each.

use egui::Key;
use strum::{Display, VariantArray};

use super::{forecasts::FloorId, icon};
use crate::{
    content::{District, Heist, Icon, Id, Monster, Skill, Spell, SpellList},
    sim::{Activity, Good, Job, Until},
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
}

impl Screen {
    pub fn icon_and_key(self) -> (Icon, Key) {
        match self {
            Self::City => (icon::VILLAGE, Key::C),
            Self::Dungeons => (icon::CROSSED_SWORDS, Key::D),
            Self::Character => (icon::WIZARD_FACE, Key::H),
            Self::Skills => (icon::UPGRADE, Key::S),
            Self::Spellbook => (icon::SPELL_BOOK, Key::B),
            Self::Board => (icon::WAX_SEAL, Key::R),
            Self::Pack => (icon::KNAPSACK, Key::I),
            Self::Plan => (icon::CHECKLIST, Key::P),
            Self::Chronicle => (icon::SCROLL_QUILL, Key::J),
        }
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
}
