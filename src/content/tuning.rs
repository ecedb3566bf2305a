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

/// All of `rules.ron`. A share is a percent.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// When a d100 rolls again.
    pub open_ended: OpenEnded,
    /// How a stat becomes a bonus.
    pub stat_curve: StatCurve,
    /// How ranks become a bonus.
    pub rank_bands: RankBands,
    /// What difficulties add, and the total that each outcome needs.
    pub maneuver: ManeuverTable,
    /// The margins of a Resistance Roll.
    pub resistance: ResistanceTable,
    /// Added to a grade's bonuses to make its challenge.
    pub challenge_base: u8,
    /// How skills and stats enter the companion systems.
    pub small_dice: SmallDice,
    /// Daring multiplies loot and XP by the ratio of two of these.
    pub daring_reward: EnumMap<Difficulty, NonZeroU16>,
    /// What each quality takes to make, and is worth.
    pub quality: QualityTable,
    /// How use becomes XP, ranks and levels.
    pub practice: Practice,
    /// How DP are earned and spent.
    pub development: Development,
    /// The size of PP pools, and how they renew.
    pub power: PowerRules,
    /// The stat and skill behind each realm.
    pub realms: EnumMap<Realm, RealmRules>,
    /// The price and cap of a list's ranks, by a class's access to it.
    pub lists: EnumMap<ListAccess, ListTerms>,
    /// The Board's terms for spell 1, spell 2, and so on.
    pub licences: Vec<Licence>,
    /// Of every exam.
    pub exam_difficulty: Difficulty,
    /// Of reading a scroll, using a staff or wand, and waking a rune.
    pub device_difficulty: Difficulty,
    /// How many spells can be kept up.
    pub upkeep: Upkeep,
    /// The skills that the rules themselves call on.
    pub skills: KeySkills,
    /// How long each fixed action takes.
    pub seconds: Durations,
    /// The game's hours, its night and its weather.
    pub calendar: Calendar,
    /// How hits come back, and when the hero stops to rest.
    pub recovery: Recovery,
    /// Damage, defence, conditions and delves.
    pub combat: Combat,
    /// The limits of shop prices.
    pub trade: Trade,
    /// Apprentices and patronage.
    pub guild: Guild,
    /// Who can be led below. Left out, nobody.
    #[serde(default)]
    pub company: Option<CompanyRules>,
    /// Where blessings are asked, and where a fallen hero wakes.
    pub temple: Id<District>,
    /// Who may choose a school, and what it gives.
    pub focus: Focus,
    /// The dungeon whose fall ends the winter.
    pub finale: Id<Dungeon>,
    /// What a new hero has in the purse.
    pub starting_gold: u32,
    /// Suggested for a new hero.
    pub names: Vec<Text>,
}

/// How use becomes XP, and XP becomes ranks and levels.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    /// A grade's XP and stat gain are for an action this long, and scale with the length.
    pub standard_seconds: NonZeroU8,
    /// The percent of a plain success's XP that a Failure earns. Each worse outcome halves it.
    pub failure_share: u8,
    /// The percent for each skill in a task's `also`.
    pub side_skill_share: u8,
    /// The percent for each skill that a round rolls.
    pub combat_share: u8,
    /// The percent for each skill that a round trains without rolling it.
    pub occasion_share: u8,
    /// The percent of a fight's practice that is lost if the hero flees or falls on that floor.
    #[serde(default)]
    pub at_stake: u8,
    /// The percent of XP lost for each rank past the grade's.
    pub taper_a_rank: u8,
    /// The percent below which that taper does not go.
    pub taper_floor: u8,
    /// From rank 0 to 1, from 1 to 2, and so on.
    pub xp_for_rank: Vec<u64>,
    /// From level 1 to 2, and so on. An apprentice's XP does not count.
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

/// How development points are earned, and what ranks cost in them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Development {
    /// What each level gives, before the stat's bonus.
    pub dp_a_level: u8,
    /// Its bonus is added to each level's DP.
    pub dp_stat: Stat,
    /// Added to each level's DP for a Patron.
    pub patron_dp: u8,
    /// The ranks that can be bought in one skill or list, before those for levels.
    pub bought_ranks_base: u8,
    /// One more can be bought every so many levels.
    pub levels_a_bought_rank: NonZeroU16,
    /// One more costs only the listed price every so many levels.
    pub levels_a_plain_rank: NonZeroU16,
    /// Each further rank costs this times the one before, so 1 turns it off.
    pub surcharge: NonZeroU8,
    /// What a rank costs, and the profession bonus, for each affinity.
    pub affinities: EnumMap<Affinity, AffinityTerms>,
}

impl Development {
    /// The DP that a new level brings.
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

/// What one affinity means for a skill.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AffinityTerms {
    /// The listed price of a rank.
    pub dp: u8,
    /// The profession bonus on its rolls.
    pub bonus: i8,
}

/// What one realm's magic rests on.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RealmRules {
    /// Its bonus enlarges the realm's pool.
    pub stat: Stat,
    /// The skill behind the realm's spells.
    pub lists_skill: Id<Skill>,
}

/// What the Review Board asks before it licenses one spell number.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Licence {
    /// The level that the hero must have reached.
    pub level: u16,
    /// In gold, before discounts.
    pub fee: u64,
    /// The grade at which the exam is rolled.
    pub exam: Grade,
    /// The grade at which the spell is practised.
    pub drill: Grade,
}

/// The skills that the rules themselves call on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeySkills {
    /// Sets the hero's hits.
    pub hits: Id<Skill>,
    /// Gives defence, unless the worn armour's skill is better.
    pub dodge: Id<Skill>,
    /// Added to Resistance Rolls.
    pub will: Id<Skill>,
    /// Rolled to aim a bolt.
    pub bolts: Id<Skill>,
    /// Speeds the return of PP.
    pub meditation: Id<Skill>,
    /// Rolled before the Board.
    pub exams: Id<Skill>,
    /// Rolled to read a scroll.
    pub scrolls: Id<Skill>,
    /// Rolled to use a staff or wand.
    pub wands: Id<Skill>,
    /// Rolled to put a rune on gear.
    pub inscribing: Id<Skill>,
    /// Rolled to wake a rune.
    pub waking: Id<Skill>,
    /// Rolled to see an ambush coming.
    pub wariness: Id<Skill>,
}

/// The lengths of fixed actions, in real seconds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Durations {
    /// One round of a fight.
    pub round: NonZeroU16,
    /// From one room to the next.
    pub walk: NonZeroU16,
    /// One spell of meditation.
    pub meditate: NonZeroU16,
    /// One spell of rest.
    pub rest: NonZeroU16,
    /// One practice cast.
    pub drill: NonZeroU16,
    /// One exam.
    pub exam: NonZeroU16,
    /// The wait after an exam is failed.
    pub failed_exam: NonZeroU16,
    /// Asking for a blessing.
    pub pray: NonZeroU16,
    /// One stage of a heist.
    pub heist_stage: NonZeroU16,
    /// Leaving a heist with its pot.
    pub getaway: NonZeroU16,
    /// The wait after the hero falls.
    pub defeat: NonZeroU16,
    /// One trap, lock or riddle.
    pub obstacle: NonZeroU16,
    /// Putting a rune on gear.
    pub inscribe: NonZeroU16,
}

/// The game's day, of 24 hours.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    /// The real seconds in a game hour.
    pub seconds_an_hour: NonZeroU16,
    /// The hour of the day at which a career begins.
    pub first_hour: u8,
    /// The hour at which night ends.
    pub dawn: u8,
    /// The hour at which night begins.
    pub dusk: u8,
    /// The game hours between draws of the weather.
    pub hours_of_weather: NonZeroU8,
    /// These bear on tasks and prices from dusk to dawn.
    pub night: Vec<Modifier>,
}

impl Calendar {
    /// The real length of a game hour.
    pub fn hour(&self) -> Millis {
        Millis::from(self.seconds_an_hour.get()) * SECOND
    }
}

/// How hits come back, and when the hero stops for them or for PP.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    /// The percent of hits regained each game hour.
    pub mending: NonZeroU8,
    /// How many times faster that is at rest.
    pub resting: NonZeroU8,
    /// The game hours of a sleep, which refills hits and PP.
    pub sleep_hours: NonZeroU8,
    /// Below this percent of hits, the hero rests before the next room or task.
    pub rest_below: u8,
    /// Below this percent of PP, the hero meditates first.
    pub meditate_below: u8,
}

/// The constants of fights and delves.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    /// The damage of a plain blow, before the bonus.
    pub might_base: NonZeroU8,
    /// The percent of a one-stat bonus that is added to it.
    pub might_share: u8,
    /// The hero's hits, in plain blows.
    pub hero_hits: NonZeroU8,
    /// A monster's usual hits, in plain blows.
    pub monster_hits: NonZeroU8,
    /// The defence that everyone has, before skill.
    pub defence_base: u8,
    /// The most points that gear, perks and spells add to defence together.
    pub most_defence_from_gear: u8,
    /// The points of defence that a covered back rank has.
    #[serde(default)]
    pub cover: u8,
    /// The greatest percent of damage that protection takes off.
    pub most_protection: u8,
    /// The percent of a blow's damage on a Partial Success.
    pub glancing_share: u8,
    /// The percent of a spell that gets through on a half result.
    pub resisted_share: u8,
    /// How far past the critical's threshold each severity begins.
    pub severities: EnumMap<Severity, u16>,
    /// What a hero with no weapon strikes with.
    pub bare_hands: Weapon,
    /// What each condition does.
    pub conditions: EnumMap<Condition, ConditionRules>,
    /// The percent of a quality's extra strength that goes to a weapon's power.
    pub weapon_quality_share: u8,
    /// The power and seconds of a poisoned blow.
    pub venom: (u16, u8),
    /// How long a stunning blow stuns.
    pub stunning_seconds: u8,
    /// A fight that is undecided after so many rounds is given up.
    pub most_rounds: NonZeroU16,
    /// A monster's PP: so many, and so many more for each level.
    pub monster_pp: (u16, u8),
    /// The percent of the grade's gold that a monster of the usual hits leaves.
    pub monster_gold: u16,
    /// The percent chance of a trap, lock or riddle on the way to a room.
    pub obstacle_chance: u8,
    /// The percent of a delve's gold that a fleeing hero keeps.
    pub fleeing_share: u8,
    /// The points that each floor of an endless dungeon adds to its monsters.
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
    /// What the player sees it called.
    pub name: Text,
    /// The percent chance of losing a round.
    #[serde(default)]
    pub falters: u8,
    /// The percent chance of striking at its own side.
    #[serde(default)]
    pub turns: u8,
    /// Whether any damage ends it.
    #[serde(default)]
    pub ends_when_hurt: bool,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
}

/// Shop prices, in percent of an item's worth. Selling must pay less than buying costs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trade {
    /// What a shop asks, before discounts.
    pub asking: u16,
    /// No discount takes a price below this.
    pub least_asking: u16,
    /// No bonus takes a sale above this.
    pub most_offered: u16,
    /// The greatest percent chance that a task spares its materials.
    pub most_thrift: u8,
}

/// The terms of apprentices and patronage.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guild {
    /// An apprentice's percent of the XP that the hero would earn at the skill's own grade.
    pub apprentice_share: u8,
    /// The gold for the first apprentice, the second, and so on. There can be no more.
    pub apprentice_prices: Vec<u64>,
    /// The gold that makes the hero a Patron.
    pub endowment: u64,
    /// What must be true before the guild accepts it.
    pub endowment_needs: Vec<Requirement>,
}

/// What a school's focus does for its lists.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Focus {
    /// Only classes of this realm may choose a school.
    pub realm: Realm,
    /// The percent added to practice in its lists.
    pub practice: u8,
    /// The percent of their exam fees that is left.
    pub fee_share: u8,
    /// The gold to change school, for each of the hero's levels.
    pub change_fee_a_level: u32,
}

/// How many spells can be kept up at once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upkeep {
    /// The number before any for levels.
    pub spells: u8,
    /// One more every so many levels.
    pub levels_a_spell: NonZeroU16,
}

/// How skills and stats enter the companion systems' d20s and d10s.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SmallDice {
    /// A skill's value is its rank bonus divided by this.
    pub rank_bonus_a_value: NonZeroU8,
    /// A stat counts as its bonus divided by this.
    pub stat_bonus_a_point: NonZeroU8,
    /// The most points that one stat counts for.
    pub most_from_a_stat: u8,
}

/// How hirelings are led.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanyRules {
    /// It allows them, and leading them practises it.
    pub skill: Id<Skill>,
    /// The ranks in it that allow a first, a second and a third.
    pub ranks: [u16; 3],
    /// The points by which their skill is below the hero's best.
    pub lag: u8,
}
