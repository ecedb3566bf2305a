//! The read-only view of a hero, for screens, the autoplayer and the checks of intents.

use bevy::prelude::{Component, EntityRef, World};

use crate::{
    content::{Aspect, Catalog, Class, Content, Goal, Id, Item, Spell, SpellList, Weapon},
    rules::{ManeuverOdds, Millis, Realm},
    sim::{
        character::{
            Career, Deeds, DevelopmentPoints, Identity, LevelXp, Medals, Requirements, Sheet,
            Sources, Stats, open_goals,
        },
        city::{
            ActiveHeist, Apprentices, Charges, Equipment, Estimates, Guild, HeistRun, Loadouts,
            Pack, Policies, Prices, Purse, Rewards,
        },
        combat::{
            Bestiary, Defeat, Delve, Expedition, Fight, Fighter, FighterData, LastDefeat, Orders,
            Prospects, Roster, Round, SEATS, Scene, Sides, Tactics, Usefulness,
        },
        engine::{Intent, Sky, Verdict},
        journal::{Chronicle, Ledger, RollLog, Tally},
        magic::{
            Advantage, Board, KeptSpells, Kit, Recovery, Schools, SpellRoom, Spellbook, Upkeep,
            exam_check,
        },
        plan::{Action, CurrentAction, Means, MeansData, Plan},
        skills::{Checks, Development, Explanations, Skills},
    },
};

/// Shared borrows of the hero's components. The rules are on the small views that it hands out,
/// which are the ones that the systems use.
pub struct Hero<'a> {
    world: &'a World,
    /// For a plugin's own components.
    pub entity: EntityRef<'a>,
    pub catalog: &'a Catalog,
    pub now: Millis,

    pub sheet: Sheet<'a>,
    pub skills: Skills<'a>,
    pub checks: Checks<'a>,
    pub requirements: Requirements<'a>,
    pub sky: Sky<'a>,
    pub means: Means<'a>,
    /// The hero, and any allies and foes.
    pub fighters: Sides<Fighter<'a>>,

    pub identity: &'a Identity,
    pub career: &'a Career,
    pub stats: &'a Stats,
    /// Unspent.
    pub dp: u32,
    /// Towards the next level, in hundredths.
    pub level_xp: u64,
    pub deeds: &'a Deeds,
    pub medals: &'a Medals,
    pub bestiary: &'a Bestiary,
    pub last_defeat: Option<&'a Defeat>,

    pub purse: &'a Purse,
    pub pack: &'a Pack,
    pub policies: &'a Policies,
    pub equipment: &'a Equipment,
    pub charges: &'a Charges,
    pub loadouts: &'a Loadouts,
    pub apprentices: &'a Apprentices,
    pub tactics: &'a Tactics,
    pub kept_spells: &'a KeptSpells,

    pub plan: &'a Plan,
    pub current: &'a CurrentAction,
    pub expedition: &'a Expedition,
    pub orders: &'a Orders,
    pub round: &'a Round,
    pub chronicle: &'a Chronicle,
    pub roll_log: &'a RollLog,
    pub tally: &'a Tally,
}

impl<'a> Hero<'a> {
    /// The hero of a world.
    pub fn of(world: &'a World) -> Self {
        let (catalog, roster): (&Catalog, _) =
            (world.resource::<Content>(), world.resource::<Roster>());
        let entity = world.entity(roster.hero());
        let means = Means::new(
            catalog,
            world.resource(),
            world.resource(),
            world,
            entity.components::<MeansData>(),
        );
        let sheet @ Sheet { now, skills, requirements, sky, equipment, .. } = means.sheet;
        let fighter =
            |seat| Some(world.entity(roster.get(seat)?).components::<FighterData>().into());
        Self {
            world,
            entity,
            catalog,
            now,
            sheet,
            skills,
            checks: sheet.checks(),
            requirements,
            sky,
            means,
            fighters: (0..SEATS).filter_map(fighter).collect(),
            identity: part(entity),
            career: skills.career,
            stats: part(entity),
            dp: part::<DevelopmentPoints>(entity).0,
            level_xp: part::<LevelXp>(entity).0,
            deeds: requirements.deeds,
            medals: part(entity),
            bestiary: part(entity),
            last_defeat: part::<LastDefeat>(entity).0.as_ref(),
            purse: means.funds.purse,
            pack: means.funds.pack,
            policies: part(entity),
            equipment,
            charges: part(entity),
            loadouts: part(entity),
            apprentices: part(entity),
            tactics: part(entity),
            kept_spells: part(entity),
            plan: world.resource(),
            current: world.resource(),
            expedition: world.resource(),
            orders: world.resource(),
            round: world.resource(),
            chronicle: world.resource(),
            roll_log: world.resource(),
            tally: world.resource(),
        }
    }

    /// The world that the hero is in.
    pub fn world(&self) -> &'a World {
        self.world
    }

    /// One of the hero's components.
    pub fn get<C: Component>(&self) -> &'a C {
        part(self.entity)
    }

    /// Whether an intent would be accepted now.
    pub fn allows(&self, intent: &impl Intent) -> Verdict {
        intent.check(self)
    }

    pub fn class(&self) -> &'a Class {
        &self.catalog[self.identity.class]
    }

    /// The hero as a fighter: hits, PP and lasting effects.
    pub fn body(&self) -> Fighter<'a> {
        self.means.body
    }

    /// The sum of gear, perks, medals and lasting effects.
    pub fn aspect(&self, aspect: Aspect) -> i32 {
        self.sheet.aspects.of(aspect)
    }

    pub fn weapon(&self) -> Weapon {
        self.equipment.weapon(self.catalog)
    }

    pub fn delve(&self) -> Option<&'a Delve> {
        self.expedition.0.as_ref()
    }

    pub fn fight(&self) -> Option<&'a Fight> {
        self.expedition.fight()
    }

    pub fn heist(&self) -> Option<&'a HeistRun> {
        self.world.resource::<ActiveHeist>().0.as_ref()
    }

    /// The goals that are not yet met, in order.
    pub fn goals(&self) -> impl Iterator<Item = &'a Goal> + use<'a> {
        open_goals(self.sheet, *self.get())
    }

    /// A copy of the highlights and totals.
    pub fn ledger(&self) -> Ledger {
        Ledger::of(self.world)
    }

    /// Whether the list's exam is under way, or booked.
    pub fn is_being_examined(&self, list: Id<SpellList>) -> bool {
        matches!(self.current.action, Action::Exam(spell) if self.catalog[spell].list == list)
            || self.plan.errands.iter().any(|errand| errand.is_exam_in(list))
    }

    /// The odds of an exam, with any [`Advantage`].
    pub fn exam_odds(&self, spell: Id<Spell>) -> ManeuverOdds {
        let odds = self.checks.odds(exam_check(self.catalog, spell));
        if self.get::<Advantage>().0 { odds.better_of_two() } else { odds }
    }

    /// How many spells can be kept up.
    pub fn most_upkeep(&self) -> usize {
        let upkeep = &self.catalog.rules.upkeep;
        usize::from(upkeep.spells)
            + self.get::<SpellRoom>().kept
            + usize::from(self.career.level / upkeep.levels_a_spell)
    }

    /// Whether the spells kept up in a realm would take over half of what meditation brings.
    pub fn outruns_meditation(&self, realm: Realm) -> bool {
        self.get::<Upkeep>().outruns_meditation(self.spellbook(), self.recovery(), realm)
    }

    /// How many of an item are held back from being sold.
    pub fn reserved(&self, item: Id<Item>) -> u64 {
        self.means.timing.reserved(self.plan, self.get(), item)
    }

    pub fn development(&self) -> Development<'a> {
        Development(self.sheet)
    }

    pub fn sources(&self) -> Sources<'a> {
        Sources::new(self.skills, (self.equipment, self.medals, self.get()))
    }

    pub fn explanations(&self) -> Explanations<'a> {
        Explanations { checks: self.checks, sources: self.sources() }
    }

    pub fn spellbook(&self) -> Spellbook<'a> {
        self.means.spellbook()
    }

    pub fn recovery(&self) -> Recovery<'a> {
        Recovery { checks: self.checks, renewal: self.get(), action: self.current.action }
    }

    pub fn board(&self) -> Board<'a> {
        Board(self.sheet)
    }

    pub fn schools(&self) -> Schools<'a> {
        Schools(self.sheet)
    }

    pub fn kit(&self) -> Kit<'a> {
        Kit {
            catalog: self.catalog,
            pack: self.pack,
            equipment: self.equipment,
            charges: self.charges,
        }
    }

    pub fn prices(&self) -> Prices<'a> {
        Prices {
            catalog: self.catalog,
            now: self.now,
            aspects: self.sheet.aspects,
            bargains: self.get(),
        }
    }

    pub fn guild(&self) -> Guild<'a> {
        Guild { checks: self.checks, apprentices: self.apprentices, help: self.get() }
    }

    pub fn rewards(&self) -> Rewards<'a> {
        Rewards(self.checks)
    }

    pub fn estimates(&self) -> Estimates<'a> {
        Estimates {
            checks: self.checks,
            timing: self.means.timing,
            spellbook: self.spellbook(),
            recovery: self.recovery(),
        }
    }

    pub fn scene(&self) -> Scene<'_, Fighter<'_>> {
        Scene { catalog: self.catalog, sides: &self.fighters, expedition: self.expedition }
    }

    pub fn moves(&self) -> Prospects<'_> {
        Prospects { judge: self.usefulness(), rules: self.get() }
    }

    pub(crate) fn usefulness(&self) -> Usefulness<'_, Fighter<'_>> {
        Usefulness { scene: self.scene(), pack: self.pack }
    }
}

fn part<C: Component>(hero: EntityRef<'_>) -> &C {
    hero.get().expect("the hero has this component")
}
