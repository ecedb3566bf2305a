//! Change detection, which decides when derived components are rebuilt.

use bevy::{
    ecs::system::{SystemParam, SystemState},
    prelude::{
        Changed, Component, DetectChanges, Message, Messages, Or, Query, Ref, Res, ResMut, Single,
        World,
    },
};

use super::Rebuild;
use crate::{
    content::Content,
    sim::{
        character::{Attainments, Career, Grants, Medals, Player, StatBonuses, Stats},
        city::Equipment,
        combat::{Bearing, measure_hero},
        magic::{BonusPower, KeptSpells, Licence, SpellRoom},
        skills::Ranks,
    },
};

/// Something has happened that may open a place or earn a medal, though no bonus has changed.
#[derive(Message)]
pub struct ReviewDue;

type HeroChanged = Or<(
    Changed<Career>,
    Changed<Bearing>,
    Changed<StatBonuses>,
    Changed<Equipment>,
    Changed<Medals>,
    Changed<KeptSpells>,
    Changed<Grants>,
    Changed<Attainments>,
    Changed<BonusPower>,
    Changed<SpellRoom>,
)>;

/// All that derived components are built from.
#[derive(SystemParam)]
pub(super) struct Inputs<'w, 's> {
    content: Res<'w, Content>,
    stats: Single<'w, 's, (Ref<'static, Player>, &'static Stats, &'static StatBonuses)>,
    hero: Query<'w, 's, (), HeroChanged>,
    ranks: Query<'w, 's, Ref<'static, Ranks>>,
    licences: Query<'w, 's, Ref<'static, Licence>>,
    reviews: ResMut<'w, Messages<ReviewDue>>,
}

struct Findings {
    outdated: bool,
    review_due: bool,
}

/// A `Changed` filter, a table at a time: this looks at every skill and list after every event.
fn any_changed<C: Component>(query: &Query<Ref<C>>) -> bool {
    query.contiguous_iter().expect("the component is stored in tables").any(|column| {
        let (last, now) = (column.last_run_tick(), column.this_run_tick());
        let ticks = column.changed_ticks_slice().iter();
        ticks.fold(false, |found, tick| found | tick.is_newer_than(last, now))
    })
}

/// What has changed since `inputs` were last looked at.
fn look(world: &mut World, inputs: &mut SystemState<Inputs>) -> Findings {
    let mut inputs = inputs.get_mut(world).expect("a game has a hero");
    let (player, stats, bonuses) = &*inputs.stats;
    let outdated = inputs.content.is_changed()
        || !bonuses.fit(stats)
        || !inputs.hero.is_empty()
        || any_changed(&inputs.ranks)
        || any_changed(&inputs.licences);
    // Loading a hero must not be an occasion for anything.
    let review_due = inputs.reviews.drain().count() > 0 || (outdated && !player.is_added());
    Findings { outdated, review_due }
}

/// Runs the [`Rebuild`] schedules that are needed. One state looks before and after, so that what
/// they change themselves is not taken for news by the next event.
pub(super) fn refresh(world: &mut World, inputs: &mut SystemState<Inputs>) {
    let Findings { mut outdated, review_due } = look(world, inputs);
    if review_due {
        world.run_schedule(Rebuild::Review);
        world.run_schedule(Rebuild::Grant);
        outdated |= look(world, inputs).outdated;
    }
    if outdated {
        world.run_schedule(Rebuild::Derive);
        look(world, inputs);
    }
}

/// Rebuilds everything at once, for a change that cannot wait for the end of its event.
pub fn rebuild(world: &mut World) {
    world.run_schedule(Rebuild::Grant);
    world.run_schedule(Rebuild::Derive);
    world.run_system_cached(measure_hero).ok();
}
