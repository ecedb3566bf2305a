//! Each realm's book, and the PP that karma buys.

use egui::Ui;

use crate::{
    rules::Realm,
    sim::companions::{ScriptoriumRequest, Venues},
    ui::{
        icon,
        play::Play,
        screens::venues::goods,
        theme::{GOOD, of_realm},
        widgets::{Button, Hint, Term, card, fact, grid, heading, quiet, scrolling, small},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let scribes = play.scribes();
    let Ok(rules) = scribes.scriptorium_rules() else { return };
    scrolling(ui, "books", |ui| {
        let columns = (ui.available_width() / 250.0) as usize;
        grid(ui, columns, &rules.books, |ui, (realm, (book, price))| {
            card(ui, |ui| {
                heading(ui, icon::SPELL_BOOK, of_realm(realm), book, realm);
                // These come first, so that binding the book does not move them.
                if play.body().pools[realm].max() > 0 {
                    points(ui, play, realm);
                }
                if scribes.owns_book(realm) {
                    ui.label(small("You have the book.").color(GOOD));
                    return;
                }
                ui.label(quiet(format!(
                    "Without the book, {realm} PP return at {}% of the pace.",
                    rules.bookless_share
                )))
                .terms([Term::Pp]);
                goods(ui, play, price);
                let bind = Button::new(format!("Bind it, {} gold", words::count(price.gold)))
                    .terms([Term::Gold]);
                play.offer(ui, bind, ScriptoriumRequest::Bind(realm));
            });
        });
    });
}

fn points(ui: &mut Ui, play: &Play, realm: Realm) {
    let room = play.scribes().room_for_points(realm);
    fact(ui, "PP bought", format!("{}, and room for {room}", play.scriptorium().points[realm]))
        .terms([Term::Pp]);
    let most = room.min(play.karma().try_into().unwrap_or(u16::MAX));
    for points in [1, most.max(2)] {
        let buy =
            Button::new(format!("+{points} PP, {points} karma")).terms([Term::Pp, Term::Karma]);
        play.offer(ui, buy, ScriptoriumRequest::BuyPoints(realm, points));
    }
}
