//! The `odds` commands.

use clap::{Subcommand, value_parser};
use serde_json::{Value, json};
use strum::VariantArray;

use super::Answer;
use crate::{content::Catalog, rules::Difficulty};

#[derive(Subcommand)]
pub(super) enum Question {
    /// A skill's bonus
    Bonus {
        #[arg(long)]
        ranks: u16,
        /// The value of each linked stat
        #[arg(long, num_args = 1.., value_parser = value_parser!(i64).range(1..))]
        stat: Vec<i64>,
    },
    /// The chance of each outcome of a maneuver
    Maneuver {
        #[arg(long, allow_negative_numbers = true)]
        bonus: i32,
        /// From routine to absurd, such as very-hard
        #[arg(long, default_value = "medium", value_parser = difficulty)]
        difficulty: Difficulty,
    },
    /// The chance of each result of a Resistance Roll
    #[command(allow_negative_numbers = true)]
    Resist {
        /// The target's Willpower bonus
        #[arg(long)]
        will: i32,
        /// The target's level
        #[arg(long)]
        level: u16,
        #[arg(long)]
        spell_number: u16,
        /// The caster's Lists bonus plus level
        #[arg(long)]
        casting_bonus: i32,
    },
}

fn difficulty(typed: &str) -> Result<Difficulty, String> {
    let key = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
    let keys: Vec<_> = Difficulty::VARIANTS.iter().map(|tier| key(&tier.to_string())).collect();
    let place = keys.iter().position(|known| *known == key(typed));
    place
        .map(|place| Difficulty::VARIANTS[place])
        .ok_or_else(|| format!("choose from {}", keys.join(", ")))
}

pub(super) fn answer(catalog: &Catalog, question: Question) -> Answer {
    let rules = &catalog.rules;
    match question {
        Question::Bonus { ranks, stat } => {
            let rank_bonus = rules.rank_bands.bonus(ranks);
            let stat_bonus: i32 = stat.into_iter().map(|value| rules.stat_curve.bonus(value)).sum();
            let total = rank_bonus + stat_bonus;
            Answer {
                text: format!("{rank_bonus:+} from ranks, {stat_bonus:+} from stats: {total:+}"),
                json: json!({"rank_bonus": rank_bonus, "stat_bonus": stat_bonus, "total": total}),
            }
        }
        Question::Maneuver { bonus, difficulty } => {
            let odds = catalog.odds(bonus.saturating_add(rules.maneuver.modifier(difficulty)));
            chances(odds.0.iter().map(|(outcome, &chance)| (outcome.to_string(), chance)).collect())
        }
        Question::Resist { will, level, spell_number, casting_bonus } => {
            let against = rules.resistance.spell_level(spell_number.into(), casting_bonus);
            let odds =
                rules.resistance.odds(&catalog.rolls, will.saturating_add(level.into()), against);
            chances(odds.iter().map(|(result, &chance)| (format!("{result:?}"), chance)).collect())
        }
    }
}

fn chances(chances: Vec<(String, f64)>) -> Answer {
    let text = chances
        .iter()
        .map(|(name, chance)| format!("{name:20}{:9.4}%\n", chance * 100.0))
        .collect();
    // Fifteen places drop the noise of subtracting one sum from another.
    let entry = |(name, chance): (String, f64)| {
        (name.to_lowercase().replace(' ', "_"), json!((chance * 1e15).round() / 1e15))
    };
    Answer { text, json: Value::Object(chances.into_iter().map(entry).collect()) }
}
