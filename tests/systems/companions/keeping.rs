//! The companion systems keep to the one time path, and their part of a save outlasts its content.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::regular::*;
use crate::keeping::hamlet::{content_of, files_in, in_repository, read, saved};

/// Has something under way at every venue, and something in every part of the save.
pub fn busy(seed: u64) -> Game {
    let hero = regular("mage").seed(seed).stocked().with(|hero| hero.career.dp = 100);
    let hero = hero.talents(&["melee_fighting", "scholarship"]).technique("exorcism", 9);
    let hero = ["flurry", "shout", "self_heal", "teaching", "letters"]
        .into_iter()
        .fold(hero, |hero, key| hero.technique(key, 12));
    let mut game = hero.with(|hero| hero.record.kills.extend([(id("selkie"), 1)])).game();
    let intents = [
        research(design(), Pace::Patient),
        ScriptoriumRequest::FinishQuest(id("sexton")).any(),
        ScriptoriumRequest::BuyPoints(Realm::Essence, 5).any(),
        enrol("axioms", true),
        AcademyRequest::BuyTalent(id("fieldwork")).any(),
        HarborRequest::BuyShip.any(),
        HarborRequest::Train(id("rigging")).any(),
        order("skerries"),
        haggle("mother_grice"),
        CityIntent::Hire(skill("mining")).any(),
        HallRequest::WriteManual(skill("mining")).any(),
        PlanEdit::Loop(true).any(),
    ];
    intents.into_iter().for_each(|intent| game.ask(intent));
    let pursuits = [
        Pursuit::Bout(id("wee_dod")),
        Pursuit::Session(id("yell")),
        Pursuit::Case(id("drowned_lodger")),
        Pursuit::Case(id("bad_eels")),
        Pursuit::Unlock(id("selkies_skin")),
    ];
    let others = [Activity::Delve(id("catacombs"), 0), Activity::Sleep];
    for activity in pursuits.map(Activity::Pursuit).into_iter().chain(others) {
        // A loop does not renew what was agreed for training.
        let is_quoted = game.hero().means.quote(activity, Until::Times(1)).is_some();
        game.plan(activity, Until::Times(if is_quoted { 3 } else { 1 }));
    }
    game
}

/// Takes up the researched list, once it is out.
fn take_up_the_list(game: &mut Game) {
    let list = CONTENT.own_list();
    let spells = game.content()[list].spells.clone();
    (0..3).for_each(|_| game.ask(BuyRank(list.into())));
    game.ask(MagicIntent::SitExams(list, 3));
    game.ask(CombatIntent::SetTactics(vec![Tactic::new(When::Always, Move::Cast(spells[0]))]));
    game.plan(Activity::Drill(spells[0]), Until::Times(3));
}

#[test]
fn one_jump_slices_and_reloads_agree_with_all_four_running_across_a_publication() {
    for seed in 1..4 {
        let [mut jumped, mut sliced, mut saved] = [(); 3].map(|()| {
            let mut game = busy(seed);
            hasten(&mut game, 20);
            game
        });
        let mut dice = Pcg32::seed_from_u64(seed);
        for stage in 0..2 {
            jumped.advance_by(45 * MINUTE);
            while sliced.now() < jumped.now() {
                let longest = if dice.random() { 3 * SECOND } else { 3 * MINUTE };
                let time = jumped.now().min(sliced.now() + dice.random_range(1..longest));
                sliced.advance_to(time);
                saved.advance_to(time);
                saved = reloaded(&saved);
            }
            assert_eq!([hash(&sliced), hash(&saved)], [(); 2].map(|()| hash(&jumped)));
            if stage == 0 {
                [&mut jumped, &mut sliced, &mut saved].into_iter().for_each(take_up_the_list);
            }
        }
        let hero = saved.hero();
        assert!(hero.skills.study(CONTENT.own_list()).xp.0 > 0 && hero.academy().course.is_none());
        for deed in [Deed::Sessions, Deed::CasesCured, Deed::BoutsWon, Deed::Voyages] {
            assert!(hero.deeds.count(deed) > 1, "{deed:?}");
        }
    }
}

/// With a list published and in use, and a second being researched.
fn author() -> Game {
    let mut game = busy(1);
    skip_the_wait(&mut game);
    take_up_the_list(&mut game);
    game.advance_by(MINUTE);
    game.ask(research(Design { name: "Errata".into(), ..design() }, Pace::Steady));
    game.ask(enrol("armoring", false));
    assert!(game.hero().skills.castable(CONTENT.own_list()) > 0);
    game
}

/// All that the four systems hold, but for what goes on without their content or is no progress.
fn holdings(mut hero: Snapshot) -> String {
    let (academy, own) = (&mut hero.academy, hero.lists[&CONTENT.own_list()]);
    academy.talents.append(&mut academy.dormant);
    (hero.harbor.last, hero.hall.schooling) = Default::default();
    let steps: Vec<_> = hero.plan.steps.iter().map(|step| step.activity).collect();
    format!("{:#?}", (hero.scriptorium, hero.hall, hero.academy, hero.harbor, own, steps))
}

#[test]
fn a_save_plays_on_without_companion_content_and_gets_it_all_back() {
    let game = author();
    let (save, before) = (saved(&game), holdings(game.hero().snapshot()));
    let rules =
        ["academy", "scriptorium", "hall", "harbor"].map(|it| format!("companions/{it}.ron"));
    let removals: [&dyn Fn(&String) -> bool; 2] =
        [&|name| name.starts_with("companions/") || name.ends_with("/academy.ron"), &|name| {
            rules.contains(name)
        }];
    for removed in removals {
        let mut files = files_in(&in_repository("assets"));
        files.retain(|name, _| !removed(name));
        let bare = content_of(&files);
        let mut save = read(&bare, &save);
        let mut game = Game::restore(&bare, save.hero.clone());
        let fights = game.hero().deeds.count(Deed::FightsWon);
        game.advance_by(2 * HOUR);
        assert!(game.hero().deeds.count(Deed::FightsWon) > fights);
        assert_eq!(game.hero().skills.castable(bare.own_list()), 0);
        save.hero = game.hero().snapshot();

        let back = read(&CONTENT, save.to_text(&bare));
        assert!(back.shelf.missing().is_empty());
        assert_eq!(holdings(back.hero.clone()), before);
        let mut game = Game::restore(&CONTENT, back.hero);
        let voyages = game.hero().deeds.count(Deed::Voyages);
        game.advance_by(game_hour());
        assert_eq!(game.hero().deeds.count(Deed::Voyages), voyages + 1);
        assert!(game.hero().skills.castable(CONTENT.own_list()) > 0);
    }
}
