//! Reading PNG, JPEG, GIF and BMP files, and writing PNG.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Cursor;

use ::image::ImageDecoder;
use ::image::codecs::bmp::BmpDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::{Color, Error, Image, ImageKind, Rect, Result, palette};

impl Image {
    /// Reads a PNG, JPEG, GIF or BMP file. Of an animation it takes the first frame.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        ImageFile::open(bytes)?.decode()
    }

    /// The image as a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let (color, channels) = match self.kind() {
            ImageKind::Opaque => (png::ColorType::Rgb, 3),
            _ => (png::ColorType::Rgba, 4),
        };
        let rgba = self
            .pixels()
            .iter()
            .map(|pixel| pixel.rotate_left(8).to_be_bytes());
        let samples: Vec<u8> = rgba
            .flat_map(|pixel| pixel.into_iter().take(channels))
            .collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width() as u32, self.height() as u32);
        encoder.set_color(color);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&samples))
            .expect("a valid image can be written to memory");
        file
    }
}

/// An image file whose size is known and within the limit, but whose pixels are yet to be decoded.
pub struct ImageFile<'a> {
    bounds: Rect,
    decoder: Decoder<'a>,
}

enum Decoder<'a> {
    Png(Box<png::Reader<Cursor<Cow<'a, [u8]>>>>),
    Jpeg(Box<zune_jpeg::JpegDecoder<ZCursor<&'a [u8]>>>),
    Gif(Box<gif::Decoder<&'a [u8]>>),
    Bmp(Box<BmpDecoder<Cursor<&'a [u8]>>>),
}

impl<'a> ImageFile<'a> {
    /// Reads the header of a file, whose format its first bytes tell.
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let (size, decoder) = match bytes {
            [0x89, b'P', b'N', b'G', ..] => {
                let mut decoder = png::Decoder::new(Cursor::new(palette::mended(bytes)));
                decoder.ignore_checksums(true);
                decoder.set_ignore_text_chunk(true);
                decoder.set_ignore_iccp_chunk(true);
                decoder.set_transformations(png::Transformations::normalize_to_color8());
                let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
                let size = Some((width as usize, height as usize));
                checked_bounds(size)?;
                (
                    size,
                    Decoder::Png(Box::new(decoder.read_info().map_err(damaged)?)),
                )
            }
            [0xff, 0xd8, ..] => {
                // The one limit is ours, on the number of pixels.
                let options = DecoderOptions::default()
                    .set_max_width(usize::MAX)
                    .set_max_height(usize::MAX);
                let mut decoder =
                    zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
                decoder.decode_headers().map_err(damaged)?;
                (decoder.dimensions(), Decoder::Jpeg(Box::new(decoder)))
            }
            [b'G', b'I', b'F', b'8', ..] => {
                let mut options = gif::DecodeOptions::new();
                options.set_color_output(gif::ColorOutput::RGBA);
                let decoder = options.read_info(bytes).map_err(damaged)?;
                let size = (decoder.width().into(), decoder.height().into());
                (Some(size), Decoder::Gif(Box::new(decoder)))
            }
            [b'B', b'M', ..] => {
                let decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
                let (width, height) = decoder.dimensions();
                (
                    Some((width as usize, height as usize)),
                    Decoder::Bmp(Box::new(decoder)),
                )
            }
            _ => return Err(Error::UnknownFormat),
        };
        Ok(Self {
            bounds: checked_bounds(size)?,
            decoder,
        })
    }

    /// The size that the image will have.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Decodes the pixels.
    pub fn decode(self) -> Result<Image> {
        let samples = match self.decoder {
            Decoder::Png(mut reader) => png_samples(&mut reader)?,
            Decoder::Jpeg(mut decoder) => decoder.decode().map_err(damaged)?,
            Decoder::Gif(mut decoder) => return first_gif_frame(&mut decoder, self.bounds),
            Decoder::Bmp(decoder) => {
                let mut samples = vec![0; decoder.total_bytes() as usize];
                decoder.read_image(&mut samples).map_err(damaged)?;
                samples
            }
        };
        from_samples(&samples, self.bounds)
    }
}

fn damaged(error: impl Display) -> Error {
    Error::Damaged(error.to_string())
}

fn checked_bounds(size: Option<(usize, usize)>) -> Result<Rect> {
    let (width, height) = size.unwrap_or_default();
    let [width, height] = [width, height].map(|length| length.try_into().unwrap_or(i32::MAX));
    match Image::check_size(width, height) {
        Ok(_) => Ok(Rect::sized(width, height)),
        Err(error @ Error::TooLarge(..)) => Err(error),
        Err(error) => Err(damaged(error)),
    }
}

/// Phones show as much of a damaged PNG as they can read, and games ship such files.
fn png_samples(reader: &mut png::Reader<Cursor<Cow<[u8]>>>) -> Result<Vec<u8>> {
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    match reader.next_frame(&mut samples) {
        Err(error) if samples.iter().all(|&sample| sample == 0) => Err(damaged(error)),
        _ => Ok(samples),
    }
}

fn first_gif_frame(decoder: &mut gif::Decoder<&[u8]>, bounds: Rect) -> Result<Image> {
    let frame = decoder
        .next_frame_info()
        .map_err(damaged)?
        .ok_or_else(|| damaged("no frame"))?;
    let area = checked_bounds(Some((frame.width.into(), frame.height.into())))?
        .translated(frame.left.into(), frame.top.into());
    let mut samples = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut samples).map_err(damaged)?;
    let frame = from_samples(&samples, area)?;
    if area == bounds {
        return Ok(frame);
    }
    let pixel = |x, y| {
        frame
            .pixel(x - area.x, y - area.y)
            .unwrap_or(Color::TRANSPARENT)
    };
    Ok(Image::from_fn(bounds.width, bounds.height, pixel))
}

/// Makes an image of 8-bit grey or RGB samples, with or without alpha.
fn from_samples(samples: &[u8], size: Rect) -> Result<Image> {
    fn convert<const N: usize>(samples: &[u8], argb: impl Fn([u8; N]) -> [u8; 4]) -> Vec<u32> {
        samples
            .as_chunks()
            .0
            .iter()
            .map(|&pixel| u32::from_be_bytes(argb(pixel)))
            .collect()
    }
    let area = size.area() as usize;
    let pixels = match (samples.len() / area, samples.len() % area) {
        (1, 0) => convert(samples, |[grey]| [0xff, grey, grey, grey]),
        (2, 0) => convert(samples, |[grey, alpha]| [alpha, grey, grey, grey]),
        (3, 0) => convert(samples, |[red, green, blue]| [0xff, red, green, blue]),
        (4, 0) => convert(samples, |[red, green, blue, alpha]| {
            [alpha, red, green, blue]
        }),
        _ => return Err(damaged("the pixels do not fill the image")),
    };
    Ok(Image::from_argb(size.width, size.height, pixels))
}
