//! A researched list is a list like any other, and no better than the Base lists.

use std::mem::discriminant;

use super::regular::*;

/// Has researched the design, through the real wait.
fn author() -> Game {
    let hero = regular("mage").stocked().with(|hero| hero.career.dp = 100).stats(1 << 40);
    let mut game = hero.game();
    game.ask(research(design(), Pace::Steady));
    assert_eq!(game.content().lists.ids().len(), CONTENT.lists.ids().len());
    game.advance_by(u64::from(scriptorium().research.hours) * game_hour());
    assert_eq!(game.hero().deeds.count(Deed::ListsResearched), 1);
    game
}

fn licensed_author() -> Game {
    let (mut game, list) = (author(), CONTENT.own_list());
    (0..6).for_each(|_| game.ask(BuyRank(list.into())));
    while game.hero().board().next_exam(list).is_some() {
        game.ask(MagicIntent::SitExams(list, u16::MAX));
        game.play_out();
    }
    game
}

#[test]
fn it_is_ranked_examined_and_drilled_and_adds_to_the_pool() {
    let (mut game, list) = (author(), CONTENT.own_list());
    let (first, pool) = (game.content()[list].spells[0], game.pp(Realm::Essence));
    assert_eq!(&*game.content()[list].name, "Marginalia");
    assert_eq!(game.apply(MagicIntent::SitExams(list, 1)), Err(Refusal::Unearned(1)));
    assert_eq!(game.apply(Start(Activity::Drill(first))), Err(Refusal::NotCastable(first)));

    let mut game = licensed_author();
    assert!(game.hero().skills.castable(list) == 6 && game.pp(Realm::Essence) > pool);
    game.plan(Activity::Drill(first), Until::Rank(7));
    game.play_out();
    assert_eq!(game.hero().skills.potency(list), 1);
    assert!(CONTENT[list].spells.is_empty(), "other heroes do not have it");
}

#[test]
fn each_of_its_spells_does_what_was_designed_after_a_reload() {
    let game = reloaded(&licensed_author());
    let spells = game.content()[CONTENT.own_list()].spells.clone();
    let mut game = Prepared(game.hero().snapshot()).facing(&[foe("cellar_rat"); 2]);
    for (spell, designed) in spells.into_iter().zip(design().spells) {
        assert_eq!(game.content()[spell].effects, designed.effects(&CONTENT));
        game.patch_up();
        game.catch_foes_napping();
        game.lose_hits(500);
        let (pp, target) = (game.pp(Realm::Essence), game.content()[spell].target);
        game.ask(CombatIntent::Order(Some(Move::Cast(spell))));
        game.round();
        let hero = game.hero();
        assert!(hero.body().pools[Realm::Essence].current() < pp);
        let seat = match target {
            Target::Caster => HERO,
            Target::Foe => FOE,
            Target::AllFoes => FOE + 1,
        };
        for effect in designed.effects(&CONTENT) {
            let told = match effect {
                Effect::Damage(..) => hero.round.damage[seat] > 0,
                Effect::Heal(_) => hero.round.healing[seat] > 0,
                _ => hero.fighters[seat].effects.iter().any(|held| held.effect == effect),
            };
            assert!(told, "{effect:?}");
        }
    }
}

#[test]
fn tactics_choose_its_spells_by_their_role() {
    let list = CONTENT.own_list();
    let hero = a("warrior").stats(1 << 20).publishing(design()).studied(list, 1, 1);
    let mut game = hero
        .fighting_by(&[Tactic::new(When::Always, Move::Best(Role::Bolt))])
        .facing(&[foe("cellar_rat")]);
    let bolt = game.content()[list].spell(1);
    assert!(
        game.round()
            .iter()
            .any(|event| matches!(event, CombatEvent::Attack { spell, .. } if *spell == bolt))
    );
}

#[test]
fn a_second_design_replaces_the_first_and_keeps_its_ranks() {
    let (mut game, list) = (licensed_author(), CONTENT.own_list());
    let mut second = Design { name: "Errata".into(), ..design() };
    second.spells.swap(0, 1);
    game.ask(research(second.clone(), Pace::Patient));
    skip_the_wait(&mut game);
    let hero = game.hero();
    assert_eq!((&*hero.catalog[list].name, hero.skills.castable(list)), ("Errata", 6));
    let first = &hero.catalog[hero.catalog[list].spells[0]];
    assert_eq!(first.effects, second.spells[0].effects(&CONTENT));
}

/// An effect's number, with what a wound or condition gains by lasting.
fn strength(effect: Effect, seconds: u32) -> u32 {
    match effect {
        Effect::Wound(_, power) => u32::from(power) * seconds * 1000 / CONTENT.round() as u32,
        Effect::Inflict(_) => seconds,
        Effect::Modify(_, amount) => amount.unsigned_abs().into(),
        other => other.power().unwrap_or(0).into(),
    }
}

fn alike(one: Effect, other: Effect) -> bool {
    match (one, other) {
        (Effect::Inflict(_), _) => one == other,
        (Effect::Modify(a, ours), Effect::Modify(b, theirs)) => {
            discriminant(&a) == discriminant(&b) && ours.signum() == theirs.signum()
        }
        _ => discriminant(&one) == discriminant(&other),
    }
}

/// The spells that touch any kin, from the Base lists or from the others.
fn shipped(base: bool) -> impl Iterator<Item = &'static Spell> {
    let spells = CONTENT.spells.iter().map(|(_, spell)| spell).filter(|spell| spell.only.is_none());
    spells.filter(move |spell| (CONTENT[spell.list].class == ListClass::Base) == base)
}

fn most_measures(motif: &Motif, budget: u8) -> u8 {
    (budget / motif.price).min(motif.most)
}

#[test]
fn no_motif_at_its_strongest_outdoes_the_base_spells() {
    let budget = scriptorium().research.budgets.into_iter().max().unwrap();
    for (_, motif) in CONTENT.motifs.iter() {
        let ours = motif.effect.times(most_measures(motif, budget));
        let best = |base| {
            let spells = shipped(base).filter(|spell| spell.target == motif.target);
            let effects =
                spells.flat_map(|it| it.effects.iter().map(|&effect| (effect, it.seconds)));
            effects.filter(|it| alike(ours, it.0)).map(|it| strength(it.0, it.1)).max()
        };
        // What no Base spell does is held to the other lists.
        let best = best(true).or(best(false)).unwrap_or_else(|| panic!("{} is new", motif.id));
        let ours = strength(ours, motif.seconds);
        assert!(ours <= best, "{}: {ours} against {best}", motif.id);
    }
}

#[test]
fn no_mixture_deals_more_than_a_base_spell_of_its_number_or_less() {
    let harm = |effects: &[Effect], seconds| -> u32 {
        let harms = |it: &&Effect| it.damage().is_some() || matches!(it, Effect::Wound(..));
        effects.iter().filter(harms).map(|&effect| strength(effect, seconds)).sum()
    };
    for (budget, number) in scriptorium().research.budgets.into_iter().zip(1..) {
        for target in [Target::Foe, Target::AllFoes] {
            // No mixture beats the whole budget spent at the best rate.
            let motifs = CONTENT.motifs.iter().filter(|(_, motif)| motif.target == target);
            let spent = |motif: &Motif| {
                harm(&[motif.effect.times(budget)], motif.seconds) / u32::from(motif.price.get())
            };
            let ours = motifs.map(|(_, motif)| spent(motif)).max().unwrap();
            let rivals = shipped(true).filter(|it| it.target == target && it.number <= number);
            let best = rivals.map(|spell| harm(&spell.effects, spell.seconds)).max().unwrap();
            assert!(ours <= best, "spell {number} at {target:?}: {ours} against {best}");
        }
    }
}
