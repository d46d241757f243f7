//! The decoded pictures of a map or of animations.

use candybar_assets::{Error, Picture, Region};
use candybar_gfx::{Anchor, Graphics, Image, Rect, Transform};

#[derive(Clone)]
pub(super) struct Pictures(Vec<Image>);

impl Pictures {
    /// Also checks that each region lies within its picture.
    pub fn decode(
        pictures: &[Picture],
        mut regions: impl Iterator<Item = Region>,
    ) -> Result<Self, Error> {
        let images: Vec<Image> = pictures.iter().map(decode).collect::<Result<_, _>>()?;
        match regions.find(|it| !images[it.picture].bounds().encloses(rect(it))) {
            Some(outside) => Err(Error::new(format_args!(
                "{} is smaller than its tileset says; open the tileset in Tiled and save it",
                pictures[outside.picture].name
            ))),
            None => Ok(Self(images)),
        }
    }

    #[inline]
    pub fn draw(&self, g: &mut Graphics, region: &Region, transform: Transform, x: i32, y: i32) {
        let image = &self.0[region.picture];
        g.draw_region(image, rect(region), transform, x, y, Anchor::TOP_LEFT);
    }
}

fn rect(region: &Region) -> Rect {
    Rect::new(region.x, region.y, region.width, region.height)
}

fn decode(picture: &Picture) -> Result<Image, Error> {
    let image = Image::decode(&picture.file);
    let mut image = image.map_err(|error| Error::new(format_args!("{}: {error}", picture.name)))?;
    if let Some(key) = picture.color_key {
        let keyed = |&pixel: &u32| if pixel == key | 0xff << 24 { 0 } else { pixel };
        let pixels = image.pixels().iter().map(keyed).collect();
        image = Image::from_argb(image.width(), image.height(), pixels);
    }
    Ok(image.frozen())
}
