//! Binds books, wins teachers, buys PP, and researches and ranks a list.

use super::{Autoplayer, Purchase, Steps, is_full_caster};
use crate::{
    content::{
        Design, Effect, Id, ListAccess, Motif, Pace, RESEARCHED_SPELLS, ResearchRules, SpellDesign,
        Target, Teacher, Winning,
    },
    rules::d20,
    sim::{
        Hero,
        companions::{Published, ScriptoriumRequest, Venues, grimoire_checks},
        engine::Intent,
        plan::{Activity, Pursuit, Until},
    },
    workbench::autoplayer::study::buy_rank,
};

/// Whether a teacher knows a circle that the hero has yet to pay for, in a list of their own.
fn has_lessons(hero: &Hero, id: Id<Teacher>) -> bool {
    let catalog = hero.catalog;
    catalog[id].teaches.iter().any(|&(list, highest)| {
        let next = hero.skills.licence(list).number.saturating_add(1);
        hero.class().access(list, &catalog[list]) <= ListAccess::OwnClosed
            && hero.board().next_exam(list).is_some()
            && catalog.rules.power.circle(next) <= highest.into()
    })
}

/// Each spell is one motif at its strongest. The dearest go to what the hero leans on.
fn design(hero: &Hero, rules: &ResearchRules) -> Option<Design> {
    let catalog = hero.catalog;
    let bolt = |motif: &Motif| motif.target == Target::Foe && motif.effect.damage().is_some();
    let ball = |motif: &Motif| motif.target == Target::AllFoes && motif.effect.damage().is_some();
    let trade = |motif: &Motif| motif.effect.helps_in_the_city();
    let brand = |motif: &Motif| matches!(motif.effect, Effect::Brand(..));
    let last: &dyn Fn(&Motif) -> bool = if is_full_caster(hero) { &bolt } else { &brand };
    let kinds: [&dyn Fn(&Motif) -> bool; RESEARCHED_SPELLS] =
        [&trade, &trade, &bolt, &ball, &bolt, last];
    let (mut spells, mut unused) = (Vec::new(), catalog.motifs.ids().collect::<Vec<_>>());
    for (wanted, budget) in kinds.into_iter().zip(rules.budgets) {
        let id = unused.remove(unused.iter().position(|&id| wanted(&catalog[id]))?);
        let motif = &catalog[id];
        let motifs = [(id, (budget / motif.price).min(motif.most))].into_iter().collect();
        spells.push(SpellDesign { name: motif.name.to_string(), motifs });
    }
    let (realm, spells) = (hero.class().realm?, spells.try_into().ok()?);
    Some(Design { name: catalog.autoplayer.scriptorium.list_name.to_string(), realm, spells })
}

fn research(hero: &Hero, rules: &ResearchRules) -> Option<ScriptoriumRequest> {
    let least = hero.catalog.autoplayer.scriptorium.likely.0;
    let likely =
        |&pace: &_| d20::chance_under(hero.scribes().research_terms(rules, pace).1) >= least;
    let pace = [Pace::Hasty, Pace::Steady, Pace::Patient].into_iter().find(likely)?;
    let design = design(hero, rules).filter(|_| hero.get::<Published>().0.is_none())?;
    Some(ScriptoriumRequest::Research(Box::new(design), pace))
}

pub(super) fn purchases<'a>(hero: &Hero<'a>) -> Vec<Purchase<'a>> {
    let Ok(rules) = hero.scribes().scriptorium_rules() else { return Vec::new() };
    let realms = hero.body().pools.held().map(|(realm, _)| realm);
    let books = realms.map(|realm| (ScriptoriumRequest::Bind(realm), &rules.books[realm].1));
    let quests = hero.catalog.teachers.iter().filter_map(|(id, teacher)| match &teacher.won_by {
        Winning::Quest(_, price) if has_lessons(hero, id) => {
            Some((ScriptoriumRequest::FinishQuest(id), price))
        }
        _ => None,
    });
    let research = research(hero, &rules.research).map(|request| (request, &rules.research.price));
    let requests = books.chain(quests).chain(research);
    requests.map(|(request, price)| (request.any(), price)).collect()
}

pub(super) fn unlocking(hero: &Hero) -> Steps {
    let figures = &hero.catalog.autoplayer.scriptorium;
    let fair = |check| hero.checks.odds(check).success() >= figures.worth_a_try.0;
    let wanted = |&id: &_| {
        has_lessons(hero, id)
            && grimoire_checks(hero.catalog, id).is_some_and(|checks| checks.into_iter().all(fair))
    };
    let unlock = |id| Activity::Pursuit(Pursuit::Unlock(id));
    let grimoires = hero.catalog.teachers.ids().filter(wanted).map(unlock);
    grimoires
        .filter(|&unlock| hero.means.may_begin(unlock).is_ok())
        .map(|unlock| (unlock, Until::Times(figures.tries)))
        .collect()
}

pub(super) fn visit(player: &mut Autoplayer) {
    let hero = player.game.hero();
    let list = hero.catalog.own_list();
    let unranked = hero.catalog[list].last_number().saturating_sub(hero.skills.ranks(list));
    if let Some(realm) = hero.class().realm.filter(|_| is_full_caster(&hero)) {
        let spare = player.playbook.scriptorium.karma_parts.of(hero.karma());
        let points = spare.min(hero.scribes().room_for_points(realm).into());
        player.ask(ScriptoriumRequest::BuyPoints(realm, points as u16));
    }
    for _ in 0..unranked {
        buy_rank(player, list.into());
    }
}
