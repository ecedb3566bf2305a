//! The `list` command.

use serde_json::{Value, json};

use super::Answer;
use crate::content::Catalog;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Kind {
    Skills,
    Lists,
    Spells,
    Tasks,
    Monsters,
    Items,
}

pub(super) fn list(catalog: &Catalog, kind: Kind) -> Answer {
    macro_rules! rows {
        ($table:ident, |$entry:ident| $($more:tt)*) => {
            catalog.$table.iter().map(|(_, $entry)| json!({"id": *$entry.id, "name": *$entry.name, $($more)*})).collect()
        };
    }
    let rows: Vec<Value> = match kind {
        Kind::Skills => rows!(skills, |skill| "category": catalog.key(skill.category)),
        Kind::Lists => {
            rows!(lists, |list| "realm": list.realm.to_string().to_lowercase(), "class": list.class.to_string().to_lowercase())
        }
        Kind::Spells => {
            rows!(spells, |spell| "list": catalog.key(spell.list), "number": spell.number, "kind": spell.kind.to_string().to_lowercase())
        }
        Kind::Tasks => {
            rows!(tasks, |task| "skill": catalog.key(task.skill), "district": catalog.key(task.district), "grades": task.grades)
        }
        Kind::Monsters => {
            rows!(monsters, |monster| "kin": monster.kin.to_string(), "grade": monster.grade)
        }
        Kind::Items => rows!(items, |item| "grade": item.grade),
    };
    Answer { text: columns(&rows), json: Value::Array(rows) }
}

/// Objects that share their keys, as an aligned table with a heading.
pub(super) fn columns(rows: &[Value]) -> String {
    let objects = || rows.iter().filter_map(Value::as_object);
    let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut lines: Vec<Vec<String>> =
        objects().take(1).map(|first| first.keys().cloned().collect()).collect();
    lines.extend(objects().map(|row| row.values().map(cell).collect()));
    let width =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..lines.first().map_or(0, Vec::len)).map(width).collect();
    let padded = |line: &Vec<String>| {
        line.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect::<String>()
    };
    lines.iter().map(|line| padded(line).trim_end().to_owned() + "\n").collect()
}
