//! Brings the content's files in through `bevy_asset_loader`.

use std::{path::Path, sync::Arc};

use bevy::{
    asset::{
        AssetLoadFailedEvent, AssetLoader, AssetMetaCheck, AssetPath, AsyncReadExt, LoadContext,
        io::{
            AssetSourceBuilder, AssetSourceId, Reader,
            memory::{Dir, MemoryAssetReader},
        },
    },
    prelude::*,
    state::app::StatesPlugin,
};
use bevy_asset_loader::prelude::*;
use include_dir::include_dir;

use super::{Catalog, Content, LARGEST_FILE, Problem, Problems, catalog::Files};

static BUILT_IN: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where the content comes from.
#[derive(Clone, Debug, Default)]
pub enum ContentSource {
    /// The copy of `assets/` inside the binary.
    #[default]
    BuiltIn,
    /// A whole copy of `assets/` on disk, which replaces all the content.
    #[cfg(not(target_arch = "wasm32"))]
    Folder(std::path::PathBuf),
}

/// `Ready` comes with a [`Content`] resource, and `Failed` with [`Problems`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, States)]
pub enum ContentState {
    /// The files are being read.
    #[default]
    Loading,
    /// They are being parsed and validated.
    Checking,
    /// The [`Content`] resource is there.
    Ready,
    /// The [`Problems`] resource says why.
    Failed,
}

/// Loads and validates the content. It brings Bevy's asset and state plugins with it.
pub struct ContentPlugin(pub ContentSource);

impl Plugin for ContentPlugin {
    fn build(&self, app: &mut App) {
        let (source, paths) = self.0.open();
        let (paths, problems) = match paths {
            Ok(paths) => (paths, Vec::new()),
            Err(problem) => (Vec::new(), vec![problem]),
        };
        let assets = AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() };
        app.register_asset_source(AssetSourceId::Default, source)
            .add_plugins((assets, StatesPlugin))
            .init_asset::<ContentFile>()
            .register_asset_loader(ContentFileLoader)
            .insert_resource(ContentPaths(paths))
            .insert_resource(Problems(problems))
            .init_state::<ContentState>()
            .add_loading_state(
                LoadingState::new(ContentState::Loading)
                    .continue_to_state(ContentState::Checking)
                    .on_failure_continue_to_state(ContentState::Failed)
                    .load_collection::<ContentFiles>(),
            )
            .add_systems(Update, note_unreadable_files)
            .add_systems(OnEnter(ContentState::Checking), build_catalog);
    }
}

/// Loads the content with no window, as the commands and tests do.
pub fn load(source: ContentSource) -> Result<Content, Problems> {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), ContentPlugin(source)));
    loop {
        app.update();
        match app.world().resource::<State<ContentState>>().get() {
            ContentState::Ready => return Ok(app.world().resource::<Content>().clone()),
            ContentState::Failed => return Err(app.world().resource::<Problems>().clone()),
            ContentState::Loading | ContentState::Checking => std::thread::yield_now(),
        }
    }
}

impl Content {
    /// The shipped content, read at once. It starts no asset server and no task pool.
    pub fn built_in() -> Self {
        Self(Arc::new(
            Catalog::from_files(&built_in_files()).expect("the shipped content is sound"),
        ))
    }
}

impl ContentSource {
    /// Changes whenever a file is saved, added or removed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn stamp(&self) -> Vec<(String, Option<std::time::SystemTime>)> {
        let Self::Folder(root) = self else { return Vec::new() };
        let saved = |name: &str| root.join(name).metadata().and_then(|file| file.modified()).ok();
        files_under(root)
            .unwrap_or_default()
            .into_iter()
            .map(|name| (name.clone(), saved(&name)))
            .collect()
    }

    fn open(&self) -> (AssetSourceBuilder, Result<Vec<String>, Problem>) {
        match self {
            Self::BuiltIn => {
                let (root, mut paths) = (Dir::default(), Vec::new());
                for (path, bytes) in built_in_files() {
                    root.insert_asset(Path::new(&path), bytes);
                    paths.push(path);
                }
                let reader = move || Box::new(MemoryAssetReader { root: root.clone() }) as _;
                (AssetSourceBuilder::new(reader), Ok(paths))
            }
            #[cfg(not(target_arch = "wasm32"))]
            Self::Folder(folder) => {
                // Bevy would resolve a relative path against the binary's folder.
                let root = std::path::absolute(folder).unwrap_or_else(|_| folder.clone());
                let paths = files_under(&root);
                let reader =
                    move || Box::new(bevy::asset::io::file::FileAssetReader::new(&root)) as _;
                (AssetSourceBuilder::new(reader), paths)
            }
        }
    }
}

/// The name by which a RON file is known. Other files, and editors' hidden ones, have none.
fn content_name(relative: &Path) -> Option<String> {
    let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
    let wanted = relative.extension()?.eq_ignore_ascii_case("ron") && !is_hidden(relative);
    wanted.then(|| parts.join("/"))
}

fn is_hidden(relative: &Path) -> bool {
    relative.iter().any(|part| part.to_string_lossy().starts_with('.'))
}

/// Every file of the binary's copy of `assets/`.
pub(crate) fn embedded_files() -> Vec<&'static include_dir::File<'static>> {
    let (mut files, mut folders) = (Vec::new(), vec![&BUILT_IN]);
    while let Some(folder) = folders.pop() {
        files.extend(folder.files());
        folders.extend(folder.dirs());
    }
    files
}

/// Those of them that are content.
pub fn built_in_files() -> Files {
    let named =
        |file: &include_dir::File| Some((content_name(file.path())?, file.contents().to_vec()));
    embedded_files().into_iter().filter_map(named).collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn files_under(root: &Path) -> Result<Vec<String>, Problem> {
    use super::catalog::RULES_FILE;

    if root.exists() && !root.join(RULES_FILE).exists() {
        // Said at once, because a mistyped folder may be a very large one to walk.
        let cause = format!("this is not a folder of content: it has no {RULES_FILE}");
        return Err(Problem::new(&root.to_string_lossy(), cause));
    }
    let mut paths = Vec::new();
    let hidden = |path: &Path| path.strip_prefix(root).is_ok_and(is_hidden);
    let walk = walkdir::WalkDir::new(root).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| !hidden(entry.path())) {
        let entry = match entry {
            Ok(entry) => entry,
            // An editor's lock is a hidden link that leads nowhere.
            Err(error) if error.path().is_some_and(hidden) => continue,
            Err(error) => {
                let path = error.path().unwrap_or(root).to_string_lossy();
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                return Err(Problem::new(&path, cause));
            }
        };
        let relative = entry.path().strip_prefix(root).ok();
        paths.extend(relative.filter(|_| entry.file_type().is_file()).and_then(content_name));
    }
    Ok(paths)
}

#[derive(Resource)]
struct ContentPaths(Vec<String>);

/// A file's bytes. It is parsed only when all are in, since files refer to each other.
#[derive(Asset, TypePath)]
struct ContentFile(Vec<u8>);

#[derive(TypePath)]
struct ContentFileLoader;

impl AssetLoader for ContentFileLoader {
    type Asset = ContentFile;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> std::io::Result<ContentFile> {
        let mut bytes = Vec::new();
        // One byte past the limit is enough for the parser to refuse it.
        reader.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).await?;
        Ok(ContentFile(bytes))
    }
}

#[derive(Resource)]
struct ContentFiles(Vec<(String, Handle<ContentFile>)>);

impl AssetCollection for ContentFiles {
    fn create(world: &mut World) -> Self {
        let server = world.resource::<AssetServer>();
        let paths = &world.resource::<ContentPaths>().0;
        let handle = |path: &String| server.load(AssetPath::from_path_buf(path.into()));
        Self(paths.iter().map(|path| (path.clone(), handle(path))).collect())
    }

    fn load(world: &mut World) -> Vec<UntypedHandle> {
        Self::create(world).0.into_iter().map(|(_, handle)| handle.untyped()).collect()
    }
}

fn note_unreadable_files(
    mut failures: MessageReader<AssetLoadFailedEvent<ContentFile>>,
    mut problems: ResMut<Problems>,
) {
    for failure in failures.read() {
        problems.0.push(Problem::new(&failure.path.to_string(), &failure.error));
    }
}

fn build_catalog(
    mut commands: Commands,
    handles: Res<ContentFiles>,
    mut loaded: ResMut<Assets<ContentFile>>,
    mut problems: ResMut<Problems>,
    mut state: ResMut<NextState<ContentState>>,
) {
    let take = |(path, handle): &(String, _)| Some((path.clone(), loaded.remove(handle)?.0));
    let files: Files = handles.0.iter().filter_map(take).collect();
    match Problems::check(&mut problems.0).and_then(|()| Catalog::from_files(&files)) {
        Ok(catalog) => {
            commands.insert_resource(Content(Arc::new(catalog)));
            state.set(ContentState::Ready);
        }
        Err(found) => {
            *problems = found;
            state.set(ContentState::Failed);
        }
    }
}
