//! Runs the examples in the README and in docs/.
//!
//! A `frax` block is a lesson that must pass `check`; it is saved as lesson.frax for the blocks
//! after it.
//! A `console` block is a transcript that must match. Each `frax` command in an `sh` block must
//! succeed.

use crate::support::{Scratch, in_repo};

/// Splits a command as a shell does, for double quotes alone.
fn words(command: &str) -> Vec<&str> {
    command
        .split('"')
        .enumerate()
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

fn check_transcript(block: &str, scratch: &Scratch) {
    for exchange in block.split("$ frax").skip(1) {
        let (command, rest) = exchange.split_once('\n').unwrap();
        let typed = |line: &&str| {
            ["frax> ", "show why> ", "answer> "].iter().any(|prompt| line.starts_with(prompt))
        };
        let input: String = rest
            .lines()
            .filter(typed)
            .flat_map(|line| [line.split_once("> ").unwrap().1, "\n"])
            .collect();
        let shown: Vec<&str> = rest.lines().filter(|line| !typed(line)).collect();
        assert_eq!(scratch.feed(&words(command), input).out.trim(), shown.join("\n").trim());
    }
}

fn check_page(page: &str) -> usize {
    let scratch = Scratch::new();
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let check_block = |(kind, block): &(&str, &str)| {
        match *kind {
            "frax" => drop(
                scratch
                    .write("lesson.frax", block)
                    .run(&["lesson", "check", "lesson.frax"])
                    .exits(0),
            ),
            "console" => check_transcript(block, &scratch),
            "sh" => {
                let commands = block.lines().filter_map(|line| {
                    line.strip_prefix("frax ").or(line.strip_prefix("cargo run -q -- "))
                });
                commands.for_each(|command| drop(scratch.run(&words(command)).exits(0)));
            }
            _ => return false,
        }
        true
    };
    blocks.filter(check_block).count()
}

#[test]
fn every_example_does_what_its_page_says() {
    let pages = std::fs::read_dir(in_repo("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([in_repo("README.md")]);
    let examples: usize = pages
        .map(|path| check_page(&std::fs::read_to_string(path).unwrap().replace('\r', "")))
        .sum();
    assert!(examples > 10);
}
