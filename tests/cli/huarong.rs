//! Huarong Dao's level files: `candybar solve`, and `--level`.

use crate::support::{Folder, printed, refusal};

const EASY: &str = "\u{feff}HHHH\r\nHA1H\r\nh23h\r\n\r\nhgih\r\nghhg\r\n";

#[test]
fn a_solution_is_one_move_a_line() {
    let folder = Folder::new();
    folder.write("easy.txt", EASY);
    let solution = printed(&mut folder.command("solve easy.txt"));
    let lines: Vec<_> = solution.lines().collect();
    assert!(lines[0].starts_with("Soldier at row 4, column 2: "));
    assert_eq!(
        lines[1..],
        ["Cao Cao at row 2, column 2: down, down", "2 moves"]
    );
}

#[test]
fn a_built_in_level_goes_by_number_or_name() {
    let folder = Folder::new();
    for level in ["35", "blade-and-steed", "横刀立马"] {
        let solution = printed(&mut folder.command(&format!("solve {level}")));
        assert_eq!(solution.lines().count(), 82);
        assert!(solution.ends_with("\n81 moves\n"));
    }
    assert!(refusal(&mut folder.command("solve 0")).starts_with("0: no such file or built-in"));
}

#[test]
fn no_solution_is_exit_status_1() {
    let folder = Folder::new();
    folder.write("stuck.txt", "fa1c\n2232\nbdge\n22g2\ngihg\n");
    let output = folder.command("solve stuck.txt").output().unwrap();
    assert_eq!(output.stdout, b"no solution\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn an_impossible_layout_is_refused_with_its_file_row_and_column() {
    let folder = Folder::new();
    folder.write("bad.txt", "fa1c\n22h2\nbd1e\n2gg2\ngihg\n");
    for command in ["solve", "run huarong --headless --for 1s --level"] {
        let message = refusal(&mut folder.command(&format!("{command} bad.txt")));
        assert!(
            message.starts_with("bad.txt: row 2, column 3: "),
            "{message}"
        );
    }
}

#[test]
fn a_level_file_plays_and_resumes() {
    let folder = Folder::new();
    folder.write("easy.txt", EASY);
    folder.write("keys", "100 tap STAR\n300 tap FIRE\n");
    let screen = |options: &str| {
        let run = "run huarong --level easy.txt --headless --for 1s --screenshot screen.png";
        printed(&mut folder.command(&format!("{run} {options}")));
        folder.read("screen.png")
    };
    let moved = screen("--data-dir saves --keys keys");
    assert!(screen("--data-dir saves") == moved);
    assert!(screen("") != moved);
}
