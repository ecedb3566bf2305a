//! Chooses what each chart shows.

use indexmap::{IndexMap, IndexSet};

use super::{
    Life, SuccessRate, Survey,
    career::{DelveSample, Sample},
    chart::{Chart, Series},
    days,
    numbers::{brief, median},
    tasks,
};
use crate::{
    content::{Measure, Reward, Unit},
    rules::HOUR,
};

/// For each habit and style, a chart with a line for each class: its median over the seeds.
fn over_time(
    survey: &Survey,
    title: &str,
    points: impl Fn(&Life) -> Vec<(f64, f64)>,
) -> Vec<Chart> {
    let styles: IndexSet<_> = survey.lives.iter().map(|it| it.entrant.manner()).collect();
    let chart = |style: &String| {
        let mut classes = IndexMap::<_, Vec<_>>::new();
        for life in survey.lives.iter().filter(|life| life.entrant.manner() == *style) {
            classes.entry(&life.entrant.class).or_default().extend(points(life));
        }
        let line = |(class, mut points): (&String, Vec<(f64, f64)>)| {
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            let middle =
                |alike: &[(f64, f64)]| Some((alike[0].0, median(alike.iter().map(|it| it.1))?));
            let points = points.chunk_by(|a, b| a.0 == b.0).filter_map(middle).collect();
            Series { name: class.clone(), points, ..Series::default() }
        };
        Chart {
            title: if styles.len() > 1 { format!("{title}: {style}") } else { title.to_owned() },
            x_name: "day",
            series: classes.into_iter().map(line).collect(),
            ..Chart::default()
        }
    };
    styles.iter().map(chart).collect()
}

fn band(survey: &Survey, measure: Measure) -> Option<(Option<f64>, Option<f64>)> {
    let verdict = survey.pacing.iter().find(|verdict| verdict.measure == measure)?;
    Some((verdict.least, verdict.most))
}

pub(super) fn growth(survey: &Survey) -> Vec<Chart> {
    let plot = |title, logarithmic, band, value: fn(&Sample) -> f64| {
        let points = |life: &Life| life.samples.iter().map(|it| (it.day, value(it))).collect();
        let charts = over_time(survey, title, points).into_iter();
        charts.map(|chart| Chart { logarithmic, band, ..chart }).collect::<Vec<_>>()
    };
    let practised = band(survey, Measure::Practised);
    let charts = [
        plot("Level", false, None, |it| it.level.into()),
        plot("Floors of the story cleared", false, None, |it| it.floors_cleared as f64),
        plot("Ranks in all skills", false, None, |it| it.skill_ranks.into()),
        plot("Highest stat", true, None, |it| it.stats().fold(0.0, f64::max)),
        plot("Lowest stat", true, None, |it| it.stats().fold(f64::MAX, f64::min)),
        plot("Ranks in spell lists", false, None, |it| it.list_ranks.into()),
        plot(
            "Ranks from practice in the ten highest skills, %",
            false,
            practised,
            Sample::practised,
        ),
        plot("Gold earned", true, None, |it| it.gold_earned as f64),
        plot("Gold in hand", true, None, |it| it.gold as f64),
        plot("DP earned", false, None, |it| it.dp_earned.into()),
        plot("DP unspent as a visit begins", false, None, |it| it.dp_unspent.into()),
    ];
    charts.into_iter().flatten().collect()
}

pub(super) fn recovery(survey: &Survey) -> Vec<Chart> {
    let plot = |title, measure, value: fn(&DelveSample) -> f64| {
        let points = |life: &Life| {
            let casts = life.delves.iter().any(|delve| delve.casting > 0.0);
            life.delves.iter().filter(|_| casts).map(|it| (it.day, value(it))).collect()
        };
        let charts = over_time(survey, title, points).into_iter();
        charts.map(|chart| Chart { band: band(survey, measure), ..chart }).collect::<Vec<_>>()
    };
    let charts = [
        plot("Delving time spent recovering, %", Measure::Recovering, |it| it.recovering),
        plot("Rounds in which a spell is cast, %", Measure::Casting, |it| it.casting),
    ];
    charts.into_iter().flatten().collect()
}

pub(super) fn waits(survey: &Survey) -> Vec<Chart> {
    let since = |life: &Life, time| {
        let before = &life.novelties[..life.novelties.partition_point(|&at| at <= time)];
        time - before.last().unwrap_or(&0)
    };
    let longest_each_day = |life: &Life| {
        let hours = Vec::from_iter((1..=life.entrant.span / HOUR).map(|hour| hour * HOUR));
        let longest = |day: &[_]| {
            let wait = day.iter().map(|&time| since(life, time)).max()?;
            Some((days(*day.last()?), Unit::Hours.count(wait)))
        };
        hours.chunks(24).filter_map(longest).collect()
    };
    let count_each_day = |life: &Life| {
        let count = |day: f64| life.novelties.iter().filter(|&&at| days(at).ceil() == day).count();
        let played = (1..=days(life.entrant.span) as u32).map(f64::from);
        played.map(|day| (day, count(day) as f64)).collect()
    };
    let counts = over_time(survey, "Moments with something new, each day", count_each_day);
    let counts = counts.into_iter().map(|chart| Chart { logarithmic: true, ..chart });
    let waits = over_time(survey, "Longest wait of each day, hours", longest_each_day);
    waits.into_iter().chain(counts).collect()
}

pub(super) fn wages(survey: &Survey) -> Vec<Chart> {
    let chart = |(title, reward): (&str, _)| {
        let mut all = Series { name: "a task".to_owned(), ..Series::default() };
        for (wage, ratio) in survey.wages.iter().filter_map(|it| Some((it, it.ratio(reward)?))) {
            // A loss is drawn as nothing, so that it does not squash the rest.
            all.points.push((wage.grade.into(), ratio.max(0.0)));
            all.labels.push(format!("{}: {}×", wage.task, brief(ratio)));
        }
        let best = tasks::best_at_each_grade(&survey.wages, reward);
        let points = best.map(|(wage, ratio)| (wage.grade.into(), ratio)).collect();
        Chart {
            title: title.to_owned(),
            x_name: "grade",
            band: band(survey, Measure::BestTask(reward)),
            series: vec![Series { name: "the best".to_owned(), points, ..Series::default() }, all],
            ..Chart::default()
        }
    };
    let charts = [
        ("Gold an hour, over the median", Reward::Gold),
        ("XP an hour, over the median", Reward::Xp),
    ];
    charts.map(chart).into()
}

pub(super) fn spells(survey: &Survey) -> Vec<Chart> {
    let chart = |(title, roles): (&str, [&str; 3])| {
        let dots = |(role, nudge): (&str, f64)| {
            let trials = || survey.spells.iter().filter(|trial| trial.role == role);
            Series {
                name: role.to_owned(),
                points: trials().map(|it| (f64::from(it.number) + nudge, it.gain)).collect(),
                labels: trials().map(|it| format!("{}: {}×", it.name, brief(it.gain))).collect(),
            }
        };
        Chart {
            title: format!("{title}: wins an hour, over striking alone"),
            x_name: "spell number",
            series: roles.into_iter().zip([-0.22, 0.0, 0.22]).map(dots).collect(),
            ..Chart::default()
        }
    };
    let charts =
        [("At foes", ["bolt", "ball", "hinder"]), ("On the caster", ["ward", "heal", "summon"])];
    charts.map(chart).into()
}

pub(super) fn success(survey: &Survey) -> Vec<Chart> {
    let line = |name: &str, rate: fn(&SuccessRate) -> Option<f64>| Series {
        name: name.to_owned(),
        points: survey.success.iter().filter_map(|it| Some((it.grade.into(), rate(it)?))).collect(),
        ..Series::default()
    };
    let chart = |title: &str, series| Chart {
        title: title.to_owned(),
        x_name: "grade",
        series,
        ..Chart::default()
    };
    let tasks = vec![
        line("all tasks, for a hero at grade", |it| it.tasks_at_grade),
        line("as planned, with Daring", |it| it.tasks_planned),
    ];
    vec![
        chart("Tasks that succeed, %", tasks),
        chart("Delves cleared, %", vec![line("as planned", |it| it.delves_planned)]),
    ]
}
