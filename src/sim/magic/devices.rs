//! Scrolls, staves, wands and runes. Each rolls its own skill against the item's grade.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Res, ResMut, Single, With},
};

use crate::{
    content::{Catalog, Deed, Id, Item, Magic, Slot},
    rules::Outcome,
    sim::{
        character::Player,
        city::{Charges, Equipment, Good, Pack, Wallet},
        combat::{Arena, Battle, CombatEvent, HERO, Payload, Usefulness, deliver},
        engine::{Refusal, Verdict, require},
        journal::{Accounts, Attempt, Event, Maneuver, RollLog, Trial},
        plan::{Action, CurrentAction, listed_length},
        skills::{Check, Checks, Lesson, ReadChecks, ReadSkills, Rolls, Skills},
    },
};

/// The roll that gets the magic out of an item.
pub fn device_check(catalog: &Catalog, item: Id<Item>) -> Check {
    let (rules, item) = (&catalog.rules, &catalog[item]);
    let skill = match item.magic {
        Some(Magic::Charged(..)) => rules.skills.wands,
        Some(Magic::Rune(_)) => rules.skills.waking,
        Some(Magic::Scroll(_)) | None => rules.skills.scrolls,
    };
    Check { difficulty: rules.device_difficulty, ..Check::plain(skill, item.grade) }
}

/// The roll that puts a rune on gear.
pub fn inscription_check(catalog: &Catalog, rune: Id<Item>) -> Check {
    Check::plain(catalog.rules.skills.inscribing, catalog[rune].grade)
}

pub(crate) fn may_inscribe(
    catalog: &Catalog,
    pack: &Pack,
    equipment: &Equipment,
    rune: Id<Item>,
) -> Result<Slot, Refusal> {
    let Some(Magic::Rune(slot)) = catalog[rune].magic else { return Err(Refusal::Unavailable) };
    pack.has(rune, 1)?;
    require(equipment.worn(slot)?.rune != Some(rune), Refusal::AlreadyDone).map(|()| slot)
}

pub(super) fn finish_inscription(
    reads: ReadChecks,
    current: Res<CurrentAction>,
    mut equipment: Single<&mut Equipment, With<Player>>,
    mut wallet: Wallet,
    mut rolls: Rolls,
    mut log: ResMut<RollLog>,
    mut commands: Commands,
) {
    let (catalog, Action::Inscribe(rune)) = (reads.catalog(), current.action) else { return };
    let Ok(slot) = may_inscribe(catalog, wallet.funds().pack, &equipment, rune) else { return };
    let maneuver = rolls.action(
        reads.get(),
        inscription_check(catalog, rune),
        listed_length(catalog, current.action),
    );
    if maneuver.outcome != Outcome::Failure {
        wallet.use_up(rune, 1);
    }
    if maneuver.outcome.succeeded() {
        equipment.worn.entry(slot).and_modify(|good| good.rune = Some(rune));
        rolls.did(Deed::Inscriptions);
        commands.queue(Event::Inscribed(rune));
    }
    log.report(Attempt::new(reads.clock.now, Trial::Inscription(rune), maneuver));
}

/// What the hero has at hand to drink, read or wave.
#[derive(Clone, Copy)]
pub struct Kit<'a> {
    /// The content and rules in play.
    pub catalog: &'a Catalog,
    /// The goods that are carried and not worn.
    pub pack: &'a Pack,
    /// What is worn.
    pub equipment: &'a Equipment,
    /// What is left in each worn staff or wand.
    pub charges: &'a Charges,
}

impl Kit<'_> {
    /// Whether there is a scroll or potion to use, or a charge to spend.
    pub fn has_ready(&self, id: Id<Item>) -> Verdict {
        let item = &self.catalog[id];
        match &item.gear {
            Some(gear) if item.spell().is_some() => {
                require(
                    self.equipment.worn(gear.slot).is_ok_and(|good| good.item == id),
                    Refusal::NothingWorn(gear.slot),
                )?;
                require(self.charges.of(gear.slot) > 0, Refusal::NoCharges)
            }
            _ => require(item.is_consumable(), Refusal::Unavailable).and(self.pack.has(id, 1)),
        }
    }
}

/// Uses up goods and charges.
#[derive(SystemParam)]
pub(crate) struct Supplies<'w, 's> {
    hero: Single<'w, 's, (&'static mut Pack, &'static mut Charges, &'static Equipment)>,
    accounts: ResMut<'w, Accounts>,
}

impl Supplies<'_, '_> {
    /// A read-only view, for checking what can be used.
    pub fn kit<'a>(&'a self, catalog: &'a Catalog) -> Kit<'a> {
        let (pack, charges, equipment) = &*self.hero;
        Kit { catalog, pack, equipment, charges }
    }

    fn take(&mut self, good: Good) {
        self.hero.0.take(good, 1, &mut self.accounts);
    }
}

/// Spends a scroll or a charge. A plain Failure spends neither.
pub(crate) fn activate(
    battle: &mut Battle,
    skills: Skills,
    supplies: &mut Supplies,
    item: Id<Item>,
) -> Maneuver {
    let maneuver = roll_device(battle, skills, item);
    if maneuver.outcome != Outcome::Failure {
        match (&battle.catalog[item].gear, supplies.hero.0.plainest(item)) {
            (Some(gear), _) => *supplies.hero.1.entry(gear.slot).or_default() -= 1,
            (None, Some(scroll)) => supplies.take(scroll),
            (None, None) => {}
        }
    }
    maneuver
}

/// Eats or drinks one.
pub(crate) fn consume(battle: &mut Battle, supplies: &mut Supplies, good: Good) {
    supplies.take(good);
    deliver(battle, Payload::of_item(battle.catalog, battle.at(HERO), good), HERO);
}

fn roll_device(battle: &mut Battle, skills: Skills, item: Id<Item>) -> Maneuver {
    let check = device_check(battle.catalog, item);
    let checks = Checks::sheltered(skills, battle.sides.at(HERO).aspects());
    battle.rolls.check(checks, check, Lesson::of_round(battle.catalog, check.skill, check.grade))
}

/// A run condition.
pub(crate) fn wears_runes(equipment: Single<&Equipment, With<Player>>) -> bool {
    equipment.worn.values().any(|good| good.rune.is_some())
}

/// As a fight begins, each rune that would do some good is rolled for.
pub(crate) fn wake_runes(arena: Arena, skills: ReadSkills, hero: Single<(&Equipment, &Pack)>) {
    let (battle, (equipment, pack)) = (&mut arena.open(), *hero);
    for rune in equipment.worn.values().filter_map(|good| good.rune) {
        if (Usefulness { scene: battle.scene(), pack }).item_does_good(HERO, rune) {
            let maneuver = roll_device(battle, skills.get(), rune);
            if maneuver.outcome.succeeded() {
                deliver(
                    battle,
                    Payload::of_item(battle.catalog, battle.at(HERO), Good::plain(rune)),
                    HERO,
                );
            }
            battle.log(CombatEvent::Device(rune, maneuver));
        }
    }
}
