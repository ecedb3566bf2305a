//! The odds that are shown agree with what the dice then do.

use super::regular::*;

const TRIES: usize = 2000;

/// Asserts a rate, and that the odds are far enough from certain for that to mean something.
#[track_caller]
fn agrees(chance: f64, mut succeeds: impl FnMut() -> bool) {
    assert!((0.04..0.96).contains(&chance), "{chance}");
    assert_rate((0..TRIES).filter(|_| succeeds()).count(), TRIES, chance);
}

#[test]
fn cases_are_cured_as_often_as_shown() {
    let temple = &hall().temple;
    let hero = regular("cleric").stocked().technique("exorcism", 7).valued(temple.brewing, 15);
    for key in ["drowned_lodger", "barrow_voice", "spider_bite"] {
        let mut game = hero.clone().frozen();
        game.ask(pursue(Pursuit::Case(id(key))));
        agrees(game.hero().temple().chance_to_cure(temple, id(key)), || next_throw(&mut game).won);
    }
}

#[test]
fn each_margin_of_haggling_comes_as_often_as_shown() {
    let (rules, merchant) = (&hall().haggling, id::<Merchant>("mother_grice"));
    let mut game = regular("bard").valued(rules.skill, 16).game();
    for &(least, share) in &rules.bands {
        let (ours, theirs) =
            (game.hero().market().haggling_value(rules, merchant), CONTENT[merchant].value);
        agrees(d20::chance_of_margin(ours, theirs.into(), least.into()), || {
            hero_mut::<Hall>(game.world_mut()).bargains.clear();
            game.ask(haggle("mother_grice"));
            game.hero().market().bargain_with(merchant).unwrap().share >= share
        });
    }
}

#[test]
fn bouts_are_won_as_often_as_shown_and_pay_the_purse_or_take_the_stake() {
    let talents = ["melee_fighting", "fighting_style", "weapon_forte"];
    let pit = &academy().pit;
    for (key, dice) in [("fishwife", 1), ("brothers_flett", 2), ("sergeant_muir", 3)] {
        let hero = regular("warrior").with(|hero| hero.academy.talents.clear());
        let hero = hero.with(|hero| hero.academy.rivals_beaten.extend(CONTENT.rivals.ids()));
        let (mut game, rival) =
            (hero.talents(&talents[..dice]).frozen(), &CONTENT[id::<Rival>(key)]);
        game.ask(pursue(Pursuit::Bout(id(key))));
        let [purse, stake] = [pit.purse, pit.stake].map(|share| CONTENT.gold(rival.grade, share));
        agrees(game.hero().tutors().pugilist(pit).chance_to_beat(rival.fights_as), || {
            let (before, won) = (game.gold(), next_throw(&mut game).won);
            assert_eq!(game.gold(), if won { before + purse } else { before - stake });
            won
        });
    }
}

#[test]
fn hazards_are_passed_and_cp_earned_as_often_as_shown() {
    for (voyage, level) in CONTENT.voyages.ids().zip([0, 1, 1, 2, 2, 3]) {
        let crew: Vec<_> = CONTENT.crew.ids().map(|id| (CONTENT.key(id), level)).collect();
        let hero = regular("ranger").level(40).stocked().crew(&crew);
        let mut game = hero.with(|hero| hero.harbor.sailed.extend(CONTENT.voyages.ids())).game();
        let sail = |_| {
            hero_mut::<Harbor>(game.world_mut()).away = None;
            game.ask(HarborRequest::Order(Some(voyage)));
            usize::from(game.hero().harbor().away.as_ref().unwrap().passed)
        };
        let legs: Vec<_> = (0..TRIES).map(sail).collect();
        let reached = |place| legs.iter().filter(|&&passed| passed >= place).count();
        let (hero, hazards) = (game.hero(), &CONTENT[voyage].hazards);
        for (place, roster) in hero.crew().hazard_dice(harbor(), voyage).into_iter().enumerate() {
            assert_rate(reached(place + 1), reached(place), roster.chance(&hazards[place]));
        }
        let (through, cp) = hero.crew().voyage_prospects(harbor(), voyage);
        assert_rate(reached(hazards.len()), TRIES, through);
        let mean = 1.0 + legs.iter().sum::<usize>() as f64 / TRIES as f64;
        assert!(through > 0.02 && (mean - cp / f64::from(CONTENT[voyage].cp)).abs() < 0.15);
    }
}

#[test]
fn an_exam_with_advantage_is_passed_as_often_as_shown_and_uses_it_up() {
    let (spell, fire) = (id::<Spell>("ember_cloak"), list("fire_law"));
    let hero = a("mage").stats(10).level(5).gold(RICH).welcomed().studied(fire, 2, 1);
    let chance = |hero: &Prepared| hero.clone().game().hero().exam_odds(spell).success();
    let lucky = hero.clone().with(|hero| hero.academy.advantage = true);
    assert!((chance(&lucky) - (1.0 - (1.0 - chance(&hero)).powi(2))).abs() < 1e-9);
    let passes = (0..500).filter(|&seed| {
        let mut game = lucky.clone().seed(seed).game();
        game.ask(MagicIntent::SitExams(fire, 2));
        game.finish_action();
        assert!(!game.hero().get::<Advantage>().0);
        game.hero().skills.knows(spell)
    });
    assert_rate(passes.count(), 500, chance(&lucky));
}

#[test]
fn courses_are_passed_as_often_as_shown() {
    let hero = regular("mage").with(|hero| hero.academy.aptitudes[Aptitude::Muse] = 2);
    let (mut game, talent) = (hero.talents(&["scholarship"]).frozen(), id("axioms"));
    let hero = game.hero();
    let chance = d20::chance(|die| {
        hero.academy().passes_course(hero.catalog, &academy().courses, talent, die)
    });
    agrees(chance, || {
        hero_mut::<Academy>(game.world_mut()).failures.clear();
        game.ask(enrol("axioms", false));
        skip_the_wait(&mut game);
        hero_mut::<Academy>(game.world_mut()).talents.remove(&talent)
    });
}

#[test]
fn research_succeeds_as_often_as_shown() {
    let rules = &scriptorium().research;
    let mut game = regular("mage").stocked().valued(rules.skill, 12).frozen();
    let chance = d20::chance_under(game.hero().scribes().research_terms(rules, Pace::Hasty).1);
    let successes = (0..500).filter(|_| {
        hero_mut::<Scriptorium>(game.world_mut()).barred_until = 0;
        game.ask(research(design(), Pace::Hasty));
        skip_the_wait(&mut game);
        game.hero().scriptorium().barred_until == 0
    });
    assert_rate(successes.count(), 500, chance);
}
