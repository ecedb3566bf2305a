//! What the button that offers an intent stands for.

use crate::{
    content::Press,
    sim::{Activity, Hero, Intent, ScriptoriumRequest},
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
        Intent::BuyRank(_) => Press::BuyRank,
        Intent::SitExams(..) => Press::SitExam,
        _ => return None,
    })
}
