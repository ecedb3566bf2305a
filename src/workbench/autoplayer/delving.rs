//! Chooses floors by their forecasts, and the spells to keep up in them.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Autoplayer, Steps};
use crate::{
    content::Role,
    rules::Millis,
    sim::{
        combat::spell_duration,
        magic::MagicIntent,
        plan::{Activity, Until},
    },
    workbench::Forecaster,
};

/// A few tries at the first floor not yet cleared, then the deepest that is safe.
pub(super) fn delving(player: &Autoplayer, span: Millis) -> Steps {
    let (hero, habits) = (player.game.hero(), &player.habits.delving);
    let floors = hero
        .catalog
        .dungeons
        .iter()
        .flat_map(|(id, dungeon)| (0..dungeon.depths()).map(move |depth| (id, depth)));
    let open: Vec<_> = floors
        .clone()
        .filter(|&(id, depth)| hero.means.may_begin(Activity::Delve(id, depth)).is_ok())
        .collect();
    let beyond: Vec<_> =
        floors.filter(|floor| Some(floor) > open.last()).take(habits.floors_ahead.into()).collect();
    let frontier = open
        .last()
        .copied()
        .filter(|&(id, depth)| hero.requirements.floors_cleared.of(id) <= depth);
    let (snapshot, fights) = (hero.snapshot(), habits.fights.get().into());
    // A forecast is dear, and the frontier is asked about twice.
    let mut forecasts = BTreeMap::new();
    let mut cleared = |floor @ (dungeon, depth)| {
        *forecasts.entry(floor).or_insert_with(|| {
            let content = player.game.content();
            Forecaster::new(content, snapshot.clone(), dungeon, depth, fights).finish().cleared()
        })
    };
    let mut weighed = open.iter().rev().take(habits.floors_weighed.into()).copied();
    let safe = weighed.find(|&floor| cleared(floor) >= habits.safe.0);
    let delve = |(id, depth)| Activity::Delve(id, depth);
    let mut steps = Steps::new();
    if let Some(floor) =
        frontier.filter(|&floor| Some(floor) != safe && cleared(floor) > habits.worth_a_try.0)
    {
        steps.push((delve(floor), Until::For(habits.frontier_parts.of(span))));
    }
    steps.extend(safe.or(open.first().copied()).map(|floor| (delve(floor), Until::For(span))));
    // One try at each floor beyond, which is blocked until the one before has been cleared.
    if safe == open.last().copied() {
        steps.extend(beyond.into_iter().map(|floor| (delve(floor), Until::Times(1))));
    }
    steps
}

pub(super) fn choose_upkeep(player: &mut Autoplayer) {
    let hero = player.game.hero();
    let (catalog, shortest) = (hero.catalog, player.habits.delving.worth_keeping.length());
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
