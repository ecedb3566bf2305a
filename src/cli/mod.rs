//! The command line.

mod balance;
mod career;
mod export;
mod forecast;
mod listing;
mod odds;
mod output;
mod unpack;

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand};
use serde_json::{Value, json};

use crate::content::{self, Catalog, Content, ContentSource, Entry, Id, Table};

/// An idle RPG of skills, spell lists and visible dice. With no command, it plays.
#[derive(Parser)]
#[command(name = "skara-brae", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON value
    #[arg(long, global = true)]
    json: bool,
    /// Use the content in this folder instead of the built-in content
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Keep saves in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Validate the content
    Check,
    /// List the content of one kind
    List { kind: listing::Kind },
    /// Work out a bonus or exact odds
    #[command(subcommand)]
    Odds(odds::Question),
    /// Let the autoplayer live a career
    Simulate(career::Simulate),
    /// Follow a save's plan, as time away does, leaving the save as it is
    Advance(career::Advance),
    /// Forecast a floor for a saved hero, as the screen does
    Forecast(forecast::Forecast),
    /// Try each class against each boss at its grade, with default tactics and with fitted ones
    Bosses(forecast::Bosses),
    /// Play many careers, and write a report on the pacing
    Balance(balance::Balance),
    /// Print the spell lists, and a hero if one is given, as SQL for PostgreSQL
    ExportSql { save: Option<PathBuf> },
    /// Write out the built-in content, to be changed and played with --assets
    Unpack { dir: PathBuf },
}

/// A result in both of its forms.
struct Answer {
    text: String,
    json: Value,
}

/// Runs the command that the arguments name, or with none opens the window.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    let source = cli.assets.map_or(ContentSource::BuiltIn, ContentSource::Folder);
    let Some(command) = cli.command else { return play(source, cli.data_dir) };
    // Unpacking mends a folder that lacks a file, so it must not depend on that folder.
    let source =
        if matches!(command, Command::Unpack { .. }) { ContentSource::BuiltIn } else { source };
    let content = content::load(source.clone())?;
    let answer = match command {
        Command::Check => check(&content),
        Command::List { kind } => listing::list(&content, kind),
        Command::Odds(question) => odds::answer(&content, question),
        Command::Simulate(request) => career::simulate(&content, request)?,
        Command::Advance(request) => career::advance(&content, request)?,
        Command::Forecast(request) => forecast::forecast(&content, request)?,
        Command::Bosses(request) => forecast::bosses(&content, request)?,
        Command::Balance(request) => balance::balance(&content, &source, request)?,
        Command::ExportSql { save } => export::export_sql(&content, save.as_deref())?,
        Command::Unpack { dir } => unpack::unpack(&dir)?,
    };
    let output = if cli.json { answer.json.to_string() } else { answer.text };
    match writeln!(std::io::stdout(), "{}", output.trim_end()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

#[cfg(feature = "window")]
fn play(source: ContentSource, data_dir: Option<PathBuf>) -> Result<()> {
    if cfg!(all(unix, not(target_os = "macos")))
        && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty())
    {
        bail!(
            "there is no display to open a window on (DISPLAY is not set). The commands need none: see --help"
        );
    }
    let folder = data_dir.or_else(|| Some(dirs::data_dir()?.join("skara-brae")));
    let folder = folder.context("there is no data folder for saves; name one with --data-dir")?;
    if crate::ui::run(source, crate::save::SaveSlots::new(crate::save::Folder(folder))).is_error() {
        bail!("the window closed on an error");
    }
    Ok(())
}

#[cfg(not(feature = "window"))]
fn play(_: ContentSource, _: Option<PathBuf>) -> Result<()> {
    bail!("this build has no window. The commands need none: see --help")
}

fn check(content: &Content) -> Answer {
    let counts = [
        ("skills", content.skills.ids().len()),
        ("lists", content.lists.ids().len()),
        ("spells", content.spells.ids().len()),
        ("tasks", content.tasks.ids().len()),
        ("items", content.items.ids().len()),
        ("monsters", content.monsters.ids().len()),
        ("dungeons", content.dungeons.ids().len()),
    ];
    let text = counts.map(|(kind, count)| format!("{count} {kind}")).join(", ");
    let json = counts.into_iter().map(|(kind, count)| (kind.to_owned(), json!(count))).collect();
    Answer { text: format!("The content is sound: {text}."), json: Value::Object(json) }
}

/// Finds an id that the user typed, or lists the choices.
fn choose<T: Entry>(catalog: &Catalog, table: &Table<T>, key: &str) -> Result<Id<T>> {
    catalog.find(key.trim()).or_else(|| catalog.find(&key.trim().to_lowercase())).with_context(
        || {
            let keys: Vec<_> = table.ids().map(|id| catalog.key(id)).collect();
            format!("there is no {} \"{key}\"; choose from {}", T::KIND, keys.join(", "))
        },
    )
}
