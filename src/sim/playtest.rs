//! Changes that only a playtest hero may make.

use bevy::prelude::{Commands, In, Res, Single, With, World};

use crate::{
    content::Content,
    rules::Stat,
    sim::{
        Hero,
        character::{Player, Stats},
        city::Purse,
        engine::{Intent, Refusal, ReviewDue, Verdict, hero_mut, require, run_once},
        magic::{ExamCredit, Licence},
        skills::{PracticeXp, Ranks, StudyIndex, Subject},
    },
};

/// An intent that sets a figure outright. Only a playtest hero may.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tweak {
    /// Sets a stat's value.
    Stat(Stat, i64),
    /// Practised ranks. A list is licensed to match.
    Ranks(Subject, u16),
    /// Sets the gold in the purse.
    Gold(u64),
}

impl Intent for Tweak {
    fn check(&self, hero: &Hero) -> Verdict {
        require(hero.identity.playtest, Refusal::Unavailable)?;
        match *self {
            Self::Stat(_, value) => require(value > 0, Refusal::Unavailable),
            Self::Ranks(subject, ranks) => {
                let cap = hero.skills.rank_cap(subject);
                require(ranks <= cap, Refusal::RankCap(cap))
            }
            Self::Gold(_) => Ok(()),
        }
    }

    fn carry_out(self, world: &mut World) {
        world.write_message(ReviewDue);
        match self {
            Self::Stat(stat, value) => hero_mut::<Stats>(world).values[stat] = value,
            Self::Ranks(subject, practice) => run_once(world, set_ranks, (subject, practice)),
            Self::Gold(gold) => hero_mut::<Purse>(world).gold = gold,
        }
    }
}

fn set_ranks(
    In((subject, practice)): In<(Subject, u16)>,
    content: Res<Content>,
    index: Single<&StudyIndex, With<Player>>,
    mut commands: Commands,
) {
    let Some(mut study) = index.get(subject).map(|study| commands.entity(study)) else { return };
    study.insert((Ranks { practice, bought: 0 }, PracticeXp(0)));
    if let Subject::List(list) = subject {
        study
            .insert((Licence { number: practice.min(content[list].last_number()) }, ExamCredit(0)));
    }
}
