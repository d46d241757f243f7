//! What a suite says of itself, in its attributes and in the name of its file.

use candybar_midlet::Suite;

use super::screens::{Size, is_known, sizes_in};

/// Attributes whose value is a width and a height.
const SIZE_ATTRIBUTES: [&str; 5] = [
    "MIDxlet-ScreenSize",
    "SEMC-Screen-Size",
    "Nokia-MIDlet-Original-Display-Size",
    "MIDlet-ScreenSize",
    "MIDlet-Screen-Size",
];

/// Attributes that come in pairs, by how their names start.
const SIDE_ATTRIBUTES: [&str; 2] = ["LGE-MIDlet-TargetLCD-", "LGE-MIDlet-"];

/// Words for a maker, and the phone that stands for it.
const MAKERS: [(&str, &str); 9] = [
    ("nokia", "nokia"),
    ("sonyericsson", "sony-ericsson"),
    ("ericsson", "sony-ericsson"),
    ("samsung", "samsung"),
    ("motorola", "motorola"),
    ("siemens", "siemens"),
    ("sagem", "sagem"),
    ("lg", "lg"),
    ("sgh", "samsung"),
];

/// The models that games were most often built for, by phone and screen.
#[rustfmt::skip]
const MODELS: [(&str, Size, &str); 21] = [
    ("nokia", (96, 65), "3410 3510"),
    ("nokia", (128, 128), "3100 3200 3220 5100 5140 6020 6100 6230 6610 7210 7250 s40v1"),
    ("nokia", (128, 160), "2630 5200 6060 6070 6101 6111 6170 7270"),
    ("nokia", (208, 208), "6230i 8800"),
    ("nokia", (240, 320), "5300 6131 6233 6270 6280 6300"),
    ("nokia-s60", (176, 208), "3230 3250 3650 6260 6600 6630 6680 7610 7650 n70 n72 ngage s60v1 s60v2"),
    ("nokia-s60", (240, 320), "n73 n76 n78 n81 n82 n95 e65"),
    ("nokia-s60", (320, 240), "e61 e62 e63 e71 e72"),
    ("nokia-s60", (352, 416), "n80 n90 e60"),
    ("nokia-s60", (360, 640), "5230 5530 5800 n97 s60v5"),
    ("sony-ericsson", (128, 128), "k300"),
    ("sony-ericsson", (128, 160), "k310 k500 k510 t610 w200 w300 z520"),
    ("sony-ericsson", (176, 220), "k550 k600 k610 k700 k750 w550 w610 w700 w800 w810"),
    ("sony-ericsson", (240, 320), "k790 k800 k810 k850 w580 w850 w880 w900 w910"),
    ("motorola", (128, 128), "c650 v220"),
    ("motorola", (176, 220), "e398 v300 v360 v500 v600"),
    ("siemens", (101, 80), "c60 m55 mc60 s55"),
    ("siemens", (130, 130), "c65 c72"),
    ("siemens", (132, 176), "cx65 cx70 cx75 m65 s65 s75"),
    ("samsung", (176, 220), "d500"),
    ("samsung", (240, 320), "d600 d900"),
];

/// The name of a suite's file, in words.
pub(super) struct Label {
    name: String,
    words: Vec<String>,
}

impl Label {
    /// A renamed jar may still have its first name in the JAD, so both are read.
    pub fn of(suite: &Suite) -> Self {
        let url = suite.attributes().get("MIDlet-Jar-URL").unwrap_or_default();
        let first_name = url.rsplit(['/', '\\']).next().unwrap_or_default();
        let name = format!("{} {first_name}", suite.file_name()).to_lowercase();
        let words = name.split(|c: char| !c.is_ascii_alphanumeric());
        Self {
            words: words.map(str::to_owned).collect(),
            name,
        }
    }

    /// The maker that it names.
    pub fn maker(&self) -> Option<&'static str> {
        let named = |maker| self.words.iter().any(|word| without(word, maker).is_some());
        let maker = MAKERS.iter().find(|(maker, _)| named(maker));
        maker.map(|&(_, phone)| phone)
    }

    /// The model that it names, with its phone and its screen.
    pub fn model(&self) -> Option<(&'static str, &'static str, Size)> {
        let find = |word: &str| {
            MODELS.iter().find_map(|&(phone, screen, models)| {
                let model = models.split(' ').find(|&model| model == word)?;
                // A bare number may be a year or a version, and so may a v with one.
                let is_vague = model.starts_with(|c: char| c.is_ascii_digit() || c == 'v');
                let is_backed = self.maker().is_some_and(|maker| phone.starts_with(maker));
                (!is_vague || is_backed).then_some((model, phone, screen))
            })
        };
        self.words.iter().find_map(|word| {
            let word = MAKERS
                .iter()
                .find_map(|it| without(word, it.0))
                .unwrap_or(word);
            find(word).or_else(|| find(word.strip_suffix('i')?))
        })
    }

    /// The screen that it names.
    pub fn screen(&self) -> Option<Size> {
        // As in 240_320 and 240320.
        let numbers = self.words.windows(2).map(|pair| (&*pair[0], &*pair[1]));
        let halves = self
            .words
            .iter()
            .filter_map(|word| word.split_at_checked(3));
        let pairs = numbers.chain(halves);
        let loose = pairs.filter_map(|(width, height)| width.parse().ok().zip(height.parse().ok()));
        sizes_in(&self.name)
            .chain(loose.filter(|&size| is_known(size)))
            .next()
    }
}

/// What follows a maker's name in a word such as `nokia6600`, `nokian70` or `nokia`.
fn without<'a>(word: &'a str, maker: &str) -> Option<&'a str> {
    let rest = word.strip_prefix(maker)?;
    (rest.is_empty() || rest.contains(|c: char| c.is_ascii_digit())).then_some(rest)
}

/// The screen that an attribute states, and that attribute's name.
pub(super) fn stated_screen(suite: &Suite) -> Option<(Size, String)> {
    let get = |name: &str| suite.attributes().get(name);
    let whole = SIZE_ATTRIBUTES.iter().filter_map(|&name| {
        let size = sizes_in(&get(name)?.replace(' ', "").replace(',', "x")).next()?;
        Some((size, name.to_owned()))
    });
    let paired = SIDE_ATTRIBUTES.iter().filter_map(|start| {
        let side = |end| get(&format!("{start}{end}"));
        let size = sizes_in(&format!("{}x{}", side("Width")?, side("Height")?)).next()?;
        Some((size, format!("{start}Width")))
    });
    let ((width, height), name) = whole.chain(paired).next()?;
    let is_turned = get("MIDxlet-WideScreen") == Some("Y") || wants_landscape(suite);
    let size = if is_turned && width < height {
        (height, width)
    } else {
        (width, height)
    };
    Some((size, name))
}

/// Whether it asks to be held on its side.
pub(super) fn wants_landscape(suite: &Suite) -> bool {
    let orientation = suite.attributes().get("Nokia-MIDlet-App-Orientation");
    orientation.is_some_and(|it| it.eq_ignore_ascii_case("landscape"))
}
