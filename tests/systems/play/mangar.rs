//! Every class can get from the Wine Cellar to the top of the tower.

use skara_brae::workbench::advice::fit;

use super::prepared::*;

fn veteran(class: &str, grade: Grade) -> Prepared {
    Prepared(skara_brae::workbench::veteran(&CONTENT, id(class), grade))
}

/// The same, with the answers that the game offers to the floor's last room.
fn prepared_for(class: &str, floor @ (dungeon, depth): (Id<Dungeon>, u16)) -> Prepared {
    let hero = veteran(class, CONTENT.grade_at(dungeon, depth));
    let sets = fit(&hero.clone().game(), floor, 30).sets;
    hero.with(|hero| hero.orders.sets = sets)
}

#[test]
fn a_prepared_hero_of_every_class_can_defeat_mangar() {
    let tower = CONTENT.rules.finale;
    let top = CONTENT[tower].depths() - 1;
    for class in CLASSES {
        let hero = prepared_for(class, (tower, top))
            .with(|hero| hero.record.floors_cleared.extend([(tower, top)]));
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
            let mut game = prepared_for(class, (dungeon, depth)).frozen();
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
    let heals = |line: &Tactic| match line.order {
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
