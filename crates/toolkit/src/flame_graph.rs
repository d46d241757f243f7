//! A run's measurements as one SVG picture: a flame graph, and two tables under it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use candybar_engine::phone::{Measurements, Time};
use inferno::flamegraph::color::{Color, PaletteMap};
use inferno::flamegraph::{self, Direction, Options};
use maud::{Markup, PreEscaped, html};

use crate::api;

const WIDTH: usize = 1200;
const LINE_HEIGHT: usize = 17;
const MOST_METHODS: usize = 15;
const MOST_IMAGES: usize = 100;

/// Draws where a game's time and heap went, as an SVG file.
pub fn flame_graph(title: &str, measurements: &Measurements) -> Result<String> {
    let busy: u64 = measurements.stacks.iter().map(|it| it.1.nanos()).sum();
    let graph = graph(title, measurements, busy)?;
    let mut lines = method_table(measurements, busy);
    lines.push(Line::Heading(String::new()));
    lines.extend(image_table(measurements));

    // The graph states its height twice in its first tag, and stays the outermost element so that
    // its script can zoom and search.
    let start = graph.find("<svg").context("the graph is not SVG")?;
    let height = (graph[start..].split("height=\"").nth(1))
        .and_then(|rest| rest.split('"').next()?.parse::<usize>().ok())
        .context("the graph has no height")?;
    let total = height + (lines.len() + 1) * LINE_HEIGHT;
    let graph = graph
        .replacen(&format!("=\"{height}\""), &format!("=\"{total}\""), 1)
        .replacen(&format!(" {height}\""), &format!(" {total}\""), 1);
    let (body, _) = graph.rsplit_once("</svg>").context("the graph is cut")?;
    let page = html! {
        (PreEscaped(body))
        @for (index, line) in lines.iter().enumerate() {
            (line.draw(height + (index + 1) * LINE_HEIGHT))
        }
        (PreEscaped("</svg>\n"))
    };
    Ok(page.into_string())
}

fn graph(title: &str, measurements: &Measurements, busy: u64) -> Result<String> {
    let fold = |(stack, time): &(Vec<String>, Time)| {
        let names: Vec<String> = stack.iter().map(|it| frame_name(it)).collect();
        format!("{} {}", names.join(";"), time.nanos())
    };
    let mut lines: Vec<String> = measurements.stacks.iter().map(fold).collect();
    if lines.is_empty() {
        lines.push("(nothing ran) 1".into());
    }
    let mut palette = palette(measurements);
    let mut options = Options::default();
    options.palette_map = Some(&mut palette);
    options.title = plain(title);
    options.subtitle = Some(format!(
        "at work for {} of {} of virtual time ({}); the game's methods are orange, and the \
         phone's blue",
        millis(busy),
        millis(measurements.span.nanos()),
        percent(busy, measurements.span.nanos()),
    ));
    options.count_name = "ns".into();
    options.name_type = "Method:".into();
    options.direction = Direction::Inverted;
    options.bgcolors = "#ffffff".parse().ok();
    options.image_width = Some(WIDTH);
    options.deterministic = true;
    let mut svg = Vec::new();
    flamegraph::from_lines(&mut options, lines.iter().map(String::as_str), &mut svg)?;
    Ok(String::from_utf8(svg)?)
}

/// Sets what an author can change apart from what they can only call less.
fn palette(measurements: &Measurements) -> PaletteMap {
    let mut palette = PaletteMap::default();
    palette.insert("", Color::new(220, 220, 220));
    for method in BTreeSet::from_iter(measurements.stacks.iter().flat_map(|it| &it.0)) {
        let (class, _) = method.rsplit_once('.').unwrap_or_default();
        // Neighbours seldom get the same shade.
        let shade = method.bytes().fold(0, u8::wrapping_add) % 48;
        let color = match api::is_built_in(&class.replace('.', "/")) {
            true => Color::new(125 + shade, 180 + shade, 245),
            false => Color::new(252, 160 + shade, 80 + shade),
        };
        palette.insert(frame_name(method), color);
    }
    palette
}

/// A method's name for the graph, where there is no room for its package.
fn frame_name(method: &str) -> String {
    let start = method.rmatch_indices('.').nth(1).map_or(0, |it| it.0 + 1);
    // Semicolons, spaces and a leading hash are the syntax of a folded stack.
    plain(&method[start..]).replace(|c: char| ";#".contains(c) || c.is_whitespace(), "_")
}

fn method_table(measurements: &Measurements, busy: u64) -> Vec<Line> {
    let mut times = BTreeMap::<&str, u64>::new();
    for (stack, time) in &measurements.stacks {
        *times.entry(stack.last().map_or("", |it| it)).or_default() += time.nanos();
    }
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort_by_key(|&(_, nanos)| Reverse(nanos));
    let rows = times.into_iter().take(MOST_METHODS);
    let rows = rows.map(|(name, it)| Line::Row(millis(it), percent(it, busy), name.into()));
    let heading = Line::Heading("Time by method, less what it calls".into());
    [heading].into_iter().chain(rows).collect()
}

fn image_table(measurements: &Measurements) -> Vec<Line> {
    let mut kinds = BTreeMap::<_, (usize, usize)>::new();
    for image in &measurements.images {
        let (bytes, count) = kinds.entry((&image.description, &image.maker)).or_default();
        (*bytes, *count) = (*bytes + image.bytes, *count + 1);
    }
    let mut kinds: Vec<_> = kinds.into_iter().collect();
    kinds.sort_by_key(|&(_, (bytes, _))| Reverse(bytes));

    let peak = measurements.peak_heap;
    let row = |bytes: usize, what| Line::Row(kib(bytes), percent(bytes as u64, peak as u64), what);
    let in_images: usize = measurements.images.iter().map(|it| it.bytes).sum();
    let mut lines = vec![Line::Heading(format!(
        "Peak heap: {} at {}, with {} in images",
        kib(peak),
        millis(measurements.peak_time.nanos()),
        kib(in_images)
    ))];
    let rest = kinds.split_off(kinds.len().min(MOST_IMAGES));
    for ((description, maker), (bytes, count)) in kinds {
        let mut what = match count {
            1 => description.clone(),
            _ => format!("{count} of {description}"),
        };
        if !maker.is_empty() {
            what += &format!(", made by {maker}");
        }
        lines.push(row(bytes, what));
    }
    if !rest.is_empty() {
        let bytes = rest.iter().map(|(_, (bytes, _))| bytes).sum();
        lines.push(row(bytes, "other images".into()));
    }
    lines.push(row(peak.saturating_sub(in_images), "all else".into()));
    lines
}

/// A line of a table.
enum Line {
    Heading(String),
    /// An amount, its share of the whole, and what it is for.
    Row(String, String, String),
}

impl Line {
    fn draw(&self, y: usize) -> Markup {
        html! {
            @match self {
                Self::Heading(words) => text x="10" y=(y) font-weight="bold" { (words) },
                Self::Row(amount, share, what) => {
                    text x="110" y=(y) text-anchor="end" { (amount) }
                    text x="170" y=(y) text-anchor="end" { (share) }
                    text x="190" y=(y) { (plain(what)) }
                }
            }
            "\n"
        }
    }
}

/// Text from a jar, less the characters that XML cannot hold.
fn plain(text: &str) -> String {
    let is_unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unfit, "\u{fffd}")
}

fn millis(nanos: u64) -> String {
    format!("{:.2} ms", nanos as f64 / 1e6)
}

fn kib(bytes: usize) -> String {
    format!("{:.1} KiB", bytes as f64 / 1024.0)
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}
