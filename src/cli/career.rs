//! The `simulate` and `advance` commands.

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use anyhow::{Result, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use serde_json::json;
use strum::VariantArray;

use super::{
    Answer, choose,
    output::{Destination, OutSave},
};
use crate::{
    content::{Content, Deed},
    rules::{DAY, HOUR, Millis},
    save::{Save, read_file, state_hash, wall_clock},
    sim::{character::Identity, saved::SavedRecord},
    workbench::{Autoplayer, Habit, Milestone, Style, milestone, standing},
};

const LONGEST_RUN: Millis = 3650 * DAY;

#[derive(Args)]
pub(super) struct Simulate {
    #[arg(long)]
    class: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Real time, such as 90m or 7d
    #[arg(long = "for", value_name = "DURATION", value_parser = duration)]
    span: Millis,
    /// balanced, delver, artisan or thief
    #[arg(long, default_value_t)]
    style: Style,
    /// attentive, casual or absent
    #[arg(long, default_value_t, value_parser = habit)]
    habit: Habit,
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    out: OutSave,
}

#[derive(Args)]
pub(super) struct Advance {
    save: PathBuf,
    /// Real time, such as 90m or 30d
    #[arg(long = "for", value_name = "DURATION", value_parser = duration)]
    span: Millis,
    /// Advance in steps of this length. The result is the same
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    slice: Option<Millis>,
    #[command(flatten)]
    out: OutSave,
}

pub(super) fn duration(typed: &str) -> Result<Millis, String> {
    // The parser knows more units, and would take 90M for months.
    let unit = typed.trim().trim_start_matches(|letter: char| letter.is_ascii_digit());
    let parsed = humantime::parse_duration(typed.trim())
        .ok()
        .filter(|_| ["ms", "s", "m", "h", "d"].contains(&unit.trim()))
        .ok_or("give a whole number with ms, s, m, h or d")?;
    let within = parsed <= Duration::from_millis(LONGEST_RUN);
    within
        .then_some(parsed.as_millis() as Millis)
        .ok_or_else(|| format!("the limit is {}d", LONGEST_RUN / DAY))
}

pub(super) fn habit(typed: &str) -> Result<Habit, String> {
    typed.trim().parse().map_err(|_| {
        format!("there is no habit \"{typed}\"; choose from {}", Habit::VARIANTS.iter().join(", "))
    })
}

/// Drawn only on a terminal.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .expect("it is well formed");
    ProgressBar::new(length).with_style(style)
}

pub(super) fn simulate(content: &Content, request: Simulate) -> Result<Answer> {
    let class = choose(content, &content.classes, &request.class)?;
    let name = request.name.unwrap_or_else(|| content.rules.names[0].to_string());
    if let Some(fault) = Identity::fault_in(&name) {
        bail!(fault);
    }
    let live = |span: Millis| {
        let mut player = Autoplayer::new(content, &name, class, request.seed, request.style)
            .with_habit(request.habit);
        let bar = progress_bar(span);
        while player.game.now() < span {
            player.play_part(span.min(player.game.now() + DAY / 4), span);
            bar.set_position(player.game.now());
        }
        bar.finish_and_clear();
        (player.game.hero().snapshot(), player.milestones)
    };
    let start = Save::new(live(0).0, wall_clock());
    let out = Destination::new(content, request.out, (&start, request.span), |span| live(span).0)?;
    let (hero, milestones) = live(request.span);
    let save = Save::new(hero, wall_clock());
    out.write(&save)?;
    Ok(conclude(content, &save, &SavedRecord::default(), &milestones))
}

pub(super) fn advance(content: &Content, request: Advance) -> Result<Answer> {
    let slice = request.slice.unwrap_or(HOUR);
    if slice == 0 {
        bail!("--slice must be longer than 0");
    }
    let mut save =
        Save::read(content, &request.save.to_string_lossy(), &read_file(&request.save)?)?;
    for missing in save.shelf.missing() {
        eprintln!("note: the content has no {missing}; it stays in the save");
    }
    let before = save.hero.record.clone();
    let out = Destination::new(content, request.out, (&save, request.span), |span| {
        let mut game = save.play(content);
        game.advance_by(span);
        game.hero().snapshot()
    })?;
    let mut game = save.play(content);
    let (start, bar, mut milestones) = (game.now(), progress_bar(request.span), BTreeMap::new());
    let already: Vec<_> = milestone::reached(&game.hero()).collect();
    let mut watched = start;
    while game.now() - start < request.span {
        game.advance_by(slice.min(request.span - (game.now() - start)));
        if game.now() - watched >= HOUR || game.now() - start == request.span {
            watched = game.now();
            bar.set_position(watched - start);
            for milestone in
                milestone::reached(&game.hero()).filter(|reached| !already.contains(reached))
            {
                milestones.entry(milestone).or_insert(watched);
            }
        }
    }
    bar.finish_and_clear();
    // The span has been credited, so that the game does not credit it again.
    save.saved_at = save.saved_at.saturating_add(request.span).min(wall_clock().max(save.saved_at));
    save.update(&game);
    out.write(&save)?;
    Ok(conclude(content, &save, &before, &milestones))
}

fn conclude(
    content: &Content,
    save: &Save,
    before: &SavedRecord,
    milestones: &BTreeMap<Milestone, Millis>,
) -> Answer {
    let hero = &save.hero;
    let (practice, bought) = hero.top_ten_ranks();
    let [actions, attacks] =
        [Deed::Actions, Deed::Attacks].map(|deed| hero.record.count(deed) - before.count(deed));
    let hours: BTreeMap<_, _> = milestones
        .iter()
        .map(|(milestone, &time)| (milestone.to_string(), time as f64 / HOUR as f64))
        .collect();
    let (hash, level) = (state_hash(content, hero), hero.career.level);
    let mut text = format!(
        "{}, {} {level}, with {} gold\n{actions} actions and {attacks} attacks\nThe ten highest skills: {practice} ranks practised, {bought} bought\n",
        hero.identity.name, content[hero.identity.class].name, hero.pack.gold,
    );
    let cleared = standing::floors_cleared(content, |dungeon| hero.record.cleared(dungeon));
    let floors = standing::story_floors(content).count();
    text += &format!("{cleared} of the story's {floors} floors cleared\n");
    text.extend(milestones.iter().map(|(milestone, &time)| {
        format!("{milestone} after {:.2} h\n", time as f64 / HOUR as f64)
    }));
    text += &format!("State hash {hash}");
    let worn = Vec::from_iter(standing::worn(hero).into_iter().map(|item| content.key(item)));
    let skills = Vec::from_iter(standing::top_skills(hero).into_iter().map(|it| content.key(it)));
    let casts = hero.record.casts.iter().map(|(&spell, count)| (content.key(spell), count));
    let json = json!({
        "state_hash": hash, "level": level, "actions": actions, "attacks": attacks, "gold": hero.pack.gold,
        "practice_ranks": practice, "development_ranks": bought, "milestones": hours,
        "xp": standing::xp(content, hero), "gold_earned": hero.record.count(Deed::GoldEarned),
        "floors_cleared": cleared, "story_floors": floors, "worn": worn, "top_skills": skills,
        "casts": BTreeMap::from_iter(casts),
    });
    Answer { text, json }
}
