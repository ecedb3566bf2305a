//! Chooses the hero's path, rank and company.

use strum::VariantArray;

use super::{
    Autoplayer,
    trials::{Change, Question, Trials},
};
use crate::{
    content::{Id, Monster, Row, Skill},
    sim::{
        Hero,
        combat::{CombatIntent, Company},
        engine::Intent,
    },
};

fn other_paths(hero: &Hero) -> Vec<CombatIntent> {
    let paths = hero.catalog.paths.ids().map(CombatIntent::FollowPath);
    paths.filter(|intent| hero.allows(intent).is_ok()).collect()
}

/// Any path is better than none.
pub(super) fn take_first_path(player: &mut Autoplayer) {
    let hero = player.game.hero();
    if let Some(first) = other_paths(&hero).into_iter().find(|_| hero.bearing.path.is_none()) {
        player.ask(first);
    }
}

/// How many would follow the hero.
fn seats(hero: &Hero) -> usize {
    hero.catalog.rules.company.as_ref().map_or(0, |rules| {
        rules.ranks.iter().filter(|&&ranks| hero.skills.ranks(rules.skill) >= ranks).count()
    })
}

/// The skill that would open another seat, if every seat so far has proved worth its wage.
pub(super) fn skill_for_a_seat(hero: &Hero) -> Option<Id<Skill>> {
    let (rules, seats) = (hero.catalog.rules.company.as_ref()?, seats(hero));
    let for_hire = hero.catalog.monsters.iter().filter(|(_, it)| it.hire.is_some()).count();
    (hero.company.0.len() == seats && seats < rules.ranks.len().min(for_hire))
        .then_some(rules.skill)
}

pub(super) fn weigh_bearing(player: &mut Autoplayer) {
    let Some(mut trials) = Trials::new(player) else { return };
    let seats = seats(&player.game.hero());
    let hired = seats > 0 && player.takes_up(Question::Company(seats)) && {
        let company = best_company(player, &trials, seats);
        let hero = player.game.hero();
        let is_new = company.len() != hero.company.0.len()
            || company.iter().any(|&who| hero.company.member(who).is_none());
        let change = change_to(&hero, &company);
        is_new && trials.take_best(player, vec![change])
    };
    if player.takes_up(Question::Bearing) || hired {
        let paths = other_paths(&player.game.hero()).into_iter().map(|path| vec![path.any()]);
        trials.take_best(player, paths.collect());
        let held = player.game.hero().bearing.row;
        let rows = Row::VARIANTS.iter().filter(|&&row| row != held);
        trials.take_best(player, rows.map(|&row| vec![CombatIntent::Stand(row).any()]).collect());
    }
}

fn change_to(hero: &Hero, company: &[Id<Monster>]) -> Change {
    let leaving = hero.company.0.iter().map(|member| CombatIntent::Discharge(member.who));
    let joining = company.iter().map(|&who| CombatIntent::Enlist(who));
    leaving.chain(joining).map(Intent::any).collect()
}

/// Tries each adventurer alone with the hero, then adds the best in turn while each earns their wage.
fn best_company(player: &Autoplayer, trials: &Trials, seats: usize) -> Vec<Id<Monster>> {
    let hero = player.game.hero();
    let worth = |company: &[Id<Monster>]| trials.worth(player, &change_to(&hero, company));
    let willing = |&who: &Id<Monster>| Company::default().may_hire(&hero, who).is_ok();
    let offered = hero.catalog.monsters.ids().filter(willing);
    let mut offered: Vec<_> = offered.map(|who| (worth(&[who]), who)).collect();
    offered.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut company, mut best) = (Vec::new(), worth(&[]));
    for (alone, who) in offered.into_iter().take(seats + 1) {
        if company.len() == seats {
            break;
        }
        let with_them = [&company[..], &[who]].concat();
        let together = if company.is_empty() { alone } else { worth(&with_them) };
        if together > best {
            (company, best) = (with_them, together);
        }
    }
    company
}
