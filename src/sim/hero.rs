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
            Bearing, Bestiary, Company, Defeat, Delve, Expedition, Fight, Fighter, FighterData,
            LastDefeat, Orders, Prospects, Roster, Round, SEATS, Scene, Sides, TacticSets, Tactics,
            Usefulness,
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
    /// The content and rules in play.
    pub catalog: &'a Catalog,
    /// The game clock's time.
    pub now: Millis,

    /// What rolls and prices depend on.
    pub sheet: Sheet<'a>,
    /// Ranks, and what follows from them.
    pub skills: Skills<'a>,
    /// The bonuses and odds of skill rolls.
    pub checks: Checks<'a>,
    /// Judges whether a requirement is met.
    pub requirements: Requirements<'a>,
    /// The hour and the weather.
    pub sky: Sky<'a>,
    /// Judges whether an activity can begin.
    pub means: Means<'a>,
    /// The hero, and any allies and foes.
    pub fighters: Sides<Fighter<'a>>,

    /// Name and class.
    pub identity: &'a Identity,
    /// Level and school.
    pub career: &'a Career,
    /// The six stats, before they become bonuses.
    pub stats: &'a Stats,
    /// Unspent.
    pub dp: u32,
    /// Towards the next level, in hundredths.
    pub level_xp: u64,
    /// Lifetime counts of what has been done.
    pub deeds: &'a Deeds,
    /// Those that have been awarded.
    pub medals: &'a Medals,
    /// Kills and drops, by monster.
    pub bestiary: &'a Bestiary,
    /// Kept until the player dismisses it.
    pub last_defeat: Option<&'a Defeat>,

    /// The gold in hand.
    pub purse: &'a Purse,
    /// The goods that are carried and not worn.
    pub pack: &'a Pack,
    /// What is sold or used unattended.
    pub policies: &'a Policies,
    /// What is worn.
    pub equipment: &'a Equipment,
    /// What is left in each worn staff or wand.
    pub charges: &'a Charges,
    /// Saved sets of gear, by number.
    pub loadouts: &'a Loadouts,
    /// The skill at which each apprentice works.
    pub apprentices: &'a Apprentices,
    /// What the hero tries in a fight, in order.
    pub tactics: &'a Tactics,
    /// The lines that come before those in particular places.
    pub tactic_sets: &'a TacticSets,
    /// The hero's path and rank.
    pub bearing: &'a Bearing,
    /// Those who have been hired.
    pub company: &'a Company,
    /// The spells that are recast when they lapse.
    pub kept_spells: &'a KeptSpells,

    /// The steps and errands to come.
    pub plan: &'a Plan,
    /// The action under way.
    pub current: &'a CurrentAction,
    /// The delve under way, if any.
    pub expedition: &'a Expedition,
    /// What the player has asked of the fight.
    pub orders: &'a Orders,
    /// The log of the latest round.
    pub round: &'a Round,
    /// Notable events, with their times.
    pub chronicle: &'a Chronicle,
    /// The last, best and worst rolls.
    pub roll_log: &'a RollLog,
    /// Counts for reports, which are not saved with the hero.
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
            tactic_sets: part(entity),
            bearing: part(entity),
            company: part(entity),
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

    /// The catalog's entry for the hero's class.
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

    /// The weapon in hand, or bare hands.
    pub fn weapon(&self) -> Weapon {
        self.equipment.weapon(self.catalog)
    }

    /// The run through a floor that is under way, if any.
    pub fn delve(&self) -> Option<&'a Delve> {
        self.expedition.0.as_ref()
    }

    /// The fight under way, if any.
    pub fn fight(&self) -> Option<&'a Fight> {
        self.expedition.fight()
    }

    /// The heist under way, if any.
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

    /// The prices and limits of buying ranks.
    pub fn development(&self) -> Development<'a> {
        Development(self.sheet)
    }

    /// Where each lasting modifier comes from.
    pub fn sources(&self) -> Sources<'a> {
        Sources::new(self.skills, (self.equipment, self.medals, self.get()))
    }

    /// The terms of a roll, traced to their sources.
    pub fn explanations(&self) -> Explanations<'a> {
        Explanations { checks: self.checks, sources: self.sources() }
    }

    /// What can be cast, and at what cost.
    pub fn spellbook(&self) -> Spellbook<'a> {
        self.means.spellbook()
    }

    /// How fast hits and PP come back, in the action under way.
    pub fn recovery(&self) -> Recovery<'a> {
        Recovery { checks: self.checks, renewal: self.get(), action: self.current.action }
    }

    /// The fees and conditions of exams.
    pub fn board(&self) -> Board<'a> {
        Board(self.sheet)
    }

    /// Focus, mastery and the title of Archmage.
    pub fn schools(&self) -> Schools<'a> {
        Schools(self.sheet)
    }

    /// The scrolls, staves, wands and runes to hand.
    pub fn kit(&self) -> Kit<'a> {
        Kit {
            catalog: self.catalog,
            pack: self.pack,
            equipment: self.equipment,
            charges: self.charges,
        }
    }

    /// What shops ask and pay now.
    pub fn prices(&self) -> Prices<'a> {
        Prices {
            catalog: self.catalog,
            now: self.now,
            aspects: self.sheet.aspects,
            bargains: self.get(),
        }
    }

    /// The prices and worth of apprentices.
    pub fn guild(&self) -> Guild<'a> {
        Guild { checks: self.checks, apprentices: self.apprentices, help: self.get() }
    }

    /// What each outcome of a job brings.
    pub fn rewards(&self) -> Rewards<'a> {
        Rewards(self.checks)
    }

    /// Hourly rates, from the exact odds.
    pub fn estimates(&self) -> Estimates<'a> {
        Estimates {
            checks: self.checks,
            timing: self.means.timing,
            spellbook: self.spellbook(),
            recovery: self.recovery(),
        }
    }

    /// The fight as it stands, for working out odds.
    pub fn scene(&self) -> Scene<'_, Fighter<'_>> {
        Scene { catalog: self.catalog, sides: &self.fighters, expedition: self.expedition }
    }

    /// What each move would come to in the coming round.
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
