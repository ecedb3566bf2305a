//! Reads counts and spans of time as people type them.

use itertools::Itertools;

/// A whole number, such as 2500, 2,500, 2 500 or 2.5k.
pub fn count(typed: &str) -> Option<u128> {
    let typed = typed.trim().to_lowercase();
    let figure = typed.trim_end_matches(char::is_alphabetic);
    let power = match &typed[figure.len()..] {
        "" => 0,
        "k" | "thousand" => 1,
        "m" | "million" => 2,
        "b" | "bn" | "billion" => 3,
        "t" | "trillion" => 4,
        "qa" => 5,
        "qi" => 6,
        _ => return None,
    };
    // A count has no fraction, so 1.000 can only be a thousand.
    let dotted = if power == 0 { grouped(figure, &['.']) } else { None };
    dotted.or_else(|| scaled(figure, 1000_u128.pow(power)))
}

/// Whole minutes, such as 150, 2:30, 2.5 h, 2h30 or 1 day and 6 hours.
pub fn minutes(typed: &str) -> Option<u128> {
    let typed = typed.trim().to_lowercase();
    if let Some((hours, rest)) = typed.split_once(':') {
        let rest = rest.strip_suffix(":00").unwrap_or(rest);
        let past = digits(rest).filter(|&past| past < 60 && rest.len() == 2)?;
        return digits(hours)?.checked_mul(60)?.checked_add(past);
    }
    // With units first, since 5m is five minutes here and not five million.
    match seconds(&typed.replace(" and ", " ").replace(", ", " ")) {
        Some(seconds) => (seconds % 60 == 0).then_some(seconds / 60),
        None => count(&typed),
    }
}

fn seconds(typed: &str) -> Option<u128> {
    let runs = typed.chars().chunk_by(|letter| letter.is_alphabetic());
    let parts: Vec<String> = runs.into_iter().map(|(_, run)| run.collect()).collect();
    let (mut total, mut unit) = (None, 0);
    for part in parts.chunks(2) {
        unit = match part.get(1) {
            Some(name) => humantime::parse_duration(&format!("1{name}")).ok()?.as_secs(),
            // The 30 of 2h30.
            None if unit == 3600 => 60,
            None => return None,
        };
        total = Some(scaled(&part[0], unit.into())?.checked_add(total.unwrap_or(0))?);
    }
    total
}

/// A figure, which may have a fraction, times `scale`, if that comes out whole.
fn scaled(figure: &str, scale: u128) -> Option<u128> {
    let whole = |figure| grouped(figure, &[',', ' ', '_', '\'', '\u{a0}', '\u{202f}']);
    let figure = figure.trim();
    if let Some(whole) = whole(figure) {
        return whole.checked_mul(scale);
    }
    // With nothing to scale it, 1,00 is a slip for 100 or 1,000, and not 1.
    let (front, fraction) = figure.rsplit_once(['.', ',']).filter(|_| scale > 1)?;
    let front = if front.is_empty() { 0 } else { whole(front)? };
    let parts = 10_u128.checked_pow(fraction.len().try_into().ok()?)?;
    let total = front.checked_mul(parts)?.checked_add(digits(fraction)?)?.checked_mul(scale)?;
    (total % parts == 0).then_some(total / parts)
}

/// Digits, either in one run or parted into threes.
fn grouped(figure: &str, marks: &[char]) -> Option<u128> {
    let groups: Vec<_> = figure.split(marks).collect();
    let (first, rest) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let sound = rest.is_empty() || leads && rest.iter().all(|group| group.len() == 3);
    digits(&groups.concat()).filter(|_| sound)
}

fn digits(figure: &str) -> Option<u128> {
    figure.parse().ok().filter(|_| figure.bytes().all(|byte| byte.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::{count, minutes};

    #[test]
    fn counts_are_read_as_they_are_written() {
        for typed in ["2500", " 2,500 ", "2 500", "2.500", "2.5k", "2,5 K", "2.500k", "0.0025m"] {
            assert_eq!(count(typed), Some(2500), "{typed}");
        }
        assert_eq!(count("1,000,000"), count("1 million"));
        for typed in ["", "k", "2.5", "1,00", "0.500x", "-3", "10x", "1e", "2:30", "1.2345k", "١"]
        {
            assert_eq!(count(typed), None, "{typed}");
        }
    }

    #[test]
    fn spans_are_read_as_they_are_written() {
        let spans = ["150", "2:30", "2:30:00", "2.5h", "2h30", "150m", "2 hours and 30 minutes"];
        for typed in spans {
            assert_eq!(minutes(typed), Some(150), "{typed}");
        }
        assert_eq!(["1,000", "1k", "1,000 min"].map(minutes), [Some(1000); 3]);
        for typed in ["", "soon", "h", "2:3", "2:75", "2:30:15", "90 s", "1.5", "1 d 6"] {
            assert_eq!(minutes(typed), None, "{typed}");
        }
    }
}
