//! The `forecast` and `bosses` commands.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use super::{Answer, choose};
use crate::{
    content::{Content, Entry, Id, Table},
    save::{Save, read_file},
    workbench::{FORECAST_FIGHTS, Forecaster, balance::try_bosses},
};

#[derive(Args)]
pub(super) struct Forecast {
    save: PathBuf,
    #[arg(long, value_name = "ID")]
    dungeon: String,
    /// Counted from 1
    #[arg(long, value_name = "N")]
    floor: u16,
    /// Only the last room, with the hero rested before each try
    #[arg(long)]
    last_room: bool,
}

#[derive(Args)]
pub(super) struct Bosses {
    /// Left out, all
    #[arg(long, value_delimiter = ',', value_name = "IDS")]
    dungeons: Vec<String>,
    /// Left out, all
    #[arg(long, value_delimiter = ',', value_name = "IDS")]
    classes: Vec<String>,
}

pub(super) fn forecast(content: &Content, request: Forecast) -> Result<Answer> {
    let dungeon = choose(content, &content.dungeons, &request.dungeon)?;
    let (name, floors) = (&content[dungeon].name, content[dungeon].depths());
    ensure!(
        (1..=floors).contains(&request.floor),
        "{name} has floors 1 to {floors}, and no floor {}",
        request.floor
    );
    let save = Save::read(content, &request.save.to_string_lossy(), &read_file(&request.save)?)?;
    let begin = if request.last_room { Forecaster::of_last_room } else { Forecaster::new };
    let forecast = begin(content, save.hero, dungeon, request.floor - 1, FORECAST_FIGHTS).finish();
    ensure!(forecast.delves() > 0, "no delve of that floor came to an end");
    let (cleared, fled, fallen) = (forecast.cleared(), forecast.fled(), forecast.lost());
    let text = format!(
        "{name}, floor {}, over {} delves: {:.1}% cleared, {:.1}% fled, {:.1}% fallen",
        request.floor,
        forecast.delves(),
        cleared * 100.0,
        fled * 100.0,
        fallen * 100.0
    );
    let json =
        json!({"cleared": cleared, "fled": fled, "fallen": fallen, "delves": forecast.delves()});
    Ok(Answer { text, json })
}

pub(super) fn bosses(content: &Content, request: Bosses) -> Result<Answer> {
    let dungeons = chosen(content, &content.dungeons, &request.dungeons)?;
    let trials =
        try_bosses(content, &dungeons, &chosen(content, &content.classes, &request.classes)?);
    let mut text =
        format!("{:<18} {:<10} default fitted rounds  path and answers\n", "boss", "class");
    for trial in &trials {
        let how: Vec<_> = trial.path.iter().chain(&trial.answers).map(String::as_str).collect();
        text += &format!(
            "{:<18} {:<10} {:>6.0}% {:>5.0}% {:>6.0}  {}\n",
            trial.boss,
            trial.class,
            trial.default,
            trial.fitted,
            trial.rounds,
            how.join(", ")
        );
    }
    Ok(Answer { text, json: json!(trials) })
}

fn chosen<T: Entry>(content: &Content, table: &Table<T>, keys: &[String]) -> Result<Vec<Id<T>>> {
    match keys {
        [] => Ok(table.ids().collect()),
        _ => keys.iter().map(|key| choose(content, table, key)).collect(),
    }
}
