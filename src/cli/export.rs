//! The `export-sql` command.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::Answer;
use crate::{
    content::Content,
    save::{Save, read_file},
    workbench::sql,
};

pub(super) fn export_sql(content: &Content, path: Option<&Path>) -> Result<Answer> {
    let mut game = None;
    if let Some(path) = path {
        let save = Save::read(content, &path.to_string_lossy(), &read_file(path)?)?;
        for missing in save.shelf.missing() {
            eprintln!("note: the content has no {missing}; it is left out");
        }
        game = Some((save.play(content), save.id));
    }
    let hero = game.as_ref().map(|(game, id)| (game.hero(), *id));
    let text = sql::export(content, hero.as_ref().map(|(hero, id)| (hero, *id)))?;
    Ok(Answer { json: json!({"sql": text}), text })
}
