//! Chooses floors by their forecasts, and the spells to keep up in them.

use std::cmp::Reverse;

use super::{Autoplayer, Floor, Steps};
use crate::{
    content::Role,
    rules::Millis,
    sim::{
        Hero,
        combat::spell_duration,
        magic::MagicIntent,
        plan::{Activity, Until},
    },
    workbench::{
        Forecast, Forecaster,
        standing::{floors, open_floors},
    },
};

/// The deepest floor that is open, if it has not been cleared.
pub(super) fn frontier(hero: &Hero) -> Option<Floor> {
    open_floors(hero).pop().filter(|&(id, depth)| hero.requirements.floors_cleared.of(id) <= depth)
}

/// Tries at the first floor not yet cleared, the floor to farm, and a try at each of those beyond.
pub(super) fn delving(player: &mut Autoplayer, span: Millis) -> Steps {
    let (hero, figures) = (player.game.hero(), &player.playbook.delving);
    let (open, snapshot) = (open_floors(&hero), hero.snapshot());
    // XP is compared one floor past the first that is safe, since a slow floor can be safe too.
    let mut safe_wanted = if player.is_casual() || !player.is_settled() { 1 } else { 2 };
    let compares = safe_wanted > 1;
    let is_safe = |forecast: &Forecast| forecast.cleared() >= figures.safe.0;
    let mut weighed = Vec::new();
    for &(dungeon, depth) in open.iter().rev().take(figures.floors_weighed.into()) {
        let (content, fights) = (player.game.content(), figures.fights.get().into());
        let forecast = Forecaster::new(content, snapshot.clone(), dungeon, depth, fights).finish();
        weighed.push(((dungeon, depth), forecast));
        safe_wanted -= u8::from(is_safe(&forecast));
        if safe_wanted == 0 {
            break;
        }
    }
    let farm = match compares {
        true => weighed.iter().max_by(|a, b| a.1.xp_an_hour().total_cmp(&b.1.xp_an_hour())),
        false => weighed.iter().find(|(_, forecast)| is_safe(forecast)),
    };
    let farm = farm.map(|&(floor, _)| floor).or(open.first().copied());

    let delve = |(id, depth)| Activity::Delve(id, depth);
    let hopeful = weighed.first().is_some_and(|(_, it)| it.cleared() > figures.worth_a_try.0);
    let mut steps = Steps::new();
    if let Some(floor) = frontier(&hero).filter(|&floor| Some(floor) != farm) {
        if hopeful {
            steps.push((delve(floor), Until::For(figures.frontier_parts.of(span))));
        } else if player.is_settled() {
            steps.push((delve(floor), Until::Times(1)));
        }
    }
    steps.extend(farm.map(|floor| (delve(floor), Until::For(span))));
    // Each is blocked until the one before has been cleared.
    if player.is_settled() || farm == open.last().copied() {
        let beyond = floors(hero.catalog).filter(|floor| Some(floor) > open.last());
        let beyond = beyond.take(figures.floors_ahead.into());
        steps.extend(beyond.map(|floor| (delve(floor), Until::Times(1))));
    }
    player.memory.farm = farm;
    steps
}

pub(super) fn choose_upkeep(player: &mut Autoplayer) {
    let hero = player.game.hero();
    let (catalog, shortest) = (hero.catalog, player.playbook.delving.worth_keeping.length());
    let lasting = |&spell: &_| spell_duration(catalog, hero.sheet.aspects, spell) >= shortest;
    let mut spells: Vec<_> = hero
        .skills
        .known_spells()
        .filter(lasting)
        .filter(|&spell| matches!(catalog[spell].role(), Some(Role::Ward | Role::Summon)))
        .collect();
    spells.sort_by_key(|&spell| Reverse(catalog[spell].number));
    for spell in hero.kept_spells.0.clone() {
        player.ask(MagicIntent::KeepUp(spell, false));
    }
    for spell in spells {
        player.ask(MagicIntent::KeepUp(spell, true));
    }
}
