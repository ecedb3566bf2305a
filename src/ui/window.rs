//! What only a desktop window has: Bevy's renderer, an icon, screen readers, rest while hidden,
//! closing, and content that reloads.

use std::time::Duration;

use bevy::{
    a11y::ActionRequest,
    asset::AssetEventSystems,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    state::app::StatesPlugin,
    window::{ExitSystems, WindowCloseRequested, WindowCreated, WindowOccluded},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use bevy_egui::{EguiContexts, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use super::{
    Interface, Spare,
    app::{UNWATCHED, open_interface},
    files::{SystemDialog, folder},
    last_resort,
};
use crate::content::{Content, ContentPlugin, ContentSource, ContentState};

/// A hidden window draws nothing, but wakes this often to save and to keep its title true.
const HIDDEN: Duration = Duration::from_secs(30);

pub fn add_plugins(app: &mut App, window: WindowPlugin, source: ContentSource) {
    let plugins = DefaultPlugins
        .set(window)
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .add_before::<AssetPlugin>(ContentPlugin(source.clone()))
        .disable::<AssetPlugin>()
        .disable::<StatesPlugin>();
    let reload = reload_on_save(source).run_if(resource_exists::<Content>);
    app.add_plugins(plugins)
        // Or a glyph that is new to the font's texture would be missing for a frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PreUpdate, obey_screen_reader.in_set(EguiPreUpdateSet::ProcessInput))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, (set_icon, rest_while_hidden, reload, close_when_safe))
        .add_systems(OnEnter(ContentState::Ready), use_system_dialog.after(open_interface))
        .add_systems(Last, save_on_exit.after(ExitSystems));
    last_resort::write_out_on_panic();
}

fn use_system_dialog(mut interface: NonSendMut<Interface>) {
    interface.use_dialog(SystemDialog, folder::downloads());
}

fn close_when_safe(
    mut requests: MessageReader<WindowCloseRequested>,
    interface: Option<NonSendMut<Interface>>,
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
) {
    let requested = requests.read().count() > 0;
    let safe = interface.map_or(requested, |mut interface| {
        if requested {
            interface.ask_to_close();
        }
        interface.may_close()
    });
    if safe {
        exit.write(AppExit::Success);
    } else if requested {
        // Closed from the task bar, the window would ask its question unseen.
        window.set_minimized(false);
        window.focused = true;
    }
}

/// For an exit that nobody was asked about, such as Ctrl+C in the terminal.
fn save_on_exit(exits: MessageReader<AppExit>, interface: Option<NonSendMut<Interface>>) {
    if let Some(mut interface) = interface.filter(|open| !exits.is_empty() && !open.may_close()) {
        interface.save();
        last_resort::hold(interface.session().as_deref().map(Spare::of));
        last_resort::write_out();
    }
}

/// bevy_egui tells a screen reader what is shown, but does not pass on what it asks for.
fn obey_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
) {
    let asked =
        requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone()));
    input.events.extend(asked);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) -> Result {
    for created in created.read() {
        let picture =
            image::load_from_memory(include_bytes!("../../assets/icon.png"))?.into_rgba8();
        let (width, height) = picture.dimensions();
        let icon = winit::window::Icon::from_rgba(picture.into_raw(), width, height)?;
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(created.window).inspect(|window| window.set_window_icon(Some(icon)));
        });
    }
    Ok(())
}

fn rest_while_hidden(
    mut occlusions: MessageReader<WindowOccluded>,
    mut covered: Local<bool>,
    (entity, window): (Single<Entity, With<Window>>, Single<&Window>),
    mut camera: Single<&mut Camera>,
    mut settings: ResMut<WinitSettings>,
    _main_thread: NonSendMarker,
) {
    *covered = occlusions.read().last().map_or(*covered, |change| change.occluded);
    let minimised = || {
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*entity)?.is_minimized())
            == Some(true)
    };
    let hidden = !window.focused && (*covered || minimised());
    if camera.is_active == hidden {
        camera.is_active = !hidden;
        settings.unfocused_mode =
            UpdateMode::reactive_low_power(if hidden { HIDDEN } else { UNWATCHED });
    }
}

/// Looks at a content folder once a second, and loads it again when a file has been saved.
fn reload_on_save(
    source: ContentSource,
) -> impl FnMut(EguiContexts, Option<NonSendMut<Interface>>) -> Result {
    let (mut stamp, mut looked) = (source.stamp(), std::time::Instant::now());
    move |mut contexts, interface| {
        if let Some(mut interface) = interface.filter(|_| looked.elapsed() >= UNWATCHED) {
            looked = std::time::Instant::now();
            if std::mem::replace(&mut stamp, source.stamp()) != stamp {
                interface.reload(contexts.ctx_mut()?, crate::content::load(source.clone()));
            }
        }
        Ok(())
    }
}
