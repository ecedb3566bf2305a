//! The `balance` command.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use indexmap::IndexSet;
use itertools::iproduct;
use serde_json::{Value, json};
use strum::VariantArray;

use super::{
    Answer,
    career::{habit, progress_bar},
    choose,
    listing::columns,
    output::{at_stake, refusal},
};
use crate::{
    content::{self, Content, ContentSource},
    rules::{DAY, Millis},
    save::write_file,
    workbench::{
        Habit, Style,
        balance::{Entrant, Status, Survey, Verdict, page, tables},
    },
};

/// Without `--days`, only the first seed plays on to the latest targets, which keeps the run short.
const FIRST_SEED_DAYS: Millis = 90;
const OTHER_SEED_DAYS: Millis = 35;
/// Nor do the other habits play any seed but the first. Their careers end when Mangar falls.
const OTHER_HABIT_DAYS: Millis = 75;
const PAGE: &str = "index.html";
/// What an earlier report is known by: its page's title, and each table's first column.
const TITLE: &str = "<title>Skara Brae: balance</title>";
const FIRST_COLUMN: &[u8] = b"content,";

#[derive(Args)]
pub(super) struct Balance {
    /// Write index.html and the CSV files to this folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files there that are not from an earlier report
    #[arg(long)]
    force: bool,
    /// How many seeds to play each class and style on
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u64).range(1..=1000))]
    seeds: u64,
    #[arg(long, default_value_t = 1, value_name = "SEED")]
    first_seed: u64,
    /// The length of every career [default: 90 on the first seed, 35 on the others]
    #[arg(long, value_parser = value_parser!(u64).range(1..=3650))]
    days: Option<u64>,
    /// Such as mage,rogue [default: all]
    #[arg(long, value_delimiter = ',')]
    classes: Vec<String>,
    /// Any of balanced, delver, artisan and thief
    #[arg(long, value_delimiter = ',', default_value = "balanced", value_parser = style)]
    styles: Vec<Style>,
    /// Any of attentive, casual and absent [default: attentive with --days, else all]
    #[arg(long, value_delimiter = ',', value_parser = habit)]
    habits: Vec<Habit>,
    /// Play the content in this folder too, and show the two side by side
    #[arg(long, value_name = "DIR")]
    compare: Option<PathBuf>,
}

fn style(typed: &str) -> Result<Style, String> {
    typed.trim().parse().map_err(|_| {
        let styles: Vec<_> = Style::VARIANTS.iter().map(Style::to_string).collect();
        format!("there is no style \"{typed}\"; choose from {}", styles.join(", "))
    })
}

pub(super) fn balance(
    content: &Content,
    source: &ContentSource,
    request: Balance,
) -> Result<Answer> {
    for (id, goal) in content.pacing.iter() {
        for named in &goal.styles {
            let place = || format!("{}: {}", content.pacing.file(id), goal.id);
            style(named).map_err(anyhow::Error::msg).with_context(place)?;
        }
    }
    let label = match source {
        ContentSource::BuiltIn => "built-in".to_owned(),
        ContentSource::Folder(folder) => folder.display().to_string(),
    };
    let mut sides = vec![(label, content.clone(), entrants(content, &request)?)];
    if let Some(folder) = &request.compare {
        let label = folder.display().to_string();
        let other = content::load(ContentSource::Folder(folder.clone())).context(label.clone())?;
        let entrants = entrants(&other, &request).context(label.clone())?;
        sides.push((label, other, entrants));
    }
    // A folder that cannot be made is reported before the long wait.
    fs::create_dir_all(&request.out).with_context(|| request.out.display().to_string())?;
    if !request.force {
        spare_other_files(&request.out)?;
    }

    let bar = progress_bar(sides.iter().map(|(_, side, all)| Survey::work(side, all)).sum());
    let surveys: Vec<_> = sides
        .iter()
        .map(|(label, side, all)| Survey::take(label, side, content, all, &|done| bar.inc(done)))
        .collect();
    bar.finish_and_clear();

    let report = request.out.join(PAGE);
    write_file(&report, page(&surveys).as_bytes())?;
    for (name, bytes) in tables(&surveys)? {
        write_file(&request.out.join(name), &bytes)?;
    }
    let text: String = surveys.iter().map(as_text).collect();
    Ok(Answer {
        text: format!("{text}The report is {}", report.display()),
        json: json!({"report": report.to_string_lossy(), "contents": Value::from_iter(surveys.iter().map(as_json))}),
    })
}

fn spare_other_files(folder: &Path) -> Result<()> {
    let foreign = |path: &Path| Err(refusal(path, "is not from an earlier report"));
    let page = at_stake(&folder.join(PAGE))?;
    if page.as_ref().is_some_and(|page| !String::from_utf8_lossy(page).contains(TITLE)) {
        return foreign(&folder.join(PAGE));
    }
    for path in tables(&[])?.into_iter().map(|(name, _)| folder.join(name)) {
        if at_stake(&path)?.is_some_and(|rows| page.is_none() || !rows.starts_with(FIRST_COLUMN)) {
            return foreign(&path);
        }
    }
    Ok(())
}

/// The longest come first, so that no core is left with one at the end.
fn entrants(content: &Content, request: &Balance) -> Result<Vec<Entrant>> {
    let chosen = request.classes.iter().map(|key| choose(content, &content.classes, key));
    let mut classes = chosen.collect::<Result<IndexSet<_>>>()?;
    if classes.is_empty() {
        classes.extend(content.classes.ids());
    }
    let styles = Style::VARIANTS.iter().filter(|style| request.styles.contains(style));
    let mut entrants = Vec::new();
    for (place, &habit) in iproduct!(0..request.seeds, Habit::VARIANTS) {
        let is_played = match request.habits[..] {
            [] => habit == Habit::Attentive || place == 0 && request.days.is_none(),
            _ => request.habits.contains(&habit),
        };
        let usual = match (habit, place) {
            (Habit::Attentive, 0) => FIRST_SEED_DAYS,
            (Habit::Attentive, _) => OTHER_SEED_DAYS,
            _ => OTHER_HABIT_DAYS,
        };
        let (seed, span) =
            (request.first_seed.wrapping_add(place), request.days.unwrap_or(usual) * DAY);
        for (&style, &class) in iproduct!(styles.clone(), &classes).filter(|_| is_played) {
            let class = content.key(class).to_owned();
            entrants.push(Entrant { class, style, habit, seed, span });
        }
    }
    Ok(entrants)
}

fn as_text(survey: &Survey) -> String {
    let row = |verdict: &Verdict| json!({"status": verdict.status, "what": verdict.name, "target": verdict.target(), "measured": verdict.measured()});
    let table = columns(&Vec::from_iter(survey.pacing.iter().map(row)));
    let faults: String = survey.faults().iter().map(|fault| format!("- {fault}\n")).collect();
    let [missed, met, unknown] =
        [Status::Fails, Status::Holds, Status::Unknown].map(|status| survey.count(status));
    format!(
        "{}: {missed} missed, {met} met, {unknown} not known\n\n{table}\n{faults}\n",
        survey.label
    )
}

fn as_json(survey: &Survey) -> Value {
    json!({
        "content": survey.label, "pacing": survey.pacing, "waits": survey.waits,
        "outliers": survey.outliers, "success": survey.success, "bosses": survey.bosses,
    })
}
