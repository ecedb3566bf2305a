//! What the button that offers an intent stands for.

use crate::{
    content::Press,
    sim::{
        Hero,
        combat::CombatIntent,
        companions::ScriptoriumRequest,
        engine::AnyIntent,
        magic::MagicIntent,
        plan::{Activity, Start},
        skills::BuyRank,
    },
    ui::widgets::Purpose,
};

pub fn purpose(hero: &Hero, intent: &AnyIntent) -> Purpose {
    // The next rank is the same purchase only while it has the same price.
    let price = intent.get().map(|&BuyRank(subject)| hero.development().rank_price(subject).into());
    let repeats = price.is_some()
        || matches!(intent.get(), Some(CombatIntent::Order(_)))
        || matches!(intent.get(), Some(ScriptoriumRequest::BuyPoints(_, 1)));
    Purpose::of_intent(intent.clone(), price, repeats)
}

pub fn role(intent: &AnyIntent) -> Option<Press> {
    match (intent.get(), intent.get(), intent.get()) {
        (Some(Start(Activity::Task(_) | Activity::Heist(..))), ..) => Some(Press::Start),
        (Some(Start(Activity::Delve(..))), ..) => Some(Press::Delve),
        (_, Some(BuyRank(_)), _) => Some(Press::BuyRank),
        (.., Some(MagicIntent::SitExams(..))) => Some(Press::SitExam),
        _ => None,
    }
}
