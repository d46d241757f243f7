use candybar_phone::{GameAction, Key, Profile};

#[test]
fn every_phone_has_its_own_code_for_each_key_and_a_full_name() {
    for name in Profile::names() {
        let profile = Profile::named(name).unwrap();
        for key in Key::ALL {
            assert_eq!(
                profile.keys.key(profile.keys.code(key)),
                Some(key),
                "{name}"
            );
        }
        assert_eq!(profile.keys.key(0), None);
        assert!(profile.property("microedition.platform").unwrap().len() >= 8);
    }
}

#[test]
fn the_imei_is_under_the_name_of_the_maker_whom_the_platform_names() {
    for (phone, platform, imei) in [
        ("nokia-s60", "Nokia", "com.nokia.mid.imei"),
        ("sony-ericsson", "SonyEricsson", "com.sonyericsson.imei"),
        ("siemens", "Siemens", "com.siemens.IMEI"),
    ] {
        let profile = Profile::named(phone).unwrap();
        assert!(
            profile
                .property("microedition.platform")
                .unwrap()
                .starts_with(platform)
        );
        assert_eq!(profile.property(imei).map(str::len), Some(15));
        assert_eq!(profile.property("com.motorola.IMEI"), None);
    }
}

#[test]
fn makers_disagree_on_codes() {
    let key = |phone, code| Profile::named(phone).unwrap().keys.key(code);
    assert_eq!(key("Nokia", -6), Some(Key::Soft1));
    assert_eq!(key("motorola", -6), Some(Key::Down));
    assert_eq!(key("siemens", -1), Some(Key::Soft1));
    assert_eq!(key("siemens", 55), Some(Key::Num7));
}

#[test]
fn each_game_action_has_a_key_that_gives_it_back() {
    for number in [1, 2, 5, 6, 8, 9, 10, 11, 12] {
        assert_eq!(
            GameAction::main_key(number).unwrap().action().unwrap() as i32,
            number
        );
    }
    assert_eq!(GameAction::main_key(1), Some(Key::Up));
    assert_eq!(GameAction::main_key(3), None);
}

#[test]
fn fonts_follow_the_screen() {
    for (width, height, medium) in [
        (96, 65, 13),
        (128, 128, 13),
        (128, 160, 15),
        (176, 208, 18),
        (320, 240, 18),
        (360, 640, 22),
    ] {
        assert_eq!(
            Profile::default()
                .with_screen(width, height)
                .unwrap()
                .fonts
                .medium,
            medium
        );
    }
}

#[test]
fn refusals_say_what_would_do() {
    assert!(
        Profile::named("pear")
            .unwrap_err()
            .to_string()
            .contains("the phones are nokia, ")
    );
    let error = Profile::default().with_screen(0, 320).unwrap_err();
    assert!(error.to_string().contains("from 32 to 2048"));
}
