//! What might answer a foe, for the account of a defeat and for the autoplayer.

use super::{Forecast, Forecaster};
use crate::{
    content::{Answer, Catalog, Dungeon, Id, MOST_TACTICS, Monster, Move},
    rules::HOUR,
    sim::{
        Game, Hero,
        character::Identity,
        combat::{MOST_SETS, TacticSet, Tie},
        saved::Snapshot,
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
    with_answer_for(catalog, sets, Tie::Monster(foe), answer)
}

/// A new set for a foe goes before all others, and one for a place after them.
fn with_answer_for(
    catalog: &Catalog,
    sets: &[TacticSet],
    tie: Tie,
    answer: Id<Answer>,
) -> Option<Vec<TacticSet>> {
    let mut sets = sets.to_vec();
    let place = sets.iter().position(|set| set.tie == tie).unwrap_or_else(|| {
        let (name, place) = match tie {
            Tie::Monster(foe) => (&catalog[foe].name, 0),
            Tie::Dungeon(dungeon) | Tie::Floor(dungeon, _) => (&catalog[dungeon].name, sets.len()),
        };
        let name = name.chars().take(Identity::LONGEST_NAME).collect();
        sets.insert(place, TacticSet { name, tie, lines: Vec::new(), loadout: None });
        place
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
/// A whole floor is forecast over few delves, so its pace must rise by this factor.
const WORTH_HASTENING: f64 = 1.1;
/// At this chance it looks no further.
const GOOD_ENOUGH: f64 = 0.95;

/// Tactics that have been fitted to a floor, or to its last room.
#[derive(Clone, Debug)]
pub struct Fitted {
    /// The hero's sets, with the answers written in.
    pub sets: Vec<TacticSet>,
    /// Those that were taken, in order.
    pub answers: Vec<Id<Answer>>,
    /// The forecast without them, and with.
    pub forecasts: [Forecast; 2],
}

/// Takes the answer that helps most in a floor's last room, over so many fights, and again until
/// none helps.
pub fn fit(game: &Game, floor: (Id<Dungeon>, u16), fights: u64) -> Fitted {
    refit(game, game.hero().tactic_sets.0.clone(), floor, fights)
}

/// The same, beginning from these sets in place of the hero's.
pub fn refit(
    game: &Game,
    sets: Vec<TacticSet>,
    (dungeon, depth): (Id<Dungeon>, u16),
    fights: u64,
) -> Fitted {
    let content = game.content();
    let foes = &content[dungeon].floor(depth).last_room;
    let search = Search {
        tie: leader_of(content, foes).map_or(Tie::Floor(dungeon, depth), Tie::Monster),
        offered: answers_to(&game.hero(), foes),
        begin: &|hero| Forecaster::of_last_room(content, hero, dungeon, depth, fights),
        // A boss may need two answers before either wins, so coming closer counts too.
        merit: &Forecast::promise,
        bar: &|held| (held.cleared() < GOOD_ENOUGH).then(|| held.promise() + WORTH_TAKING),
    };
    search.run(game, sets)
}

/// The same for a whole floor, by its [`pace`]. The answers go into the set for its dungeon.
pub fn fit_floor(
    game: &Game,
    sets: Vec<TacticSet>,
    (dungeon, depth): (Id<Dungeon>, u16),
    fights: u64,
) -> Fitted {
    let content = game.content();
    let foes = content[dungeon].floor(depth).all_groups().flatten().copied();
    let foes: Vec<_> = foes.filter(|&foe| !content[foe].boss).collect();
    let merit = |forecast: &Forecast| pace(content, (dungeon, depth), forecast);
    let search = Search {
        tie: Tie::Dungeon(dungeon),
        offered: answers_to(&game.hero(), &foes),
        begin: &|hero| Forecaster::new(content, hero, dungeon, depth, fights),
        merit: &merit,
        bar: &|held| Some(merit(held) * WORTH_HASTENING),
    };
    search.run(game, sets)
}

/// Fights won an hour, less the part that is at stake in delves that were not cleared. Unlike XP,
/// it does not favour whatever the hero is worst at.
pub fn pace(catalog: &Catalog, (dungeon, depth): (Id<Dungeon>, u16), forecast: &Forecast) -> f64 {
    let (tally, rooms) = (&forecast.tally, catalog[dungeon].floor(depth).rooms.get());
    let won = tally.fights.saturating_sub(tally.delves_fled + tally.delves_lost) as f64;
    let kept = tally.delves_cleared as f64 * (f64::from(rooms) + 1.0);
    let at_stake = f64::from(catalog.rules.practice.at_stake) / 100.0;
    (won * (1.0 - at_stake) + kept * at_stake) * HOUR as f64 / forecast.span.max(1) as f64
}

/// A greedy search over answers.
struct Search<'a> {
    tie: Tie,
    offered: Vec<Id<Answer>>,
    begin: &'a dyn Fn(Snapshot) -> Forecaster,
    merit: &'a dyn Fn(&Forecast) -> f64,
    /// The merit that one more answer must pass. None if it is time to stop.
    bar: &'a dyn Fn(&Forecast) -> Option<f64>,
}

impl Search<'_> {
    fn run(&self, game: &Game, sets: Vec<TacticSet>) -> Fitted {
        let (snapshot, merit) = (game.hero().snapshot(), self.merit);
        let forecast = |sets: &[TacticSet]| {
            let mut copy = snapshot.clone();
            copy.orders.sets = sets.to_vec();
            (self.begin)(copy).finish()
        };
        let mut fitted = Fitted { forecasts: [forecast(&sets); 2], sets, answers: Vec::new() };
        while let Some(bar) = (self.bar)(&fitted.forecasts[1]) {
            let tried = self.offered.iter().filter_map(|&answer| {
                let sets = with_answer_for(game.content(), &fitted.sets, self.tie, answer)?;
                Some((forecast(&sets), sets, answer))
            });
            let best = tried.max_by(|a, b| merit(&a.0).total_cmp(&merit(&b.0)));
            let Some((forecast, sets, answer)) = best.filter(|best| merit(&best.0) > bar) else {
                break;
            };
            (fitted.forecasts[1], fitted.sets) = (forecast, sets);
            fitted.answers.push(answer);
        }
        fitted
    }
}
