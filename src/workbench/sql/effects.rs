//! A spell's workings as JSON, with a name for every number.

use heck::ToSnakeCase;
use serde::Serialize;
use serde_json::{Value, json};

use crate::content::{Aspect, Catalog, Effect, Spell};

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
    let mut fields = match effect {
        Effect::Damage(element, power)
        | Effect::Drain(element, power)
        | Effect::Wound(element, power)
        | Effect::Thorns(element, power)
        | Effect::Brand(element, power) => json!({"element": element.to_string(), "power": power}),
        Effect::Heal(power) | Effect::Regenerate(power) | Effect::Ward(power) => {
            json!({"power": power})
        }
        Effect::Restore(percent) | Effect::Revive(percent) => json!({"percent": percent}),
        Effect::Cure(condition) | Effect::Inflict(condition) => {
            json!({"condition": split(condition).0})
        }
        Effect::Create(item, count) => json!({"item": item, "count": count}),
        Effect::Skip(count) | Effect::Forewarn(count) => json!({"count": count}),
        Effect::Modify(aspect, amount) => {
            let (name, of) = split(aspect);
            let of = if let Aspect::Protection(element) = aspect {
                json!(element.to_string())
            } else {
                of
            };
            json!({"aspect": name, "of": of, "amount": amount})
        }
        Effect::Summon(monster) => json!({"monster": monster}),
        Effect::Weather(weather) => json!({"weather": weather}),
        Effect::Grant(status, stacks) | Effect::Afflict(status, stacks) => {
            json!({"status": status, "stacks": stacks})
        }
        Effect::Lift(status) => json!({"status": status}),
        Effect::Staunch | Effect::Dispel | Effect::Interrupt | Effect::Escape => json!({}),
    };
    fields["kind"] = split(effect).0.into();
    fields
}
