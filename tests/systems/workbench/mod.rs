//! The designer's commands.

mod autoplayer;
mod balance;
mod habits;
mod modding;
mod sql;

use std::path::Path;

use serde_json::Value;
use skara_brae::content::Files;
use tempfile::TempDir;

use crate::keeping::{commands::success, hamlet::write_files};

/// A folder with some content in `mod`.
fn desk(files: &Files) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("mod"), files);
    folder
}

#[track_caller]
fn json(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&success(folder, &format!("{line} --json"))).unwrap()
}

/// The same files, with one passage changed.
#[track_caller]
fn changed(mut files: Files, name: &str, old: &str, new: &str) -> Files {
    let text = str::from_utf8(&files[name]).unwrap();
    assert!(text.contains(old), "{name} has no {old}");
    files.insert(name.into(), text.replacen(old, new, 1).into());
    files
}
