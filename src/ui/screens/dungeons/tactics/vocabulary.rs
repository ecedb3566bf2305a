//! The moves and tests that make sense for one fighter, from what the hero has and has seen.

use std::collections::BTreeSet;

use enum_map::{Enum, EnumMap};
use strum::VariantArray;

use super::super::moves::{is_martial, usable_items};
use crate::{
    content::{
        Ability, Catalog, Condition, Effect, Element, Id, Kin, Monster, Move, Role, Spell, Status,
        Test,
    },
    sim::combat::Company,
    ui::{forecasts::FloorId, place::Page, play::Play},
};

/// Whom a test is put to.
#[derive(Clone, Copy, PartialEq, Enum)]
pub enum Whom {
    Me,
    Friend,
    Foe,
}

pub struct Vocabulary {
    /// It is not a hireling's.
    pub is_heros: bool,
    pub moves: Vec<Move>,
    tests: EnumMap<Whom, Vec<Test>>,
}

impl Vocabulary {
    pub fn of(play: &Play, floor: FloorId, page: Page) -> Self {
        let (catalog, foes, own) = (play.catalog, foes_met(play, floor), own_moves(play, page));
        let mut signs = Signs { catalog, sides: Default::default(), read: BTreeSet::new() };
        own.iter().for_each(|&order| signs.read_move(order, OURS));
        play.body().style.triggers.iter().for_each(|&(_, id)| signs.read_ability(id, OURS));
        for who in play.company.0.iter().map(|member| member.who) {
            Company::moves_of(play, who).into_iter().for_each(|it| signs.read_move(it, OURS));
            let class = catalog[who].class.iter().flat_map(|&class| &catalog[class].triggers);
            class.chain(&catalog[who].triggers).for_each(|&(_, id)| signs.read_ability(id, OURS));
        }
        let seen =
            play.bestiary.seen.iter().chain(play.fight().into_iter().flat_map(|it| &it.seen));
        seen.for_each(|&id| signs.read_ability(id, THEIRS));
        let orders = foes.iter().flat_map(|&foe| catalog[foe].all_tactics()).map(|line| line.order);
        orders.filter(|it| matches!(it, Move::Cast(_))).for_each(|it| signs.read_move(it, THEIRS));

        let (gifts, has_power) = match page {
            Page::Member(who) => {
                let gifts = Company::moves_of(play, who);
                let casts = gifts.iter().any(|order| matches!(order, Move::Cast(_)));
                (gifts, casts)
            }
            _ => (own, play.body().pools.held().next().is_some()),
        };
        let [ours, theirs] = signs.sides;
        let (mut me, mut foe) =
            (vec![Test::HitsBelow(50)], vec![Test::HitsBelow(50), Test::WindingUp]);
        me.extend(has_power.then_some(Test::PowerBelow(50)));
        me.extend(ours.states());
        let mut friend = me.clone();
        friend.extend(ours.wind_ups.iter().map(|&id| Test::Readying(id)));
        friend.extend(play.company.0.iter().map(|member| Test::Named(member.who)));
        friend.extend([Test::Summoned, Test::Behind, Test::Caster]);
        foe.extend(theirs.wind_ups.iter().map(|&id| Test::Readying(id)));
        foe.extend(theirs.states());
        foe.extend(foes.iter().map(|&id| Test::Named(id)));
        let kins =
            Kin::VARIANTS.iter().filter(|&&kin| foes.iter().any(|&id| catalog[id].kin == kin));
        foe.extend(kins.map(|&kin| Test::Is(kin)));
        foe.extend([Test::Boss, Test::Caster, Test::Behind, Test::Summoned, Test::Armoured]);
        foe.extend(Element::VARIANTS.iter().map(|&element| Test::WeakTo(element)));
        Self {
            is_heros: !matches!(page, Page::Member(_)),
            moves: with_common(catalog, gifts),
            tests: EnumMap::from_array([me, friend, foe]),
        }
    }

    /// Never empty.
    pub fn tests(&self, whom: Whom) -> &[Test] {
        &self.tests[whom]
    }
}

/// Those that the hero has slain or lost to, and those that the chosen floor's card lists.
pub fn foes_met(play: &Play, (dungeon, depth): FloorId) -> Vec<Id<Monster>> {
    let here = play.catalog[dungeon].floor(depth).all_groups().flatten();
    let victors = play.last_defeat.into_iter().flat_map(|defeat| &defeat.foes);
    let all: BTreeSet<_> = play.bestiary.kills.keys().chain(victors).chain(here).copied().collect();
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|&id| (!play.catalog[id].boss, std::cmp::Reverse(play.catalog[id].grade)));
    all
}

/// With the abilities of the gear that a set puts on.
fn own_moves(play: &Play, page: Page) -> Vec<Move> {
    let (catalog, mut abilities) = (play.catalog, play.body().style.abilities.clone());
    let loadout = match page {
        Page::Set(place) => {
            play.tactic_sets.get(place).and_then(|set| play.loadouts.get(&set.loadout?))
        }
        _ => None,
    };
    let worn = loadout.into_iter().flat_map(|loadout| loadout.values());
    for &id in worn.filter_map(|good| catalog[good.item].gear.as_ref()).flat_map(|it| &it.abilities)
    {
        if catalog[id].level <= play.career.level && !abilities.contains(&id) {
            abilities.push(id);
        }
    }
    let spells = play.skills.known_spells().filter(|&spell| is_martial(&catalog[spell].effects));
    let items = usable_items(play).into_iter().map(Move::Use);
    abilities.into_iter().map(Move::Do).chain(spells.map(Move::Cast)).chain(items).collect()
}

/// Adds what anyone can do, and the best spell of each kind that there is one of.
fn with_common(catalog: &Catalog, gifts: Vec<Move>) -> Vec<Move> {
    let role_of = |&order: &Move| match order {
        Move::Cast(spell) => catalog[spell].role(),
        Move::Use(item) => catalog[catalog[item].spell()?].role(),
        _ => None,
    };
    let has = |role| role == Role::Heal || gifts.iter().any(|order| role_of(order) == Some(role));
    let best = Role::VARIANTS.iter().copied().filter(|&role| has(role)).map(Move::Best);
    let (abilities, rest): (Vec<Move>, Vec<Move>) =
        gifts.iter().partition(|it| matches!(it, Move::Do(_)));
    [Move::Strike, Move::Focus, Move::Flee]
        .into_iter()
        .chain(abilities)
        .chain(best)
        .chain(rest)
        .collect()
}

const OURS: usize = 0;
const THEIRS: usize = 1;

/// What can be seen on the fighters of one side.
#[derive(Default)]
struct Marks {
    statuses: BTreeSet<Id<Status>>,
    spells: BTreeSet<Id<Spell>>,
    wind_ups: BTreeSet<Id<Ability>>,
}

impl Marks {
    fn states(&self) -> impl Iterator<Item = Test> {
        let conditions = Condition::VARIANTS.iter().map(|&condition| Test::Suffers(condition));
        let statuses = self.statuses.iter().map(|&id| Test::Has(id));
        statuses
            .chain(conditions)
            .chain([Test::Wounded])
            .chain(self.spells.iter().map(|&id| Test::Under(id)))
    }
}

/// Follows moves to the marks that they leave, and those to the marks that their triggers leave.
struct Signs<'a> {
    catalog: &'a Catalog,
    sides: [Marks; 2],
    read: BTreeSet<(Id<Ability>, usize)>,
}

impl Signs<'_> {
    fn read_move(&mut self, order: Move, side: usize) {
        let catalog = self.catalog;
        match order {
            Move::Do(ability) => self.read_ability(ability, side),
            Move::Cast(id) => {
                let (spell, onto) = (&catalog[id], side ^ usize::from(catalog[id].is_hostile()));
                if spell.effects.iter().any(|effect| effect.lasts()) {
                    self.sides[onto].spells.insert(id);
                }
                self.read_effects(&spell.effects, onto);
            }
            Move::Use(item) => match catalog[item].spell() {
                Some(spell) => self.read_move(Move::Cast(spell), side),
                None => self.read_effects(&catalog[item].effects, side),
            },
            _ => {}
        }
    }

    fn read_ability(&mut self, id: Id<Ability>, side: usize) {
        let ability = &self.catalog[id];
        if self.read.insert((id, side)) {
            self.sides[side].wind_ups.extend(ability.wind_up.map(|_| id));
            self.read_effects(&ability.effects, side ^ usize::from(ability.scope.is_hostile()));
            self.read_effects(&ability.own, side);
        }
    }

    fn read_effects(&mut self, effects: &[Effect], onto: usize) {
        let catalog = self.catalog;
        for effect in effects {
            if let Effect::Grant(status, _) | Effect::Afflict(status, _) = *effect {
                self.sides[onto].statuses.insert(status);
                catalog[status].triggers.iter().for_each(|&(_, id)| self.read_ability(id, onto));
            }
        }
    }
}
