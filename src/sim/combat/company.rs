//! The adventurers whom the hero has hired.

use bevy::prelude::{Commands, Component, Query, Res, Single, With};
use serde::{Deserialize, Serialize};

use super::{COMPANY, Creature, FightingStyle, Hits, Roster, Seat};
use crate::{
    content::{Catalog, Content, Id, Monster, Move, Tactic},
    sim::{
        Hero,
        character::{Career, Player},
        engine::{Refusal, Verdict, require},
    },
};

/// One of the company.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Their entry in the catalog, which has their class, gear and wage.
    pub who: Id<Monster>,
    /// They come with their own, which the player may rewrite.
    pub tactics: Vec<Tactic>,
}

/// Those who go below with the hero, in the order of their seats.
#[derive(Clone, Debug, Default, Component)]
pub struct Company(pub Vec<Member>);

impl Company {
    /// The member of this name, if they have been hired.
    pub fn member(&self, who: Id<Monster>) -> Option<&Member> {
        self.0.iter().find(|member| member.who == who)
    }

    /// The abilities, spells and supplies that a hireling would have beside this hero.
    pub fn moves_of(hero: &Hero, who: Id<Monster>) -> Vec<Move> {
        let (catalog, monster) = (hero.catalog, &hero.catalog[who]);
        let style = FightingStyle::of_monster(catalog, monster, 0, hero.career.level);
        let abilities = style.abilities.into_iter().map(Move::Do);
        let mut moves: Vec<_> = abilities.chain(style.spells.into_iter().map(Move::Cast)).collect();
        for order in monster.all_tactics().map(|line| line.order) {
            if matches!(order, Move::Do(_) | Move::Cast(_) | Move::Use(_))
                && !moves.contains(&order)
            {
                moves.push(order);
            }
        }
        moves
    }

    /// Whether one more would follow the hero, and this one in particular.
    pub fn may_hire(&self, hero: &Hero, who: Id<Monster>) -> Verdict {
        let offered = hero.catalog.rules.company.as_ref().zip(hero.catalog[who].hire.as_ref());
        let (rules, terms) = offered.ok_or(Refusal::Unavailable)?;
        require(self.member(who).is_none(), Refusal::AlreadyDone)?;
        hero.requirements.meets(&terms.needs)?;
        let &ranks = rules.ranks.get(self.0.len()).ok_or(Refusal::Limit(COMPANY.len()))?;
        require(hero.skills.ranks(rules.skill) >= ranks, Refusal::Ranks(rules.skill, ranks))
    }
}

impl Creature {
    /// A hireling as they would fight beside a hero of this style and level.
    pub fn hired(catalog: &Catalog, who: Id<Monster>, leader: &FightingStyle, level: u16) -> Self {
        let rules = &catalog.rules;
        let casting = rules.realms.values().map(|realm| Some(realm.lists_skill));
        let best = casting.chain([None]).map(|skill| leader.bonus(skill)).max().unwrap_or(0);
        let skill = best - rules.company.as_ref().map_or(0, |company| company.lag.into());
        let skill = skill.max(0).try_into().unwrap_or(i16::MAX);
        Self { monster: who, skill, level, summoned: false }
    }
}

/// The percent of each foe's gold and practice that goes to the hirelings among these fighters.
pub fn wages<'a>(catalog: &Catalog, seats: impl Iterator<Item = &'a Seat>) -> i32 {
    let hired = seats.filter(|seat| COMPANY.contains(&seat.index));
    let terms = hired.filter_map(|seat| catalog[seat.creature?.monster].hire.as_ref());
    terms.map(|terms| i32::from(terms.wage)).sum()
}

/// They patch themselves up between rooms. One who has fallen stays down until the delve ends.
pub(super) fn seat_company(
    content: Res<Content>,
    hero: Single<(&Company, &FightingStyle, &Career), With<Player>>,
    roster: Res<Roster>,
    fighters: Query<(&Seat, &Hits)>,
    mut commands: Commands,
) {
    let (company, style, career) = *hero;
    let mut members =
        company.0.iter().map(|member| member.who).filter(|&who| content[who].hire.is_some());
    for seat in COMPANY {
        let (wanted, held) =
            (members.next(), roster.get(seat).and_then(|it| fighters.get(it).ok()));
        if held.is_some_and(|(seat, hits)| {
            hits.is_empty() && seat.creature.map(|creature| creature.monster) == wanted
        }) {
            continue;
        }
        roster.dismiss(seat..seat + 1, &mut commands);
        if let Some(who) = wanted {
            commands
                .spawn(Creature::hired(&content, who, style, career.level).in_seat(&content, seat));
        }
    }
}
