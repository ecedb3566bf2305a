//! Trains and readies techniques, haggles, writes manuals and takes the temple's cases.

use std::cmp::Reverse;

use super::{Autoplayer, Purchase, Steps, can_spare, frequents, is_full_caster};
use crate::{
    content::{Aspect, Case, Deed, Effect, HallRules, Id, Technique, TechniqueEffect, Venue},
    sim::{
        Hero,
        city::Good,
        companions::{HallRequest, Venues},
        engine::Intent,
        plan::{Activity, Pursuit, Until},
    },
};

/// How much a technique is to this hero, from 0 for nothing.
fn merit(hero: &Hero, rules: &HallRules, id: Id<Technique>, fights: bool) -> i32 {
    let figures = &hero.catalog.autoplayer.hall;
    let merits = &figures.merits;
    let shoots = hero.catalog[hero.weapon().skill].category == rules.missiles;
    let (strikes, casts) = (fights && !is_full_caster(hero), fights && hero.class().is_caster());
    let (suits, merit) = match &hero.catalog[id].effect {
        TechniqueEffect::Flurry(_) | TechniqueEffect::Strike(_) => {
            (strikes && !shoots, merits.attack)
        }
        TechniqueEffect::ArrowRain(..) => (strikes && shoots, merits.attack),
        TechniqueEffect::Precision(_) | TechniqueEffect::MightyBlow => (strikes, merits.precision),
        TechniqueEffect::BetterDie { missile } => {
            (strikes && *missile == shoots, merits.better_die)
        }
        TechniqueEffect::Opening(effects, _) => {
            let halts = |effect: &Effect| match *effect {
                Effect::Inflict(held) => {
                    hero.catalog.rules.combat.conditions[held].falters >= figures.halts_from
                }
                _ => false,
            };
            (
                fights,
                if effects.iter().any(halts) { merits.halting_opening } else { merits.opening },
            )
        }
        TechniqueEffect::March(_) => (fights, merits.march),
        TechniqueEffect::Modifiers(modifiers, _) => match modifiers.first() {
            Some((Aspect::Hits, _)) => (fights, merits.hits),
            Some((Aspect::Mending, _)) => (true, merits.mending),
            Some((Aspect::Haste(_), _)) => (!fights, merits.haste),
            _ => (false, 0),
        },
        TechniqueEffect::Maintain(_) | TechniqueEffect::Time(..) => (casts, merits.magic),
        TechniqueEffect::Lore if [rules.manuals.teaching, rules.manuals.writing].contains(&id) => {
            (!hero.apprentices.0.is_empty(), merits.manuals)
        }
        TechniqueEffect::Lore => (true, merits.lore),
        _ => (false, 0),
    };
    if suits { merit.into() } else { 0 }
}

/// Sessions in the techniques that are furthest below their merit.
pub(super) fn sessions(hero: &Hero, fights: bool) -> Steps {
    let Ok(rules) = hero.masters().hall_rules() else { return Steps::new() };
    let (catalog, merit) = (hero.catalog, |id| merit(hero, rules, id, fights));
    let figures = &catalog.autoplayer.hall;
    let taught = |&id: &_| merit(id) > 0 && hero.masters().is_admitted_to(id).is_ok();
    let mut techniques: Vec<_> = catalog.techniques.ids().filter(taught).collect();
    techniques.sort_by_key(|&id| Reverse(merit(id)));
    let (mut readied, others): (Vec<_>, Vec<_>) =
        techniques.into_iter().partition(|&id| catalog[id].effect.must_be_readied());
    readied.truncate(rules.most_readied.into());
    let session = |id| Activity::Pursuit(Pursuit::Session(id));
    let mut techniques = [readied, others].concat();
    techniques.retain(|&id| {
        (catalog[id].effect != TechniqueEffect::Lore
            || hero.hall().technique(id) < figures.enough_lore.into())
            && hero.means.may_begin(session(id)).is_ok()
            && can_spare(hero, hero.masters().session_fee(id).saturating_mul(figures.fees_ahead))
    });
    techniques.sort_by_key(|&id| {
        (hero.hall().technique(id) + i32::from(figures.head_start)) * 100 / merit(id)
    });
    techniques
        .into_iter()
        .take(figures.at_once.into())
        .map(|id| (session(id), Until::Times(figures.sessions)))
        .collect()
}

pub(super) fn purchases<'a>(hero: &Hero<'a>) -> Vec<Purchase<'a>> {
    let Ok(rules) = hero.masters().hall_rules() else { return Vec::new() };
    let leave =
        hero.hall().next_leave().map(|leave| (HallRequest::AskLeave, &rules.leaves[leave].1));
    let unaided = hero.apprentices.0.iter().filter(|&&skill| hero.guild().help.of(skill) == 0);
    let manuals = unaided.map(|&skill| (HallRequest::WriteManual(skill), &rules.manuals.price));
    leave.into_iter().chain(manuals).map(|(request, price)| (request.any(), price)).collect()
}

/// What each case that can be taken pays, after its antidote.
pub(super) fn fees(hero: &Hero) -> Vec<(Pursuit, f64)> {
    let Ok(rules) = hero.masters().hall_rules() else { return Vec::new() };
    let open =
        |&(id, _): &(_, &Case)| hero.means.may_begin(Activity::Pursuit(Pursuit::Case(id))).is_ok();
    let mean = |(id, case): (_, &Case)| {
        let fee = hero.catalog.gold(case.grade, case.gold) as f64;
        let dose =
            case.antidote.map_or(0, |item| hero.prices().selling_price(Good::plain(item), 1));
        (Pursuit::Case(id), fee * hero.temple().chance_to_cure(&rules.temple, id) - dose as f64)
    };
    hero.catalog.cases.iter().filter(open).map(mean).collect()
}

/// Tries the temple's work once, whatever it pays.
pub(super) fn first_case(hero: &Hero) -> Option<(Activity, Until)> {
    let (case, _) = fees(hero).into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let tries = hero.catalog.autoplayer.hall.first_cases;
    (hero.deeds.count(Deed::CasesCured) == 0)
        .then_some((Activity::Pursuit(case), Until::Times(tries)))
}

pub(in super::super) fn haggle(player: &mut Autoplayer) {
    if frequents(player, Venue::Hall) {
        for merchant in player.game.content().merchants.ids() {
            player.ask(HallRequest::Haggle(merchant));
        }
    }
}

pub(super) fn ready_techniques(player: &mut Autoplayer) {
    let (fights, hero) = (player.fights(), player.game.hero());
    let Ok(rules) = hero.masters().hall_rules() else { return };
    let mut known: Vec<_> = hero.hall().values.keys().copied().collect();
    known.sort_by_key(|&id| Reverse(merit(&hero, rules, id, fights) * hero.hall().technique(id)));
    for ready in [false, true] {
        for &id in &known {
            player.ask(HallRequest::Ready(id, ready));
        }
    }
}
