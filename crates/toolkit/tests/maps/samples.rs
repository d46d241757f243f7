//! Random maps that use all that we support, as Tiled would save them.

use std::fmt::Write as _;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use candybar_engine::gfx::{Color, Image};
use candybar_engine::{Tilemap, Unpack};
use fastrand::Rng;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use tempfile::TempDir;

pub const ENCODINGS: [&str; 6] = ["csv", "xml", "base64", "gzip", "zlib", "zstd"];

/// Six tiles of 16 by 8 with gaps and a colour key; the first is animated, the second solid.
const GROUND: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset name="ground" tilewidth="16" tileheight="8" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="ground.png" trans="ff00ff" width="54" height="20"/>
 <tile id="0">
  <properties><property name="name" value="ripple"/></properties>
  <animation><frame tileid="0" duration="100"/><frame tileid="1" duration="50"/></animation>
 </tile>
 <tile id="1" type="rock">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <objectgroup><object id="1" name="body" x="2" y="1.4" width="10" height="6"/></objectgroup>
 </tile>
</tileset>"#;

/// Tiles 7 and 10, each a tall or wide image of its own, drawn off their places.
const PROPS: &str = r#"<tileset firstgid="7" name="props" tilewidth="40" tileheight="30" tilecount="2" columns="0">
  <tileoffset x="-3" y="2"/>
  <tile id="0"><image source="tree.png" width="20" height="30"/></tile>
  <tile id="3"><image source="log.png" width="40" height="6"/></tile>
 </tileset>"#;

const TEMPLATE: &str = r#"<template>
 <tileset firstgid="1" source="ground.tsx"/>
 <object name="boulder" gid="2" width="16" height="8">
  <properties><property name="weight" type="int" value="9"/></properties>
 </object>
</template>"#;

/// A folder with the tilesets and their images.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        let mut random = Rng::with_seed(1);
        for (name, width, height) in [
            ("ground.png", 54, 20),
            ("tree.png", 20, 30),
            ("log.png", 40, 6),
        ] {
            let image = Image::from_fn(width, height, |_, _| match random.u8(..5) {
                0 => Color(0),
                1 => Color::rgb(0xff00ff),
                _ => Color::rgb(random.u32(..1 << 24)),
            });
            folder.write(name, image.to_png());
        }
        folder.write("ground.tsx", GROUND);
        folder.write("boulder.tx", TEMPLATE);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn open(&self, tmx: &str) -> anyhow::Result<Tilemap> {
        let packed = candybar_toolkit::read_level(&self.write("map.tmx", tmx))?;
        Ok(Tilemap::unpack(&packed)?)
    }
}

/// A map of 16 by 8 cells. Odd seeds give isometric ones.
pub fn map(seed: u64, (columns, rows): (usize, usize), encoding: &str) -> String {
    let mut random = Rng::with_seed(seed);
    let orientation = ["orthogonal", "isometric"][seed as usize % 2];
    let order = ["right-down", "right-up", "left-down", "left-up"][seed as usize / 2 % 4];
    let mut layer = |name: &str, attributes: &str, tiles: &[u32]| {
        let cells = (0..columns * rows).map(|_| match *random.choice(tiles).unwrap() {
            0 => 0,
            tile => tile | random.u32(..8) << 29,
        });
        let data = data(&cells.collect::<Vec<_>>(), encoding);
        format!(
            r#"<layer name="{name}" width="{columns}" height="{rows}" {attributes}>{data}</layer>"#
        )
    };
    let ground = layer("ground", "", &[0, 1, 2, 3, 4, 5, 6]);
    let hidden = layer("hidden", r#"visible="0" opacity="0.5""#, &[3]);
    let props = layer("props", r#"offsetx="2""#, &[0, 0, 0, 0, 0, 0, 0, 0, 7, 10]);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="{orientation}" renderorder="{order}"
     width="{columns}" height="{rows}" tilewidth="16" tileheight="8" infinite="0">
 <tileset firstgid="1" source="ground.tsx"/>
 {PROPS}
 {ground}
 {hidden}
 <group name="upper" offsetx="1" offsety="5">{props}</group>
 <objectgroup name="things">
  <object id="1" gid="7" x="24" y="32" width="20" height="30"/>
  <object id="2" gid="2147483658" x="16" y="24" width="40" height="6"/>
  <object id="3" template="boulder.tx" x="32" y="16"/>
 </objectgroup>
 <objectgroup name="marks" visible="0">
  <object id="4" name="门" type="exit" x="8" y="16.2" width="24" height="8">
   <properties><property name="to" value="cave"/></properties>
  </object>
 </objectgroup>
</map>"#
    )
}

fn data(cells: &[u32], encoding: &str) -> String {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match encoding {
        "csv" => {
            let numbers: Vec<String> = cells.iter().map(u32::to_string).collect();
            return format!("<data encoding=\"csv\">\n{}\n</data>", numbers.join(","));
        }
        "xml" => {
            let mut tiles = String::new();
            cells
                .iter()
                .for_each(|cell| write!(tiles, r#"<tile gid="{cell}"/>"#).unwrap());
            return format!("<data>{tiles}</data>");
        }
        "base64" => {
            return format!(
                r#"<data encoding="base64">{}</data>"#,
                BASE64_STANDARD.encode(bytes)
            );
        }
        "gzip" => GzEncoder::new(&mut packed, Compression::fast())
            .write_all(&bytes)
            .unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast())
            .write_all(&bytes)
            .unwrap(),
        _ => packed = compress_to_vec(&bytes[..], CompressionLevel::Fastest),
    }
    let text = BASE64_STANDARD.encode(packed);
    format!("<data encoding=\"base64\" compression=\"{encoding}\">\n   {text}\n  </data>")
}
