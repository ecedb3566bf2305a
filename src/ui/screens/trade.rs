//! Buying and selling an item, and what is done with it unattended.

use egui::Ui;
use strum::VariantArray;

use crate::{
    content::{Id, Item},
    sim::{Good, Intent, Policy},
    ui::{widgets::*, *},
};

pub fn trade(ui: &mut Ui, play: &Play, good: Good, held: u64) {
    let gold = |amount: u64| format!("{} gold", words::count(amount));
    let mut offers = Vec::new();
    if play.catalog[good.item].shop.is_some() && good == Good::plain(good.item) {
        let price = play.buying_price(good.item);
        let most = (play.pack.gold / price).max(1);
        let bulk = [("10", 10), ("100", 100), ("most", most)]
            .into_iter()
            .filter(|_| play.catalog[good.item].gear.is_none());
        for (name, count) in std::iter::once(("1", 1)).chain(bulk) {
            offers.push((
                Button::new(format!("Buy {name}")).detail(gold(price.saturating_mul(count))),
                Intent::Buy(good.item, count),
            ));
        }
    }
    for (name, count, least) in
        [("1", 1, 1), ("all but 1", held.saturating_sub(1), 3), ("all", held, 2)]
    {
        if held >= least {
            offers.push((
                Button::new(format!("Sell {name}")).detail(gold(play.selling_price(good, count))),
                Intent::Sell(good, count),
            ));
        }
    }
    grid(
        ui,
        if offers.len() % 3 == 0 { 3 } else { offers.len().min(2) },
        offers,
        |ui, (button, intent)| {
            play.offer(ui, button, intent);
        },
    );
}

pub fn policy(ui: &mut Ui, play: &Play, item: Id<Item>) {
    caption(ui, "While you are away");
    let open: Vec<_> = Policy::VARIANTS
        .iter()
        .filter(|&&policy| play.allows(&Intent::SetPolicy(item, policy)).is_ok())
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
            Button::new(name).selected(play.pack.policy(item) == policy),
            Intent::SetPolicy(item, policy),
        );
    });
}
