//! The `unpack` command.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::json;

use super::Answer;
use crate::content::embedded_files;

/// The game does not read it back, but a modder picks icons from it.
const ICON_NAMES: &str = "fonts/icons.txt";

pub(super) fn unpack(folder: &Path) -> Result<Answer> {
    let (mut written, mut kept) = (Vec::new(), Vec::new());
    let wanted = |path: &Path| {
        path.extension().is_some_and(|it| it == "ron") || path == Path::new(ICON_NAMES)
    };
    for file in embedded_files().into_iter().filter(|file| wanted(file.path())) {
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
