//! The stage, the moves under it, and what the bestiary and the Codex make of a fight.

use egui::{Event, Key, Rect, Shape, Vec2, vec2};
use skara_brae::{
    content::{Ability, Effect, Element, Id, Monster, Move, Row, Status, WindUp},
    rules::{Millis, Pool, SECOND},
    sim::{
        combat::{Active, Creature, HERO, SEATS, Side, Source, Winding},
        prelude::{Activity, Game, Good, Goods, Snapshot, Start},
        saved::SavedFighter,
    },
};

use crate::desk::*;

const PHONE: Vec2 = vec2(390.0, 844.0);
const FOE: usize = 6;

/// At the start of a round against these monsters, who have all their ways and little skill.
fn facing(class: &str, foes: &[Id<Monster>]) -> Snapshot {
    let mut game = Game::restore(&CONTENT, newcomer(class));
    game.apply(Start(Activity::Delve(id("wine_cellar"), 0))).unwrap();
    while game.hero().fight().is_none() {
        game.advance_by(SECOND);
    }
    let mut hero = game.hero().snapshot();
    hero.fighters.retain(|&seat, _| seat == HERO);
    Side::Foes.seats().zip(foes).for_each(|(place, &foe)| seat(&mut hero, place, foe));
    hero
}

fn seat(hero: &mut Snapshot, place: usize, monster: Id<Monster>) {
    let creature = Creature { monster, skill: 0, level: 1, summoned: false };
    let (.., hits, _) = creature.in_seat(&CONTENT, place);
    let fighter = SavedFighter { creature: Some(creature), hits: hits.0, ..Default::default() };
    hero.fighters.insert(place, fighter);
}

fn foe(hero: &mut Snapshot) -> &mut SavedFighter {
    hero.fighters.get_mut(&FOE).unwrap()
}

fn lasting(effect: Effect, amount: u64) -> Active {
    Active { source: Source::Blow, effect, amount, ends: Millis::MAX }
}

/// It takes a hit as each round opens, whatever the dice do.
fn bleeding() -> Active {
    lasting(Effect::Wound(Element::Slash, 10), 3)
}

fn in_row(row: Row) -> impl Iterator<Item = Id<Monster>> {
    let plain = move |it: &Monster| it.row == row && it.hire.is_none() && !it.boss;
    CONTENT.monsters.iter().filter(move |(_, it)| plain(it)).map(|(id, _)| id)
}

fn breakable() -> Id<Ability> {
    let breaks =
        |it: &Ability| matches!(it.wind_up, Some(WindUp::Breaks(_))) && it.scope.is_hostile();
    CONTENT.abilities.iter().find(|(_, it)| breaks(it)).unwrap().0
}

fn watch(size: Vec2, hero: Snapshot) -> Desk {
    let mut desk = Desk::new(size, [hero]);
    desk.click("Play");
    desk.press(Key::D);
    desk.click("Fight");
    desk.harness.event(Event::PointerGone);
    desk.wait(0);
    desk
}

/// Where a text that holds these words is painted, if it is wholly in view.
fn painted(desk: &Desk, words: &str) -> Option<Rect> {
    let texts = desk.texts().into_iter().filter(|(_, place, clip)| clip.contains_rect(*place));
    texts.filter(|(text, ..)| text.galley.text().contains(words)).map(|it| it.1).next()
}

fn point_at(desk: &mut Desk, place: Rect) {
    desk.harness.hover_at(place.center());
    desk.wait(0);
}

/// Plays to the moment at which the coming round is resolved.
fn play_round(desk: &mut Desk) {
    let left = desk.hero().current.ends - desk.hero().now;
    desk.wait(left);
}

fn stage_wants_frames(desk: &Desk) -> bool {
    desk.harness.ctx.repaint_causes().iter().any(|cause| cause.file.ends_with("stage.rs"))
}

#[test]
fn twelve_fighters_stand_whole_and_apart_in_their_ranks() {
    let foes: Vec<_> = in_row(Row::Front).take(3).chain(in_row(Row::Back).take(3)).collect();
    let mut hero = facing("warrior", &foes);
    let friends = in_row(Row::Front).skip(3).take(3).chain(in_row(Row::Back).skip(3));
    (1..FOE).zip(friends).for_each(|(place, friend)| seat(&mut hero, place, friend));
    for size in [PHONE, vec2(800.0, 600.0), DESKTOP] {
        let desk = watch(size, hero.clone());
        // Other panels name the hero, and only the stage names anyone in this font.
        let place = |name: &str| {
            let mut texts = desk.texts().into_iter().filter(|(text, ..)| {
                text.galley.text() == name
                    && text.galley.job.sections[0].format.font_id.size == 14.0
            });
            let (_, place, clip) = texts.next().unwrap_or_else(|| panic!("no {name} at {size}"));
            assert!(clip.contains_rect(place), "{name} is clipped at {size}");
            place
        };
        let name =
            |seat| hero.fighters[&seat].creature.map_or("Isolde", |it| &CONTENT[it.monster].name);
        let places: Vec<_> = (0..SEATS).map(|seat| place(name(seat))).collect();
        for (seat, place) in places.iter().enumerate() {
            assert!(
                !places[..seat].iter().any(|other| other.intersects(*place)),
                "{seat} at {size}"
            );
        }
        let forward = |seat: usize| {
            if size == PHONE { -places[seat].center().y } else { places[seat].center().x }
        };
        let back_to_back = [5, HERO, FOE, SEATS - 1].map(forward);
        assert!(back_to_back.is_sorted(), "{back_to_back:?} at {size}");
    }
}

#[test]
fn a_wind_up_says_what_is_coming_and_what_would_break_it() {
    // One with a wind-up of its own would begin that at once.
    let simple = in_row(Row::Front).find(|&it| CONTENT[it].tactics.is_empty()).unwrap();
    let (ability, mut hero) = (breakable(), facing("warrior", &[simple]));
    let name = &CONTENT[ability].name;
    foe(&mut hero).tempo.winding = Some(Winding { ability, target: HERO, breaks_after: Some(2) });
    foe(&mut hero).effects.push(bleeding());
    for size in [PHONE, DESKTOP] {
        let mut desk = watch(size, hero.clone());
        assert!(painted(&desk, &format!("winds up {name}")).is_some());
        let notice = painted(&desk, "2 more damage breaks it").unwrap();
        point_at(&mut desk, notice);
        assert!(desk.shows(&CONTENT[ability].text) && desk.shows("Isolde: "));
        play_round(&mut desk);
        assert!(painted(&desk, &format!("{name} is broken")).is_some());
        assert!(desk.shows(&format!("{name} comes to nothing")));
    }
}

#[test]
fn a_status_shows_its_stacks_and_explains_itself() {
    let stacking = |it: &Status| it.most_stacks() >= 7 && !it.modifiers.is_empty();
    let (held, status) = CONTENT.statuses.iter().find(|(_, it)| stacking(it)).unwrap();
    let mut hero = facing("warrior", &[id("cellar_rat")]);
    foe(&mut hero).effects.push(lasting(Effect::Grant(held, 1), 7));
    let mut desk = watch(DESKTOP, hero);
    let name = painted(&desk, &CONTENT[id::<Monster>("cellar_rat")].name).unwrap();
    let under_name = |(text, place, _): &(egui::epaint::TextShape, Rect, Rect)| {
        text.galley.text() == "7" && place.center().distance(name.center()) < 50.0
    };
    let (_, stacks, _) = desk.texts().into_iter().find(under_name).unwrap();
    point_at(&mut desk, stacks);
    assert!(desk.shows(&format!("{} ×7", status.name)) && desk.shows("for each stack"));
}

#[test]
fn a_phase_is_told_and_only_then_enters_the_bestiary_and_the_codex() {
    let (boss, monster) = CONTENT
        .monsters
        .iter()
        .find(|(_, it)| it.phases.len() > 1 && it.phases[0].below > it.phases[1].below + 10)
        .unwrap();
    let [first, second] = [0, 1].map(|phase| &CONTENT[monster.phases[phase].opens_with]);
    let mut hero = facing("warrior", &[boss]);
    let hits: &mut Pool = &mut foe(&mut hero).hits;
    hits.lose(u64::from(hits.max()) * u64::from(101 - monster.phases[0].below) / 100);
    foe(&mut hero).effects.push(bleeding());
    let mut desk = watch(vec2(1280.0, 1800.0), hero);
    let look_up = |desk: &mut Desk, name: &str| {
        desk.press(Key::K);
        desk.type_in("a");
        desk.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        desk.harness.event(Event::Text(name.into()));
        desk.wait(0);
        desk.press(Key::Escape);
    };
    look_up(&mut desk, &first.name);
    assert!(!desk.shows(&first.text));
    look_up(&mut desk, &monster.name);
    assert!(desk.shows("yet unseen") && desk.shows("Weak to") && !desk.shows(&first.text));

    desk.click("Dungeons");
    play_round(&mut desk);
    assert!(
        painted(&desk, &format!("Phase 2: {}", first.name)).is_some() && desk.shows(&first.text)
    );
    look_up(&mut desk, &monster.name);
    assert!(desk.shows("Phase 2, under") && desk.shows(&first.text));
    assert!(desk.shows("yet unseen") && !desk.shows(&second.text));
    look_up(&mut desk, &first.name);
    assert!(desk.shows(&first.text) && !desk.shows("yet unseen"));
}

#[test]
fn a_round_is_in_motion_only_while_it_is_watched() {
    let mut hero = facing("warrior", &[id("mangar")]);
    foe(&mut hero).effects.push(bleeding());
    let drawn = |desk: &Desk| -> Vec<Shape> {
        let shapes = desk.harness.output().shapes.iter().map(|it| &it.shape);
        shapes
            .filter(|it| matches!(it, Shape::Circle(_) | Shape::LineSegment { .. }))
            .cloned()
            .collect()
    };
    let moves = |desk: &mut Desk| {
        play_round(desk);
        desk.wait(100);
        let (before, wanted) = (drawn(desk), stage_wants_frames(desk));
        desk.wait(100);
        (wanted, drawn(desk) != before)
    };
    let mut desk = watch(DESKTOP, hero.clone());
    assert_eq!(moves(&mut desk), (true, true));

    let mut desk = watch(DESKTOP, hero.clone());
    desk.click("Bestiary");
    assert!(!moves(&mut desk).0);

    let mut desk = watch(DESKTOP, hero.clone());
    desk.harness.input_mut().focused = false;
    assert_eq!(moves(&mut desk), (false, false));

    let mut desk = watch(vec2(1280.0, 1000.0), hero);
    ["Settings", "Reduced motion", "Dungeons"].into_iter().for_each(|label| desk.click(label));
    assert_eq!(moves(&mut desk), (false, false));
    let lost = desk.hero().round.damage[FOE];
    assert!(desk.texts().iter().any(|(text, ..)| text.galley.text() == format!("−{lost}")));
}

#[test]
fn guard_is_at_hand_on_a_phone_for_every_class() {
    for (_, class) in CONTENT.classes.iter() {
        let mut desk = watch(PHONE, facing(&class.id, &[id("mangar")]));
        desk.click("Guard");
        assert_eq!(desk.hero().orders.overrule, Some(Move::Do(id("guard"))), "{}", class.name);
    }
}

#[test]
fn an_ability_that_cannot_be_paid_for_says_what_it_needs() {
    let priced = |id: &&Id<Ability>| CONTENT[**id].spends.is_some() && CONTENT[**id].level <= 1;
    let first =
        CONTENT.classes.iter().find_map(|(_, it)| Some((it, *it.abilities.iter().find(priced)?)));
    let (class, ability) = first.map(|(class, id)| (class, &CONTENT[id])).unwrap();
    let mut hero = facing(&class.id, &[id("mangar")]);
    hero.fighters.get_mut(&HERO).unwrap().effects.clear();
    let mut desk = watch(DESKTOP, hero);
    let price = &CONTENT[ability.spends.unwrap().0].name;
    assert!(painted(&desk, &format!("Needs {price}")).is_some());
    desk.click(&ability.name);
    assert_eq!(desk.hero().orders.overrule, None);
}

#[test]
fn strike_prices_the_foe_that_is_in_reach() {
    let (front, back) = (id::<Monster>("cellar_rat"), in_row(Row::Back).next().unwrap());
    let mut hero = facing("warrior", &[back, front]);
    let hits = &mut foe(&mut hero).hits;
    hits.lose(u64::from(hits.max()) - 1);
    let mut desk = watch(DESKTOP, hero);
    assert_eq!(desk.hero().scene().quarry(), Some(FOE));
    let chance = desk.hero().moves().chance_to_strike(FOE + 1) * 100.0;
    let damage = desk.hero().scene().blow_from(HERO, Some(FOE + 1));
    let strike = desk.place_of("Strike");
    assert!(
        strike.contains_rect(painted(&desk, &format!("{chance:.0}% to hit for {damage}")).unwrap())
    );
    point_at(&mut desk, strike);
    assert!(
        desk.shows(&format!("to {}. {} is out of reach", CONTENT[front].name, CONTENT[back].name))
    );
}

#[test]
fn an_items_card_tells_what_its_trigger_does() {
    let trigger = |item: &skara_brae::content::Item| item.gear.as_ref()?.triggers.first().copied();
    let (item, (_, ability)) =
        CONTENT.items.iter().find_map(|(id, it)| Some((id, trigger(it)?))).unwrap();
    let mut hero = newcomer("warrior");
    hero.pack.goods = Goods([(Good::plain(item), 1)].into());
    let mut desk = Desk::playing(hero);
    desk.click("Pack");
    assert!(desk.shows(&CONTENT[ability].name) && desk.shows(&CONTENT[ability].text));
}

#[test]
fn the_class_chooser_names_each_mechanic_and_its_paths() {
    let mut desk = Desk::new(DESKTOP, []);
    let begin = desk.place_of("Enter the city");
    for (id, class) in CONTENT.classes.iter() {
        desk.click(&class.name);
        let mut paths = CONTENT.paths.iter().filter(|(_, path)| path.class == id);
        assert!(paths.all(|(_, path)| desk.shows(&path.name)), "{}", class.name);
        assert!(class.abilities.iter().any(|&it| desk.shows(&CONTENT[it].name)), "{}", class.name);
        assert_eq!(desk.place_of("Enter the city"), begin, "{}", class.name);
    }
}
