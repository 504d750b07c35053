//! Measures the figures in docs/speed.md. `cargo bench -- chains` runs one part:
//! chains, sentences, arguments, slowest, start, judge, grade, book or classroom.
#![allow(
    clippy::unwrap_used,
    clippy::print_stdout,
    reason = "a benchmark prints, and stops if it cannot measure"
)]

mod book;
#[cfg(feature = "serve")]
mod classroom;
#[cfg(feature = "serve")]
#[path = "../../tests/frax/devices.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod devices;
mod inputs;
mod notations;
mod sentences;
mod slowest;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use notations::{NOTATIONS, Notation};
use wait4::Wait4;

const FRAX: &str = env!("CARGO_BIN_EXE_frax");

struct Cost {
    cpu: Duration,
    peak_kib: u64,
}

fn cost(
    runs: usize,
    program: &str,
    args: &[&str],
    input: Option<&Path>,
    output: Option<&Path>,
) -> Cost {
    cost_exiting(0, runs, program, args, input, output)
}

/// The least of several runs, which is the one that the rest of the machine disturbed least.
fn cost_exiting(
    worst_code: i32,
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
        assert!(
            used.status.code().is_some_and(|code| code <= worst_code),
            "{program} {args:?} failed"
        );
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

fn per_second(count: usize, cpu: Duration) -> u128 {
    count as u128 * 1_000_000 / cpu.as_micros().max(1)
}

fn chains(folder: &Path) {
    let (file, has_gp) = (folder.join("chains.txt"), has_gp());
    // A million lines show that memory does not grow, for which one notation is enough.
    for (count, notations) in [(100_000, &NOTATIONS[..]), (1_000_000, &NOTATIONS[..1])] {
        println!("| {count} chains | a CPU-second | times GP | peak KiB |\n|---|---|---|---|");
        let gp = has_gp.then(|| {
            inputs::write(&file, inputs::chains(count).map(|chain| chain.for_gp())).unwrap();
            // On standard input, because given as a file this many lines overflow GP's stack.
            cost(3, "gp", &["-q", "-f"], Some(&file), None)
        });
        let report = |name: &str, cost: &Cost| {
            let times = gp.as_ref().map(|gp| ratio(gp.cpu, cost.cpu)).unwrap_or_default();
            println!("| {name} | {} | {times} | {} |", per_second(count, cost.cpu), cost.peak_kib);
        };
        gp.iter().for_each(|gp| report("GP", gp));
        for (name, notation) in notations {
            let lines = inputs::chains(count).map(|chain| chain.written(*notation));
            inputs::write(&file, lines).unwrap();
            let args = ["check", "--json", "--file", file.to_str().unwrap()];
            report(name, &cost(3, FRAX, &args, None, None));
        }
    }
}

fn sentences(folder: &Path) {
    const EACH: usize = 10_000;
    let (file, output) = (folder.join("sentences.txt"), folder.join("sentences.json"));
    let (mut cpu, mut verdicts) = (Duration::ZERO, BTreeMap::new());
    for (problem, sentences) in sentences::problems() {
        inputs::write(&file, sentences.iter().cycle().take(EACH)).unwrap();
        let args = ["check", "--json", "--problem", &problem, "--file", file.to_str().unwrap()];
        cpu += cost_exiting(2, 3, FRAX, &args, None, Some(&output)).cpu;
        // Refusing is fast, so the speed means little without the verdicts.
        for line in BufReader::new(File::open(&output).unwrap()).lines() {
            let result: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
            *verdicts.entry(result["verdict"].as_str().unwrap().to_owned()).or_insert(0) += 1;
        }
    }
    let count = verdicts.values().sum();
    println!("{count} sentences: {} a CPU-second, {verdicts:?}", per_second(count, cpu));
}

fn slowest(_: &Path) {
    for (name, command, line) in slowest::lines() {
        // The lines are false, and too long to explain.
        let worst_code = if command == "check" { 1 } else { 2 };
        let cost = cost_exiting(worst_code, 3, FRAX, &[command, &line], None, None);
        println!("{name}: {:?} of CPU", cost.cpu);
    }
}

fn start(folder: &Path) {
    let (plain, script, answers) =
        (folder.join("one.txt"), folder.join("one.gp"), folder.join("one.out"));
    inputs::write(&plain, inputs::chains(1).map(|chain| chain.written(Notation::Plain))).unwrap();
    inputs::write(&script, inputs::chains(1).map(|chain| chain.for_gp())).unwrap();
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

/// Each argument of the tests' table, by the clock.
fn arguments(_: &Path) {
    let time = |row: &str| {
        let cells: Vec<&str> = row.split('\t').collect();
        let once = |_| {
            let start = Instant::now();
            std::hint::black_box(frax::check_round(cells[0], cells[1], cells[2]).verdict());
            start.elapsed()
        };
        (0..5).map(once).min().unwrap()
    };
    let mut times: Vec<Duration> =
        include_str!("../../tests/cases/arguments.tsv").lines().skip(1).map(time).collect();
    times.sort();
    let (count, slowest) = (times.len(), times.last().unwrap());
    println!("{count} arguments: {:?} (median), {slowest:?} (slowest)", times[count / 2]);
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
            "grade, {name}: 100,000 answers in {:?} and {} MiB; ten times as many take {} \
             times as long, and {} MiB",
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
    let parts = [
        ("chains", chains as fn(&Path)),
        ("sentences", sentences),
        ("arguments", arguments),
        ("slowest", slowest),
        ("start", start),
        ("grade", grade),
        ("book", book::measure),
        #[cfg(feature = "serve")]
        ("classroom", classroom::measure),
        ("judge", judge),
    ];
    for (_, part) in parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        part(folder.path());
    }
}
