//! Whether each staff and wand in hand will fire, and if not, why.

use egui::Ui;

use crate::{
    content::{Id, Item, Move, Slot, Spell},
    sim::Intent,
    ui::{Play, theme::*, widgets::*, words},
};

pub fn show(ui: &mut Ui, play: &Play) {
    for (slot, spell, most) in play.charged_gear() {
        let Ok(item) = play.worn(slot).map(|good| good.item) else { continue };
        let (name, charges) = (&play.catalog[item].name, play.equipment.charges(slot));
        fact(ui, name, format!("{charges} of {most} charges"))
            .hint("It is recharged from your PP, outside a fight.");
        if let Some(tactics) = play.tactics_with(item) {
            ui.label(small("No line of your tactics fires it.").color(WARN));
            play.offer(ui, Button::new("Give it a line").fitted(), Intent::SetTactics(tactics));
        } else if let Some(why) = hindrance(play, item, slot, spell) {
            ui.label(quiet(why)).hint("Why it may not fire.");
        }
    }
}

fn hindrance(play: &Play, item: Id<Item>, slot: Slot, spell: Id<Spell>) -> Option<String> {
    let (realm, cost) = (play.catalog.realm_of(spell), play.charge_cost(spell));
    let (pool, role) = (play.body().pools[realm].max(), play.catalog[spell].role());
    let is_named = play.orders.tactics.iter().any(|&(_, order)| order == Move::Use(item));
    if pool < cost {
        Some(format!("A charge takes {cost} {realm} PP, and your pool holds only {pool}."))
    } else if play.equipment.charges(slot) == 0 {
        Some(format!("It waits for {} {realm} PP.", words::count(cost)))
    } else if !is_named && play.known_spells().any(|known| play.catalog[known].role() == role) {
        Some("It fires when you cannot cast such a spell yourself.".into())
    } else {
        None
    }
}
