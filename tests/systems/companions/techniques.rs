//! Each technique changes the outcome of a scene, measured so that more is better.

use super::regular::*;
use crate::play::every_skill::{attack, perk};

const VALUE: u8 = 25;
const ROUNDS: u64 = 300;

/// The scene in which an aspect tells, for a hero with or without some gift.
pub fn outcome(aspect: Aspect, gift: impl Fn(Prepared) -> Prepared) -> i64 {
    let plain = a("monk").level(30).stats(40).travelled().gold(RICH).at_hour(9).with(|hero| {
        hero.skills.clear();
        hero.equipment.worn.clear();
        hero.academy.talents.clear();
    });
    let hero = gift(plain.welcomed());
    match aspect {
        Aspect::Hits => hero.game().hits(HERO).into(),
        Aspect::Damage => harm_dealt(hero.stats(1 << 20), foe("cellar_rat")),
        Aspect::Casting => attack(hero.knowing(id("spark")), HERO, Move::Cast(id("spark"))),
        Aspect::Will => hero.game().hero().body().resistance().into(),
        Aspect::Category(category) => {
            let (member, _) =
                CONTENT.skills.iter().find(|(_, it)| it.category == category).unwrap();
            perk(hero, Aspect::Skill(member))
        }
        other => perk(hero, other),
    }
}

/// Sums a measure over rounds that begin alike, each with the same dice whoever the hero is.
fn over_rounds(mut game: Game, measure: impl Fn(&mut Game) -> i64) -> i64 {
    let round = |seed| {
        game.patch_up();
        game.catch_foes_napping();
        game.world_mut().insert_resource(Dice::seeded(seed));
        measure(&mut game)
    };
    (0..ROUNDS).map(round).sum()
}

fn harm_dealt(hero: Prepared, foe: Creature) -> i64 {
    over_rounds(hero.fighting_by(&[]).facing(&[foe]), |game| {
        let before = game.hits(FOE);
        game.round();
        (before - game.hits(FOE)).into()
    })
}

fn armoured_foe() -> Creature {
    foe("tomb_knight")
}

/// The foes who come into a fight already under a technique.
fn openings(hero: Prepared) -> i64 {
    let mut game = hero.frozen();
    game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
    let hindered = (0..100).filter(|_| {
        game.finish_action();
        let hero = game.hero();
        let mut held =
            hero.fighters.present(Side::Foes).flat_map(|foe| hero.fighters[foe].effects.iter());
        held.any(|held| matches!(held.source, Source::Technique(_)))
    });
    hindered.count() as i64
}

fn bolts_blocked(hero: Prepared) -> i64 {
    let imp = foe("spirit_imp");
    let unshielded = hero.with(|hero| hero.equipment.worn.clear());
    let game = unshielded.at_grade(CONTENT[imp.monster].grade).facing(&[imp]);
    over_rounds(game, |game| {
        game.fighter_mut::<PowerPools>(FOE)[Realm::Essence] = Pool::full(100);
        *game.fight_mut() = Fight::default();
        let blocked = |event: &&CombatEvent| {
            matches!(event, CombatEvent::Attack { spell: Some(_), blocked: true, .. })
        };
        game.round().iter().filter(blocked).count() as i64
    })
}

/// A hero far out of their depth fumbles, and so comes by most conditions.
fn rounds_free_of(hero: Prepared, condition: Condition) -> i64 {
    let game = hero.at_grade(grade(0)).fighting_by(&[]).facing(&[armoured_foe()]);
    over_rounds(game, |game| {
        game.round();
        (!game.hero().body().effects.has(condition)).into()
    })
}

fn wards_raised(hero: Prepared) -> i64 {
    let warder = hero
        .knowing(id("covenant"))
        .fighting_by(&[Tactic::new(When::Always, Move::Best(Role::Ward))]);
    let mut game = warder.facing(&[foe("cellar_rat")]);
    let raised = (0..10).filter(|_| {
        game.catch_foes_napping();
        game.fighter_mut::<PowerPools>(HERO).values_mut().for_each(Pool::refill);
        game.round().iter().any(|event| matches!(event, CombatEvent::Cast { .. }))
    });
    raised.count() as i64
}

fn allies_warded(hero: Prepared) -> i64 {
    let spells = ["call_stoat", "sanctuary"].map(id::<Spell>);
    let mut game = hero.knowing(spells[0]).knowing(spells[1]).facing(&[foe("cellar_rat")]);
    for spell in spells {
        game.catch_foes_napping();
        game.ask(CombatIntent::Order(Some(Move::Cast(spell))));
        game.round();
    }
    let hero = game.hero();
    let warded = |ally: &Fighter| ally.effects.end_of(Source::Spell(spells[1])).is_some();
    (1..FOE).filter_map(|seat| hero.fighters.get(seat)).filter(warded).count() as i64
}

fn spells_kept_up(hero: Prepared) -> i64 {
    let mut game = hero.knowing(id("covenant")).game();
    let spells = &CONTENT[list("protections")].spells;
    spells.iter().filter(|&&spell| game.apply(MagicIntent::KeepUp(spell, true)).is_ok()).count()
        as i64
}

/// What the Hall's rules name a technique for.
fn lore(hero: Prepared, technique: Id<Technique>) -> i64 {
    let manuals = &hall().manuals;
    let foreigner = CONTENT.merchants.iter().find(|(_, it)| it.language == Some(technique));
    if let Some((merchant, _)) = foreigner {
        let mut game = hero.game();
        let won = (0..100).filter(|_| {
            hero_mut::<Hall>(game.world_mut()).bargains.clear();
            game.ask(HallRequest::Haggle(merchant));
            game.hero().market().bargain_with(merchant).unwrap().share > 0
        });
        return won.count() as i64;
    }
    let (hero, intent) = if technique == hall().temple.exorcism {
        (hero, pursue(Pursuit::Case(id("knocking_aunt"))))
    } else {
        let other = if technique == manuals.writing { manuals.teaching } else { manuals.writing };
        let hero = hero.stocked().technique(CONTENT.key(other), VALUE);
        (hero, HallRequest::WriteManual(skill("mining")).any())
    };
    hero.game().apply(intent).is_ok().into()
}

fn scene(hero: Prepared, technique: Id<Technique>) -> i64 {
    let at_par = hero.clone().at_grade(CONTENT[armoured_foe().monster].grade);
    match CONTENT[technique].effect {
        TechniqueEffect::ArrowRain(..) | TechniqueEffect::BetterDie { missile: true } => {
            harm_dealt(at_par.wearing(id("poachers_bow")), armoured_foe())
        }
        TechniqueEffect::MightyBlow
        | TechniqueEffect::Precision(_)
        | TechniqueEffect::Flurry(_)
        | TechniqueEffect::BetterDie { .. }
        | TechniqueEffect::DeathStrike
        | TechniqueEffect::SneakAttack => harm_dealt(at_par, armoured_foe()),
        TechniqueEffect::Strike(_) => over_rounds(hero.facing(&[foe("cellar_rat")]), |game| {
            attack_by(HERO, &game.round()).unwrap().0.modifier.into()
        }),
        TechniqueEffect::Opening(..) => openings(hero),
        TechniqueEffect::MissileParry => bolts_blocked(hero),
        TechniqueEffect::Shrug(condition) => rounds_free_of(hero, condition),
        TechniqueEffect::SelfHeal => {
            let healer = hero.knowing(id("spark")).fighting_by(&[]);
            over_rounds(healer.facing(&[foe("cellar_rat")]), |game| {
                game.lose_hits(100);
                game.round();
                game.hits(HERO).into()
            })
        }
        TechniqueEffect::March(_) => {
            let mut game = hero.frozen();
            game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
            game.finish_action();
            -(game.now() as i64)
        }
        TechniqueEffect::Capacity(_) => wards_raised(hero),
        TechniqueEffect::Distance(_) => allies_warded(hero),
        TechniqueEffect::Time(..) => perk(hero, Aspect::Sustain),
        TechniqueEffect::Maintain(_) => spells_kept_up(hero),
        TechniqueEffect::Lore => lore(hero, technique),
        TechniqueEffect::Modifiers(..) => unreachable!("each of its aspects has a scene"),
    }
}

#[test]
fn every_technique_changes_an_outcome() {
    let (base, mut idle) = (regular("warrior"), Vec::new());
    for (id, technique) in CONTENT.techniques.iter() {
        let gift = |hero: Prepared| hero.technique(&technique.id, VALUE);
        let pairs = match &technique.effect {
            TechniqueEffect::Modifiers(modifiers, _) => modifiers
                .iter()
                .map(|&(aspect, _)| (outcome(aspect, |hero| hero), outcome(aspect, gift)))
                .collect(),
            _ => vec![(scene(base.clone(), id), scene(gift(base.clone()), id))],
        };
        let unchanged = pairs.into_iter().filter(|(without, with)| with <= without);
        idle.extend(unchanged.map(|pair| (CONTENT.key(id), pair)));
    }
    assert_eq!(idle, []);
}

#[test]
fn a_technique_that_is_not_in_hand_does_nothing() {
    let hero = regular("warrior");
    let shelved = ["mighty_blow", "quickdraw"]
        .iter()
        .fold(hero.clone(), |hero, key| hero.technique(key, VALUE))
        .with(|hero| hero.hall.readied.clear());
    assert_eq!(harm_dealt(shelved, armoured_foe()), harm_dealt(hero, armoured_foe()));
}

#[test]
fn the_chance_to_strike_counts_the_sweep_in() {
    let swordsman = || a("warrior").at_grade(grade(12)).welcomed();
    let (rat, unopposed) = (foe("cellar_rat"), swordsman().facing(&[foe("cellar_rat")]));
    let hero = unopposed.hero();
    // So skilled that a plain blow lands about half the time.
    let even = hero.scene().attack_modifier(hero.scene().weapon_bonus(HERO), FOE) as i16 + 50;
    let rival = Creature { skill: rat.skill + even, ..rat };
    let [plain, sweeping] = [swordsman(), swordsman().technique("strike", 10)].map(|hero| {
        let game = hero.fighting_by(&[]).facing(&[rival]);
        let promised = game.hero().moves().chance_to_strike(FOE);
        let landed = over_rounds(game, |game| {
            game.round();
            let first = game.hero().round.events.iter().find_map(|event| match event {
                CombatEvent::Attack { by, maneuver, .. } if by.seat == HERO => {
                    Some(maneuver.outcome)
                }
                _ => None,
            });
            first.is_some_and(Outcome::succeeded).into()
        });
        assert_rate(landed as usize, ROUNDS as usize, promised);
        promised
    });
    assert!(sweeping > plain + 0.1, "{plain} and {sweeping}");
}
