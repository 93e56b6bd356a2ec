//! The application on a test host: sends commands, runs jobs slice by slice, and relaunches.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use minesweeper_core::disk::DataFolder;
use minesweeper_core::{Answer, App, Event, LocalFuture};
use parking_lot::{Mutex, MutexGuard};
use rand::SeedableRng;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::host::{System, TestHost, World};

/// The start of 2026.
pub(crate) const FIRST_DATE_MS: i64 = 1_767_225_600_000;

pub(crate) struct Device {
    /// It is missing only between a kill and the next launch.
    app: Option<App>,
    host: Arc<TestHost>,
    jobs: Vec<LocalFuture<()>>,
    /// Removes the data folder, if that is the device's own.
    _temporary: Option<TempDir>,
}

/// A command that has been sent.
pub(crate) struct Sent(LocalFuture<Answer>);

impl Sent {
    /// The result or the refusal, if there is one yet.
    pub(crate) fn answer(&mut self) -> Option<Result<Value, Value>> {
        let Poll::Ready(answer) = poll(&mut self.0) else { return None };
        Some(answer.map(|text| text.parse().unwrap()).map_err(|refusal| json!(refusal)))
    }
}

impl Device {
    /// A new installation. Devices that share games need different seeds, as ids are random.
    pub(crate) fn new(seed: u64) -> Self {
        Self::with_data(seed, |_| {})
    }

    /// `prepare` fills the data folder before the first launch.
    pub(crate) fn with_data(seed: u64, prepare: impl FnOnce(&Path)) -> Self {
        let folder = TempDir::new().unwrap();
        prepare(folder.path());
        let mut device = Self::in_folder(seed, folder.path().to_owned());
        device._temporary = Some(folder);
        device
    }

    pub(crate) fn in_folder(seed: u64, folder: PathBuf) -> Self {
        let world = World {
            now: Duration::ZERO,
            epoch_ms: FIRST_DATE_MS,
            utc_offset_ms: 0,
            random: SeedableRng::seed_from_u64(seed),
            new_jobs: Vec::new(),
            gave_way: false,
            events: Vec::new(),
            dropped: Vec::new(),
            choice: None,
            dialog_is_open: false,
            system: System::Desktop,
            settings_fail: false,
            window_fits: None,
            vibrations: 0,
        };
        let world = Arc::new(Mutex::new(world));
        let host = Arc::new(TestHost { folder: DataFolder::new(folder), world });
        Self { app: Some(App::start(host.clone())), host, jobs: Vec::new(), _temporary: None }
    }

    pub(crate) fn app(&self) -> &App {
        self.app.as_ref().unwrap()
    }

    pub(crate) fn world(&self) -> MutexGuard<'_, World> {
        self.host.world.lock()
    }

    /// A file in the data folder.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.host.folder.path().join(name)
    }

    /// Sends a command without running any job.
    pub(crate) fn send(&self, command: &str, arguments: Value) -> Sent {
        Sent(Box::pin(self.app().call(command, &arguments)))
    }

    /// Sends a command without arguments, as a job whose id is the command's name.
    pub(crate) fn start(&self, command: &str) -> Sent {
        self.send(command, json!({"job": command}))
    }

    pub(crate) fn progress(&self, job: &str) -> Option<f64> {
        self.send("progress", json!({"job": job})).answer().unwrap().unwrap().as_f64()
    }

    pub(crate) fn cancel(&self, job: &str) {
        self.send("cancel", json!({"job": job})).answer().unwrap().unwrap();
    }

    /// Gives every job one slice. Returns whether any has more to do before the clock moves.
    pub(crate) fn run_slice(&mut self) -> bool {
        let new_jobs = std::mem::take(&mut self.world().new_jobs);
        self.jobs.extend(new_jobs.into_iter().map(|job| job()));
        self.jobs.retain_mut(|job| poll(job).is_pending());
        let mut world = self.world();
        std::mem::take(&mut world.gave_way) || !world.new_jobs.is_empty()
    }

    pub(crate) fn run_jobs(&mut self) {
        while self.run_slice() {}
    }

    /// Whether a job is left, even one that only waits for the clock.
    pub(crate) fn has_jobs(&self) -> bool {
        !self.jobs.is_empty() || !self.world().new_jobs.is_empty()
    }

    /// Runs every job, and returns the answer to `sent`.
    pub(crate) fn finish(&mut self, mut sent: Sent) -> Result<Value, Value> {
        self.run_jobs();
        sent.answer().expect("the command is answered once no job has work left")
    }

    pub(crate) fn try_call(&mut self, command: &str, arguments: Value) -> Result<Value, Value> {
        self.finish(self.send(command, arguments))
    }

    #[track_caller]
    pub(crate) fn call(&mut self, command: &str, arguments: Value) -> Value {
        match self.try_call(command, arguments) {
            Ok(result) => result,
            Err(refusal) => panic!("{command} was refused: {refusal}"),
        }
    }

    /// Calls a command without arguments.
    #[track_caller]
    pub(crate) fn ask(&mut self, command: &str) -> Value {
        self.call(command, json!({}))
    }

    #[track_caller]
    pub(crate) fn refusal(&mut self, command: &str, arguments: Value) -> Value {
        self.try_call(command, arguments).expect_err("the command should be refused")
    }

    /// Answers the next file dialog.
    pub(crate) fn choose(&mut self, path: &Path) -> &mut Self {
        self.world().choice = Some(path.to_owned());
        self
    }

    pub(crate) fn pass(&mut self, ms: u64) {
        self.world().now += Duration::from_millis(ms);
        self.run_jobs();
    }

    pub(crate) fn take_events(&self) -> Vec<Event> {
        std::mem::take(&mut self.world().events)
    }

    /// Ends the process with no warning, so no job goes on, and launches again.
    pub(crate) fn kill_and_relaunch(&mut self) {
        self.drop_jobs();
        // A process closes its files as it ends, and Windows renames no file that is open.
        self.app = None;
        self.app = Some(App::start(self.host.clone()));
    }

    pub(crate) fn quit_and_relaunch(&mut self) {
        self.app().pause_and_flush();
        self.kill_and_relaunch();
    }

    /// Makes every write fail, that of the games by putting a folder where their journal goes.
    pub(crate) fn set_disk_broken(&self, broken: bool) {
        let journal = self.path("games.sqlite-journal");
        if broken { fs::create_dir(journal) } else { fs::remove_dir(journal) }.unwrap();
        self.world().settings_fail = broken;
    }

    /// Lets the database be read but not written, as on a full disk. SQLite does not write to a
    /// file whose header names a later format, and reads the header again when its counter changes.
    pub(crate) fn set_database_read_only(&self, read_only: bool) {
        let mut bytes = fs::read(self.path("games.sqlite")).unwrap();
        bytes[18] = if read_only { 3 } else { 1 };
        bytes[27] = bytes[27].wrapping_add(1);
        fs::write(self.path("games.sqlite"), bytes).unwrap();
    }

    fn drop_jobs(&mut self) {
        self.jobs.clear();
        self.world().new_jobs.clear();
    }
}

impl Drop for Device {
    /// A job that has not begun holds the app, which holds the host, which holds the job.
    fn drop(&mut self) {
        self.drop_jobs();
    }
}

/// Copies what release 1.0.0 stored into `folder`.
pub(crate) fn copy_format_1(folder: &Path) {
    for name in ["games.sqlite", "settings.json"] {
        fs::copy(fixture("format-1").join(name), folder.join(name)).unwrap();
    }
}

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures").join(name)
}

fn poll<T>(future: &mut LocalFuture<T>) -> Poll<T> {
    future.as_mut().poll(&mut Context::from_waker(Waker::noop()))
}
