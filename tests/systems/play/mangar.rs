//! Every class can get from the Wine Cellar to the top of the tower.

use skara_brae::workbench::Forecaster;

use super::prepared::*;

/// Skills that a round trains only a little lag by about so many ranks.
const LAG: u16 = 6;

/// A hero of the grade who has only fought, in Common gear that does not come from a boss.
fn veteran(class: &str, grade: Grade) -> Prepared {
    let (step, rules) = (&CONTENT[grade], &CONTENT.rules.skills);
    let game = newcomer(class, 1);
    let start = game.hero();
    let (weapon, armour) =
        (start.weapon().skill, start.equipment.skill_worn_with(start.catalog, Slot::Armour));
    let mut hero = a(class).level(step.level).stats(step.stat).travelled();

    let realm = start.class().realm.map(|realm| CONTENT.rules.realms[realm].lists_skill);
    let fought_with = [weapon, rules.hits, rules.dodge, rules.will, rules.bolts, rules.meditation];
    for skill in fought_with
        .into_iter()
        .chain(armour)
        .chain(realm)
        .chain(start.equipment.skill_worn_with(start.catalog, Slot::Shield))
    {
        hero = hero.ranks(skill, step.ranks);
    }
    for (skill, _) in CONTENT.skills.iter().filter(|(_, skill)| skill.trained_by.is_some()) {
        hero = hero.ranks(skill, step.ranks.saturating_sub(LAG));
    }

    let allowed =
        CONTENT.rules.licences.iter().filter(|licence| licence.level <= step.level).count() as u16;
    for (id, list) in CONTENT.lists.iter() {
        if start.class().access(id, list) <= ListAccess::OwnOpen {
            let number = allowed.min(list.last_number()).min(start.skills.rank_cap(id.into()));
            hero = hero.studied(id, number, number);
        }
    }

    let bosses = || CONTENT.monsters.iter().filter(|(_, monster)| monster.boss);
    let is_trophy = |item| bosses().any(|(_, boss)| boss.drops.iter().any(|drop| drop.0 == item));
    for &slot in Slot::VARIANTS.iter().filter(|&&slot| slot != Slot::Wand) {
        let suits = |gear: &Gear| match slot {
            Slot::Weapon => gear
                .weapon
                .is_some_and(|it| it.skill == weapon && it.two_handed == start.weapon().two_handed),
            Slot::Armour => gear.worn_with == armour.or(Some(skill("light_armor"))),
            Slot::Shield => start.equipment.worn(slot).is_ok(),
            _ => gear.modifiers.iter().any(|(aspect, amount)| aspect.is_martial() && *amount > 0),
        };
        let pieces = CONTENT.items.iter().filter(|&(id, item)| {
            item.grade <= grade
                && !is_trophy(id)
                && item.gear.as_ref().is_some_and(|gear| gear.slot == slot && suits(gear))
        });
        if let Some((item, _)) = pieces.max_by_key(|(_, item)| item.grade) {
            hero = hero.wearing(item);
        }
    }
    hero
}

#[test]
fn a_prepared_hero_of_every_class_can_defeat_mangar() {
    let tower = CONTENT.rules.finale;
    let top = CONTENT[tower].depths() - 1;
    for class in CLASSES {
        let hero = veteran(class, CONTENT[tower].floor(top).grade)
            .with(|hero| hero.record.floors_cleared.extend([(tower, top)]));
        let odds = Forecaster::new(&CONTENT, hero.0.clone(), tower, top, 1500).finish();
        let [cleared, lost, casting, recovering] =
            [odds.cleared(), odds.lost(), odds.casting(), odds.recovering()]
                .map(|share| share * 100.0);
        println!(
            "{class}: clears {cleared:.0}%, falls {lost:.0}%, casts {casting:.0}%, recovers {recovering:.0}%"
        );

        let mut game = hero.frozen();
        game.ask(Start(Activity::Delve(tower, top)));
        game.play_until(|hero| hero.requirements.floors_cleared.of(tower) > top);
        assert_eq!(game.hero().bestiary.kills[&id("mangar")], 1, "{class}");
        assert!(game.has_chronicled(Event::Cleared(tower, top)));
        game.ask(Start(Activity::Delve(id("endless_depth"), 0)));
    }
}

#[test]
fn every_class_at_grade_can_clear_every_floor() {
    for (dungeon, floors) in CONTENT.dungeons.iter().map(|(id, dungeon)| (id, &dungeon.floors)) {
        for (depth, class) in
            (0..floors.len() as u16).flat_map(|depth| CLASSES.map(|class| (depth, class)))
        {
            let mut game = veteran(class, CONTENT.grade_at(dungeon, depth)).frozen();
            game.ask(Start(Activity::Delve(dungeon, depth)));
            let cleared = (0..100).any(|_| {
                game.advance_by(5 * MINUTE);
                game.hero().tally.delves_cleared > 0
            });
            assert!(cleared, "{class} in {} {depth}", CONTENT.key(dungeon));
        }
    }
}

#[test]
fn a_monster_that_heals_itself_cannot_drag_out_a_fight() {
    let heals = |&(_, order): &Tactic| match order {
        Move::Cast(spell) => CONTENT[spell].role() == Some(Role::Heal),
        _ => false,
    };
    let healers = CONTENT.monsters.iter().filter(|(_, monster)| monster.tactics.iter().any(heals));
    let mut longest = Vec::new();
    for (_, monster) in healers {
        // A hero a grade short does less in a round than one healing undoes.
        let grades = [0, 1].map(|short| grade(usize::from(u8::from(monster.grade)) - short));
        let heroes = grades.into_iter().flat_map(|own| CLASSES.map(|class| veteran(class, own)));
        let rounds = heroes.flat_map(|hero| {
            let staged = Prepared(hero.facing(&[foe(&monster.id)]).hero().snapshot());
            (0..40).map(move |seed| rounds_to_settle(staged.clone().seed(seed).frozen()))
        });
        longest.push((&*monster.id, rounds.max().unwrap()));
    }
    println!("{longest:?}");
    let limit = u64::from(CONTENT.rules.combat.most_rounds.get()) / 3;
    assert!(!longest.is_empty() && longest.iter().all(|&(_, rounds)| rounds <= limit));
}

/// Gives a staged foe the hits and PP that it has in a dungeon, and fights it out.
fn rounds_to_settle(mut game: Game) -> u64 {
    let creature = game.hero().fighters[FOE].seat.creature.unwrap();
    let (.., hits, pools) = creature.in_seat(&CONTENT, FOE);
    *game.fighter_mut(FOE) = hits;
    *game.fighter_mut(FOE) = pools;
    game.play_until(|hero| hero.fight().is_none());
    game.hero().tally.rounds
}
