//! One sitting that meets every rule, from the welcome screen to a score that is still there after
//! a restart.

use candybar_engine::ScoreEntry;
use candybar_engine::phone::Program;
use candybar_engine::prelude::*;
use candybar_snake::rules::{COLUMNS, Ending, Food, LEVEL_POINTS, SPECIAL_MS};
use candybar_snake::{Outcome, Phase, Scene};

use crate::bot::{Player, eat, give_up, head, is_running, next_move, play, round, steer_until};

#[test]
fn every_rule_on_the_way_to_a_saved_score() {
    let player = &mut Player::new();
    the_welcome_screen_leads_through_a_name_to_play(player);
    the_snake_never_stops_and_the_border_ends_it(player);
    a_bean_grows_it_and_scores(player);
    special_food_changes_place_and_kind_on_a_timer(player);
    assert_eq!(eat(player, Food::Bonus), 20, "a bonus scores double");
    assert_eq!(eat(player, Food::Bomb), -20, "a bomb takes points away");
    assert_eq!(
        round(player.game()).body().length(),
        5,
        "only beans grow it"
    );
    a_pause_stops_everything(player);
    speed_and_level_rise_with_the_score(player);
    let score = its_own_body_ends_it(player);
    the_leaderboard_is_one_record_and_survives_a_restart(player, score);
}

fn the_welcome_screen_leads_through_a_name_to_play(player: &mut Player) {
    assert!(matches!(player.game().scene(), Scene::Title(_)));
    player.tap(Key::Fire);
    assert!(matches!(player.game().scene(), Scene::Name(_)));
    // "Ada", by multi-tap.
    for key in [Key::Num2, Key::Num3, Key::Num2, Key::Fire] {
        player.tap(key);
    }
    player.wait_until(is_running);
}

fn the_snake_never_stops_and_the_border_ends_it(player: &mut Player) {
    next_move(player);
    let start = head(player.game());
    for x in start.x + 1..COLUMNS {
        assert_eq!(next_move(player), 220);
        assert_eq!((head(player.game()).x, head(player.game()).y), (x, start.y));
    }
    player.wait(220);
    assert_eq!(round(player.game()).ending(), Some(Ending::Border));
    give_up(player);
    assert_eq!(
        player.game().scores().entries(),
        [],
        "nothing scored, so nothing entered"
    );
    player.tap(Key::Fire);
    player.wait_until(is_running);
}

fn a_bean_grows_it_and_scores(player: &mut Player) {
    assert_eq!(round(player.game()).body().length(), 4);
    assert_eq!(eat(player, Food::Bean), 10);
    let eaten_at = head(player.game());
    assert!(
        round(player.game())
            .bean()
            .is_some_and(|bean| bean != eaten_at)
    );
    steer_until(player, None, |round| round.body().head() != eaten_at);
    assert_eq!(round(player.game()).body().length(), 5);
}

fn special_food_changes_place_and_kind_on_a_timer(player: &mut Player) {
    steer_until(player, None, |round| round.special().is_some());
    for _ in 0..2 {
        let (old, since) = (
            round(player.game()).special().unwrap(),
            player.runner().now(),
        );
        steer_until(player, None, |round| round.special() != Some(old));
        let new = round(player.game()).special().unwrap();
        assert!(
            new.cell != old.cell && new.food != old.food,
            "{old:?} became {new:?}"
        );
        assert_eq!(
            (player.runner().now() - since).millis(),
            u64::from(SPECIAL_MS)
        );
    }
}

fn a_pause_stops_everything(player: &mut Player) {
    player.tap(Key::Soft1);
    assert!(matches!(play(player.game()).phase(), Phase::Paused(_)));
    let paused = format!("{:?}", round(player.game()));
    player.tap(Key::Left);
    player.wait(60_000);
    player.tap(Key::Fire);
    assert_eq!(format!("{:?}", round(player.game())), paused);
    player.wait_until(is_running);
}

fn speed_and_level_rise_with_the_score(player: &mut Player) {
    let mut times = Vec::new();
    for level in 1..=3 {
        while round(player.game()).score() < (level - 1) * LEVEL_POINTS {
            assert_eq!(round(player.game()).level(), level - 1);
            eat(player, Food::Bean);
        }
        assert_eq!(round(player.game()).level(), level);
        let mut time_of_move = || {
            let from = head(player.game());
            steer_until(player, None, |round| round.body().head() != from);
            player.runner().now()
        };
        let moves: Vec<_> = (0..6).map(|_| time_of_move()).collect();
        times.push(moves[5] - moves[0]);
    }
    assert!(
        times.is_sorted_by(|slower, faster| slower > faster),
        "{times:?}"
    );
}

fn its_own_body_ends_it(player: &mut Player) -> u32 {
    let clockwise = |way: Direction| Direction::ALL[(way as usize + 1) % 4];
    steer_until(player, None, |round| {
        let (body, side) = (round.body(), clockwise(round.course()));
        let beside = body.head().toward(side);
        let is_free = |cell| !body.covers(cell) && round.food_at(cell).is_none();
        round.course() == body.heading()
            && beside.is_on_field()
            && is_free(beside)
            && is_free(beside.toward(clockwise(side)))
    });
    for _ in 0..3 {
        player.tap(clockwise(round(player.game()).course()).key());
    }
    player.wait_until(|game| round(game).ending().is_some());
    assert_eq!(round(player.game()).ending(), Some(Ending::Bite));
    round(player.game()).score()
}

fn the_leaderboard_is_one_record_and_survives_a_restart(player: &mut Player, score: u32) {
    give_up(player);
    let outcome = Outcome {
        score,
        place: Some(0),
    };
    assert!(matches!(player.game().scene(), Scene::Scores(Some(shown)) if *shown == outcome));
    player.restart();
    assert_eq!(
        player.game().scores().entries(),
        [ScoreEntry {
            name: "Ada".into(),
            score: 200
        }]
    );
    let stores = &mut player.runner().phone_mut().rms;
    let scores = stores.open("scores").unwrap();
    assert_eq!(stores.store(scores).unwrap().records().len(), 1);
}
