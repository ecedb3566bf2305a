//! Where the player is looking: the screen, and what is chosen on each.

use egui::Key;
use enum_map::EnumMap;
use strum::{Display, VariantArray};

use super::{forecasts::FloorId, icon};
use crate::{
    content::{
        Case, Deed, District, Heist, Icon, Id, Item, Monster, Pointer, Rival, Skill, Spell,
        SpellList, Talent, Teacher, Technique, Venue, Voyage,
    },
    sim::{
        Hero,
        city::{Good, Job},
        companions::Venues,
        plan::{Activity, StepId, Until},
    },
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
    Codex,
    Settings,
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
        use Key::{A, B, C, D, H, I, J, K, L, O, P, R, S, X, Y, Z};
        [C, D, H, S, B, R, I, P, J, A, O, L, Y, X, K, Z][self as usize]
    }

    /// During the opening, a screen joins the menu when there is something to do on it.
    pub fn is_relevant(self, hero: &Hero) -> bool {
        let Some(goal) = hero.goals().next().filter(|goal| goal.opening) else { return true };
        let (done, shows) = (|deed| hero.deeds.count(deed) > 0, goal.shows);
        match self {
            Self::Dungeons => done(Deed::Attacks) || matches!(shows, Pointer::Dungeon(_)),
            Self::Board => {
                done(Deed::RanksBought) || matches!(shows, Pointer::OwnList | Pointer::OwnSkill)
            }
            Self::Spellbook => hero.skills.known_spells().next().is_some(),
            Self::Pack => !hero.pack.goods.is_empty(),
            Self::Plan => done(Deed::StepsPlanned) || hero.plan.is_laid(),
            _ => true,
        }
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
            Self::Codex => icon::OPEN_BOOK,
            Self::Settings => icon::GEARS,
            Self::Playtest => hero.identity.playtest.then_some(icon::TEST_TUBES)?,
            Self::Academy | Self::Scriptorium | Self::Hall | Self::Harbor => {
                let venue =
                    self.venue().filter(|&venue| hero.visitor().may_visit(venue).is_ok())?;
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
    Defeat,
}

/// The lines that the tactics editor shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Everyday,
    /// By its place among the hero's sets.
    Set(usize),
    Member(Id<Monster>),
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum CharacterTab {
    #[default]
    Sheet,
    Abilities,
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum BoardTab {
    #[default]
    #[strum(to_string = "Spell lists")]
    Lists,
    Skills,
    School,
    Guild,
    Company,
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum PackTab {
    #[default]
    #[strum(to_string = "All")]
    Carried,
    Gear,
    Supplies,
    Goods,
    Worn,
}

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
pub enum ChronicleTab {
    #[default]
    Story,
    Medals,
    Deeds,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// A page of text, by its place in the Codex.
    Page(usize),
    Skill(Id<Skill>),
    Spell(Id<Spell>),
    Item(Id<Item>),
    Monster(Id<Monster>),
}

/// A step whose end is being chosen: a new one, or one of the plan.
#[derive(Clone, Copy)]
pub struct Draft {
    pub activity: Activity,
    pub until: Until,
    pub step: Option<StepId>,
}

impl Draft {
    pub fn new(activity: Activity, until: Until) -> Self {
        Self { activity, until, step: None }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub screen: Screen,
    /// Where there is room for one column, it is the chosen thing and not the list.
    pub opened: bool,
    pub menu_open: bool,
    /// The keyboard is on its way to the screen's first control.
    pub entering: bool,
    pub draft: Option<Draft>,
    /// Clearing the plan waits to be confirmed.
    pub clearing: bool,

    pub city: CityTab,
    pub district: Option<Id<District>>,
    pub job: Option<Job>,
    pub heist: Option<(Id<Heist>, u8)>,
    pub dungeons: DungeonTab,
    pub floor: Option<FloorId>,
    pub monster: Option<Id<Monster>>,
    pub every_move: bool,
    pub page: Page,
    /// The line of that page that is open to be edited.
    pub line: Option<usize>,
    pub character: CharacterTab,
    pub hireling: Option<Id<Monster>>,
    pub skill: Option<Id<Skill>>,
    pub spell: Option<Id<Spell>>,
    pub board: BoardTab,
    pub list: Option<Id<SpellList>>,
    pub pack: PackTab,
    pub good: Option<Good>,
    pub chronicle: ChronicleTab,
    pub topic: Option<Topic>,
    pub every_skill: bool,

    /// The tab of each venue, by its place.
    pub venue_tabs: EnumMap<Venue, u8>,
    pub talent: Option<Id<Talent>>,
    pub rival: Option<Id<Rival>>,
    pub teacher: Option<Id<Teacher>>,
    pub technique: Option<Id<Technique>>,
    pub case: Option<Id<Case>>,
    /// The antidote chosen for it, if not its own.
    pub makeshift: Option<Id<Item>>,
    pub voyage: Option<Id<Voyage>>,
}
