//! The moves and triggers that a fighter brings to every fight.

use std::cmp::Reverse;

use bevy::prelude::{Component, Single};

use crate::{
    content::{
        Ability, Catalog, Class, ClassPath, Gear, Id, ListClass, Monster, Move, Row, Skill, Slot,
        Spell, Trigger,
    },
    sim::{city::Equipment, skills::ReadChecks},
};

/// Derived, from class, path and gear, or from a monster's entry.
#[derive(Debug, Default, Component)]
pub struct FightingStyle {
    /// The rank in which it stands.
    pub row: Row,
    /// Those that a player may write into its tactics.
    pub abilities: Vec<Id<Ability>>,
    /// What it does by itself, apart from its statuses.
    pub triggers: Vec<Trigger>,
    /// What `Best` chooses from, highest first. The hero has a repertoire instead.
    pub spells: Vec<Id<Spell>>,
    /// Whether it counts as a caster.
    pub casts: bool,
    /// Whether it wears armour.
    pub armoured: bool,
    weapon_bonus: i32,
    /// By skill. A creature has none, and is as good at everything as with its weapon.
    bonuses: Vec<i32>,
}

/// How the player has chosen to fight.
#[derive(Clone, Copy, Debug, Default, Component)]
pub struct Bearing {
    /// The path that the hero follows, once one is chosen.
    pub path: Option<Id<ClassPath>>,
    /// The rank in which the hero stands.
    pub row: Row,
}

impl FightingStyle {
    /// Its one-stat bonus in a skill, or with none that of its weapon.
    pub fn bonus(&self, skill: Option<Id<Skill>>) -> i32 {
        let bonus = skill.and_then(|skill| self.bonuses.get(skill.index()));
        bonus.copied().unwrap_or(self.weapon_bonus)
    }

    pub(super) fn of_monster(catalog: &Catalog, monster: &Monster, skill: i32, level: u16) -> Self {
        let orders = || monster.all_tactics().map(|line| line.order);
        let mut style = Self {
            row: monster.row,
            triggers: monster.triggers.clone(),
            casts: orders().any(|order| matches!(order, Move::Cast(_) | Move::Best(_))),
            weapon_bonus: skill,
            ..Self::default()
        };
        if let Some(class) = monster.class {
            style.learn_class(catalog, &catalog[class], level);
        }
        let worn = monster.gear.iter().filter_map(|&item| catalog[item].gear.as_ref());
        worn.for_each(|gear| style.put_on(catalog, gear, level));
        if orders().any(|order| matches!(order, Move::Best(_))) || !monster.lists.is_empty() {
            style.spells = spells_of(catalog, monster, level);
        }
        style
    }

    fn learn(&mut self, catalog: &Catalog, level: u16, gifts: (&[Id<Ability>], &[Trigger])) {
        let reached = |id: Id<Ability>| catalog[id].level <= level;
        for &id in gifts.0 {
            if reached(id) && !self.abilities.contains(&id) {
                self.abilities.push(id);
            }
        }
        self.triggers.extend(gifts.1.iter().filter(|&&(_, id)| reached(id)));
    }

    fn learn_class(&mut self, catalog: &Catalog, class: &Class, level: u16) {
        self.learn(catalog, level, (&class.abilities, &class.triggers));
        self.learn(catalog, level, (catalog.common_abilities(), &[]));
    }

    fn put_on(&mut self, catalog: &Catalog, gear: &Gear, level: u16) {
        self.armoured |= gear.slot == Slot::Armour;
        self.learn(catalog, level, (&gear.abilities, &gear.triggers));
    }
}

fn spells_of(catalog: &Catalog, monster: &Monster, level: u16) -> Vec<Id<Spell>> {
    let licensed = catalog.rules.licences.iter().filter(|licence| licence.level <= level).count();
    let lists = catalog.lists.iter().filter(|(id, list)| match monster.lists.is_empty() {
        true => list.class == ListClass::Open,
        false => monster.lists.contains(id),
    });
    let mut spells: Vec<_> =
        lists.flat_map(|(_, list)| list.spells.iter().copied().take(licensed)).collect();
    spells.sort_by_key(|&spell| Reverse(catalog[spell].number));
    spells
}

pub(super) fn derive_style(
    reads: ReadChecks,
    hero: Single<(&Equipment, &Bearing, &mut FightingStyle)>,
) {
    let (catalog, (equipment, bearing, mut style)) = (reads.catalog(), hero.into_inner());
    // This is not rebuilt as effects come and go, so it must not depend on them.
    let unaffected = Default::default();
    let mut checks = reads.get();
    checks.aspects.effects = &unaffected;
    let (class, level) = (&catalog[checks.skills.class], checks.skills.career.level);
    *style = FightingStyle {
        row: bearing.row,
        casts: class.is_caster(),
        weapon_bonus: checks.one_stat_bonus(equipment.weapon(catalog).skill),
        bonuses: catalog.skills.ids().map(|skill| checks.one_stat_bonus(skill)).collect(),
        ..FightingStyle::default()
    };
    style.learn_class(catalog, class, level);
    if let Some(path) = bearing.path.map(|path| &catalog[path]) {
        style.learn(catalog, level, (&path.abilities, &path.triggers));
    }
    let worn = equipment.worn.values().filter_map(|good| catalog[good.item].gear.as_ref());
    worn.for_each(|gear| style.put_on(catalog, gear, level));
}
