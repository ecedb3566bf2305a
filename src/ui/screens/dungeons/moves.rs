//! The moves with which the player overrules a round, each with its odds.

use std::cmp::Reverse;

use egui::{Key, Ui};
use strum::VariantArray;

use crate::{
    content::{Effect, Id, Item, Move, Role},
    rules::Resistance,
    sim::{Cast, Good, HERO, Intent},
    ui::{theme::*, widgets::*, *},
};

const KEYS: [Key; 8] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

pub fn is_martial(effects: &[Effect]) -> bool {
    !effects.iter().all(|effect| effect.helps_in_the_city())
}

/// Staves and wands in hand, and what is in the pack to drink or read.
pub fn usable_items(play: &Play) -> Vec<Id<Item>> {
    let mut items: Vec<_> =
        play.equipment.worn.values().chain(play.pack.goods.keys()).map(|good| good.item).collect();
    items.dedup();
    items.retain(|item| {
        is_martial(play.catalog.effects_of(*item))
            && !matches!(
                play.has_ready(*item),
                Err(crate::sim::Refusal::Unavailable | crate::sim::Refusal::NothingWorn(_))
            )
    });
    items
}

/// The weapon, the highest spell for each purpose in turn, and then the items.
fn all_moves(play: &Play) -> Vec<Move> {
    let catalog = play.catalog;
    let mut spells = Vec::new();
    for &role in Role::VARIANTS {
        let mut known: Vec<_> =
            play.known_spells().filter(|&spell| catalog[spell].role() == Some(role)).collect();
        known.sort_by_key(|&spell| Reverse(catalog[spell].number));
        spells.extend(known.into_iter().enumerate());
    }
    spells.sort_by_key(|&(place, _)| place);
    let spells = spells.into_iter().map(|(_, spell)| Move::Cast(spell));
    std::iter::once(Move::Strike)
        .chain(spells)
        .chain(usable_items(play).into_iter().map(Move::Use))
        .collect()
}

pub fn show(ui: &mut Ui, play: &Play) {
    let (moves, every, held) = (all_moves(play), play.place().every_move, play.orders.turn_by_turn);
    let columns = (ui.available_width() / 200.0).max(2.0) as usize;
    let shown = if every { moves.len() } else { KEYS.len().min(2 * columns) };
    grid(ui, columns, moves.iter().take(shown).enumerate(), |ui, (place, &order)| {
        let mut button = button(play, order).selected(play.orders.overrule == Some(order));
        if let Some(&key) = KEYS.get(place) {
            button = button.key(key);
        }
        match play.fight() {
            Some(_) => drop(play.offer(ui, button, Intent::Order(Some(order)))),
            None => drop(button.refused(Some("Between fights".into())).show(ui)),
        }
    });
    ui.horizontal_wrapped(|ui| {
        let pause =
            Button::new("Turn by turn").icon(icon::PAUSE_BUTTON, QUIET).selected(held).key(Key::T);
        play.offer(ui, pause.fitted(), Intent::TurnByTurn(!held));
        if held {
            play.offer(
                ui,
                Button::primary("Follow tactics").key(Key::Space).fitted(),
                Intent::Order(None),
            );
        }
        play.offer(ui, Button::new("Flee").key(Key::F).fitted(), Intent::Order(Some(Move::Flee)));
        if (every || moves.len() > shown)
            && Button::new("All moves").selected(every).fitted().show(ui)
        {
            play.mark(|place| place.every_move = !every);
        }
        if ui.available_size_before_wrap().x > 330.0 {
            ui.label(quiet(if held {
                "The fight waits for your move (keys 1 to 8)."
            } else {
                "Pick a move to overrule your tactics for a round."
            }));
        }
    });
}

fn button(play: &Play, order: Move) -> Button {
    let catalog = play.catalog;
    let hits = |chance| format!("{} to hit", words::chance(chance));
    let odds = |cast: Cast| match &catalog[cast.spell] {
        spell if spell.is_bolt() => play
            .quarry()
            .map(|foe| hits(catalog.odds(play.attack_modifier(cast.aim, foe)).success())),
        spell if spell.is_hostile() => play.quarry().map(|foe| {
            let odds = play.resistance_odds(foe, cast);
            format!(
                "{} full, {} half",
                words::chance(odds[Resistance::Full]),
                words::chance(odds[Resistance::Half])
            )
        }),
        spell => spell.role().map(|role| role.to_string()),
    };
    match order {
        Move::Cast(spell) => {
            let shown = words::of_spell(catalog, spell);
            let detail = std::iter::once(format!("{} PP", play.spell_cost(spell)))
                .chain(odds(play.cast_by(HERO, spell)));
            Button::new(shown.name)
                .icon(shown.icon, shown.colour)
                .detail(words::listed(detail))
                .hint(words::spell(play, spell))
        }
        Move::Use(item) => {
            let left = catalog[item]
                .gear
                .as_ref()
                .map_or(play.pack.count(item), |gear| play.equipment.charges(gear.slot).into());
            let odds = catalog[item].spell().and_then(|spell| odds(play.device_cast(item, spell)));
            let works = catalog[item].spell().map(|_| {
                format!("works {}", words::chance(play.odds(play.device_check(item)).success()))
            });
            let detail =
                std::iter::once(format!("{} left", words::count(left))).chain(works).chain(odds);
            Button::new(&catalog[item].name)
                .icon(catalog[item].icon, GOOD)
                .detail(words::listed(detail))
                .hint(crate::ui::screens::item::summary(play, Good::plain(item)))
        }
        _ => {
            let icon = play
                .worn(crate::content::Slot::Weapon)
                .map_or(icon::FIST, |good| catalog[good.item].icon);
            Button::new("Strike").icon(icon, QUIET).detail(
                play.quarry().map(|foe| hits(play.chance_to_strike(foe))).unwrap_or_default(),
            )
        }
    }
}
