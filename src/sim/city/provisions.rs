//! Eating, drinking and reading scrolls outside a fight.

use bevy::prelude::{In, Query, Res, ResMut, Single};

use super::{Good, Pack, Policies, Wallet};
use crate::{
    content::{Catalog, Content, Id, Item},
    sim::{
        combat::{Arena, Battle, Expedition, Fighter, HERO, Payload, Usefulness, deliver},
        engine::{Refusal, Verdict, require},
        journal::{Attempt, RollLog, Trial},
        magic::{Spellbook, Supplies, activate, consume, helps_in_the_city},
        plan::{CurrentAction, March, Plan, Pursuits, Timing},
        skills::{ReadSkills, SkillData, Skills, StudyData},
    },
};

pub(super) fn may_use(judge: Usefulness<Fighter>, good: Good) -> Verdict {
    let (catalog, item) = (judge.scene.catalog, &judge.scene.catalog[good.item]);
    require(item.is_consumable(), Refusal::Unavailable)?;
    judge.pack.holds(good, 1)?;
    require(item.spell().is_none_or(|spell| !catalog[spell].is_hostile()), Refusal::NeedsFoe)?;
    require(judge.scene.expedition.fight().is_none(), Refusal::NotInFight)?;
    let renews = catalog.effects_of(good.item).iter().any(|effect| effect.lasts());
    require(renews || judge.is_wanted(good.item), Refusal::NoEffect)
}

pub(super) fn use_now(
    In(good): In<Good>,
    arena: Arena,
    skills: ReadSkills,
    mut supplies: Supplies,
    mut log: ResMut<RollLog>,
) {
    use_at_will(&mut arena.open(), skills.get(), &mut supplies, &mut log, good);
}

fn use_at_will(
    battle: &mut Battle,
    skills: Skills,
    supplies: &mut Supplies,
    log: &mut RollLog,
    good: Good,
) {
    let Some(spell) = battle.catalog[good.item].spell() else {
        return consume(battle, supplies, good);
    };
    let maneuver = activate(battle, skills, supplies, good.item);
    if maneuver.outcome.succeeded() {
        let cast = Spellbook { skills, body: battle.at(HERO) }.device_cast(good.item, spell);
        deliver(battle, Payload::of_spell(battle.catalog, battle.at(HERO), cast), HERO);
    }
    log.report(Attempt::new(battle.now, Trial::Device(good.item), maneuver));
}

/// A run condition: whether the hero is at work, and carries a provision that suits it.
pub(super) fn has_provisions(
    hero: Single<(&Policies, &Pack)>,
    current: Res<CurrentAction>,
    expedition: Res<Expedition>,
    content: Res<Content>,
) -> bool {
    current.action.is_work()
        && hero
            .0
            .provisions
            .iter()
            .any(|&item| suits_the_work(&content, &expedition, item) && hero.1.count(item) > 0)
}

fn suits_the_work(catalog: &Catalog, expedition: &Expedition, item: Id<Item>) -> bool {
    expedition.0.is_some() || helps_in_the_city(catalog.effects_of(item))
}

/// Takes one of each that would do some good, and that the step under way can do without.
pub(super) fn use_provisions(
    arena: Arena,
    hero: Single<(SkillData, &Policies, &March)>,
    studies: Query<StudyData>,
    plan: Res<Plan>,
    pursuits: Res<Pursuits>,
    mut supplies: Supplies,
    mut log: ResMut<RollLog>,
) {
    let (battle, (skills, policies, march)) = (&mut arena.open(), *hero);
    let (catalog, step) = (battle.catalog, plan.current().map_or(&[][..], std::slice::from_ref));
    for &item in &policies.provisions {
        let pack = supplies.kit(catalog).pack;
        let timing =
            Timing { catalog, aspects: battle.at(HERO).aspects(), march, pursuits: &pursuits };
        if suits_the_work(catalog, battle.expedition, item)
            && (Usefulness { scene: battle.scene(), pack }).is_wanted(item)
            && pack.count(item) > timing.needed_by(step, item)
            && let Some(good) = pack.plainest(item)
        {
            use_at_will(
                battle,
                Skills::new(catalog, &studies, skills),
                &mut supplies,
                &mut log,
                good,
            );
        }
    }
}

/// What a spell creates is there to be used.
pub(crate) fn stock_provisions(
    In((item, count)): In<(Id<Item>, u64)>,
    mut wallet: Wallet,
    mut policies: Single<&mut Policies>,
) {
    wallet.add(Good::plain(item), count);
    policies.provisions.insert(item);
}
