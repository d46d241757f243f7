//! The tutorial shows the example as it is.

const TUTORIAL: &str = include_str!("../../../../docs/rust-games.md");
const EXAMPLE: &str = include_str!("../../../../examples/catch/main.rs");

#[test]
fn the_tutorial_is_the_whole_example_in_under_150_lines() {
    let blocks = TUTORIAL.split("```rust").skip(1);
    let quoted = blocks.flat_map(|block| block.lines().take_while(|&line| line != "```"));
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//!");
    assert_eq!(
        quoted.filter(is_code).collect::<Vec<_>>(),
        EXAMPLE.lines().filter(is_code).collect::<Vec<_>>()
    );
    assert!(EXAMPLE.lines().count() < 150);
}
