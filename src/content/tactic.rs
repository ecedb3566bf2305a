//! The orders by which a fighter chooses each round's move.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Ability, Condition, Effect, Element, Id, Item, Kin, Monster, Spell, SpellKind, Status, Target,
};

/// The most lines that a player's tactics may have.
pub const MOST_TACTICS: usize = 16;

/// The first line whose condition holds, and whose move would do some good, is followed.
/// Files write it as `(when, move)` or `(when, move, aim)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Tactic {
    /// When the line applies.
    pub when: When,
    /// What is done.
    pub order: Move,
    /// To whom. If there is nobody of the kind, the line is passed over.
    pub aim: Aim,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tactic")]
struct Written(When, Move, #[serde(default, skip_serializing_if = "Aim::is_usual")] Aim);

impl TryFrom<Written> for Tactic {
    type Error = String;

    fn try_from(Written(when, order, aim): Written) -> Result<Self, String> {
        match when.depth() {
            ..=When::DEEPEST => Ok(Self { when, order, aim }),
            _ => Err(format!("conditions go at most {} deep", When::DEEPEST)),
        }
    }
}

impl From<Tactic> for Written {
    fn from(Tactic { when, order, aim }: Tactic) -> Self {
        Self(when, order, aim)
    }
}

impl Tactic {
    /// A line with the usual aim.
    pub fn new(when: When, order: Move) -> Self {
        Self { when, order, aim: Aim::Usual }
    }
}

/// The condition of a tactic or an ability.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    /// In every round.
    #[default]
    Always,
    /// The fighter has less than this percent of its hits.
    HitsBelow(u8),
    /// Each of its pools has at least this percent of its PP.
    PowerAbove(u8),
    /// So many foes or more are standing.
    FoesAtLeast(u8),
    /// A foe is of this kin.
    Facing(Kin),
    /// A foe is a boss.
    FacingBoss,
    /// The first round, and every so many after it.
    Every(std::num::NonZeroU8),
    /// It is true of the fighter.
    Me(Test),
    /// It is true of another who stands on the fighter's side.
    Friend(Test),
    /// It is true of a foe who stands.
    Foe(Test),
    /// It is true of whoever the move would go to.
    Target(Test),
    /// Each of these holds.
    All(Vec<When>),
    /// One or more of these holds.
    Any(Vec<When>),
    /// This does not hold.
    Not(Box<When>),
}

impl When {
    /// How far conditions may be put inside each other.
    pub const DEEPEST: usize = 8;

    /// How far they are in this one. A plain condition is 1 deep.
    pub fn depth(&self) -> usize {
        1 + match self {
            Self::All(all) | Self::Any(all) => all.iter().map(Self::depth).max().unwrap_or(0),
            Self::Not(when) => when.depth(),
            _ => 0,
        }
    }
}

/// Something that is true or false of one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Test {
    /// It has less than this percent of its hits.
    HitsBelow(u8),
    /// One of its pools has less than this percent of its PP.
    PowerBelow(u8),
    /// It has this condition.
    Suffers(Condition),
    /// It has this status.
    Has(Id<Status>),
    /// It has so many stacks of this status, or more.
    Stacks(Id<Status>, u8),
    /// A lasting effect of this spell is on it.
    Under(Id<Spell>),
    /// It is bleeding, burning or poisoned.
    Wounded,
    /// It is making an ability ready.
    WindingUp,
    /// It is making this very ability ready.
    Readying(Id<Ability>),
    /// It is of this kin.
    Is(Kin),
    /// It is this monster.
    Named(Id<Monster>),
    /// It is a boss.
    Boss,
    /// It casts spells.
    Caster,
    /// It stands in the back rank.
    Behind,
    /// It was called into the fight.
    Summoned,
    /// It takes more than the usual damage of this kind, as things stand.
    WeakTo(Element),
    /// It wears armour.
    Armoured,
}

/// A choice of target. Of several who fit, a foe is the one with fewest hits, and a friend the most hurt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Whoever the last `Focus` picked. Otherwise the hero's side takes the weakest foe who is
    /// still a danger, and a monster draws by chance.
    #[default]
    Usual,
    /// The foe with fewest hits.
    Weakest,
    /// The foe with most hits.
    Strongest,
    /// A foe of whom this is true.
    Foe(Test),
    /// The one of its own side with the least share of their hits, who may be the fighter.
    MostHurtFriend,
    /// One of its own side of whom this is true.
    Friend(Test),
}

impl Aim {
    fn is_usual(&self) -> bool {
        *self == Self::Usual
    }
}

/// What a fighter does with a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Attacks with the weapon.
    Strike,
    /// Casts this very spell.
    Cast(Id<Spell>),
    /// The best spell known for a purpose.
    Best(Role),
    /// A potion or scroll from the pack, or a staff or wand in hand. A creature has one a fight.
    Use(Id<Item>),
    /// Uses an ability.
    Do(Id<Ability>),
    /// Takes no round, and gives the lines below this line's aim as their usual one.
    Focus,
    /// Leaves the fight. The hero leaves the delve too, with a share of its gold.
    Flee,
}

/// Where a fighter stands. The back rank is covered while anyone stands in the front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Row {
    /// In reach of every blow.
    #[default]
    Front,
    /// Only a weapon with reach strikes into it, or out of it.
    Back,
}

/// What a spell is for in a fight.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, Serialize, Deserialize, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// Damage to one foe.
    Bolt,
    /// Damage to all.
    Ball,
    /// Gives the caster hits back.
    Heal,
    /// A lasting help to the caster.
    Ward,
    /// A lasting harm to foes.
    Hinder,
    /// Brings an ally.
    Summon,
}

impl Spell {
    /// Its purpose in a fight, if it has one.
    pub fn role(&self) -> Option<Role> {
        let has = |wanted: fn(&Effect) -> bool| self.effects.iter().any(wanted);
        let damages = has(|effect| effect.damage().is_some());
        match self.target {
            Target::Foe if damages => Some(Role::Bolt),
            Target::AllFoes if damages => Some(Role::Ball),
            Target::Foe | Target::AllFoes => Some(Role::Hinder),
            Target::Caster if has(|effect| matches!(effect, Effect::Heal(_))) => Some(Role::Heal),
            Target::Caster if has(|effect| matches!(effect, Effect::Summon(_))) => {
                Some(Role::Summon)
            }
            Target::Caster if has(helps_in_a_fight) => Some(Role::Ward),
            Target::Caster => None,
        }
    }

    /// Whether it is cast on foes.
    pub fn is_hostile(&self) -> bool {
        self.target != Target::Caster
    }

    /// The kind of damage whose criticals it deals.
    pub fn element(&self) -> Option<Element> {
        self.effects.iter().filter(|effect| effect.is_harmful()).find_map(|effect| effect.element())
    }

    /// Whether it is rolled as an attack, and not resisted.
    pub fn is_bolt(&self) -> bool {
        self.kind == SpellKind::Bolt
    }
}

fn helps_in_a_fight(effect: &Effect) -> bool {
    match effect {
        Effect::Modify(aspect, amount) => *amount > 0 && aspect.is_martial(),
        Effect::Forewarn(_) | Effect::Weather(_) => false,
        Effect::Grant(..) => true,
        other => other.lasts() && !other.is_harmful(),
    }
}
