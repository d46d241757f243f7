use candybar_phone::{Pace, Pacer, Time};

/// The frames a second of a loop that sleeps, then presents `percent` of the screen.
fn rate(pace: Pace, sleep_millis: u64, percent: u64) -> usize {
    let (mut pacer, mut now) = (Pacer::default(), Time::ZERO);
    let frames = std::iter::repeat_with(|| {
        let sleep = Time::from_millis(sleep_millis);
        pacer.note_sleep(sleep);
        now = pacer.present(pace, now + sleep, percent, 100);
        now
    });
    frames
        .take_while(|&time| time < Time::from_secs(10))
        .count()
        / 10
}

#[test]
fn a_game_that_hardly_sleeps_gets_25_frames_a_second() {
    assert_eq!(rate(Pace::Automatic, 0, 100), 25);
    assert_eq!(rate(Pace::Automatic, 9, 100), 25);
}

#[test]
fn a_game_that_keeps_time_gets_its_own_rate_up_to_60() {
    assert_eq!(rate(Pace::Automatic, 10, 100), 60);
    assert_eq!(rate(Pace::Automatic, 30, 100), 33);
    assert_eq!(rate(Pace::Automatic, 70, 100), 14);
}

#[test]
fn a_part_of_the_screen_costs_its_share() {
    assert_eq!(rate(Pace::Automatic, 0, 25), 100);
}

#[test]
fn a_setting_overrides_the_rule() {
    assert_eq!(rate(Pace::Fixed(Time::from_millis(100)), 20, 100), 10);
    assert_eq!(rate(Pace::Unlimited, 3, 100), 333);
}
