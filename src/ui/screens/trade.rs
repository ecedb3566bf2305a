//! Buying and selling an item, and what is done with it unattended.

use egui::Ui;
use strum::VariantArray;

use crate::{
    content::{Id, Item},
    sim::city::{CityIntent, Good, Policy},
    ui::{
        play::Play,
        widgets::{Button, Purpose, Term, caption, grid},
        words,
    },
};

/// A button, by its place among those of its kind.
#[derive(Debug, Hash)]
enum Lot {
    Buy(usize),
    Sell(usize),
}

/// Every button is always there, so that none moves as the stack or the purse changes.
pub fn trade(ui: &mut Ui, play: &Play, good: Good, held: u64) {
    let item = &play.catalog[good.item];
    // It is the same button while its count follows the stack or the purse.
    let button = |lot: Lot, label: String, gold: u64| {
        let purpose = Purpose::repeated((lot, good.item, good.quality as u8, good.rune));
        Button::new(label)
            .terms([Term::Gold])
            .detail(format!("{} gold", words::count(gold)))
            .purpose(purpose)
    };
    if item.shop.is_some() && good == Good::plain(good.item) {
        let price = play.prices().buying_price(good.item);
        let lots = [("1", 1), ("10", 10), ("100", 100), ("most", (play.purse.gold / price).max(1))];
        let lots = if item.gear.is_some() { &lots[..1] } else { &lots[..] };
        grid(ui, lots.len().min(2), lots.iter().enumerate(), |ui, (place, &(name, count))| {
            let buy = button(Lot::Buy(place), format!("Buy {name}"), price.saturating_mul(count));
            play.offer(ui, buy, CityIntent::Buy(good.item, count));
        });
    }
    let lots = [("1", held.min(1)), ("all but 1", held.saturating_sub(1)), ("all", held)];
    grid(ui, lots.len(), lots.into_iter().enumerate(), |ui, (place, (name, count))| {
        let lack = (count == 0).then_some(if held == 0 { "You have none" } else { "You have one" });
        let sell = button(
            Lot::Sell(place),
            format!("Sell {name}"),
            play.prices().selling_price(good, count),
        );
        play.offer(ui, sell.refused(lack.map(Into::into)), CityIntent::Sell(good, count));
    });
}

pub fn policy(ui: &mut Ui, play: &Play, item: Id<Item>) {
    caption(ui, "While you are away");
    let open: Vec<_> = Policy::VARIANTS
        .iter()
        .filter(|&&policy| play.allows(&CityIntent::SetPolicy(item, policy)).is_ok())
        .collect();
    grid(ui, 2, open, |ui, &policy| {
        let name = match policy {
            Policy::Keep => "Keep",
            Policy::SellPlain => "Sell below Rare",
            Policy::Sell => "Sell as it comes",
            Policy::Use => "Use when it helps",
        };
        play.offer(
            ui,
            Button::new(name).selected(play.policies.of(item) == policy),
            CityIntent::SetPolicy(item, policy),
        );
    });
}
