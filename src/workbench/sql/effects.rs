//! A spell's workings as JSON, with a name for every number.

use heck::ToSnakeCase;
use serde::Serialize;
use serde_json::{Value, json};

use crate::content::{Catalog, Effect, Spell};

pub(super) fn of(catalog: &Catalog, spell: &Spell) -> Value {
    let effects = || spell.effects.iter().map(|&it| effect(it)).collect::<Value>();
    json!({
        "key": *spell.id,
        "target": format!("{:?}", spell.target).to_snake_case(),
        "only": spell.only.map(|kin| kin.to_string()),
        "seconds": spell.seconds,
        "effects": catalog.with_ids(effects),
    })
}

/// An enum's variant, and what it holds.
fn split(value: impl Serialize) -> (String, Value) {
    let (name, held) = match json!(value) {
        Value::Object(tagged) => tagged.into_iter().next().unwrap_or_default(),
        name => (name.as_str().unwrap_or_default().to_owned(), Value::Null),
    };
    (name.to_snake_case(), held)
}

fn effect(effect: Effect) -> Value {
    use crate::content::Aspect::Protection;
    use Effect::*;
    let mut fields = match effect {
        Damage(element, power)
        | Drain(element, power)
        | Wound(element, power)
        | Thorns(element, power)
        | Brand(element, power) => json!({"element": element.to_string(), "power": power}),
        Heal(power) | Regenerate(power) | Ward(power) => json!({"power": power}),
        Restore(percent) | Revive(percent) => json!({"percent": percent}),
        Cure(condition) | Inflict(condition) => json!({"condition": split(condition).0}),
        Create(item, count) => json!({"item": item, "count": count}),
        Skip(count) | Forewarn(count) => json!({"count": count}),
        Modify(aspect, amount) => {
            let (name, of) = split(aspect);
            let of = if let Protection(element) = aspect { json!(element.to_string()) } else { of };
            json!({"aspect": name, "of": of, "amount": amount})
        }
        Summon(monster) => json!({"monster": monster}),
        Weather(weather) => json!({"weather": weather}),
        Staunch | Dispel | Escape => json!({}),
    };
    fields["kind"] = split(effect).0.into();
    fields
}
