use candybar_gfx::Image;
use candybar_phone::screens::{Alert, AlertKind, Notice, Picture, Screen};
use candybar_phone::{CommandKind, Phone, Time};

use super::{Bench, command};

fn alert(text: &str, commands: &[u32]) -> Bench {
    let mut screen = Screen::alert(Some(AlertKind::Info), text);
    screen.set_commands(
        commands
            .iter()
            .map(|&id| command(id, CommandKind::Screen))
            .collect(),
    );
    Bench::new(screen)
}

#[test]
fn a_timeout_gives_the_one_command_once() {
    for (commands, notice) in [(&[][..], Notice::Dismissed), (&[4], Notice::Command(4))] {
        let mut bench = alert("Saved", commands);
        bench.wait(1900);
        assert_eq!(bench.heard(), []);
        bench.wait(60_000);
        assert_eq!(bench.heard(), [notice]);
    }
}

#[test]
fn a_choice_or_a_long_text_makes_it_modal() {
    for mut bench in [alert("Sure?", &[1, 2]), alert(&"long\n".repeat(30), &[])] {
        bench.wait(60_000);
        assert_eq!(bench.heard(), []);
        assert_eq!(bench.screen.timeout(&bench.phone.display), Time::NEVER);
    }
}

#[test]
fn a_new_timeout_counts_from_when_it_is_set() {
    let mut bench = alert("Working", &[]);
    bench.screen.alert_mut().unwrap().set_timeout(Time::NEVER);
    bench.wait(10_000);
    bench
        .screen
        .alert_mut()
        .unwrap()
        .set_timeout(Time::from_secs(1));
    bench.wait(900);
    assert_eq!(bench.heard(), []);
    bench.wait(200);
    assert_eq!(bench.heard(), [Notice::Dismissed]);
}

#[test]
fn the_user_can_dismiss_it_early() {
    let mut bench = alert("Saved", &[]);
    bench.keys("SOFT1 FIRE");
    bench.touch(bench.phone.display.content_area().center());
    assert_eq!(bench.heard(), [Notice::Dismissed; 3]);
}

#[test]
fn a_splash_picture_is_cropped_and_still_ends() {
    let mut bench = alert("Loading", &[]);
    bench.body_mut::<Picture>(Alert::PICTURE).image = Some(Image::new(240, 320));
    bench.wait(2100);
    assert!(bench.is_in_view(Alert::PICTURE) && bench.is_in_view(Alert::TEXT));
    assert_eq!(bench.heard(), [Notice::Dismissed]);
}

#[test]
fn every_kind_has_a_jingle() {
    use AlertKind::*;
    for kind in [Info, Warning, Error, Alarm, Confirmation] {
        let mut phone = Phone::default();
        phone.media.listen(Time::ZERO);
        phone.media.take_cues();
        kind.play(&mut phone);
        assert_eq!(phone.media.take_cues().len(), 1, "{kind:?}");
    }
}
