//! 200 devices on loopback, each sending a line a second, while one more sends the slowest lines
//! and another keeps a strong computer thinking.

use std::path::Path;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::devices::{Classroom, Device};
use crate::slowest;

const DEVICES: u32 = 200;
const SECONDS: u32 = 15;
const LINES: [&str; 5] = ["1/2 + 1/3 = 2/5", "1/2 + 1/3 = 3/6 + 2/6", "hint", "skip", "next"];
/// The largest game that the options allow. A computer's first bid in it is the slowest known move.
const HARDEST_GAME: &str = "play sliders --beads 100 --chips 20,20 --players You,computer-strong";

/// Starts the game again and again, and times the computer's first move in each.
fn strong_moves(device: &mut Device, end: Instant) -> Vec<Duration> {
    let mut times = Vec::new();
    while Instant::now() < end {
        device.type_line(HARDEST_GAME);
        let start = Instant::now();
        let page = device.type_line("bid 0");
        times.push(start.elapsed());
        assert!(page.contains("You bid 0 and Computer 1 bid"));
        device.received.clear();
    }
    times
}

/// Each reply's time, from when its line was due.
fn reply_times(device: &mut Device, start: Instant) -> Vec<Duration> {
    let time = |(second, line): (u32, &&str)| {
        let due = start + Duration::from_secs(second.into());
        sleep(due.saturating_duration_since(Instant::now()));
        device.type_line(line);
        device.received.clear();
        due.elapsed()
    };
    (0..SECONDS).zip(LINES.iter().cycle()).map(time).collect()
}

pub(crate) fn measure(folder: &Path) {
    let room = Classroom::start(&folder.join("classroom"));
    let names: Vec<String> = (0..DEVICES + 2).map(|number| format!("Child{number}")).collect();
    room.teacher().send(&json!({"act": "enrol", "names": names.join(", ")}));
    (1..=DEVICES as usize).for_each(|child| drop(room.join(child)));
    let mut teacher = room.teacher();
    teacher.send(&json!({"act": "set", "work": {"practice": "adding"}}));
    let [mut hard, mut player] = [names.len() - 1, names.len()].map(|child| {
        teacher.send(&json!({"act": "choose", "child": child}));
        room.join(child)
    });
    teacher.send(&json!({"act": "set", "work": "own-choice"}));
    let mut devices: Vec<Device> =
        (1..=DEVICES as usize).map(|child| room.connect("/socket", child).unwrap()).collect();
    let start = Instant::now() + Duration::from_secs(1);
    let (mut times, mut moves): (Vec<Duration>, _) = scope(|threads| {
        let end = start + Duration::from_secs(SECONDS.into());
        let moves = threads.spawn(move || strong_moves(&mut player, end));
        threads.spawn(|| {
            for (.., line) in slowest::lines() {
                hard.type_line(&line);
                teacher.look();
                sleep(Duration::from_secs(1));
            }
        });
        let mut all = Vec::new();
        for (device, number) in devices.iter_mut().zip(0..) {
            let start = start + Duration::from_secs(1) * number / DEVICES;
            all.push(threads.spawn(move || reply_times(device, start)));
        }
        (all.into_iter().flat_map(|thread| thread.join().unwrap()).collect(), moves.join().unwrap())
    });
    times.sort();
    moves.sort();
    println!(
        "meanwhile {} moves by a strong computer: median {:?}",
        moves.len(),
        moves[moves.len() / 2]
    );
    let status = std::fs::read_to_string(format!("/proc/{}/status", room.server.id()));
    let status = status.unwrap_or_default();
    println!(
        "{DEVICES} devices, {} replies: median {:?}, 99th percentile {:?}; the server's peak memory {}",
        times.len(),
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("is unknown", str::trim)
    );
}
