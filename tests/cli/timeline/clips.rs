//! Clips, as other programs' decoders read them.

use std::io::Cursor;

use candybar_gfx::{Anchor, Image};

use super::{folder, run};

/// Lays patches of RGBA over each other. Gives the last frame, the frames' number and their length.
fn show(patches: Vec<([u32; 4], Vec<u8>, u16)>) -> (Image, usize, u16) {
    let mut screen = Image::new(240, 320);
    for (area, rgba, _) in &patches {
        let [x, y, width, height] = area.map(|it| it as i32);
        let pixels = rgba.as_chunks().0.iter();
        let pixels = pixels.map(|&pixel| u32::from_be_bytes(pixel).rotate_right(8));
        let patch = Image::from_argb(width, height, pixels.collect());
        screen.graphics().draw_image(&patch, x, y, Anchor::TOP_LEFT);
    }
    (screen, patches.len(), patches.iter().map(|it| it.2).sum())
}

fn read_png(file: &[u8]) -> (Image, usize, u16) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let frames = 0..reader.info().animation_control.unwrap().num_frames;
    let patches = frames.map(|_| {
        let mut rgba = vec![0; 240 * 320 * 4];
        let size = reader.next_frame(&mut rgba).unwrap().buffer_size();
        rgba.truncate(size);
        let it = reader.info().frame_control.unwrap();
        let area = [it.x_offset, it.y_offset, it.width, it.height];
        (area, rgba, it.delay_num)
    });
    show(patches.collect())
}

fn read_gif(file: &[u8]) -> (Image, usize, u16) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let patches = options.read_info(file).unwrap().into_iter().map(|frame| {
        let it = frame.unwrap();
        let area = [it.left, it.top, it.width, it.height].map(u32::from);
        (area, it.buffer.into_owned(), it.delay)
    });
    show(patches.collect())
}

#[test]
fn a_clip_lasts_as_long_as_the_run_and_ends_on_its_last_frame() {
    let folder = folder();
    run(&folder, "Tour.jar --for 300ms --save-state s");
    let options = "Tour.jar --load-state s --for 240ms --screenshot last.png";
    run(&folder, &format!("{options} --clip a.png"));
    run(&folder, &format!("{options} --clip a.GIF"));
    let last = Image::decode(&folder.read("last.png")).unwrap();
    assert_eq!(read_png(&folder.read("a.png")), (last.clone(), 6, 24));

    // Its art has more colours than a GIF.
    let (reduced, frames, length) = read_gif(&folder.read("a.GIF"));
    assert_eq!((frames, length), (6, 24));
    let channels = |image: &Image| -> Vec<u8> {
        let pixels = image.pixels().iter();
        pixels.flat_map(|pixel| pixel.to_le_bytes()).collect()
    };
    let pairs = channels(&reduced).into_iter().zip(channels(&last));
    let error: u32 = pairs.map(|(a, b)| u32::from(a.abs_diff(b))).sum();
    assert!(error < 240 * 320 * 3, "{error}");
}
