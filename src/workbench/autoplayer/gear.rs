//! Weighs by the forecast the gear and provisions whose numbers do not tell their worth.

use std::cmp::Reverse;

use strum::VariantArray;

use super::{
    Autoplayer,
    outfit::{gear_to_hand, is_upgrade, merit, putting_on, worn_gear},
    study::fighting_skills,
    trials::{Question, Trials},
};
use crate::{
    content::{Effect, Gear, Id, Item, Skill, Slot},
    rules::{Millis, SECOND},
    sim::{
        Hero,
        city::{CityIntent, Good, Policy},
        engine::Intent,
    },
};

pub(super) fn weigh_gear(player: &mut Autoplayer, gap: Millis) {
    let Some(mut trials) = Trials::new(player) else { return };
    let skills = fighting_skills(&player.game.hero());
    let to_hand = gear_to_hand(&player.game.hero(), &skills);
    for &slot in Slot::VARIANTS {
        weigh_slot(player, &mut trials, &skills, slot, &to_hand);
    }
    weigh_provisions(player, &mut trials, gap);
}

fn skill_of(gear: &Gear) -> Option<Id<Skill>> {
    gear.weapon.map(|weapon| weapon.skill).or(gear.worn_with)
}

/// Whether two pieces differ in their numbers alone.
fn are_alike(a: &Gear, b: &Gear) -> bool {
    let hands = |gear: &Gear| gear.weapon.map(|weapon| weapon.two_handed);
    (skill_of(a), hands(a), &a.abilities, &a.triggers)
        == (skill_of(b), hands(b), &b.abilities, &b.triggers)
}

/// The best piece of each kind but the one worn, less those that the hero has no skill for
/// and those whose numbers are far worse.
fn rivals(hero: &Hero, skills: &[Id<Skill>], slot: Slot, to_hand: &[Good]) -> Vec<Good> {
    let (worn, bonus) = (worn_gear(hero, slot), |skill| hero.checks.one_stat_bonus(skill));
    let lag = i32::from(hero.catalog.autoplayer.habits.attentive.most_lag);
    let held =
        if slot == Slot::Weapon { Some(hero.weapon().skill) } else { worn.and_then(skill_of) };
    let least =
        hero.equipment.worn(slot).map_or(i32::MIN, |worn| merit(hero, skills, worn) * 3 / 4);
    let (mut kinds, mut rivals) = (Vec::from_iter(worn), Vec::new());
    for &good in to_hand {
        let gear = hero.catalog[good.item].gear.as_ref().filter(|gear| gear.slot == slot);
        let Some(gear) = gear.filter(|gear| !kinds.iter().any(|kind| are_alike(kind, gear))) else {
            continue;
        };
        kinds.push(gear);
        let is_a_choice = matches!(slot, Slot::Weapon | Slot::Armour | Slot::Shield | Slot::Mount)
            || worn.is_some()
            || !(gear.abilities.is_empty() && gear.triggers.is_empty());
        let lags = skill_of(gear).zip(held).is_some_and(|(new, old)| bonus(new) + lag < bonus(old));
        let has_no_hand = slot == Slot::Shield && hero.weapon().two_handed;
        if is_a_choice && !lags && !has_no_hand && merit(hero, skills, good) >= least {
            rivals.push(good);
        }
    }
    rivals
}

fn weigh_slot(
    player: &mut Autoplayer,
    trials: &mut Trials,
    skills: &[Id<Skill>],
    slot: Slot,
    to_hand: &[Good],
) {
    let mut rivals = rivals(&player.game.hero(), skills, slot, to_hand);
    rivals.retain(|&good| player.takes_up(Question::Goods(good)));
    let hero = player.game.hero();
    let mut changes: Vec<_> = rivals.iter().map(|&good| putting_on(&hero, good)).collect();
    let upgrade = rivals.iter().position(|&good| is_upgrade(&hero, skills, good));
    let upgrade = upgrade.map(|place| changes.remove(place));
    // Some ways of fighting are better without.
    let burden = hero.equipment.worn(slot).ok().filter(|_| slot == Slot::Armour);
    if burden.is_some_and(|worn| player.takes_up(Question::Goods(worn))) {
        changes.push(vec![CityIntent::Unequip(slot).any()]);
    }
    if let Some(change) = upgrade {
        trials.take_unless_worse(player, change);
    }
    trials.take_best(player, changes);
}

/// Whether using it up gives a lasting help in fights, as a dish or a draught does.
fn is_provision(item: &Item) -> bool {
    let helps =
        |effect: &Effect| matches!(effect, Effect::Modify(aspect, 1..) if aspect.is_martial());
    item.magic.is_none() && item.seconds > 0 && item.effects.iter().any(helps)
}

/// Buys what is lacking of so many, if the purse can spare it.
pub(super) fn restocking(hero: &Hero, item: Id<Item>, needed: u64) -> Option<CityIntent> {
    let lacking = needed.saturating_sub(hero.pack.count(item));
    let budget = hero.catalog.autoplayer.outfit.purse_parts.of(hero.purse.gold);
    let affordable = hero.prices().buying_price(item).saturating_mul(lacking) <= budget;
    Some(CityIntent::Buy(item, lacking)).filter(|it| affordable && hero.allows(it).is_ok())
}

fn weigh_provisions(player: &mut Autoplayer, trials: &mut Trials, gap: Millis) {
    let content = player.game.content().clone();
    let mut items = Vec::from_iter(content.items.ids().filter(|&id| is_provision(&content[id])));
    items.sort_by_key(|&item| Reverse(content[item].grade));
    let mut tries = player.playbook.habits.attentive.provisions_tried;
    for item in items {
        let hero = player.game.hero();
        let needed = gap.div_ceil(Millis::from(content[item].seconds) * SECOND);
        let purchase = restocking(&hero, item, needed);
        if hero.policies.provisions.contains(&item) {
            player.make(Vec::from_iter(purchase.map(Intent::any)));
        } else if tries > 0
            && (purchase.is_some() || hero.pack.count(item) > 0)
            && player.takes_up(Question::Goods(Good::plain(item)))
        {
            tries -= 1;
            let change = purchase.into_iter().chain([CityIntent::SetPolicy(item, Policy::Use)]);
            trials.take_best(player, vec![change.map(Intent::any).collect()]);
        }
    }
}
