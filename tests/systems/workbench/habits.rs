//! The three habits, and the commands that report on a career, on the hamlet with an ogre in it.

use serde_json::Value;
use skara_brae::{
    content::{Deed, Files, Skill, built_in_files},
    rules::{DAY, HOUR, MINUTE, Millis},
    sim::plan::{Activity, MOST_STEPS},
    workbench::{Autoplayer, Habit, Style},
};

use super::{changed, desk, json};
use crate::{
    keeping::{commands::failure, hamlet::*},
    support::hash,
};

/// The ogre's swing kills anyone, and a trip breaks it.
fn with_ogre() -> Files {
    let mut files = changed(FILES.clone(), "dungeons.ron", r#"["hag", "hag"]"#, r#"["ogre"]"#);
    let short_heats = "heats: [((1, Hours), 2), ((1, Hours), 1)], //";
    let playbook = changed(built_in_files(), "autoplayer.ron", "heats: ", short_heats);
    let playbook = changed(playbook, "autoplayer.ron", r#"["subterfuge"]"#, "[]");
    files.insert("autoplayer.ron".into(), playbook["autoplayer.ron"].clone());
    for (name, entries) in [
        (
            "monsters/ogre.ron",
            r#"(id: "ogre", name: "Ogre", icon: "hood", colour: (1, 2, 3), kin: Folk, grade: 0,
                text: "Slow.", boss: true, hits: 1500, blow: (Crush, 10),
                tactics: [(Always, Do("swing"))])"#,
        ),
        (
            "abilities.ron",
            r#"(id: "swing", name: "Swing", icon: "hood", text: "Wide.", scope: AllFoes,
                effects: [Damage(Crush, 30000)], wind_up: Breaks(100), rests: 3),
            (id: "trip", name: "Trip", icon: "hood", text: "Low.", scope: Foe,
                effects: [Interrupt], common: true)"#,
        ),
        (
            "answers.ron",
            r#"(id: "trip_it", name: "Trip it", text: "It is top-heavy.", against: ["ogre"],
                lines: [(Foe(WindingUp), Do("trip"))])"#,
        ),
    ] {
        files.insert(name.into(), format!("[{entries}]").into());
    }
    files
}

fn career(files: &Files, habit: Habit, span: Millis) -> Autoplayer {
    let content = content_of(files);
    let brute = content.find("brute").unwrap();
    let mut player = Autoplayer::new(&content, "Isolde", brute, 1, Style::Delver).with_habit(habit);
    player.play_to(span);
    player
}

fn has_beaten_the_ogre(player: &Autoplayer) -> bool {
    let hero = player.game.hero();
    hero.requirements.floors_cleared.of(hero.catalog.find("burrow").unwrap()) == 2
}

#[test]
fn every_habit_plays_the_same_first_hour() {
    let [attentive, casual, absent] = [Habit::Attentive, Habit::Casual, Habit::Absent]
        .map(|habit| hash(&career(&with_ogre(), habit, HOUR).game));
    assert_eq!([&casual, &absent], [&attentive; 2]);
}

#[test]
fn attentive_and_casual_players_beat_a_boss_by_its_answer_and_not_without() {
    let mut unanswered = with_ogre();
    unanswered.remove("answers.ron");
    for habit in [Habit::Attentive, Habit::Casual] {
        assert!(has_beaten_the_ogre(&career(&with_ogre(), habit, 9 * HOUR)), "{habit}");
        assert!(!has_beaten_the_ogre(&career(&unanswered, habit, 9 * HOUR)), "{habit}");
    }
}

#[test]
fn a_casual_player_comes_back_after_a_day_and_an_absent_one_never_does() {
    let replans = |habit, by: Millis| {
        let mut player = career(&with_ogre(), habit, 2 * HOUR);
        let before = player.game.hero().plan.next_id;
        player.play_to(by);
        player.game.hero().plan.next_id != before
    };
    assert!(replans(Habit::Attentive, 10 * HOUR));
    assert!(!replans(Habit::Casual, DAY) && replans(Habit::Casual, DAY + 2 * HOUR));
    assert!(!replans(Habit::Absent, DAY + 2 * HOUR));
}

#[test]
fn an_absent_player_leaves_a_loop_that_reaches_the_end_of_the_story() {
    let player = career(&with_ogre(), Habit::Absent, 2 * HOUR);
    let hero = player.game.hero();
    let den = Activity::Delve(hero.catalog.find("burrow").unwrap(), 1);
    assert!(hero.plan.looped && hero.plan.steps.len() <= MOST_STEPS);
    assert!(hero.plan.steps.iter().any(|step| step.activity == den));
}

#[test]
fn a_hireling_is_taken_on_only_if_they_earn_their_wage() {
    let hires = |power: u16| {
        let mut files = with_ogre();
        let entry = format!(
            r#"[(id: "giant", name: "Giant", icon: "hood", colour: (1, 2, 3), kin: Folk, grade: 0,
                text: "Large.", hits: 500, blow: (Crush, {power}), class: "brute", hire: (wage: 30))]"#
        );
        files.insert("monsters/giant.ron".into(), entry.into());
        files.remove("answers.ron");
        let (_, ranks) = text(&files, "rules.ron").split_once("company: ").unwrap();
        let (_, ranks) = ranks.split_once("ranks: ").unwrap();
        let ranks = format!("ranks: {}", &ranks[..=ranks.find(')').unwrap()]);
        let files = changed(files, "rules.ron", &ranks, "ranks: (0, 50, 50)");
        career(&files, Habit::Attentive, HOUR + MINUTE).game.hero().company.0.len()
    };
    assert_eq!([hires(30_000), hires(1)], [1, 0]);
}

#[test]
fn a_path_is_followed_and_its_lines_outlast_a_visit() {
    let mut files = with_ogre();
    let path = r#"[(id: "low_road", name: "Low road", icon: "hood", text: "Low.", class: "brute",
        level: 1, abilities: ["trip"], tactics: [(Foe(WindingUp), Do("trip"))])]"#;
    files.insert("paths.ron".into(), path.into());
    let player = career(&files, Habit::Attentive, 10 * MINUTE);
    let hero = player.game.hero();
    assert!(hero.tactics.contains(&hero.catalog[hero.bearing.path.unwrap()].tactics[0]));
}

#[test]
fn simulate_and_advance_report_the_whole_career() {
    let desk = desk(&FILES);
    let line = "simulate --assets mod --class witch --habit casual --for 2h --out a.ron";
    let lived = json(desk.path(), line);
    let mut player =
        Autoplayer::new(&HAMLET, &HAMLET.rules.names[0], id("witch"), 1, Style::Balanced)
            .with_habit(Habit::Casual);
    player.play_to(2 * HOUR);
    let hero = player.game.hero();
    assert_eq!(lived["xp"], hero.tally.xp / 100);
    assert_eq!(lived["gold_earned"], hero.deeds.count(Deed::GoldEarned));
    let casts = |of: &Value| -> u64 {
        of["casts"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum()
    };
    assert!(lived["casts"]["sting"].as_u64().unwrap() > 0);
    assert_eq!(casts(&lived), hero.deeds.count(Deed::Casts));
    assert_eq!((&lived["floors_cleared"], &lived["story_floors"]), (&2.into(), &2.into()));
    let worn = hero.equipment.worn.values().map(|good| HAMLET.key(good.item));
    assert_eq!(lived["worn"], Value::from_iter(worn));
    let skills = lived["top_skills"].as_array().unwrap().iter();
    let ranks = skills.map(|key| hero.skills.ranks(id::<Skill>(key.as_str().unwrap())));
    let (practised, bought) = hero.snapshot().top_ten_ranks();
    assert_eq!(ranks.map(u32::from).sum::<u32>(), practised + bought);

    let [same, later] = ["0s", "1h"]
        .map(|span| json(desk.path(), &format!("advance a.ron --assets mod --for {span}")));
    for key in ["xp", "gold_earned", "floors_cleared", "worn", "top_skills", "casts"] {
        assert_eq!(same[key], lived[key], "{key}");
    }
    assert!(casts(&later) > casts(&lived) && later["xp"].as_u64() > lived["xp"].as_u64());
    let said = failure(desk.path(), "simulate --class mage --for 1s --habit keen");
    assert!(said.contains("choose from attentive, casual, absent"), "{said}");
}

#[test]
fn forecast_gives_shares_that_add_up_and_refuses_a_floor_that_is_not_there() {
    let desk = desk(&with_ogre());
    json(desk.path(), "simulate --assets mod --class brute --for 30m --out a.ron");
    let line = "forecast a.ron --assets mod --dungeon burrow --floor";
    let [mouth, den] = [1, 2].map(|floor| {
        let forecast = json(desk.path(), &format!("{line} {floor}"));
        ["cleared", "fled", "fallen"].map(|key| forecast[key].as_f64().unwrap())
    });
    assert!(mouth[0] > 0.9 && den[2] > 0.9, "{mouth:?}, {den:?}");
    assert!([mouth, den].iter().all(|shares| (shares.iter().sum::<f64>() - 1.0).abs() < 1e-9));
    for floor in [0, 3] {
        assert!(failure(desk.path(), &format!("{line} {floor}")).contains("has floors 1 to 2"));
    }
}

#[test]
fn bosses_finds_the_answer_that_turns_a_defeat_into_a_win() {
    let files = changed(with_ogre(), "monsters/ogre.ron", "hits: 1500", "hits: 300");
    let desk = desk(&files);
    let trials = json(desk.path(), "bosses --assets mod --dungeons burrow --classes brute");
    let [trial] = &trials.as_array().unwrap()[..] else { panic!("{trials}") };
    assert_eq!((&trial["boss"], &trial["answers"][0]), (&"ogre".into(), &"trip_it".into()));
    assert!(
        trial["default"].as_f64() < Some(30.0) && trial["fitted"].as_f64() > Some(75.0),
        "{trial}"
    );
    assert!(failure(desk.path(), "bosses --assets mod --dungeons attic").contains("choose from"));
}
