//! What the player can ask of a fight.

use bevy::prelude::{In, Res, ResMut, Single, World};

use super::{
    Bearing, Company, HERO, LastDefeat, MOST_SETS, Member, Orders, TacticSet, TacticSets, Tactics,
    Tie,
};
use crate::{
    content::{
        ClassPath, Content, Id, MOST_TACTICS, Monster, Move, Requirement, Row, Tactic, When,
    },
    sim::{
        Hero,
        character::Identity,
        city::LOADOUTS,
        engine::{Intent, Refusal, Verdict, hero_mut, require, run_once},
        plan::{Action, CurrentAction},
    },
};

/// An intent about how the hero fights.
#[derive(Clone, Debug, PartialEq)]
pub enum CombatIntent {
    /// Replaces the tactics, which are tried in order.
    SetTactics(Vec<Tactic>),
    /// Replaces all the named sets.
    SetTacticSets(Vec<TacticSet>),
    /// Replaces a hireling's tactics.
    Instruct(Id<Monster>, Vec<Tactic>),
    /// Takes an adventurer into the company, from the next room on.
    Enlist(Id<Monster>),
    /// Lets one go, from the next room on.
    Discharge(Id<Monster>),
    /// Puts the hero in a rank.
    Stand(Row),
    /// Takes up one of the class's paths in place of any other, and writes its lines into the tactics.
    FollowPath(Id<ClassPath>),
    /// Overrules the tactics for one round. With no move, lets them play a held round.
    Order(Option<Move>),
    /// Whether each round waits for the player's order.
    TurnByTurn(bool),
    /// Clears the [`LastDefeat`] once it has been read.
    DismissDefeat,
}

impl Intent for CombatIntent {
    fn check(&self, hero: &Hero) -> Verdict {
        match *self {
            Self::SetTactics(ref tactics) => may_write(tactics),
            Self::SetTacticSets(ref sets) => {
                require(sets.len() <= MOST_SETS, Refusal::Limit(MOST_SETS))?;
                sets.iter().try_for_each(|set| may_keep(hero, set))
            }
            Self::Instruct(who, ref tactics) => {
                is_hired(hero, who).and(may_write(tactics)).and(may_instruct(hero, who, tactics))
            }
            Self::Enlist(who) => hero.company.may_hire(hero, who),
            Self::Discharge(who) => is_hired(hero, who),
            Self::FollowPath(id) => {
                require(hero.catalog[id].class == hero.identity.class, Refusal::Unavailable)?;
                require(hero.bearing.path != Some(id), Refusal::AlreadyDone)?;
                hero.requirements.meets(&[Requirement::Level(hero.catalog[id].level)])
            }
            Self::Order(order) => {
                require(hero.fight().is_some(), Refusal::NeedsFoe)?;
                match order {
                    Some(Move::Cast(spell)) => hero.spellbook().may_cast(spell),
                    Some(Move::Use(item)) => hero.kit().has_ready(item),
                    Some(Move::Do(ability)) => {
                        require(
                            hero.body().style.abilities.contains(&ability),
                            Refusal::Unavailable,
                        )?;
                        let (scene, foe) = (hero.scene(), hero.scene().quarry().unwrap_or(HERO));
                        let mark = scene.mark_for(HERO, foe, ability).ok_or(Refusal::NoEffect)?;
                        require(scene.bar_to(HERO, mark, ability).is_none(), Refusal::NoEffect)
                    }
                    _ => Ok(()),
                }
            }
            Self::Stand(_) | Self::TurnByTurn(_) | Self::DismissDefeat => Ok(()),
        }
    }

    fn carry_out(self, world: &mut World) {
        match self {
            Self::SetTactics(tactics) => hero_mut::<Tactics>(world).0 = tactics,
            Self::SetTacticSets(sets) => hero_mut::<TacticSets>(world).0 = sets,
            Self::Instruct(who, tactics) => {
                let mut company = hero_mut::<Company>(world);
                if let Some(member) = company.0.iter_mut().find(|member| member.who == who) {
                    member.tactics = tactics;
                }
            }
            Self::Enlist(who) => {
                let tactics = world.resource::<Content>()[who].tactics.clone();
                hero_mut::<Company>(world).0.push(Member { who, tactics });
            }
            Self::Discharge(who) => hero_mut::<Company>(world).0.retain(|member| member.who != who),
            Self::Stand(row) => hero_mut::<Bearing>(world).row = row,
            Self::FollowPath(path) => run_once(world, follow_path, path),
            Self::Order(order) => run_once(world, give_order, order),
            Self::TurnByTurn(wanted) => run_once(world, go_turn_by_turn, wanted),
            Self::DismissDefeat => hero_mut::<LastDefeat>(world).0 = None,
        }
    }
}

fn may_write(tactics: &[Tactic]) -> Verdict {
    require(tactics.len() <= MOST_TACTICS, Refusal::Limit(MOST_TACTICS))?;
    require(
        tactics.iter().all(|line| line.when.depth() <= When::DEEPEST),
        Refusal::Limit(When::DEEPEST),
    )
}

fn may_keep(hero: &Hero, set: &TacticSet) -> Verdict {
    require(Identity::fault_in(&set.name).is_none(), Refusal::Unnamed)?;
    let there =
        !matches!(set.tie, Tie::Floor(dungeon, depth) if depth >= hero.catalog[dungeon].depths());
    require(there && set.loadout.is_none_or(|number| number < LOADOUTS), Refusal::Unavailable)?;
    may_write(&set.lines)
}

fn is_hired(hero: &Hero, who: Id<Monster>) -> Verdict {
    require(hero.company.member(who).is_some(), Refusal::Unavailable)
}

/// A hireling has only their own spells and supplies.
fn may_instruct(hero: &Hero, who: Id<Monster>, tactics: &[Tactic]) -> Verdict {
    let moves = Company::moves_of(hero, who);
    let has = |line: &Tactic| {
        !matches!(line.order, Move::Cast(_) | Move::Use(_)) || moves.contains(&line.order)
    };
    require(tactics.iter().all(has), Refusal::Unavailable)
}

fn follow_path(
    In(path): In<Id<ClassPath>>,
    content: Res<Content>,
    hero: Single<(&mut Bearing, &mut Tactics)>,
) {
    let (mut bearing, mut tactics) = hero.into_inner();
    let left = bearing.path.replace(path).map(|left| &content[left]);
    tactics.0 = tactics.with_path(left, &content[path]);
}

fn give_order(
    In(order): In<Option<Move>>,
    mut orders: ResMut<Orders>,
    mut current: ResMut<CurrentAction>,
) {
    (orders.overrule, current.held) = (order, false);
}

fn go_turn_by_turn(
    In(wanted): In<bool>,
    mut orders: ResMut<Orders>,
    mut current: ResMut<CurrentAction>,
) {
    orders.turn_by_turn = wanted;
    current.held = wanted && current.action == Action::Round;
}
