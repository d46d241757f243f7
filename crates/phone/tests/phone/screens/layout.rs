use candybar_gfx::{Image, Rect};
use candybar_phone::screens::{Body, Custom, Gauge, Item, Layout, Picture, Screen, Size};

use super::Bench;

/// Where items lie, from the corner of a row, and the size of a row of text.
fn laid_out<const N: usize>(items: [Item; N]) -> ([Rect; N], Size) {
    let mut bench = Bench::new(Screen::form(items));
    let display = &bench.phone.display;
    let row = Size::new(
        bench.screen.room(display).width,
        display.theme().body.height(),
    );
    let margin = (display.content_area().width - row.width) / 2;
    (
        std::array::from_fn(|index| bench.area(index).translated(-margin, -margin)),
        row,
    )
}

fn block(width: i32, height: i32, layout: Layout) -> Item {
    Item::new("", Size::new(width, height)).with_layout(layout)
}

fn flexible(minimum: Size, preferred: Size, layout: Layout) -> Item {
    let mut custom = Custom::default();
    custom.set_sizes(minimum, preferred);
    Item::new("", custom).with_layout(layout)
}

fn text(text: &str) -> Item {
    Item::new("", text)
}

const PLAIN: Layout = Layout::SHARE_ROW;

#[test]
fn items_fill_a_row_and_stand_on_its_bottom() {
    let (areas, _) = laid_out([
        block(100, 10, PLAIN),
        block(100, 30, PLAIN),
        block(100, 5, PLAIN),
    ]);
    let expected = [(0, 20, 100, 10), (100, 0, 100, 30), (0, 30, 100, 5)];
    assert_eq!(
        areas,
        expected.map(|(x, y, width, height)| Rect::new(x, y, width, height))
    );
}

#[test]
fn vertical_directives() {
    let [top, middle, stretched] =
        [Layout::TOP, Layout::VCENTER, Layout::VEXPAND].map(|layout| block(10, 10, layout));
    let shrunk = flexible(Size::new(10, 5), Size::new(10, 90), Layout::VSHRINK);
    let (areas, _) = laid_out([block(10, 30, PLAIN), top, middle, stretched, shrunk]);
    assert_eq!(
        areas.map(|area| (area.y, area.height)),
        [(0, 30), (0, 10), (10, 10), (0, 30), (0, 30)]
    );
}

#[test]
fn an_alignment_breaks_the_row_and_lasts() {
    let items = [
        block(20, 9, PLAIN),
        block(20, 9, Layout::RIGHT),
        block(30, 9, PLAIN),
    ];
    let ([first, second, third], row) = laid_out(items);
    assert_eq!(
        (first.x, second.y, second.x, third.right()),
        (0, 9, row.width - 50, row.width)
    );
}

#[test]
fn a_midp_1_image_keeps_its_alignment_to_itself() {
    let picture = Picture {
        image: Some(Image::new(20, 20)),
        ..Picture::default()
    };
    let ([image, after], row) = laid_out([
        Item::new("", picture).with_layout(Layout::CENTER),
        text("a"),
    ]);
    assert_eq!((image.x, after.x, after.y), ((row.width - 20) / 2, 0, 20));
}

#[test]
fn spare_width_goes_to_the_shrunk_in_proportion_and_then_to_the_expanding() {
    let shrunk = |minimum, preferred| {
        flexible(
            Size::new(minimum, 9),
            Size::new(preferred, 9),
            Layout::SHRINK,
        )
    };
    let (_, row) = laid_out([]);
    let (areas, _) = laid_out([
        shrunk(10, 60),
        shrunk(20, 120),
        block(row.width - 60, 9, PLAIN),
    ]);
    assert_eq!([areas[0].width, areas[1].width], [20, 40]);

    let (areas, _) = laid_out([
        shrunk(10, 28),
        block(0, 9, Layout::EXPAND),
        block(20, 9, Layout::EXPAND),
    ]);
    let share = (row.width - 48) / 2;
    assert_eq!(areas.map(|area| area.width), [28, share, 20 + share]);
}

#[test]
fn a_field_has_its_row_to_itself_unless_it_may_share() {
    let gauge = |layout| {
        let item = Item::new("", Body::Gauge(Gauge::new(false, 9, 0).unwrap()));
        let mut item = item.with_layout(layout);
        item.locked_width = Some(100);
        item
    };
    assert_eq!(
        laid_out([gauge(Layout::LEFT), gauge(Layout::LEFT)]).0[1].x,
        0
    );
    assert_eq!(laid_out([gauge(PLAIN), gauge(PLAIN)]).0[1].x, 100);
}

#[test]
fn texts_run_on_and_only_line_breaks_leave_blank_rows() {
    let rows = |items: [Item; 2]| {
        let ([first, second], row) = laid_out(items);
        (second.bottom() - first.bottom()) / row.height
    };
    assert_eq!(rows([text("a"), text("b")]), 0);
    assert_eq!(rows([text("a\n"), text("b")]), 1);
    assert_eq!(rows([text("a\n"), text("\nb")]), 2);
    assert_eq!(rows([text("a\n\n\n"), text("b")]), 3);
    assert_eq!(
        rows([text("a").with_layout(Layout::NEWLINE_AFTER), text("\nb")]),
        1
    );
    assert_eq!(
        rows([text("a\n"), text("b").with_layout(Layout::NEWLINE_BEFORE)]),
        1
    );
}

#[test]
fn a_locked_size_is_kept_within_the_minimum_and_the_row() {
    let mut item = flexible(Size::new(30, 30), Size::new(50, 50), PLAIN);
    (item.locked_width, item.locked_height) = (Some(i32::MAX), Some(0));
    let ([area], row) = laid_out([item]);
    assert_eq!((area.width, area.height), (row.width, 30));
}
