//! The `export-sql` command.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::Answer;
use crate::{
    content::Content,
    save::{Save, read_file},
    sim::Game,
    workbench::sql,
};

pub(super) fn export_sql(content: &Content, path: Option<&Path>) -> Result<Answer> {
    let mut game = None;
    if let Some(path) = path {
        let save = Save::read(content, &path.to_string_lossy(), &read_file(path)?)?;
        for missing in save.shelf.missing() {
            eprintln!("note: the content has no {missing}; it is left out");
        }
        game = Some(Game::restore(content, save.hero));
    }
    let text = sql::export(content, game.as_mut().map(Game::hero).as_ref())?;
    Ok(Answer { json: json!({"sql": text}), text })
}
