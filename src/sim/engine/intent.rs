//! Intents: the only way in which a screen or the autoplayer changes a hero.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::{
    ecs::component::Mutable,
    prelude::{Component, In, IntoSystem, Mut, World},
};

use super::{Verdict, settle};
use crate::sim::{Hero, combat::Roster};

/// Something that a player can ask for. Each plugin has its own.
pub trait Intent: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// Whether it would be accepted now. The same answer disables a button and turns it down.
    fn check(&self, hero: &Hero) -> Verdict;

    /// Does it. It has passed [`Self::check`].
    fn carry_out(self, world: &mut World);

    /// The same, in a form that can be kept beside intents of other types.
    fn any(self) -> AnyIntent {
        AnyIntent(Arc::new(self))
    }
}

/// An intent of any type.
#[derive(Clone, Debug)]
pub struct AnyIntent(Arc<dyn Erased>);

trait Erased: Any + Debug + Send + Sync {
    fn verdict(&self, hero: &Hero) -> Verdict;
    fn perform(&self, world: &mut World);
    fn equals(&self, other: &AnyIntent) -> bool;
}

impl<I: Intent> Erased for I {
    fn verdict(&self, hero: &Hero) -> Verdict {
        self.check(hero)
    }

    fn perform(&self, world: &mut World) {
        self.clone().carry_out(world);
    }

    fn equals(&self, other: &AnyIntent) -> bool {
        other.get() == Some(self)
    }
}

impl AnyIntent {
    /// The intent, if it is of this type.
    pub fn get<I: Intent>(&self) -> Option<&I> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyIntent {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Intent for AnyIntent {
    fn check(&self, hero: &Hero) -> Verdict {
        self.0.verdict(hero)
    }

    fn carry_out(self, world: &mut World) {
        self.0.perform(world);
    }

    fn any(self) -> Self {
        self
    }
}

/// Does what the player asks, at the present moment, or says why not.
pub fn apply(world: &mut World, intent: impl Intent) -> Verdict {
    intent.check(&Hero::of(world))?;
    intent.carry_out(world);
    settle(world);
    Ok(())
}

/// Runs a system once, as an intent does its work.
pub fn run_once<I, M>(world: &mut World, system: impl IntoSystem<In<I>, (), M> + 'static, input: I)
where
    I: 'static,
{
    world.run_system_cached_with(system, input).expect("a game has a hero");
}

/// One of the hero's components, for an intent that changes nothing else.
pub fn hero_mut<C: Component<Mutability = Mutable>>(world: &mut World) -> Mut<'_, C> {
    world.get_mut(world.resource::<Roster>().hero()).expect("the hero has this component")
}
