//! The constants of `rules.ron`, which comments on each.

use std::num::{NonZeroU8, NonZeroU16};

use enum_map::EnumMap;
use serde::Deserialize;

use super::{
    Affinity, Condition, District, Dungeon, Grade, Id, ListAccess, ListTerms, Modifier,
    Requirement, Severity, Skill, Text, Weapon,
};
use crate::rules::{
    Difficulty, ManeuverTable, Millis, OpenEnded, PowerRules, QualityTable, RankBands, Realm,
    ResistanceTable, SECOND, Stat, StatCurve,
};

/// The largest group that a room can hold.
pub const MOST_FOES: usize = 6;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub open_ended: OpenEnded,
    pub stat_curve: StatCurve,
    pub rank_bands: RankBands,
    pub maneuver: ManeuverTable,
    pub resistance: ResistanceTable,
    pub challenge_base: u8,
    pub small_dice: SmallDice,
    pub daring_reward: EnumMap<Difficulty, NonZeroU16>,
    pub quality: QualityTable,
    pub practice: Practice,
    pub development: Development,
    pub power: PowerRules,
    pub realms: EnumMap<Realm, RealmRules>,
    pub lists: EnumMap<ListAccess, ListTerms>,
    pub licences: Vec<Licence>,
    pub exam_difficulty: Difficulty,
    pub device_difficulty: Difficulty,
    pub upkeep: Upkeep,
    pub skills: KeySkills,
    pub seconds: Durations,
    pub calendar: Calendar,
    pub recovery: Recovery,
    pub combat: Combat,
    pub trade: Trade,
    pub guild: Guild,
    pub temple: Id<District>,
    pub focus: Focus,
    pub finale: Id<Dungeon>,
    pub starting_gold: u32,
    pub names: Vec<Text>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    pub standard_seconds: NonZeroU8,
    pub failure_share: u8,
    pub side_skill_share: u8,
    pub combat_share: u8,
    pub occasion_share: u8,
    pub taper_a_rank: u8,
    pub taper_floor: u8,
    pub xp_for_rank: Vec<u64>,
    pub xp_for_level: Vec<u64>,
}

impl Practice {
    /// The XP that takes a skill or list from `ranks` practised to one more.
    pub fn xp_to_next_rank(&self, ranks: u16) -> Option<u64> {
        self.xp_for_rank.get(usize::from(ranks)).copied()
    }

    /// The XP that takes a hero from `level` to the next.
    pub fn xp_to_next_level(&self, level: u16) -> Option<u64> {
        self.xp_for_level.get(usize::from(level).saturating_sub(1)).copied()
    }

    /// The percent of XP that is left to a skill with `ranks`, at a grade meant for `grade_ranks`.
    pub fn taper(&self, ranks: u16, grade_ranks: u16) -> i32 {
        let lost = i32::from(ranks.saturating_sub(grade_ranks)) * i32::from(self.taper_a_rank);
        (100 - lost).max(self.taper_floor.into())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Development {
    pub dp_a_level: u8,
    pub dp_stat: Stat,
    pub patron_dp: u8,
    pub bought_ranks_base: u8,
    pub levels_a_bought_rank: NonZeroU16,
    pub levels_a_plain_rank: NonZeroU16,
    pub surcharge: NonZeroU8,
    pub affinities: EnumMap<Affinity, AffinityTerms>,
}

impl Development {
    pub fn dp_for_level(&self, stat_bonus: i32, patron: bool) -> u32 {
        let patronage = if patron { self.patron_dp } else { 0 };
        u32::from(self.dp_a_level) + stat_bonus.unsigned_abs() + u32::from(patronage)
    }

    /// The most ranks that may be bought in one skill or list.
    pub fn bought_limit(&self, level: u16) -> u16 {
        (level / self.levels_a_bought_rank).saturating_add(self.bought_ranks_base.into())
    }

    /// How many of those cost the listed price.
    pub fn plain_limit(&self, level: u16) -> u16 {
        (level / self.levels_a_plain_rank).saturating_add(self.bought_ranks_base.into())
    }

    /// What the next rank costs a hero who has already bought so many in its skill or list.
    pub fn price(&self, listed: u32, bought: u16, level: u16) -> u32 {
        let dear = bought.saturating_add(1).saturating_sub(self.plain_limit(level));
        u32::from(self.surcharge.get()).saturating_pow(dear.into()).saturating_mul(listed)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AffinityTerms {
    pub dp: u8,
    pub bonus: i8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RealmRules {
    pub stat: Stat,
    pub lists_skill: Id<Skill>,
}

/// What the Review Board asks before it licenses one spell number.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Licence {
    pub level: u16,
    pub fee: u64,
    pub exam: Grade,
    /// The grade at which the spell is practised.
    pub drill: Grade,
}

/// The skills that the rules themselves call on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeySkills {
    pub hits: Id<Skill>,
    pub dodge: Id<Skill>,
    pub will: Id<Skill>,
    pub bolts: Id<Skill>,
    pub meditation: Id<Skill>,
    pub exams: Id<Skill>,
    pub scrolls: Id<Skill>,
    pub wands: Id<Skill>,
    pub inscribing: Id<Skill>,
    pub waking: Id<Skill>,
    pub wariness: Id<Skill>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Durations {
    pub round: NonZeroU16,
    pub walk: NonZeroU16,
    pub meditate: NonZeroU16,
    pub rest: NonZeroU16,
    pub drill: NonZeroU16,
    pub exam: NonZeroU16,
    pub failed_exam: NonZeroU16,
    pub pray: NonZeroU16,
    pub heist_stage: NonZeroU16,
    pub getaway: NonZeroU16,
    pub defeat: NonZeroU16,
    pub obstacle: NonZeroU16,
    pub inscribe: NonZeroU16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub seconds_an_hour: NonZeroU16,
    pub first_hour: u8,
    pub dawn: u8,
    pub dusk: u8,
    pub hours_of_weather: NonZeroU8,
    pub night: Vec<Modifier>,
}

impl Calendar {
    /// The real length of a game hour.
    pub fn hour(&self) -> Millis {
        Millis::from(self.seconds_an_hour.get()) * SECOND
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    pub mending: NonZeroU8,
    pub resting: NonZeroU8,
    pub sleep_hours: NonZeroU8,
    pub rest_below: u8,
    pub meditate_below: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    pub might_base: NonZeroU8,
    pub might_share: u8,
    pub hero_hits: NonZeroU8,
    pub monster_hits: NonZeroU8,
    pub defence_base: u8,
    pub most_defence_from_gear: u8,
    pub most_protection: u8,
    pub glancing_share: u8,
    pub resisted_share: u8,
    pub severities: EnumMap<Severity, u16>,
    pub bare_hands: Weapon,
    pub conditions: EnumMap<Condition, ConditionRules>,
    pub weapon_quality_share: u8,
    pub venom: (u16, u8),
    pub stunning_seconds: u8,
    pub most_rounds: NonZeroU16,
    pub monster_pp: (u16, u8),
    pub monster_gold: u16,
    pub obstacle_chance: u8,
    pub fleeing_share: u8,
    pub endless_step: u8,
}

impl Combat {
    /// The damage of a plain blow by a fighter whose one-stat bonus is `bonus`.
    pub fn might(&self, bonus: i32) -> u32 {
        u32::from(self.might_base.get())
            + bonus.max(0).unsigned_abs() * u32::from(self.might_share) / 100
    }
}

/// What a condition does to whoever has it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConditionRules {
    pub name: Text,
    /// The percent chance of losing a round.
    #[serde(default)]
    pub falters: u8,
    /// The percent chance of striking at its own side.
    #[serde(default)]
    pub turns: u8,
    #[serde(default)]
    pub ends_when_hurt: bool,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trade {
    pub asking: u16,
    pub least_asking: u16,
    pub most_offered: u16,
    pub most_thrift: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guild {
    pub apprentice_share: u8,
    pub apprentice_prices: Vec<u64>,
    pub endowment: u64,
    pub endowment_needs: Vec<Requirement>,
}

/// What a school's focus does for its lists.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Focus {
    pub realm: Realm,
    pub practice: u8,
    pub fee_share: u8,
    pub change_fee_a_level: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upkeep {
    pub spells: u8,
    pub levels_a_spell: NonZeroU16,
}

/// How skills and stats enter the companion systems' d20s and d10s.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SmallDice {
    pub rank_bonus_a_value: NonZeroU8,
    pub stat_bonus_a_point: NonZeroU8,
    pub most_from_a_stat: u8,
}
