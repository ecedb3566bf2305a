//! Haggling: an opposed roll, once a restock, for a share of a merchant's spread.

use bevy::prelude::{Commands, In, Res, ResMut, Single};
use serde::{Deserialize, Serialize};

use super::{Hall, Masters};
use crate::{
    content::{Content, Deed, Haggling, HallRules, Id, Merchant},
    rules::{Millis, d20},
    sim::{
        character::Sheet,
        city::{Good, receive},
        companions::{Cause, LastThrow, Throw, Volley},
        engine::{Calendar, Clock, Rebuild, Refusal, Verdict},
        skills::Rolls,
    },
};

/// How the last haggle with a merchant came out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bargain {
    /// Percent of the spread.
    pub share: u8,
    /// When the merchant will haggle again, by the game clock.
    pub restock: Millis,
}

/// How the hero stands with the merchants.
#[derive(Clone, Copy)]
pub struct Market<'a>(pub Masters<'a>);

impl Market<'_> {
    /// With a foreigner it is capped by the language.
    pub fn haggling_value(&self, rules: &Haggling, merchant: Id<Merchant>) -> i32 {
        let Masters { hall, visitor } = self.0;
        let cap = visitor.sheet.catalog[merchant]
            .language
            .map(|language| hall.technique(language) * i32::from(rules.language_times));
        visitor.value(rules.skill).min(cap.unwrap_or(i32::MAX))
    }

    /// The bargain that holds until the merchant restocks, won or not.
    pub fn bargain_with(&self, merchant: Id<Merchant>) -> Option<Bargain> {
        self.0
            .hall
            .bargains
            .get(&merchant)
            .copied()
            .filter(|bargain| bargain.restock > self.0.visitor.sheet.now)
    }

    pub(super) fn may_haggle(&self, merchant: Id<Merchant>) -> Verdict {
        let Sheet { catalog, requirements, now, .. } = self.0.visitor.sheet;
        requirements.may_enter(catalog[merchant].district)?;
        self.bargain_with(merchant)
            .map_or(Ok(()), |bargain| Err(Refusal::NotYet(bargain.restock - now)))
    }
}

pub(super) fn haggle(
    In((id, value)): In<(Id<Merchant>, i32)>,
    content: Res<Content>,
    clock: Res<Clock>,
    mut hall: Single<&mut Hall>,
    mut rolls: Rolls,
    mut last: ResMut<LastThrow>,
    mut commands: Commands,
) {
    let Some(HallRules { haggling: rules, .. }) = &content.companions.hall else { return };
    let (merchant, ours, theirs) = (&content[id], rolls.dice.d20(), rolls.dice.d20());
    let margin = d20::margin((value, ours), (merchant.value.into(), theirs));
    let (share, restock) = (
        rules.share_at(margin),
        Calendar::new(&content, clock.now).hours_on(rules.restock_hours.get().into()),
    );
    hall.bargains.insert(id, Bargain { share, restock });
    if margin >= rules.gift_from.into() {
        // If the gift is sold as it comes, it is at the price just won.
        commands.run_schedule(Rebuild::Grant);
        commands.run_system_cached_with(
            receive,
            (Good::plain(merchant.gift.0), merchant.gift.1.into()),
        );
    }
    let won = share > 0;
    if won {
        rolls.did(Deed::BargainsWon);
    }
    let volleys = vec![Volley::single(true, ours, won), Volley::single(false, theirs, !won)];
    last.0 = Some(Throw { at: clock.now, cause: Cause::Haggling(id), volleys, won, gold: 0 });
}
