//! Clips as files. After the first frame, only the rectangle that has changed is written.

use std::collections::BTreeMap;

use candybar_gfx::{Image, Rect, Transform};
use quantette::deps::palette::Srgb;
use quantette::{ImageRef, Pipeline};

use super::VideoClip;

/// The kinds of file that a clip can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipFormat {
    /// An animated GIF. Where more than 256 colours change at once, they are reduced.
    Gif,
    /// An animated PNG, which is exact.
    Png,
}

/// What a frame changes.
struct Patch {
    area: Rect,
    pixels: Image,
    centiseconds: u16,
}

impl VideoClip {
    /// The clip as a file that loops.
    pub fn encode(&self, format: ClipFormat) -> Vec<u8> {
        const FITS: &str = "a screen's frames can be written to memory";
        match format {
            ClipFormat::Gif => self.to_gif().expect(FITS),
            ClipFormat::Png => self.to_png().expect(FITS),
        }
    }

    fn to_gif(&self) -> Result<Vec<u8>, gif::EncodingError> {
        let (width, height) = self.size();
        let mut file = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        file.set_repeat(gif::Repeat::Infinite)?;
        for patch in self.patches() {
            let (palette, indexes) =
                index_exactly(&patch.pixels).unwrap_or_else(|| quantize(&patch.pixels));
            file.write_frame(&gif::Frame {
                delay: patch.centiseconds,
                dispose: gif::DisposalMethod::Keep,
                left: patch.area.x as u16,
                top: patch.area.y as u16,
                width: patch.area.width as u16,
                height: patch.area.height as u16,
                palette: Some(palette.into_flattened()),
                buffer: indexes.into(),
                ..gif::Frame::default()
            })?;
        }
        file.into_inner()
    }

    fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let ((width, height), mut file) = (self.size(), Vec::new());
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_animated(self.frame_count() as u32, 0)?;
        let mut writer = encoder.write_header()?;
        for patch in self.patches() {
            writer.reset_frame_position()?;
            writer.set_frame_dimension(patch.area.width as u32, patch.area.height as u32)?;
            writer.set_frame_position(patch.area.x as u32, patch.area.y as u32)?;
            writer.set_frame_delay(patch.centiseconds, 100)?;
            let samples: Vec<_> = patch.pixels.pixels().iter().map(rgb).collect();
            writer.write_image_data(samples.as_flattened())?;
        }
        writer.finish()?;
        Ok(file)
    }

    fn patches(&self) -> impl Iterator<Item = Patch> {
        let mut shown = None;
        self.frames().map(move |(frame, time)| {
            let area = (shown.as_ref()).map_or(frame.bounds(), |old| changed_area(old, &frame));
            let pixels = frame.region(area, Transform::None);
            shown = Some(frame);
            Patch {
                area,
                pixels: pixels.expect("the area is inside the frame"),
                centiseconds: (time.millis() / 10).try_into().unwrap_or(u16::MAX),
            }
        })
    }
}

/// The smallest rectangle around all that differs, and at least a pixel.
fn changed_area(old: &Image, new: &Image) -> Rect {
    let width = new.width() as usize;
    let rows = old.pixels().chunks(width).zip(new.pixels().chunks(width));
    let changes = rows.zip(0..).filter_map(|((old, new), y)| {
        let differs = |&x: &usize| old[x] != new[x];
        let (left, right) = ((0..width).find(differs)?, (0..width).rfind(differs)?);
        Some(Rect::new(left as i32, y, (right + 1 - left) as i32, 1))
    });
    changes.reduce(Rect::union).unwrap_or(Rect::sized(1, 1))
}

fn rgb(pixel: &u32) -> [u8; 3] {
    let [_, channels @ ..] = pixel.to_be_bytes();
    channels
}

/// A palette and each pixel's place in it, if 256 colours are enough.
fn index_exactly(image: &Image) -> Option<(Vec<[u8; 3]>, Vec<u8>)> {
    let (mut palette, mut places, mut indexes) = (Vec::new(), BTreeMap::new(), Vec::new());
    for run in image.pixels().chunk_by(|a, b| a == b) {
        let place = *places.entry(run[0]).or_insert_with(|| {
            palette.push(rgb(&run[0]));
            palette.len() - 1
        });
        indexes.resize(indexes.len() + run.len(), u8::try_from(place).ok()?);
    }
    Some((palette, indexes))
}

/// It does not dither, which would crawl from frame to frame.
fn quantize(image: &Image) -> (Vec<[u8; 3]>, Vec<u8>) {
    let colors: Vec<Srgb<u8>> = image.pixels().iter().map(|it| rgb(it).into()).collect();
    let colors = ImageRef::new(image.width() as u32, image.height() as u32, &colors);
    let pipeline = Pipeline::new().ditherer(None);
    let pipeline = pipeline.input_image(colors.expect("the pixels fill the image"));
    let (palette, indexes) = pipeline.output_srgb8_indexed_image().into_parts();
    (palette.into_iter().map(Into::into).collect(), indexes)
}
