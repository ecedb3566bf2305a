//! Buying a talent, or taking its course.

use egui::Ui;

use crate::{
    content::{CourseRules, Id, PitDie, Requirement, Talent},
    rules::d20,
    sim::{
        companions::{AcademyRequest, Venues},
        plan::{Activity, Start},
    },
    ui::{
        place::Screen,
        play::Play,
        screens::{parts::needs, venues::countdown},
        theme::{COOL, GOLD, GOOD, TEXT},
        widgets::{
            Button, Hint, Term, Tile, caption, card, either, grid, heading, quiet, text, tiles,
        },
        words,
    },
};

fn gives(play: &Play, id: Id<Talent>) -> String {
    let (catalog, talent) = (play.catalog, &play.catalog[id]);
    let die = talent.pit.map(|kind| {
        if kind == PitDie::Skill { "a die in the Pit" } else { "a bonus die in the Pit" }.to_owned()
    });
    let opened =
        catalog.tasks.iter().filter(|(_, task)| task.needs.contains(&Requirement::Talent(id)));
    let parts = die.into_iter().chain([words::modifiers(catalog, &talent.modifiers)]);
    words::capitalised(&words::listed(
        parts.chain(opened.map(|(_, task)| format!("opens “{}”", task.name))),
    ))
}

pub fn show(ui: &mut Ui, play: &Play) {
    let (catalog, academy) = (play.catalog, &play.academy());
    let studied = academy.course.map(|course| course.talent);
    let (Ok(rules), Some(chosen)) = (
        play.tutors().academy_rules(),
        play.place().talent.or(studied).or(catalog.talents.ids().next()),
    ) else {
        return;
    };
    let tile = |id: Id<Talent>| {
        let (note, colour) = match id {
            _ if academy.talents.contains(&id) => ("Yours".into(), GOOD),
            _ if academy.dormant.contains(&id) => ("After a sleep".into(), COOL),
            _ if studied == Some(id) => ("Studying".into(), COOL),
            _ => (format!("{} karma", catalog[id].karma), TEXT),
        };
        Tile::new(catalog[id].icon, colour, &catalog[id].name, gives(play, id))
            .terms([Term::Karma].into_iter().chain(Term::of_modifiers(&catalog[id].modifiers)))
            .note(note, colour)
            .hint("What the talent gives, for good.")
            .state(id == chosen, play.requirements.meets(&catalog[id].needs).is_err())
    };
    let list = |ui: &mut Ui| {
        if let Some(id) = tiles(ui, catalog.talents.ids(), tile) {
            play.open(Screen::Academy, |place| place.talent = Some(id));
        }
    };
    play.browse(ui, "talents", list, |ui| card(ui, |ui| detail(ui, play, &rules.courses, chosen)));
}

fn detail(ui: &mut Ui, play: &Play, rules: &CourseRules, id: Id<Talent>) {
    let talent = &play.catalog[id];
    heading(ui, talent.icon, GOLD, &talent.name, "");
    ui.label(quiet(&talent.text));
    ui.label(text(gives(play, id)))
        .terms(Term::of_modifiers(&talent.modifiers))
        .hint("What the talent gives, for good.");
    needs(ui, play, &talent.needs);
    if play.academy().talents.contains(&id) {
        return;
    }
    if play.academy().dormant.contains(&id) {
        Button::new("Bought").detail("Yours after a sleep").selected(true).show(ui);
        play.offer(
            ui,
            Button::primary("Sleep on it").detail("It is yours when you wake"),
            Start(Activity::Sleep),
        );
        return;
    }
    // Enrolling disables these buttons and leaves them in place, with Withdraw below.
    let course = play.academy().course.filter(|course| course.talent == id);
    let buy = Button::primary(format!("Buy it, {} karma", talent.karma))
        .terms([Term::Karma])
        .detail("Yours after a sleep")
        .refused(course.map(|_| "You are studying it".into()));
    play.offer(ui, buy, AcademyRequest::BuyTalent(id));
    caption(ui, format!("Its course: no karma, and {} DP", rules.dp_for(talent)))
        .terms([Term::Karma, Term::Dp]);
    match rules.difficulty_of(talent) {
        Some(needed) => {
            ui.label(quiet(format!(
                "It ends in d20 + {} against {needed}. A failure adds {} to the retake.",
                play.academy().muse_for(rules, id),
                rules.retake_bonus,
            )))
            .terms([Term::SmallDice]);
            either(
                ui,
                d20::chance(|die| play.academy().passes_course(play.catalog, rules, id, die)),
                "Pass",
                "Fail",
            );
        }
        None => _ = ui.label(quiet("It runs while you work, and cannot be failed.")),
    }
    grid(ui, 2, [("Study alone", false), ("With a mentor", true)], |ui, (name, mentored)| {
        let (hours, fee) = play.tutors().course_terms(rules, id, mentored);
        let terms = format!(
            "{}, {} gold",
            words::span(hours * play.catalog.rules.calendar.hour()),
            words::count(fee)
        );
        let busy = play.academy().course.map(|_| "One course at a time".into());
        let enrol = Button::new(name).terms([Term::Gold]).detail(terms).refused(busy);
        play.offer(ui, enrol, AcademyRequest::Enrol(id, mentored));
    });
    if let Some(course) = course {
        countdown(ui, play, "Studying", course.began, course.ends);
        play.offer(
            ui,
            Button::new("Withdraw").detail("The time and any fee are lost"),
            AcademyRequest::Withdraw,
        );
    } else if let Some(other) = play.academy().course {
        ui.label(quiet(format!("You are studying {}.", play.catalog[other.talent].name)));
    }
}
