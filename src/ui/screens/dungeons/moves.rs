//! The moves with which the player overrules a round, each with its odds.

use std::cmp::Reverse;

use egui::{Key, Ui};
use itertools::Itertools;
use strum::VariantArray;

use super::odds::{of_ability, on_one, prospect, to_hit};
use crate::{
    content::{Ability, Effect, Id, Item, Move, Role, Slot, Spell},
    sim::{
        city::Good,
        combat::{CombatIntent, HERO, Payload, Prospect},
        engine::Refusal,
        magic::{Cast, device_check},
    },
    ui::{
        icon,
        play::Play,
        theme::{GOLD, GOOD, QUIET},
        widgets::{Button, Term, grid, quiet},
        words,
    },
};

const KEYS: [Key; 8] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

const FEWEST_SHOWN: usize = 4;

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
                play.kit().has_ready(*item),
                Err(Refusal::Unavailable | Refusal::NothingWorn(_))
            )
    });
    items
}

/// The weapon, then abilities by turns with the highest spell for each purpose, then the items.
fn all_moves(play: &Play) -> Vec<Move> {
    let catalog = play.catalog;
    let mut spells = Vec::new();
    for &role in Role::VARIANTS {
        let mut known: Vec<_> = play
            .skills
            .known_spells()
            .filter(|&spell| catalog[spell].role() == Some(role))
            .collect();
        known.sort_by_key(|&spell| Reverse(catalog[spell].number));
        spells.extend(known.into_iter().enumerate());
    }
    spells.sort_by_key(|&(place, _)| place);
    let spells = spells.into_iter().map(|(_, spell)| Move::Cast(spell));
    let (common, own): (Vec<_>, Vec<_>) =
        play.body().style.abilities.iter().partition(|&&id| catalog[id].common);
    let mut moves: Vec<_> = std::iter::once(Move::Strike)
        .chain(spells.interleave(own.into_iter().map(Move::Do)))
        .chain(usable_items(play).into_iter().map(Move::Use))
        .collect();
    // What everyone can do answers a wind-up, so it is among the few that a phone shows.
    let place = moves.len().min(FEWEST_SHOWN - 1);
    moves.splice(place..place, common.into_iter().map(Move::Do));
    moves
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
            Some(_) => drop(play.offer(ui, button, CombatIntent::Order(Some(order)))),
            None => drop(button.refused(Some("Between fights".into())).show(ui)),
        }
    });
    ui.horizontal_wrapped(|ui| {
        let pause =
            Button::new("Turn by turn").icon(icon::PAUSE_BUTTON, QUIET).selected(held).key(Key::T);
        play.offer(ui, pause.fitted(), CombatIntent::TurnByTurn(!held));
        if held {
            play.offer(
                ui,
                Button::primary("Follow tactics").key(Key::Space).fitted(),
                CombatIntent::Order(None),
            );
        }
        play.offer(
            ui,
            Button::new("Flee").key(Key::F).fitted(),
            CombatIntent::Order(Some(Move::Flee)),
        );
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

/// The odds against the first foe that a spell can touch, who is named if there could be doubt.
fn odds(play: &Play, cast: Cast) -> Option<String> {
    let scene = play.scene();
    let all: Vec<_> = play.moves().prospects(cast).collect();
    let touched = all.iter().find(|(_, each)| !matches!(each, Prospect::Nothing(_)));
    let Some(&(foe, first)) = touched.or(all.first()) else {
        let spell = &play.catalog[cast.spell];
        return spell.role().filter(|_| !spell.is_hostile()).map(|role| role.to_string());
    };
    let alike = all.iter().all(|&(_, each)| each == first);
    let plain = alike && all.iter().any(|&(seat, _)| scene.quarry() == Some(seat));
    Some(match plain {
        true => prospect(first),
        false => {
            format!("{} on {}", prospect(first), words::name_of(play, play.fighters[foe].who()))
        }
    })
}

/// A line for each foe that a spell would go to, or else what it does to anyone.
fn outlook(play: &Play, cast: Cast) -> String {
    let payload = Payload::of_spell(play.catalog, play.body(), cast);
    let lines = play.moves().prospects(cast).map(|(foe, each)| {
        let (name, odds) = (words::name_of(play, play.fighters[foe].who()), prospect(each));
        match each {
            Prospect::Nothing(_) => format!("{name}: {odds}."),
            _ => format!("{name}: {odds}. {}.", words::effects(play, payload, Some(foe))),
        }
    });
    let mut lines: Vec<_> = lines.collect();
    lines.dedup();
    if lines.is_empty() { words::effects(play, payload, None) } else { lines.join("\n") }
}

/// The roll that decides a spell, if it is cast at a foe.
fn roll_of(play: &Play, id: Id<Spell>) -> Option<Term> {
    let spell = &play.catalog[id];
    spell.is_hostile().then(|| if spell.is_bolt() { Term::Attack } else { Term::Resistance })
}

fn button(play: &Play, order: Move) -> Button {
    let catalog = play.catalog;
    match order {
        Move::Cast(spell) => {
            let (shown, cast) = (words::of_spell(catalog, spell), play.spellbook().cast(spell));
            let detail = std::iter::once(format!("{} PP", play.spellbook().spell_cost(spell)))
                .chain(odds(play, cast));
            Button::new(shown.name)
                .terms([Term::Pp].into_iter().chain(roll_of(play, spell)))
                .icon(shown.icon, shown.colour)
                .detail(words::listed(detail))
                .hint(outlook(play, cast))
        }
        Move::Use(item) => {
            let left = catalog[item]
                .gear
                .as_ref()
                .map_or(play.pack.count(item), |gear| play.charges.of(gear.slot).into());
            let cast = catalog[item].spell().map(|spell| play.spellbook().device_cast(item, spell));
            let odds = cast.and_then(|cast| odds(play, cast));
            // The plainest is the one that is used.
            let next = play.pack.stacks(item).next().map_or(Good::plain(item), |(good, _)| good);
            let works = catalog[item].spell().map(|_| {
                format!(
                    "works {}",
                    words::chance(play.checks.odds(device_check(play.catalog, item)).success())
                )
            });
            let detail =
                std::iter::once(format!("{} left", words::count(left))).chain(works).chain(odds);
            Button::new(&catalog[item].name)
                .icon(catalog[item].icon, GOOD)
                .detail(words::listed(detail))
                .hint(cast.map_or_else(
                    || crate::ui::screens::item::summary(play, next),
                    |cast| outlook(play, cast),
                ))
        }
        Move::Do(ability) => ability_button(play, ability),
        _ => strike_button(play),
    }
}

const OUT_OF_REACH: &str = "Nobody is in reach";

fn strike_button(play: &Play) -> Button {
    let (scene, weapon) = (play.scene(), play.equipment.worn(Slot::Weapon));
    let icon = weapon.map_or(icon::FIST, |good| play.catalog[good.item].icon);
    let button = Button::new("Strike").terms([Term::Attack]).icon(icon, QUIET);
    let Some(quarry) = scene.quarry() else { return button };
    let Some(foe) = scene.within_reach(HERO, quarry) else {
        return button.refused(Some(OUT_OF_REACH.into())).hint(Term::Reach.meaning(play.catalog));
    };
    let name = |seat: usize| words::name_of(play, play.fighters[seat].who());
    let damage = words::count(scene.blow_from(HERO, Some(foe)));
    let covered =
        if foe == quarry { String::new() } else { format!(" {} is out of reach.", name(quarry)) };
    button
        .detail(format!("{} for {damage}", to_hit(play.moves().chance_to_strike(foe))))
        .hint(format!("A plain hit deals {damage} to {}.{covered}", name(foe)))
}

fn ability_button(play: &Play, id: Id<Ability>) -> Button {
    let (catalog, ability, scene) = (play.catalog, &play.catalog[id], play.scene());
    let button =
        Button::new(&ability.name).icon(ability.icon, GOLD).terms(Term::of_ability(ability));
    let in_general = || format!("{}\n{}", ability.text, words::ability(play, id));
    let Some(quarry) = scene.quarry().filter(|_| play.fight().is_some()) else {
        return button.hint(in_general());
    };
    let Some(aimed) = scene.mark_for(HERO, quarry, id) else {
        return button.hint(in_general()).refused(Some(OUT_OF_REACH.into()));
    };
    let does = match scene.ability_prospects(HERO, aimed, id).next() {
        Some((at, Prospect::Sure)) => {
            let mut payload = Payload::of_ability(catalog, play.body(), id);
            if payload.effects.is_empty() {
                payload.effects = &ability.own;
            }
            match *payload.effects {
                // A stance's name says no more than the button's own.
                [Effect::Grant(status, _)] if !catalog[status].modifiers.is_empty() => {
                    words::modifiers(catalog, &catalog[status].modifiers)
                }
                _ => {
                    words::effects(play, payload, Some(at).filter(|_| !ability.effects.is_empty()))
                }
            }
        }
        Some(first) => on_one(play, HERO, id, first),
        None => "Nobody to use it on".into(),
    };
    let pace = match ability {
        Ability { swift: true, .. } => "Swift: ",
        Ability { wind_up: Some(_), .. } => "Wind-up: ",
        _ => "",
    };
    let targets = ability.scope.is_hostile().then(|| of_ability(play, HERO, aimed, id));
    let hint = std::iter::once(in_general()).chain(targets.into_iter().flatten()).join("\n");
    let barred = scene.bar_to(HERO, aimed, id).map(|bar| words::bar(catalog, id, bar));
    button.detail(format!("{pace}{does}")).hint(hint).refused(barred)
}
