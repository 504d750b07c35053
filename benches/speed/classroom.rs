//! 200 devices on loopback, each sending a line a second, while one more sends the hardest proof.

use std::path::Path;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::devices::{Classroom, Device};
use crate::slowest;

const DEVICES: u32 = 200;
const SECONDS: u32 = 15;
const LINES: [&str; 5] = ["1/2 + 1/3 = 2/5", "1/2 + 1/3 = 3/6 + 2/6", "hint", "skip", "next"];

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
    let names: Vec<String> = (0..=DEVICES).map(|number| format!("Child{number}")).collect();
    room.teacher().send(&json!({"act": "enrol", "names": names.join(", ")}));
    (1..=DEVICES as usize).for_each(|child| drop(room.join(child)));
    let mut teacher = room.teacher();
    teacher.send(&json!({"act": "set", "work": {"practice": "adding"}}));
    let mut hard = room.join(names.len());
    teacher.send(&json!({"act": "choose", "child": names.len()}));
    teacher.send(&json!({"act": "set", "work": "own-choice"}));
    let mut devices: Vec<Device> =
        (1..=DEVICES as usize).map(|child| room.connect("/socket", child).unwrap()).collect();
    let start = Instant::now() + Duration::from_secs(1);
    let mut times: Vec<Duration> = scope(|threads| {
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
        all.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    times.sort();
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
