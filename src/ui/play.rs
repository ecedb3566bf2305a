//! What a screen is given: the hero to read, and the means to send intents and to move about.

mod offers;

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    ops::Deref,
};

use egui::{Key, Ui};

use super::{forecasts::Forecasts, icon, screens, words};
use crate::{
    content::{Content, Id, Item, Press, Season, Skyline, SpellList, Task},
    rules::Millis,
    sim::{
        Hero,
        city::{Good, Job},
        combat::CombatEvent,
        engine::{AnyIntent, Intent, Refusal},
        plan::{Action, Activity, Start},
        skills::Subject,
    },
    ui::{
        place::{BoardTab, CityTab, Draft, PackTab, Place, Screen},
        theme::QUIET,
        widgets::{
            Button, Scenery, Search, Term, grid, scrolling, scrolling_detail, search, two_columns,
        },
    },
};

/// What a screen asks of the interface. What it asks of the game is an [`AnyIntent`].
#[derive(Clone, Copy, PartialEq)]
pub enum UiCommand {
    Export,
    Leave,
    FocusHighlighted,
    /// Scrolls to what has just been opened.
    Reveal,
    Skip(Millis),
}

pub struct Play<'a> {
    hero: Hero<'a>,
    /// For playing a copy of the hero.
    pub content: Content,
    place: &'a Cell<Place>,
    pub forecasts: &'a Forecasts,
    /// The latest rounds of fighting, newest first.
    pub rounds: &'a VecDeque<(Millis, Vec<CombatEvent>)>,
    intents: RefCell<Vec<AnyIntent>>,
    commands: RefCell<Vec<UiCommand>>,
}

impl<'a> Deref for Play<'a> {
    type Target = Hero<'a>;

    fn deref(&self) -> &Hero<'a> {
        &self.hero
    }
}

impl<'a> Play<'a> {
    pub fn new(
        hero: Hero<'a>,
        content: Content,
        place: &'a Cell<Place>,
        forecasts: &'a Forecasts,
        rounds: &'a VecDeque<(Millis, Vec<CombatEvent>)>,
    ) -> Self {
        Self {
            hero,
            content,
            place,
            forecasts,
            rounds,
            intents: RefCell::default(),
            commands: RefCell::default(),
        }
    }

    pub fn finish(self) -> (Vec<AnyIntent>, Vec<UiCommand>) {
        (self.intents.take(), self.commands.take())
    }

    pub fn ask(&self, intent: impl Intent) {
        self.intents.borrow_mut().push(intent.any());
    }

    pub fn command(&self, command: UiCommand) {
        self.commands.borrow_mut().push(command);
    }

    /// Why not, in words.
    pub fn why<T>(&self, verdict: Result<T, Refusal>) -> Option<String> {
        verdict.err().map(|refusal| words::refusal(self.catalog, refusal))
    }

    /// A button that sends an intent, or says why the game would refuse it. True when it is sent.
    /// One that would cost dearly is first put to the player.
    pub fn offer(&self, ui: &mut Ui, button: Button, intent: impl Intent) -> bool {
        let intent = intent.any();
        let button = button.purpose(offers::purpose(self, &intent)).role(offers::role(&intent));
        let sent = button.refused(self.why(self.allows(&intent))).show(ui)
            && !screens::second_thought(ui, self, &intent);
        if sent {
            self.ask(intent);
        }
        sent
    }

    /// A search field. As it changes, the first thing found becomes the chosen one.
    pub fn search(
        &self,
        ui: &mut Ui,
        salt: &str,
        hint: &str,
        forget: impl FnOnce(&mut Place),
    ) -> Search {
        let wanted = search(ui, salt, hint);
        if wanted.changed {
            self.mark(forget);
            self.mark(|place| place.opened = false);
            self.command(UiCommand::Reveal);
        }
        wanted
    }

    /// The pair of buttons under any activity. True when it is started.
    pub fn start_or_plan(&self, ui: &mut Ui, verb: &str, activity: Activity) -> bool {
        let under_way = self.current.action != Action::Idle
            && self.plan.current().is_some_and(|step| step.activity == activity);
        let mut started = false;
        ui.add_space(2.0);
        grid(ui, 2, [true, false], |ui, now| {
            if now && under_way {
                let waits = self.delve().is_some_and(|delve| delve.leaving);
                let label = if waits { "After this fight" } else { "Under way" };
                started = Button::new(label).selected(true).show(ui);
            } else if now {
                // A stray key must not hold up a plan that was laid with care.
                let planned = self.plan.steps.iter().skip(self.plan.at).any(|step| !step.passing);
                let start = match Button::primary(verb).terms([Term::Gold]) {
                    start if planned => start.detail("ahead of the plan"),
                    // Blessings stand several to a screen, so none of them is the one for Enter.
                    start if matches!(activity, Activity::Pray(_)) => start,
                    start => start.key(Key::Enter),
                };
                let outlay = words::outlay(self, activity, activity.natural_end());
                let start = outlay.into_iter().fold(start, |start, it| start.hint(it + "."));
                started = self.offer(ui, start, Start(activity));
            } else if Button::new("Add to plan").role(Press::Add).show(ui) {
                self.draft(activity);
            }
        });
        started
    }

    pub fn draft(&self, activity: Activity) {
        let until = screens::usual_end(self, activity);
        self.mark(|place| place.draft = Some(Draft::new(activity, until)));
    }

    pub fn place(&self) -> Place {
        self.place.get()
    }

    pub fn mark(&self, change: impl FnOnce(&mut Place)) {
        let mut place = self.place();
        change(&mut place);
        self.place.set(place);
    }

    /// Goes to a screen's list.
    pub fn go(&self, screen: Screen, change: impl FnOnce(&mut Place)) {
        self.place.set(Place { screen, opened: false, menu_open: false, ..self.place() });
        self.mark(change);
    }

    /// Goes to one thing on a screen.
    pub fn open(&self, screen: Screen, change: impl FnOnce(&mut Place)) {
        self.go(screen, change);
        self.mark(|place| place.opened = true);
        self.command(UiCommand::Reveal);
    }

    pub fn open_task(&self, task: Id<Task>) {
        let (district, job) =
            (Some(self.catalog[task].district), Some(Job::suggested(self.sheet, task)));
        self.open(Screen::City, |place| {
            (place.city, place.district, place.job) = (CityTab::Work, district, job)
        });
    }

    pub fn open_item(&self, item: Id<Item>) {
        let good = self.pack.stacks(item).last().map_or(Good::plain(item), |(good, _)| good);
        self.open(Screen::Pack, |place| (place.pack, place.good) = (PackTab::Carried, Some(good)));
    }

    pub fn open_list(&self, list: Id<SpellList>) {
        self.open(Screen::Board, |place| (place.board, place.list) = (BoardTab::Lists, Some(list)));
    }

    pub fn open_subject(&self, subject: Subject) {
        match subject {
            Subject::Skill(skill) => self.open(Screen::Skills, |place| place.skill = Some(skill)),
            Subject::List(list) => self.open_list(list),
        }
    }

    pub fn scenery(&self, skyline: Skyline, seed: u64) -> Scenery {
        Scenery {
            skyline,
            hour: self.sky.calendar.time_of_day(),
            snow: self.catalog[self.sky.weather()].snow,
            winter: self.sky.season() == Season::Winter,
            seed,
        }
    }

    /// A list beside the chosen thing, or on a narrow screen one of the two.
    pub fn browse(
        &self,
        ui: &mut Ui,
        salt: impl egui::AsIdSalt,
        list: impl FnOnce(&mut Ui),
        detail: impl FnOnce(&mut Ui),
    ) {
        let salt = egui::Id::new(("browse", ui.id().with(salt)));
        if let Some([mut left, mut right]) = two_columns(ui, 0.44) {
            scrolling(&mut left, salt, list);
            scrolling_detail(&mut right, salt, detail);
        } else if self.place().opened {
            scrolling_detail(ui, (salt, "detail"), |ui| {
                if Button::new("Back to the list").icon(icon::RETURN_ARROW, QUIET).fitted().show(ui)
                {
                    self.mark(|place| place.opened = false);
                }
                detail(ui);
            });
        } else {
            scrolling(ui, salt, list);
        }
    }
}
