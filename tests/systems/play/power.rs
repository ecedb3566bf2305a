//! The size of a PP pool, and how it comes back.

use skara_brae::rules::Realm::*;

use super::prepared::*;

fn size(hero: Prepared, realm: Realm) -> u32 {
    hero.game().hero().body().pools[realm].max()
}

fn base(class: &str) -> u32 {
    CONTENT[id::<Class>(class)].base_pp.into()
}

fn unschooled(class: &str) -> Prepared {
    a(class).with(|hero| hero.lists.clear())
}

/// A Mage with an empty pool and a Meditation bonus of nothing.
fn spent_mage() -> Prepared {
    let mage = a("mage").stats(10).with(|hero| {
        hero.stats.values[Stat::Intelligence] = 1 << 60;
        hero.equipment.worn.clear();
    });
    // Restored once first, so that the pool has its size and the medals for the stat are won.
    let mut game = mage.game();
    game.advance_by(game_hour());
    Prepared(game.hero().snapshot())
        .with(|hero| hero.fighters.get_mut(&HERO).unwrap().pools[Essence].lose(u64::MAX))
}

/// Asserts the thousandths of the pool that are regained in a span.
#[track_caller]
fn assert_regains(mut game: Game, span: Millis, thousandths: u32) {
    game.advance_by(span);
    let pool = game.hero().body().pools[Essence];
    assert_eq!(pool.current(), pool.max() * thousandths / 1000);
}

#[test]
fn there_is_a_pool_only_for_a_realm_with_a_list() {
    let pools = |hero: Prepared| -> Vec<_> {
        hero.game().hero().body().pools.held().map(|(realm, _)| realm).collect()
    };
    assert_eq!(pools(a("warrior")), []);
    assert_eq!(pools(a("cleric")), [Channeling]);
    assert_eq!(pools(a("mage").knowing(id("valor"))), [Essence, Mentalism]);
}

#[test]
fn studied_points_are_triangular_by_circle_and_shared_across_the_realm() {
    let mage = unschooled("mage").stats(10);
    for (rank, points) in [(1, 1), (2, 1), (3, 3), (5, 6), (6, 6), (7, 10), (11, 21), (15, 21)] {
        let hero = mage.clone().studied(list("fire_law"), rank, rank);
        assert_eq!(size(hero, Essence), base("mage") + points, "rank {rank}");
    }
    let two = mage.studied(list("fire_law"), 6, 6).studied(list("ice_law"), 8, 8);
    assert_eq!(size(two, Essence), base("mage") + 16);
}

#[test]
fn a_pool_grows_with_its_realms_stat_and_a_minor_casters_by_half_as_much() {
    let a_list = 1 + 30 / u32::from(CONTENT.rules.power.list_stat_divisor.get());
    let casters = [
        ("mage", Essence, Stat::Intelligence, 30, 3),
        ("cleric", Channeling, Stat::Wisdom, 30, 3),
        ("bard", Mentalism, Stat::Charisma, 30, 2),
        ("ranger", Channeling, Stat::Wisdom, 15, 1),
        ("paladin", Channeling, Stat::Wisdom, 15, 1),
    ];
    for (class, realm, stat, from_stat, lists) in casters {
        let hero = a(class).stats(10).with(|hero| hero.stats.values[stat] = 80);
        assert_eq!(size(hero, realm), base(class) + from_stat + lists * a_list, "{class}");
    }
}

#[test]
fn a_tenth_of_the_pool_returns_each_game_hour() {
    assert_regains(spent_mage().game(), game_hour(), 100);
    assert_regains(spent_mage().game(), 7 * game_hour() / 2, 350);
    assert_regains(spent_mage().game(), DAY, 1000);
}

#[test]
fn meditation_and_blessings_multiply_regeneration() {
    let practised = spent_mage().ranks(skill("meditation"), 10);
    assert_regains(practised.clone().game(), game_hour(), 150);
    let blessed = practised.under(lasting(Effect::Modify(Aspect::Regeneration, 20), 0));
    assert_regains(blessed.game(), game_hour(), 180);
}

#[test]
fn meditating_multiplies_regeneration_and_trains_the_skill() {
    let mut game = spent_mage().frozen();
    game.ask(Start(Activity::Meditate));
    assert_regains(game, game_hour() / 10, 10 * u32::from(CONTENT.rules.power.meditating.get()));

    let mut game = spent_mage().game();
    let began = game.now();
    game.ask(Start(Activity::Meditate));
    game.play_out();
    assert!(game.now() - began < 8 * game_hour(), "it is faster than sleep");
    assert!(game.hero().body().pools.are_full());
    assert_ne!(game.hero().skills.study(skill("meditation")), Study::default());
}

#[test]
fn eight_hours_of_sleep_refill_hits_and_pp() {
    let mut game = spent_mage().game();
    game.lose_hits(5);
    game.ask(Start(Activity::Sleep));
    game.advance_by(8 * game_hour() - 1);
    assert!(!game.hero().body().pools.are_full());
    game.advance_by(1);
    let hero = game.hero();
    assert!(hero.body().pools.are_full() && hero.body().hits.is_full());
    assert_eq!(hero.current.action, Action::Idle);
}

#[test]
fn a_spell_costs_its_number_and_is_refused_without_the_pp() {
    let forge_heat: Id<Spell> = id("forge_heat");
    let cost = u32::from(CONTENT[forge_heat].number);
    let mut game = a("mage").knowing(forge_heat).frozen();
    let full = game.pp(Essence);
    for cast in 1..=full / cost {
        game.ask(MagicIntent::Cast(forge_heat));
        assert_eq!(game.pp(Essence), full - cast * cost);
    }
    assert_eq!(game.apply(MagicIntent::Cast(forge_heat)), Err(Refusal::Power(Essence, cost)));
}

#[test]
fn a_spent_caster_meditates_and_then_carries_on() {
    let drill = Action::Drill(id("spark"));
    let mut game = a("mage").frozen();
    game.ask(Start(Activity::Drill(id("spark"))));
    game.play_until(|hero| hero.current.action == Action::Recover);
    assert_eq!(game.pp(Essence), 0);
    game.play_until(|hero| hero.current.action == drill);
    assert!(game.hero().body().pools.are_full());
}

#[test]
fn a_kept_spell_is_recast_as_it_lapses_and_paid_for_each_time() {
    let forge_heat: Id<Spell> = id("forge_heat");
    let mut game = a("mage").knowing(forge_heat).frozen();
    let full = game.pp(Essence);
    game.ask(MagicIntent::KeepUp(forge_heat, true));
    game.ask(Start(task("draw_nails")));
    assert_eq!(game.pp(Essence), full - game.hero().spellbook().spell_cost(forge_heat));
    let duration = spell_duration(game.hero().catalog, game.hero().sheet.aspects, forge_heat);
    game.advance_by(duration * 7 / 2);
    assert_eq!(game.hero().deeds.count(Deed::Casts), 4);

    game.ask(MagicIntent::KeepUp(forge_heat, false));
    game.advance_by(duration);
    assert_eq!(game.hero().body().effects.end_of(Source::Spell(forge_heat)), None);
}

#[test]
fn only_so_many_spells_are_kept_up_and_none_that_needs_a_foe() {
    let mut game = a("bard").studied(list("song"), 15, 15).game();
    assert_eq!(game.apply(MagicIntent::KeepUp(id("discord"), true)), Err(Refusal::NeedsFoe));
    let most = game.hero().most_upkeep();
    let mut songs =
        CONTENT[list("song")].spells.iter().filter(|&&song| !CONTENT[song].is_hostile());
    songs.by_ref().take(most).for_each(|&song| game.ask(MagicIntent::KeepUp(song, true)));
    assert_eq!(
        game.apply(MagicIntent::KeepUp(*songs.next().unwrap(), true)),
        Err(Refusal::Limit(most))
    );
}
