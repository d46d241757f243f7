//! Makes pictures small, in the jar and in the heap: merges, splits, reduces and recompresses.

mod encoding;
mod layout;
mod palette;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use candybar_assets::{Format, Part, SheetIndex};
use candybar_engine::gfx::{Image, Rect, Transform};

use crate::PackedFile;
use crate::pack::{has_extension, read};

const EXTENSIONS: [&str; 5] = ["png", "bmp", "gif", "jpg", "jpeg"];
const MAX_PIECES: usize = 4096;

/// A picture, and the file that it came from.
pub struct Picture {
    path: PathBuf,
    file: Vec<u8>,
    image: Image,
}

/// A PNG file that has yet to be written.
pub struct PackedPicture {
    /// Its place and content.
    pub file: PackedFile,
    /// Its width and height.
    pub size: (i32, i32),
}

impl Picture {
    /// Whether a file's name says that it is a picture.
    pub fn is_named_like_one(path: &Path) -> bool {
        EXTENSIONS.iter().any(|it| has_extension(path, it))
    }

    /// Reads a PNG, BMP, GIF or JPEG file.
    pub fn read(path: &Path) -> Result<Self> {
        let open = || -> Result<Self> {
            let file = read(path)?;
            let image = encoding::decode(&file)?;
            let path = path.into();
            Ok(Self { path, file, image })
        };
        open().with_context(|| path.display().to_string())
    }

    /// The bytes of its file.
    pub fn file_size(&self) -> usize {
        self.file.len()
    }

    /// The picture as a small PNG: with the same pixels, or else with at most so many colours.
    pub fn recompress(&self, colors: Option<u16>) -> Result<PackedPicture> {
        let mut path = self.path.clone();
        if !has_extension(&path, "png") {
            path.set_extension("png");
        }
        let mut packed = PackedPicture::new(path, &reduced(&self.image, colors), colors)?;
        let is_better = self.file.len() <= packed.file.bytes.len();
        if is_better && colors.is_none() && encoding::suits_phones(&self.file) {
            packed.file.bytes.clone_from(&self.file);
        }
        Ok(packed)
    }

    /// The picture in pieces of at most this size, each named `NAME-ROW-COLUMN.png` from 0.
    pub fn split(&self, piece: (i32, i32), colors: Option<u16>) -> Result<Vec<PackedPicture>> {
        ensure!(piece.0 > 0 && piece.1 > 0, "a piece must have a size");
        let (width, height) = (self.image.width(), self.image.height());
        let lefts = (0..width).step_by(piece.0 as usize);
        let tops = (0..height).step_by(piece.1 as usize);
        let count = lefts.len() * tops.len();
        ensure!(
            count <= MAX_PIECES,
            "{}: that would be {count} pieces, over the limit of {MAX_PIECES}",
            self.path.display()
        );
        // The pieces share one palette, so that no seam shows.
        let image = reduced(&self.image, colors);
        let mut pieces = Vec::new();
        for (row, y) in tops.enumerate() {
            for (column, x) in lefts.clone().enumerate() {
                let region = Rect::new(x, y, piece.0.min(width - x), piece.1.min(height - y));
                let mut name = self.path.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-{row}-{column}.png"));
                let pixels = image.region(region, Transform::None)?;
                let path = self.path.with_file_name(name);
                pieces.push(PackedPicture::new(path, &pixels, colors)?);
            }
        }
        Ok(pieces)
    }

    /// Merges pictures into a sheet at `path`, and gives its index too.
    pub fn merge(
        pictures: &[Self],
        path: &Path,
        colors: Option<u16>,
    ) -> Result<(PackedPicture, PackedFile)> {
        let sizes: Vec<Rect> = pictures.iter().map(|it| it.image.bounds()).collect();
        let (bounds, places) = layout::arrange(&sizes);
        let area = Image::check_size(bounds.width, bounds.height);
        let mut pixels = vec![0; area.with_context(|| path.display().to_string())?];
        let (mut parts, mut names) = (Vec::new(), BTreeSet::new());
        for (picture, place) in pictures.iter().zip(places) {
            let name = picture.path.file_stem().unwrap_or_default();
            let name = name.to_string_lossy().into_owned();
            ensure!(
                names.insert(name.clone()),
                "{}: another picture of the sheet is named {name:?} too",
                picture.path.display()
            );
            let rows = picture.image.pixels().chunks(place.width as usize);
            for (row, y) in rows.zip(place.y..) {
                let start = (y * bounds.width + place.x) as usize;
                pixels[start..][..row.len()].copy_from_slice(row);
            }
            parts.push(Part {
                name,
                x: place.x,
                y: place.y,
                width: place.width,
                height: place.height,
            });
        }
        let sheet = Image::from_argb(bounds.width, bounds.height, pixels);
        let index = PackedFile {
            path: path.with_extension(SheetIndex::EXTENSION),
            bytes: SheetIndex { parts }.to_bytes(),
        };
        let sheet = PackedPicture::new(path.into(), &reduced(&sheet, colors), colors)?;
        Ok((sheet, index))
    }
}

impl PackedPicture {
    fn new(path: PathBuf, image: &Image, colors: Option<u16>) -> Result<Self> {
        let bytes = encoding::encode(image, colors.is_some());
        let bytes = bytes.with_context(|| path.display().to_string())?;
        Ok(Self {
            file: PackedFile { path, bytes },
            size: (image.width(), image.height()),
        })
    }

    /// The bytes of heap that it takes once loaded, however small its file is.
    pub fn heap(&self) -> usize {
        self.size.0 as usize * self.size.1 as usize * size_of::<u32>()
    }
}

fn reduced(image: &Image, colors: Option<u16>) -> Image {
    colors.map_or_else(|| image.clone(), |it| palette::reduce(image, it.into()))
}
