//! Kept spells and wands, whatever the hero is at.

use super::*;

fn pit_talent() -> Id<Talent> {
    CONTENT.talents.ids().find(|&id| CONTENT[id].pit == Some(PitDie::Skill)).unwrap()
}

#[test]
fn spells_are_recast_and_wands_recharged_while_idle_asleep_meditating_or_in_the_pit() {
    let spell: Id<Spell> = id("forge_heat");
    let bout = Activity::Pursuit(Pursuit::Bout(id("wee_dod")));
    for activity in [None, Some(Activity::Sleep), Some(Activity::Meditate), Some(bout)] {
        let hero =
            regular("mage").studied(CONTENT[spell].list, 15, 15).wearing(id("wand_of_sparks"));
        let mut game = hero.with(|hero| _ = hero.academy.talents.insert(pit_talent())).frozen();
        activity.into_iter().for_each(|activity| game.plan(activity, Until::Forever));
        game.ask(MagicIntent::KeepUp(spell, true));
        let duration = spell_duration(game.hero().catalog, game.hero().sheet.aspects, spell);
        game.advance_by(duration * 7 / 2);
        let hero = game.hero();
        let (casts, charges) = (hero.deeds.count(Deed::Casts), hero.charges.of(Slot::Wand));
        assert_eq!((casts, charges), (4, 6), "{activity:?}");
    }
}

#[test]
fn no_kept_spell_stops_meditation_from_filling_the_pool() {
    let civil = |(_, spell): &(_, &Spell)| {
        !spell.is_hostile() && spell.effects.iter().any(|effect| effect.helps_in_the_city())
    };
    for (spell, named) in CONTENT.spells.iter().filter(civil) {
        let mut game = a("monk").knowing(spell).frozen();
        game.fighter_mut::<PowerPools>(HERO).values_mut().for_each(|pool| pool.lose(u64::MAX));
        game.ask(Start(Activity::Meditate));
        game.ask(MagicIntent::KeepUp(spell, true));
        game.advance_by(HOUR);
        assert_eq!(game.hero().current.action, Action::Idle, "{}", named.name);
    }
}

#[test]
fn a_kept_spell_that_is_redesigned_against_foes_is_let_go() {
    let mut first = design();
    let is_gentle = |spell: &SpellDesign| !spell.effects(&CONTENT).iter().any(|it| it.is_harmful());
    let gentle = first.spells.iter().position(is_gentle).unwrap();
    let mut hostile = design();
    hostile.spells[gentle] = first.spells.iter().find(|spell| !is_gentle(spell)).unwrap().clone();
    first.name = "First thoughts".into();
    let hero = regular("mage").stocked().stats(1 << 40).publishing(first);
    let mut game = hero.studied(CONTENT.own_list(), 6, 6).game();
    let spell = game.content()[CONTENT.own_list()].spells[gentle];
    game.ask(MagicIntent::KeepUp(spell, true));
    game.ask(research(hostile, Pace::Steady));
    game.advance_by(u64::from(scriptorium().research.hours) * game_hour());
    assert!(game.content()[spell].is_hostile());
    assert_eq!(game.hero().kept_spells.0, []);
}

#[test]
fn a_wand_that_any_class_takes_up_has_a_line_and_a_warriors_fires() {
    let (sparks, ice) = (good("wand_of_sparks"), good("wand_of_ice_bolts"));
    for class in CLASSES {
        let mut game = a(class).carrying(sparks.item, 1).carrying(ice.item, 1).game();
        let lines = game.hero().tactics.0.len();
        [ice, sparks].into_iter().for_each(|wand| game.ask(CityIntent::Equip(wand)));
        assert_eq!(
            game.hero().tactics.with_line_for(game.hero().catalog, sparks.item),
            None,
            "{class}"
        );
        assert!(game.hero().tactics.0.len() <= lines + 1, "{class}");
    }
    let mut game = a("warrior").carrying(sparks.item, 1).game();
    game.ask(CityIntent::Equip(sparks));
    game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
    game.play_until(|hero| {
        hero.round.events.iter().any(|event| matches!(event, CombatEvent::Device(..)))
    });
}
