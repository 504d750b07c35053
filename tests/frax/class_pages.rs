//! The class book under `frax serve`, as a browser's forms meet it.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::devices::Classroom;
use crate::serve::Server;
use crate::support::Scratch;

const LESSON: &str = "exercise add\n problem 1/2 + 1/3\nend\n";
const CLASS: &str = "class=5%2F%3Cb%3E";

/// A field is a file if its name has one after it, as in `list"; filename="a.csv`.
fn post(host: &str, origin: &str, path: &str, fields: &[(&str, &str)]) -> String {
    let part = |(name, value): &(&str, &str)| {
        format!("--cut\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
    };
    let body = fields.iter().map(part).collect::<String>() + "--cut--\r\n";
    let (mut stream, mut response) = (TcpStream::connect(host).unwrap(), String::new());
    let request = format!(
        "POST /classes/{path} HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nConnection: close\r\n\
         Content-Type: multipart/form-data; boundary=cut\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn a_class_is_added_marked_ruled_on_and_shown_and_its_text_stays_text() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch);
    let send = |what: &str, fields: &[(&str, &str)]| {
        post(&server.host, &format!("http://{}", server.host), &format!("{what}?{CLASS}"), fields)
    };
    assert!(send("add", &[("students", "<i>Ana, Ben, Cy")]).contains("has 3 students"));
    let answers = ("answers\"; filename=\"a.csv", "Name,add\n<i>Ana,<u>no\nBen,2/5\n");
    let refused = send("mark", &[answers]);
    assert!(
        refused.starts_with("HTTP/1.1 422") && refused.contains("Give the lesson"),
        "{refused}"
    );
    let page = send("mark", &[("lesson\"; filename=\"l.frax", LESSON), answers]);
    assert!(page.contains("Missing: Cy.") && page.contains("value=\"accept 1\""), "{page}");
    assert!(!["<i>", "<u>", "5/<b>"].iter().any(|tag| page.contains(tag)), "{page}");

    let ruled = send("rule", &[("rule", "accept 1")]);
    assert!(ruled.contains(&format!("location: /classes/class?{CLASS}#query-1")), "{ruled}");
    let get = |what: &str| server.get(&format!("/classes/{what}?{CLASS}"), &server.host);
    assert!(get("class").contains("1 of 1") && get("class").contains("cache-control: no-store"));
    assert_eq!(get("worksheets").matches("Watch for across").count(), 10);

    assert!(send("forget", &[("student", "Ben")]).starts_with("HTTP/1.1 422"));
    assert!(send("forget", &[("student", "Ben"), ("sure", "on")]).contains("Ben is forgotten"));
    assert_eq!(scratch.run(&["class", "list", "--json"]).json()["students"], 2);
}

#[test]
fn only_a_form_of_fraxs_own_changes_the_book() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch);
    for origin in ["http://elsewhere.example", "null"] {
        let response = post(&server.host, origin, "add", &[("class", "5B"), ("students", "Ana")]);
        assert!(response.starts_with("HTTP/1.1 403"), "{response}");
    }
    assert!(server.get("/classes/add?class=5B&students=Ana", &server.host).contains("Add a class"));
    assert_eq!(scratch.run(&["class", "list", "--json"]).out, "");
}

#[test]
fn in_a_live_class_the_pages_lead_back_to_the_corner_and_no_child_is_merged_or_forgotten() {
    let scratch = Scratch::new();
    scratch.run(&["class", "add", "5B", "--students", "Ana, Ben"]).exits(0);
    let room = Classroom::start(&scratch.path("home"));
    let host = format!("127.0.0.1:{}", room.port);
    let send = |what: &str, fields: &[(&str, &str)]| {
        post(&host, &format!("http://{host}"), &format!("{what}?class=5B&key={}", room.key), fields)
    };
    let renamed = send("rename", &[("student", "Ana"), ("new", "Anna")]);
    assert!(renamed.contains("Ana is now Anna") && renamed.contains("href=\"/corner\">frax<"));
    assert!(send("rename", &[("student", "Ben"), ("new", "anna")]).contains("called Anna already"));
    assert!(send("merge", &[("student", "Ben"), ("into", "Anna")]).contains("A class is live"));
    assert!(send("forget", &[("student", "Ben"), ("sure", "on")]).contains("A class is live"));
    assert_eq!(scratch.run(&["class", "list", "--json"]).json()["students"], 2);
}
