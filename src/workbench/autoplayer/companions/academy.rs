//! Keeps a course going, spends karma, and fights in the Pit.

use super::{Autoplayer, can_spare};
use crate::{
    content::{Aptitude, Id, Rival, Talent},
    sim::{
        Hero,
        companions::{AcademyRequest, Venues},
        plan::{Activity, Pursuit, Until},
    },
};

/// The talents that can be learned now, the cheapest first, and a fighter's before others.
fn learnable(hero: &Hero, fights: bool) -> Vec<Id<Talent>> {
    let catalog = hero.catalog;
    let mut talents: Vec<_> =
        catalog.talents.ids().filter(|&talent| hero.tutors().may_learn(talent).is_ok()).collect();
    talents.sort_by_key(|&id| (catalog[id].pit.is_some() != fights, catalog[id].karma));
    talents
}

/// Each rival who can be met now, with the chance of winning.
fn rivals(hero: &Hero) -> Vec<(Id<Rival>, f64)> {
    let Ok(rules) = hero.tutors().academy_rules() else { return Vec::new() };
    let open = |&id: &_| hero.means.may_begin(Activity::Pursuit(Pursuit::Bout(id))).is_ok();
    let chance =
        |id| hero.tutors().pugilist(&rules.pit).chance_to_beat(hero.catalog.rivals[id].fights_as);
    hero.catalog.rivals.ids().filter(open).map(|id| (id, chance(id))).collect()
}

fn next_rival(hero: &Hero) -> Option<(Id<Rival>, f64)> {
    rivals(hero).pop().filter(|(id, _)| !hero.academy().rivals_beaten.contains(id))
}

pub(super) fn challenge(hero: &Hero) -> Option<(Activity, Until)> {
    let figures = &hero.catalog.autoplayer.academy;
    let (id, _) = next_rival(hero).filter(|&(_, chance)| chance >= figures.worth_a_try.0)?;
    Some((Activity::Pursuit(Pursuit::Bout(id)), Until::Times(figures.tries)))
}

/// What a bout with each rival pays on average.
pub(super) fn purses(hero: &Hero) -> Vec<(Pursuit, f64)> {
    let Ok(rules) = hero.tutors().academy_rules() else { return Vec::new() };
    let mean = |(id, _)| (Pursuit::Bout(id), hero.tutors().mean_purse(&rules.pit, id));
    rivals(hero).into_iter().map(mean).collect()
}

pub(super) fn visit(player: &mut Autoplayer) {
    let (fights, hero) = (player.fights(), player.game.hero());
    let Ok(rules) = hero.tutors().academy_rules() else { return };
    // Karma buys the talent that is wanted soonest, and the course is for one that can wait.
    let talents = learnable(&hero, fights);
    let course = talents.get(1).or(talents.first()).map(|&talent| {
        let mentored = can_spare(&hero, hero.tutors().course_terms(&rules.courses, talent, true).1);
        AcademyRequest::Enrol(talent, mentored)
    });
    if let Some(course) = course {
        player.ask(course);
    }
    while let Some(&talent) = learnable(&player.game.hero(), fights).first() {
        if !player.ask(AcademyRequest::BuyTalent(talent)) {
            break;
        }
    }
    let (hero, figures) = (player.game.hero(), &player.playbook.academy);
    let doubts = figures.worth_a_try.0..figures.confident.0;
    let doubtful = next_rival(&hero).is_some_and(|(_, chance)| doubts.contains(&chance));
    if learnable(&hero, fights).is_empty() {
        let aptitudes = [Aptitude::Might, Aptitude::Reflex].into_iter();
        let lowest = aptitudes.min_by_key(|&aptitude| hero.academy().aptitudes[aptitude]);
        if let Some(aptitude) = lowest {
            player.ask(AcademyRequest::Raise(aptitude));
        }
    }
    if doubtful {
        player.ask(AcademyRequest::BuyAdvantage);
    }
}
