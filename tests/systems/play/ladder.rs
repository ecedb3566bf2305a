//! There is enough to do in the city, and each grade leads to the next.

use std::collections::BTreeSet;

use super::prepared::*;

/// A skill's tasks, but for those behind a talent: the ladder must stand without them.
fn rungs(skill: Id<Skill>) -> impl Iterator<Item = (Id<Task>, &'static Task)> {
    let gate = |need: &Requirement| matches!(need, Requirement::Talent(_));
    CONTENT
        .tasks
        .iter()
        .filter(move |(_, task)| task.skill == skill && !task.needs.iter().any(gate))
}

fn grades_of(skill: Id<Skill>) -> BTreeSet<Grade> {
    rungs(skill).flat_map(|(_, task)| task.grades.iter().copied()).collect()
}

fn easiest(skill: Id<Skill>, grade: Grade) -> Job {
    let offered = rungs(skill).filter(|(_, task)| task.grades.contains(&grade));
    let (task, _) = offered.min_by_key(|(_, task)| task.difficulty).expect("there is a task");
    Job { grade, ..job_of(task) }
}

#[test]
fn there_are_250_tasks_and_200_items() {
    assert!(CONTENT.tasks.ids().len() >= 250);
    assert!(CONTENT.items.ids().len() >= 200);
}

#[test]
fn the_designs_examples_are_at_their_tiers() {
    use Difficulty::*;
    let examples = [
        ("cellar_door", "lockpicking", Routine),
        ("fresh_trail", "tracking", Easy),
        ("brew_healing_potion", "alchemy", Light),
        ("sober_merchant", "pickpocketing", Medium),
        ("pick_a_guard", "pickpocketing", Hard),
        ("city_wall", "climbing", Hard),
        ("defuse_trap", "trap_sense", VeryHard),
        ("fence_rare_goods", "black_market", VeryHard),
        ("noble_vault", "lockpicking", ExtremelyHard),
        ("storm_cliff", "climbing", SheerFolly),
        ("mangars_lieutenant", "pickpocketing", Absurd),
    ];
    for (key, rolled, tier) in examples {
        let task = &CONTENT[id::<Task>(key)];
        assert_eq!((task.skill, task.difficulty), (skill(rolled), tier), "{key}");
    }
}

#[test]
fn every_trade_runs_from_a_novice_to_the_billions_with_no_gap_over_100() {
    let trades = ["gathering", "craft", "subterfuge"].map(id::<Category>);
    let is_trade = |id, it: &Skill| trades.contains(&it.category) || id == skill("black_market");
    for (id, skill) in CONTENT.skills.iter().filter(|&(id, skill)| is_trade(id, skill)) {
        let (grades, key) = (Vec::from_iter(grades_of(id)), CONTENT.key(id));
        assert_eq!(CONTENT[grades[0]].opens_at, 0, "{key}");
        assert!(CONTENT[grades[grades.len() - 1]].stat >= 1_000_000_000, "{key}");
        for pair in grades.windows(2) {
            let [lower, upper] = [0, 1].map(|at| CONTENT.challenge(pair[at], skill.stats.len()));
            assert!(upper - lower <= 100, "{key} after grade {}", pair[0]);
        }
    }
}

#[test]
fn in_every_skill_a_hero_of_the_grade_before_can_succeed_at_the_next() {
    let newcomer = a("rogue").travelled().gold(RICH);
    for skill in CONTENT.skills.ids() {
        for next in grades_of(skill).into_iter().filter(|&next| next > grade(0)) {
            let (job, before) = (easiest(skill, next), grade(usize::from(u8::from(next)) - 1));
            let mut game = newcomer.clone().at_grade(before).supplied(job, 200).frozen();
            game.ask(Start(Activity::Task(job)));
            let succeeded = (0..200).any(|_| game.next_attempt().maneuver.outcome.succeeded());
            assert!(succeeded, "{} at grade {next}", CONTENT.key(skill));
        }
    }
}

#[test]
fn work_at_each_grade_brings_the_ranks_and_stats_of_the_next() {
    let climbing = skill("climbing");
    let offered = grades_of(climbing);
    for (&own, next) in offered.iter().zip(offered.iter().skip(1).map(|&next| &CONTENT[next])) {
        let mut game = a("rogue").at_grade(own).travelled().game();
        game.ask(Start(Activity::Task(easiest(climbing, own))));
        // The highest grades take days, so an hour is played and its pace is carried forward.
        game.advance_by(HOUR);
        let (hero, start) = (game.hero(), &CONTENT[own]);
        let xp_between = |ranks: u16| -> u64 {
            CONTENT.rules.practice.xp_for_rank[start.ranks.into()..ranks.into()].iter().sum()
        };
        let earned =
            xp_between(hero.skills.ranks(climbing)) + hero.skills.study(climbing).xp.0 / 100;
        let grown = hero.stats.values[Stat::Strength] - start.stat;
        let hours =
            (xp_between(next.ranks) / earned).max(((next.stat - start.stat) / grown) as u64);
        assert!(hours < 30 * 24, "grade {own} takes {hours} hours");
    }
}
