use std::collections::BTreeSet;

use candybar_gfx::{Color, Graphics, Image, Rect, Stroke};
use fastrand::Rng;

use crate::{extent, extreme, for_seeds, ink, part_of};

type Shape = fn(&mut Graphics, [i32; 6]);

const SHAPES: [Shape; 8] = [
    |g, [a, b, c, d, ..]| g.draw_line(a, b, c, d),
    |g, [a, b, c, d, ..]| g.draw_rect(a, b, c, d),
    |g, [a, b, c, d, ..]| g.fill_rect(a, b, c, d),
    |g, [a, b, c, d, e, f]| g.draw_round_rect(a, b, c, d, e, f),
    |g, [a, b, c, d, e, f]| g.fill_round_rect(a, b, c, d, e, f),
    |g, [a, b, c, d, e, f]| g.draw_arc(a, b, c, d, e.wrapping_mul(9), f.wrapping_mul(9)),
    |g, [a, b, c, d, e, f]| g.fill_arc(a, b, c, d, e.wrapping_mul(9), f.wrapping_mul(9)),
    |g, [a, b, c, d, e, f]| g.fill_triangle(a, b, c, d, e, f),
];

fn numbers(rng: &mut Rng) -> [i32; 6] {
    [0; 6].map(|_| rng.i32(-10..64))
}

fn picture(pixels: &BTreeSet<(i32, i32)>) -> Vec<String> {
    let area = extent(pixels);
    let cell = |x, y| if pixels.contains(&(x, y)) { '#' } else { '.' };
    (area.y..area.bottom())
        .map(|y| (area.x..area.right()).map(|x| cell(x, y)).collect())
        .collect()
}

#[test]
fn a_clip_only_hides_pixels() {
    for_seeds(400, |rng| {
        let clip = part_of(rng, Rect::sized(64, 64));
        let arguments = if rng.bool() {
            numbers(rng)
        } else {
            [0; 6].map(|_| extreme(rng))
        };
        let stroke = if rng.bool() {
            Stroke::Solid
        } else {
            Stroke::Dotted
        };
        for shape in SHAPES {
            let within = |clip| {
                ink(|g| {
                    g.set_clip(clip);
                    g.set_stroke(stroke);
                    shape(g, arguments);
                    assert!(g.pixels_touched() <= clip.area());
                })
            };
            let mut whole = within(Rect::sized(64, 64));
            whole.retain(|&(x, y)| clip.contains(x, y));
            assert_eq!(within(clip), whole);
        }
    });
}

#[test]
fn a_translucent_shape_covers_each_of_its_pixels_once() {
    for_seeds(100, |rng| {
        let (arguments, tint) = (numbers(rng), Color::BLACK.with_alpha(100));
        for shape in SHAPES {
            let solid = ink(|g| shape(g, arguments));
            let mut sheet = Image::new(64, 64);
            let mut g = sheet.graphics();
            g.set_color(tint);
            shape(&mut g, arguments);
            let expected = |x, y| {
                if solid.contains(&(x, y)) {
                    tint.over(Color::WHITE)
                } else {
                    Color::WHITE
                }
            };
            assert_eq!(sheet, Image::from_fn(64, 64, expected));
        }
    });
}

#[test]
fn lines_take_the_nearest_pixel_at_each_step() {
    for_seeds(500, |rng| {
        let [x1, y1, x2, y2] = [0; 4].map(|_| rng.i32(0..64));
        let line = ink(|g| g.draw_line(x1, y1, x2, y2));
        let (dx, dy) = (x2 - x1, y2 - y1);
        let steps = dx.abs().max(dy.abs());
        assert_eq!(line.len() as i32, steps + 1);
        assert!(line.contains(&(x1, y1)) && line.contains(&(x2, y2)));
        assert!(
            line.iter()
                .all(|(x, y)| 2 * ((x - x1) * dy - (y - y1) * dx).abs() <= steps)
        );
        assert_eq!(line, ink(|g| g.draw_line(x2, y2, x1, y1)));

        let dots = ink(|g| {
            g.set_stroke(Stroke::Dotted);
            g.draw_line(x1, y1, x2, y2);
        });
        assert!(dots.is_subset(&line) && (2 * dots.len()).abs_diff(line.len()) <= 1);
    });
}

#[test]
fn rows_count_as_work_even_if_nothing_shows() {
    ink(|g| {
        g.fill_triangle(-9, i32::MIN, -5, 0, -9, i32::MAX);
        assert_eq!((g.pixels_touched(), g.rows_traced()), (0, 64));
    });
}

#[test]
fn the_longest_line_is_exact() {
    let line = ink(|g| g.draw_line(i32::MIN, i32::MIN, i32::MAX, i32::MAX));
    assert_eq!(line, (0..64).map(|i| (i, i)).collect());
}

#[test]
fn a_rectangle_is_its_four_lines() {
    for_seeds(200, |rng| {
        let (width, height) = (rng.i32(0..6), rng.i32(0..6));
        let corners = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)];
        let lines = ink(|g| {
            corners
                .windows(2)
                .for_each(|c| g.draw_line(c[0].0, c[0].1, c[1].0, c[1].1))
        });
        assert_eq!(ink(|g| g.draw_rect(0, 0, width, height)), lines);
        assert_eq!(ink(|g| g.draw_round_rect(0, 0, width, height, 0, 0)), lines);
    });
    assert!(ink(|g| g.draw_rect(9, 9, -1, 4)).is_empty());
}

#[test]
fn a_triangle_is_its_edges_and_what_they_enclose() {
    for_seeds(300, |rng| {
        let [a, b, c, d, e, f] = [0; 6].map(|_| rng.i32(0..64));
        let mut expected = ink(|g| {
            g.draw_line(a, b, c, d);
            g.draw_line(c, d, e, f);
            g.draw_line(e, f, a, b);
        });
        for y in 0..64 {
            let edges: Vec<i32> = (0..64).filter(|&x| expected.contains(&(x, y))).collect();
            if let (Some(&left), Some(&right)) = (edges.first(), edges.last()) {
                expected.extend((left..=right).map(|x| (x, y)));
            }
        }
        assert_eq!(ink(|g| g.fill_triangle(a, b, c, d, e, f)), expected);
    });
}

/// All that cannot be reached from the corner of the sheet without crossing `outline`.
fn enclosed(outline: &BTreeSet<(i32, i32)>) -> BTreeSet<(i32, i32)> {
    let mut inside = ink(|g| g.fill_rect(0, 0, 32, 32));
    let mut frontier = vec![(0, 0)];
    while let Some((x, y)) = frontier.pop() {
        if !outline.contains(&(x, y)) && inside.remove(&(x, y)) {
            frontier.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    inside
}

#[test]
fn a_fill_meets_its_outline_with_no_gap_and_no_spill() {
    for_seeds(500, |rng| {
        let [width, height, across, down] = [29, 29, 40, 40].map(|limit| rng.i32(1..limit));
        let fill = ink(|g| g.fill_round_rect(1, 1, width, height, across, down));
        let outline = ink(|g| g.draw_round_rect(1, 1, width, height, across, down));
        assert_eq!(extent(&fill), Rect::new(1, 1, width, height));
        assert_eq!(extent(&outline), Rect::new(1, 1, width + 1, height + 1));
        assert_eq!(&fill | &outline, enclosed(&outline));
    });
}

#[test]
fn a_small_disc_is_round() {
    let disc = [
        "..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###..",
    ];
    assert_eq!(picture(&ink(|g| g.fill_arc(0, 0, 7, 7, 0, 360))), disc);
}

#[test]
fn a_slice_holds_the_pixels_between_its_angles() {
    for_seeds(400, |rng| {
        let (width, height) = (rng.i32(1..64), rng.i32(1..64));
        let step = [1, 45][rng.usize(..2)];
        let [start, sweep] = [0; 2].map(|_| rng.i32(-400..400) / step * step);
        let slice = ink(|g| g.fill_arc(0, 0, width, height, start, sweep));
        let whole = ink(|g| g.fill_arc(0, 0, width, height, 0, 360));
        assert!(slice.is_subset(&whole));
        for (x, y) in whole {
            let right = f64::from(2 * x + 1 - width) / f64::from(width);
            let up = f64::from(height - 2 * y - 1) / f64::from(height);
            let angle = up.atan2(right).to_degrees() - f64::from(start + sweep.min(0));
            let within = (angle + 1e-9).rem_euclid(360.0) <= f64::from(sweep.abs()) + 2e-9;
            let expected = sweep != 0 && (within || (right, up) == (0.0, 0.0));
            assert_eq!(slice.contains(&(x, y)), expected, "at {x}, {y}");
        }
    });
}

#[test]
fn the_clip_is_told_relative_to_the_origin() {
    ink(|g| {
        g.translate(10, 10);
        g.set_clip(Rect::new(-20, 5, 30, 100));
        assert_eq!(g.clip(), Rect::new(-10, 5, 20, 49));
        g.translate(1, 2);
        g.clip_rect(Rect::new(0, 0, i32::MAX, 10));
        assert_eq!(g.clip(), Rect::new(0, 3, 9, 7));
        g.set_clip(Rect::new(0, 0, -5, 5));
        assert!(g.clip().is_empty());
    });
}
