//! Asks before an intent spends most of the purse, or throws a course away.

use std::sync::Arc;

use egui::{Id, Key, Ui};

use crate::{
    content::Content,
    sim::{
        Game,
        city::CityIntent,
        companions::{AcademyRequest, HarborRequest},
        engine::AnyIntent,
        magic::MagicIntent,
        plan::{Activity, Start},
    },
    ui::{
        Play, icon,
        theme::WARN,
        widgets::{Button, Hint, Term, between, dialog, fact, grid, heading, strong, text},
        words,
    },
};

/// Less than this is soon earned again, and a newcomer spends all they have on most things.
const SMALL_CHANGE: u64 = 500;

#[derive(Clone)]
struct Pending {
    intent: AnyIntent,
    /// The intent's ids are of this content.
    content: Content,
}

/// Holds an intent back for the player to confirm, if it is dear. True when it is held.
pub fn second_thought(ui: &Ui, play: &Play, intent: &AnyIntent) -> bool {
    let cost = cost(play, intent);
    let dear = is_withdrawal(intent) || cost >= SMALL_CHANGE && cost > play.purse.gold / 2;
    if dear {
        let pending = Pending { intent: intent.clone(), content: play.content.clone() };
        ui.data_mut(|data| data.insert_temp(Id::NULL, pending));
        ui.ctx().request_repaint();
    }
    dear
}

/// The gold that an intent takes, at once or when its turn comes.
fn cost(play: &Play, intent: &AnyIntent) -> u64 {
    let later = match (intent.get(), intent.get(), intent.get()) {
        (Some(&MagicIntent::SitExams(list, last)), ..) => Some(play.board().fees_up_to(list, last)),
        (_, Some(&Start(Activity::Pray(id))), _) => Some(play.catalog[id].offering),
        (_, Some(&Start(work)), _) => play.means.quote(work, work.natural_end()),
        (.., Some(&HarborRequest::Order(Some(id)))) => Some(play.catalog[id].supplies.gold),
        _ => None,
    };
    later.unwrap_or_else(|| {
        let mut copy = Game::restore(&play.content, play.snapshot());
        let applied = copy.apply(intent.clone());
        applied.map_or(0, |()| play.purse.gold.saturating_sub(copy.hero().purse.gold))
    })
}

fn is_withdrawal(intent: &AnyIntent) -> bool {
    intent.get() == Some(&AcademyRequest::Withdraw)
}

pub fn show(ui: &Ui, play: &Play) {
    let Some(Pending { intent, content }) = ui.data(|data| data.get_temp(Id::NULL)) else { return };
    if !Arc::ptr_eq(&content.0, &play.content.0) || ask(ui, play, intent) {
        ui.data_mut(|data| data.remove::<Pending>(Id::NULL));
        ui.ctx().request_repaint();
    }
}

/// True when it is answered.
fn ask(ui: &Ui, play: &Play, intent: AnyIntent) -> bool {
    let (cost, purse) = (cost(play, &intent), play.purse.gold);
    let gold = |amount| format!("{} gold", words::count(amount));
    let (question, yes, no) = match is_withdrawal(&intent) {
        true => ("Give up the course?", "Give it up", "Keep studying"),
        false => ("Spend most of your gold?", "Spend it", "Keep my gold"),
    };
    let contents = |ui: &mut Ui| {
        heading(ui, icon::INFO, WARN, question, "");
        if is_withdrawal(&intent) {
            ui.label(text("The time and any fee are lost."));
            return;
        }
        if let Some(&CityIntent::Buy(item, count)) = intent.get() {
            fact(ui, &play.catalog[item].name, format!("× {}", words::count(count)))
                .hint("How many you would buy.");
        }
        fact(ui, "You have", gold(purse)).terms([Term::Gold]);
        fact(ui, "It costs", gold(cost)).terms([Term::Gold]);
        between(ui, strong("That leaves"), strong(gold(purse.saturating_sub(cost))))
            .terms([Term::Gold]);
    };
    let (mut agreed, mut declined) = (false, false);
    let buttons = |ui: &mut Ui| {
        grid(ui, 2, [true, false], |ui, first| match first {
            true => agreed = Button::new(yes).refused(play.why(play.allows(&intent))).show(ui),
            false => declined = Button::primary(no).key(Key::Enter).show(ui),
        });
    };
    let dismissed = dialog(ui.ctx(), "second thought", contents, buttons);
    if agreed {
        play.ask(intent);
    }
    agreed || declined || dismissed
}
