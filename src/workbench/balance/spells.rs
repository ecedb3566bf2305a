//! Tries each spell in real delves, against the same delves without it.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::{IntoParallelIterator, IntoParallelRefIterator, ParallelIterator};
use serde::Serialize;

use super::{
    Outlier,
    numbers::{brief, median},
    reference,
};
use crate::{
    content::{Catalog, Content, Dungeon, Id, Move, Role, Spell, Tactic, Unit, When},
    rules::Pool,
    sim::{Game, combat::HERO, journal::Tally},
    workbench::Forecaster,
};

const FIGHTS: u64 = 120;
/// A spell is judged by the best of several floors, since many are meant for certain foes.
const FLOORS: usize = 3;
const HEAL_BELOW: u8 = 60;
/// A spell dominates if it does this many times better than its peers.
const DOMINANT: f64 = 1.5;
/// A spell is never worth using below this gain. Nearer to 1, the dice could be the cause.
const WORTHLESS: f64 = 0.9;
/// Peers have the same role, and a number this close.
const PEERS_WITHIN: u16 = 3;

type Place = (Id<Dungeon>, u16);

/// One spell on the floor where it does most good.
#[derive(Clone, Debug, Serialize)]
pub struct SpellGain {
    /// Its id, as files write it.
    pub spell: String,
    /// As a player sees it.
    pub name: String,
    /// The id of its list.
    pub list: String,
    /// Its place in that list, from 1.
    pub number: u16,
    /// What it does in a fight, such as "bolt".
    pub role: String,
    /// The id of the dungeon that has the floor.
    pub dungeon: String,
    /// From 1.
    pub floor: u16,
    /// Fights won an hour with the spell, rests included.
    pub wins_an_hour: f64,
    /// Over the fights won an hour by striking alone.
    pub gain: f64,
}

pub(super) fn of_use_in_a_fight(catalog: &Catalog) -> Vec<(Id<Spell>, Role)> {
    catalog.spells.iter().filter_map(|(id, spell)| Some((id, spell.role()?))).collect()
}

pub(super) fn try_all(content: &Content, progress: &(impl Fn() + Sync)) -> Vec<SpellGain> {
    let spells = of_use_in_a_fight(content);
    let places = spells.iter().flat_map(|&(id, _)| places_for(content, id));
    let unaided: BTreeMap<_, _> = BTreeSet::from_iter(places)
        .into_par_iter()
        .map(|place| (place, wins_an_hour(content, place, None)))
        .collect();
    let trials = spells.par_iter().filter_map(|&(id, role)| {
        let spell = &content[id];
        let open = places_for(content, id).into_iter().filter(|place| unaided[place] > 0.0);
        let trials = open.map(|place| {
            let wins_an_hour = wins_an_hour(content, place, Some(id));
            SpellGain {
                spell: spell.id.to_string(),
                name: spell.name.to_string(),
                list: content.key(spell.list).to_owned(),
                number: spell.number,
                role: role.to_string(),
                dungeon: content.key(place.0).to_owned(),
                floor: place.1 + 1,
                wins_an_hour,
                gain: wins_an_hour / unaided[&place],
            }
        });
        let best = trials.max_by(|a, b| a.gain.total_cmp(&b.gain));
        progress();
        best
    });
    trials.collect()
}

/// The floors nearest to the spell's own grade that hold something it can touch.
fn places_for(catalog: &Catalog, id: Id<Spell>) -> Vec<Place> {
    let (only, own) = (catalog[id].only, u8::from(catalog.licence(id).drill));
    let mut places = Vec::new();
    for (dungeon, listed) in catalog.dungeons.iter() {
        for (depth, floor) in (0..).zip(&listed.floors) {
            let mut foes = floor.all_groups().flatten();
            if only.is_none_or(|kin| foes.any(|&foe| catalog[foe].kin == kin)) {
                places.push((dungeon, depth));
            }
        }
    }
    places.sort_by_key(|&(dungeon, depth)| own.abs_diff(catalog.grade_at(dungeon, depth).into()));
    places.truncate(FLOORS);
    places
}

/// Rest, meditation and defeats all take time, so this one figure weighs a ward against a bolt.
fn wins_an_hour(content: &Content, (dungeon, depth): Place, spell: Option<Id<Spell>>) -> f64 {
    let mut hero = reference::at_grade(content, content.grade_at(dungeon, depth));
    if let Some(spell) = spell {
        // The other lists of the realm are known as far, for the PP that they bring.
        let realm = content.lists.iter().filter(|(_, list)| list.realm == content.realm_of(spell));
        for (id, list) in realm {
            let number = content[spell].number.min(list.last_number());
            let study = hero.lists.entry(id).or_default();
            (study.ranks.practice, study.licence.number) = (number, number);
        }
        let heals = content[spell].role() == Some(Role::Heal);
        let when = if heals { When::HitsBelow(HEAL_BELOW) } else { When::Always };
        hero.orders.tactics = vec![Tactic::new(when, Move::Cast(spell))];
    }
    // The copy's pools are sized as it is restored, and only then can be filled.
    let mut rested = Game::restore(content, hero).hero().snapshot();
    if let Some(body) = rested.fighters.get_mut(&HERO) {
        body.hits.refill();
        body.pools.values_mut().for_each(Pool::refill);
    }
    let forecast = Forecaster::new(content, rested, dungeon, depth, FIGHTS).finish();
    let Tally { fights, delves_fled, delves_lost, .. } = forecast.tally;
    fights.saturating_sub(delves_fled + delves_lost) as f64
        / Unit::Hours.count(forecast.span.max(1))
}

pub(super) fn outliers(trials: &[SpellGain]) -> Vec<Outlier> {
    let outlier = |trial: &SpellGain| {
        let peers = trials.iter().filter(|peer| {
            peer.role == trial.role && peer.number.abs_diff(trial.number) <= PEERS_WITHIN
        });
        let usual = median(peers.map(|peer| peer.gain))?.max(1.0);
        let (gain, role) = (brief(trial.gain), &trial.role);
        let evidence = if trial.gain < WORTHLESS {
            format!("at best {gain}× the wins of striking alone")
        } else if trial.gain > DOMINANT * usual {
            format!(
                "{gain}× the wins of striking alone, where a like {role} gives {}×",
                brief(usual)
            )
        } else {
            return None;
        };
        let (id, name, dominates) = (trial.spell.clone(), trial.name.clone(), trial.gain >= 1.0);
        let ratio = if dominates { trial.gain / usual } else { trial.gain };
        Some((ratio, Outlier { kind: "spell", id, name, dominates, evidence }))
    };
    let mut found: Vec<_> = trials.iter().filter_map(outlier).collect();
    found.sort_by(|a, b| b.0.ln().abs().total_cmp(&a.0.ln().abs()));
    found.into_iter().map(|(_, outlier)| outlier).collect()
}
