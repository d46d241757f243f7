//! The values of options.

use candybar_phone::Time;

/// A span such as `500ms`, `20s` or `1.5h`.
pub fn duration(text: &str) -> Result<Time, String> {
    let text = text.trim().to_ascii_lowercase();
    let units = [("ms", 1e6), ("s", 1e9), ("m", 60e9), ("h", 3600e9)];
    let nanos = units.into_iter().find_map(|(unit, nanos)| {
        Some(text.strip_suffix(unit)?.trim_end().parse::<f64>().ok()? * nanos)
    });
    match nanos {
        Some(nanos) if (0.0..u64::MAX as f64).contains(&nanos) => {
            Ok(Time::from_nanos(nanos.round() as u64))
        }
        _ => Err("expected a number with ms, s, m or h, such as 20s".into()),
    }
}

/// A width and a height, such as `176x208`.
pub fn size(text: &str) -> Result<(i32, i32), String> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()))
        .ok_or_else(|| "expected a width and a height, such as 176x208".into())
}

/// A name and its value, such as `Level=3`.
pub fn property(text: &str) -> Result<(String, String), String> {
    match text.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => Ok((name.trim().into(), value.into())),
        _ => Err("expected KEY=VALUE".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_need_a_unit() {
        for (text, millis) in [
            ("0s", 0),
            ("250ms", 250),
            ("0.3S", 300),
            ("2 m", 120_000),
            ("1h", 3_600_000),
        ] {
            assert_eq!(duration(text), Ok(Time::from_millis(millis)));
        }
        for text in ["20", "s", "-1s", "nans", "infh", "1e30s", "3 days"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_value_may_hold_an_equals_sign() {
        assert_eq!(property("Url=a?b=c"), Ok(("Url".into(), "a?b=c".into())));
        assert!(property("=a").is_err());
    }
}
