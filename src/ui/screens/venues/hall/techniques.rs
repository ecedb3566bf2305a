//! Training and readying techniques.

use egui::Ui;

use crate::{
    content::{HallRules, Id, Technique},
    rules::{d20, percent},
    sim::{
        companions::{Cause, HallRequest, Venues},
        plan::{Action, Activity, Pursuit},
    },
    ui::{
        icon,
        place::Screen,
        play::Play,
        screens::{
            parts::needs,
            venues::{goods, last_throw},
        },
        theme::{GOLD, QUIET, TEXT},
        widgets::{
            Button, Hint, Term, Tile, caption, card, either, fact, heading, quiet, text, tiles,
        },
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let masters = play.masters();
    let catalog = play.catalog;
    let mut all: Vec<_> = catalog.techniques.ids().collect();
    all.sort_by_cached_key(|&id| masters.is_admitted_to(id).is_err());
    let (Ok(rules), Some(chosen)) =
        (masters.hall_rules(), play.place().technique.or(all.first().copied()))
    else {
        return;
    };
    let tile = |id: Id<Technique>| {
        let (technique, value, readied) =
            (&catalog[id], play.hall().technique(id), play.hall().readied.contains(&id));
        let refusal = play.why(masters.is_admitted_to(id));
        let tile = Tile::new(
            technique.icon,
            if readied { GOLD } else { QUIET },
            &technique.name,
            &technique.text,
        )
        .terms([Term::Value]);
        let tile = tile.note(
            if readied { format!("In hand, {value}") } else { format!("Value {value}") },
            TEXT,
        );
        tile.state(id == chosen, false).refused(refusal)
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, all.iter().copied(), tile) {
            play.open(Screen::Hall, |place| place.technique = Some(id));
        }
    };
    play.browse(ui, "techniques", list, |ui| {
        card(ui, |ui| detail(ui, play, rules, chosen));
        if let Some(rarity) = play.hall().next_leave() {
            let (asked, price) = &rules.leaves[rarity];
            card(ui, |ui| {
                heading(ui, icon::WAX_SEAL, GOLD, format!("Leave for {rarity} techniques"), "");
                needs(ui, play, asked);
                goods(ui, play, price);
                play.offer(
                    ui,
                    Button::new(format!("Ask leave, {} gold", words::count(price.gold)))
                        .terms([Term::Gold]),
                    HallRequest::AskLeave,
                );
            });
        }
    });
}

fn detail(ui: &mut Ui, play: &Play, rules: &HallRules, id: Id<Technique>) {
    let (catalog, technique, value, pursuit) =
        (play.catalog, &play.catalog[id], play.hall().technique(id), Pursuit::Session(id));
    heading(
        ui,
        technique.icon,
        GOLD,
        &technique.name,
        format!("{}, value {value}", technique.rarity),
    )
    .terms([Term::Value]);
    ui.label(quiet(&technique.text));
    ui.label(text(words::effect(catalog, &technique.effect))).terms([Term::Value, Term::Point]);
    if technique.effect.must_be_readied() {
        let point = words::count(percent(play.body().combat.blow.1, rules.point_share));
        ui.label(quiet(format!("Where it needs a roll, it works {} of the time, and more often as its value rises. With your weapon a point is {point} damage.", words::chance(d20::chance_under(value))))).terms([Term::Value, Term::Point]);
        let readied = play.hall().readied.contains(&id);
        let ready = Button::new(if readied { "Put it aside" } else { "Take it in hand" })
            .terms([Term::Value])
            .selected(readied);
        let ready = ready.detail(format!(
            "{} of {} in hand",
            play.hall().readied.len(),
            rules.most_readied
        ));
        play.offer(ui, ready, HallRequest::Ready(id, !readied));
    }
    caption(ui, "A session with a master");
    let bar = if technique.difficult {
        "reach 20, since it is difficult".into()
    } else {
        format!("be over {}", value.min(19))
    };
    ui.label(quiet(format!(
        "For its value to rise by 1, a d20 {} for {} must {bar}.",
        words::signed(play.visitor().small_bonus(technique.stat)),
        technique.stat
    )))
    .terms([Term::Value, Term::SmallDice]);
    either(ui, d20::chance(|die| play.masters().gains_experience(id, die)), "It rises", "It stays");
    let terms = format!(
        "{}, {} gold",
        words::span(play.means.timing.length_of(Action::Pursuit(pursuit))),
        words::count(play.masters().session_fee(id))
    );
    fact(ui, format!("Also trains {}", catalog[play.masters().root_of(id)].name), terms)
        .terms([Term::Gold]);
    let train = format!("Train, {} gold", words::count(play.masters().session_fee(id)));
    play.start_or_plan(ui, &train, Activity::Pursuit(pursuit));
    ui.label(quiet(
        "That is one session. For more, add it to the plan, which quotes for them all.",
    ));
    last_throw(ui, play, Cause::Pursuit(pursuit));
}
