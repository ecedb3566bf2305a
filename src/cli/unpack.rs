//! The `unpack` command.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use include_dir::{Dir, File};
use serde_json::json;

use super::Answer;
use crate::content::BUILT_IN;

/// The game does not read it back, but a modder picks icons from it.
const ICON_NAMES: &str = "fonts/icons.txt";

pub(super) fn unpack(folder: &Path) -> Result<Answer> {
    let (mut written, mut kept) = (Vec::new(), Vec::new());
    for file in files_in(&BUILT_IN) {
        let path = folder.join(file.path());
        let new = create(&path, file.contents()).with_context(|| path.display().to_string())?;
        if new { &mut written } else { &mut kept }.push(file.path());
    }
    let mut text = format!("Files written to {}: {}.", folder.display(), written.len());
    if !kept.is_empty() {
        text += &format!(" Already there, and left as they are: {}.", kept.len());
    }
    Ok(Answer { text, json: json!({"written": written, "kept": kept}) })
}

fn files_in<'a>(folder: &'a Dir) -> Vec<&'a File<'a>> {
    let wanted = |file: &&File| {
        file.path().extension().is_some_and(|it| it == "ron")
            || file.path() == Path::new(ICON_NAMES)
    };
    folder.files().filter(wanted).chain(folder.dirs().flat_map(files_in)).collect()
}

/// False if something of that name is already there.
fn create(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = match fs::File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        created => created?,
    };
    // Half a file would be kept by the next try, as if it were the modder's own.
    file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)))?;
    Ok(true)
}
