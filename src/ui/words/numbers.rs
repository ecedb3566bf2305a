//! Numbers, chances and spans of time.

use crate::rules::{DAY, HOUR, MINUTE, Millis, SECOND};

/// In full below a million, and then to three figures, as 1.23M.
pub fn count(number: impl Into<u64>) -> String {
    let number: u64 = number.into();
    let digits = number.to_string();
    let (front, rest) = digits.split_at((digits.len() - 1) % 3 + 1);
    match rest.len() / 3 {
        0 => digits.clone(),
        1 => format!("{front},{rest}"),
        power => {
            let figures = format!("{front}.{}", &rest[..3 - front.len()]);
            let unit = ["M", "B", "T", "Qa", "Qi"][power - 2];
            format!("{}{unit}", figures.trim_end_matches('0').trim_end_matches('.'))
        }
    }
}

/// In full, however large.
pub fn exactly(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", exactly(thousands), number % 1000),
    }
}

/// A mean, which may be small or negative.
pub fn mean(value: f64) -> String {
    let size = value.abs();
    let figure = if (0.05..9.95).contains(&size) {
        format!("{size:.1}")
    } else {
        count(size.round() as u64)
    };
    if value <= -0.05 { format!("−{figure}") } else { figure }
}

pub fn whole(number: i32) -> String {
    number.to_string().replace('-', "−")
}

pub fn signed(number: impl Into<i32>) -> String {
    format!("{:+}", number.into()).replace('-', "−")
}

/// Never rounds a mere likelihood to a certainty.
pub fn chance(chance: f64) -> String {
    match chance * 100.0 {
        percent if percent > 0.0 && percent < 0.5 => "<1%".into(),
        percent if (99.5..100.0).contains(&percent) => ">99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

/// In its two largest units.
pub fn span(span: Millis) -> String {
    let units = [(DAY, "d"), (HOUR, "h"), (MINUTE, "min"), (SECOND, "s")];
    let first = units.iter().position(|&(unit, _)| span >= unit).unwrap_or(3);
    let (unit, name) = units[first];
    let lesser = units.get(first + 1).map(|&(lesser, name)| (span % unit / lesser, name));
    match lesser.filter(|&(rest, _)| rest > 0 && span < 10 * unit) {
        Some((rest, lesser)) => format!("{} {name} {rest} {lesser}", span / unit),
        None => format!("{} {name}", count(span / unit)),
    }
}

pub fn ago(span_since: Millis) -> String {
    if span_since < MINUTE { "just now".into() } else { format!("{} ago", span(span_since)) }
}

/// "1 rank", "2 ranks".
pub fn several(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

pub fn listed<S: ToString>(parts: impl IntoIterator<Item = S>) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::{chance, count, span};
    use crate::rules::{DAY, HOUR, MINUTE, SECOND};

    #[test]
    fn large_numbers_read_well() {
        let counts = [0, 999, 1000, 999_999, 1_000_000, 1_239_000_000, 100_000_000, u64::MAX];
        let read = ["0", "999", "1,000", "999,999", "1M", "1.23B", "100M", "18.4Qi"];
        assert_eq!(counts.map(count), read);
    }

    #[test]
    fn a_likelihood_is_not_shown_as_certain() {
        assert_eq!(
            [0.0, 0.001, 0.764, 0.999, 1.0].map(chance),
            ["0%", "<1%", "76%", ">99%", "100%"]
        );
    }

    #[test]
    fn spans_keep_two_units() {
        let spans = [0, 90 * SECOND, 8 * HOUR + 5 * MINUTE + SECOND, 30 * DAY + HOUR];
        assert_eq!(spans.map(span), ["0 s", "1 min 30 s", "8 h 5 min", "30 d"]);
    }
}
