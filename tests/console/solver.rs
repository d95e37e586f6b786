use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use silk2048::solver::{Level, Solver, Weights};

use crate::{Console, PROGRAM};

const NETWORKS: &[u8] = include_bytes!("../../assets/weights/3x3.bin");

#[test]
fn hint_names_the_best_move_and_values_each_direction() {
    let console = Console::new();
    let hint = console.json(&["hint", "128 64 32 16/256 8 16 8/512 32 8 4/32 4 4 64", "--level", "STRONG"]);
    assert_eq!((&hint["best"], &hint["values"]["up"]), (&json!("right"), &Value::Null));
    assert!(hint["values"]["right"].as_f64() > hint["values"]["left"].as_f64());
    assert_eq!(console.json(&["hint", "2 4/4 2"])["best"], Value::Null);
}

#[test]
fn hint_answers_a_line_before_the_next_is_sent() {
    let console = Console::new();
    let mut child =
        console.command(PROGRAM).arg("hint").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, answer) in [("2 4/0 0", "down"), ("2 4/4 2", "no moves left")] {
        writeln!(child.stdin.as_mut().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn auto_saves_its_game_when_nobody_reads_its_output() {
    let console = Console::new();
    let (reader, unread) = std::io::pipe().unwrap();
    drop(reader);
    let mut auto = console.command(crate::PROGRAM);
    auto.args("auto --games 1 --size 2 --save best.json".split(' ')).stdout(unread).status().unwrap();
    assert_eq!(console.json(&["show", "best.json"])["over"], true);
}

#[test]
fn auto_gives_the_same_games_on_any_number_of_threads_and_review_grades_the_saved_one() {
    let console = Console::new();
    let [one, two] = ["1", "2"].map(|threads| {
        let args = "auto --games 6 --size 3 --seed 1 --level fast --save best.json --threads";
        let mut summary = console.json(&args.split(' ').chain([threads]).collect::<Vec<_>>());
        assert!(summary["ms_per_move"].take().as_f64() > Some(0.0));
        summary
    });
    assert_eq!(one, two);
    assert_eq!((&one["games"], &one["reached"]["64"]), (&json!(6), &json!(1.0)));

    let best = console.json(&["show", "best.json"]);
    assert!(best["over"] == true && best["score"].as_f64() >= one["mean_score"].as_f64());
    let review = console.json(&["review", "best.json"]);
    assert!((0.0..=100.0).contains(&review["accuracy"].as_f64().unwrap()));
    assert_eq!(review["moves"].as_array().unwrap().len(), best["moves"]);
    assert!(["played", "best", "grade", "loss"].iter().all(|&field| !review["moves"][0][field].is_null()));
    assert!(console.text(&["review", "best.json"], "").contains("\nAccuracy "));
}

#[test]
fn auto_stops_a_game_that_would_not_end() {
    let summary = Console::new().json(&[
        "auto",
        "--games",
        "1",
        "--size",
        "8",
        "--level",
        "fast",
        "--max-moves",
        "500",
    ]);
    assert_eq!(summary["unfinished"], 1);
}

#[test]
fn training_learns_and_resumes_exactly_and_packs_usable_weights() {
    let console = Console::new();
    let train = |rest: &str| {
        let args = format!("train --size 3 --round-moves 200000 {rest}");
        console.json_lines(&args.split(' ').collect::<Vec<_>>(), "")
    };
    let straight = train("--rounds 2 --checkpoint straight");
    assert!(straight[1]["mean_score"].as_f64() > straight[0]["mean_score"].as_f64());

    console.write("weights", NETWORKS);
    train("--rounds 1 --checkpoint resumed");
    assert_eq!(train("--rounds 2 --checkpoint resumed --weights weights"), straight[1..]);
    assert!(console.read("resumed") == console.read("straight"));

    let solvers =
        [NETWORKS, &console.read("weights")].map(|file| Solver::new(Weights::from_bytes(file).unwrap()));
    let is_kept = |board: &str| {
        let [old, new] = solvers.each_ref().map(|solver| solver.advise(&board.parse().unwrap(), Level::Fast));
        old == new
    };
    assert!(!is_kept("64 2 0/0 128 0/4 0 32"), "the 3×3 network is new");
    assert!(is_kept("2 0 0/0 2 0/0 0 0"));
}

#[test]
fn the_risk_network_learns_and_resumes_exactly_and_packs_usable_weights() {
    let console = Console::new();
    let train = |rest: &str| {
        let args = format!("train --size 4 --round-moves 200000 {rest}");
        console.json_lines(&args.split(' ').collect::<Vec<_>>(), "")
    };
    let straight = train("--rounds 2 --checkpoint straight");
    console.write("risk", include_bytes!("../../assets/weights/4x4.bin"));
    train("--rounds 1 --checkpoint resumed");
    assert_eq!(train("--rounds 2 --checkpoint resumed --weights risk"), straight[1..]);
    assert!(console.read("resumed") == console.read("straight"));

    let solver = Solver::new(Weights::from_bytes(&console.read("risk")).unwrap());
    let value = |board: &str| {
        let advice = solver.advise(&board.parse().unwrap(), Level::Fast);
        advice.value(advice.best().unwrap()).unwrap()
    };
    let roomy = value("16384 8192 4096 2048/0 2 512 1024/0 0 0 4/0 0 0 2");
    let jammed = value("2 8192 4 2048/16384 2 512 8/4 4096 16 1024/0 2 4 2");
    assert!(roomy > 2.0 * jammed, "{roomy} against {jammed}");
}
