//! The spells that can be cast: casting, practising, and keeping them up.

use egui::Ui;

use crate::{
    content::{Id, Spell},
    sim::{
        combat::Source,
        magic::{MagicIntent, drill_check},
        plan::{Activity, Start},
    },
    ui::{
        icon,
        place::{BoardTab, DungeonTab, Screen},
        play::Play,
        screens::parts::{hour, named_page, nothing, rank_meter, rank_pace, roll},
        theme::{COOL, GOLD, WARN, of_realm},
        widgets::{
            Button, Hint, Term, Tile, caption, card, fact, grid, heading, link, quiet, text, tiles,
        },
        words,
    },
};

const AS_CAST: &str = "As you would cast it now. It grows with your skill in its realm's lists.";

pub fn show(ui: &mut Ui, play: &Play) {
    let spellbook = play.spellbook();
    let (catalog, mut wanted) = (play.catalog, None);
    let ui = &mut named_page(ui, "Spellbook", |ui| {
        let meditate = Button::new("Meditate").icon(icon::MEDITATION, COOL).fitted();
        play.offer(ui, meditate, Start(Activity::Meditate));
        wanted = Some(
            play.search(ui, "spellbook", "Find a spell, list or kind", |place| place.spell = None),
        );
    });
    // A spell that can no longer be cast is not in the list, and still holds its place.
    for &id in play.kept_spells.0.iter().filter(|&&id| !play.skills.knows(id)) {
        let release = Button::new(format!("Let {} lapse", catalog[id].name));
        play.offer(
            ui,
            release.detail("You cannot cast it now").fitted(),
            MagicIntent::KeepUp(id, false),
        );
    }
    let found = |&id: &Id<Spell>| {
        let spell = &catalog[id];
        wanted.as_ref().is_some_and(|wanted| {
            wanted.finds(&[&spell.name, &catalog[spell.list].name, &spell.kind.to_string()])
        })
    };
    let spells: Vec<_> = play.skills.known_spells().filter(found).collect();
    let Some(chosen) =
        play.place().spell.filter(|&spell| play.skills.knows(spell)).or(spells.first().copied())
    else {
        ui.set_max_width(ui.available_width() - 9.0);
        nothing(
            ui,
            "No spells here. Anyone can learn one: buy a rank in a list, then sit its exam.",
        );
        if Button::primary("Go to the Review Board").fitted().show(ui) {
            play.go(Screen::Board, |place| place.board = BoardTab::Lists);
        }
        return;
    };
    let tile = |id| {
        let shown = words::of_spell(catalog, id);
        let kept = if play.kept_spells.0.contains(&id) { "Kept up, " } else { "" };
        Tile::new(shown.icon, shown.colour, shown.name, words::spell(play, id))
            .terms([Term::Pp].into_iter().chain(Term::of_effects(&catalog[id].effects)))
            .note(format!("{kept}{} PP", spellbook.spell_cost(id)), of_realm(catalog.realm_of(id)))
            .hint(AS_CAST)
            .state(id == chosen, false)
    };
    let list = |ui: &mut Ui| {
        for of_list in spells.chunk_by(|&one, &next| catalog[one].list == catalog[next].list) {
            caption(ui, &catalog[catalog[of_list[0]].list].name);
            if let Some(id) = tiles(ui, of_list.iter().copied(), tile) {
                play.open(Screen::Spellbook, |place| place.spell = Some(id));
            }
        }
    };
    play.browse(ui, "spells", list, |ui| card(ui, |ui| detail(ui, play, chosen)));
}

/// What any spell is and does, known or not.
pub fn describe(ui: &mut Ui, play: &Play, id: Id<Spell>) {
    let spell = &play.catalog[id];
    ui.label(text(words::spell(play, id))).terms(Term::of_effects(&spell.effects)).hint(AS_CAST);
    ui.label(quiet(words::reach(spell)));
    ui.label(quiet(&spell.text));
}

fn detail(ui: &mut Ui, play: &Play, id: Id<Spell>) {
    let (catalog, spell, shown) =
        (play.catalog, &play.catalog[id], words::of_spell(play.catalog, id));
    heading(
        ui,
        shown.icon,
        shown.colour,
        shown.name,
        format!("{} {} PP", play.spellbook().spell_cost(id), catalog.realm_of(id)),
    )
    .terms([Term::Pp]);
    describe(ui, play, id);
    if play.skills.potency(spell.list) > 0 {
        fact(ui, "Ranks past the last spell add potency", play.skills.potency(spell.list))
            .terms([Term::Rank]);
    }
    if spell.is_hostile() {
        if link(ui, (icon::CROSSED_SWORDS, WARN), "Cast in fights, by your tactics", "") {
            play.go(Screen::Dungeons, |place| place.dungeons = DungeonTab::Tactics);
        }
    } else {
        let (kept, left) =
            (play.kept_spells.0.contains(&id), play.body().effects.end_of(Source::Spell(id)));
        let left = left.map(|ends| format!("{} left", words::span(ends.saturating_sub(play.now))));
        let cast = Button::new("Cast").detail(left.unwrap_or_default());
        let slots = format!("{} of {} kept up", play.kept_spells.0.len(), play.most_upkeep());
        let keep = Button::new(if kept { "Let it lapse" } else { "Keep it up" })
            .detail(slots)
            .selected(kept);
        grid(
            ui,
            2,
            [(cast, MagicIntent::Cast(id)), (keep, MagicIntent::KeepUp(id, !kept))],
            |ui, (button, intent)| {
                play.offer(ui, button, intent);
            },
        );
        if !spell.effects.iter().any(|effect| effect.helps_in_the_city()) {
            ui.label(quiet("Kept up, it is cast only in dungeons."));
        } else if kept && play.outruns_meditation(catalog.realm_of(id)) {
            ui.label(quiet("It waits while you meditate, or your PP would never fill."));
        }
    }
    caption(ui, "Practice");
    hour(ui, play, Activity::Drill(id));
    rank_meter(ui, play, spell.list.into(), rank_pace(play, Activity::Drill(id)));
    play.start_or_plan(ui, "Practise", Activity::Drill(id));
    roll(ui, play, drill_check(play.catalog, id));
    if link(ui, (icon::WAX_SEAL, GOLD), &catalog[spell.list].name, "at the Review Board") {
        play.open_list(spell.list);
    }
}
