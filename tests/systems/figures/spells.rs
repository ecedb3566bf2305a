//! Spells and potions do what their buttons say, to whom they say.

use crate::play::prepared::*;

fn caster(spell: Id<Spell>) -> Prepared {
    a("mage").at_grade(grade(8)).knowing(spell).fighting_by(&[])
}

fn monster(suits: impl Fn(&Monster) -> bool) -> Creature {
    foe(CONTENT.key(CONTENT.monsters.iter().find(|(_, it)| suits(it)).unwrap().0))
}

fn prospects(game: &Game, spell: Id<Spell>) -> Vec<(usize, Prospect)> {
    let hero = game.hero();
    hero.moves().prospects(hero.spellbook().cast(spell)).collect()
}

fn cast(game: &mut Game, spell: Id<Spell>) -> Vec<CombatEvent> {
    game.patch_up();
    game.catch_foes_napping();
    game.ask(CombatIntent::Order(Some(Move::Cast(spell))));
    game.round()
}

#[test]
fn a_spell_that_cannot_touch_a_foe_says_so_before_and_after() {
    let cases = [
        ("control_undead", foe("cellar_rat"), Immunity::Only(Kin::Undead)),
        (
            "lullaby",
            monster(|it| it.immune.contains(&Condition::Sleep)),
            Immunity::To(Condition::Sleep),
        ),
    ];
    for (key, foe, why) in cases {
        let mut game = caster(id(key)).facing(&[foe]);
        assert_eq!(prospects(&game, id(key)), [(FOE, Prospect::Nothing(why))]);
        let events = cast(&mut game, id(key));
        assert!(
            matches!(events[..], [CombatEvent::Cast { .. }, CombatEvent::Unaffected(_, told)] if told == why),
            "{events:?}"
        );
    }
}

#[test]
fn a_spell_is_priced_against_the_foe_that_it_goes_to() {
    let undead = monster(|it| it.kin == Kin::Undead && !it.immune.contains(&Condition::Charm));
    let control = id("control_undead");
    let mut game = caster(control).facing(&[foe("cellar_rat"), undead]);
    assert_eq!(game.hero().scene().quarry(), Some(FOE));
    assert!(
        matches!(prospects(&game, control)[..], [(seat, Prospect::Resistance(_))] if seat == FOE + 1)
    );
    assert!(
        matches!(cast(&mut game, control)[1], CombatEvent::Resist { who, .. } if who.seat == FOE + 1)
    );
}

/// The wound that a spell left after a round whose rolls were those wanted, with its time left.
fn wound_after(
    spell: Id<Spell>,
    skill: i16,
    wanted: impl Fn(&[CombatEvent]) -> bool,
) -> (u64, Millis) {
    let mut game = caster(spell).facing(&[Creature { skill, ..foe("cellar_rat") }]);
    assert!((0..3000).any(|_| wanted(&cast(&mut game, spell))), "it never happened");
    let hero = game.hero();
    let wound = hero.fighters[FOE]
        .effects
        .of_kind(EffectKind::Wound)
        .find(|it| it.source == Source::Spell(spell))
        .unwrap();
    (wound.amount, wound.ends - hero.now)
}

#[track_caller]
fn assert_halved((full, lasts): (u64, Millis), (half, half_lasts): (u64, Millis)) {
    assert!(half.abs_diff(full / 2) <= 1, "{half} of {full}");
    // Each is rounded to whole rounds by chance.
    assert!(half_lasts.abs_diff(lasts) <= CONTENT.round(), "{half_lasts} of {lasts}");
}

fn resisted(events: &[CombatEvent], wanted: Resistance) -> bool {
    events
        .iter()
        .any(|event| matches!(event, CombatEvent::Resist { result, .. } if *result == wanted))
}

#[test]
fn a_half_resisted_wall_of_fire_burns_for_half() {
    let skill = CONTENT[grade(8)].bonus() as i16 + 20;
    let [full, half] = [Resistance::Full, Resistance::Half]
        .map(|result| wound_after(id("wall_of_fire"), skill, |events| resisted(events, result)));
    assert_halved(full, half);
}

#[test]
fn a_glancing_bolt_burns_for_half() {
    let wounds = |spell: &Spell| spell.effects.iter().any(|it| matches!(it, Effect::Wound(..)));
    let (bolt, _) = CONTENT
        .spells
        .iter()
        .find(|(_, it)| it.is_bolt() && it.only.is_none() && wounds(it))
        .unwrap();
    let [full, half] = [Outcome::CompleteSuccess, Outcome::PartialSuccess].map(|outcome| {
        wound_after(bolt, CONTENT[grade(8)].bonus() as i16, |events| {
            attack_by(HERO, events).unwrap().0.outcome == outcome
                && resisted(events, Resistance::Full)
        })
    });
    assert_halved(full, half);
}

#[test]
fn every_potion_of_every_quality_leaves_what_was_shown() {
    let potions = CONTENT.items.iter().filter(|(_, it)| it.magic.is_none() && it.is_consumable());
    for (item, _) in potions.filter(|(_, it)| it.effects.iter().any(|effect| effect.lasts())) {
        for quality in [Quality::Common, Quality::Legendary] {
            let good = Good { quality, ..Good::plain(item) };
            let mut game = a("monk").with(|hero| _ = hero.pack.goods.put_in(good, 1)).game();
            let hero = game.hero();
            let shown = hero
                .scene()
                .foretell(Payload::of_item(hero.catalog, hero.body(), good), None)
                .filter(|it| it.effect.lasts());
            let shown: Vec<_> = shown.map(|dose| (dose.effect, dose.duration)).collect();
            game.ask(CityIntent::Use(good));
            let left: Vec<_> =
                game.hero().body().effects.iter().map(|it| (it.effect, it.ends)).collect();
            assert_eq!(left, shown, "{}", CONTENT.key(item));
        }
    }
}
