//! What might answer a foe, for the account of a defeat and for the autoplayer.

use super::{Forecast, Forecaster};
use crate::{
    content::{Answer, Catalog, Dungeon, Id, MOST_TACTICS, Monster, Move},
    sim::{
        Game, Hero,
        character::Identity,
        combat::{MOST_SETS, TacticSet, Tie},
    },
};

/// Whether the hero has what a move takes: the ability, the spell or the goods.
pub fn can_make(hero: &Hero, order: Move) -> bool {
    match order {
        Move::Strike | Move::Focus | Move::Flee => true,
        Move::Do(ability) => hero.body().style.abilities.contains(&ability),
        Move::Cast(spell) => hero.skills.knows(spell),
        Move::Use(item) => hero.kit().has_ready(item).is_ok(),
        Move::Best(role) => {
            hero.skills.known_spells().any(|id| hero.catalog[id].role() == Some(role))
        }
    }
}

/// The answers to these foes that the hero can follow. Those written for one of them come first.
pub fn answers_to(hero: &Hero, foes: &[Id<Monster>]) -> Vec<Id<Answer>> {
    let suits = |answer: &Answer| {
        (answer.against.is_empty() || answer.against.iter().any(|foe| foes.contains(foe)))
            && answer.lines.iter().all(|line| can_make(hero, line.order))
    };
    let mut answers: Vec<_> =
        hero.catalog.answers.ids().filter(|&id| suits(&hero.catalog[id])).collect();
    answers.sort_by_key(|&id| hero.catalog[id].against.is_empty());
    answers
}

/// The one of a group that its tactics should be tied to: its boss, or else the hardiest.
pub fn leader_of(catalog: &Catalog, foes: &[Id<Monster>]) -> Option<Id<Monster>> {
    foes.iter().copied().max_by_key(|&foe| (catalog[foe].boss, catalog[foe].hits))
}

/// The sets with an answer's lines at the head of the one for a foe, which is begun if there is none.
/// None if it has them all already, or has no room.
pub fn with_answer(
    catalog: &Catalog,
    sets: &[TacticSet],
    foe: Id<Monster>,
    answer: Id<Answer>,
) -> Option<Vec<TacticSet>> {
    let (mut sets, tie) = (sets.to_vec(), Tie::Monster(foe));
    let place = sets.iter().position(|set| set.tie == tie).unwrap_or_else(|| {
        let name = catalog[foe].name.chars().take(Identity::LONGEST_NAME).collect();
        sets.insert(0, TacticSet { name, tie, lines: Vec::new(), loadout: None });
        0
    });
    let (lines, added) = (&mut sets[place].lines, &catalog[answer].lines);
    if added.iter().all(|line| lines.contains(line)) {
        return None;
    }
    lines.retain(|line| !added.contains(line));
    lines.splice(0..0, added.iter().cloned());
    (lines.len() <= MOST_TACTICS && sets.len() <= MOST_SETS).then_some(sets)
}

/// A gain smaller than this in the chance of winning is taken for the luck of the dice.
const WORTH_TAKING: f64 = 0.03;
/// At this chance it looks no further.
const GOOD_ENOUGH: f64 = 0.95;

/// Tactics that have been fitted to a floor's last room.
#[derive(Clone, Debug)]
pub struct Fitted {
    /// The hero's sets, with the answers written in.
    pub sets: Vec<TacticSet>,
    /// Those that were taken, in order.
    pub answers: Vec<Id<Answer>>,
    /// The forecast without them, and with.
    pub forecasts: [Forecast; 2],
}

/// Takes the answer that helps most in a forecast of so many fights, and again until none helps.
pub fn fit(game: &Game, (dungeon, depth): (Id<Dungeon>, u16), fights: u64) -> Fitted {
    let (content, hero) = (game.content(), game.hero());
    let (foes, snapshot) = (&content[dungeon].floor(depth).last_room, hero.snapshot());
    let forecast = |sets: &[TacticSet]| {
        let mut copy = snapshot.clone();
        copy.orders.sets = sets.to_vec();
        Forecaster::of_last_room(content, copy, dungeon, depth, fights).finish()
    };
    let sets = hero.tactic_sets.0.clone();
    let mut fitted = Fitted { forecasts: [forecast(&sets); 2], sets, answers: Vec::new() };
    let (offered, Some(leader)) = (answers_to(&hero, foes), leader_of(content, foes)) else {
        return fitted;
    };
    while fitted.forecasts[1].cleared() < GOOD_ENOUGH {
        let tried = offered.iter().filter_map(|&answer| {
            let sets = with_answer(content, &fitted.sets, leader, answer)?;
            Some((forecast(&sets), sets, answer))
        });
        // A boss may need two answers before either wins, so coming closer counts too.
        let best = tried.max_by(|a, b| a.0.promise().total_cmp(&b.0.promise()));
        let bar = fitted.forecasts[1].promise() + WORTH_TAKING;
        let Some((forecast, sets, answer)) = best.filter(|best| best.0.promise() > bar) else {
            break;
        };
        (fitted.forecasts[1], fitted.sets) = (forecast, sets);
        fitted.answers.push(answer);
    }
    fitted
}
