//! The rules of docs/architecture.md, held against the source.

use std::path::{Path, PathBuf};

use crate::support::in_repo;

const LAYERS: [&[&str]; 9] = [
    &["number"],
    &["syntax"],
    &["proof"],
    &["games"],
    &["exercise"],
    &["engine"],
    &["lesson", "grade"],
    &["render"],
    &["cli"],
];

/// The source of a module, without its tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return std::fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let (path, is_test) = (
        path.with_extension("rs"),
        ["tests.rs", "properties.rs"].iter().any(|name| path.ends_with(name)),
    );
    let text = std::fs::read_to_string(&path).ok().filter(|_| !is_test).unwrap_or_default();
    vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())]
}

#[test]
fn each_layer_uses_only_those_above_it_and_only_the_last_touches_the_outside() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let below = LAYERS[index..]
                .concat()
                .into_iter()
                .filter(|other| other != module)
                .map(|other| format!("crate::{other}"));
            let outside =
                ["std::fs", "std::env", "std::time", "io::stdin", "io::stdout", "RandomState"]
                    .into_iter()
                    .filter(|_| *module != "cli");
            let banned: Vec<String> = below
                .chain(outside.chain((*module != "syntax").then_some("pest::")).map(String::from))
                .collect();
            for (path, text) in sources(&in_repo("src").join(module)) {
                assert_eq!(
                    banned.iter().find(|name| text.contains(*name)),
                    None,
                    "in {}",
                    path.display()
                );
            }
        }
    }
}
