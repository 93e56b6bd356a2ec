//! CPU time, of this process and its children, with ours and the peer's taken in turns.

use std::fmt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::{ClockId, clock_gettime};

const ROUNDS: u64 = 7;

/// Milliseconds for one item, in each round.
pub struct Times(Vec<f64>);

/// Times `work`, which returns how many items it did.
pub fn time(work: impl FnOnce() -> usize) -> f64 {
    let before = cpu_ms();
    let items = work();
    (cpu_ms() - before) / items as f64
}

/// Prints a row. Each side is given the round's number, and returns its time for one item.
pub fn compare(
    work: &str,
    target: f64,
    mut ours: impl FnMut(u64) -> f64,
    (peer_name, mut peer): (&str, impl FnMut(u64) -> f64),
) {
    let (ours, peer) = (0..ROUNDS).map(|round| (ours(round), peer(round))).unzip();
    let (ours, peer) = (Times(ours), Times(peer));
    let ratio = peer.mean() / ours.mean();
    let verdict = if ratio >= target { "met" } else { "**missed**" };
    println!("| {work} | {ours} | {peer_name} | {peer} | {ratio:.1}× | {target}×, {verdict} |");
}

/// Prints a row for work that may take at most `limit` times as long as other work of ours.
pub fn at_most(
    work: &str,
    limit: f64,
    mut ours: impl FnMut(u64) -> f64,
    (other_name, mut other): (&str, impl FnMut(u64) -> f64),
) {
    let (ours, other) = (0..ROUNDS).map(|round| (ours(round), other(round))).unzip();
    let (ours, other) = (Times(ours), Times(other));
    let ratio = ours.mean() / other.mean();
    let verdict = if ratio <= limit { "met" } else { "**missed**" };
    println!(
        "| {work} | {ours} | {other_name} | {other} | {ratio:.2}× as long | at most {limit}×, {verdict} |"
    );
}

/// Prints a row for work that has no peer.
pub fn alone(work: &str, ours: impl FnMut(u64) -> f64) {
    println!("| {work} | {} | | | | |", Times((0..ROUNDS).map(ours).collect()));
}

/// Prints a row for work that must fit in a frame.
pub fn spread(work: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, most, worst] =
        [0.5, 0.99, 1.0].map(|share| times[((times.len() - 1) as f64 * share) as usize]);
    let verdict = if most < 1000.0 / 60.0 { "met" } else { "**missed**" };
    println!(
        "| {work}: median, 99th percentile, worst | {median:.2}, {most:.2}, {worst:.1} ms | | | | one frame, {verdict} |"
    );
}

pub fn run_quietly(command: &mut Command) {
    let status = command.stdout(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
}

pub fn cli() -> Command {
    Command::new(std::env::current_exe().unwrap().with_file_name("minesweeper-cli"))
}

/// A path in the reference data, if that lies beside the checkout.
pub fn shared(path: &str) -> Option<PathBuf> {
    let path = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared")).join(path);
    if !path.exists() {
        println!("Skipped: there is no {}", path.display());
    }
    path.exists().then_some(path)
}

/// The most memory that the command line takes for these arguments, in MB.
pub fn peak_megabytes(arguments: &[&std::ffi::OsStr]) -> f64 {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M"]).arg(cli().get_program()).args(arguments).stdout(Stdio::null());
    let report = String::from_utf8(timed.output().unwrap().stderr).unwrap();
    report.lines().last().unwrap().parse::<f64>().unwrap() / 1024.0
}

fn cpu_ms() -> f64 {
    let own = Duration::from(clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID).unwrap());
    let children = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    own.as_secs_f64() * 1e3
        + (children.user_time() + children.system_time()).num_microseconds() as f64 / 1e3
}

impl Times {
    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.mean();
        let squares: f64 = self.0.iter().map(|time| (time - mean).powi(2)).sum();
        let deviation = (squares / (self.0.len() - 1) as f64).sqrt();
        let decimals = (2.0 - mean.log10().floor()).max(0.0) as usize;
        write!(f, "{mean:.decimals$} ms ±{:.0}%", 100.0 * deviation / mean)
    }
}
