use candybar_gfx::{Color, Image, Point, Rect};
use candybar_phone::screens::CustomEvent::{self, *};
use candybar_phone::screens::{Constraints, Custom, Item, Notice, Screen, Size, TextEditor};
use candybar_phone::{GameAction, Key};

use super::Bench;

const SIZE: Size = Size::new(60, 40);
const WHOLE: Rect = Rect::sized(60, 40);

fn bench() -> Bench {
    let mut custom = Custom::default();
    custom.set_sizes(SIZE, SIZE);
    let field = Item::new("", TextEditor::new(9, Constraints::ANY));
    Bench::new(Screen::form([Item::new("", custom), field]))
}

fn told(bench: &mut Bench) -> Vec<CustomEvent> {
    let event = |notice| {
        if let Notice::Custom(0, event) = notice {
            Some(event)
        } else {
            None
        }
    };
    bench.heard().into_iter().filter_map(event).collect()
}

#[test]
fn it_is_measured_and_shown_before_it_paints() {
    let mut bench = bench();
    let entered = Traverse {
        direction: None,
        visible: WHOLE,
    };
    assert_eq!(
        told(&mut bench),
        [Measure, Resized(SIZE), entered, Shown, Paint(WHOLE)]
    );

    bench.screen.painted(0, Image::filled(60, 40, Color::BLACK));
    bench
        .body_mut::<Custom>(0)
        .repaint(Rect::new(50, 30, 99, 99));
    bench.wait(50);
    assert_eq!(told(&mut bench), [Paint(Rect::new(50, 30, 10, 10))]);
    let Point { x, y } = bench.area(0).center();
    assert_eq!(bench.phone.display.frame().pixel(x, y), Some(Color::BLACK));

    bench.screen.hide(&mut bench.phone);
    bench.pump();
    assert_eq!(told(&mut bench), [TraverseOut, Hidden]);
}

#[test]
fn the_focus_leaves_when_its_cursor_can_go_no_further() {
    let mut bench = bench();
    bench
        .screen
        .traversed(0, Some(Rect::sized(10, 10)), &bench.phone);
    bench.heard();
    bench.keys("DOWN");
    assert_eq!(
        told(&mut bench),
        [Traverse {
            direction: Some(GameAction::Down),
            visible: WHOLE
        }]
    );
    bench
        .screen
        .traversed(0, Some(Rect::new(0, 10, 10, 10)), &bench.phone);
    bench.keys("DOWN");
    assert_eq!(bench.screen.focus(), Some(0));
    bench.screen.traversed(0, None, &bench.phone);
    bench.pump();
    assert_eq!(
        (bench.screen.focus(), told(&mut bench).pop()),
        (Some(1), Some(TraverseOut))
    );
}

#[test]
fn it_gets_keys_and_touches_in_its_own_coordinates() {
    let mut bench = bench();
    bench.heard();
    bench.keys("8");
    let corner = bench.area(0).origin();
    let (from, to) = (Point::new(3, 4), Point::new(70, 9));
    bench.drag(corner + from, corner + to);
    let key = Key::Num8;
    let touch = [
        PointerPressed(from),
        PointerDragged(to),
        PointerReleased(to),
    ];
    assert_eq!(
        told(&mut bench),
        [&[KeyPressed(key), KeyReleased(key)][..], &touch].concat()
    );
}
