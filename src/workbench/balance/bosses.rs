//! How each class fares against each boss, at its grade.

use itertools::Itertools;
use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use serde::Serialize;

use super::Life;
use crate::{
    content::{Catalog, Class, Content, Dungeon, Id, Measure, Monster},
    sim::{Game, combat::CombatIntent},
    workbench::{Forecaster, advice::fit, standing::story_floors, veteran},
};

/// Answers are chosen on fewer fights than they are then judged on.
const FIGHTS_TO_FIT: u64 = 60;
const FIGHTS_TO_JUDGE: u64 = 300;

/// One class against one boss. Chances are in percent.
#[derive(Clone, Debug, Serialize)]
pub struct BossTrial {
    /// As files write it.
    pub dungeon: String,
    /// The dungeon's place among them all, counted from 1.
    pub place: usize,
    /// As files write it.
    pub boss: String,
    /// As files write it.
    pub class: String,
    /// The chance of winning with the class's own tactics, on the better of its paths.
    pub default: f64,
    /// The same, with the answers below.
    pub fitted: f64,
    /// The mean length of a fight with them.
    pub rounds: f64,
    /// The path on which they did best, if the class has one by then.
    pub path: Option<String>,
    /// Those of `answers.ron` that were taken.
    pub answers: Vec<String>,
}

/// Tries a [`veteran`] of each class in the last room of each dungeon that ends with a boss.
pub fn try_bosses(
    content: &Content,
    dungeons: &[Id<Dungeon>],
    classes: &[Id<Class>],
) -> Vec<BossTrial> {
    let pairs = itertools::iproduct!(dungeons.iter().copied(), classes.iter().copied());
    let pairs = Vec::from_iter(pairs).into_par_iter();
    pairs.filter_map(|(dungeon, class)| try_boss(content, dungeon, class)).collect()
}

/// The boss in the last room of a dungeon's last floor.
pub(super) fn boss_of(catalog: &Catalog, dungeon: Id<Dungeon>) -> Option<Id<Monster>> {
    catalog[dungeon].floors.last()?.last_room.iter().copied().find(|&foe| catalog[foe].boss)
}

/// Trials are dear, so a short survey leaves out the bosses that none of its careers came to.
pub(super) fn try_those_reached(
    content: &Content,
    judge: &Catalog,
    lives: &[Life],
) -> Vec<BossTrial> {
    let firsts = judge.pacing.iter().filter_map(|(_, goal)| match goal.measure {
        Measure::Boss { from, .. } => Some(usize::from(from)),
        _ => None,
    });
    let Some(first) = firsts.min() else { return Vec::new() };
    let cleared = lives.iter().map(|life| life.floors.len()).max().unwrap_or(0);
    let reached = story_floors(content).take(cleared + 1);
    let ends = reached.filter(|&(id, depth)| depth + 1 == content[id].depths());
    let dungeons = Vec::from_iter(ends.map(|(id, _)| id).filter(|id| id.index() + 1 >= first));
    let classes = lives.iter().filter_map(|life| content.find(&life.entrant.class)).unique();
    try_bosses(content, &dungeons, &Vec::from_iter(classes))
}

fn try_boss(content: &Content, dungeon: Id<Dungeon>, class: Id<Class>) -> Option<BossTrial> {
    let depth = content[dungeon].floors.len() as u16 - 1;
    let boss = boss_of(content, dungeon)?;
    let hero = veteran(content, class, content.grade_at(dungeon, depth));
    let paths =
        content.paths.iter().filter(|(_, it)| it.class == class && it.level <= hero.career.level);
    let mut paths: Vec<_> = paths.map(|(id, _)| Some(id)).collect();
    paths.resize(paths.len().max(1), None);
    let trials = paths.into_iter().map(|path| {
        let mut game = Game::restore(content, hero.clone());
        path.map(|path| game.apply(CombatIntent::FollowPath(path)));
        let fitted = fit(&game, (dungeon, depth), FIGHTS_TO_FIT);
        let [plain, answered] = [Vec::new(), fitted.sets].map(|sets| {
            let mut hero = game.hero().snapshot();
            hero.orders.sets = sets;
            Forecaster::of_last_room(content, hero, dungeon, depth, FIGHTS_TO_JUDGE).finish()
        });
        BossTrial {
            dungeon: content.key(dungeon).to_owned(),
            place: dungeon.index() + 1,
            boss: content.key(boss).to_owned(),
            class: content.key(class).to_owned(),
            default: 100.0 * plain.cleared(),
            fitted: 100.0 * answered.cleared(),
            rounds: answered.tally.rounds as f64 / answered.tally.fights.max(1) as f64,
            path: path.map(|path| content.key(path).to_owned()),
            answers: fitted.answers.iter().map(|&id| content.key(id).to_owned()).collect(),
        }
    });
    trials.reduce(|first, second| {
        let default = first.default.max(second.default);
        BossTrial { default, ..if second.fitted > first.fitted { second } else { first } }
    })
}
