//! Spends DP, sits exams, and trains what lags behind.

use itertools::Itertools;

use super::{Autoplayer, Steps, bearing::skill_for_a_seat, is_full_caster, work::practice_for};
use crate::{
    content::{Id, ListAccess, School, Skill, SpellList},
    rules::Millis,
    sim::{
        Hero,
        city::CityIntent,
        combat::defence_skill,
        magic::{MagicIntent, exam_check},
        plan::{Activity, Until},
        skills::{BuyRank, Subject},
    },
};

/// The skills that every fight turns on, the one that attacks first.
pub(super) fn core_skills(hero: &Hero) -> Vec<Id<Skill>> {
    let key = &hero.catalog.rules.skills;
    let casts_bolts = is_full_caster(hero)
        && hero.skills.known_spells().any(|spell| hero.catalog[spell].is_bolt());
    let attack = if casts_bolts { key.bolts } else { hero.weapon().skill };
    vec![attack, defence_skill(hero.checks, hero.equipment), key.hits, key.will]
}

/// Those, and the skills behind the hero's spells, abilities and triggers.
pub(super) fn fighting_skills(hero: &Hero) -> Vec<Id<Skill>> {
    let (rules, style) = (&hero.catalog.rules, hero.body().style);
    let mut skills = core_skills(hero);
    if let Some(realm) = hero.class().realm {
        skills.extend([
            rules.realms[realm].lists_skill,
            rules.skills.exams,
            rules.skills.meditation,
        ]);
    }
    let abilities = style.abilities.iter().chain(style.triggers.iter().map(|(_, id)| id));
    let own = abilities.map(|&id| &hero.catalog[id]).filter(|ability| !ability.common);
    skills.extend(own.filter_map(|ability| ability.skill));
    skills.into_iter().unique().collect()
}

/// Those, and the skill that leads a company while another hireling might pay.
fn wanted_skills(player: &Autoplayer) -> Vec<Id<Skill>> {
    let hero = player.game.hero();
    let leading = skill_for_a_seat(&hero).filter(|_| player.is_settled() && !player.is_casual());
    fighting_skills(&hero).into_iter().chain(leading).unique().collect()
}

/// The lists that the class learns cheaply, its Base lists first.
fn own_lists(hero: &Hero) -> Vec<Id<SpellList>> {
    let access = |list| hero.class().access(list, &hero.catalog[list]);
    let cheap = |&list: &Id<SpellList>| {
        let price = hero.catalog.list_terms(hero.identity.class, list).dp;
        access(list) <= ListAccess::OwnClosed
            || price <= hero.catalog.rules.lists[ListAccess::OwnOpen].dp
    };
    let mut lists: Vec<_> = hero.catalog.lists.ids().filter(cheap).collect();
    lists.sort_by_key(|&list| access(list));
    lists
}

/// Whether a list has spells that the hero has not yet earned.
fn is_unfinished(hero: &Hero, list: Id<SpellList>) -> bool {
    hero.skills.ranks(list)
        < hero.catalog[list].last_number().min(hero.skills.rank_cap(list.into()))
}

/// The rank that gives most for its DP, of those that can be had. `skills` come best first, and
/// the first `wanted` of them all count as leading.
fn best_buy(hero: &Hero, skills: &[Id<Skill>], wanted: usize) -> Option<Id<Skill>> {
    let figures = &hero.catalog.autoplayer.study;
    let offered = skills
        .iter()
        .enumerate()
        .filter(|&(_, &skill)| hero.allows(&BuyRank(skill.into())).is_ok());
    let dearness = |&(place, &skill): &(usize, &Id<Skill>)| {
        let group = if place < wanted { 0 } else { place / usize::from(figures.leading.get()) };
        let group = group.min(figures.indifference.len() - 1);
        let indifference = u64::from(figures.indifference[group]);
        (
            u64::from(hero.development().rank_price(skill.into())) * indifference,
            hero.skills.study(skill).ranks.bought,
        )
    };
    offered.min_by_key(dearness).map(|(_, &skill)| skill)
}

/// The skills that this way of playing leans on, most of all first.
fn leading_skills(player: &Autoplayer) -> Vec<Id<Skill>> {
    let (fights, hero) = (player.fights(), player.game.hero());
    let mut skills: Vec<_> = hero.catalog.skills.ids().collect();
    skills.sort_by_key(|&skill| std::cmp::Reverse(hero.skills.study(skill).ranks.practice));
    let first = if fights { wanted_skills(player) } else { Vec::new() };
    skills.retain(|skill| !first.contains(skill));
    [first, skills].concat()
}

pub(super) fn spend_dp(player: &mut Autoplayer) {
    let (fights, hero) = (player.fights(), player.game.hero());
    let lists = if fights { own_lists(&hero) } else { Vec::new() };
    let first_level = usize::from(player.playbook.study.first_list_level);
    let base = hero.class().base_lists.len();
    for (place, list) in lists.into_iter().enumerate() {
        // Other lists are begun as levels allow, and then left to practice.
        let hero = player.game.hero();
        let begin =
            hero.skills.ranks(list) == 0 && usize::from(hero.career.level) >= place + first_level;
        if begin
            || place < base
                && hero.skills.ranks(list) <= hero.skills.licence(list).number
                && is_unfinished(&hero, list)
        {
            buy_rank(player, list.into());
        }
    }
    let skills = leading_skills(player);
    let wanted = if fights { wanted_skills(player).len() } else { 0 };
    while let Some(skill) = best_buy(&player.game.hero(), &skills, wanted) {
        if !buy_rank(player, skill.into()) {
            break;
        }
    }
}

pub(super) fn buy_rank(player: &mut Autoplayer, subject: Subject) -> bool {
    let price = player.game.hero().development().rank_price(subject);
    let bought = player.ask(BuyRank(subject));
    player.dp_spent = player.dp_spent.saturating_add(if bought { price } else { 0 });
    bought
}

pub(super) fn visit_board(player: &mut Autoplayer, deadline: Millis) {
    let (hero, figures) = (player.game.hero(), &player.playbook.study);
    let (least, glance) = (figures.exam_chance.0, figures.glance.length());
    let unfinished = |&(_, school): &(_, &School)| {
        school
            .lists
            .iter()
            .any(|&list| hero.board().next_exam(list).is_some() && is_unfinished(&hero, list))
    };
    let school = hero.catalog.schools.iter().find(unfinished).map(|(id, _)| id);
    let (lists, leave) = (
        own_lists(&hero),
        deadline.min(hero.now + figures.patience.length()).min(player.next_visit),
    );
    if let Some(school) = school {
        player.ask(MagicIntent::Focus(school));
    }
    while player.game.now() < leave {
        for &list in &lists {
            let hero = player.game.hero();
            if hero.board().next_exam(list).is_some_and(|spell| {
                hero.checks.odds(exam_check(hero.catalog, spell)).success() > least
            }) {
                player.ask(MagicIntent::SitExams(list, u16::MAX));
            }
        }
        let hero = player.game.hero();
        if !lists.iter().any(|&list| hero.is_being_examined(list)) {
            break;
        }
        player.game.advance_to(leave.min(player.game.now() + glance));
    }
    player.ask(MagicIntent::ClaimArchmage);
}

pub(super) fn visit_guild(player: &mut Autoplayer) {
    let mut skills = leading_skills(player);
    let hero = player.game.hero();
    skills.truncate(player.playbook.study.leading.get().into());
    skills.sort_by_key(|&skill| hero.skills.ranks(skill));
    let spare = player.playbook.study.guild_parts.of(hero.purse.gold);
    let (endow, hire) = (
        hero.catalog.rules.guild.endowment <= spare,
        hero.guild().apprentice_price().is_ok_and(|price| price <= spare),
    );
    if endow {
        player.ask(CityIntent::Endow);
    }
    if let Some(&skill) = skills.first().filter(|_| hire) {
        player.ask(CityIntent::Hire(skill));
    }
    for (apprentice, skill) in skills.into_iter().enumerate() {
        player.ask(CityIntent::Assign(apprentice, skill));
    }
}

/// Takes up the skill with least practice, for its perks and for the stats that it trains.
pub(super) fn dabbling(player: &Autoplayer, span: Millis) -> Steps {
    let hero = player.game.hero();
    let mut skills: Vec<_> = hero
        .catalog
        .skills
        .ids()
        .filter(|&id| hero.skills.rank_progress(id.into()).is_some())
        .collect();
    skills.sort_by_key(|&skill| hero.skills.study(skill).ranks.practice);
    let job = skills.into_iter().find_map(|skill| practice_for(&hero, skill));
    job.map(|job| (Activity::Task(job), Until::For(span))).into_iter().collect()
}

/// Works on the fighting skills that lag most, and drills the lists with spells to earn.
pub(super) fn training(player: &Autoplayer, span: Millis) -> Steps {
    let (hero, figures) = (player.game.hero(), &player.playbook.study);
    let mut skills = wanted_skills(player);
    skills.sort_by_key(|&skill| hero.checks.one_stat_bonus(skill));
    let job = |&skill: &Id<Skill>| practice_for(&hero, skill);
    let mut activities: Vec<_> = skills
        .iter()
        .filter_map(job)
        .take(figures.skills_trained.into())
        .map(Activity::Task)
        .collect();
    let drill = |list: Id<SpellList>| {
        hero.catalog[list].spell(hero.skills.castable(list)).filter(|_| is_unfinished(&hero, list))
    };
    activities.extend(
        own_lists(&hero)
            .into_iter()
            .filter_map(drill)
            .take(figures.lists_drilled.into())
            .map(Activity::Drill),
    );
    let each = span / activities.len().max(1) as Millis;
    activities.into_iter().map(|activity| (activity, Until::For(each))).collect()
}
