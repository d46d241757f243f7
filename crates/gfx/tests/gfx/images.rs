use candybar_gfx::{Anchor, Color, Error, Image, ImageKind, Point, Rect, Scan, Transform};
use fastrand::Rng;

use crate::{KINDS, extreme, for_seeds, noise, part_of, transformed};

fn any_kind(rng: &mut Rng) -> ImageKind {
    KINDS[rng.usize(..3)]
}

/// `below` with `above` laid over it inside `clip`.
fn composite(below: &Image, clip: Rect, above: impl Fn(i32, i32) -> Option<Color>) -> Image {
    Image::from_fn(below.width(), below.height(), |x, y| {
        let below = below.pixel(x, y).unwrap();
        above(x, y)
            .filter(|_| clip.contains(x, y))
            .map_or(below, |above| above.over(below))
    })
}

#[test]
fn regions_match_the_reference_in_every_kind_and_transform() {
    for_seeds(1500, |rng| {
        let (source_kind, target_kind) = (any_kind(rng), any_kind(rng));
        let mut source = noise(rng, 37, 29, source_kind);
        if rng.bool() {
            // An image that has been drawn on is read another way.
            source.graphics().fill_rect(1, 1, 2, 2);
        }
        let mut target = noise(rng, 41, 33, target_kind);
        let (region, transform) = (
            part_of(rng, source.bounds()),
            Transform::ALL[rng.usize(..8)],
        );
        let clip = if rng.bool() {
            target.bounds()
        } else {
            part_of(rng, target.bounds())
        };
        let (left, top) = (rng.i32(-10..20), rng.i32(-10..20));
        let cut = Image::from_fn(region.width, region.height, |x, y| {
            source.pixel(region.x + x, region.y + y).unwrap()
        });
        let turned = transformed(&cut, transform);
        assert_eq!(source.region(region, transform).unwrap(), turned);
        let expected = composite(&target, clip, |x, y| turned.pixel(x - left, y - top));

        let mut g = target.graphics();
        g.set_clip(clip);
        g.translate(3, -5);
        g.draw_region(
            &source,
            region,
            transform,
            left - 3,
            top + 5,
            Anchor::TOP_LEFT,
        );
        assert_eq!(target, expected);
        assert!(target.kind() >= expected.kind());
    });
}

#[test]
fn fills_match_the_reference() {
    for_seeds(300, |rng| {
        let kind = any_kind(rng);
        let mut target = noise(rng, 41, 9, kind);
        let (area, color) = (part_of(rng, target.bounds()), Color(rng.u32(..)));
        let color = if rng.bool() {
            color
        } else {
            color.with_alpha(0xff)
        };
        let expected = composite(&target, area, |_, _| Some(color));
        target.graphics().fill(area, color);
        assert_eq!(target, expected);
        assert!(target.kind() >= expected.kind());
    });
}

#[test]
fn blending_rounds_to_nearest() {
    let ramp = Image::from_fn(256, 256, |x, y| {
        Color::new(x as u8, 0, 0xff).with_alpha(y as u8)
    });
    for below in [0, 1, 127, 200, 255] {
        let mut target = Image::filled(256, 256, Color::new(below, below, below));
        target.graphics().draw_image(&ramp, 0, 0, Anchor::TOP_LEFT);
        let expected = Image::from_fn(256, 256, |x, y| {
            let mix = |above: i32| {
                (f64::from(above * y + i32::from(below) * (255 - y)) / 255.0).round() as u8
            };
            Color::new(mix(x), mix(0), mix(255))
        });
        assert_eq!(target, expected);
    }
    assert_eq!(
        Color(0x80ff_0000).over(Color::TRANSPARENT),
        Color(0x80ff_0000)
    );
}

#[test]
fn arrays_are_read_at_any_offset_and_scan_length() {
    for_seeds(1000, |rng| {
        let array = noise(rng, 300, 1, ImageKind::Blended);
        let scan = Scan {
            offset: rng.i32(-5..305),
            length: rng.i32(-25..25),
        };
        let area = Rect::new(
            rng.i32(-5..9),
            rng.i32(-5..9),
            rng.i32(1..20),
            rng.i32(1..9),
        );
        let use_alpha = rng.bool();
        let at =
            |x: i32, y: i32| array.pixel(scan.offset + x - area.x + (y - area.y) * scan.length, 0);
        let fits =
            (area.y..area.bottom()).all(|y| at(area.x, y).and(at(area.right() - 1, y)).is_some());
        let mut target = noise(rng, 24, 12, ImageKind::Opaque);
        let expected = composite(&target, area, |x, y| {
            at(x, y).filter(|_| fits).map(|color| {
                if use_alpha {
                    color
                } else {
                    color.with_alpha(0xff)
                }
            })
        });
        let result = target
            .graphics()
            .draw_rgb(array.pixels(), scan, area, use_alpha);
        assert_eq!(result, if fits { Ok(()) } else { Err(Error::Scan) });
        assert_eq!(target, expected);
    });
}

#[test]
fn pixels_are_read_out_whole_or_not_at_all() {
    let image = Image::from_argb(3, 2, vec![1, 2, 3, 4, 5, 6]);
    let read = |region, offset, length| {
        let mut array = [0; 5];
        (
            image.read_rgb(region, &mut array, Scan { offset, length }),
            array,
        )
    };
    let right = Rect::new(1, 0, 2, 2);
    assert_eq!(read(right, 3, -3), (Ok(()), [5, 6, 0, 2, 3]));
    assert_eq!(read(right, 1, 3), (Err(Error::Scan), [0; 5]));
    assert_eq!(read(right, 0, 1), (Err(Error::ScanLength), [0; 5]));
    assert_eq!(
        read(right.translated(1, 0), 0, 2),
        (Err(Error::Region), [0; 5])
    );
}

#[test]
fn overlapping_areas_are_copied_as_if_through_a_buffer() {
    for_seeds(300, |rng| {
        let mut target = noise(rng, 20, 20, ImageKind::Opaque);
        let (source, clip) = (part_of(rng, target.bounds()), part_of(rng, target.bounds()));
        let (dx, dy) = (rng.i32(-4..=4), rng.i32(-4..=4));
        let moved = source.translated(dx, dy).intersection(clip);
        let expected = composite(&target, moved, |x, y| target.pixel(x - dx, y - dy));
        let mut g = target.graphics();
        g.set_clip(clip);
        g.translate(2, 1);
        let source = source.translated(-2, -1);
        g.copy_area(source, source.x + dx, source.y + dy, Anchor::TOP_LEFT)
            .unwrap();
        assert_eq!(target, expected);
    });
}

#[test]
fn anchors_follow_midp_and_forgive_a_missing_axis() {
    let place = |bits| Anchor::from_midp(bits).map(|anchor| anchor.place(0, 0, 5, 7));
    assert_eq!(place(0), Some(Point::ZERO));
    assert_eq!(place(1 | 2), Some(Point::new(-2, -3)));
    assert_eq!(place(8 | 32), Some(Point::new(-5, -7)));
    assert_eq!(place(8), Some(Point::new(-5, 0)));
    assert_eq!([4 | 8, 16 | 32, 2 | 64, 128, -1].map(place), [None; 5]);
}

#[test]
fn no_arguments_overflow() {
    for_seeds(3000, |rng| {
        let source = noise(rng, 9, 5, ImageKind::Masked);
        let mut target = Image::new(16, 16);
        let [a, b, c, d, x, y] = [0; 6].map(|_| extreme(rng));
        let (rect, scan) = (
            Rect::new(a, b, c, d),
            Scan {
                offset: x,
                length: y,
            },
        );
        let mut g = target.graphics();
        g.translate(extreme(rng), extreme(rng));
        g.draw_image(&source, x, y, Anchor::BOTTOM_RIGHT);
        g.draw_region(&source, rect, Transform::Rot90, x, y, Anchor::CENTER);
        _ = g.draw_rgb(source.pixels(), scan, rect, true);
        _ = g.copy_area(rect, x, y, Anchor::CENTER);
        _ = source.read_rgb(rect, &mut [0; 9], scan);
        _ = source.region(rect, Transform::Rot270);
        assert!(g.pixels_touched() <= 4 * 256);
    });
}

#[test]
fn a_clone_is_not_changed_by_drawing_on_the_original() {
    let mut image = Image::new(4, 2).frozen();
    let copy = image.clone();
    assert_eq!(copy.pixels().as_ptr(), image.pixels().as_ptr());
    image.graphics().fill_rect(0, 0, 4, 2);
    assert_eq!(
        (image, copy),
        (Image::filled(4, 2, Color::BLACK), Image::new(4, 2))
    );
}

#[test]
fn images_survive_saving_and_damaged_ones_are_refused() {
    let image = noise(&mut Rng::with_seed(1), 5, 3, ImageKind::Masked);
    let saved = rmp_serde::to_vec_named(&image).unwrap();
    let loaded: Image = rmp_serde::from_slice(&saved).unwrap();
    assert_eq!((loaded.kind(), loaded), (ImageKind::Masked, image));
    let too_few_pixels = rmp_serde::to_vec(&(2, 2, [0; 4])).unwrap();
    assert!(rmp_serde::from_slice::<Image>(&too_few_pixels).is_err());
}
