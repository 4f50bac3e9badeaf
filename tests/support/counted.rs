//! Tests of the formats that start with T. `options` selects such a format.

use crate::support::run::*;
use predicates::str::contains;

pub fn check_blocks(options: &[&str]) {
    let feed = |text: String| binary().args(options).write_stdin(text).assert();
    let (three, five) = (case(3), case(5));
    feed(format!("1 {three} 0 2 {five} {three} 0")).success().stdout(expected(&[3, 5, 3]));
    let short =
        "line 2: the input ends after 1 of the 3 cases that line 1 announces; 3 was read as T";
    bad_input(feed(format!("3\n{five}\n\n")), &expected(&[5]), short);
    let stray =
        "line 3: the input ends after 0 of the 7 cases that line 3 announces; 1 was read as T";
    bad_input(feed(format!("1\n{five}\n7\n")), &expected(&[5]), stray);
    let forgotten = format!("{five}\n{three}\n");
    let first = five.split(' ').next().unwrap();
    let advice =
        format!("; {first} was read as T, so if T is missing, put the number of cases before it");
    feed(forgotten.clone()).code(1).stderr(contains(&advice));
    feed(format!("Input\n1 {three}\nInput\n{forgotten}")).code(1).stderr(contains(&advice));
    feed(format!("2\n{forgotten}")).success().stdout(expected(&[5, 3]));
    for heading in ["Input", "Output"] {
        let cut = format!("Input\n2\n{five}\n{heading}\n{three}\n");
        bad_input(feed(cut), &expected(&[5]), "line 3: the input ends after 1 of the 2 cases");
    }
    let most = "1000000000000000000";
    bad_input(feed(format!("{most} {five}")), &expected(&[5]), &format!("1 of the {most} cases"));
    bad_input(feed("1000000000000000001".into()), "", &format!("T must be at most {most},"));
    bad_input(feed("ten".into()), "", "expected a whole number for T, found \"ten\"");
}
