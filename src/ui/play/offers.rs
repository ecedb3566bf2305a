//! What the button that offers an intent stands for.

use crate::{
    content::Press,
    sim::{Activity, Hero, Intent, Pursuit, ScriptoriumRequest},
    ui::widgets::Purpose,
};

pub fn purpose(hero: &Hero, intent: &Intent) -> Purpose {
    let asked = format!("{intent:?}");
    match *intent {
        // The next rank is the same purchase only while it has the same price.
        Intent::BuyRank(subject) => {
            Purpose::repeated(format!("{asked} {}", hero.rank_price(subject)))
        }
        Intent::Order(_) | Intent::Scriptorium(ScriptoriumRequest::BuyPoints(_, 1)) => {
            Purpose::repeated(asked)
        }
        _ => Purpose::once(asked),
    }
}

pub fn role(intent: &Intent) -> Option<Press> {
    Some(match intent {
        Intent::Start(Activity::Task(_) | Activity::Heist(..)) => Press::Start,
        Intent::Start(Activity::Delve(..)) => Press::Delve,
        Intent::Start(Activity::Drill(_)) => Press::Practise,
        Intent::Start(Activity::Pray(_)) => Press::Pray,
        Intent::Start(Activity::Pursuit(Pursuit::Bout(_))) => Press::Fight,
        Intent::Start(Activity::Pursuit(Pursuit::Session(_))) => Press::Train,
        Intent::BuyRank(_) => Press::BuyRank,
        Intent::Buy(_, 1) => Press::Buy,
        Intent::Sell(_, 1) => Press::Sell,
        Intent::SitExams(..) => Press::SitExam,
        Intent::Equip(_) => Press::Equip,
        Intent::Use(_) => Press::Use,
        Intent::Inscribe(_) => Press::Inscribe,
        Intent::Cast(_) => Press::Cast,
        _ => return None,
    })
}
