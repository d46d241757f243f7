use std::collections::BTreeSet;

use candybar_gfx::{
    Anchor, Color, Error, Graphics, Image, ImageKind, LayerManager, Point, Rect, Sprite,
    TiledLayer, Transform,
};
use fastrand::Rng;

use crate::{KINDS, extent, extreme, for_seeds, ink, noise, part_of, transformed};

/// A few black pixels on nothing.
fn specks(rng: &mut Rng, width: i32, height: i32) -> Image {
    Image::from_fn(width, height, |_, _| {
        if rng.u8(..5) == 0 {
            Color::BLACK
        } else {
            Color::TRANSPARENT
        }
    })
}

fn any_sprite(rng: &mut Rng) -> (Sprite, Image) {
    let (width, height) = (rng.i32(1..20), rng.i32(1..20));
    let image = specks(rng, 2 * width, 2 * height);
    let mut sprite = Sprite::new(&image, width, height).unwrap();
    sprite.set_frame(rng.i32(0..4)).unwrap();
    if rng.bool() {
        sprite
            .define_collision_rect(part_of(rng, Rect::sized(24, 24)).translated(-4, -4))
            .unwrap();
    }
    sprite.set_transform(Transform::ALL[rng.usize(..8)]);
    sprite.set_position(rng.i32(5..20), rng.i32(5..20));
    (sprite, image)
}

fn any_tiles(rng: &mut Rng, image: &Image, width: i32, height: i32) -> TiledLayer {
    let mut tiles = TiledLayer::new(9, 7, image, width, height).unwrap();
    tiles.create_animated_tile(rng.i32(0..=4)).unwrap();
    (0..63).for_each(|i| tiles.set_cell(i % 9, i / 9, rng.i32(-1..=4)).unwrap());
    tiles.set_position(rng.i32(-20..20), rng.i32(-20..20));
    tiles
}

fn solid_pixels(sprite: &Sprite, image: &Image) -> BTreeSet<(i32, i32)> {
    ink(|g| {
        g.set_clip(sprite.collision_bounds());
        sprite.paint(g, image);
    })
}

#[test]
fn sprites_collide_where_their_painted_pixels_meet() {
    for_seeds(800, |rng| {
        let ((sprite, image), (other, other_image)) = (any_sprite(rng), any_sprite(rng));
        let solid = solid_pixels(&sprite, &image);
        let expected = !solid.is_disjoint(&solid_pixels(&other, &other_image));
        assert_eq!(sprite.collides_with(&image, &other, &other_image), expected);

        let drawn = ink(|g| g.draw_image(&other_image, 14, 17, Anchor::TOP_LEFT));
        assert_eq!(
            sprite.collides_with_image(&image, &other_image, 14, 17),
            !solid.is_disjoint(&drawn)
        );

        let tile_image = specks(rng, 6, 8);
        let tiles = any_tiles(rng, &tile_image, 3, 4);
        let drawn = ink(|g| tiles.paint(g, &tile_image));
        assert_eq!(
            sprite.collides_with_tiles(&image, &tiles, &tile_image),
            !solid.is_disjoint(&drawn)
        );
        let cells = ink(|g| {
            g.set_clip(sprite.collision_bounds());
            tiles.paint(g, &Image::filled(6, 8, Color::BLACK));
        });
        if sprite.collision_bounds().x >= 0 && sprite.collision_bounds().y >= 0 {
            assert_eq!(sprite.overlaps_tiles(&tiles), !cells.is_empty());
        }
    });
}

#[test]
fn one_pixel_anywhere_in_a_wide_sprite_is_enough_to_collide() {
    for_seeds(400, |rng| {
        let mut dotted = |x| {
            let (width, height) = (rng.i32(8..40), rng.i32(8..40));
            let dot = (rng.i32(0..width), rng.i32(0..height));
            let colors = [Color(0xfe12_3456), Color::BLACK];
            let image = Image::from_fn(width, height, |x, y| colors[usize::from((x, y) == dot)]);
            let mut sprite = Sprite::new(&image, width, height).unwrap();
            sprite.define_ref_pixel(dot.0, dot.1);
            sprite.set_transform(Transform::ALL[rng.usize(..8)]);
            sprite.set_ref_pixel_position(x, 0);
            (sprite, image)
        };
        let [(sprite, image), (on, on_image), (by, by_image)] = [0, 0, 1].map(&mut dotted);
        assert!(sprite.collides_with(&image, &on, &on_image));
        assert!(!sprite.collides_with(&image, &by, &by_image));
    });
}

#[test]
fn hidden_layers_and_translucent_pixels_do_not_collide() {
    let (solid, faint) = (Image::new(4, 4), Image::filled(4, 4, Color(0xfe00_0000)));
    let shown = Sprite::new(&solid, 4, 4).unwrap();
    let mut hidden = shown.clone();
    hidden.set_visible(false);
    assert!(shown.collides_with(&solid, &shown, &solid));
    assert!(!shown.collides_with(&solid, &shown, &faint));
    assert!(!shown.overlaps(&hidden) && !hidden.overlaps(&shown));
    assert!(ink(|g| hidden.paint(g, &faint)).is_empty());
}

#[test]
fn the_reference_pixel_and_collision_rectangle_turn_with_the_picture() {
    let marked = Rect::new(1, 2, 3, 1);
    let image = Image::from_fn(7, 4, |x, y| {
        if marked.contains(x, y) {
            Color::BLACK
        } else {
            Color::WHITE
        }
    });
    let dot = Image::from_fn(7, 4, |x, y| {
        if (x, y) == (5, 1) {
            Color::BLACK
        } else {
            Color::WHITE
        }
    });
    let mut sprite = Sprite::new(&image, 7, 4).unwrap();
    sprite.define_ref_pixel(5, 1);
    sprite.define_collision_rect(marked).unwrap();
    sprite.set_ref_pixel_position(20, 30);
    for transform in Transform::ALL {
        sprite.set_transform(transform);
        assert_eq!(sprite.ref_pixel_position(), Point::new(20, 30));
        assert_eq!(ink(|g| sprite.paint(g, &dot)), [(20, 30)].into());
        assert_eq!(
            extent(&ink(|g| sprite.paint(g, &image))),
            sprite.collision_bounds()
        );
        assert_eq!(
            sprite.bounds() - sprite.position(),
            transformed(&image, transform).bounds()
        );
    }
}

#[test]
fn a_new_image_keeps_the_sequence_unless_it_has_fewer_frames() {
    let mut sprite = Sprite::new(&Image::new(12, 4), 4, 4).unwrap();
    assert_eq!(sprite.set_frame_sequence(&[0, 3]), Err(Error::Frame(3)));
    sprite.set_frame_sequence(&[2, 2, 1, 0]).unwrap();
    sprite.prev_frame();
    sprite.set_transform(Transform::Mirror);
    let pivot = sprite.ref_pixel_position();

    sprite.set_image(&Image::new(18, 4), 6, 4).unwrap();
    assert_eq!((sprite.frame(), sprite.sequence_length()), (3, 4));
    assert_eq!(
        (sprite.ref_pixel_position(), sprite.collision_bounds()),
        (pivot, sprite.bounds())
    );
    sprite.set_image(&Image::new(12, 4), 6, 4).unwrap();
    assert_eq!((sprite.frame(), sprite.sequence_length()), (0, 2));
    assert_eq!(
        sprite.set_image(&Image::new(12, 4), 5, 4),
        Err(Error::Uneven(5, 4))
    );
}

#[test]
fn a_tiled_layer_paints_as_its_tiles_drawn_one_by_one() {
    for_seeds(400, |rng| {
        let (width, height, kind) = (rng.i32(1..20), rng.i32(1..20), KINDS[rng.usize(..3)]);
        let image = noise(rng, 2 * width, 2 * height, kind);
        let tiles = any_tiles(rng, &image, width, height);
        let target_kind = [ImageKind::Opaque, ImageKind::Masked][rng.usize(..2)];
        let (target, clip) = (
            noise(rng, 64, 48, target_kind),
            part_of(rng, Rect::sized(64, 48)),
        );
        let painted = |paint: &dyn Fn(&mut Graphics)| {
            let mut target = target.clone();
            let mut g = target.graphics();
            g.set_clip(clip);
            g.translate(-3, 2);
            paint(&mut g);
            target
        };
        let one_by_one = painted(&|g| {
            for (column, row) in (0..63).map(|i| (i % 9, i / 9)) {
                let tile = tiles.cell(column, row).unwrap();
                let index = tiles.animated_tile(tile).unwrap_or(tile) - 1;
                let region = Rect::new(index % 2 * width, index / 2 * height, width, height);
                let Point { x, y } = tiles.position() + Point::new(column * width, row * height);
                g.draw_region(&image, region, Transform::None, x, y, Anchor::TOP_LEFT);
            }
        });
        assert_eq!(painted(&|g| tiles.paint(g, &image)), one_by_one);
    });
}

#[test]
fn a_smaller_tile_set_clears_the_grid() {
    let mut tiles = TiledLayer::new(3, 2, &Image::new(8, 4), 4, 4).unwrap();
    assert_eq!(tiles.create_animated_tile(2), Ok(-1));
    tiles.fill_cells(Rect::new(1, 0, 2, 2), -1).unwrap();
    assert_eq!(
        [3, -2].map(|tile| tiles.set_cell(0, 0, tile)),
        [Err(Error::Tile(3)), Err(Error::Tile(-2))]
    );
    assert_eq!(tiles.cell(3, 0), Err(Error::Cell(3, 0)));

    tiles.set_tile_set(&Image::new(10, 5), 5, 5).unwrap();
    assert_eq!(
        (tiles.cell(2, 1), tiles.bounds()),
        (Ok(-1), Rect::sized(15, 10))
    );
    tiles.set_tile_set(&Image::new(5, 5), 5, 5).unwrap();
    assert_eq!(
        (tiles.cell(2, 1), tiles.animated_tile(-1)),
        (Ok(0), Err(Error::Tile(-1)))
    );
}

#[test]
fn a_manager_paints_back_to_front_through_its_window() {
    let mut manager = LayerManager::new();
    "abca".chars().for_each(|layer| manager.append(layer));
    manager.insert('a', 1).unwrap();
    assert_eq!(manager.insert('a', 3), Err(Error::Layer(3)));
    manager.set_view_window(Rect::new(100, 200, 10, 8)).unwrap();
    let mut order = String::new();
    let seen = ink(|g| {
        let before = g.state();
        manager.paint(g, 5, 6, |g, &layer| {
            order.push(layer);
            g.fill_rect(102, 0, 99, 999);
        });
        assert_eq!(g.state(), before);
    });
    assert_eq!(
        (order.as_str(), extent(&seen)),
        ("cab", Rect::new(7, 6, 8, 8))
    );
}

#[test]
fn no_position_overflows() {
    for_seeds(3000, |rng| {
        let (mut sprite, image) = any_sprite(rng);
        let tile_image = specks(rng, 6, 8);
        let mut tiles = any_tiles(rng, &tile_image, 3, 4);
        let [a, b, c, d, x, y] = [0; 6].map(|_| extreme(rng));
        _ = sprite.define_collision_rect(Rect::new(a, b, c, d));
        _ = (
            tiles.fill_cells(Rect::new(a, b, c, d), 1),
            tiles.cell(a, b),
            tiles.set_animated_tile(c, d),
        );
        sprite.define_ref_pixel(a, b);
        sprite.set_transform(Transform::Rot270);
        sprite.set_position(x, y);
        tiles.move_by(x, y);
        assert!(
            sprite.overlaps_tiles(&tiles)
                || !sprite.collides_with_tiles(&image, &tiles, &tile_image)
        );
        assert!(sprite.overlaps(&sprite) || !sprite.collides_with(&image, &sprite, &image));
        let mut target = Image::new(16, 16);
        let mut g = target.graphics();
        g.translate(x.wrapping_neg(), y.wrapping_neg());
        sprite.paint(&mut g, &image);
        tiles.paint(&mut g, &tile_image);
    });
}
