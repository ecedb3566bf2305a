//! The balance report, on the hamlet with faults planted in it.

use std::{collections::HashMap, fs, path::Path};

use serde_json::Value;
use skara_brae::{
    content::Files,
    rules::{DAY, HOUR, Millis},
    workbench::{
        Habit, Style,
        balance::{Entrant, Survey},
    },
};

use super::{changed, desk, json};
use crate::{
    keeping::{
        commands::{failure, success},
        hamlet::*,
    },
    support::CONTENT,
};

const SHORT_RUN: &str = "balance --assets mod --out report --days 1 --seeds 1";

fn aiming_at(targets: &str) -> Files {
    let mut files = FILES.clone();
    files.insert("pacing.ron".into(), format!("[{targets}]").into());
    files
}

fn rows(folder: &Path, name: &str) -> Vec<HashMap<String, String>> {
    let mut reader = csv::Reader::from_path(folder.join("report").join(name)).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

fn survey(files: &Files, class: &str, span: Millis) -> Survey {
    let content = content_of(files);
    let entrant = Entrant {
        class: class.into(),
        style: Style::Balanced,
        habit: Habit::Attentive,
        seed: 1,
        span,
    };
    Survey::take("mod", &content, &content, &[entrant], &|_| {})
}

#[test]
fn a_target_holds_fails_or_is_unknown_by_what_the_careers_show() {
    let desk = desk(&aiming_at(
        r#"(id: "met", name: "Met", measure: Reached(FirstRoll, Minutes), most: 5),
        (id: "late", name: "Late", measure: Reached(FirstRoll, Seconds), most: 0.5),
        (id: "early", name: "Early", measure: Reached(FirstRoll, Hours), least: 2),
        (id: "never", name: "Never", measure: Reached(BillionStat, Hours), most: 24),
        (id: "too_soon_to_tell", name: "Soon", measure: Reached(BillionStat, Hours), most: 25),
        (id: "unplayed", name: "Unplayed", measure: Practised, least: 0, styles: ["thief"]),
        (id: "one_class", name: "One", measure: Casting, least: 10, classes: ["witch"]),
        (id: "every_class", name: "Every", measure: Practised, most: 0),
        (id: "spread", name: "Spread", measure: Spread(FirstRoll), most: 1000),
        (id: "unfinished", name: "Part", measure: LongestWait(to: (2, Days), unit: Days), most: 2),"#,
    ));
    let answer = json(desk.path(), SHORT_RUN);
    let pacing = answer["contents"][0]["pacing"].as_array().unwrap();
    let statuses: Vec<_> = pacing.iter().map(|it| it["status"].as_str().unwrap()).collect();
    assert_eq!(
        statuses.join(" "),
        "holds fails fails fails unknown unknown unknown fails holds unknown"
    );
    // Mangar still stands, so the witch's casting is measured and not yet judged.
    assert_eq!(pacing[6]["readings"].as_array().unwrap().len(), 1);
    assert!(pacing[6]["median"].as_f64().unwrap() > 10.0);
    assert_eq!(pacing[3]["readings"][0]["value"], Value::Null);
    let value =
        |target: usize, at: usize| pacing[target]["readings"][at]["value"].as_f64().unwrap();
    let (brute, witch) = (value(1, 0), value(1, 1));
    assert_eq!(value(8, 0), brute.max(witch) / brute.min(witch));

    let page = fs::read_to_string(desk.path().join("report/index.html")).unwrap();
    let (goal, _) = page.split_once("<h2>Pacing").unwrap();
    assert!(goal.contains("Late: ") && goal.contains("Never: ") && !goal.contains("Met: "));
}

#[test]
fn a_target_is_read_from_careers_of_its_own_habit() {
    let desk = desk(&aiming_at(
        r#"(id: "usual", name: "Usual", measure: Reached(FirstRoll, Minutes), most: 5),
        (id: "casual", name: "Casual", measure: Reached(FirstRoll, Minutes), most: 5, habit: Casual),"#,
    ));
    let read = |flags: &str| {
        let answer = json(desk.path(), &format!("{SHORT_RUN} --classes brute {flags}"));
        [0, 1].map(|row| answer["contents"][0]["pacing"][row]["readings"][0]["of"].clone())
    };
    assert_eq!(read(""), ["balanced brute, seed 1".into(), Value::Null]);
    assert_eq!(read("--habits casual"), [Value::Null, "casual balanced brute, seed 1".into()]);
}

#[test]
fn floors_classes_and_bosses_are_read_as_the_other_commands_find_them() {
    let desk = desk(&aiming_at(
        r#"(id: "floors", name: "A", measure: FloorsBy((1, Days)), most: 40),
        (id: "gear", name: "B", measure: SharedGear((1, Days)), most: 50),
        (id: "skills", name: "C", measure: SharedSkills((1, Days)), most: 6),
        (id: "boss", name: "D", measure: Boss(from: 2, fitted: false), most: 30),
        (id: "wait", name: "E", measure: FloorWait(Hours), most: 3),
        (id: "none_loses", name: "F", measure: LosingPlan(below: 0), most: 50),
        (id: "all_lose", name: "G", measure: LosingPlan(below: 101), most: 50),"#,
    ));
    let answer = json(desk.path(), SHORT_RUN);
    let value =
        |row: usize| answer["contents"][0]["pacing"][row]["readings"][0]["value"].as_f64().unwrap();
    let [brute, witch] = ["brute", "witch"]
        .map(|class| json(desk.path(), &format!("simulate --assets mod --class {class} --for 1d")));
    let list = |hero: &Value, key: &str| hero[key].as_array().unwrap().clone();
    let shared =
        |key| list(&brute, key).iter().filter(|id| list(&witch, key).contains(id)).count() as f64;
    let fewest = list(&brute, "worn").len().min(list(&witch, "worn").len()) as f64;
    assert_eq!((value(0), &brute["floors_cleared"]), (100.0, &brute["story_floors"]));
    assert_eq!([value(1), value(2)], [100.0 * shared("worn") / fewest, shared("top_skills")]);
    let trials = json(desk.path(), "bosses --assets mod --dungeons burrow --classes brute");
    assert_eq!(value(3), trials[0]["default"]);
    // The story's two floors fall in the first hour, and the finale never does.
    assert!((23.0..24.0).contains(&value(4)));
    assert_eq!([value(5), value(6).round()], [0.0, 100.0]);
}

#[test]
fn the_careers_are_those_that_simulate_plays() {
    let desk = desk(&FILES);
    let line = "balance --assets mod --out report --days 1 --seeds 2 --first-seed 7";
    success(desk.path(), &format!("{line} --classes brute --styles delver"));
    let mut ends = rows(desk.path(), "careers.csv");
    ends.retain(|row| row["day"] == "1.0");
    assert_eq!(ends.len(), 2);
    for (seed, end) in (7..).zip(ends) {
        let line =
            format!("simulate --assets mod --class brute --style delver --for 1d --seed {seed}");
        let played = json(desk.path(), &line);
        for key in ["level", "gold", "practice_ranks", "development_ranks"] {
            assert_eq!(end[key], played[key].to_string(), "{key} on seed {seed}");
        }
    }
}

#[test]
fn a_second_folder_is_shown_beside_the_first_and_held_to_its_targets() {
    let desk = desk(&aiming_at(r#"(id: "pay", name: "Pay", measure: BestTask(Gold), most: 20)"#));
    let rich = changed(FILES.clone(), "tasks.ron", "gold: 100", "gold: 30000");
    write_files(&desk.path().join("rich"), &rich);
    let text = success(desk.path(), &format!("{SHORT_RUN} --classes brute --compare rich"));
    assert!(
        text.contains("mod: 0 missed, 1 met") && text.contains("rich: 1 missed, 0 met"),
        "{text}"
    );
    let mut tasks = rows(desk.path(), "outliers.csv");
    tasks.retain(|row| row["kind"] == "task");
    let found: Vec<_> =
        tasks.iter().map(|row| [&row["content"], &row["id"], &row["dominates"]]).collect();
    assert_eq!(found, [["rich", "busk", "true"]]);
    let page = fs::read_to_string(desk.path().join("report/index.html")).unwrap();
    assert_eq!(page.matches("<figcaption>Level<").count(), 2);
}

#[test]
fn the_page_escapes_its_text_and_needs_no_other_file() {
    let files = aiming_at(r#"(id: "odd", name: "<script>&", measure: Practised, most: 0)"#);
    let files = changed(files, "lists/hexes.ron", "\"Sting\"", r#""<img src=\"x\">, too""#);
    let desk = desk(&files);
    success(desk.path(), &format!("{SHORT_RUN} --classes witch"));
    let page = fs::read_to_string(desk.path().join("report/index.html")).unwrap();
    assert!(page.contains("&lt;script&gt;&amp;") && page.contains("&lt;img src=&quot;x&quot;&gt;"));
    for unwanted in ["<script", "<img", "<link", "url(", "http", "NaN"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
    assert_eq!(rows(desk.path(), "spells.csv")[0]["name"], "<img src=\"x\">, too");
}

#[test]
fn a_slower_copy_of_a_task_and_a_feeble_spell_are_never_worth_using() {
    let dawdle = r#"(id: "dawdle", name: "Dawdle", icon: "hood", district: "yard", text: "Slow.",
        skill: "whistling", difficulty: Routine, grades: [0], seconds: 200, gold: 1,
        consequences: "plain", triumph: "Oh.", fumble: "Ow."), (id: "busk""#;
    let mut files = changed(FILES.clone(), "tasks.ron", "(id: \"busk\"", dawdle);
    files = changed(
        files,
        "lists/hexes.ron",
        "Damage(Burn, 100), Wound(Poison, 20)",
        "Damage(Burn, 1)",
    );
    // Tasks teach by their length, so the copy must also be failed more often.
    files = changed(files, "tasks.ron", "difficulty: Routine", "difficulty: Absurd");
    let sound = changed(FILES.clone(), "lists/hexes.ron", "Damage(Burn, 100)", "Damage(Burn, 200)");
    let worthless = |files: &Files| -> Vec<String> {
        let outliers = survey(files, "brute", HOUR).outliers.into_iter();
        outliers.filter(|outlier| !outlier.dominates).map(|outlier| outlier.id).collect()
    };
    let (before, after) = (worthless(&sound), worthless(&files));
    for planted in ["dawdle", "sting"].map(String::from) {
        assert!(!before.contains(&planted) && after.contains(&planted), "{before:?}, {after:?}");
    }
}

#[test]
fn a_world_that_runs_out_of_novelty_shows_a_long_wait_and_empty_visits() {
    let mut files = aiming_at(
        r#"(id: "visits", name: "Visits", most: 0,
            measure: EmptyVisits(from: (1, Hours), every: (8, Hours), to: (2, Days)))"#,
    );
    let caps = text(&files, "categories.ron").split("rank_cap: ").enumerate();
    let capped = caps.map(|(place, part)| match place {
        0 => part.to_owned(),
        _ => format!("rank_cap: 1{}", part.trim_start_matches(|it: char| it.is_ascii_digit())),
    });
    files.insert("categories.ron".into(), capped.collect::<String>().into());
    files = changed(files, "dungeons.ron", "endless: true, ", "");
    let survey = survey(&files, "brute", 2 * DAY);
    let longest = &survey.waits[0];
    assert!(!longest.ended && longest.hours > 24.0, "{longest:?}");
    assert!((longest.from_day + longest.hours / 24.0 - 2.0).abs() < 1e-9);
    let visits_in_the_wait =
        [1.0, 9.0, 17.0, 25.0, 33.0].iter().filter(|&&at| at >= longest.from_day * 24.0);
    assert_eq!(survey.pacing[0].median, Some(visits_in_the_wait.count() as f64));
}

#[test]
fn the_shipped_targets_name_only_styles_that_exist() {
    let named: Vec<_> = CONTENT.pacing.iter().flat_map(|(_, goal)| &goal.styles).collect();
    assert!(!named.is_empty() && named.iter().all(|style| style.parse::<Style>().is_ok()));
}

#[test]
fn a_bad_request_is_refused_before_anything_is_written() {
    let desk = desk(&FILES);
    for (name, target) in [
        ("unbounded", r#"(id: "a", name: "A", measure: Practised)"#),
        ("crossed", r#"(id: "a", name: "A", measure: Practised, least: 9, most: 1)"#),
        ("styled", r#"(id: "a", name: "A", measure: Practised, most: 1, styles: ["idle"])"#),
    ] {
        write_files(&desk.path().join(name), &aiming_at(target));
    }
    for (flags, cause) in [
        ("--classes wizard", "choose from warrior"),
        ("--styles idle", "choose from balanced"),
        ("--habits idle", "choose from attentive"),
        ("--days 0", "--days"),
        ("--seeds 0", "--seeds"),
        ("--compare nowhere", "nowhere"),
        ("--classes mage --compare mod", "mod: there is no class"),
        ("--assets unbounded", "`least`, `most` or both"),
        ("--assets crossed", "`least` the lower"),
        ("--assets styled", "pacing.ron: a: there is no style"),
    ] {
        let said = failure(desk.path(), &format!("balance --out report {flags}"));
        assert!(said.contains(cause), "{flags}: {said}");
    }
    assert!(!desk.path().join("report").exists());
    assert!(failure(desk.path(), "balance --out mod/rules.ron").contains("mod/rules.ron"));
}
