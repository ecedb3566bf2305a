//! Sets of tactics, the counts beside their lines, and the answers that are fitted to a boss.

use skara_brae::{
    save::Save,
    workbench::{Forecaster, advice::fit},
};

use super::yard::*;
use crate::play::prepared::*;

const JAB: &str = r#"(Always, Do("y_jab"))"#;

fn set(tie: Tie, lines: &str, loadout: Option<u8>) -> TacticSet {
    TacticSet { name: "Sigrún's".into(), tie, lines: written(&format!("[{lines}]")), loadout }
}

#[test]
fn a_set_is_tried_first_only_where_it_applies_and_each_line_is_counted() {
    let ties = [
        (Tie::Dungeon(y("short")), true),
        (Tie::Dungeon(y("long")), false),
        (Tie::Floor(y("short"), 0), true),
        (Tie::Monster(y("dummy")), true),
        (Tie::Monster(y("tyrant")), false),
    ];
    for (tie, applies) in ties {
        let mut game = novice(JAB);
        game.ask(CombatIntent::SetTacticSets(vec![set(tie, r#"(Every(2), Do("y_zap"))"#, None)]));
        let forecast = Forecaster::new(&YARD, game.hero().snapshot(), y("short"), 0, 20).finish();
        let [tied, everyday] =
            [Some(0), None].map(|set| forecast.followed.of(LineId { set, line: 0 }));
        assert_eq!(u64::from(tied + everyday), forecast.tally.rounds);
        assert_eq!(tied > 0, applies, "{tie:?}");
    }
}

#[test]
fn the_gear_of_a_set_is_worn_for_its_fights_and_then_taken_off() {
    let pike = Good::plain(y("pike"));
    let mut game = edited(novice(JAB), |hero| {
        hero.pack.goods.put_in(pike, 1);
        hero.equipment.loadouts.insert(0, [(Slot::Weapon, pike)].into());
    });
    game.ask(CombatIntent::SetTacticSets(vec![set(Tie::Monster(y("tyrant")), "", Some(0))]));
    game.ask(Start(Activity::Delve(y("fatal"), 0)));
    let is_armed = |game: &Game| game.hero().equipment.worn(Slot::Weapon).is_ok();
    game.play_until(|hero| hero.fight().is_some());
    assert!(!is_armed(&game));
    game.play_until(|hero| {
        hero.delve().is_some_and(|delve| delve.room == 2 && delve.fight.is_some())
    });
    assert!(is_armed(&game));
    game.play_until(|hero| hero.last_defeat.is_some());
    assert!(!is_armed(&game) && game.hero().pack.count(pike.item) == 1);
}

#[test]
fn fitting_finds_the_answer_that_turns_a_loss_into_a_win() {
    let lines = format!(r#"(Always, Do("y_whet")), (Always, Do("y_finish")), {JAB}"#);
    let fitted = fit(&novice(&lines), (y("fatal"), 0), 20);
    assert_eq!(fitted.forecasts.map(|forecast| forecast.cleared()), [0.0, 1.0]);
    assert_eq!(fitted.sets[0].tie, Tie::Monster(y("tyrant")));
}

#[test]
fn sets_a_path_and_a_company_wait_in_the_save_while_their_content_is_away() {
    let mut game = Game::new(&YARD, "Isolde", YARD.find("warrior").unwrap(), 1);
    game.ask(CombatIntent::SetTacticSets(vec![set(Tie::Dungeon(y("short")), JAB, None)]));
    let mut hero = game.hero().snapshot();
    hero.orders.company.push(Member { who: y("nurse"), tactics: Vec::new() });
    hero.orders.path = Some(y("noisy"));
    let text = Save::new(hero.clone(), 0).to_text(&YARD);

    let mut without = Save::read(&CONTENT, "a save", text.as_bytes()).unwrap();
    let mut game = without.play(&CONTENT);
    game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
    game.advance_by(MINUTE);
    without.update(&game);
    let back =
        Save::read(&YARD, "a save", without.to_text(&CONTENT).as_bytes()).unwrap().hero.orders;
    assert_eq!(
        (back.sets, back.company, back.path),
        (hero.orders.sets, hero.orders.company, hero.orders.path)
    );
}

#[test]
fn conditions_too_deep_to_be_saved_are_refused() {
    let deep = (0..When::DEEPEST).fold(When::Always, |when, _| When::Not(when.into()));
    let lines = vec![Tactic::new(deep, Move::Strike)];
    let text = YARD.with_ids(|| ron::to_string(&lines)).unwrap();
    assert!(novice("").apply(CombatIntent::SetTactics(lines)).is_err());
    let fault = YARD.with_ids(|| parse::<Vec<Tactic>>("a test", text.as_bytes())).unwrap_err();
    assert!(fault.to_string().contains("at most 8 deep"), "{fault}");
}
