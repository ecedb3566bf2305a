//! RON files, validated and gathered into a read-only [`Catalog`] with typed ids.

mod ability;
mod answer;
mod autoplayer;
mod catalog;
mod city;
mod class;
mod companions;
mod critical;
mod dungeon;
mod effect;
mod goal;
mod grade;
mod id;
mod item;
mod loading;
mod lookup;
mod monster;
mod own_list;
mod pacing;
mod parse;
mod problem;
mod reachable;
mod requirement;
mod skill;
mod spell;
mod status;
mod tactic;
mod task;
mod text;
mod tuning;
mod unknown_ids;
mod validate;
mod validate_companions;
mod validate_fights;

pub use ability::{Ability, Cue, Delivery, Scope, Trigger, WindUp};
pub use answer::Answer;
pub use autoplayer::{Habit, Style};
pub(crate) use autoplayer::{Occupation, Playbook};
pub use catalog::{Catalog, Content, Files};
pub use city::{Blessing, District, Medal, Season, Skyline, Weather};
pub use class::{Affinity, Caster, Class, ClassPath, ListAccess, ListTerms};
pub use companions::{
    AcademyRules, Aptitude, Case, Companions, CourseRules, CrewTrait, Design, Door, First,
    Haggling, HallRules, HarborRules, Hazard, Help, MOST_MOTIFS, Manuals, Merchant, Motif, Pace,
    PitDie, PitRules, Price, RESEARCHED_SPELLS, Rarity, ResearchRules, Rival, ScriptoriumRules,
    SpellDesign, Talent, Teacher, Technique, TechniqueEffect, TempleRules, TraitKind, Venue,
    Voyage, Winning,
};
pub use critical::{Critical, CriticalTable, Fumbles, Severity};
pub use dungeon::{Dungeon, Floor, Group, Obstacle, ObstacleKind};
pub use effect::{Aspect, AspectKind, Condition, Effect, EffectKind, Element, Modifier};
pub use goal::{Goal, Pointer, Press};
pub use grade::{Grade, GradeStep};
pub use id::{Entry, Id, Table};
pub use item::{Gear, Item, Magic, Slot, Weapon};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use loading::embedded_files;
pub use loading::{ContentPlugin, ContentSource, ContentState, built_in_files, load};
pub use monster::{BossPhase, Hire, Kin, Monster};
pub use pacing::{Measure, Milestone, PacingTarget, Reward, Span, Unit};
pub use parse::{LARGEST_FILE, parse, ron_options};
pub use problem::{Problem, Problems};
pub use requirement::{Deed, Requirement};
pub use skill::{Category, Occasion, Skill};
pub use spell::{ListClass, School, Spell, SpellKind, SpellList, Target};
pub use status::Status;
pub use tactic::{Aim, MOST_TACTICS, Move, Role, Row, Tactic, Test, When};
pub use task::{Consequence, Consequences, Heist, Stage, Task};
pub use text::{Colour, Icon, Text};
pub use tuning::{CompanyRules, Licence, MOST_FOES, Tuning};
pub use unknown_ids::UnknownIds;
