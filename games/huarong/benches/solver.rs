//! Times the solver on every level and on random layouts: `cargo bench -p candybar-huarong`.

use std::hint::black_box;
use std::time::Instant;

use candybar_huarong::rules::{Board, Layout, levels, solve};

#[path = "../tests/huarong/random.rs"]
mod random;

const RANDOM_LAYOUTS: usize = 500;

/// The best of several runs, in milliseconds, since other work can only add time.
fn time(board: &Board, runs: usize) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(solve(black_box(board)));
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(run).fold(f64::INFINITY, f64::min)
}

fn main() {
    println!("level  moves      ms  name");
    let mut total = 0.0;
    for (number, level) in (1..).zip(levels()) {
        let ms = time(&level.layout.board, 25);
        total += ms;
        let (moves, name) = (level.optimum, level.english);
        println!("{number:5}  {moves:5}  {ms:6.3}  {name}");
    }
    println!("  all         {total:6.3}\n");

    println!("{RANDOM_LAYOUTS} random layouts for each count of empty cells");
    println!("empty  median ms  worst ms  worst layout");
    let mut rng = fastrand::Rng::with_seed(1);
    for empty in 1..=12 {
        let boards = (0..RANDOM_LAYOUTS).map(|_| random::board(&mut rng, empty));
        let mut timed: Vec<_> = boards.map(|board| (time(&board, 2), board)).collect();
        timed.sort_by(|a, b| a.0.total_cmp(&b.0));
        let median = timed[RANDOM_LAYOUTS / 2].0;
        let (_, board) = timed.swap_remove(RANDOM_LAYOUTS - 1);
        let worst = time(&board, 10);
        let rows = Layout::from(board).to_string().replace('\n', " ");
        println!("{empty:5}  {median:9.3}  {worst:8.3}  {rows}");
    }
}
