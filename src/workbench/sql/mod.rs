//! The spell lists and a hero, as a script for PostgreSQL.

mod effects;
mod literal;

use bevy::asset::uuid::Uuid;
use literal::{int, text, varchar, word};

use crate::{
    content::{Catalog, Id, SpellList},
    rules::Stat,
    sim::{Hero, skills::Study},
};

pub use literal::Unfit;

/// Each column's name, and its value as SQL.
type Row = Vec<(&'static str, String)>;

/// One transaction. Loading a later export over an earlier one updates its rows.
pub fn export(catalog: &Catalog, hero: Option<(&Hero, Uuid)>) -> Result<String, Unfit> {
    // A hero's own catalog has their researched list.
    let (catalog, author) = hero.map_or((catalog, Uuid::nil()), |(hero, id)| (hero.catalog, id));
    let mut parts = vec![
        "SET client_encoding = 'UTF8';\nBEGIN;\n".to_owned(),
        include_str!("schema.sql").to_owned(),
        upsert("spell_lists", 1, &lists(catalog, author)?),
        upsert("spells", 1, &spells(catalog, author)?),
    ];
    if let Some((hero, _)) = hero {
        let id = text(&author.to_string())?;
        parts.extend([
            upsert("characters", 1, &[character(hero, &id)?]),
            // An earlier export of this hero may have rows that this one lacks.
            format!("DELETE FROM character_skills WHERE character_id = {id};"),
            format!("DELETE FROM character_spell_lists WHERE character_id = {id};\n"),
            upsert("character_skills", 2, &character_skills(hero, &id)?),
            upsert("character_spell_lists", 2, &character_lists(hero, &id, author)?),
        ]);
    }
    Ok(parts.join("\n") + "\nCOMMIT;\n")
}

/// The first `keys` columns are the table's primary key.
fn upsert(table: &str, keys: usize, rows: &[Row]) -> String {
    let Some(first) = rows.first() else { return String::new() };
    let columns: Vec<_> = first.iter().map(|&(column, _)| column).collect();
    let values = |row: &Row| Vec::from_iter(row.iter().map(|(_, value)| value.as_str())).join(", ");
    let rows: Vec<_> = rows.iter().map(|row| format!("    ({})", values(row))).collect();
    let updates: Vec<_> =
        columns[keys..].iter().map(|it| format!("{it} = EXCLUDED.{it}")).collect();
    format!(
        "INSERT INTO {table} ({}) VALUES\n{}\nON CONFLICT ({}) DO UPDATE SET {};\n",
        columns.join(", "),
        rows.join(",\n"),
        columns[..keys].join(", "),
        updates.join(", "),
    )
}

/// The game calls every researched list by one id. Here each needs its own.
fn list_id(catalog: &Catalog, list: Id<SpellList>, author: Uuid) -> String {
    let key = catalog.key(list);
    if list == catalog.own_list() { format!("{key}_{author}") } else { key.to_owned() }
}

fn lists(catalog: &Catalog, author: Uuid) -> Result<Vec<Row>, Unfit> {
    let rows = catalog.lists.iter().map(|(id, list)| {
        Ok(vec![
            ("id", varchar(&list_id(catalog, id, author), 64)?),
            ("realm", word(list.realm)?),
            ("list_class", word(list.class)?),
            ("name", varchar(&list.name, 64)?),
            ("description", text(&list.text)?),
        ])
    });
    rows.collect()
}

fn spells(catalog: &Catalog, author: Uuid) -> Result<Vec<Row>, Unfit> {
    let rows = catalog.spells.iter().map(|(_, spell)| {
        let list = list_id(catalog, spell.list, author);
        Ok(vec![
            // Named by its place, so that a reordered list still loads over the old one.
            ("id", varchar(&format!("{list}_{}", spell.number), 64)?),
            ("list_id", text(&list)?),
            ("spell_number", spell.number.to_string()),
            ("name", varchar(&spell.name, 64)?),
            ("spell_type", word(spell.kind)?),
            ("pp_cost", int(catalog.rules.power.cost(spell.number, 0))?),
            ("effect_json", text(&effects::of(catalog, spell).to_string())?),
            ("description", text(&spell.text)?),
        ])
    });
    rows.collect()
}

fn character(hero: &Hero, id: &str) -> Result<Row, Unfit> {
    let stat = |stat| hero.stats.values[stat].to_string();
    Ok(vec![
        ("id", id.to_owned()),
        ("name", varchar(&hero.identity.name, 64)?),
        ("class", varchar(&hero.class().id, 64)?),
        ("level", hero.career.level.to_string()),
        ("strength", stat(Stat::Strength)),
        ("agility", stat(Stat::Agility)),
        ("constitution", stat(Stat::Constitution)),
        ("intelligence", stat(Stat::Intelligence)),
        ("wisdom", stat(Stat::Wisdom)),
        ("charisma", stat(Stat::Charisma)),
        ("gold", hero.purse.gold.to_string()),
        ("unspent_dp", int(hero.dp)?),
    ])
}

fn character_skills(hero: &Hero, id: &str) -> Result<Vec<Row>, Unfit> {
    let studies = hero.catalog.skills.iter().map(|(id, skill)| (skill, hero.skills.study(id)));
    let rows = studies.filter(|(_, study)| *study != Study::default()).map(|(skill, study)| {
        Ok(vec![
            ("character_id", id.to_owned()),
            ("skill_name", varchar(&skill.id, 48)?),
            ("category", varchar(hero.catalog.key(skill.category), 32)?),
            ("practice_ranks", study.ranks.practice.to_string()),
            ("development_ranks", study.ranks.bought.to_string()),
            ("experience", (study.xp.0 / 100).to_string()),
        ])
    });
    rows.collect()
}

fn character_lists(hero: &Hero, id: &str, author: Uuid) -> Result<Vec<Row>, Unfit> {
    let begun =
        hero.catalog.lists.ids().filter(|&list| hero.skills.study(list) != Study::default());
    let rows = begun.map(|list| {
        Ok(vec![
            ("character_id", id.to_owned()),
            ("list_id", text(&list_id(hero.catalog, list, author))?),
            ("rank", hero.skills.castable(list).to_string()),
            ("experience", (hero.skills.study(list).xp.0 / 100).to_string()),
        ])
    });
    rows.collect()
}
