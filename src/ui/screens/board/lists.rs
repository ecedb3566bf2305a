//! Spell lists: earned against licensed ranks, the spells in order, and the exam.

use egui::{Align2, Key, Sense, Ui, vec2};

use crate::{
    content::{Id, Spell, SpellList},
    sim::magic::{MagicIntent, exam_check},
    ui::{
        place::Screen,
        play::Play,
        screens::{
            parts::{buy_rank, nothing, rank_meter, terms},
            spellbook,
        },
        theme::{BODY, FAINT, GAP, GOLD, QUIET, RADIUS, RAISED, TEXT, bold, plain, tint},
        widgets::{
            Button, Gauge, Hint, Search, Term, Tile, caption, card, fit_text, grid, heading,
            odds_table, outline, paint_icon, paint_text, quiet, tiles,
        },
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play, wanted: &Search) {
    let catalog = play.catalog;
    let found = |&id: &Id<SpellList>| {
        let list = &catalog[id];
        wanted.finds(&[&list.name, &list.realm.to_string()])
            || list.spells.iter().any(|&spell| wanted.finds(&[&catalog[spell].name]))
    };
    let mut lists: Vec<_> = catalog.lists.ids().filter(found).collect();
    lists.sort_by_cached_key(|&id| {
        (play.skills.licence(id).number == 0, play.class().access(id, &catalog[id]))
    });
    let Some(chosen) = play.place().list.or(lists.first().copied()) else {
        return nothing(ui, "No list is called that.");
    };
    let tile = |id: Id<SpellList>| {
        let (list, earned) = (&catalog[id], play.skills.ranks(id));
        let (colour, licensed) = (tint(list.colour), play.skills.licence(id).number);
        let detail = format!(
            "{} {}, {} DP a rank",
            list.realm,
            list.class,
            play.development().rank_price(id.into())
        );
        let tile = Tile::new(list.icon, colour, &list.name, detail)
            .terms([Term::Rank, Term::Dp, Term::Licence])
            .state(id == chosen, false);
        let tile =
            tile.gauge(Gauge::Ranks { licensed, earned, spells: list.last_number(), colour });
        match play.allows(&MagicIntent::SitExams(id, 1)) {
            Ok(()) => tile.note("Exam ready", GOLD),
            Err(_) => tile.note(format!("Rank {earned}"), TEXT),
        }
    };
    let list = |ui: &mut Ui| {
        tiles(ui, lists.iter().copied(), tile).into_iter().for_each(|id| play.open_list(id))
    };
    play.browse(ui, ("lists", wanted.is_empty()), list, |ui| {
        card(ui, |ui| detail(ui, play, chosen))
    });
}

fn detail(ui: &mut Ui, play: &Play, id: Id<SpellList>) {
    let (list, next) = (&play.catalog[id], play.board().next_exam(id));
    let ranks = format!(
        "Rank {} earned, {} licensed",
        play.skills.ranks(id),
        play.skills.licence(id).number
    );
    heading(ui, list.icon, tint(list.colour), &list.name, ranks).terms([Term::Rank, Term::Licence]);
    ui.label(quiet(&list.text));
    match next {
        Some(spell) => exam(ui, play, id, spell),
        None => buy_rank(ui, play, id.into(), "Adds potency to every spell"),
    }
    if play.skills.ranks(id) > 0 {
        rank_meter(ui, play, id.into(), 0.0);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(GAP);
    for &spell in &list.spells {
        row(ui, play, spell, Some(spell) == next);
    }
    if play.skills.rank_cap(id.into()) < list.last_number() {
        ui.label(quiet(format!(
            "A {} can take this list to rank {}.",
            play.class().name,
            play.skills.rank_cap(id.into())
        )))
        .terms([Term::Rank]);
    }
}

fn exam(ui: &mut Ui, play: &Play, id: Id<SpellList>, spell: Id<Spell>) {
    let board = play.board();
    let (catalog, check) = (play.catalog, exam_check(play.catalog, spell));
    let number = catalog[spell].number;
    caption(
        ui,
        format!("Examination in {}, for {}", catalog[check.skill].name, catalog[spell].name),
    );
    ui.scope(|ui| odds_table(ui, play.exam_odds(spell))).response.hint_ui(|ui| {
        terms(ui, play, &play.explanations().explain(check), "Added to your roll");
    });
    let level = catalog.licence(spell).level;
    ui.label(quiet(format!(
        "Level {level} needed: you are {}. If you fail, the fee stands to your credit.",
        play.career.level
    )))
    .terms([Term::Level]);
    let sit =
        Button::primary(format!("Sit the exam, {} gold", words::count(board.exam_fee(spell))))
            .terms([Term::Licence, Term::Gold]);
    let mut sit = Some(sit.key(Key::Enter));
    grid(ui, 2, [true, false], |ui, first| match sit.take().filter(|_| first) {
        Some(_) if play.is_being_examined(id) => {
            _ = Button::new("Being examined").selected(true).show(ui)
        }
        Some(sit) => drop(play.offer(ui, sit, MagicIntent::SitExams(id, number))),
        None => {
            let earns = catalog[id]
                .spell(play.skills.ranks(id) + 1)
                .map(|next| format!("Earns {}", catalog[next].name));
            buy_rank(ui, play, id.into(), &earns.unwrap_or("Adds potency".into()));
        }
    });
    let ahead = catalog[id].spells.iter().skip(usize::from(number) - 1);
    let run: Vec<_> = ahead.take_while(|&&spell| board.qualifies_for(spell).is_ok()).collect();
    if run.len() > 1 && !play.is_being_examined(id) {
        let fees = run.iter().map(|&&spell| board.exam_fee(spell)).sum::<u64>();
        let all =
            Button::new(format!("Sit {} exams in a row, {} gold", run.len(), words::count(fees)))
                .terms([Term::Licence, Term::Gold]);
        play.offer(ui, all, MagicIntent::SitExams(id, number + run.len() as u16 - 1));
    }
}

fn row(ui: &mut Ui, play: &Play, id: Id<Spell>, next: bool) {
    let (spell, shown) = (&play.catalog[id], words::of_spell(play.catalog, id));
    let ink = (plain(14.0), QUIET);
    let effect =
        fit_text(ui.painter(), &words::spell(play, id), ink, ui.available_width() - 62.0, 4);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), effect.size().y + 28.0), Sense::click());
    let (painter, known) = (ui.painter(), play.skills.knows(id));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Link, known, &shown.name));
    if next || response.hovered() || response.has_focus() {
        painter.rect(rect, RADIUS, RAISED, outline(&response, RAISED), egui::StrokeKind::Inside);
    }
    let (ink, colour) = if known || next {
        (TEXT, shown.colour)
    } else {
        (FAINT, shown.colour.gamma_multiply(0.5))
    };
    let left = |x| rect.left_top() + vec2(x, 15.0);
    paint_text(
        painter,
        (left(12.0), Align2::CENTER_CENTER),
        24.0,
        &spell.number.to_string(),
        (bold(BODY), FAINT),
    );
    paint_icon(painter, left(38.0), shown.icon, 20.0, colour);
    let font = if next { bold(BODY) } else { plain(BODY) };
    paint_text(
        painter,
        (left(56.0), Align2::LEFT_CENTER),
        rect.width() - 62.0,
        &shown.name,
        (font, ink),
    );
    painter.galley(left(56.0) + vec2(0.0, 9.0), effect, QUIET);
    if response.hint_ui(|ui| spellbook::describe(ui, play, id)).clicked() && known {
        play.open(Screen::Spellbook, |place| place.spell = Some(id));
    }
}
