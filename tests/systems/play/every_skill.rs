//! Each of the 86 skills rises with play, and changes something beyond its own drill.
//!
//! A probe plays a short scene and returns a measure of it, in which more is better. A skill
//! matters if the same scene goes better with ranks in it than without.

use super::prepared::*;

/// Below the ranks that earn a medal, so that only the skill itself can make the difference.
const RANKS: u16 = 29;

fn first_job(wanted: impl Fn(&Task) -> bool) -> Job {
    let open = |task: &Task| CONTENT[task.grades[0]].opens_at == 0 && wanted(task);
    job_of(CONTENT.tasks.iter().find(|(_, task)| open(task)).expect("a first task suits").0)
}

#[test]
fn play_raises_every_skill_from_nothing() {
    for skill in CONTENT.skills.ids() {
        let job = first_job(|task| task.skill == skill);
        let hero = a("monk").level(10).travelled().gold(RICH).supplied(job, 1000);
        let mut game = hero.ranks(skill, 0).game();
        game.ask(Start(Activity::Task(job)));
        game.advance_by(10 * MINUTE);
        assert!(game.hero().skills.ranks(skill) > 0, "{}", CONTENT.key(skill));
    }
}

#[test]
fn every_skill_changes_an_outcome_beyond_its_own_drill() {
    let base = a("monk").level(30).stats(40).travelled().gold(RICH).at_hour(9).with(|hero| {
        hero.skills.clear();
        hero.equipment.worn.clear();
    });
    for (id, skill) in CONTENT.skills.iter() {
        let (key, without, with) = (CONTENT.key(id), base.clone(), base.clone().ranks(id, RANKS));
        for &(aspect, _) in &skill.perks {
            let (without, with) = (perk(without.clone(), aspect), perk(with.clone(), aspect));
            assert!(with > without, "{key}, {aspect:?}: {without} became {with}");
        }
        if skill.perks.is_empty() {
            let (without, with) = (own_use(without, id), own_use(with, id));
            assert!(with > without, "{key}: {without} became {with}");
        }
    }
}

/// The scene for a skill that the rules themselves call on.
fn own_use(hero: Prepared, skill: Id<Skill>) -> i64 {
    let gear = |wanted: &dyn Fn(&Gear) -> bool| {
        let found = CONTENT.items.iter().find(|(_, item)| item.gear.as_ref().is_some_and(wanted));
        found.map(|(id, _)| id)
    };
    let first_modifier = |mut game: Game, intent| {
        game.ask(intent);
        game.play_until(|hero| hero.roll_log.last.is_some());
        game.hero().roll_log.last.as_ref().unwrap().maneuver.modifier.into()
    };
    let device_modifier = |events: &[CombatEvent]| -> i64 {
        let rolled = |event: &CombatEvent| match event {
            CombatEvent::Device(_, maneuver) => Some(maneuver.modifier.into()),
            _ => None,
        };
        events.iter().find_map(rolled).expect("a device was tried")
    };
    let rune: Id<Item> = id("rune_of_warding");
    match CONTENT.key(skill) {
        "constitution" => hero.game().hits(HERO).into(),
        "directed_spells" => attack(hero.knowing(id("spark")), HERO, Move::Cast(id("spark"))),
        "essence_lists" => spell_level(hero, "fire_ball"),
        "channeling_lists" => spell_level(hero, "tithe_of_blood"),
        "mentalism_lists" => spell_level(hero, "discord"),
        "willpower" => {
            let events = under_a_spell(hero).round();
            let bonus = |event: &CombatEvent| match event {
                CombatEvent::Resist { terms, .. } => Some(i64::from(terms.total())),
                _ => None,
            };
            events.iter().find_map(bonus).expect("the hero resisted")
        }
        "meditation" => {
            let mut game = hero.knowing(id("inferno")).frozen();
            game.lose_pp(Realm::Essence, u64::MAX);
            game.ask(CombatIntent::DismissDefeat);
            game.advance_by(2 * game_hour());
            game.pp(Realm::Essence).into()
        }
        "runes" => {
            let hero = hero.wearing(id("worn_jerkin")).carrying(rune, 1);
            first_modifier(hero.frozen(), MagicIntent::Inscribe(rune))
        }
        "runereading" => {
            let inscribed = Good { rune: Some(rune), ..good("worn_jerkin") };
            let mut game =
                hero.with(|hero| hero.equipment.worn.extend([(Slot::Armour, inscribed)])).frozen();
            game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
            game.play_until(|hero| hero.fight().is_some());
            device_modifier(&game.hero().round.events)
        }
        key @ ("scrolls" | "staves_and_wands") => {
            let (scroll, wand) = (id("scroll_of_fire_bolt"), id("wand_of_sparks"));
            let hero = hero.knowing(id("spark")).carrying(scroll, 1);
            let mut game =
                Prepared(hero.game().hero().snapshot()).wearing(wand).facing(&[foe(DUMMY)]);
            game.ask(CombatIntent::Order(Some(Move::Use(if key == "scrolls" {
                scroll
            } else {
                wand
            }))));
            device_modifier(&game.round())
        }
        "unarmed" => attack(hero, HERO, Move::Strike),
        key => match gear(&|gear| gear.worn_with == Some(skill)) {
            Some(armour) => -attack(hero.wearing(armour), FOE, Move::Strike),
            None => {
                let weapon = gear(&|gear| gear.weapon.is_some_and(|weapon| weapon.skill == skill));
                attack(hero.wearing(weapon.expect(key)), HERO, Move::Strike)
            }
        },
    }
}

/// The scene in which an aspect tells.
pub fn perk(hero: Prepared, aspect: Aspect) -> i64 {
    use Aspect::*;
    let within = |category| {
        first_job(|task| {
            CONTENT[task.skill].category == category && task.uses.is_empty() && task.stake == 0
        })
    };
    let worked = |hero: Prepared, job, tries| {
        let mut game = hero.supplied(job, 10_000).frozen();
        game.plan(Activity::Task(job), Until::Times(tries));
        game.play_out();
        game
    };
    let first_harm = |hero: Prepared, key, harm: fn(Harm) -> u64| {
        let mut game = hero.frozen();
        game.ask(Start(Activity::Task(Job { difficulty: Difficulty::Absurd, ..job(key) })));
        -(std::iter::repeat_with(|| harm(game.next_attempt().harm)).find(|&it| it > 0).unwrap()
            as i64)
    };

    let lasts = |game: Game| game.hero().body().effects.next_end() as i64;
    // A hero who never fails, so that luck plays no part in the comparison.
    let sure = hero.clone().stats(1 << 60);
    match aspect {
        Skill(other) => {
            let job = first_job(|task| task.skill == other);
            hero.supplied(job, 1).frozen().try_once(job).maneuver.modifier.into()
        }
        Haste(category) => -(worked(sure, within(category), 1).now() as i64),
        Learning(category) => worked(sure, within(category), 1).hero().tally.xp as i64,
        Yield(category) => {
            let game = worked(sure, within(category), 500);
            (game.gold() + game.hero().pack.goods.values().sum::<u64>()) as i64
        }
        Luck => worked(hero.stats(10), job("draw_nails"), 20_000).count("iron_ore") as i64,
        Thrift => worked(sure, job("brew_healing_potion"), 200).count("vial") as i64,
        Leniency => first_harm(hero, "sleeping_drunk", |harm| harm.cells),
        Toughness => first_harm(hero, "sweep_roofs", |harm| harm.wound),
        Shelter => {
            let snowed_in = hero.under(lasting(Effect::Weather(id("blizzard")), 0));
            snowed_in.frozen().try_once(job("pick_slag_heap")).maneuver.modifier.into()
        }
        Mending => {
            let mut game = hero.frozen();
            game.lose_hits(150);
            game.advance_by(3 * game_hour());
            game.hits(HERO).into()
        }
        Buying => after(hero, CityIntent::Buy(id("knitbone_broth"), 1)).gold() as i64,
        Selling => after(hero.carrying(id("allheal"), 1), CityIntent::Sell(good("allheal"), 1))
            .gold() as i64,
        Fees => after(hero, CityIntent::Hire(skill("bow"))).gold() as i64,
        Devotion => lasts(after(hero, Start(Activity::Pray(id("hearth_blessing"))))),
        Digestion => lasts(after(hero.carrying(id("chrism"), 1), CityIntent::Use(good("chrism")))),
        Sustain => lasts(after(hero.knowing(id("valor")), MagicIntent::Cast(id("valor")))),
        Economy => after(hero.knowing(id("encore")), MagicIntent::Cast(id("encore")))
            .pp(Realm::Mentalism)
            .into(),
        SpellPower => {
            let game = after(hero.knowing(id("barrier")), MagicIntent::Cast(id("barrier")));
            game.hero().body().effects.iter().map(|ward| ward.amount as i64).sum()
        }
        other => in_a_fight(hero, other),
    }
}

fn after(hero: Prepared, intent: impl Intent) -> Game {
    let mut game = hero.frozen();
    game.ask(intent);
    game.play_out();
    game
}

const DUMMY: &str = "cellar_rat";

fn in_a_fight(hero: Prepared, aspect: Aspect) -> i64 {
    use Aspect::*;
    let tally = |mut game: Game, measure: &dyn Fn(&mut Game) -> i64| -> i64 {
        let rounds = (0..300).map(|_| {
            game.patch_up();
            measure(&mut game)
        });
        rounds.sum()
    };
    let blow =
        |game: &mut Game| attack_by(HERO, &game.round()).map_or(0, |(_, damage)| damage as i64);
    let from_blows = |wanted: fn(Effect) -> bool| {
        move |game: &mut Game| {
            game.round();
            let hero = game.hero();
            let held = hero.fighters[FOE].effects.iter();
            held.filter(|held| held.source == Source::Blow && wanted(held.effect)).count() as i64
        }
    };
    let time_left = |game: &mut Game, seat: usize| {
        game.round();
        let hero = game.hero();
        let spells = hero.fighters[seat]
            .effects
            .iter()
            .filter(|held| matches!(held.source, Source::Spell(_)));
        spells.map(|held| (held.ends - hero.now) as i64).sum::<i64>()
    };
    let striker = hero.clone().fighting_by(&[]);
    let duel = || striker.clone().facing(&[foe(DUMMY)]);
    match aspect {
        Attack => attack(hero, HERO, Move::Strike),
        Defence | Parry => -attack(hero, FOE, Move::Strike),
        Block => tally(striker.clone().wearing(id("barrel_lid")).facing(&[foe(DUMMY)]), &|game| {
            game.round()
                .iter()
                .filter(|event| matches!(event, CombatEvent::Attack { blocked: true, .. }))
                .count() as i64
        }),
        Charge | Opportunism => tally(duel(), &|game| {
            game.catch_foes_napping();
            blow(game)
        }),
        Fury => tally(duel(), &|game| {
            let hits = game.hits(HERO);
            game.lose_hits((hits * 6 / 10).into());
            blow(game)
        }),
        Venom => tally(duel(), &from_blows(|effect| matches!(effect, Effect::Wound(..)))),
        Stunning => tally(duel(), &from_blows(|effect| effect == Effect::Inflict(Condition::Stun))),
        Grip => {
            let singer = hero
                .knowing(id("fear"))
                .fighting_by(&[Tactic::new(When::Always, Move::Cast(id("fear")))]);
            tally(singer.facing(&[foe(DUMMY)]), &|game| time_left(game, FOE))
        }
        Resolve => -tally(under_a_spell(striker), &|game| {
            game.fight_mut().round = 0;
            time_left(game, HERO)
        }),
        Surprise => {
            let mut game = hero.frozen();
            game.ask(Start(Activity::Delve(id("wine_cellar"), 0)));
            let openings = (0..1000).filter(|_| {
                game.finish_action();
                game.hero().fight().is_some_and(|fight| fight.surprised == Some(Side::Foes))
            });
            openings.count() as i64
        }
        other => panic!("{other:?} needs a scene"),
    }
}

/// The modifier of the first attack from a seat, in a fight against two.
pub fn attack(hero: Prepared, seat: usize, order: Move) -> i64 {
    let mut game = hero.fighting_by(&[Tactic::new(When::Always, order)]).facing(&[foe(DUMMY); 2]);
    let attacks = (0..20).map(|_| {
        game.patch_up();
        let events = game.round();
        // A critical or fumble changes the numbers of the attacks that follow it.
        attack_by(seat, events.split(is_mishap).next().unwrap())
    });
    attacks.flatten().next().expect("there was an attack").0.modifier.into()
}

/// The number that a foe rolls against.
fn spell_level(hero: Prepared, key: &str) -> i64 {
    let mut game = hero.knowing(id(key)).facing(&[foe(DUMMY)]);
    game.ask(CombatIntent::Order(Some(Move::Cast(id(key)))));
    let against = |event: &CombatEvent| match event {
        CombatEvent::Resist { against, .. } => Some(i64::from(*against)),
        _ => None,
    };
    game.round().iter().find_map(against).expect("the foe resisted")
}

/// A fight in whose coming round the foe casts Fear.
fn under_a_spell(hero: Prepared) -> Game {
    let mut game = hero.facing(&[foe("the_rat_bishop")]);
    game.fighter_mut::<PowerPools>(FOE)[Realm::Mentalism] = Pool::full(100);
    game.fight_mut().round = 0;
    game
}
