//! What techniques, bargains and manuals give the hero, written where the core looks for it.

use bevy::prelude::{Changed, Or, Query, Res, Single};

use super::{Bargain, Hall, techniques::InHand};
use crate::{
    content::{Aspect, Content, HallRules, Id, Merchant, TechniqueEffect, Venue},
    sim::{
        character::{Grants, Origin},
        city::{ApprenticeHelp, Bargains, Equipment, ShopDiscount},
        combat::FightRules,
        companions::{OpenVenues, visitor::Visit},
        magic::SpellRoom,
        plan::March,
        skills::{Ranks, Skills},
    },
};

type Changes = Or<(Changed<Hall>, Changed<OpenVenues>, Changed<Equipment>, Changed<Ranks>)>;

/// A run condition.
pub(super) fn techniques_may_have_changed(changes: Query<(), Changes>) -> bool {
    !changes.is_empty()
}

type Granted<'a> = (&'a Hall, &'a mut Grants, &'a mut FightRules, &'a mut SpellRoom, &'a mut March);

pub(super) fn grant_techniques(visit: Visit, hero: Single<Granted>) {
    let (sheet, (hall, mut grants, mut fight_rules, mut room, mut march)) =
        (visit.sheet.get(), hero.into_inner());
    let rules = visit.rules(Venue::Hall, &sheet.catalog.companions.hall);
    grants.insert(
        module_path!(),
        rules.map(|rules| modifiers(hall, sheet.skills, rules)).unwrap_or_default(),
    );
    match InHand::of(hall, sheet) {
        Some(techniques) => fight_rules.insert(module_path!(), Box::new(techniques)),
        None => fight_rules.remove(module_path!()),
    };
    (*room, *march) = Default::default();
    for (id, &value) in &hall.values {
        match sheet.catalog[*id].effect {
            TechniqueEffect::March(share) if hall.readied.contains(id) => {
                march.0 += i32::from(value) * i32::from(share)
            }
            TechniqueEffect::Capacity(step) => room.wards += usize::from(value / step),
            TechniqueEffect::Distance(step) => room.reach += usize::from(value / step),
            TechniqueEffect::Maintain(step) => room.kept += usize::from(value / step),
            _ => {}
        }
    }
}

fn modifiers(hall: &Hall, skills: Skills, rules: &HallRules) -> Vec<(Origin, Aspect, i32)> {
    let (catalog, mut granted) = (skills.catalog, Vec::new());
    for (&id, &value) in &hall.values {
        match catalog[id].effect {
            TechniqueEffect::Modifiers(ref each, step) if hall.readied.contains(&id) => {
                granted.extend(each.iter().map(|&(aspect, amount)| {
                    (Origin::Technique(id), aspect, i32::from(amount) * i32::from(value / step))
                }));
            }
            TechniqueEffect::Time(from, share) => granted.push((
                Origin::Technique(id),
                Aspect::Sustain,
                i32::from(value.saturating_sub(from)) * i32::from(share),
            )),
            _ => {}
        }
    }
    let bonus = |skill| catalog.rules.rank_bands.bonus(skills.ranks(skill));
    for (skill, kin) in rules.related.iter().flat_map(|&(one, other)| [(one, other), (other, one)])
    {
        let floor = bonus(kin) * i32::from(rules.related_share) / 100;
        granted.push((Origin::Related(kin), Aspect::Skill(skill), (floor - bonus(skill)).max(0)));
    }
    granted
}

pub(super) fn grant_trades(
    content: Res<Content>,
    heroes: Query<(&Hall, &mut Bargains, &mut ApprenticeHelp), Changed<Hall>>,
) {
    for (hall, mut bargains, mut help) in heroes {
        let discount = |(&merchant, bargain): (&Id<Merchant>, &Bargain)| ShopDiscount {
            district: content[merchant].district,
            share: bargain.share,
            until: bargain.restock,
        };
        bargains.0 = hall.bargains.iter().map(discount).collect();
        help.0 =
            hall.manuals.keys().map(|&skill| (skill, hall.manual_help(&content, skill))).collect();
    }
}
