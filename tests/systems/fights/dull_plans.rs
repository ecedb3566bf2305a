//! Plans that need no thought, left to run by heroes of released careers and by heroes at grade.

use skara_brae::{
    save::Save,
    workbench::{Forecaster, veteran},
};

use crate::{keeping::hamlet::in_repository, play::prepared::*};

const FIGHTS: u64 = 150;

fn xp_an_hour(hero: &Snapshot, activity: Activity) -> f64 {
    let mut game = Prepared(hero.clone()).frozen();
    game.ask(PlanEdit::Clear);
    game.ask(Start(activity));
    game.advance_by(HOUR);
    game.hero().tally.xp as f64 / 100.0
}

/// The XP an hour of the best among the floors at or just under a grade.
fn best_floor(hero: &Snapshot, grade: Grade) -> f64 {
    let floors = CONTENT
        .dungeons
        .iter()
        .flat_map(|(id, it)| (0..it.floors.len() as u16).map(move |depth| (id, depth)));
    let suited = floors.filter(|&(id, depth)| CONTENT.grade_at(id, depth) <= grade).rev().take(6);
    let xp = |(id, depth)| {
        Forecaster::new(&CONTENT, hero.clone(), id, depth, FIGHTS).finish().xp_an_hour()
    };
    suited.map(xp).fold(0.0, f64::max)
}

#[test]
fn the_hardest_task_at_absurd_pays_under_half_of_the_best_setting() {
    for name in ["rogue-mid-heist", "mage-mid-fight", "cleric-mid-research"] {
        let bytes =
            std::fs::read(in_repository(&format!("tests/fixtures/format-1/{name}.ron"))).unwrap();
        let game = Save::read(&CONTENT, name, &bytes).unwrap().play(&CONTENT);
        let hero = game.hero();
        let (mut best, mut best_failing) = (0.0, 0.0);
        for (task, entry) in CONTENT.tasks.iter() {
            let open = entry
                .grades
                .iter()
                .filter(|&&grade| hero.requirements.is_open(task, grade).is_ok());
            let tiers = Difficulty::VARIANTS.iter().filter(|&&tier| tier >= entry.difficulty);
            for (&grade, &difficulty) in itertools::iproduct!(open, tiers) {
                let job = Job { task, grade, difficulty };
                let xp = hero.estimates().estimate(job).xp;
                best = xp.max(best);
                if hero.checks.odds(job.check(&CONTENT)).success() < 0.15 {
                    best_failing = xp.max(best_failing);
                }
            }
        }
        assert!(
            best_failing > 0.0 && best_failing < best / 2.0,
            "{name}: {best_failing} of {best}"
        );
    }
}

#[test]
fn losing_to_a_boss_all_night_pays_under_half_of_a_floor_that_is_won() {
    let (dungeon, own) = (id("castle"), grade(11));
    for class in CLASSES {
        let hero = veteran(&CONTENT, id(class), own);
        let losing = Forecaster::new(&CONTENT, hero.clone(), dungeon, 2, FIGHTS).finish();
        let best = best_floor(&hero, own);
        assert!(losing.cleared() < 0.3, "{class} is meant to lose here");
        assert!(losing.xp_an_hour() < best / 2.0, "{class}: {} of {best}", losing.xp_an_hour());
    }
}

#[test]
fn healing_or_guarding_through_a_fight_that_never_ends_pays_next_to_nothing() {
    let (own, floor) = (grade(9), Activity::Delve(id("barrow"), 0));
    let hero = veteran(&CONTENT, id("cleric"), own);
    let best = best_floor(&hero, own);
    let guard = Tactic::new(When::Always, Move::Do(id("guard")));
    let heal = Tactic::new(When::Always, Move::Best(Role::Heal));
    for lines in [vec![guard.clone()], vec![heal, guard]] {
        let earned = xp_an_hour(&Prepared(hero.clone()).fighting_by(&lines).0, floor);
        assert!(earned < best / 10.0, "{earned} of {best}");
    }
}
