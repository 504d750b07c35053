//! Measures the figures in docs/speed.md. `cargo bench -- chains` runs one part: chains, start, judge or grade.
#![allow(
    clippy::unwrap_used,
    clippy::print_stdout,
    reason = "a benchmark prints, and stops if it cannot measure"
)]

mod inputs;

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

const FRAX: &str = env!("CARGO_BIN_EXE_frax");

struct Cost {
    cpu: Duration,
    peak_kib: u64,
}

/// The least of several runs, which is the one that the rest of the machine disturbed least.
fn cost(
    runs: usize,
    program: &str,
    args: &[&str],
    input: Option<&Path>,
    output: Option<&Path>,
) -> Cost {
    let run = |_| {
        let stdin = input.map_or(Stdio::null(), |path| File::open(path).unwrap().into());
        let stdout = output.map_or(Stdio::null(), |path| File::create(path).unwrap().into());
        let used = Command::new(program)
            .args(args)
            .stdin(stdin)
            .stdout(stdout)
            .spawn()
            .unwrap()
            .wait4()
            .unwrap();
        assert!(used.status.success(), "{program} {args:?} failed");
        Cost { cpu: used.rusage.utime + used.rusage.stime, peak_kib: used.rusage.maxrss / 1024 }
    };
    (0..runs).map(run).min_by_key(|cost| cost.cpu).unwrap()
}

fn has_gp() -> bool {
    let found = Command::new("gp").arg("--version").output().is_ok();
    if !found {
        println!("PARI/GP is not installed, so frax is measured alone");
    }
    found
}

fn ratio(a: Duration, b: Duration) -> String {
    let hundredths = a.as_nanos() * 100 / b.as_nanos().max(1);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn chains(folder: &Path) {
    let (plain, script) = (folder.join("chains.txt"), folder.join("chains.gp"));
    for count in [100_000, 1_000_000] {
        inputs::chains(count, &plain, &script).unwrap();
        let report = |name: &str, cost: &Cost| {
            println!(
                "{name}, {count} chains: {} a CPU-second, peak {} KiB",
                count as u128 * 1_000_000 / cost.cpu.as_micros(),
                cost.peak_kib
            )
        };
        let frax =
            cost(3, FRAX, &["check", "--json", "--file", plain.to_str().unwrap()], None, None);
        report("frax", &frax);
        if has_gp() {
            // On standard input, because given as a file this many lines overflow GP's stack.
            let gp = cost(3, "gp", &["-q", "-f"], Some(&script), None);
            report("GP", &gp);
            println!("frax judges {} times as many", ratio(gp.cpu, frax.cpu));
        }
    }
}

fn start(folder: &Path) {
    let (plain, script, answers) =
        (folder.join("one.txt"), folder.join("one.gp"), folder.join("one.out"));
    inputs::chains(1, &plain, &script).unwrap();
    println!(
        "frax starts and judges one chain in {:?} of CPU",
        cost(100, FRAX, &["check", "--json", "--file", "-"], Some(&plain), None).cpu
    );
    if has_gp() {
        println!(
            "GP does in {:?}",
            cost(100, "gp", &["-q", "-f"], Some(&script), Some(&answers)).cpu
        );
        assert_eq!(std::fs::read_to_string(answers).unwrap().trim(), "[1, 1, 1]");
    }
}

fn judge(_: &Path) {
    for (name, goal, bids, proof, verdict) in inputs::proofs() {
        let time = |_| {
            let start = Instant::now();
            assert_eq!(frax::check_round(goal, bids, &proof).verdict(), verdict, "{name}");
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..21).map(time).collect();
        times.sort();
        println!("{name}: {:?} (median)", times[times.len() / 2]);
    }
}

fn grade(folder: &Path) {
    let (answers, lesson) = (
        folder.join("class.csv"),
        concat!(env!("CARGO_MANIFEST_DIR"), "/docs/sample/homework.frax"),
    );
    let outputs = ["marks.csv", "marks.xlsx", "report.html"]
        .map(|name| folder.join(name).to_str().unwrap().to_owned());
    let ways: Vec<Vec<&str>> = [vec![], vec!["--json"]]
        .into_iter()
        .chain(outputs.iter().map(|output| vec!["-o", output]))
        .collect();
    for way in ways {
        let [small, large] = [(100_000, 3), (1_000_000, 1)].map(|(count, runs)| {
            inputs::class(count, &answers).unwrap();
            cost(
                runs,
                FRAX,
                &[&["grade", answers.to_str().unwrap(), "--lesson", lesson], &way[..]].concat(),
                None,
                None,
            )
        });
        let name = way.last().map_or("text", |last| last.rsplit('.').next().unwrap());
        println!(
            "grade, {name}: 100,000 answers in {:?} and {} MiB; ten times as many take {} times as long, and {} MiB",
            small.cpu,
            small.peak_kib / 1024,
            ratio(large.cpu, small.cpu),
            large.peak_kib / 1024
        );
    }
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let folder = tempfile::tempdir().unwrap();
    let parts =
        [("chains", chains as fn(&Path)), ("start", start), ("grade", grade), ("judge", judge)];
    for (_, part) in parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        part(folder.path());
    }
}
