//! What one action teaches: XP, ranks and stats.

use super::prepared::*;

/// It trains one skill, uses nothing, and is indoors.
const NAILS: &str = "draw_nails";

/// The hundredths of XP from one try that went the wanted way.
fn xp_from(hero: Prepared, job: Job, wanted: Outcome) -> u64 {
    let mut game = hero.frozen();
    game.ask(Start(Activity::Task(job)));
    loop {
        game.clear_ledger();
        if game.next_attempt().maneuver.outcome == wanted {
            return game.hero().tally.xp;
        }
    }
}

fn full_xp(job: Job) -> u64 {
    let standard = Millis::from(CONTENT.rules.practice.standard_seconds.get()) * SECOND;
    u64::from(CONTENT[job.grade].xp) * 100 * CONTENT[job.task].length() / standard
}

#[test]
fn a_success_earns_the_grades_xp_and_a_failure_half() {
    let job = job(NAILS);
    assert_eq!(xp_from(a("monk"), job, Outcome::CompleteSuccess), full_xp(job));
    assert!(
        xp_from(a("monk"), job, Outcome::Failure).abs_diff(full_xp(job) / 2) <= full_xp(job) / 100
    );
}

#[test]
fn xp_tapers_with_the_skills_own_ranks_and_not_with_stats() {
    let (job, rules) = (job(NAILS), &CONTENT.rules.practice);
    let xp = |ranks| {
        xp_from(a("monk").ranks(skill("blacksmithing"), ranks), job, Outcome::CompleteSuccess)
    };
    assert_eq!(xp(4), percent(full_xp(job), 100 - 4 * rules.taper_a_rank));
    assert_eq!(xp(49), percent(full_xp(job), rules.taper_floor));
    assert_eq!(
        xp_from(a("monk").stats(1_000_000_000), job, Outcome::CompleteSuccess),
        full_xp(job)
    );
}

#[test]
fn thirty_points_of_daring_double_xp_and_gold_but_not_stats() {
    let plain = job(NAILS);
    let dared = Job { difficulty: Difficulty::VeryHard, ..plain };
    let master = a("monk").stats(1_000_000_000_000);
    let [plain, dared] = [plain, dared].map(|job| {
        let mut game = master.clone().game();
        let modifier = game.try_once(job).maneuver.modifier;
        let xp = game.hero().tally.xp;
        game.plan(Activity::Task(job), Until::Times(1));
        let gold = game.hero().estimates().estimate(job).gold;
        (modifier, xp, gold, format!("{:?}", game.hero().stats))
    });
    assert_eq!((dared.0, dared.1), (plain.0 - 30, plain.1 * 2));
    assert!((dared.2 / plain.2 - 2.0).abs() < 0.01);
    assert_eq!(dared.3, plain.3);
}

#[test]
fn a_task_cannot_be_made_easier_or_taken_at_a_grade_that_it_lacks() {
    let easier = Job { difficulty: Difficulty::Routine, ..job(NAILS) };
    let higher = Job { grade: grade(20), ..job(NAILS) };
    for job in [easier, higher] {
        let refusal = a("monk").at_grade(grade(20)).game().apply(Start(Activity::Task(job)));
        assert_eq!(refusal, Err(Refusal::Unavailable));
    }
}

#[test]
fn xp_past_a_rank_carries_towards_the_next() {
    let smithing = skill("blacksmithing");
    let mut game = a("monk").game();
    game.plan(task(NAILS), Until::Rank(2));
    game.play_out();
    let hero = game.hero();
    let spent: u64 = CONTENT.rules.practice.xp_for_rank[..2].iter().sum();
    assert_eq!(hero.skills.study(smithing).ranks, Ranks { practice: 2, bought: 0 });
    assert_eq!(hero.skills.study(smithing).xp.0, hero.tally.xp - 100 * spent);
}

#[test]
fn a_task_trains_its_side_skills_more_slowly() {
    let mut game = a("monk").game();
    game.try_once(job("mind_the_pots"));
    let [main, side] = ["cooking", "stamina"].map(|key| game.hero().skills.study(skill(key)).xp.0);
    assert_eq!(side, percent(main, CONTENT.rules.practice.side_skill_share));
}

#[test]
fn work_raises_the_linked_stats_and_no_others() {
    let mut game = a("monk").stats(10).game();
    game.ask(Start(task(NAILS)));
    game.advance_by(HOUR);
    let hero = game.hero();
    for (stat, value) in hero.stats.values {
        let linked = matches!(stat, Stat::Strength | Stat::Intelligence);
        assert_eq!(value > 10, linked, "{stat}");
        assert_eq!(hero.skills.stat_bonus(stat), CONTENT.rules.stat_curve.bonus(value));
    }
}

#[test]
fn a_higher_grade_raises_stats_by_more() {
    let gain = |step| {
        let mut game = a("monk").at_grade(grade(20)).game();
        let before = game.hero().stats.values[Stat::Strength];
        game.try_once(Job { grade: grade(step), ..job("sweep_roofs") });
        game.hero().stats.values[Stat::Strength] - before
    };
    assert!(gain(4) < gain(12) && gain(12) < gain(16));
}

#[test]
fn stats_rise_by_the_grade_of_the_work_however_low_the_heros_are() {
    let gain = |best: usize, step| {
        let sure = lasting(Effect::Modify(Aspect::Category(id("athletic")), 2000), 0);
        let hero = a("monk").at_grade(grade(20)).stats(10).under(sure);
        let mut game =
            hero.with(|hero| hero.stats.values[Stat::Charisma] = CONTENT[grade(best)].stat).game();
        game.try_once(Job { grade: grade(step), ..job("sweep_roofs") });
        game.hero().stats.values[Stat::Strength] - 10
    };
    assert_eq!(gain(2, 16), gain(20, 16));
    assert!(gain(2, 12) < gain(2, 16));
}

#[test]
fn a_stat_saturates() {
    let mut game = a("monk").stats(i64::MAX - 1).game();
    game.ask(Start(task(NAILS)));
    game.advance_by(HOUR);
    assert_eq!(game.hero().stats.values[Stat::Strength], i64::MAX);
    assert_eq!(game.hero().skills.stat_bonus(Stat::Strength), 596);
}

#[test]
fn a_bolt_trains_its_list_its_realm_and_directed_spells() {
    let trained = |game: &Game| {
        let hero = game.hero();
        let subjects: [Subject; 4] = [
            list("fire_law").into(),
            skill("essence_lists").into(),
            skill("directed_spells").into(),
            list("ice_law").into(),
        ];
        subjects.map(|subject| hero.skills.study(subject).xp.0 > 0)
    };
    let mut drilled = a("mage").game();
    drilled.ask(Start(Activity::Drill(id("spark"))));
    drilled.next_attempt();
    assert_eq!(trained(&drilled), [true, true, true, false]);

    let mut fought = a("mage").facing(&[foe("cellar_rat")]);
    fought.thaw();
    fought.ask(CombatIntent::Order(Some(Move::Cast(id("spark")))));
    fought.round();
    assert_eq!(trained(&fought), [false; 4], "nothing is learned until a foe is beaten");
    let hits = fought.hits(FOE);
    fought.fighter_mut::<Hits>(FOE).lose((hits - 1).into());
    fought.ask(CombatIntent::SetTactics(vec![Tactic::new(When::Always, Move::Cast(id("spark")))]));
    fought.play_until(|hero| hero.fight().is_none());
    assert_eq!(trained(&fought), [true, true, true, false]);
}
