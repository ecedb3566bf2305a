//! Summaries of numbers, and how they are written.

/// The lower middle, so that it is always a value that was measured.
pub(super) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len().checked_sub(1)? / 2).copied()
}

pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), it| (sum + it, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// The lowest and the highest.
pub(super) fn extent(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    values.into_iter().map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// About three digits, such as 0.25, 14.5 or 1.2M.
pub(super) fn brief(value: f64) -> String {
    let scales = [(1e18, "E"), (1e15, "P"), (1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let (scale, suffix) =
        scales.into_iter().find(|&(scale, _)| value.abs() >= scale).unwrap_or((1.0, ""));
    let scaled = value / scale;
    let places = [100.0, 10.0].into_iter().filter(|&size| scaled.abs() < size).count();
    let rounding = 10_f64.powi(places as i32);
    // Adding zero turns a negative zero positive.
    format!("{}{suffix}", (scaled * rounding).round() / rounding + 0.0)
}

/// The start of a list that may be long.
pub(super) fn first_few(names: &[&str]) -> String {
    let (shown, rest) = names.split_at(names.len().min(4));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    shown.join(", ") + &more
}
