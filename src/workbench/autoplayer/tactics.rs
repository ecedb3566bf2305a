//! Writes the answers that the game suggests into the hero's tactics.

use super::{
    Autoplayer, Floor,
    delving::frontier,
    gear::restocking,
    trials::{Question, Trials},
};
use crate::{
    content::{Catalog, Effect, Id, Monster, Move, Tactic, When},
    rules::Millis,
    sim::{
        combat::{CombatIntent, MOST_SETS, TacticSet, Tactics, Tie},
        engine::Intent,
        plan::{Activity, Start},
    },
    workbench::{
        Forecaster,
        advice::{Fitted, fit_floor, leader_of, refit},
    },
};

/// It trusts the lines of its class and path over any wand that it has just taken up.
pub(super) fn restore_everyday(player: &mut Autoplayer) {
    let hero = player.game.hero();
    let lines = Tactics(hero.class().tactics.clone());
    let with_path = hero.bearing.path.map(|path| lines.with_path(None, &hero.catalog[path]));
    player.ask(CombatIntent::SetTactics(with_path.unwrap_or(lines.0)));
}

fn leader(catalog: &Catalog, (dungeon, depth): Floor) -> Option<Id<Monster>> {
    leader_of(catalog, &catalog[dungeon].floor(depth).last_room)
}

/// The hero's sets, less the oldest if there would be no room for more.
fn sets_with_room(player: &Autoplayer) -> Vec<TacticSet> {
    let mut sets = player.game.hero().tactic_sets.0.clone();
    while sets.len() + 2 > MOST_SETS {
        let oldest = sets.iter().rposition(|set| matches!(set.tie, Tie::Monster(_)));
        sets.remove(oldest.unwrap_or(0));
    }
    sets
}

/// Fits the floor that is farmed, the floor that is next, and the end of the dungeon that it is in.
pub(super) fn fit_tactics(player: &mut Autoplayer) {
    let Some(farm) = player.memory.farm else { return };
    let (content, next) = (player.game.content().clone(), frontier(&player.game.hero()));
    if player.takes_up(Question::Tactics) {
        let fights = player.playbook.habits.attentive.floor_fights.get().into();
        let mut sets = sets_with_room(player);
        sets.retain(|set| !matches!(set.tie, Tie::Dungeon(_)));
        for floor in [Some(farm), next.filter(|next| next.0 != farm.0)].into_iter().flatten() {
            sets = fit_floor(&player.game, sets, floor, fights).sets;
        }
        player.ask(CombatIntent::SetTacticSets(sets));
    }
    let end = next.filter(|next| !content[next.0].endless);
    let end = end.map(|(dungeon, _)| (dungeon, content[dungeon].depths() - 1));
    let has_boss = |&floor: &Floor| leader(&content, floor).is_some_and(|foe| content[foe].boss);
    for floor in [Some(farm).filter(|&farm| Some(farm) != end), end].into_iter().flatten() {
        let bars = Some(floor) == next;
        let question = if bars { Question::Barrier(floor) } else { Question::Boss(floor) };
        if has_boss(&floor) && player.takes_up(question) && !fit_afresh(player, floor) && bars {
            weigh_coatings(player, floor);
        }
    }
}

/// Answers that suited a weaker hero may be in the way now. The old ones stay if they do better.
/// True if the boss is then safe to leave to them.
fn fit_afresh(player: &mut Autoplayer, floor @ (dungeon, depth): Floor) -> bool {
    let (content, hero) = (player.game.content(), player.game.hero());
    let (figures, safe) = (&player.playbook.habits.attentive, player.playbook.delving.safe.0);
    let fights = figures.last_room_fights.get().into();
    let held = Forecaster::of_last_room(content, hero.snapshot(), dungeon, depth, fights).finish();
    if held.cleared() >= safe {
        return true;
    }
    let (tie, mut sets) = (leader(content, floor).map(Tie::Monster), sets_with_room(player));
    sets.retain(|set| Some(set.tie) != tie);
    let Fitted { sets, forecasts: [_, fitted], .. } = refit(&player.game, sets, floor, fights);
    if fitted.promise() > held.promise() {
        player.ask(CombatIntent::SetTacticSets(sets));
    }
    fitted.cleared() >= safe
}

/// Tries each thing that gives a status when it is used up, at the head of the set for the boss.
fn weigh_coatings(player: &mut Autoplayer, floor: Floor) {
    let (hero, Some(mut trials)) = (player.game.hero(), Trials::new(player)) else { return };
    let tie = leader(hero.catalog, floor).map(Tie::Monster);
    let Some(place) = hero.tactic_sets.iter().position(|set| Some(set.tie) == tie) else { return };
    let doses = player.playbook.habits.attentive.floor_fights.get().into();
    let coatings = hero.catalog.items.iter().filter(|(_, item)| {
        item.is_consumable() && item.effects.iter().any(|it| matches!(it, Effect::Grant(..)))
    });
    let changes = coatings.filter_map(|(item, _)| {
        let (mut sets, line) =
            (hero.tactic_sets.0.clone(), Tactic::new(When::Always, Move::Use(item)));
        let purchase = restocking(&hero, item, doses);
        if sets[place].lines.contains(&line) {
            return purchase.map(|more| vec![more.any()]);
        }
        sets[place].lines.insert(0, line);
        let change =
            purchase.map(Intent::any).into_iter().chain([CombatIntent::SetTacticSets(sets).any()]);
        (purchase.is_some() || hero.pack.count(item) > 0).then(|| change.collect())
    });
    let changes = changes.collect();
    trials.take_best(player, changes);
}

/// Watches one try at the next floor, and takes the advice of the last defeat if there is any.
pub(super) fn heed_defeat(player: &mut Autoplayer, deadline: Millis) {
    watch_a_try(player, deadline);
    let hero = player.game.hero();
    let Some(defeat) = hero.last_defeat else { return };
    let (floor, figures) = ((defeat.dungeon, defeat.depth), &player.playbook.habits.attentive);
    let at_the_end = defeat.room >= hero.catalog[floor.0].floor(floor.1).rooms.get();
    let sets = sets_with_room(player);
    let fitted = match at_the_end {
        true => refit(&player.game, sets, floor, figures.last_room_fights.get().into()),
        false => fit_floor(&player.game, sets, floor, figures.floor_fights.get().into()),
    };
    player.ask(CombatIntent::SetTacticSets(fitted.sets));
}

fn watch_a_try(player: &mut Autoplayer, deadline: Millis) {
    let Some(floor @ (dungeon, depth)) = frontier(&player.game.hero()) else { return };
    let patience = player.playbook.habits.casual.patience.length();
    let leave = deadline.min(player.game.now() + patience).min(player.next_visit);
    let is_decided = |player: &Autoplayer| {
        let hero = player.game.hero();
        hero.requirements.floors_cleared.of(dungeon) > depth
            || hero.last_defeat.is_some_and(|defeat| (defeat.dungeon, defeat.depth) == floor)
    };
    if !is_decided(player) && player.ask(Start(Activity::Delve(dungeon, depth))) {
        while player.game.now() < leave && !is_decided(player) {
            let next = player.game.now() + player.playbook.study.glance.length();
            player.game.advance_to(leave.min(next));
        }
    }
}
