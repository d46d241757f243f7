use crate::listen::{hear, score};
#[test]
fn survey() {
    for program in 1..=128 {
        print!("{program:3}");
        for (note, key) in [("c3", 48.0), ("g3", 55.0), ("c4", 60.0), ("a4", 69.0), ("e5", 76.0), ("c6", 84.0)] {
            let sound = hear(&score(&format!("track {program} ff {note}/1")), 400);
            let k = std::panic::catch_unwind(|| sound.part(100, 200).key()).unwrap_or(f32::NAN);
            print!(" {:6.2} ({:.2})", k - key, sound.peak());
        }
        println!();
    }
}
