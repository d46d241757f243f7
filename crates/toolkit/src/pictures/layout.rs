//! Lays pictures out on a sheet. Blank space costs heap as pixels do, so it tries many widths.

use std::cmp::Reverse;

use candybar_engine::gfx::Rect;

const MOST_WIDTHS: usize = 256;

/// The bounds of a sheet, and the place of each picture on it.
///
/// Pictures of one size are laid row by row in their order, so they are a `Sprite`'s frames too.
pub(super) fn arrange(sizes: &[Rect]) -> (Rect, Vec<Rect>) {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&it| Reverse((sizes[it].height, sizes[it].width)));
    let widest = sizes.iter().map(|it| it.width).max().unwrap_or(1);
    let area: u64 = sizes.iter().map(|it| it.area()).sum();
    let limit = (area.isqrt() as i32).saturating_mul(3).max(widest);
    let step = (limit - widest) as usize / MOST_WIDTHS + 1;

    // A long strip wastes nothing, but is more than some phones can load.
    let cost = |(bounds, _): &(Rect, _)| {
        let skew = u64::from(bounds.width.abs_diff(bounds.height));
        bounds.area() + skew * skew / 16
    };
    let widths = (widest..=limit).step_by(step);
    let layouts = widths.map(|width| drop_into(width, sizes, &order));
    layouts.min_by_key(cost).expect("there is a width")
}

/// Puts each picture in the highest free space that takes it, and cuts what is left of that space
/// in two: beside the picture, and below it.
fn drop_into(width: i32, sizes: &[Rect], order: &[usize]) -> (Rect, Vec<Rect>) {
    let mut places = sizes.to_vec();
    let mut spaces: Vec<Rect> = Vec::new();
    let mut bounds = Rect::sized(0, 0);
    for &index in order {
        let size = sizes[index];
        let fitting = (spaces.iter().enumerate())
            .filter(|(_, it)| it.width >= size.width && it.height >= size.height);
        let space = match fitting.min_by_key(|(_, it)| (it.y, it.x)) {
            Some((found, _)) => spaces.swap_remove(found),
            None => Rect::new(0, bounds.height, width, size.height),
        };
        let Rect { x, y, .. } = space;
        let (right, bottom) = (x + size.width, y.saturating_add(size.height));
        let beside = Rect::new(right, y, space.width - size.width, space.height);
        let below = Rect::new(x, bottom, size.width, space.height - size.height);
        spaces.extend([beside, below].into_iter().filter(|it| it.area() > 0));
        places[index] = Rect::new(x, y, size.width, size.height);
        bounds = Rect::sized(bounds.width.max(right), bounds.height.max(bottom));
    }
    (bounds, places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_never_overlap_and_leave_little_blank() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in [1, 20, 60] {
            let size = |_| Rect::sized(random.i32(1..40), random.i32(1..40));
            let sizes: Vec<Rect> = (0..count).map(size).collect();
            let (bounds, places) = arrange(&sizes);
            for (index, (a, size)) in places.iter().zip(&sizes).enumerate() {
                assert!(bounds.encloses(*a) && Rect::sized(a.width, a.height) == *size);
                assert!(places[..index].iter().all(|b| !a.intersects(*b)));
            }
            let area: u64 = sizes.iter().map(|it| it.area()).sum();
            assert!(bounds.area() * 3 <= area * 4, "{count}: {bounds:?}");
        }
    }

    #[test]
    fn pictures_of_one_size_are_frames_in_order() {
        for count in 1..30 {
            let (bounds, places) = arrange(&vec![Rect::sized(12, 20); count]);
            let columns = bounds.width / 12;
            assert_eq!((bounds.width % 12, bounds.height % 20), (0, 0));
            for (place, frame) in places.iter().zip(0..) {
                let expected = (frame % columns * 12, frame / columns * 20);
                assert_eq!((place.x, place.y), expected);
            }
        }
    }
}
