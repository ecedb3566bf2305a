//! The spell lists that the design names, and the terms on which each class learns them.

use skara_brae::{content::ListClass::*, rules::Realm::*};

use super::prepared::*;

#[rustfmt::skip]
const DESIGNED: [(&str, Realm, ListClass, &str); 28] = [
    ("fire_law", Essence, Base, "Spark, Fire Bolt, Wall of Fire, Fire Ball, Inferno"),
    ("ice_law", Essence, Base, "Frost, Ice Bolt, Freeze, Blizzard"),
    ("light_law", Essence, Base, "Glow, Light Bolt, Blinding Flash, Sun Bolt"),
    ("earth_law", Essence, Closed, "Stone Bolt, Entangle, Earthquake"),
    ("water_law", Essence, Closed, "Water Bolt, Wave, Tidal Surge"),
    ("illusions", Essence, Closed, "Phantasmal Force, Blur, Invisibility"),
    ("living_change", Essence, Closed, "Enhance Stat, Shrink, Polymorph"),
    ("lofty_bridge", Essence, Closed, "Leap, Long Step, Gate, Teleport"),
    ("essence_hand", Essence, Open, "Light, Unseen Hand, Lock Lore, Dispel"),
    ("essence_ways", Essence, Open, "Detect Magic, Aura Reading, Sense Essence"),
    ("spell_wall", Essence, Open, "Minor Shield, Barrier, Wall of Force"),
    ("essence_perceptions", Essence, Open, "Detect Essence, Analyze Magic"),
    ("life_mastery", Channeling, Base, "Minor Heal, Major Heal, Regeneration, Resurrection"),
    ("undead_mastery", Channeling, Base, "Turn Undead, Hold Undead, Control Undead"),
    ("protections", Channeling, Base, "Sanctuary, Holy Shield, Consecration"),
    ("detections", Channeling, Closed, "Detect Evil, Detect Undead, Detect Trap"),
    ("creations", Channeling, Closed, "Create Light, Create Food, Create Water"),
    ("weather_ways", Channeling, Closed, "Calm Weather, Fair Winds, Storm Call"),
    ("communal_ways", Channeling, Open, "Sense Deity, Commune, Divine Guidance"),
    ("channeling_perceptions", Channeling, Open, "Detect Aura, Sense Danger"),
    ("mind_mastery", Mentalism, Base, "Daze, Confusion, Mental Stun, Dominate"),
    ("song", Mentalism, Base, "Valor, Hope, Fear, Charm, Lullaby"),
    ("self_healing", Mentalism, Closed, "Mend, Recover, Revitalize"),
    ("minds_door", Mentalism, Closed, "Telepathy, Mind Speech, Mind Store"),
    ("body_control", Mentalism, Closed, "Adrenal Speed, Adrenal Strength, Prowess"),
    ("mental_illusions", Mentalism, Closed, "Mirage, Phantasm, Mirage Illusion"),
    ("minds_eye", Mentalism, Open, "Sense Thoughts, Detect Motive"),
    ("mental_defenses", Mentalism, Open, "Mind Barrier, Mental Shield, Iron Will"),
];

#[test]
fn there_are_32_lists_of_ten_to_fifteen_spells() {
    assert_eq!(CONTENT.lists.ids().len(), 32);
    assert!(CONTENT.spells.ids().len() >= 350);
    assert!(CONTENT[list("fire_law")].last_number() >= 12);
    for (id, list) in CONTENT.lists.iter() {
        assert!((10..=15).contains(&list.spells.len()), "{}", CONTENT.key(id));
    }
}

#[test]
fn all_91_spells_of_the_design_are_in_their_list_and_their_order() {
    let mut found = 0;
    for (key, realm, class, names) in DESIGNED {
        let list = &CONTENT[list(key)];
        assert_eq!((list.realm, list.class), (realm, class), "{key}");
        let mut rest = list.spells.iter();
        for name in names.split(", ") {
            assert!(rest.any(|&spell| *CONTENT[spell].name == *name), "{name} in {key}");
            found += 1;
        }
    }
    assert_eq!(found, 91);
}

#[test]
fn a_lists_price_and_cap_follow_from_the_class() {
    let terms = [
        ("mage", "fire_law", 1, 100),
        ("mage", "essence_hand", 1, 100),
        ("mage", "earth_law", 2, 100),
        ("mage", "minds_eye", 4, 10),
        ("mage", "detections", 8, 5),
        ("mage", "song", 8, 5),
        ("cleric", "life_mastery", 1, 100),
        ("cleric", "creations", 2, 100),
        ("cleric", "holy_arms", 8, 5),
        ("bard", "song", 1, 100),
        ("bard", "self_healing", 2, 100),
        ("ranger", "wild_ways", 1, 10),
        ("ranger", "weather_ways", 2, 10),
        ("ranger", "creations", 8, 5),
        ("paladin", "holy_arms", 1, 10),
        ("paladin", "communal_ways", 1, 10),
        ("paladin", "life_mastery", 8, 5),
        ("rogue", "essence_hand", 2, 10),
        ("rogue", "illusions", 4, 5),
        ("rogue", "fire_law", 8, 5),
        ("warrior", "fire_law", 8, 5),
        ("monk", "minds_eye", 4, 10),
    ];
    for (class, key, dp, cap) in terms {
        let subject = Subject::List(list(key));
        let mut game = a(class).with(|hero| hero.career.dp = 20).game();
        game.ask(BuyRank(subject));
        let hero = game.hero();
        assert_eq!((20 - hero.dp, hero.skills.rank_cap(subject)), (dp, cap), "{class}: {key}");
    }
}

#[test]
fn casters_start_with_the_first_spell_of_each_base_list() {
    for (class, spells) in CLASSES.into_iter().zip([0, 0, 3, 2, 3, 1, 1, 0]) {
        let game = newcomer(class, 1);
        let known: Vec<_> =
            game.hero().skills.known_spells().map(|spell| &CONTENT[spell]).collect();
        assert_eq!(known.len(), spells, "{class}");
        assert!(known.iter().all(|spell| spell.number == 1 && CONTENT[spell.list].class == Base));
    }
}

#[test]
fn a_base_list_is_practised_half_as_fast_again() {
    let spark = id("spark");
    let xp = |class| {
        let game = a(class).knowing(spark).game();
        let hero = game.hero();
        hero.checks.xp_of(drill_lesson(hero.catalog, spark))
    };
    assert_eq!(xp("mage"), xp("cleric") * 3 / 2);
}

#[test]
fn a_warrior_reaches_fire_bolt_at_eight_dp_a_rank_and_casts_it() {
    let (fire_law, fire_bolt) = (list("fire_law"), id::<Spell>("fire_bolt"));
    let number = CONTENT[fire_bolt].number;
    let warrior = a("warrior").level(10).gold(RICH).stats(1000);
    let mut game = warrior.with(|hero| hero.career.dp = 8 * u32::from(number)).frozen();
    for _ in 0..number {
        game.ask(BuyRank(fire_law.into()));
    }
    assert_eq!(game.hero().dp, 0);
    while !game.hero().skills.knows(fire_bolt) {
        game.ask(MagicIntent::SitExams(fire_law, number));
        game.play_out();
    }

    let mut game = Prepared(game.hero().snapshot()).facing(&[foe("cellar_rat")]);
    game.ask(CombatIntent::Order(Some(Move::Cast(fire_bolt))));
    let loosed = |event: &CombatEvent| matches!(event, CombatEvent::Attack { spell, .. } if *spell == Some(fire_bolt));
    assert!(game.round().iter().any(loosed));
}
